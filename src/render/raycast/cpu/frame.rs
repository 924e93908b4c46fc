//! The CPU raycaster's frame buffer, and the horizontal bands into which it is split for threads.
//! Pixels are stored in aligned blocks of eight, one SIMD vector each.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use image::RgbaImage;

use super::simd::{LANES, PixelBlock};

/// The size of a cache line in bytes, which is two blocks.
pub const CACHE_LINE: usize = 64;
/// Floors and ceilings are drawn in aligned segments of this many blocks.
pub const SEGMENT_BLOCKS: usize = 4;
pub const SEGMENT_PIXELS: usize = SEGMENT_BLOCKS * LANES;
/// The height of a band: small enough that a band stays in the L2 cache while it is drawn, and that
/// a `u32` has a bit for each row.
pub const BAND_ROWS: u32 = 32;

pub type Segment = [PixelBlock; SEGMENT_BLOCKS];

/// The two blocks of one cache line.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct PixelLine(pub [PixelBlock; 2]);

/// A colour buffer with padded rows, and an optional depth buffer.
#[derive(Default)]
pub struct Frame {
    size: UVec2,
    /// Blocks per row, including padding.
    stride: usize,
    colours: Vec<PixelLine>,
    /// The bits of `f32` depths, laid out like `colours`. Empty if there is no depth buffer.
    depths: Vec<PixelLine>,
}

impl Frame {
    /// Sets the size in pixels, and whether there is a depth buffer. It allocates only to grow.
    pub fn resize(&mut self, size: UVec2, depth: bool) {
        self.size = size;
        // Pad each row to whole segments. Then round up to an odd number of cache lines, or the rows
        // of a band would compete for the same few cache sets.
        let lines_per_row = (size.x as usize).div_ceil(SEGMENT_PIXELS) * SEGMENT_BLOCKS / 2 + 1;
        self.stride = 2 * lines_per_row;
        // Pad the height too, since walls are drawn in tiles of eight rows.
        let lines = lines_per_row * (size.y as usize).next_multiple_of(LANES);
        self.colours.resize(lines, PixelLine::default());
        (self.depths).resize(if depth { lines } else { 0 }, PixelLine::default());
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Returns the number of pixels from the start of one row to the next, which exceeds the width.
    pub fn stride(&self) -> usize {
        self.stride * LANES
    }

    /// Returns the packed RGBA pixels, in rows of [`Self::stride`].
    pub fn raw_pixels(&self) -> &[u32] {
        bytemuck::cast_slice(&self.colours[..self.visible_lines()])
    }

    /// Returns the bits of the `f32` depths, in rows of [`Self::stride`]. The slice is empty if
    /// there is no depth buffer.
    pub fn raw_depths(&self) -> &[u32] {
        bytemuck::cast_slice(self.depths.get(..self.visible_lines()).unwrap_or_default())
    }

    /// Like [`Self::raw_pixels`], for writing.
    pub fn raw_pixels_mut(&mut self) -> &mut [u32] {
        let lines = self.visible_lines();
        bytemuck::cast_slice_mut(&mut self.colours[..lines])
    }

    /// Returns the number of cache lines before the rows of padding.
    fn visible_lines(&self) -> usize {
        self.stride / 2 * self.size.y as usize
    }

    /// Copies the frame to an image, without the padding.
    pub fn to_image(&self) -> RgbaImage {
        let bytes = self
            .visible(&self.colours)
            .flat_map(|pixel| pixel.to_le_bytes());
        RgbaImage::from_raw(self.size.x, self.size.y, bytes.collect()).expect("four bytes a pixel")
    }

    /// Returns the depths in row-major order, without the padding. Empty if there is no depth
    /// buffer.
    #[cfg(test)]
    pub fn depths(&self) -> Vec<f32> {
        self.visible(&self.depths)
            .map(|&bits| f32::from_bits(bits))
            .collect()
    }

    /// Splits the frame into bands, from the top down.
    pub(super) fn bands(&mut self) -> impl Iterator<Item = Band<'_>> + Send {
        let (stride, length) = (self.stride, self.stride * BAND_ROWS as usize);
        let height = self.size.y;
        let mut depths = bytemuck::cast_slice_mut(&mut self.depths).chunks_mut(length);
        let tops = (0..).step_by(BAND_ROWS as usize);
        bytemuck::cast_slice_mut(&mut self.colours)
            .chunks_mut(length)
            .zip(tops)
            .map(move |(blocks, top)| Band {
                rows: top..height.min(top + BAND_ROWS),
                streamed_groups: 0,
                stride,
                blocks,
                depths: depths.next().unwrap_or_default(),
            })
    }

