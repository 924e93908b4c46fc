//! The CPU raycaster, which draws the picture that the GPU's draws at standard quality.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod band;
mod colour;
mod columns;
mod frame;
mod lanes;
mod look;
mod mood;
mod planes;
mod portable;
mod sprites;
mod texels;
mod threads;
mod trace;
mod uprights;
mod view;

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::Options;
use crate::scene::Moment;
use band::DrawBand;
use columns::{Block, Cast};
pub use frame::Frame;
pub use lanes::Instructions;
use lanes::LANES;
use mood::ToneBand;
use sprites::Sprites;
pub use threads::Threads;
pub use view::{View, World};

/// Blocks of columns that a thread casts in one go.
const BLOCKS_A_JOB: usize = 16;

pub struct Raycaster {
    threads: Threads,
    instructions: Instructions,
    world: Option<World>,
    blocks: Vec<Block>,
    sprites: Sprites,
    frame: Frame,
}

impl Raycaster {
    pub fn new(threads: NonZeroUsize) -> Self {
        Self::with_instructions(threads, Instructions::detect())
    }

    pub fn with_instructions(threads: NonZeroUsize, instructions: Instructions) -> Self {
        Self {
            threads: Threads::new(threads),
            instructions,
            world: None,
            blocks: Vec::new(),
            sprites: Sprites::default(),
            frame: Frame::default(),
        }
    }

    pub fn thread_count(&self) -> usize {
        self.threads.count()
    }

    /// Draws at standard quality, whatever `options` asks. Memory is taken only for a new level or
    /// a larger frame.
    pub fn draw(&mut self, moment: &Moment, options: &Options) -> &Frame {
        let scenery = &moment.vista.scenery;
        self.world
            .take_if(|world| !Arc::ptr_eq(&world.scenery, scenery));
        let world = (self.world).get_or_insert_with(|| World::new(scenery.clone()));
        let view = &world.view(moment, options);
        let mood = moment.vista.visible_mood();
        self.frame
            .resize(options.size, options.depth || mood.is_some());
        (self.blocks).resize((options.size.x as usize).div_ceil(LANES), Block::default());
        self.sprites.reserve(moment, options.size.y);

        self.threads.enter(|| {
            let columns = self
                .blocks
                .chunks_mut(BLOCKS_A_JOB)
                .zip((0..).step_by(BLOCKS_A_JOB));
            let columns = columns.map(|(blocks, first)| Preparation::Columns(blocks, first));
            let jobs = std::iter::once(Preparation::Sprites(&mut self.sprites)).chain(columns);
            self.threads.share(jobs, |job| match job {
                Preparation::Sprites(sprites) => sprites.project(moment, view),
                Preparation::Columns(blocks, first) => {
                    let left = first * LANES;
                    self.instructions.run(Cast { view, left, blocks });
                }
            });
            let (blocks, sprites) = (&self.blocks[..], &self.sprites);
            self.threads.share(self.frame.bands(), |mut band| {
                let band = &mut band;
                self.instructions.run(DrawBand {
                    view,
                    blocks,
                    sprites,
                    band,
                });
                if let Some(mood) = mood {
                    self.instructions.run(ToneBand {
                        mood,
                        view,
                        blocks,
                        band,
                    });
                }
            });
        });
        &self.frame
    }
}

/// What must be done before any band can be drawn.
enum Preparation<'a> {
    Sprites(&'a mut Sprites),
    /// With the number of the first block.
    Columns(&'a mut [Block], usize),
}
