//! The rows that one surface covers in each of eight neighbouring screen columns.
//!
//! Each column is one SIMD lane. A band is 32 rows of the frame, which one thread draws, so a `u32`
//! has a bit for each of them.

use std::ops::Range;

use super::frame::BAND_ROWS;
use super::simd::{Floats, LANES, Lanes};

/// A run of rows in each of eight columns. A column that has none has a run that ends at row 0.
#[derive(Clone, Default)]
#[repr(C, align(32))]
pub struct Cover {
    first_rows: [u32; LANES],
    end_rows: [u32; LANES],
    /// The surface's depth in each column, in cells. It hides the sprites that are deeper.
    pub depths: [f32; LANES],
    /// What each column shows, as one of the classes of `surface_class`.
    pub classes: [u32; LANES],
    /// The rows that any of the columns covers.
    pub touched: Range<u32>,
    /// The rows that all of the columns cover.
    pub filled: Range<u32>,
}

impl Cover {
    /// Sets the columns in `mask`. Their `rows` must not be empty.
    #[inline(always)]
    pub fn set<V: Lanes>(&mut self, mask: V, rows: [V; 2], depths: V::Floats, class: u32) {
        rows[0].store_where(mask, &mut self.first_rows);
        rows[1].store_where(mask, &mut self.end_rows);
        depths.store_where(mask, &mut self.depths);
        V::splat(class).store_where(mask, &mut self.classes);
    }

    /// Whether none of the columns in `mask` has been set.
    #[inline(always)]
    pub fn is_free<V: Lanes>(&self, mask: V) -> bool {
        (V::load(&self.end_rows) & mask).is_zero()
    }

    /// Computes `touched` and `filled`. Call it after all lanes are set.
    #[inline(always)]
    pub fn finish(&mut self) {
        let (mut touched, mut filled) = ([u32::MAX, 0], [0, u32::MAX]);
        for (&first, &end) in self.first_rows.iter().zip(&self.end_rows) {
            touched = [
                touched[0].min(if end > 0 { first } else { u32::MAX }),
                touched[1].max(end),
            ];
            filled = [filled[0].max(first), filled[1].min(end)];
        }
        (self.touched, self.filled) = (touched[0]..touched[1], filled[0]..filled[1]);
    }

    /// Returns a mask of the columns that cover row `y`.
    #[inline(always)]
    pub fn contains<V: Lanes>(&self, y: u32) -> V {
        V::splat(y + 1).greater_than(V::load(&self.first_rows))
            & V::load(&self.end_rows).greater_than(V::splat(y))
    }

    /// Returns, for each column, a bit for each row that it covers in the band that starts at
    /// `top`.
    #[inline(always)]
    pub fn row_bits<V: Lanes>(&self, top: u32) -> V {
        const { assert!(BAND_ROWS == u32::BITS) };
        bits_from::<V>(&self.first_rows, top) - bits_from::<V>(&self.end_rows, top)
    }
}

/// Returns, for each of `rows`, the bits of that row and of all later ones in the band at `top`.
#[inline(always)]
fn bits_from<V: Lanes>(rows: &[u32; LANES], top: u32) -> V {
    let offsets = V::load(rows) - V::splat(top);
    V::splat(u32::MAX).shift_left_each(offsets.max(V::splat(0)))
}

/// Returns a mask of the lanes of `bits` in which bit `number` is set.
#[inline(always)]
pub fn has_bit<V: Lanes>(bits: V, number: u32) -> V {
    let bit = V::splat(1 << number);
    (bits & bit).equals(bit)
}
