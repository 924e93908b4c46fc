//! The CPU raycaster's reading of the light map down eight neighbouring screen columns of wall.
//!
//! The light map holds precomputed light, as a grid of samples on each surface of each cell. A
//! patch is the grid of one wall face, and a tile is 8 x 8 pixels.

use super::colour::WideColour;
use super::light_samples::{Flames, WEIGHT_SCALE, blend_across, is_steep};
use super::simd::{Floats, LANES, Lanes};
use super::wall_texels::linear;
use crate::render::raycast::light::LightMap;
use crate::render::raycast::light::layout::{FacePatch, SAMPLES};

/// Light is interpolated across a row of the light map only if a tile covers less than this many
/// rows. The result is then within a few levels (of 255) of the exact one.
const MAX_ROWS_PER_TILE: f32 = 0.45;

/// Where eight neighbouring screen columns of wall find their light.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct ColumnLights {
    /// The index of the sample on each one's left in the lowest row, and the weight of the sample
    /// on its right.
    indices: [u32; LANES],
    across: [u32; LANES],
    /// The light map's row at the horizon and its change per screen row, and its last row. All are
    /// times [`WEIGHT_SCALE`].
    rows: [[f32; LANES]; 2],
    last_rows: [f32; LANES],
    /// Whether a column is so far away that a tile covers more than [`MAX_ROWS_PER_TILE`].
    pub is_far: bool,
}

impl ColumnLights {
    /// Stores the lanes in `mask`. `patch` is their face's, with the index of its first texel.
    /// Without one their light is the brightest there is. `height` is that at the horizon, and
    /// `pixels` the height of a screen row, both in cells.
    #[inline(always)]
    pub fn set<V: Lanes>(
        &mut self,
        mask: V,
        light_map: &LightMap,
        patch: Option<(FacePatch, usize)>,
        u: V::Floats,
        height: f32,
        pixels: V::Floats,
    ) {
        let splat = V::Floats::splat;
        let Some((patch, first)) = patch else {
            return V::splat(light_map.white() as u32).store_where(mask, &mut self.indices);
        };
        let within = (u * splat((SAMPLES - 1) as f32 * WEIGHT_SCALE)).truncate();
        let rows_per_cell = FacePatch::spacing(patch.coarseness).recip();
        (V::splat(first as u32) + within.shift_right(16)).store_where(mask, &mut self.indices);
        (within & V::splat(0xffff)).store_where(mask, &mut self.across);
        splat((height * rows_per_cell - patch.bottom as f32) * WEIGHT_SCALE)
            .store_where(mask, &mut self.rows[0]);
        (pixels * splat(-rows_per_cell * WEIGHT_SCALE)).store_where(mask, &mut self.rows[1]);
        splat((patch.rows - 1) as f32 * WEIGHT_SCALE).store_where(mask, &mut self.last_rows);
        let rows_per_tile = pixels * splat(rows_per_cell * LANES as f32);
        self.is_far |= !(mask & splat(MAX_ROWS_PER_TILE).less_than(rows_per_tile)).is_zero();
    }

    /// Returns the light map's row on the screen row that is `below_horizon`, with 16 fractional
    /// bits.
    #[inline(always)]
    fn row_at<V: Lanes>(&self, below_horizon: f32) -> V {
        let splat = V::Floats::splat;
        let row = linear(&self.rows, splat(below_horizon)).max(splat(0.0));
        row.min(V::Floats::load(&self.last_rows)).truncate()
    }

    /// Returns the columns' samples in the light map's `rows`, and in the rows above those.
    #[inline(always)]
    fn samples<V: Lanes>(&self, light_map: &LightMap, rows: V) -> [WideColour<V>; 2] {
        let indices = V::load(&self.indices) + rows * V::splat(light_map.pitch() as u32);
        blend_across(light_map, indices, V::load(&self.across))
    }

    /// Starts to read the columns' light, all of which is multiplied by `factor`.
    #[inline(always)]
    pub fn walk<'a, V: Lanes>(
        &'a self,
        light_map: &'a LightMap,
        flames: Flames,
        factor: WideColour<V>,
    ) -> LightWalk<'a, V> {
        LightWalk {
            columns: self,
            light_map,
            flames,
            factor,
            rows: V::splat(u32::MAX),
            samples: [factor; 2],
            has_crossed: false,
        }
    }
}

/// Gives half of the light of eight columns of wall. It keeps the two rows of the light map that
/// it last read, since many screen rows lie between the same two.
pub struct LightWalk<'a, V> {
    columns: &'a ColumnLights,
    light_map: &'a LightMap,
    flames: Flames,
    factor: WideColour<V>,
    /// The lower of each column's two rows, and the light on both.
    rows: V,
    samples: [WideColour<V>; 2],
    /// Whether the last call of [`Self::at`] needed other rows than the call before it.
    has_crossed: bool,
}

impl<V: Lanes> LightWalk<'_, V> {
    /// Returns the light on the screen row that is `below_horizon`.
    #[inline(always)]
    pub fn at(&mut self, below_horizon: f32) -> WideColour<V> {
        let row = self.columns.row_at::<V>(below_horizon);
        self.has_crossed = !(row.shift_right(16) - self.rows).is_zero();
        if self.has_crossed {
            self.rows = row.shift_right(16);
            let [lower, upper] = self.columns.samples(self.light_map, self.rows);
            self.samples = [
                self.flames.dim(lower).times(self.factor),
                self.flames.dim(upper).times(self.factor),
            ];
        }
        self.samples[0].lerp(self.samples[1], row & V::splat(0xffff))
    }

    /// Whether the light may be interpolated between `top` and `bottom`, which the last two calls of
    /// [`Self::at`] gave for rows a tile apart. Between two rows of the light map that is exact.
    #[inline(always)]
    pub fn is_smooth(&self, top: WideColour<V>, bottom: WideColour<V>) -> bool {
        !self.has_crossed || (!self.columns.is_far && !is_steep(top, bottom))
    }
}
