//! The CPU raycaster's SIMD abstraction: vectors of eight integers or floats.
//!
//! Each kernel is written once against these traits, and compiled for each backend. The backends
//! give the same bits, so they draw the same pixels.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Sub};

use super::stream::PixelBlock;

/// The number of values in a vector.
pub const LANES: usize = 8;

/// A vector of eight 32-bit integers. Arithmetic wraps. In a mask, each lane has all bits set or
/// none.
pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
{
    /// The float vector of the same instruction set.
    type Floats: Floats<Ints = Self>;

    fn load(values: &[u32; LANES]) -> Self;
    fn store(self) -> [u32; LANES];
    fn shift_left(self, bits: u32) -> Self;
    /// Shifts each lane left by the number in that lane of `bits`. From 32 on, the result is 0.
    fn shift_left_each(self, bits: Self) -> Self;
    /// An arithmetic shift, which keeps the sign.
    fn shift_right(self, bits: u32) -> Self;
    /// Returns a mask of the lanes in which `self > other`, as signed numbers.
    fn greater_than(self, other: Self) -> Self;
    /// With `self` as a mask, returns `set` in the lanes that are set and `clear` in the others.
    fn select(self, set: Self, clear: Self) -> Self;
    /// Returns the lesser of each lane, as signed numbers.
    fn min(self, other: Self) -> Self;
    /// Returns the greater of each lane, as signed numbers.
    fn max(self, other: Self) -> Self;
    /// Returns the lesser of each lane, as unsigned numbers.
    fn min_unsigned(self, other: Self) -> Self;
    /// With `self` as a mask, returns the first lane that is set. One must be.
    fn first_lane(self) -> usize;
    /// Returns whether every lane is 0.
    fn is_zero(self) -> bool;
    /// Multiplies corresponding unsigned 16-bit halves, and keeps the upper 16 bits of each
    /// product.
    fn mul_high_u16(self, by: Self) -> Self;
    /// Adds corresponding unsigned 16-bit halves, and stops each sum at 65,535.
    fn saturating_add_u16(self, other: Self) -> Self;
    /// Returns the greater of corresponding unsigned 16-bit halves.
    fn max_u16(self, other: Self) -> Self;
    /// Shifts each 16-bit half left by 8 bits.
    fn shift_left_u16(self) -> Self;
    /// Shifts each 16-bit half right by fewer than 16 `bits`, filling with zeros.
    fn shift_right_u16(self, bits: u32) -> Self;
    /// Multiplies corresponding signed 16-bit halves, and adds the two products of each lane.
    fn dot_i16(self, by: Self) -> Self;
    /// Returns lanes whose low half is the high half of `self`, and whose high half is that of
    /// `other`.
    fn high_halves(self, other: Self) -> Self;
    /// Copies the top byte of each lane to its other three.
    fn alpha_in_each_byte(self) -> Self;
    /// Turns RGBA8 pixels into opaque greys of their luma, (38 red + 75 green + 15 blue) / 128.
    fn greyed(self) -> Self;
    /// Returns `table[lane % 8]` for each lane. It is many times faster than [`Lanes::gather`].
    fn permute(self, table: Self) -> Self;

    /// Converts each lane, as a signed number.
    fn to_floats(self) -> Self::Floats;

    /// Transposes an 8 x 8 matrix.
    fn transpose(columns: [Self; LANES]) -> [Self; LANES];

    /// Returns a vector with `value` in every lane.
    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self::load(&[value; LANES])
    }

    /// Returns a mask of the lanes in which the two are equal.
    fn equals(self, other: Self) -> Self;

    /// Inverts every bit.
    #[inline(always)]
    fn not(self) -> Self {
        Self::splat(u32::MAX) - self
    }

    /// With `self` as a mask, clears its first lane and all others that have the same one of
    /// `keys`. Returns that lane, the key and a mask of those lanes, or `None` if no lane is set.
    #[inline(always)]
    fn take_equal(&mut self, keys: Self) -> Option<(usize, u32, Self)> {
        if self.is_zero() {
            return None;
        }
        let lane = self.first_lane();
        let key = keys.store()[lane];
        let taken = *self & keys.equals(Self::splat(key));
        *self = *self - taken;
        Some((lane, key, taken))
    }

    /// Stores the lanes in `mask`, and leaves the other `values` as they are.
    #[inline(always)]
    fn store_where(self, mask: Self, values: &mut [u32; LANES]) {
        *values = mask.select(self, Self::load(values)).store();
    }

    /// Returns `table[lane]` for each lane. An index past the end reads the last entry. Panics if
    /// `table` is empty.
    #[inline(always)]
    fn gather(self, table: &[u32]) -> Self {
        let mut entries = [0; LANES];
        for (entry, &[found]) in entries.iter_mut().zip(self.runs(table)) {
            *entry = found;
        }
        Self::load(&entries)
    }

    /// Returns `table[lane]` and `table[lane + 1]` for each lane, or the last two entries if those
    /// would overrun. Panics if the table has fewer than two.
    #[inline(always)]
    fn gather_pairs(self, table: &[u32]) -> [Self; 2] {
        let mut entries = [[0; LANES]; 2];
        for (lane, pair) in self.runs(table).into_iter().enumerate() {
            [entries[0][lane], entries[1][lane]] = *pair;
        }
        [Self::load(&entries[0]), Self::load(&entries[1])]
    }

    /// Does [`Self::load_window`] for each lane.
    #[inline(always)]
    fn windows(self, table: &[u32]) -> [Self; LANES] {
        let mut windows = [self; LANES];
        for (window, run) in windows.iter_mut().zip(self.runs(table)) {
            *window = Self::load(run);
        }
        windows
    }

    /// Returns the `N` entries from `table[lane]` for each lane, or the last `N` if those would
    /// overrun. Panics if the table has fewer than `N`.
    #[inline(always)]
    fn runs<const N: usize>(self, table: &[u32]) -> [&[u32; N]; LANES] {
        let first = table.first_chunk().expect("a table of at least one run");
        let last_start = (table.len() - N).min(u32::MAX as usize) as u32;
        let starts = self.min_unsigned(Self::splat(last_start)).store();
        let mut runs = [first; LANES];
        for (lane, run) in runs.iter_mut().enumerate() {
            // SAFETY: no start is past `last_start`, so `N` entries follow each.
            *run = unsafe {
                &*table
                    .as_ptr()
                    .add(Self::lane(&starts, lane) as usize)
                    .cast()
            };
        }
        runs
    }

    /// Stores the vector with a streaming store, if the instruction set has any.
    ///
    /// # Safety
    /// The same thread must call [`Self::fence`] before `block` is read.
    #[inline(always)]
    unsafe fn stream(self, block: &mut PixelBlock) {
        block.0 = self.store();
    }

    /// Puts this thread's streaming stores before all its later stores.
    #[inline(always)]
    fn fence() {}

    /// Loads the eight entries from `table[first]`, or the last eight if those would overrun.
    /// Panics if the table has fewer than eight.
    #[inline(always)]
    fn load_window(table: &[u32], first: u32) -> Self {
        let last_start = table.len().checked_sub(LANES).expect("a table of eight");
        Self::load(
            table[last_start.min(first as usize)..]
                .first_chunk()
                .expect("eight entries"),
        )
    }

    /// Returns `values[n]`, for a loop over the result of `store`. x86 overrides it to force a
    /// load from memory.
    #[inline(always)]
    fn lane(values: &[u32; LANES], n: usize) -> u32 {
        values[n]
    }

    /// Prefetches the memory `bytes` past `start` into the cache. The address need not be valid.
    #[inline(always)]
    fn prefetch<T>(_start: &T, _bytes: usize) {}

    /// Returns 0, 1, ... 7.
    #[inline(always)]
    fn lane_indices() -> Self {
        Self::load(&[0, 1, 2, 3, 4, 5, 6, 7])
    }
}