    /// Iterates over the values in `lines`, skipping the padding.
    fn visible<'a>(&self, lines: &'a [PixelLine]) -> impl Iterator<Item = &'a u32> {
        let rows = bytemuck::cast_slice(lines).chunks(self.stride());
        rows.take(self.size.y as usize)
            .flat_map(|row| &row[..self.size.x as usize])
    }
}

/// The rows that one thread draws. Its methods take row numbers of the whole frame.
pub struct Band<'a> {
    pub rows: Range<u32>,
    /// A bit for each group of blocks (`columns`) that may be written with streaming stores, because
    /// nothing is blended over it.
    pub streamed_groups: u64,
    stride: usize,
    blocks: &'a mut [PixelBlock],
    depths: &'a mut [PixelBlock],
}

impl Band<'_> {
    /// Returns the blocks of row `y`, including the padding.
    #[inline(always)]
    pub fn row(&mut self, y: u32) -> &mut [PixelBlock] {
        let start = self.index(0, y);
        &mut self.blocks[start..][..self.stride]
    }

    /// Returns the blocks from `block_x` in row `top` on, and the stride from one row to the next.
    #[inline(always)]
    pub fn blocks_from(&mut self, block_x: usize, top: u32) -> (&mut [PixelBlock], usize) {
        let first = self.index(block_x, top);
        (&mut self.blocks[first..], self.stride)
    }

    /// Returns the block at `block_x` in each of `rows`.
    #[inline(always)]
    pub fn column(&mut self, block_x: usize, rows: Range<u32>) -> Column<'_> {
        let first = self.index(block_x, rows.start);
        Column {
            rest: &mut self.blocks[first..],
            stride: self.stride,
            remaining: rows.len(),
        }
    }

    /// Returns the 8 x 8 pixel tile at `block_x` whose first row is `top`, as a slice and a stride.
    /// The tile's row `n` is `slice[n * stride]`.
    #[inline(always)]
    pub fn tile(&mut self, block_x: usize, top: u32) -> (&mut [PixelBlock], usize) {
        // Going through `u16` shows the compiler that no index overflows, so it checks bounds once.
        let (first, stride) = (self.index(block_x, top), usize::from(self.stride as u16));
        (&mut self.blocks[first..][..=(LANES - 1) * stride], stride)
    }

    /// Like [`Self::column`], for the depth buffer. It yields nothing if there is none.
    #[inline(always)]
    pub fn depth_column(&mut self, block_x: usize, rows: Range<u32>) -> Column<'_> {
        let first = self.index(block_x, rows.start);
        let rest = self.depths.get_mut(first..).unwrap_or_default();
        Column {
            rest,
            stride: self.stride,
            remaining: rows.len(),
        }
    }

    /// Returns the pixels and the depths of row `y`. There are no depths without a depth buffer.
    #[inline(always)]
    pub fn row_with_depths(&mut self, y: u32) -> (&mut [PixelBlock], &[PixelBlock]) {
        let row = self.index(0, y)..self.index(self.stride, y);
        (
            &mut self.blocks[row.clone()],
            self.depths.get(row).unwrap_or_default(),
        )
    }

    pub fn has_depths(&self) -> bool {
        !self.depths.is_empty()
    }

    #[inline(always)]
    fn index(&self, block_x: usize, y: u32) -> usize {
        (y - self.rows.start) as usize * self.stride + block_x
    }
}

/// An iterator down one column of blocks.
pub struct Column<'a> {
    rest: &'a mut [PixelBlock],
    stride: usize,
    remaining: usize,
}

impl<'a> Iterator for Column<'a> {
    type Item = &'a mut [u32; LANES];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (first, rest) = std::mem::take(&mut self.rest).split_first_mut()?;
        self.rest = rest.get_mut(self.stride - 1..).unwrap_or_default();
        Some(&mut first.0)
    }
}
