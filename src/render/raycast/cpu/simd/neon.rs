//! The backend for 64-bit Arm. A vector of eight lanes is two NEON registers.
//!
//! SAFETY, for every intrinsic here: each needs NEON, which is part of every `aarch64` target that
//! has the standard library. Those that touch memory have their own safety comments.

use std::arch::aarch64::*;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use bytemuck::cast;

use super::lanes::{Floats, Kernel, LANES, Lanes};
use super::stream::PixelBlock;

/// Runs `kernel` with NEON's vector types.
#[inline(never)]
pub fn run(kernel: impl Kernel) {
    kernel.run::<U32x8>();
}

#[derive(Clone, Copy)]
struct U32x8([uint32x4_t; 2]);

#[derive(Clone, Copy)]
struct F32x8([float32x4_t; 2]);

/// Applies one expression of intrinsics to the lower registers of some vectors, and then to the
/// upper ones. The casts only change the type of a register's lanes.
macro_rules! both_halves {
    ($($name:ident = $vector:expr),+ => $body:expr) => {
        // SAFETY: see the top of the file.
        unsafe {
            [
                { $(let $name = cast($vector.0[0]);)+ cast($body) },
                { $(let $name = cast($vector.0[1]);)+ cast($body) },
            ]
        }
    };
}

/// Defines methods that combine two vectors.
macro_rules! binary {
    ($($method:ident: |$a:ident, $b:ident| $body:expr;)+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(both_halves!($a = self, $b = other => $body))
        }
    )+};
}

/// Implements binary operators with one intrinsic each.
macro_rules! operators {
    ($vector:ty { $($operator:ident::$method:ident = $intrinsic:ident;)+ }) => {$(
        impl $operator for $vector {
            type Output = Self;
            binary! { $method: |a, b| $intrinsic(a, b); }
        }
    )+};
}

operators!(U32x8 {
    Add::add = vaddq_u32;
    Sub::sub = vsubq_u32;
    Mul::mul = vmulq_u32;
    BitAnd::bitand = vandq_u32;
    BitOr::bitor = vorrq_u32;
});

operators!(F32x8 {
    Add::add = vaddq_f32;
    Sub::sub = vsubq_f32;
    Mul::mul = vmulq_f32;
    Div::div = vdivq_f32;
});

impl Lanes for U32x8 {
    type Floats = F32x8;

