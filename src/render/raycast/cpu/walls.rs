//! The CPU raycaster's shading of walls, grates and the sky, in tiles of 8 x 8 pixels whose texels
//! `wall_texels` fetches. A wall's light is worked out at the top and the bottom of a tile, and
//! interpolated between them.
//!
//! A block is eight neighbouring screen columns, and a band is the 32 rows that one thread draws. A
//! grate is a fixed, see-through panel that stands across a cell.

use std::ops::Range;

use super::colour::{OPAQUE, Translucent, WideColour};
use super::cover::{Cover, has_bit};
use super::frame::{Band, CACHE_LINE};
use super::light_samples;
use super::paint::ColumnCoverage;
use super::simd::{Floats, LANES, Lanes};
use super::texels::TexelColumns;
use super::view::FrameView;
use super::wall_light::{ColumnLights, LightWalk};
use super::wall_texels::{WallTexels, linear};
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
    texels: WallTexels,
    lights: WideColour<[u32; LANES]>,
    fogs: WideColour<[u32; LANES]>,
    fades: [[f32; LANES]; 2],
    /// No column fades at fewer pixels below the horizon than this. `None` if none fades at all.
    fades_from: Option<f32>,
    /// Whether a column fades too quickly to interpolate across a tile.
    fades_quickly: bool,
    /// Used only with a light map: whether any texel may glow, and where the light is.
    pub glows: bool,
    pub mapped: ColumnLights,
    /// Used only on a map that needs paint.
    pub coverage: ColumnCoverage,
}

/// How far to the right the frame is prefetched. The hardware prefetcher finds no pattern in so
/// many rows written in turn.
const PREFETCH_BYTES: usize = 256;
/// Scales the fade ramp so that its square is a 16-bit fraction.
const FADE_SCALE: f32 = 255.99;
/// The steepest fade ramp, per row, that is interpolated. The error is then about one level of 255.
const MAX_FADE_STEP: f32 = 0.016;

impl WallColumns {
    /// Stores the lanes in `mask`. Their rows and their depths go in [`Self::cover`].
    #[inline(always)]
    pub fn set<V: Lanes>(&mut self, mask: V, values: &ColumnValues<V>) {
        let (splat, [level, step]) = (V::Floats::splat, values.fade);
        self.texels
            .set(mask, &values.texels, values.v, values.picture_from);
        for (fade, stored) in values.fade.into_iter().zip(&mut self.fades) {
            (fade * splat(FADE_SCALE)).store_where(mask, stored);
        }
        let fading = mask & splat(0.0).less_than(step);
        if !fading.is_zero() {
            let starts = V::Floats::select(fading, (splat(0.0) - level) / step, splat(f32::MAX));
            let so_far = splat(self.fades_from.unwrap_or(f32::MAX));
            self.fades_from = Some(starts.min(so_far).least());
            self.fades_quickly |= !(mask & splat(MAX_FADE_STEP).less_than(step)).is_zero();
        }
        values.light.store_where(mask, &mut self.lights);
        values.fog.store_where(mask, &mut self.fogs);
    }

    /// Starts to load the columns into the cache. A band of a level with heights skips most layers,
    /// so the hardware prefetcher does not find those that it needs.
    #[inline(always)]
    pub fn prefetch<V: Lanes>(&self) {
        for bytes in (0..std::mem::offset_of!(Self, coverage)).step_by(CACHE_LINE) {
            V::prefetch(self, bytes);
        }
    }

