//! Draws rows of the floor and the ceiling.
//!
//! A row of the frame is a straight line across the plane, at one depth. In a large frame a texel
//! spans many pixels, so each texel that the line crosses is fetched and shaded once, and then
//! spread over its pixels by a permutation, which costs a fraction of a fetch.

use glam::{DVec2, IVec2, UVec2, Vec2, Vec3};

use super::colour::Wide;
use super::frame::Pixels;
use super::lanes::{Floats, LANES, Lanes};
use super::look::SHELTER_REACH;
use super::texels::Lens;
use super::view::{LEAST_AWAY, View};
use crate::level::Covering;
use crate::render::cells;

/// The floor's contact shade is worked out at least this often across a cell, which keeps it within
/// a few levels of the true one.
const SHADE_STEPS: u32 = 128;
/// Eight pixels must not reach past eight texels.
const MAX_TEXELS_A_PIXEL: f64 = 0.85;
/// A place along the line, in texels, has this many bits of fraction.
const FRACTION_BITS: u32 = 20;
/// Blocks of pixels that are drawn in one go: few enough for the other 11 bits to count their
/// texels.
const MAX_RUN: usize = 256;

/// In bytes: two blocks.
const CACHE_LINE: usize = 64;
/// More at a time would wait for one another.
const MAX_PREFETCHES: usize = 4;
/// Rows are drawn in multiples of this many blocks.
pub const STRIDE: usize = 4;

/// Room for the texels of one run.
pub type Scratch = [Pixels; MAX_RUN + 2];

/// What stays the same along one row.
pub struct Row {
    lens: Lens,
    light: Wide<u32>,
    fog: Wide<u32>,
    /// 0 for the ceiling.
    contact_shade: f32,
    /// In cells from the eye's cell: what the first pixel shows, and the way to the next.
    start: DVec2,
    step: DVec2,
    /// Across a cell: the texels, or equal parts of them where they are too large for the shade.
    grain: DVec2,
}

impl Row {
    #[inline(always)]
    pub fn new(view: &View, covering: Covering, y: u32) -> Self {
        let (camera, drop) = (&view.camera, view.drop_of(y));
        let depth = view.plane_depth(drop);
        let shade = view.look.shade(depth, false);
        let (lens, tint) = match covering {
            Covering::Paint { near, far } => (
                Lens::WHITE,
                view.look.paint(near, far, drop.abs() / camera.focal),
            ),
            // As `plane_lens` in `surfaces.wgsl`.
            Covering::Tiles(picture) => {
                let band = f32::from_bits(drop.abs().to_bits() & 0xffe0_0000).max(LEAST_AWAY);
                let footprint = view.plane_gap(drop) / band * (0.7 * camera.focal / band).max(1.0);
                (view.by_row.lens(picture, Vec2::splat(footprint)), Vec3::ONE)
            }
        };
        let contact_shade = if drop >= 0.0 {
            view.look.contact_shade()
        } else {
            0.0
        };
        let least_grain = UVec2::splat(if contact_shade > 0.0 { SHADE_STEPS } else { 1 });
        let step = camera.right.as_dvec2() * f64::from(depth / camera.focal);
        let middle = camera.in_cell.as_dvec2() + camera.forward.as_dvec2() * f64::from(depth);
        Self {
            lens,
            light: Wide::factor((tint * shade.light).extend(0.0)),
            fog: Wide::finish(shade.fog),
            contact_shade,
            start: middle + step * f64::from(0.5 - camera.centre().x),
            step,
            grain: ((least_grain + lens.size - 1) / lens.size * lens.size).as_dvec2(),
        }
    }

