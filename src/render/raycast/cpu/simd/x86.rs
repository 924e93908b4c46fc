//! The backend for x86. It is written with AVX2's intrinsics. Where the processor has AVX-512, the
//! same code is compiled with that enabled, which saves spills and merges pairs of instructions.
//!
//! SAFETY, for every intrinsic here: each needs AVX2. The two vector types are private, and only
//! [`Avx2::run`] and [`Avx512::run`] hand them to other code. Both take proof that the processor has
//! it. Intrinsics that touch memory have their own safety comments.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use bytemuck::cast;

use super::lanes::{Floats, Kernel, LANES, Lanes};
use super::stream::PixelBlock;

/// Defines a type that is proof that the processor has some features.
macro_rules! feature_set {
    ($name:ident: $($feature:tt),+) => {
        /// Proof that the processor has this instruction set.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name(());

        impl $name {
            /// Returns `None` if the processor lacks it.
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            /// Runs `kernel`, compiled with the features enabled.
            pub fn run(self, kernel: impl Kernel) {
                $(#[target_feature(enable = $feature)])+
                fn with_features(kernel: impl Kernel) {
                    kernel.run::<U32x8>();
                }
                // SAFETY: `self` comes only from `detect`.
                unsafe { with_features(kernel) }
            }
        }
    };
}

feature_set!(Avx2: "avx2", "bmi1", "bmi2");
feature_set!(Avx512: "avx2", "bmi1", "bmi2", "avx512f", "avx512vl", "avx512bw", "avx512dq");

#[derive(Clone, Copy)]
struct U32x8(__m256i);

#[derive(Clone, Copy)]
struct F32x8(__m256);

/// Defines methods whose body is one expression of intrinsics.
macro_rules! intrinsics {
    ($(fn $method:ident($($parameters:tt)*) -> $output:ty = $body:expr;)+) => {$(
        #[inline(always)]
        fn $method($($parameters)*) -> $output {
            // SAFETY: see the top of the file.
            unsafe { $body }
        }
    )+};
}

/// Implements binary operators with one intrinsic each.
macro_rules! operators {
    ($vector:ty { $($operator:ident::$method:ident = $intrinsic:ident;)+ }) => {$(
        impl $operator for $vector {
            type Output = Self;
            intrinsics! {
                fn $method(self, other: Self) -> Self = Self($intrinsic(self.0, other.0));
            }
        }
    )+};
}

operators!(U32x8 {
    Add::add = _mm256_add_epi32;
    Sub::sub = _mm256_sub_epi32;
    Mul::mul = _mm256_mullo_epi32;
    BitAnd::bitand = _mm256_and_si256;
    BitOr::bitor = _mm256_or_si256;
});

operators!(F32x8 {
    Add::add = _mm256_add_ps;
    Sub::sub = _mm256_sub_ps;
    Mul::mul = _mm256_mul_ps;
    Div::div = _mm256_div_ps;
});

impl Lanes for U32x8 {
    type Floats = F32x8;

    intrinsics! {
        fn shift_left(self, bits: u32) -> Self =
            Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0));
        fn shift_left_each(self, bits: Self) -> Self = Self(_mm256_sllv_epi32(self.0, bits.0));
        fn equals(self, other: Self) -> Self = Self(_mm256_cmpeq_epi32(self.0, other.0));
        fn saturating_add_u16(self, other: Self) -> Self = Self(_mm256_adds_epu16(self.0, other.0));
        fn max_u16(self, other: Self) -> Self = Self(_mm256_max_epu16(self.0, other.0));
        fn to_floats(self) -> F32x8 = F32x8(_mm256_cvtepi32_ps(self.0));
        fn shift_right(self, bits: u32) -> Self =
            Self(_mm256_srav_epi32(self.0, Self::splat(bits).0));
        fn greater_than(self, other: Self) -> Self = Self(_mm256_cmpgt_epi32(self.0, other.0));
        fn select(self, set: Self, clear: Self) -> Self =
            Self(cast(_mm256_blendv_ps(cast(clear.0), cast(set.0), cast(self.0))));
        fn min(self, other: Self) -> Self = Self(_mm256_min_epi32(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_epi32(self.0, other.0));
        fn first_lane(self) -> usize =
            _mm256_movemask_ps(_mm256_castsi256_ps(self.0)).trailing_zeros() as usize % LANES;
        fn is_zero(self) -> bool = _mm256_testz_si256(self.0, self.0) != 0;
        fn mul_high_u16(self, by: Self) -> Self = Self(multiply_high(self.0, by.0));
        fn shift_left_u16(self) -> Self =
            Self(_mm256_slli_epi16::<8>(self.0));
        fn shift_right_u16(self, bits: u32) -> Self =
            Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits as i32)));
        fn min_unsigned(self, other: Self) -> Self = Self(_mm256_min_epu32(self.0, other.0));
        fn dot_i16(self, by: Self) -> Self = Self(_mm256_madd_epi16(self.0, by.0));
        fn high_halves(self, other: Self) -> Self =
            Self(_mm256_blend_epi16::<0xaa>(_mm256_srli_epi32::<16>(self.0), other.0));
        fn alpha_in_each_byte(self) -> Self = {
            let top_bytes = _mm_setr_epi32(0x0303_0303, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f);
            Self(_mm256_shuffle_epi8(self.0, _mm256_broadcastsi128_si256(top_bytes)))
        };
        fn fence() -> () = _mm_sfence();
        fn greyed(self) -> Self = {
            let pairs = _mm256_maddubs_epi16(self.0, _mm256_set1_epi32(0x000f_4b26));
            // Doubled, so that the luma is the second byte of each lane.
            let sums = _mm256_madd_epi16(pairs, _mm256_set1_epi16(2));
            let second_bytes = _mm256_broadcastsi128_si256(_mm_setr_epi32(0x0001_0101, 0x0005_0505, 0x0009_0909, 0x000d_0d0d));
            Self(_mm256_shuffle_epi8(sums, second_bytes)) | Self::splat(0xff00_0000)
        };
        fn permute(self, table: Self) -> Self =
            Self(_mm256_permutevar8x32_epi32(table.0, self.0));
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
    fn lane(values: &[u32; LANES], n: usize) -> u32 {
        // SAFETY: the pointer comes from a reference. Without a volatile read LLVM extracts the lane
        // with shuffles, which cost more.
        unsafe { std::ptr::read_volatile(&values[n]) }
    }

    #[inline(always)]
    unsafe fn stream(self, block: &mut PixelBlock) {
        // SAFETY: `block` is 32 aligned bytes, and the caller fences the store.
        unsafe { _mm256_stream_si256(std::ptr::from_mut(block).cast(), self.0) }
    }

    #[inline(always)]
    fn prefetch<T>(start: &T, bytes: usize) {
        // SAFETY: a prefetch reads nothing and never faults.
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(start).wrapping_byte_add(bytes).cast())
        }
    }

    /// Uses eight scalar loads. The gather instruction is no faster on Zen 3, and slower on an Ice
    /// Lake Xeon.
    #[inline(always)]
    fn gather(self, table: &[u32]) -> Self {
        let mut entries = [self.0; LANES];
        for (entry, &[found]) in entries.iter_mut().zip(self.runs(table)) {
            *entry = Self::splat(found).0;
        }
        // SAFETY: see the top of the file.
        unsafe {
            let pairs = [
                _mm256_blend_epi32::<0x02>(entries[0], entries[1]),
                _mm256_blend_epi32::<0x08>(entries[2], entries[3]),
                _mm256_blend_epi32::<0x20>(entries[4], entries[5]),
                _mm256_blend_epi32::<0x80>(entries[6], entries[7]),
            ];
            let low = _mm256_blend_epi32::<0x0c>(pairs[0], pairs[1]);
            let high = _mm256_blend_epi32::<0xc0>(pairs[2], pairs[3]);
            Self(_mm256_blend_epi32::<0xf0>(low, high))
        }
    }

    #[inline(always)]
    fn gather_pairs(self, table: &[u32]) -> [Self; 2] {
        let runs = self.runs::<2>(table);
        let pair = |lane: usize| i64::from(runs[lane][0]) | i64::from(runs[lane][1]) << 32;
        // SAFETY: see the top of the file.
        unsafe {
            let low = cast(_mm256_setr_epi64x(pair(0), pair(1), pair(4), pair(5)));
            let high = cast(_mm256_setr_epi64x(pair(2), pair(3), pair(6), pair(7)));
            [
                Self(cast(_mm256_shuffle_ps::<0x88>(low, high))),
                Self(cast(_mm256_shuffle_ps::<0xdd>(low, high))),
            ]
        }
    }

    #[inline(always)]
    fn transpose([a, b, c, d, e, f, g, h]: [Self; LANES]) -> [Self; LANES] {
        let (top, bottom) = (
            transpose_halves([a, b, c, d]),
            transpose_halves([e, f, g, h]),
        );
        let mut rows = [a; LANES];
        for n in 0..4 {
            // SAFETY: see the top of the file.
            unsafe {
                rows[n] = Self(_mm256_permute2x128_si256::<0x20>(top[n], bottom[n]));
                rows[n + 4] = Self(_mm256_permute2x128_si256::<0x31>(top[n], bottom[n]));
            }
        }
        rows
    }
}

