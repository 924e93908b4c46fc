//! Copies the shaded samples of one row of a floor or ceiling to the frame's pixels.
//!
//! In a large frame a texel spans many pixels, so `planes` shades each texel once. A permute then
//! copies it from a window of eight samples to its pixels, which costs a fraction of a fetch.
//!
//! Writing a row waits for memory, and shading one does not. So a row is written a segment at a time
//! while the next row is shaded.
//!
//! A block is eight neighbouring pixels, and a segment is four blocks. A group is the 16 blocks
//! whose rays are cast together.

use std::ops::Range;

use glam::DVec2;

use super::columns::SEGMENTS_PER_GROUP;
use super::cover::has_bit;
use super::frame::{CACHE_LINE, SEGMENT_BLOCKS, SEGMENT_PIXELS, Segment};
use super::simd::{Floats, LANES, Lanes, PixelBlock, Stream};

/// Above this rate eight pixels could span more than eight squares of a grid.
pub const MAX_SAMPLES_PER_PIXEL: f64 = 0.85;
/// Up to this rate one window serves a whole segment. Above it each block has its own.
const MAX_COARSE_RATE: f64 = 0.19;
/// A position within a window is a 16-bit number with this many fractional bits.
const FRACTION_BITS: u32 = 13;
/// How far ahead of ordinary stores the frame is prefetched.
const PREFETCH_BYTES: usize = 1024;

/// Which sample each pixel of a row shows: that of the square of a grid that it falls in, where the
/// squares are numbered as the row crosses them.
#[derive(Clone, Copy, Default)]
pub struct Mapping {
    /// Along each axis of that grid, the first pixel's offset into the first square, and the step to
    /// the next pixel.
    pub within: DVec2,
    pub per_pixel: DVec2,
}

impl Mapping {
    /// Every pixel shows the first sample.
    pub const CONSTANT: Self = Self {
        within: DVec2::ZERO,
        per_pixel: DVec2::ZERO,
    };
    /// Every pixel has its own.
    pub const ONE_TO_ONE: Self = Self {
        within: DVec2::ZERO,
        per_pixel: DVec2::X,
    };
}

/// A row, or a piece of one, that has been shaded.
#[derive(Default)]
pub struct ShadedRow {
    pub samples: Vec<PixelBlock>,
    /// For each window, its first sample, and its first pixel's offsets into that sample. A pair of
    /// offsets has x in the low half and y in the high.
    firsts: Vec<PixelBlock>,
    fractions: Vec<PixelBlock>,
    /// The offsets of a window's pixels from its first.
    offsets: Segment,
    is_coarse: bool,
    /// Its row in the band, and the indices of its segments in that row.
    row: u32,
    segments: Range<usize>,
}

impl ShadedRow {
    /// Empties it, and makes room for a row of this many segments.
    pub fn reset(&mut self, segments: usize) {
        let blocks = segments * SEGMENT_BLOCKS;
        self.samples.resize(blocks + 2, PixelBlock::default());
        for list in [&mut self.firsts, &mut self.fractions] {
            list.resize(blocks.div_ceil(LANES), PixelBlock::default());
        }
        self.segments = 0..0;
    }

    /// Says where the samples go: to these `segments` of the band's `row`.
    #[inline(always)]
    pub fn place<V: Lanes>(&mut self, mapping: Mapping, row: u32, segments: Range<usize>) {
        let Mapping { within, per_pixel } = mapping;
        self.is_coarse = per_pixel.element_sum() <= MAX_COARSE_RATE;
        let window = if self.is_coarse {
            SEGMENT_PIXELS
        } else {
            LANES
        };
        let step = per_pixel * f64::from(1u32 << FRACTION_BITS);
        for (offsets, first) in self.offsets.iter_mut().zip((0..window).step_by(LANES)) {
            let [x, y] = multiples::<V>(step, first);
            offsets.0 = (x | y.shift_left(16)).store();
        }

        // The start of each eight windows is in 32.32 fixed point, and the rest count from there in
        // 16.16.
        let fixed = |value: f64| (value * (1u64 << 32) as f64) as i64;
        let mut start = within
            .to_array()
            .map(|part| fixed(part).min(u32::MAX.into()));
        let stride = (per_pixel * (window * LANES) as f64).to_array().map(fixed);
        let offsets = multiples::<V>(per_pixel * (window << 16) as f64, 0);
        let count = (segments.len() * SEGMENT_PIXELS).div_ceil(window * LANES);
        for (firsts, fractions) in self.firsts[..count].iter_mut().zip(&mut self.fractions) {
            let x = V::splat(start[0] as u32 >> 16) + offsets[0];
            let y = V::splat(start[1] as u32 >> 16) + offsets[1];
            let whole = V::splat(((start[0] >> 32) + (start[1] >> 32)) as u32);
            firsts.0 = (whole + x.shift_right(16) + y.shift_right(16)).store();
            let packed = (x & V::splat(0xffff)) | y.shift_left(16);
            fractions.0 = packed.shift_right_u16(16 - FRACTION_BITS).store();
            start = [start[0] + stride[0], start[1] + stride[1]];
        }
        (self.row, self.segments) = (row, segments);
    }