    /// Draws `pixels`, a whole number of [`STRIDE`]s whose first is in column `left`.
    #[inline(always)]
    pub fn draw<V: Lanes>(
        &self,
        view: &View,
        left: usize,
        pixels: &mut [Pixels],
        scratch: &mut Scratch,
    ) {
        if self.lens.size == UVec2::ONE && self.contact_shade == 0.0 {
            let texel = V::splat(view.by_row.words[self.lens.start as usize]);
            let colour = Wide::widen(texel).times(self.light.splat()) + self.fog.splat();
            return pixels.fill(Pixels(colour.narrow().store()));
        }
        let pace = (self.step * self.grain).abs();
        for (number, run) in pixels.chunks_mut(MAX_RUN).enumerate() {
            let start = self.start + self.step * (left + number * MAX_RUN * LANES) as f64;
            if pace.element_sum() > MAX_TEXELS_A_PIXEL {
                self.sample::<V>(view, start, self.step, run, &[]);
                continue;
            }
            // Count texels along each axis in the line's direction. The sum of the two counts rises
            // by one at every border, and so numbers the texels that the line crosses; and texel n
            // holds the point at which the counts, fractions and all, add up to n + 1.
            let within = (start * self.grain * self.step.signum()).fract_gl();
            let pixels_a_texel = pace.element_sum().recip();
            let first = start + self.step * ((1.0 - within.element_sum()) * pixels_a_texel);
            let crossed = (pace.element_sum() * (run.len() * LANES) as f64) as usize + 2;
            let texels = &mut scratch[..crossed.div_ceil(LANES)];
            self.sample::<V>(view, first, self.step * pixels_a_texel, texels, run);
            match pace.element_sum() * LANES as f64 {
                ..=1.5 => spread::<V, 4>(scratch, within, pace, run),
                ..=3.0 => spread::<V, 2>(scratch, within, pace, run),
                _ => spread::<V, 1>(scratch, within, pace, run),
            }
        }
    }

    /// Shades evenly spaced points of the plane. That leaves memory idle, so meanwhile the pixels
    /// that will `soon` be written are fetched into the cache.
    #[inline(always)]
    fn sample<V: Lanes>(
        &self,
        view: &View,
        start: DVec2,
        step: DVec2,
        colours: &mut [Pixels],
        soon: &[Pixels],
    ) {
        let splat = V::Floats::splat;
        let (light, fog) = (self.light.splat::<V>(), self.fog.splat::<V>());
        // Small numbers keep their precision as `f32`.
        let cell = start.floor();
        let (start, step) = ((start - cell).as_vec2(), step.as_vec2());
        let cell = view.camera.cell.saturating_add(cell.as_ivec2());
        let size = self.lens.size.as_vec2() * 0.999_999_9;
        let texels = &view.by_row.words[self.lens.start as usize..];
        let mut number = V::Floats::counting();
        let lines = size_of_val(soon) / CACHE_LINE;
        let lines_a_turn = lines.div_ceil(colours.len()).min(MAX_PREFETCHES);
        let turns_a_cell = (step.abs() * LANES as f32).max(Vec2::splat(1e-6)).recip();
        // Before this turn no wall is near.
        let mut open_until = if self.contact_shade > 0.0 {
            0
        } else {
            usize::MAX
        };
        for (turn, colours) in colours.iter_mut().enumerate() {
            if let Some(Pixels(next)) = soon.get(2 * lines_a_turn * turn) {
                for line in 0..MAX_PREFETCHES {
                    V::prefetch(next, line * CACHE_LINE);
                }
            }
            let x = splat(start.x) + splat(step.x) * number;
            let y = splat(start.y) + splat(step.y) * number;
            let column = ((x - x.floor()) * splat(size.x)).truncate();
            let row = ((y - y.floor()) * splat(size.y)).truncate();
            let texel = (row * V::splat(self.lens.pitch()) + column).look_up(texels);
            let mut colour = Wide::widen(texel).times(light);
            if turn >= open_until {
                if let Some(walled) = walled_share::<V>(view, cell, x, y) {
                    let lit = splat(65535.0) - walled * splat(2.0 * 65535.0 * self.contact_shade);
                    colour = colour.times(Wide::even(lit.truncate()));
                } else {
                    // Nor will one be until another corner is the nearest.
                    let last = start + step * ((turn + 1) * LANES - 1) as f32;
                    let left = 1.0 - (last * step.signum() + 0.5).fract_gl();
                    open_until = turn + 1 + (left * turns_a_cell).min_element() as usize;
                }
            }
            colours.0 = (colour + fog).narrow().store();
            number = number + splat(LANES as f32);
        }
    }
}

