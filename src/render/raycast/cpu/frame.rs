//! The CPU raycaster's frame buffer, and the horizontal bands into which it is split for threads.
//! Pixels are stored in aligned blocks of eight, one SIMD vector each.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use image::RgbaImage;

use super::lanes::LANES;

/// The size of a cache line in bytes, which is two blocks.
pub const CACHE_LINE: usize = 64;
/// A row of a floor or ceiling is always drawn in a multiple of this many blocks.
pub const SPAN_MULTIPLE: usize = 4;
/// The height of a band: small enough that a band stays in the L2 cache while it is drawn, and that
/// a `u32` has a bit for each row.
pub const BAND_ROWS: u32 = 32;

/// A block of eight neighbouring pixels. From its lowest byte up, each is red, green, blue and 255.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct PixelBlock(pub [u32; LANES]);

/// A colour buffer with padded rows, and an optional depth buffer.
#[derive(Default)]
pub struct Frame {
    size: UVec2,
    /// Blocks per row, including padding.
    stride: usize,
    blocks: Vec<PixelBlock>,
    /// The bits of `f32` depths, laid out like `blocks`. Empty if there is no depth buffer.
    depths: Vec<PixelBlock>,
}

impl Frame {
    /// Sets the size in pixels, and whether there is a depth buffer. It allocates only to grow.
    pub fn resize(&mut self, size: UVec2, depth: bool) {
        self.size = size;
        // Pad each row, so that a run of floor may overrun the right edge. Then round up to an odd
        // number of cache lines, or the rows of a band would compete for the same few cache sets.
        let blocks = (size.x as usize).div_ceil(LANES) + SPAN_MULTIPLE - 1;
        self.stride = 2 * (blocks.div_ceil(2) | 1);
        // Pad the height too, since walls are drawn in tiles of eight rows.
        let blocks = self.stride * (size.y as usize).next_multiple_of(LANES);
        self.blocks.resize(blocks, PixelBlock::default());
        (self.depths).resize(if depth { blocks } else { 0 }, PixelBlock::default());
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
        bytemuck::cast_slice(&self.blocks[..self.stride * self.size.y as usize])
    }

    /// Returns the bits of the `f32` depths, in rows of [`Self::stride`]. The slice is empty if
    /// there is no depth buffer.
    pub fn raw_depths(&self) -> &[u32] {
        let blocks = self.depths.get(..self.stride * self.size.y as usize);
        bytemuck::cast_slice(blocks.unwrap_or_default())
    }

    /// Like [`Self::raw_pixels`], for writing.
    pub fn raw_pixels_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.blocks[..self.stride * self.size.y as usize])
    }

    /// Copies the frame to an image, without the padding.
    pub fn to_image(&self) -> RgbaImage {
        let bytes = self
            .visible(&self.blocks)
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
        let mut depths = self.depths.chunks_mut(length);
        let tops = (0..).step_by(BAND_ROWS as usize);
        self.blocks
            .chunks_mut(length)
            .zip(tops)
            .map(move |(blocks, top)| Band {
                rows: top..height.min(top + BAND_ROWS),
                stride,
                blocks,
                depths: depths.next().unwrap_or_default(),
            })
    }

    /// Iterates over the values in `blocks`, skipping the padding.
    fn visible<'a>(&self, blocks: &'a [PixelBlock]) -> impl Iterator<Item = &'a u32> {
        let rows = bytemuck::cast_slice(blocks).chunks(self.stride());
        rows.take(self.size.y as usize)
            .flat_map(|row| &row[..self.size.x as usize])
    }
}

/// The rows that one thread draws. Its methods take row numbers of the whole frame.
pub struct Band<'a> {
    pub rows: Range<u32>,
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
