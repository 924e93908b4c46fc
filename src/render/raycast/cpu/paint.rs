//! The CPU raycaster's drawing of a grey map: takes the colour out of finished pixels where they have
//! no paint, as `without_paint` in `shaders/raycast/light_map.wgsl` does.
//!
//! A paint level is the light map's alpha, as a 16-bit fraction. The paint's edge is at one quarter.

use std::ops::Range;

use super::colour::WideColour;
use super::cover::Cover;
use super::frame::Band;
use super::light_samples::Flames;
use super::simd::{LANES, Lanes};
use super::view::FrameView;
use super::wall_light::ColumnLights;
use crate::render::raycast::light::Coverage;

/// A pixel's share of its colour, in 65,536ths, is its paint level shifted left by the first of
/// these, less its luma shifted left by the second, less [`EDGE_BIAS`]. So the edge is sharp, and
/// paint runs into dark cracks first.
const EDGE_SHIFTS: [u32; 2] = [5, 9];
const EDGE_BIAS: u32 = 456_192;
/// Up to the first paint level any pixel is grey, and above the second it has all its colour.
const EDGE_LEVELS: [u32; 2] = [
    EDGE_BIAS >> EDGE_SHIFTS[0],
    (EDGE_BIAS + 0x1_0000 + (255 << EDGE_SHIFTS[1])) >> EDGE_SHIFTS[0],
];

/// Returns eight `pixels` as they look at these paint `levels`.
#[inline(always)]
pub fn drained<V: Lanes>(pixels: V, levels: V) -> V {
    if V::splat(EDGE_LEVELS[1]).greater_than(levels).is_zero() {
        return pixels;
    }
    let greys = pixels.greyed();
    if levels.greater_than(V::splat(EDGE_LEVELS[0])).is_zero() {
        return greys;
    }
    let lumas = greys & V::splat(0xff);
    let shares =
        levels.shift_left(EDGE_SHIFTS[0]) - lumas.shift_left(EDGE_SHIFTS[1]) - V::splat(EDGE_BIAS);
    let shares = shares.max(V::splat(0)).min(V::splat(0xffff));
    (WideColour::widen(greys).lerp(WideColour::widen(pixels), shares)
        + WideColour::HALF_LEVEL.splat())
    .narrow()
}

/// Which of eight neighbouring screen columns of wall have no paint, and which have some, as masks.
#[derive(Clone, Default)]
pub struct ColumnCoverage {
    none: [u32; LANES],
    part: [u32; LANES],
}

impl ColumnCoverage {
    /// Sets the columns in `mask`. The others have all their colour until they are set.
    #[inline(always)]
    pub fn set<V: Lanes>(&mut self, mask: V, coverage: Coverage) {
        match coverage {
            Coverage::None => mask.store_where(mask, &mut self.none),
            Coverage::Part => mask.store_where(mask, &mut self.part),
            Coverage::All => {}
        }
    }

    /// Drains `rows` of the columns, which have been drawn in `band`. `block` is their block's index
    /// in the row.
    #[inline(always)]
    pub fn drain<V: Lanes>(
        &self,
        (cover, lights): (&Cover, &ColumnLights),
        view: &FrameView,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) {
        let (none, part) = (V::load(&self.none), V::load(&self.part));
        let Some(light_map) = view.light_map.filter(|_| !(none | part).is_zero()) else {
            return;
        };
        let is_filled = cover.filled.start <= rows.start && rows.end <= cover.filled.end;
        if none.not().is_zero() && is_filled {
            for pixels in band.column(block, rows) {
                *pixels = V::load(pixels).greyed().store();
            }
            return;
        }
        // Between two sampled rows the level is interpolated, as the light is.
        let even = none.not() & V::splat(0x8000);
        let stride = if part.is_zero() {
            rows.len().next_power_of_two() as u32
        } else if lights.is_far {
            2
        } else {
            LANES as u32
        };
        let undimmed = WideColour::uniform(V::splat(0xffff));
        let mut walk = lights.walk(light_map, Flames::default(), undimmed);
        let mut next = even;
        if !part.is_zero() {
            next = part.select(walk.at(view.below_horizon(rows.start)).alpha(), even);
        }
        for top in rows.clone().step_by(stride as usize) {
            let first = next;
            if !part.is_zero() {
                next = part.select(walk.at(view.below_horizon(top + stride)).alpha(), even);
            }
            if V::splat(EDGE_LEVELS[1])
                .greater_than(first.min(next))
                .is_zero()
            {
                continue;
            }
            let mut levels = first.shift_left(stride.ilog2());
            for (pixels, y) in band
                .column(block, top..rows.end.min(top + stride))
                .zip(top..)
            {
                let drawn = V::load(pixels);
                let drained = drained(drawn, levels.shift_right(stride.ilog2()));
                *pixels = cover.contains::<V>(y).select(drained, drawn).store();
                levels = levels + next - first;
            }
        }
    }
}

/// Writes to `faded` the packed `texels`, with `saturation` 255ths of their colour.
pub fn desaturate(texels: &[u32], saturation: u8, faded: &mut [u32]) {
    let kept = u32::from(saturation) + u32::from(saturation >> 7);
    for (faded, &texel) in faded.iter_mut().zip(texels) {
        let luma =
            (38 * (texel & 0xff) + 75 * (texel >> 8 & 0xff) + 15 * (texel >> 16 & 0xff) + 64) >> 7;
        let mix = |shift: u32| {
            (((texel >> shift & 0xff) * kept + luma * (256 - kept) + 128) >> 8) << shift
        };
        *faded = mix(0) | mix(8) | mix(16) | texel & 0xff00_0000;
    }
}