/// Gives each pixel the colour of the texel that it is in. `within` is how far into the first
/// texel the first pixel is, and `pace` how many texels a pixel moves, along each axis.
/// Each `GROUP` blocks must lie within eight texels.
#[inline(always)]
fn spread<V: Lanes, const GROUP: usize>(
    colours: &[Pixels],
    within: DVec2,
    pace: DVec2,
    pixels: &mut [Pixels],
) {
    let colours: &[u32] = bytemuck::cast_slice(colours);
    let one = f64::from(1u32 << FRACTION_BITS);
    let within = (within * one).min(DVec2::splat(one - 1.0)).as_uvec2();
    let pace = (pace * one + 0.5).as_uvec2();
    let stride = pace * LANES as u32;
    let mut x = V::splat(within.x) + V::counting() * V::splat(pace.x);
    let mut y = V::splat(within.y) + V::counting() * V::splat(pace.y);
    // The first lane again, as plain numbers, and the texel that `x` is counted from.
    let (mut lead, mut first) = (within, 0);
    for group in pixels.as_chunks_mut::<GROUP>().0 {
        let before = std::mem::replace(&mut first, (lead >> FRACTION_BITS).element_sum());
        x = x - V::splat((first - before) << FRACTION_BITS);
        let near = V::window(colours, first);
        for pixels in group {
            let numbers =
                (x + (y & V::splat(u32::MAX << FRACTION_BITS))).shift_right(FRACTION_BITS);
            pixels.0 = numbers.pick_from(near).store();
            (x, y) = (x + V::splat(stride.x), y + V::splat(stride.y));
        }
        lead += stride * GROUP as u32;
    }
}

/// As `walled_share` in `grid.wgsl`, for points measured from `cell`. `None` if no wall is near.
#[inline(always)]
fn walled_share<V: Lanes>(
    view: &View,
    cell: IVec2,
    x: V::Floats,
    y: V::Floats,
) -> Option<V::Floats> {
    let splat = V::Floats::splat;
    let (corner_x, corner_y) = ((x + splat(0.5)).floor(), (y + splat(0.5)).floor());
    let (origin, last) = (
        (cell + cells::BORDER).as_vec2(),
        (view.cells.size() - 1).as_vec2(),
    );
    let column = (corner_x + splat(origin.x)).clamp(0.0, last.x);
    let row = (corner_y + splat(origin.y)).clamp(0.0, last.y);
    let at = row.truncate() * V::splat(view.cells.size().x as u32) + column.truncate();
    // Mostly all eight are at one corner, and one load serves.
    let first = at.store()[0];
    let words = match (at - V::splat(first)).is_zero() {
        true => V::splat(view.cells.cells()[first as usize]),
        false => at.look_up(view.cells.cells()),
    };
    if (words & V::splat(0xf0)).is_zero() {
        return None;
    }
    let (east, south) = (blur_weight(x - corner_x), blur_weight(y - corner_y));
    let west = splat(1.0) - east;
    let northern = if_walled(words, 0x10, west) + if_walled(words, 0x20, east);
    let southern = if_walled(words, 0x40, west) + if_walled(words, 0x80, east);
    Some(northern + (southern - northern) * south)
}

#[inline(always)]
fn blur_weight<F: Floats>(offset: F) -> F {
    let offset = (offset * F::splat(SHELTER_REACH.recip())).clamp(-1.0, 1.0);
    let size = offset.abs();
    F::splat(0.5) + offset * (F::splat(1.0) - F::splat(0.5) * size)
}

#[inline(always)]
fn if_walled<V: Lanes>(words: V, bit: u32, weight: V::Floats) -> V::Floats {
    V::Floats::from_bits((words & V::splat(bit)).exceeds(V::splat(0)) & weight.bits())
}
