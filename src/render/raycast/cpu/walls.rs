//! The CPU raycaster's drawing of walls, grates and the sky, in which each screen column shows one
//! column of a texture.
//!
//! Eight columns are drawn together, in tiles of 8 x 8 pixels. Where texels are at least a pixel
//! high, eight rows of a column show at most eight texels, which are adjacent in memory. One load
//! and one permute fetch them, and a transpose turns eight such columns into rows.
//!
//! A block is eight neighbouring screen columns, and a band is the 32 rows that one thread draws. A
//! grate is a fixed, see-through panel that stands across a cell.

use std::ops::Range;

use super::colour::{Translucent, WideColour};
use super::cover::Cover;
use super::frame::{Band, CACHE_LINE};
use super::lanes::{Floats, LANES, Lanes};
use super::light_samples::{self, ColumnLights};
use super::paint::ColumnCoverage;
use super::texels::TexelColumns;
use super::view::FrameView;
use crate::render::raycast::surface_class;

/// How to draw eight screen columns of a wall, a grate or the sky, whichever rows of them show.
pub struct ColumnValues<V: Lanes> {
    pub texels: TexelColumns<V>,
    /// The texture's v at the horizon, and its change per screen row.
    pub v: [V::Floats; 2],
    /// The first screen row that is inside the texture. Rows above it repeat the top texel.
    pub picture_from: V,
    /// The factor that multiplies a wall's texels: half of it for a grate, and with a light map the
    /// factor for that map's light. The sky is unlit.
    pub light: WideColour<V>,
    /// The colour that is added to a wall, or that the sky fades to.
    pub fog: WideColour<V>,
    /// A ramp that grows downwards: its value at the horizon, and its change per row. Where it is
    /// above 0, its square is the fraction of the light that is lost, to ambient occlusion at the
    /// foot of a wall or to haze at the bottom of the sky.
    pub fade: [V::Floats; 2],
}

/// The stored [`ColumnValues`] of eight neighbouring columns, which may show different surfaces.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct WallColumns {
    /// The rows that each column shows, and its depth.
    pub cover: Cover,
    top_texels: [u32; LANES],
    texel_rows: [[f32; LANES]; 2],
    last_texel_rows: [u32; LANES],
    /// 1 / the height of each texture column, in fixed-point texels.
    turns_per_step: [f32; LANES],
    lights: WideColour<[u32; LANES]>,
    fogs: WideColour<[u32; LANES]>,
    fades: [[f32; LANES]; 2],
    /// The first screen row from which a column's texels can be fetched with one contiguous load,
    /// or `u32::MAX` if its texels are less than a pixel high.
    windowed_from: [u32; LANES],
    /// Used only with a light map: where the light is, and whether any texel may glow.
    pub mapped: ColumnLights,
    pub glows: bool,
    /// Used only on a map that needs paint.
    pub coverage: ColumnCoverage,
}

/// The kinds of [`WallColumns`] that are opaque, as values of a const generic.
pub mod style {
    pub const SKY: u8 = 0;
    /// A wall of a flat level.
    pub const WALL: u8 = 1;
    /// A wall whose picture repeats upwards.
    pub const REPEATED: u8 = 2;
    /// A wall that a light map lights. Its picture repeats if the map has heights.
    pub const MAPPED: u8 = 3;
    /// Such a wall where each row needs its own sample of the light: far away, or at a shadow's edge.
    pub(super) const MAPPED_EXACT: u8 = 4;
}

/// How far to the right the frame is prefetched. The hardware prefetcher finds no pattern in so
/// many rows written in turn.
const PREFETCH_BYTES: usize = 256;
/// Texel rows are fixed-point numbers with this many fractional bits.
const FRACTION_BITS: u32 = 16;
const ONE_TEXEL: u32 = 1 << FRACTION_BITS;
/// A fixed-point bias that exceeds what eight steps can lose to rounding. Without it the row on the
/// horizon, which lies exactly between two texels, would show the upper one where the GPU shows the
/// lower.
const ROUNDING_BIAS: u32 = 16;
/// Scales the fade ramp so that its square is a 16-bit fraction.
const FADE_SCALE: f32 = 255.99;

