//! Fetches the texels of eight neighbouring screen columns of wall, grate or sky, in tiles of 8 x 8
//! pixels. Each screen column shows one column of a texture.
//!
//! Where texels are at least a pixel high, eight rows of a column show at most eight texels, which
//! are adjacent in memory. One load and one permute fetch them, and a transpose turns eight such
//! columns into rows.

use super::simd::{Floats, LANES, Lanes};
use super::texels::TexelColumns;

/// Texel rows are fixed-point numbers with this many fractional bits.
const FRACTION_BITS: u32 = 16;
const ONE_TEXEL: u32 = 1 << FRACTION_BITS;
/// A fixed-point bias that exceeds what eight steps can lose to rounding. Without it the row on the
/// horizon, which lies exactly between two texels, would show the upper one where the GPU shows the
/// lower.
const ROUNDING_BIAS: u32 = 32;

/// Where the texels of eight columns are.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct WallTexels {
    /// The index of each column's top texel.
    tops: [u32; LANES],
    /// The fixed-point texel row at the horizon, and its change per screen row.
    rows: [[f32; LANES]; 2],
    /// The height of each texture column in fixed-point texels, and 1 / that.
    periods: [u32; LANES],
    inverse_periods: [f32; LANES],
    /// The first screen row from which each column's texels can be fetched with one contiguous
    /// load, or `u32::MAX` if some are less than a pixel high.
    windowed_from: u32,
    /// Whether a tile may show more than two texels of a column.
    is_fine: bool,
}

impl WallTexels {
    /// Stores the lanes in `mask`. `v` is the texture's v at the horizon and its change per screen
    /// row. Rows above `picture_from` repeat the top texel.
    #[inline(always)]
    pub fn set<V: Lanes>(
        &mut self,
        mask: V,
        texels: &TexelColumns<V>,
        v: [V::Floats; 2],
        picture_from: V,
    ) {
        let (splat, one) = (V::Floats::splat, ONE_TEXEL as f32);
        let periods = texels.heights.shift_left(FRACTION_BITS);
        // Only a 1 x 1 mip level can step more than two texels per row, and there any step will do.
        let step = (v[1] * periods.to_floats()).min(splat(2.0 * one));
        texels.tops.store_where(mask, &mut self.tops);
        periods.store_where(mask, &mut self.periods);
        (splat(1.0) / periods.to_floats()).store_where(mask, &mut self.inverse_periods);
        (v[0] * periods.to_floats()).store_where(mask, &mut self.rows[0]);
        step.store_where(mask, &mut self.rows[1]);
        let windowed_from = (mask & (splat(one).less_than(step) | picture_from)).store();
        self.windowed_from = windowed_from.into_iter().fold(self.windowed_from, u32::max);
        self.is_fine |= !(mask & splat(one / 7.0).less_than(step)).is_zero();
    }

    /// Returns the texels of the eight rows from `top` down, one vector per row. A lane outside its
    /// column's rows holds an arbitrary texel. With `repeats`, the picture repeats downwards, and
    /// `data` must come from `Texels::by_column` with the same flag.
    #[inline(always)]
    pub fn fetch<V: Lanes>(
        &self,
        data: &[u32],
        top: u32,
        below_horizon: f32,
        repeats: bool,
    ) -> [V; LANES] {
        let mut position = linear(&self.rows, V::Floats::splat(below_horizon)).truncate()
            + V::splat(ROUNDING_BIAS);
        let period = V::load(&self.periods);
        if repeats {
            let turns = (position.to_floats() * V::Floats::load(&self.inverse_periods)).floor();
            position = position - turns.truncate() * period;
        }
        let step = V::Floats::load(&self.rows[1]).truncate();
        if self.windowed_from <= top {
            let firsts = V::load(&self.tops) + position.shift_right(FRACTION_BITS);
            position = position & V::splat(ONE_TEXEL - 1);
            return match self.is_fine {
                true => fetch_within_eight(data, firsts, position, step),
                false => fetch_within_two(data, firsts, position, step),
            };
        }
        let mut texels = [step; LANES];
        for texels in &mut texels {
            let inside = position.min(period - V::splat(1)).max(V::splat(0));
            *texels = (V::load(&self.tops) + inside.shift_right(FRACTION_BITS)).gather(data);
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

/// Fetches eight rows of columns that each stay within the eight texels from `firsts`. `position`
/// is the fixed-point offset into the first texel, and `step` is its change per row.
#[inline(always)]
fn fetch_within_eight<V: Lanes>(data: &[u32], firsts: V, position: V, step: V) -> [V; LANES] {
    // Without their lowest two bits both fit in an `i16`, so one dot product gives `position + row
    // * step` for all eight rows.
    let packed =
        (position.shift_right(2) | (step + V::splat(2)).shift_right(2).shift_left(16)).store();
    let one_and_row = V::splat(1) | V::lane_indices().shift_left(16);
    let mut columns = firsts.windows(data);
    for (lane, column) in columns.iter_mut().enumerate() {
        let down = V::splat(V::lane(&packed, lane)).dot_i16(one_and_row);
        *column = down.shift_right(FRACTION_BITS - 2).permute(*column);
    }
    V::transpose(columns)
}

/// Like [`fetch_within_eight`] for columns that stay within two texels, so that one comparison
/// chooses each.
#[inline(always)]
fn fetch_within_two<V: Lanes>(data: &[u32], firsts: V, mut position: V, step: V) -> [V; LANES] {
    let [first, second] = firsts.gather_pairs(data);
    let mut texels = [first; LANES];
    for row in &mut texels[1..] {
        position = position + step;
        *row = (position.greater_than(V::splat(ONE_TEXEL - 1))).select(second, first);
    }
    texels
}

/// Evaluates eight pairs of a value at the horizon and a change per row.
#[inline(always)]
pub fn linear<F: Floats>([level, step]: &[[f32; LANES]; 2], below_horizon: F) -> F {
    F::load(level) + F::load(step) * below_horizon
}
