//! Draws one band of rows: floor and ceiling where they show, then sky and walls, then sprites.

use super::columns::Block;
use super::frame::{BAND_ROWS, Band, Pixels};
use super::lanes::{Floats, Kernel, LANES, Lanes};
use super::planes::{Row, STRIDE, Scratch};
use super::sprites::Sprites;
use super::view::View;
use crate::level::{Ceiling, Covering};
use crate::render::camera::FAR;

/// A wall narrower than this many blocks is drawn over the plane, which costs less than stopping
/// for it and starting again.
const LEAST_GAP: usize = 4;

pub struct DrawBand<'a, 'b> {
    pub view: &'a View<'a>,
    pub blocks: &'a [Block],
    pub sprites: &'a Sprites,
    pub band: &'a mut Band<'b>,
}

impl Kernel for DrawBand<'_, '_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let (view, rows) = (self.view, self.band.rows.clone());
        let horizon = view.row_at(0.0);
        let scratch = &mut [Pixels::default(); _];
        if let Ceiling::Roof(covering) = view.scenery.ceiling {
            let shows = |block: &Block| rows.start < block.walls.filled.start;
            self.plane::<V>(covering, rows.start..rows.end.min(horizon), shows, scratch);
        }
        let shows = |block: &Block| rows.end > block.walls.filled.end;
        self.plane::<V>(
            view.scenery.floor,
            rows.start.max(horizon)..rows.end,
            shows,
            scratch,
        );

        let has_sky = view.scenery.has_sky();
        for (number, block) in self.blocks.iter().enumerate() {
            if has_sky {
                block.sky.draw::<V, true>(view, self.band, number);
            }
            block.walls.draw::<V, false>(view, self.band, number);
        }
        if self.band.has_depths() {
            self.depths::<V>(has_sky);
        }
        self.sprites.draw::<V>(view, self.blocks, self.band);
    }
}

impl DrawBand<'_, '_> {
    /// Draws `rows` of each stretch of blocks in which the plane `shows`.
    #[inline(always)]
    fn plane<V: Lanes>(
        &mut self,
        covering: Covering,
        rows: std::ops::Range<u32>,
        shows: impl Fn(&Block) -> bool,
        scratch: &mut Scratch,
    ) {
        if rows.is_empty() {
            return;
        }
        let mut showing = (0..self.blocks.len())
            .filter(|&at| shows(&self.blocks[at]))
            .peekable();
        while let Some(first) = showing.next() {
            let mut last = first;
            while let Some(next) = showing.next_if(|&next| next <= last + LEAST_GAP) {
                last = next;
            }
            // Walls are drawn later, and the frame's rows have room to spare.
            let end = first + (last + 1 - first).next_multiple_of(STRIDE);
            for y in rows.clone() {
                let (row, pixels) = (
                    Row::new(self.view, covering, y),
                    &mut self.band.row(y)[first..end],
                );
                row.draw::<V>(self.view, first * LANES, pixels, scratch);
            }
        }
    }

    #[inline(always)]
    fn depths<V: Lanes>(&mut self, has_sky: bool) {
        let rows = self.band.rows.clone();
        let mut planes = [FAR; BAND_ROWS as usize];
        for (plane, drop) in planes
            .iter_mut()
            .zip(rows.clone().map(|y| self.view.drop_of(y)))
        {
            if !has_sky || drop >= 0.0 {
                *plane = self.view.plane_depth(drop);
            }
        }
        for (number, Block { depths, walls, .. }) in self.blocks.iter().enumerate() {
            let wall = V::Floats::load(depths).bits();
            let column = self.band.depth_column(number, rows.clone());
            for ((depths, plane), y) in column.zip(planes).zip(rows.start..) {
                *depths = walls
                    .inside::<V>(y)
                    .select(wall, V::splat(plane.to_bits()))
                    .store();
            }
        }
    }
}