impl WallColumns {
    /// Stores the lanes in `mask`. Their rows and their depths go in [`Self::cover`].
    #[inline(always)]
    pub fn set<V: Lanes>(&mut self, mask: V, values: &ColumnValues<V>) {
        let splat = V::Floats::splat;
        let TexelColumns { tops, heights } = values.texels;
        let period = heights.to_floats() * splat(ONE_TEXEL as f32);
        // Only a 1 x 1 mip level can step more than two texels per row, and there any step will do.
        let step = (values.v[1] * period).min(splat(2.0 * ONE_TEXEL as f32));
        tops.store_where(mask, &mut self.top_texels);
        (heights - V::splat(1)).store_where(mask, &mut self.last_texel_rows);
        (splat(1.0) / period).store_where(mask, &mut self.turns_per_step);
        (values.v[0] * period).store_where(mask, &mut self.texel_rows[0]);
        step.store_where(mask, &mut self.texel_rows[1]);
        (splat(ONE_TEXEL as f32).less_than(step) | values.picture_from)
            .store_where(mask, &mut self.windowed_from);
        for (fade, stored) in values.fade.into_iter().zip(&mut self.fades) {
            (fade * splat(FADE_SCALE)).store_where(mask, stored);
        }
        values.light.store_where(mask, &mut self.lights);
        values.fog.store_where(mask, &mut self.fogs);
    }

    /// Starts to load the columns into the cache. A band of a level with heights skips most layers,
    /// so the hardware prefetcher does not find those that it needs.
    #[inline(always)]
    pub fn prefetch<V: Lanes>(&self) {
        for bytes in (0..size_of::<Self>()).step_by(CACHE_LINE) {
            V::prefetch(self, bytes);
        }
    }

    /// Draws `rows` of the columns, which are all that they touch in `band`. `block` is their
    /// block's index in the row, and `STYLE` one of [`style`].
    #[inline(always)]
    pub fn draw<V: Lanes, const STYLE: u8>(
        &self,
        view: &FrameView,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) {
        let mut rows = whole_tiles(rows);
        if const { STYLE != style::MAPPED } || self.mapped.rows_per_sample() >= LANES as u32 {
            let ragged = rows.start < self.cover.filled.start || rows.end > self.cover.filled.end;
            let lowest = V::Floats::splat(view.below_horizon(rows.end - 1));
            let faded = !fade_at(&self.fades, lowest).truncate().is_zero();
            let all = rows.clone();
            rows.start = match (ragged, faded) {
                (false, false) => self.rows::<V, STYLE, false, false>(view, band, block, all),
                (false, true) => self.rows::<V, STYLE, false, true>(view, band, block, all),
                (true, false) => self.rows::<V, STYLE, true, false>(view, band, block, all),
                (true, true) => self.rows::<V, STYLE, true, true>(view, band, block, all),
            };
        }
        if const { STYLE == style::MAPPED } && !rows.is_empty() {
            self.rows::<V, { style::MAPPED_EXACT }, true, true>(view, band, block, rows);
        }
    }

