//! Eight pixels at a time. Each kernel is written once against these traits, and compiled both
//! for AVX2 and for plain arrays. The two give the same bits, so they draw the same pixels.

use std::ops::{Add, BitAnd, BitOr, Mul, Sub};

pub const LANES: usize = 8;

/// Eight 32-bit integers. Arithmetic wraps; a mask has all of a lane's bits set or none.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    type Floats: Floats<Ints = Self>;

    fn load(values: &[u32; LANES]) -> Self;
    fn store(self) -> [u32; LANES];
    fn shift_left(self, bits: u32) -> Self;
    /// Keeps the sign.
    fn shift_right(self, bits: u32) -> Self;
    /// A mask of where this is the greater, as signed numbers.
    fn exceeds(self, other: Self) -> Self;
    /// Of a mask: `set` where it is, and `clear` elsewhere.
    fn select(self, set: Self, clear: Self) -> Self;
    fn is_zero(self) -> bool;
    /// Multiplies each 16-bit half by its partner, and keeps the upper 16 bits of the product.
    fn scale_halves(self, by: Self) -> Self;
    /// Moves the low byte of each 16-bit half up, and leaves 0 behind.
    fn raise_bytes(self) -> Self;
    /// Moves the high byte of each 16-bit half down, and leaves 0 behind.
    fn lower_bytes(self) -> Self;
    /// `table[lane]` for each lane. A lane past the end gets the last entry.
    fn look_up(self, table: &[u32]) -> Self;
    /// `table[lane % 8]` for each lane, many times faster than [`Lanes::look_up`].
    fn pick_from(self, table: Self) -> Self;

    /// Makes rows of columns.
    fn transpose(columns: [Self; LANES]) -> [Self; LANES];

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self::load(&[value; LANES])
    }

    /// `table[first..]`, or the table's last eight entries if it has too few from there.
    #[inline(always)]
    fn window(table: &[u32], first: u32) -> Self {
        let last_start = table.len().checked_sub(LANES).expect("a table of eight");
        Self::load(
            table[last_start.min(first as usize)..]
                .first_chunk()
                .expect("eight entries"),
        )
    }

    /// One of the values that `store` gave, for code that goes through all eight.
    #[inline(always)]
    fn lane(values: &[u32; LANES], n: usize) -> u32 {
        values[n]
    }

    /// Asks for the memory `bytes` past `pixels`, which will be written soon. Any address will do.
    #[inline(always)]
    fn prefetch(_pixels: &[u32; LANES], _bytes: usize) {}

    /// 0 to 7.
    #[inline(always)]
    fn counting() -> Self {
        Self::load(&[0, 1, 2, 3, 4, 5, 6, 7])
    }
}

/// Eight finite floats.
pub trait Floats: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    type Ints;

    fn load(values: &[f32; LANES]) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// A mask of where this is the smaller.
    fn is_below(self, other: Self) -> Self::Ints;
    fn floor(self) -> Self;
    /// Rounds towards 0. What does not fit an `i32` comes out differently on each path.
    fn truncate(self) -> Self::Ints;
    fn bits(self) -> Self::Ints;
    fn from_bits(bits: Self::Ints) -> Self;

    /// 0 to 7.
    #[inline(always)]
    fn counting() -> Self {
        Self::load(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
    }

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::load(&[value; LANES])
    }

    #[inline(always)]
    fn clamp(self, least: f32, most: f32) -> Self {
        self.max(Self::splat(least)).min(Self::splat(most))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.max(Self::splat(0.0) - self)
    }
}

/// Work that can be done with any kind of lanes. `run`, and all that it calls with them, must be
/// `#[inline(always)]`: only then is it compiled with the caller's instructions.
pub trait Kernel {
    fn run<V: Lanes>(self);
}

/// The instructions that kernels run with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::avx2::Available),
}

impl Instructions {
    /// The best that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = super::avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "AVX2",
        }
    }

    pub fn run(self, kernel: impl Kernel) {
        match self {
            Self::Portable => kernel.run::<super::portable::Words>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(kernel),
        }
    }
}
