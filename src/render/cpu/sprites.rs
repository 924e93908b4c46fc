//! Blends billboards over a band.
//!
//! Eight columns go down together. A row of texels is fetched and shaded once for all the rows of
//! pixels that show it, and is skipped if it is clear.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::colour::Wide;
use super::columns::Block;
use super::frame::{BAND_ROWS, Band};
use super::lanes::{Floats, LANES, Lanes};
use super::texels::Lens;
use super::view::View;
use crate::render::billboards::Projected;

/// A projected billboard, with all that is the same in every band.
pub struct Sprite {
    pub rows: Range<u32>,
    columns: Range<u32>,
    corner: Vec2,
    step: Vec2,
    depth: f32,
    lens: Lens,
    light: Wide<u32>,
    fog: Wide<u32>,
}

/// Rows of pixels that show one row of texels.
#[derive(Clone, Copy, Default)]
struct Run {
    /// Where the row starts among the texels.
    texels: u32,
    first: u32,
    end: u32,
}

impl Sprite {
    pub fn new(view: &View, projected: &Projected) -> Self {
        let Projected {
            corner,
            step,
            depth,
            ..
        } = *projected;
        let (first, end) = (projected.first.as_uvec2(), projected.end.as_uvec2());
        let shade = view.look.shade(depth, projected.glows);
        Self {
            rows: first.y..end.y,
            columns: first.x..end.x,
            corner,
            step,
            depth,
            lens: view.by_row.lens(projected.picture, step),
            light: Wide::factor(Vec3::splat(shade.light).extend(0.0)),
            fog: Wide::colour(shade.fog.extend(0.0)),
        }
    }

    /// Draws the part that lies in `band`, of which there must be some.
    #[inline(always)]
    pub fn draw<V: Lanes>(&self, view: &View, blocks: &[Block], band: &mut Band) {
        let rows = self.rows.start.max(band.rows.start)..self.rows.end.min(band.rows.end);
        let size = self.lens.size.as_vec2() * 0.999_999_9;
        let mut runs = [Run::default(); BAND_ROWS as usize];
        let mut count = 0;
        for y in rows.clone() {
            let v = ((y as f32 + 0.5 - self.corner.y) * self.step.y).clamp(0.0, 1.0);
            let texels = self.lens.start + (v * size.y) as u32 * self.lens.size.x;
            if count == 0 || runs[count - 1].texels != texels {
                runs[count] = Run {
                    texels,
                    first: y,
                    end: y,
                };
                count += 1;
            }
            runs[count - 1].end = y + 1;
        }

        let splat = V::Floats::splat;
        for number in
            self.columns.start as usize / LANES..(self.columns.end as usize).div_ceil(LANES)
        {
            let (block, left) = (&blocks[number], (number * LANES) as u32);
            let x = V::splat(left) + V::counting();
            let inside = (x + V::splat(1)).exceeds(V::splat(self.columns.start))
                & V::splat(self.columns.end).exceeds(x);
            // Behind a wall, only what is above the wall's top shows.
            let in_front = splat(self.depth).is_below(V::Floats::load(&block.depths));
            let end_rows =
                inside & in_front.select(V::splat(rows.end), V::load(&block.walls.first_rows));
            if end_rows.exceeds(V::splat(rows.start)).is_zero() {
                continue;
            }
            let middles = splat(left as f32 + 0.5) + V::Floats::counting();
            let u = (middles - splat(self.corner.x)) * splat(self.step.x);
            let columns = (u.max(splat(0.0)).min(splat(1.0)) * splat(size.x)).truncate();
            self.draw_block::<V>(
                &view.by_row.words,
                &runs[..count],
                columns,
                end_rows,
                band,
                number,
            );
        }
    }

    /// Each lane shows one of `columns` of the picture, down to its row in `end_rows`.
    #[inline(always)]
    fn draw_block<V: Lanes>(
        &self,
        words: &[u32],
        runs: &[Run],
        columns: V,
        end_rows: V,
        band: &mut Band,
        number: usize,
    ) {
        let (light, fog) = (self.light.splat::<V>(), self.fog.splat::<V>());
        // Unless the sprite is far away, the eight pixels lie within eight texels.
        let leftmost = columns.store()[0];
        let within_window = columns - V::splat(leftmost);
        let is_near = within_window.exceeds(V::splat(LANES as u32 - 1)).is_zero();
        for run in runs {
            let texels = match is_near {
                true => within_window.pick_from(V::window(words, run.texels + leftmost)),
                false => (V::splat(run.texels) + columns).look_up(words),
            };
            let alpha = texels.shift_right(24) & V::splat(0xff);
            if alpha.is_zero() {
                continue;
            }
            let cover = alpha | alpha.shift_left(8);
            let colour = Wide::widen(texels).times(light)
                + fog.times(Wide::even(cover))
                + Wide::finish(Vec3::ZERO).splat();
            let mut through = Wide::even(V::splat(0xffff) - cover);
            through.green_alpha = through.green_alpha & V::splat(0xffff);
            for (pixels, y) in band.column(number, run.first..run.end).zip(run.first..) {
                let behind = V::load(pixels);
                let blended = (colour + Wide::widen(behind).times(through)).narrow();
                *pixels = end_rows
                    .exceeds(V::splat(y))
                    .select(blended, behind)
                    .store();
            }
            if band.has_depths() {
                let depth = V::splat(self.depth.to_bits());
                for (depths, y) in band
                    .depth_column(number, run.first..run.end)
                    .zip(run.first..)
                {
                    let solid = end_rows.exceeds(V::splat(y)) & alpha.exceeds(V::splat(127));
                    *depths = solid.select(depth, V::load(depths)).store();
                }
            }
        }
    }
}