    /// Draws whole tiles. `RAGGED` masks each pixel by its column's rows, and `FADED` applies the
    /// fade ramp. They are constants so that the common case pays for neither. Returns the row after
    /// the last one drawn, which is before the end where the light cannot be interpolated.
    #[inline(always)]
    fn rows<V: Lanes, const STYLE: u8, const RAGGED: bool, const FADED: bool>(
        &self,
        view: &FrameView,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) -> u32 {
        let (light, fog) = (
            WideColour::<V>::load(&self.lights),
            WideColour::<V>::load(&self.fogs),
        );
        let data = if STYLE == style::SKY {
            &view.sky_texels.data
        } else {
            &view.by_column.data
        };
        let is_mapped = STYLE >= style::MAPPED;
        let repeats = STYLE == style::REPEATED || (is_mapped && view.has_heights);
        let mut walk = match view.light_map {
            Some(light_map) if is_mapped => Some(self.mapped.walk::<V>(
                light_map,
                light,
                view.below_horizon(rows.start),
                rows.len() as u32,
            )),
            _ => None,
        };
        for top in rows.clone().step_by(LANES) {
            if let (Some(walk), style::MAPPED) = (&mut walk, STYLE)
                && !walk.start_tile()
            {
                return top;
            }
            let mut below_horizon = V::Floats::splat(view.below_horizon(top));
            let texels = self.fetch::<V>(data, top, below_horizon, repeats);
            let (tile, stride) = band.tile(block, top);
            for (n, texels) in texels.into_iter().enumerate() {
                let pixels = &mut tile[n * stride].0;
                V::prefetch(pixels, PREFETCH_BYTES);
                let mut colour = WideColour::widen(texels);
                if let Some(walk) = &mut walk {
                    let mapped = if STYLE == style::MAPPED {
                        walk.next_interpolated()
                    } else {
                        walk.next_exact()
                    };
                    colour = colour.times(if self.glows {
                        light_samples::with_glow(mapped, texels, light.alpha())
                    } else {
                        mapped
                    });
                } else if STYLE != style::SKY {
                    colour = colour.times(light);
                }
                if FADED {
                    let fade = fade_at(&self.fades, below_horizon);
                    let lost = (fade * fade).truncate();
                    colour = colour.times(WideColour::uniform(V::splat(0xffff) - lost));
                    if STYLE == style::SKY {
                        colour = colour
                            + fog.times(WideColour::uniform(lost))
                            + WideColour::HALF_LEVEL.splat();
                    }
                    below_horizon = below_horizon + V::Floats::splat(1.0);
                }
                let mut drawn = match STYLE {
                    style::SKY => colour.narrow() | V::splat(0xff00_0000),
                    style::MAPPED.. => light_samples::add_fog::<V, true>(colour, fog).narrow(),
                    _ => (colour + fog).narrow(),
                };
                if RAGGED {
                    drawn = self
                        .cover
                        .contains::<V>(top + n as u32)
                        .select(drawn, V::load(pixels));
                }
                *pixels = drawn.store();
            }
        }
        rows.end
    }

    /// Alpha-blends the columns over `band` as grates. They must touch the band. Only those whose
    /// depth is beyond `depths[0]` and not beyond `depths[1]` are drawn.
    #[inline(always)]
    pub fn blend<V: Lanes>(
        &self,
        view: &FrameView,
        band: &mut Band,
        block: usize,
        depths: [f32; 2],
    ) {
        let touched = &self.cover.touched;
        let rows = whole_tiles(band.rows.start.max(touched.start)..band.rows.end.min(touched.end));
        let own = V::Floats::load(&self.cover.depths);
        let is_due = V::Floats::splat(depths[0]).less_than(own)
            & V::Floats::splat(depths[1]).less_than(own).not();
        if is_due.is_zero() {
            return;
        }
        let (half_light, fog) = (
            WideColour::<V>::load(&self.lights),
            WideColour::<V>::load(&self.fogs),
        );
        let tagged =
            (own.bits() & V::splat(!surface_class::BITS)) | V::splat(surface_class::DOOR_OR_SPRITE);
        for top in rows.step_by(LANES) {
            let texels = self.fetch::<V>(
                &view.by_column.data,
                top,
                V::Floats::splat(view.below_horizon(top)),
                true,
            );
            for (texels, y) in texels.into_iter().zip(top..) {
                let texels = texels & is_due & self.cover.contains::<V>(y);
                if texels.is_zero() {
                    continue;
                }
                let pixels = &mut band.row(y)[block].0;
                *pixels = Translucent::new(texels, half_light, fog)
                    .over(V::load(pixels))
                    .store();
                for depths in band.depth_column(block, y..y + 1) {
                    // An alpha of one half or more sets the sign bit.
                    *depths = V::splat(0)
                        .greater_than(texels)
                        .select(tagged, V::load(depths))
                        .store();
                }
            }
        }
    }

