//! Lanes as plain arrays, in loops of a fixed length that a compiler turns into whatever vector
//! instructions its target always has, such as NEON.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use bytemuck::cast;

use super::lanes::{Floats, LANES, Lanes};

#[derive(Clone, Copy)]
pub struct Words([u32; LANES]);

#[derive(Clone, Copy)]
pub struct Reals([f32; LANES]);

type Halves = [u16; 2 * LANES];

/// Methods that take a second vector and combine the two lane by lane.
macro_rules! lane_by_lane {
    ($($method:ident: |$a:ident, $b:ident| $lane:expr;)+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(from_fn(|n| {
                let ($a, $b) = (self.0[n], other.0[n]);
                $lane
            }))
        }
    )+};
}

macro_rules! operators {
    ($vector:ty { $($operator:ident::$method:ident: |$a:ident, $b:ident| $lane:expr;)+ }) => {$(
        impl $operator for $vector {
            type Output = Self;
            lane_by_lane! { $method: |$a, $b| $lane; }
        }
    )+};
}

operators!(Words {
    Add::add: |a, b| a.wrapping_add(b);
    Sub::sub: |a, b| a.wrapping_sub(b);
    Mul::mul: |a, b| a.wrapping_mul(b);
    BitAnd::bitand: |a, b| a & b;
    BitOr::bitor: |a, b| a | b;
});

operators!(Reals {
    Add::add: |a, b| a + b;
    Sub::sub: |a, b| a - b;
    Mul::mul: |a, b| a * b;
});

impl Lanes for Words {
    type Floats = Reals;

    lane_by_lane! {
        exceeds: |a, b| u32::from(a.cast_signed() > b.cast_signed()).wrapping_neg();
    }

    #[inline(always)]
    fn load(values: &[u32; LANES]) -> Self {
        Self(*values)
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        self.0
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        Self(from_fn(|n| self.0[n] << bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(from_fn(|n| {
            (self.0[n].cast_signed() >> bits).cast_unsigned()
        }))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        Self(from_fn(|n| self.0[n] & set.0[n] | !self.0[n] & clear.0[n]))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }

    #[inline(always)]
    fn scale_halves(self, by: Self) -> Self {
        let (a, b): (Halves, Halves) = (cast(self.0), cast(by.0));
        let products: Halves = from_fn(|n| ((u32::from(a[n]) * u32::from(b[n])) >> 16) as u16);
        Self(cast(products))
    }

    #[inline(always)]
    fn raise_bytes(self) -> Self {
        self.shift_left(8) & Self::splat(0xff00_ff00)
    }

    #[inline(always)]
    fn lower_bytes(self) -> Self {
        self.shift_right(8) & Self::splat(0x00ff_00ff)
    }

    #[inline(always)]
    fn look_up(self, table: &[u32]) -> Self {
        let last = table.len().checked_sub(1).expect("a table with an entry");
        Self(from_fn(|n| table[last.min(self.0[n] as usize)]))
    }

    #[inline(always)]
    fn transpose(columns: [Self; LANES]) -> [Self; LANES] {
        from_fn(|row| Self(from_fn(|column| columns[column].0[row])))
    }

    #[inline(always)]
    fn pick_from(self, table: Self) -> Self {
        Self(from_fn(|n| table.0[self.0[n] as usize % LANES]))
    }
}

impl Floats for Reals {
    type Ints = Words;

    lane_by_lane! {
        min: |a, b| if a < b { a } else { b };
        max: |a, b| if a > b { a } else { b };
    }

    #[inline(always)]
    fn load(values: &[f32; LANES]) -> Self {
        Self(*values)
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> Words {
        Words(from_fn(|n| {
            u32::from(self.0[n] < other.0[n]).wrapping_neg()
        }))
    }

    #[inline(always)]
    fn floor(self) -> Self {
        Self(from_fn(|n| self.0[n].floor()))
    }

    #[inline(always)]
    fn truncate(self) -> Words {
        Words(from_fn(|n| (self.0[n] as i32).cast_unsigned()))
    }

    #[inline(always)]
    fn bits(self) -> Words {
        Words(cast(self.0))
    }

    #[inline(always)]
    fn from_bits(bits: Words) -> Self {
        Self(cast(bits.0))
    }
}