/// `_mm256_mulhi_epu16` in inline assembly. The intrinsic reaches LLVM as a widening
/// multiplication, which LLVM splits across a loop boundary and then cannot recombine, giving eight
/// instructions in place of one.
#[target_feature(enable = "avx2")]
#[inline]
fn multiply_high(a: __m256i, b: __m256i) -> __m256i {
    let product;
    // SAFETY: an AVX2 instruction on registers alone.
    unsafe {
        std::arch::asm!(
            "vpmulhuw {}, {}, {}",
            lateout(ymm_reg) product,
            in(ymm_reg) a,
            in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}

/// Transposes the lower four lanes of four vectors, and likewise the upper four.
#[inline(always)]
fn transpose_halves([a, b, c, d]: [U32x8; 4]) -> [__m256i; 4] {
    // SAFETY: see the top of the file.
    unsafe {
        let low = [
            _mm256_unpacklo_epi32(a.0, b.0),
            _mm256_unpacklo_epi32(c.0, d.0),
        ];
        let high = [
            _mm256_unpackhi_epi32(a.0, b.0),
            _mm256_unpackhi_epi32(c.0, d.0),
        ];
        [
            _mm256_unpacklo_epi64(low[0], low[1]),
            _mm256_unpackhi_epi64(low[0], low[1]),
            _mm256_unpacklo_epi64(high[0], high[1]),
            _mm256_unpackhi_epi64(high[0], high[1]),
        ]
    }
}

impl Floats for F32x8 {
    type Ints = U32x8;

    intrinsics! {
        fn min(self, other: Self) -> Self = Self(_mm256_min_ps(self.0, other.0));
        fn max(self, other: Self) -> Self = Self(_mm256_max_ps(self.0, other.0));
        fn less_than(self, other: Self) -> U32x8 =
            Self(_mm256_cmp_ps::<_CMP_LT_OQ>(self.0, other.0)).bits();
        fn sqrt(self) -> Self = Self(_mm256_sqrt_ps(self.0));
        fn floor(self) -> Self = Self(_mm256_floor_ps(self.0));
        fn truncate(self) -> U32x8 = U32x8(_mm256_cvttps_epi32(self.0));
        fn bits(self) -> U32x8 = U32x8(_mm256_castps_si256(self.0));
        fn from_bits(bits: U32x8) -> Self = Self(_mm256_castsi256_ps(bits.0));
    }

    #[inline(always)]
    fn load(values: &[f32; LANES]) -> Self {
        Self(cast(*values))
    }
}
