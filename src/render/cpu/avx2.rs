//! Lanes as AVX2 registers. This is the only file with `unsafe` in it.
//!
//! SAFETY, for every intrinsic here: each needs AVX2. The two vector types are private, and the one
//! place that hands them to other code is [`Available::run`], which takes proof that the processor
//! has it. Only `look_up` touches memory, and it says why that is sound.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

use bytemuck::cast;

use super::lanes::{Floats, Kernel, LANES, Lanes};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Available(());

impl Available {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn run(self, kernel: impl Kernel) {
        #[target_feature(enable = "avx2")]
        fn with_avx2(kernel: impl Kernel) {
            kernel.run::<Words>();
        }
        // SAFETY: `self` comes only from `detect`.
        unsafe { with_avx2(kernel) }
    }
}

#[derive(Clone, Copy)]
struct Words(__m256i);

#[derive(Clone, Copy)]
struct Reals(__m256);

/// Methods that are one expression of intrinsics.
macro_rules! intrinsics {
    ($(fn $method:ident($($parameters:tt)*) -> $output:ty = $body:expr;)+) => {$(
        #[inline(always)]
        fn $method($($parameters)*) -> $output {
            // SAFETY: see the top of the file.
            unsafe { $body }
        }
    )+};
}

macro_rules! operators {
    ($vector:ty { $($operator:ident::$method:ident = $intrinsic:ident;)+ }) => {$(
        impl $operator for $vector {
            type Output = Self;
            intrinsics! { fn $method(self, other: Self) -> Self = Self($intrinsic(self.0, other.0)); }
        }
    )+};
}

operators!(Words {
    Add::add = _mm256_add_epi32;
    Sub::sub = _mm256_sub_epi32;
    Mul::mul = _mm256_mullo_epi32;
    BitAnd::bitand = _mm256_and_si256;
    BitOr::bitor = _mm256_or_si256;
});

operators!(Reals {
    Add::add = _mm256_add_ps;
    Sub::sub = _mm256_sub_ps;
    Mul::mul = _mm256_mul_ps;
});

impl Lanes for Words {
    type Floats = Reals;

    intrinsics! {
        fn shift_left(self, bits: u32) -> Self = Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0));
        fn shift_right(self, bits: u32) -> Self = Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0));
        fn least(self, other: Self) -> Self = Self(_mm256_min_epu32(self.0, other.0));
        fn exceeds(self, other: Self) -> Self = Self(_mm256_cmpgt_epi32(self.0, other.0));
        fn select(self, set: Self, clear: Self) -> Self = Self(_mm256_blendv_epi8(clear.0, set.0, self.0));
        fn is_zero(self) -> bool = _mm256_testz_si256(self.0, self.0) != 0;
        fn scale_halves(self, by: Self) -> Self = Self(_mm256_mulhi_epu16(self.0, by.0));
        fn raise_bytes(self) -> Self = Self(_mm256_slli_epi16::<8>(self.0));
        fn lower_bytes(self) -> Self = Self(_mm256_srli_epi16::<8>(self.0));
        fn pick_from(self, table: Self) -> Self = Self(_mm256_permutevar8x32_epi32(table.0, self.0));
    }

    #[inline(always)]
    fn load(values: &[u32; LANES]) -> Self {
        Self(cast(*values))
    }

    #[inline(always)]
    fn store(self) -> [u32; LANES] {
        cast(self.0)
    }

    #[inline(always)]
    fn look_up(self, table: &[u32]) -> Self {
        let last = table.len().checked_sub(1).expect("a table with an entry");
        let inside = self.least(Self::splat(last.min(i32::MAX as usize) as u32));
        // SAFETY: every lane of `inside` is an index of `table`, also when read as signed.
        Self(unsafe { _mm256_i32gather_epi32::<4>(table.as_ptr().cast(), inside.0) })
    }
}

impl Floats for Reals {
    type Ints = Words;

    intrinsics! {
        fn min(self, other: Self) -> Self = Self(_mm256_min_ps(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_ps(self.0, other.0));
        fn floor(self) -> Self = Self(_mm256_floor_ps(self.0));
        fn truncate(self) -> Words = Words(_mm256_cvttps_epi32(self.0));
        fn bits(self) -> Words = Words(_mm256_castps_si256(self.0));
        fn from_bits(bits: Words) -> Self = Self(_mm256_castsi256_ps(bits.0));
    }

    #[inline(always)]
    fn load(values: &[f32; LANES]) -> Self {
        Self(cast(*values))
    }
}
