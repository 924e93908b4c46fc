//! Blends billboards over a band.
//!
//! Eight columns go down together. A row of texels is fetched and shaded once for all the rows of
//! pixels that show it, and is skipped if it is clear.

use std::hint::select_unpredictable;
use std::ops::Range;

use glam::{Vec2, Vec3};

use super::colour::Wide;
use super::columns::Block;
use super::frame::{BAND_ROWS, Band};
use super::lanes::{Floats, LANES, Lanes};
use super::texels::{LAST, Lens};
use super::view::View;
use crate::render::Quality;
use crate::render::billboards::{self, Projected};
use crate::scene::Moment;

/// A projected billboard, with all that is the same in every band.
struct Sprite {
    rows: Range<u32>,
    columns: Range<u32>,
    corner: Vec2,
    step: Vec2,
    depth: f32,
    lens: Lens,
    light: Wide<u32>,
    fog: Wide<u32>,
}

/// The billboards in view.
#[derive(Default)]
pub struct Sprites {
    projected: Vec<Projected>,
    /// Nearest first.
    sprites: Vec<Sprite>,
    /// For each band, how many of the sprites there are up to the farthest that touches it. Far
    /// sprites keep close to the horizon, so most bands need look at only a few.
    reaches: Vec<usize>,
}

impl Sprites {
    /// Takes all the memory that any view of the scene could need.
    pub fn reserve(&mut self, moment: &Moment, height: u32) {
        self.projected.clear();
        self.projected.reserve(moment.vista.billboards.count());
        self.sprites.clear();
        self.sprites.reserve(moment.vista.billboards.count());
        self.reaches.clear();
        self.reaches.resize(height.div_ceil(BAND_ROWS) as usize, 0);
    }

    pub fn project(&mut self, moment: &Moment, view: &View) {
        billboards::project(moment, &view.camera, Quality::Standard, &mut self.projected);
        for projected in &self.projected {
            let sprite = Sprite::new(view, projected);
            let bands = sprite.rows.start / BAND_ROWS..sprite.rows.end.div_ceil(BAND_ROWS);
            self.sprites.push(sprite);
            self.reaches[bands.start as usize..bands.end as usize].fill(self.sprites.len());
        }
    }

    #[inline(always)]
    pub fn draw<V: Lanes>(&self, view: &View, blocks: &[Block], band: &mut Band) {
        let reach = self.reaches[(band.rows.start / BAND_ROWS) as usize];
        for sprite in self.sprites[..reach].iter().rev() {
            if sprite.rows.start < band.rows.end && band.rows.start < sprite.rows.end {
                sprite.draw::<V>(view, blocks, band);
            }
        }
    }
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
    fn new(view: &View, projected: &Projected) -> Self {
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
    fn draw<V: Lanes>(&self, view: &View, blocks: &[Block], band: &mut Band) {
        let rows = self.rows.start.max(band.rows.start)..self.rows.end.min(band.rows.end);
        let size = self.lens.size.as_vec2();
        let mut runs = [Run::default(); BAND_ROWS as usize];
        let (mut count, mut last) = (
            0,
            Run {
                texels: u32::MAX,
                first: 0,
                end: 0,
            },
        );
        for y in rows.clone() {
            let v = ((y.cast_signed() as f32 + 0.5 - self.corner.y) * self.step.y).clamp(0.0, LAST);
            let texels =
                self.lens.start + ((v * size.y) as i32).cast_unsigned() * self.lens.pitch();
            // Without a branch, which the processor would guess wrongly at every other row.
            let is_new = texels != last.texels;
            count += usize::from(is_new);
            last = Run {
                texels,
                first: select_unpredictable(is_new, y, last.first),
                end: y + 1,
            };
            runs[count - 1] = last;
        }

        let splat = V::Floats::splat;
        let first = self.columns.start as usize / LANES;
        let blocks = &blocks[first..(self.columns.end as usize).div_ceil(LANES)];
        for (block, number) in blocks.iter().zip(first..) {
            let left = (number * LANES) as u32;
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
            let columns = (u.clamp(0.0, LAST) * splat(size.x)).truncate();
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
