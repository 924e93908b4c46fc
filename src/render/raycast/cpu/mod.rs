//! The CPU raycaster. It draws the same image as the GPU raycaster does at standard quality.
//!
//! A frame takes two parallel steps. First, one ray is cast per screen column, which lists
//! the surfaces that it sees (`columns`, `spans`, `trace`), and the billboards are projected. Then
//! the frame is drawn in horizontal bands of 32 rows (`band`), and each band is colour graded
//! (`grade`). The inner loops work on eight pixels at a time (`simd`).
//!
//! Those loops are kernels: code that is written once, and compiled for each instruction set.

mod band;
mod clearance;
mod colour;
mod column_setup;
mod columns;
mod cover;
mod frame;
mod grade;
mod light_samples;
mod lighting;
mod occlusion;
mod paint;
mod plane_runs;
mod planes;
pub mod simd;
mod spans;
mod spread;
mod sprites;
mod texels;
mod threads;
mod trace;
mod uprights;
mod view;
mod wall_light;
mod wall_texels;
mod walls;
mod windows;

use std::cell::RefCell;
use std::num::NonZeroUsize;

use crate::level::Map;
use crate::render::Options;
use crate::scene::InterpolatedView;
use band::{DrawBand, Scratch};
use columns::{CastRays, ColumnGroup, Columns};
pub use frame::Frame;
use grade::{GradeBand, RayLengths};
pub use simd::InstructionSet;
use sprites::Sprites;
pub use threads::Threads;
pub use view::{FrameView, PreparedMap};

/// A frame of more pixels than this, which is 16 MB, is drawn with streaming stores where it can be.
/// A smaller one may stay in the cache until it is shown.
const MAX_CACHED_PIXELS: u32 = 4 << 20;

thread_local! {
    /// The buffers with which a thread draws a band. One set per thread stays in its cache.
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// Draws first-person scenes into a frame buffer that it owns and reuses.
pub struct Raycaster {
    pub threads: Threads,
    instructions: InstructionSet,
    /// The last map that was drawn, kept until a scene has another.
    prepared: Option<PreparedMap>,
    columns: Columns,
    /// Filled only for a frame that is graded.
    rays: Vec<RayLengths>,
    sprites: Sprites,
    frame: Frame,
}

impl Raycaster {
    /// Uses `threads` threads and the best instruction set that the processor has.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self::with_instructions(threads, InstructionSet::detect())
    }

    /// Like [`Self::new`], with a given instruction set.
    pub fn with_instructions(threads: NonZeroUsize, instructions: InstructionSet) -> Self {
        Self {
            threads: Threads::new(threads),
            instructions,
            prepared: None,
            columns: Columns::default(),
            rays: Vec::new(),
            sprites: Sprites::default(),
            frame: Frame::default(),
        }
    }

    /// Draws one frame at standard quality, whatever `options.quality` is. It allocates only for a
    /// new map, a larger frame, or a bulk update of the light map.
    pub fn draw(&mut self, interpolated: &InterpolatedView, options: &Options) -> &Frame {
        let map = &interpolated.scene.map;
        self.prepared
            .take_if(|prepared| !Map::can_stand_for(&prepared.map, map));
        let prepared = (self.prepared).get_or_insert_with(|| PreparedMap::new(map.clone()));
        let view = &prepared.view(interpolated, options);
        let grade = interpolated.scene.visible_grade();
        self.frame
            .resize(options.size, options.depth || grade.is_some());
        self.columns.resize(view);
        self.rays.clear();
        if grade.is_some() {
            self.rays.extend(RayLengths::all(&view.camera));
        }
        self.sprites.reset(interpolated, options.size.y);

        let streams = self.instructions.prefers_streaming()
            && options.size.element_product() > MAX_CACHED_PIXELS
            && grade.is_none();
        self.threads.enter(|| {
            let groups = self.columns.groups_mut().map(Preparation::Columns);
            let jobs = std::iter::once(Preparation::Sprites(&mut self.sprites)).chain(groups);
            self.threads.for_each(jobs, |job| match job {
                Preparation::Sprites(sprites) => sprites.project(interpolated, view),
                Preparation::Columns(group) => self.instructions.run(CastRays { view, group }),
            });
            let (columns, sprites, rays) = (&self.columns, &self.sprites, &self.rays[..]);
            self.threads.for_each(self.frame.bands(), |mut band| {
                let band = &mut band;
                SCRATCH.with_borrow_mut(|scratch| {
                    DrawBand {
                        view,
                        columns,
                        sprites,
                        band,
                        scratch,
                    }
                    .draw(self.instructions, streams);
                });
                if let Some(grade) = grade {
                    self.instructions.run(GradeBand {
                        grade,
                        view,
                        rays,
                        band,
                    });
                }
            });
        });
        &self.frame
    }
}

/// A job of the first step. All of them must finish before any band is drawn.
enum Preparation<'a> {
    /// Projects the billboards.
    Sprites(&'a mut Sprites),
    /// Casts the rays of these columns.
    Columns(&'a mut ColumnGroup),
}