    /// Draws `rows` of columns of wall, which are all that they touch in `band`. `block` is their
    /// block's index in the row. `MAPPED` says whether a light map lights the frame.
    #[inline(always)]
    pub fn draw_wall<V: Lanes, const MAPPED: bool>(
        &self,
        view: &FrameView,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) {
        let rows = whole_tiles(rows);
        let (factor, fog) = (
            WideColour::<V>::load(&self.lights),
            WideColour::load(&self.fogs),
        );
        let mut walk = match view.light_map {
            Some(light_map) if MAPPED => Some(self.mapped.walk(light_map, view.flames, factor)),
            _ => None,
        };
        let mut below_horizon = view.below_horizon(rows.start);
        let mut next = self.light_at(&mut walk, factor, below_horizon);
        for top in rows.step_by(LANES) {
            let (first_row, mut light) = (below_horizon, next);
            below_horizon += LANES as f32;
            let is_faded = self.is_faded_at(below_horizon);
            let mut is_smooth = !(is_faded && self.fades_quickly);
            if MAPPED || is_faded {
                next = self.light_at(&mut walk, factor, below_horizon);
            }
            if let Some(walk) = &mut walk {
                is_smooth &= walk.is_smooth(light, next);
            }
            let data = &view.by_column.data;
            let mut pixels = self
                .texels
                .fetch::<V>(data, top, first_row, view.has_heights);
            if !MAPPED && !is_faded {
                for pixels in &mut pixels {
                    *pixels = shade::<V, MAPPED>(*pixels, factor, fog);
                }
            } else if is_smooth && !(MAPPED && self.glows) {
                let step = light.eighth_of_way_to(next);
                for pixels in &mut pixels {
                    *pixels = shade::<V, MAPPED>(*pixels, light, fog);
                    light = light + step;
                }
            } else {
                // A copy, so that the other cases keep their rows in registers.
                let (mut rows, step) = (pixels, light.eighth_of_way_to(next));
                for (n, pixels) in std::hint::black_box(&mut rows).iter_mut().enumerate() {
                    if !is_smooth {
                        light = self.light_at(&mut walk, factor, first_row + n as f32);
                    }
                    let mut lit = light;
                    if MAPPED && self.glows {
                        let full_glow = self.faded(factor, first_row + n as f32).alpha();
                        lit = light_samples::with_glow(light, *pixels, full_glow);
                    }
                    *pixels = shade::<V, MAPPED>(*pixels, lit, fog);
                    light = light + step;
                }
                pixels = rows;
            }
            self.put_tile(band, block, top, pixels);
        }
    }

    /// Like [`Self::draw_wall`], for columns of sky.
    #[inline(always)]
    pub fn draw_sky<V: Lanes>(
        &self,
        view: &FrameView,
        band: &mut Band,
        block: usize,
        rows: Range<u32>,
    ) {
        for top in whole_tiles(rows).step_by(LANES) {
            self.put_tile(band, block, top, self.sky_tile::<V>(view, top));
        }
    }

    /// Returns the pixels of the eight rows of sky from `top` down.
    #[inline(always)]
    pub fn sky_tile<V: Lanes>(&self, view: &FrameView, top: u32) -> [V; LANES] {
        let first_row = view.below_horizon(top);
        let mut pixels = (self.texels).fetch::<V>(&view.sky_texels.data, top, first_row, false);
        if self.is_faded_at(first_row + LANES as f32) {
            let haze = WideColour::<V>::load(&self.fogs);
            for (n, pixels) in pixels.iter_mut().enumerate() {
                let hazy = WideColour::widen(*pixels).lerp(haze, self.lost(first_row + n as f32));
                *pixels = (hazy + WideColour::HALF_LEVEL.splat()).narrow() | V::splat(OPAQUE);
            }
        }
        pixels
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
        let (touched, band_top) = (&self.cover.touched, band.rows.start);
        let rows = whole_tiles(band_top.max(touched.start)..band.rows.end.min(touched.end));
        let own = V::Floats::load(&self.cover.depths);
        let is_due = V::Floats::splat(depths[0]).less_than(own)
            & V::Floats::splat(depths[1]).less_than(own).not();
        if is_due.is_zero() {
            return;
        }
        let shown = is_due & self.cover.row_bits::<V>(band_top);
        let (half_light, fog) = (
            WideColour::<V>::load(&self.lights),
            WideColour::load(&self.fogs),
        );
        let tagged =
            (own.bits() & V::splat(!surface_class::TAG_BITS)) | V::load(&self.cover.classes);
        for top in rows.step_by(LANES) {
            let first_row = view.below_horizon(top);
            let mut texels = self
                .texels
                .fetch::<V>(&view.by_column.data, top, first_row, true);
            let mut any = V::splat(0);
            for (texels, row) in texels.iter_mut().zip(top - band_top..) {
                *texels = *texels & has_bit(shown, row);
                any = any | *texels;
            }
            if any.is_zero() {
                continue;
            }
            let (tile, stride) = band.tile(block, top);
            for (n, &texels) in texels.iter().enumerate() {
                let pixels = &mut tile[n * stride].0;
                *pixels = (Translucent::new(texels, half_light, fog).over(V::load(pixels))).store();
            }
            for (depths, texels) in band
                .depth_column(block, top..top + LANES as u32)
                .zip(texels)
            {
                // An alpha of one half or more sets the sign bit.
                tagged.store_where(V::splat(0).greater_than(texels), depths);
            }
        }
    }

