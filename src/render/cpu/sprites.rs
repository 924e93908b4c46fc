//! Blends a billboard over a band.
//!
//! Eight columns go down together. A row of texels is fetched and shaded once for all the rows of
//! pixels that show it, and is skipped if it is clear.

use glam::Vec3;

use super::colour::Wide;
use super::columns::Block;
use super::frame::{BAND_ROWS, Band};
use super::lanes::{Floats, LANES, Lanes};
use super::view::View;
use crate::render::billboards::Projected;

/// Rows of pixels that show one row of texels.
#[derive(Clone, Copy, Default)]
struct Run {
    /// Where the row starts among the texels.
    texels: u32,
    first: u32,
    end: u32,
}

#[inline(always)]
pub fn draw<V: Lanes>(view: &View, blocks: &[Block], sprite: &Projected, band: &mut Band) {
    let (first, end) = (sprite.first.as_uvec2(), sprite.end.as_uvec2());
    let rows = first.y.max(band.rows.start)..end.y.min(band.rows.end);
    if rows.is_empty() {
        return;
    }
    let lens = view.by_row.lens(sprite.picture, sprite.step);
    let size = lens.size.as_vec2() * 0.999_999_9;
    let mut runs = [Run::default(); BAND_ROWS as usize];
    let mut count = 0;
    for y in rows.clone() {
        let v = ((y as f32 + 0.5 - sprite.corner.y) * sprite.step.y).clamp(0.0, 1.0);
        let texels = lens.start + (v * size.y) as u32 * lens.size.x;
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

    let shade = view.look.shade(sprite.depth, sprite.glows);
    let light = Wide::factor(Vec3::splat(shade.light).extend(0.0)).splat::<V>();
    let fog = Wide::colour(shade.fog.extend(0.0)).splat::<V>();
    let splat = V::Floats::splat;
    let words = &view.by_row.words[..];
    for number in first.x as usize / LANES..(end.x as usize).div_ceil(LANES) {
        let (block, left) = (&blocks[number], (number * LANES) as u32);
        let x = V::splat(left) + V::counting();
        let inside = (x + V::splat(1)).exceeds(V::splat(first.x)) & V::splat(end.x).exceeds(x);
        // Positive floats compare as their bits do.
        let in_front = V::Floats::load(&block.depths)
            .bits()
            .exceeds(splat(sprite.depth).bits());
        let end_rows =
            inside & in_front.select(V::splat(rows.end), V::load(&block.walls.first_rows));
        if end_rows.exceeds(V::splat(rows.start)).is_zero() {
            continue;
        }
        let middles =
            splat(left as f32) + V::Floats::load(&[0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5]);
        let u = (middles - splat(sprite.corner.x)) * splat(sprite.step.x);
        let columns = (u.max(splat(0.0)).min(splat(1.0)) * splat(size.x)).truncate();
        // Unless the sprite is far away, the eight pixels lie within eight texels.
        let leftmost = columns.store()[0];
        let within_window = columns - V::splat(leftmost);
        let is_near = within_window.exceeds(V::splat(LANES as u32 - 1)).is_zero();
        let is_whole = V::splat(rows.end).exceeds(end_rows).is_zero();
        for run in &runs[..count] {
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
                let mut blended = (colour + Wide::widen(behind).times(through)).narrow();
                if !is_whole {
                    blended = end_rows.exceeds(V::splat(y)).select(blended, behind);
                }
                *pixels = blended.store();
            }
            for (depths, y) in band
                .depth_column(number, run.first..run.end)
                .zip(run.first..)
            {
                let solid = end_rows.exceeds(V::splat(y)) & alpha.exceeds(V::splat(127));
                *depths = solid
                    .select(splat(sprite.depth).bits(), V::load(depths))
                    .store();
            }
        }
    }
}
