//! The backend for any processor. Vectors are plain arrays, and the compiler
//! auto-vectorises their fixed-length loops with the target's baseline instructions.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use bytemuck::cast;

use super::lanes::{Floats, LANES, Lanes};

/// The portable implementation of [`Lanes`].
#[derive(Clone, Copy)]
pub struct U32x8([u32; LANES]);

/// The portable implementation of [`Floats`].
#[derive(Clone, Copy)]
pub struct F32x8([f32; LANES]);

/// An integer vector viewed as 16-bit halves.
type Halves = [u16; 2 * LANES];

/// Defines methods that combine two vectors lane by lane.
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

/// Implements binary operators lane by lane.
macro_rules! operators {
    ($vector:ty { $($operator:ident::$method:ident: |$a:ident, $b:ident| $lane:expr;)+ }) => {$(
        impl $operator for $vector {
            type Output = Self;
            lane_by_lane! { $method: |$a, $b| $lane; }
        }
    )+};
}

operators!(U32x8 {
    Add::add: |a, b| a.wrapping_add(b);
    Sub::sub: |a, b| a.wrapping_sub(b);
    Mul::mul: |a, b| a.wrapping_mul(b);
    BitAnd::bitand: |a, b| a & b;
    BitOr::bitor: |a, b| a | b;
});

operators!(F32x8 {
    Add::add: |a, b| a + b;
    Sub::sub: |a, b| a - b;
    Mul::mul: |a, b| a * b;
    Div::div: |a, b| a / b;
});

impl Lanes for U32x8 {
    type Floats = F32x8;

    lane_by_lane! {
        greater_than: |a, b| u32::from(a.cast_signed() > b.cast_signed()).wrapping_neg();
        min: |a, b| a.cast_signed().min(b.cast_signed()).cast_unsigned();
        max: |a, b| a.cast_signed().max(b.cast_signed()).cast_unsigned();
        min_unsigned: |a, b| a.min(b);
        high_halves: |a, b| a >> 16 | b & 0xffff_0000;
        dot_i16: |a, b| {
            let product = |shift: u32| i32::from((a >> shift) as i16) * i32::from((b >> shift) as i16);
            product(0).wrapping_add(product(16)).cast_unsigned()
        };
        equals: |a, b| u32::from(a == b).wrapping_neg();
        shift_left_each: |a, b| a.unbounded_shl(b);
    }

    #[inline(always)]
    fn saturating_add_u16(self, other: Self) -> Self {
        let (a, b): (Halves, Halves) = (cast(self.0), cast(other.0));
        Self(cast::<Halves, _>(from_fn(|n| a[n].saturating_add(b[n]))))
    }

    #[inline(always)]
    fn max_u16(self, other: Self) -> Self {
        let (a, b): (Halves, Halves) = (cast(self.0), cast(other.0));
        Self(cast::<Halves, _>(from_fn(|n| a[n].max(b[n]))))
    }

    #[inline(always)]
    fn to_floats(self) -> F32x8 {
        F32x8(from_fn(|n| self.0[n].cast_signed() as f32))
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
    fn first_lane(self) -> usize {
        self.0.iter().position(|&lane| lane != 0).unwrap_or(0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }

    #[inline(always)]
    fn mul_high_u16(self, by: Self) -> Self {
        let (a, b): (Halves, Halves) = (cast(self.0), cast(by.0));
        let products: Halves = from_fn(|n| ((u32::from(a[n]) * u32::from(b[n])) >> 16) as u16);
        Self(cast(products))
    }

    #[inline(always)]
    fn shift_left_u16(self) -> Self {
        self.shift_left(8) & Self::splat(0xff00_ff00)
    }

    #[inline(always)]
    fn shift_right_u16(self, bits: u32) -> Self {
        self.shift_right(bits) & Self::splat((0xffff >> bits) * 0x0001_0001)
    }

    #[inline(always)]
    fn alpha_in_each_byte(self) -> Self {
        Self(from_fn(|n| (self.0[n] >> 24) * 0x0101_0101))
    }

    #[inline(always)]
    fn transpose(columns: [Self; LANES]) -> [Self; LANES] {
        from_fn(|row| Self(from_fn(|column| columns[column].0[row])))
    }

    #[inline(always)]
    fn greyed(self) -> Self {
        Self(self.0.map(|pixel| {
            let sum = 38 * (pixel & 0xff) + 75 * (pixel >> 8 & 0xff) + 15 * (pixel >> 16 & 0xff);
            ((sum >> 7) * 0x01_0101) | 0xff00_0000
        }))
    }

    #[inline(always)]
    fn permute(self, table: Self) -> Self {
        Self(from_fn(|n| table.0[self.0[n] as usize % LANES]))
    }
}

impl Floats for F32x8 {
    type Ints = U32x8;

    lane_by_lane! {
        min: |a, b| if a < b { a } else { b };
        max: |a, b| if a > b { a } else { b };
    }

    #[inline(always)]
    fn load(values: &[f32; LANES]) -> Self {
        Self(*values)
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> U32x8 {
        U32x8(from_fn(|n| {
            u32::from(self.0[n] < other.0[n]).wrapping_neg()
        }))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(from_fn(|n| self.0[n].sqrt()))
    }

    #[inline(always)]
    fn floor(self) -> Self {
        Self(from_fn(|n| self.0[n].floor()))
    }

    #[inline(always)]
    fn truncate(self) -> U32x8 {
        U32x8(from_fn(|n| (self.0[n] as i32).cast_unsigned()))
    }

    #[inline(always)]
    fn bits(self) -> U32x8 {
        U32x8(cast(self.0))
    }

    #[inline(always)]
    fn from_bits(bits: U32x8) -> Self {
        Self(cast(bits.0))
    }
}