/// A vector of eight floats, which must be finite.
pub trait Floats:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// The integer vector of the same instruction set.
    type Ints: Lanes;

    fn load(values: &[f32; LANES]) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Returns a mask of the lanes in which `self < other`.
    fn less_than(self, other: Self) -> Self::Ints;
    fn floor(self) -> Self;
    fn sqrt(self) -> Self;
    /// Converts to integers, rounding towards 0. For a value outside `i32`, the result depends on
    /// the instruction set.
    fn truncate(self) -> Self::Ints;
    /// Reinterprets the floats as integers, like [`f32::to_bits`].
    fn bits(self) -> Self::Ints;
    fn from_bits(bits: Self::Ints) -> Self;

    #[inline(always)]
    fn store(self) -> [f32; LANES] {
        bytemuck::cast(self.bits().store())
    }

    /// Stores the lanes in `mask`, and leaves the other `values` as they are.
    #[inline(always)]
    fn store_where(self, mask: Self::Ints, values: &mut [f32; LANES]) {
        *values = Self::select(mask, self, Self::load(values)).store();
    }

    /// Returns `set` in the lanes of `mask`, and `clear` in the others.
    #[inline(always)]
    fn select(mask: Self::Ints, set: Self, clear: Self) -> Self {
        Self::from_bits(mask.select(set.bits(), clear.bits()))
    }

    /// Returns the least of the lanes.
    #[inline(always)]
    fn least(self) -> f32 {
        let mut least = self;
        for distance in [4, 2, 1] {
            let others = Self::Ints::lane_indices() + Self::Ints::splat(distance);
            least = least.min(Self::from_bits(others.permute(least.bits())));
        }
        least.store()[0]
    }

    /// Returns 0.0, 1.0, ... 7.0.
    #[inline(always)]
    fn lane_indices() -> Self {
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

/// A piece of work that is generic over the vector type. `run`, and everything that it calls with
/// vectors, must be `#[inline(always)]`: only then is it compiled with the caller's target
/// features.
pub trait Kernel {
    /// Does the work with the vector type `V`.
    fn run<V: Lanes>(self);
}