    /// Marks it as written.
    #[inline(always)]
    pub fn clear(&mut self) {
        self.segments = 0..0;
    }

    /// Starts to write it to `target`.
    #[inline(always)]
    pub fn writer<'a, 'b, V: Lanes>(
        &'a self,
        target: &'a mut Target<'b, V>,
    ) -> RowWriter<'a, 'b, V> {
        let [a, b, c, d] = &self.offsets;
        let windows = self.segments.len() * if self.is_coarse { 1 } else { SEGMENT_BLOCKS };
        RowWriter {
            samples: bytemuck::cast_slice(&self.samples),
            firsts: &bytemuck::cast_slice(&self.firsts)[..windows],
            fractions: &bytemuck::cast_slice(&self.fractions)[..windows],
            window: 0,
            offsets: [V::load(&a.0), V::load(&b.0), V::load(&c.0), V::load(&d.0)],
            is_coarse: self.is_coarse,
            row: self.row,
            row_start: self.row as usize * target.stride,
            segment: self.segments.start,
            target,
        }
    }
}

/// The rows of a band in which one segment shows a plane, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Mask {
    pub by_column: Segment,
    /// Those of any of its columns.
    pub any: u32,
}

/// The band that a plane is written to, and how.
pub struct Target<'a, V: Lanes> {
    pub blocks: Stream<'a, V>,
    /// Blocks per row.
    pub stride: usize,
    /// The mask of each segment of a row. Empty if every pixel is written.
    pub masks: &'a [Mask],
    /// A bit for each group that is written with streaming stores.
    pub streamed_groups: u64,
}

/// Writes a [`ShadedRow`], one segment at a time.
pub struct RowWriter<'a, 'b, V: Lanes> {
    samples: &'a [u32],
    firsts: &'a [u32],
    fractions: &'a [u32],
    /// The index of the next window.
    window: usize,
    offsets: [V; SEGMENT_BLOCKS],
    is_coarse: bool,
    /// The row in the band, the index of that row's first block, and the next segment in it.
    row: u32,
    row_start: usize,
    segment: usize,
    target: &'a mut Target<'b, V>,
}

impl<V: Lanes> RowWriter<'_, '_, V> {
    /// Writes the next segment. Returns `false` if there was none left.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        if self.window >= self.firsts.len() {
            return false;
        }
        let mut colours = self.offsets;
        if self.is_coarse {
            let (near, start) = self.next_window();
            for colours in &mut colours {
                *colours = look_up(near, start + *colours);
            }
        } else {
            for colours in &mut colours {
                let (near, start) = self.next_window();
                *colours = look_up(near, start + self.offsets[0]);
            }
        }
        let (target, first) = (
            &mut *self.target,
            self.row_start + self.segment * SEGMENT_BLOCKS,
        );
        if target.streamed_groups >> (self.segment / SEGMENTS_PER_GROUP) & 1 == 1 {
            target.blocks.stream(first, colours);
        } else if let Some(mask) = target.masks.get(self.segment) {
            let blocks = &mut target.blocks.settled()[first..][..SEGMENT_BLOCKS];
            for ((block, colours), rows) in blocks.iter_mut().zip(colours).zip(&mask.by_column) {
                colours.store_where(has_bit(V::load(&rows.0), self.row), &mut block.0);
            }
        } else {
            if target.streamed_groups == 0 {
                target.blocks.prefetch(first, PREFETCH_BYTES);
                target.blocks.prefetch(first, PREFETCH_BYTES + CACHE_LINE);
            }
            target.blocks.store(first, colours);
        }
        self.segment += 1;
        true
    }

    /// Returns the next window's samples, and its first pixel's offsets into the first of them.
    #[inline(always)]
    fn next_window(&mut self) -> (V, V) {
        let (first, fraction) = (self.firsts[self.window], self.fractions[self.window]);
        self.window += 1;
        (V::load_window(self.samples, first), V::splat(fraction))
    }
}

/// Returns the samples of a `window` that eight pairs of `offsets` from its start fall in.
#[inline(always)]
fn look_up<V: Lanes>(window: V, offsets: V) -> V {
    let crossed = offsets.shift_right_u16(FRACTION_BITS);
    crossed.dot_i16(V::splat(0x0001_0001)).permute(window)
}

/// Returns eight multiples of each part of `step`, from `first` times on, rounded to integers.
#[inline(always)]
fn multiples<V: Lanes>(step: DVec2, first: usize) -> [V; 2] {
    let splat = V::Floats::splat;
    let counts = V::Floats::lane_indices() + splat(first as f32);
    [
        (counts * splat(step.x as f32) + splat(0.5)).truncate(),
        (counts * splat(step.y as f32) + splat(0.5)).truncate(),
    ]
}
