//! The frame in memory, and the bands of rows that threads draw it in.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use image::RgbaImage;

use super::lanes::LANES;

/// Few enough that a band stays in the second-level cache while it is drawn.
pub const BAND_ROWS: u32 = 32;

/// Eight neighbouring pixels, each the bytes red, green, blue and 255 from the lowest up.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Pixels(pub [u32; LANES]);

#[derive(Default)]
pub struct Frame {
    size: UVec2,
    /// Blocks from one row to the next.
    stride: usize,
    blocks: Vec<Pixels>,
    /// Laid out the same way, as the bits of floats. Empty unless they were asked for.
    depths: Vec<Pixels>,
}

impl Frame {
    /// Keeps its memory unless it has to grow.
    pub fn resize(&mut self, size: UVec2, depth: bool) {
        self.size = size;
        // Room for a stretch of floor to run over the edge, and then an odd number of cache lines,
        // or the rows of a band would fight for the same few sets.
        let blocks = (size.x as usize).div_ceil(LANES) + super::planes::STRIDE - 1;
        self.stride = 2 * (blocks.div_ceil(2) | 1);
        // Whole tiles of eight rows.
        let blocks = self.stride * (size.y as usize).next_multiple_of(LANES);
        self.blocks.resize(blocks, Pixels::default());
        (self.depths).resize(if depth { blocks } else { 0 }, Pixels::default());
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Pixels from the start of one row to that of the next, which is more than the width.
    pub fn stride(&self) -> usize {
        self.stride * LANES
    }

    pub fn words(&self) -> &[u32] {
        bytemuck::cast_slice(&self.blocks[..self.stride * self.size.y as usize])
    }

    /// Laid out as the pixels are, or none unless they were asked for.
    pub fn depth_words(&self) -> &[u32] {
        let blocks = self.depths.get(..self.stride * self.size.y as usize);
        bytemuck::cast_slice(blocks.unwrap_or_default())
    }

    pub fn words_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.blocks[..self.stride * self.size.y as usize])
    }

    pub fn pixels(&self) -> RgbaImage {
        let bytes = self
            .visible(&self.blocks)
            .flat_map(|word| word.to_le_bytes());
        RgbaImage::from_raw(self.size.x, self.size.y, bytes.collect()).expect("four bytes a pixel")
    }

    /// Row after row, for a frame that was asked to keep them.
    #[cfg(test)]
    pub fn depths(&self) -> Vec<f32> {
        self.visible(&self.depths)
            .map(|&bits| f32::from_bits(bits))
            .collect()
    }

    /// From the top down.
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

    fn visible<'a>(&self, blocks: &'a [Pixels]) -> impl Iterator<Item = &'a u32> {
        let rows = bytemuck::cast_slice(blocks).chunks(self.stride());
        rows.take(self.size.y as usize)
            .flat_map(|row| &row[..self.size.x as usize])
    }
}

/// Rows that one thread draws. They are addressed as in the whole frame.
pub struct Band<'a> {
    pub rows: Range<u32>,
    stride: usize,
    blocks: &'a mut [Pixels],
    depths: &'a mut [Pixels],
}

impl Band<'_> {
    #[inline(always)]
    pub fn row(&mut self, y: u32) -> &mut [Pixels] {
        let start = self.index(0, y);
        &mut self.blocks[start..][..self.stride]
    }

    /// The `number`th block of each of `rows`.
    #[inline(always)]
    pub fn column(&mut self, number: usize, rows: Range<u32>) -> Column<'_> {
        let first = self.index(number, rows.start);
        Column {
            rest: &mut self.blocks[first..],
            stride: self.stride,
            left: rows.len(),
        }
    }

    /// The blocks from the `number`th of row `top` to that of seven rows below, and how far apart
    /// those eight are.
    #[inline(always)]
    pub fn tile(&mut self, number: usize, top: u32) -> (&mut [Pixels], usize) {
        // So narrow a type shows the compiler that no index can overflow, and it checks only once.
        let (first, stride) = (self.index(number, top), usize::from(self.stride as u16));
        (&mut self.blocks[first..][..=(LANES - 1) * stride], stride)
    }

    /// As `column`, of the depths: nothing, unless they are kept.
    #[inline(always)]
    pub fn depth_column(&mut self, number: usize, rows: Range<u32>) -> Column<'_> {
        let first = self.index(number, rows.start);
        let rest = self.depths.get_mut(first..).unwrap_or_default();
        Column {
            rest,
            stride: self.stride,
            left: rows.len(),
        }
    }

    /// The `number`th block of each row with its depths, if those are kept.
    #[inline(always)]
    pub fn column_with_depths(
        &mut self,
        number: usize,
    ) -> impl Iterator<Item = (&mut [u32; LANES], &mut [u32; LANES])> {
        let (stride, left) = (self.stride, self.rows.len());
        let [pixels, depths] = [&mut *self.blocks, &mut *self.depths].map(|blocks| {
            let rest = blocks.get_mut(number..).unwrap_or_default();
            Column { rest, stride, left }
        });
        pixels.zip(depths)
    }

    pub fn has_depths(&self) -> bool {
        !self.depths.is_empty()
    }

    #[inline(always)]
    fn index(&self, number: usize, y: u32) -> usize {
        (y - self.rows.start) as usize * self.stride + number
    }
}

/// Blocks, one below the other.
pub struct Column<'a> {
    rest: &'a mut [Pixels],
    stride: usize,
    left: usize,
}

impl<'a> Iterator for Column<'a> {
    type Item = &'a mut [u32; LANES];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        let (first, rest) = std::mem::take(&mut self.rest).split_first_mut()?;
        self.rest = rest.get_mut(self.stride - 1..).unwrap_or_default();
        Some(&mut first.0)
    }
}