    /// Writes the pixels that the columns cover, of the eight rows from `top` down.
    #[inline(always)]
    fn put_tile<V: Lanes>(&self, band: &mut Band, block: usize, top: u32, pixels: [V; LANES]) {
        let (tile, stride) = band.tile(block, top);
        // The other block of these cache lines prefetches the other rows.
        for n in 0..LANES / 2 {
            V::prefetch(&tile[(2 * n + block % 2) * stride], PREFETCH_BYTES);
        }
        if self.cover.filled.start <= top && top + LANES as u32 <= self.cover.filled.end {
            for n in 0..LANES {
                tile[n * stride].0 = pixels[n].store();
            }
        } else {
            let rows = self.cover.row_bits::<V>(top);
            for n in 0..LANES {
                pixels[n].store_where(has_bit(rows, n as u32), &mut tile[n * stride].0);
            }
        }
    }

    /// Returns the factor for a wall's texels on one row: the light map's light if there is a
    /// `walk` through it and else `factor`, less the ambient occlusion.
    #[inline(always)]
    fn light_at<V: Lanes>(
        &self,
        walk: &mut Option<LightWalk<V>>,
        factor: WideColour<V>,
        below_horizon: f32,
    ) -> WideColour<V> {
        match walk {
            Some(walk) => self.faded(walk.at(below_horizon), below_horizon),
            None => self.faded(factor, below_horizon),
        }
    }

    /// Returns what the fade leaves of `light` on one row.
    #[inline(always)]
    fn faded<V: Lanes>(&self, light: WideColour<V>, below_horizon: f32) -> WideColour<V> {
        if !self.is_faded_at(below_horizon) {
            return light;
        }
        light.times(WideColour::uniform(
            V::splat(0xffff) - self.lost(below_horizon),
        ))
    }

    #[inline(always)]
    fn is_faded_at(&self, below_horizon: f32) -> bool {
        self.fades_from.is_some_and(|from| below_horizon > from)
    }

    /// Returns the fraction that the fade takes on one row, in the low 16 bits.
    #[inline(always)]
    fn lost<V: Lanes>(&self, below_horizon: f32) -> V {
        let fade = linear(&self.fades, V::Floats::splat(below_horizon)).clamp(0.0, FADE_SCALE);
        (fade * fade).truncate()
    }
}

/// Returns eight texels lit and fogged.
#[inline(always)]
fn shade<V: Lanes, const MAPPED: bool>(texels: V, light: WideColour<V>, fog: WideColour<V>) -> V {
    light_samples::add_fog::<V, MAPPED>(WideColour::widen(texels).times(light), fog).narrow()
}

/// Rounds `rows` out to whole tiles of eight. The frame is padded for that.
#[inline(always)]
fn whole_tiles(rows: Range<u32>) -> Range<u32> {
    let tile = LANES as u32;
    rows.start / tile * tile..rows.end.next_multiple_of(tile)
}
