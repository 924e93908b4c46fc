//! The CPU raycaster's drawing of one horizontal band of the frame: first the floors and ceilings,
//! then the sky and walls, then the sprites and grates.
//!
//! A band is 32 rows of the frame, which one thread draws. A block is eight neighbouring screen
//! columns, and a layer holds at most one surface for each column of a block (`columns`). A plane
//! is a floor, ceiling, roof or wall top.

use super::columns::Columns;
use super::cover::Cover;
use super::frame::{BAND_ROWS, Band};
use super::plane_runs::PlaneRuns;
use super::simd::{Floats, InstructionSet, Kernel, LANES, Lanes};
use super::sprites::Sprites;
use super::uprights::{draw_sky, draw_walls};
use super::view::FrameView;
use crate::render::raycast::light::LightMap;
use crate::render::raycast::surface_class;

/// The buffers that drawing a band needs.
#[derive(Default)]
pub struct Scratch {
    planes: PlaneRuns,
    grate_depths: Vec<f32>,
}

/// One band, and all that it is drawn from.
pub struct DrawBand<'a, 'b> {
    pub view: &'a FrameView<'a>,
    /// The results of raycasting, for the whole width of the frame.
    pub columns: &'a Columns,
    pub sprites: &'a Sprites,
    pub band: &'a mut Band<'b>,
    pub scratch: &'a mut Scratch,
}

/// The kernel of one step of drawing a band, which is one of the constants below. Each is a function
/// of its own, which keeps its loops' values in registers.
struct Step<'a, 'b, 'c, const STEP: u8>(&'c mut DrawBand<'a, 'b>);

const PLANES: u8 = 0;
const SKY: u8 = 1;
const WALLS: u8 = 2;
/// Walls that a light map lights.
const MAPPED_WALLS: u8 = 3;
const UNPAINTED_WALLS: u8 = 4;
const DEPTHS: u8 = 5;
const SPRITES: u8 = 6;

impl<const STEP: u8> Kernel for Step<'_, '_, '_, STEP> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self(own) = self;
        // `if const` keeps the other steps from being compiled into this one.
        if const { STEP == PLANES } {
            own.scratch
                .planes
                .draw::<V>(own.view, own.columns, own.band);
        } else if const { STEP == SKY } {
            draw_sky::<V>(own.view, own.columns, own.band);
        } else if const { STEP == WALLS } {
            draw_walls::<V, false>(own.view, own.columns, own.band);
        } else if const { STEP == MAPPED_WALLS } {
            draw_walls::<V, true>(own.view, own.columns, own.band);
        } else if const { STEP == DEPTHS } {
            own.depths::<V>();
        } else if const { STEP == UNPAINTED_WALLS } {
            own.drain_walls::<V>();
        } else {
            own.sprites.draw::<V>(
                own.view,
                own.columns,
                own.band,
                &mut own.scratch.grate_depths,
            );
        }
    }
}

impl DrawBand<'_, '_> {
    /// Draws every pixel of the band, and its depths if it has a depth buffer. With `streams`, it
    /// uses streaming stores where one plane or the sky is all that shows.
    pub fn draw(&mut self, instructions: InstructionSet, streams: bool) {
        if streams {
            let rows = &self.band.rows;
            let groups = self.columns.groups().iter().enumerate();
            let ungrated = groups.filter(|(_, group)| !group.has_grates_in(rows));
            self.band.streamed_groups = ungrated.fold(0, |bits, (index, _)| bits | 1 << index)
                & !self.sprites.groups_in_band(rows.start);
        }
        instructions.run(Step::<PLANES>(self));
        if self.view.sky.is_some() {
            instructions.run(Step::<SKY>(self));
        }
        match self.view.light() {
            Some(_) => instructions.run(Step::<MAPPED_WALLS>(self)),
            None => instructions.run(Step::<WALLS>(self)),
        }
        if self.view.light().is_some_and(LightMap::shows_paint) {
            instructions.run(Step::<UNPAINTED_WALLS>(self));
        }
        if self.band.has_depths() {
            instructions.run(Step::<DEPTHS>(self));
        }
        self.scratch
            .grate_depths
            .resize(self.columns.block_count(), 0.0);
        instructions.run(Step::<SPRITES>(self));
    }

    /// Takes the colour out of the walls where they have no paint.
    #[inline(always)]
    fn drain_walls<V: Lanes>(&mut self) {
        for group in self.columns.groups() {
            let (extents, layers) = group.walls();
            for (extent, layer) in extents.iter().zip(layers) {
                if let Some(rows) = extent.among(&self.band.rows) {
                    let columns = (&layer.cover, &layer.mapped);
                    layer.coverage.drain::<V>(
                        columns,
                        self.view,
                        self.band,
                        extent.block_x(),
                        rows,
                    );
                }
            }
        }
    }

    /// Fills the band's depth buffer with the depths and classes of the opaque surfaces.
    #[inline(always)]
    fn depths<V: Lanes>(&mut self) {
        let (view, rows) = (self.view, self.band.rows.clone());
        let depths_per_gap: [f32; BAND_ROWS as usize] = std::array::from_fn(|n| {
            view.plane_depth(1.0, view.below_horizon(rows.start + n as u32))
        });
        let ones = [1.0; BAND_ROWS as usize];
        for block_x in 0..self.columns.block_count() {
            let block = self.columns.block(block_x);
            for layer in block.planes(&rows) {
                let gap = layer.plane.gap(view);
                self.write_depths::<V>(block_x, &layer.cover, &[gap; LANES], &depths_per_gap);
            }
            for layer in block.skies(&rows).chain(block.walls(&rows)) {
                self.write_depths::<V>(block_x, &layer.cover, &layer.cover.depths, &ones);
            }
        }
    }

    /// Writes the depths of the pixels of `cover`, which must touch the band. Each is the product
    /// of its column's entry in `by_column` and its row's in `by_row`.
    #[inline(always)]
    fn write_depths<V: Lanes>(
        &mut self,
        block_x: usize,
        cover: &Cover,
        by_column: &[f32; LANES],
        by_row: &[f32; BAND_ROWS as usize],
    ) {
        let band = self.band.rows.clone();
        let rows = band.start.max(cover.touched.start)..band.end.min(cover.touched.end);
        let classes = V::load(&cover.classes);
        for (depths, y) in self.band.depth_column(block_x, rows.clone()).zip(rows) {
            let depth =
                V::Floats::load(by_column) * V::Floats::splat(by_row[(y - band.start) as usize]);
            let tagged = (depth.bits() & V::splat(!surface_class::TAG_BITS)) | classes;
            *depths = cover
                .contains::<V>(y)
                .select(tagged, V::load(depths))
                .store();
        }
    }
}