    binary! {
        greater_than: |a, b| vcgtq_s32(a, b);
        equals: |a, b| vceqq_u32(a, b);
        min: |a, b| vminq_s32(a, b);
        max: |a, b| vmaxq_s32(a, b);
        min_unsigned: |a, b| vminq_u32(a, b);
        saturating_add_u16: |a, b| vqaddq_u16(a, b);
        max_u16: |a, b| vmaxq_u16(a, b);
        high_halves: |a, b| vtrn2q_u16(a, b);
        // NEON reads only the lowest byte of a count, as a signed number.
        shift_left_each: |a, b| vshlq_u32(a, vreinterpretq_s32_u32(vminq_u32(b, vdupq_n_u32(32))));
        mul_high_u16: |a, b| vuzp2q_u16(
            vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b))),
            vreinterpretq_u16_u32(vmull_high_u16(a, b)),
        );
        dot_i16: |a, b| vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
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
    fn shift_left(self, bits: u32) -> Self {
        Self(both_halves!(a = self => vshlq_u32(a, vdupq_n_s32(bits as i32))))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Self(both_halves!(a = self => vshlq_s32(a, vdupq_n_s32(-(bits as i32)))))
    }

    #[inline(always)]
    fn shift_left_u16(self) -> Self {
        Self(both_halves!(a = self => vshlq_n_u16::<8>(a)))
    }

    #[inline(always)]
    fn shift_right_u16(self, bits: u32) -> Self {
        Self(both_halves!(a = self => vshlq_u16(a, vdupq_n_s16(-(bits as i16)))))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        Self(both_halves!(mask = self, a = set, b = clear => vbslq_u32(mask, a, b)))
    }

    #[inline(always)]
    fn first_lane(self) -> usize {
        // SAFETY: see the top of the file.
        let bytes = unsafe { vmovn_u16(vuzp1q_u16(cast(self.0[0]), cast(self.0[1]))) };
        cast::<_, u64>(bytes).trailing_zeros() as usize / 8 % LANES
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: see the top of the file.
        unsafe { vmaxvq_u32(vorrq_u32(self.0[0], self.0[1])) == 0 }
    }

    #[inline(always)]
    fn alpha_in_each_byte(self) -> Self {
        let top_bytes = cast([0x0303_0303_u32, 0x0707_0707, 0x0b0b_0b0b, 0x0f0f_0f0f]);
        Self(both_halves!(a = self => vqtbl1q_u8(a, top_bytes)))
    }

    #[inline(always)]
    fn greyed(self) -> Self {
        let red_blue = (self & Self::splat(0x00ff_00ff)).dot_i16(Self::splat(15 << 16 | 38));
        let green = (self.shift_right(8) & Self::splat(0xff)) * Self::splat(75);
        // The shift puts the luma in the top byte.
        (red_blue + green).shift_left(17).alpha_in_each_byte() | Self::splat(0xff00_0000)
    }

    #[inline(always)]
    fn permute(self, table: Self) -> Self {
        let table = uint8x16x2_t(cast(table.0[0]), cast(table.0[1]));
        let lanes = self & Self::splat(LANES as u32 - 1);
        let bytes = lanes * Self::splat(0x0404_0404) + Self::splat(0x0302_0100);
        Self(both_halves!(a = bytes => vqtbl2q_u8(table, a)))
    }

    #[inline(always)]
    fn to_floats(self) -> F32x8 {
        F32x8(both_halves!(a = self => vcvtq_f32_s32(a)))
    }

    #[inline(always)]
    fn transpose([a, b, c, d, e, f, g, h]: [Self; LANES]) -> [Self; LANES] {
        let mut rows = [a; LANES];
        for (half, rows) in rows.chunks_mut(4).enumerate() {
            let left = transpose_four([a.0[half], b.0[half], c.0[half], d.0[half]]);
            let right = transpose_four([e.0[half], f.0[half], g.0[half], h.0[half]]);
            for (n, row) in rows.iter_mut().enumerate() {
                *row = Self([left[n], right[n]]);
            }
        }
        rows
    }

    #[inline(always)]
    unsafe fn stream(self, block: &mut PixelBlock) {
        // SAFETY: it writes the 32 bytes of `block`, and nothing else.
        unsafe {
            std::arch::asm!(
                "stnp {:q}, {:q}, [{}]",
                in(vreg) self.0[0],
                in(vreg) self.0[1],
                in(reg) std::ptr::from_mut(block),
                options(nostack, preserves_flags),
            );
        }
    }
}

/// Transposes a 4 x 4 matrix.
#[inline(always)]
fn transpose_four([a, b, c, d]: [uint32x4_t; 4]) -> [uint32x4_t; 4] {
    // SAFETY: see the top of the file.
    unsafe {
        let (low, high) = (
            [vzip1q_u32(a, c), vzip1q_u32(b, d)],
            [vzip2q_u32(a, c), vzip2q_u32(b, d)],
        );
        [
            vzip1q_u32(low[0], low[1]),
            vzip2q_u32(low[0], low[1]),
            vzip1q_u32(high[0], high[1]),
            vzip2q_u32(high[0], high[1]),
        ]
    }
}

impl Floats for F32x8 {
    type Ints = U32x8;

    // NEON's own minimum and maximum differ from the other backends' for NaN and for -0.
    binary! {
        min: |a, b| vbslq_f32(vcltq_f32(a, b), a, b);
        max: |a, b| vbslq_f32(vcgtq_f32(a, b), a, b);
    }

    #[inline(always)]
    fn load(values: &[f32; LANES]) -> Self {
        Self(cast(*values))
    }

    #[inline(always)]
    fn less_than(self, other: Self) -> U32x8 {
        U32x8(both_halves!(a = self, b = other => vcltq_f32(a, b)))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(both_halves!(a = self => vsqrtq_f32(a)))
    }

    #[inline(always)]
    fn floor(self) -> Self {
        Self(both_halves!(a = self => vrndmq_f32(a)))
    }

    #[inline(always)]
    fn truncate(self) -> U32x8 {
        U32x8(both_halves!(a = self => vcvtq_s32_f32(a)))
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