    /// Returns the texels of the eight rows from `top` down, one vector per row. A lane outside its
    /// column's rows holds an arbitrary texel. With `repeats`, the picture repeats downwards, for
    /// which `data` must be laid out.
    #[inline(always)]
    fn fetch<V: Lanes>(
        &self,
        data: &[u32],
        top: u32,
        below_horizon: V::Floats,
        repeats: bool,
    ) -> [V; LANES] {
        let mut position =
            linear(&self.texel_rows, below_horizon).truncate() + V::splat(ROUNDING_BIAS);
        let last = V::load(&self.last_texel_rows);
        let period = (last + V::splat(1)).shift_left(FRACTION_BITS);
        if repeats {
            let turns = (position.to_floats() * V::Floats::load(&self.turns_per_step)).floor();
            position = position - turns.truncate() * period;
        }
        let step = V::Floats::load(&self.texel_rows[1]).truncate();
        if self.windowed_from.iter().all(|&from| from <= top) {
            let firsts = (V::load(&self.top_texels) + position.shift_right(FRACTION_BITS)).store();
            position = position & V::splat(ONE_TEXEL - 1);
            let is_coarse = step.greater_than(V::splat(2 * ONE_TEXEL / 7)).is_zero();
            return match is_coarse {
                true => fetch_within_three(data, firsts, position, step),
                false => fetch_within_eight(data, firsts, position, step),
            };
        }
        let mut texels = [step; LANES];
        for texels in &mut texels {
            let row = position
                .shift_right(FRACTION_BITS)
                .max(V::splat(0))
                .min(last);
            *texels = (V::load(&self.top_texels) + row).gather(data);
            position = position + step;
            if repeats {
                position = period
                    .greater_than(position)
                    .select(position, position - period);
            }
        }
        texels
    }
}

/// Rounds `rows` out to whole tiles of eight. The frame is padded for that.
#[inline(always)]
fn whole_tiles(rows: Range<u32>) -> Range<u32> {
    let tile = LANES as u32;
    rows.start / tile * tile..rows.end.next_multiple_of(tile)
}

/// Fetches eight rows of columns that each stay within the eight texels from `firsts`. `position`
/// is the fixed-point offset into the first texel, and `step` is its change per row.
#[inline(always)]
fn fetch_within_eight<V: Lanes>(
    data: &[u32],
    firsts: [u32; LANES],
    position: V,
    step: V,
) -> [V; LANES] {
    let (positions, steps) = (position.store(), step.store());
    let mut columns = [step; LANES];
    for (lane, column) in columns.iter_mut().enumerate() {
        let down = V::splat(V::lane(&positions, lane))
            + V::splat(V::lane(&steps, lane)) * V::lane_indices();
        *column = down
            .shift_right(FRACTION_BITS)
            .permute(V::load_window(data, V::lane(&firsts, lane)));
    }
    V::transpose(columns)
}

/// Like [`fetch_within_eight`] for columns that stay within three texels, so that two comparisons
/// choose each texel.
#[inline(always)]
fn fetch_within_three<V: Lanes>(
    data: &[u32],
    firsts: [u32; LANES],
    mut position: V,
    step: V,
) -> [V; LANES] {
    let mut texels = [step; LANES];
    for (lane, column) in texels.iter_mut().enumerate() {
        *column = V::load_window(data, V::lane(&firsts, lane));
    }
    let [first, second, third, ..] = V::transpose(texels);
    for row in &mut texels {
        let later = position
            .greater_than(V::splat(2 * ONE_TEXEL - 1))
            .select(third, second);
        *row = position
            .greater_than(V::splat(ONE_TEXEL - 1))
            .select(later, first);
        position = position + step;
    }
    texels
}

/// Evaluates eight pairs of a value at the horizon and a change per row.
#[inline(always)]
pub fn linear<F: Floats>([level, step]: &[[f32; LANES]; 2], below_horizon: F) -> F {
    F::load(level) + F::load(step) * below_horizon
}

#[inline(always)]
fn fade_at<F: Floats>(fades: &[[f32; LANES]; 2], below_horizon: F) -> F {
    linear(fades, below_horizon).clamp(0.0, FADE_SCALE)
}
