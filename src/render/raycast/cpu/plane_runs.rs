//! Draws the floors and ceilings of one band of the CPU raycaster's frame.
//!
//! The neighbouring blocks that show one plane form a run, whose rows `planes` draws. The largest
//! runs go straight into the frame, past their ragged edges, since walls and smaller runs are drawn
//! over them. A run that would draw over an earlier one goes through a mask. In a flat level none
//! does.
//!
//! A band is 32 rows of the frame, and a block is eight neighbouring screen columns. A plane is one
//! floor, ceiling, roof or wall top of one area of the map.

use std::ops::Range;

use super::columns::Columns;
use super::cover::has_bit;
use super::frame::{Band, PixelBlock, SPAN_MULTIPLE};
use super::lanes::{LANES, Lanes};
use super::planes::{self, Row};
use super::spans::Plane;
use super::view::FrameView;

/// A run goes on behind anything that is narrower than this many blocks. That overdraw costs less
/// than ending the run and starting another.
const MIN_GAP: usize = 4;

/// A rectangle of the band that holds one plane's pixels.
#[derive(Clone)]
struct Run {
    plane: Plane,
    blocks: Range<usize>,
    rows: Range<u32>,
}

impl Run {
    /// Returns its blocks, rounded up as [`Row::draw`] needs. The frame's rows are padded for that.
    #[inline(always)]
    fn padded_blocks(&self) -> Range<usize> {
        self.blocks.start..self.blocks.start + self.blocks.len().next_multiple_of(SPAN_MULTIPLE)
    }

    #[inline(always)]
    fn draws_over(&self, other: &Self) -> bool {
        let own = self.padded_blocks();
        own.start < other.blocks.end
            && other.blocks.start < own.end
            && self.rows.start < other.rows.end
            && other.rows.start < self.rows.end
    }
}

/// The rows of a band in which one block shows a plane, a bit each.
#[derive(Clone, Copy, Default)]
struct Mask {
    by_column: PixelBlock,
    /// Those of any of its columns.
    any: u32,
}

/// The buffers for drawing planes.
pub struct PlaneRuns {
    runs: Vec<Run>,
    /// For a masked run: the mask of each block, and one row of pixels.
    masks: Vec<Mask>,
    line: Vec<PixelBlock>,
    texels: Box<planes::Scratch>,
}

impl Default for PlaneRuns {
    fn default() -> Self {
        Self {
            runs: Vec::new(),
            masks: Vec::new(),
            line: Vec::new(),
            texels: Box::new([PixelBlock::default(); _]),
        }
    }
}

impl PlaneRuns {
    /// Draws every plane of `columns` that is in `band`, and maybe over pixels of walls and sky.
    #[inline(always)]
    pub fn draw<V: Lanes>(&mut self, view: &FrameView, columns: &Columns, band: &mut Band) {
        self.find_runs(columns, &band.rows);
        for index in 0..self.runs.len() {
            let run = self.runs[index].clone();
            let is_masked = self.runs[..index]
                .iter()
                .any(|earlier| run.draws_over(earlier));
            if is_masked {
                self.make_masks::<V>(columns, &run, &band.rows);
            }
            for y in run.rows.clone() {
                let (row, bit) = (Row::new(view, run.plane, y), y - band.rows.start);
                let mut rest = run.blocks.clone();
                while !rest.is_empty() {
                    let piece = if is_masked {
                        next_piece(&self.masks, &rest, bit)
                    } else {
                        rest.clone()
                    };
                    rest.start = piece.end;
                    let (length, pixels) = (
                        piece.len().next_multiple_of(SPAN_MULTIPLE),
                        &mut band.row(y)[piece.start..],
                    );
                    let target = if is_masked {
                        &mut self.line[..length]
                    } else {
                        &mut pixels[..length]
                    };
                    row.draw::<V>(view, piece.start * LANES, target, &mut self.texels);
                    if is_masked {
                        for ((pixels, drawn), mask) in
                            pixels.iter_mut().zip(&self.line).zip(&self.masks[piece])
                        {
                            let is_own = has_bit(V::load(&mask.by_column.0), bit);
                            pixels.0 = is_own.select(V::load(&drawn.0), V::load(&pixels.0)).store();
                        }
                    }
                }
            }
        }
    }

    /// Fills `runs` with those of the band of `rows`, the largest first.
    #[inline(always)]
    fn find_runs(&mut self, columns: &Columns, rows: &Range<u32>) {
        let count = columns.block_count();
        self.masks.resize(count, Mask::default());
        self.line
            .resize(count + SPAN_MULTIPLE, PixelBlock::default());
        self.runs.clear();
        self.runs.reserve(count);
        for group in columns.groups() {
            for &(extent, plane) in group.plane_extents() {
                let (Some(own), block_x) = (extent.among(rows), extent.block_x()) else {
                    continue;
                };
                match self.runs.iter_mut().rfind(|run| run.plane == plane) {
                    Some(run) if block_x < run.blocks.end + MIN_GAP => {
                        run.blocks.end = block_x + 1;
                        run.rows = run.rows.start.min(own.start)..run.rows.end.max(own.end);
                    }
                    _ => self.runs.push(Run {
                        plane,
                        blocks: block_x..block_x + 1,
                        rows: own,
                    }),
                }
            }
        }
        (self.runs)
            .sort_unstable_by_key(|run| std::cmp::Reverse(run.blocks.len() * run.rows.len()));
    }

    /// Sets the masks of the run's blocks.
    #[inline(always)]
    fn make_masks<V: Lanes>(&mut self, columns: &Columns, run: &Run, rows: &Range<u32>) {
        for block_x in run.blocks.clone() {
            let mut bits = V::splat(0);
            for layer in columns.block(block_x).planes(rows) {
                if layer.plane == run.plane {
                    bits = bits | layer.cover.row_bits::<V>(rows.start);
                }
            }
            let by_column = bits.store();
            self.masks[block_x] = Mask {
                by_column: PixelBlock(by_column),
                any: by_column.iter().fold(0, |any, bits| any | bits),
            };
        }
    }
}

/// Returns the first piece of `blocks` whose masks have `bit` set, with no gap of [`MIN_GAP`]
/// blocks. If there is none, it is the empty piece at their end.
#[inline(always)]
fn next_piece(masks: &[Mask], blocks: &Range<usize>, bit: u32) -> Range<usize> {
    let is_set = |&block_x: &usize| masks[block_x].any >> bit & 1 == 1;
    let Some(first) = blocks.clone().find(is_set) else {
        return blocks.end..blocks.end;
    };
    let mut end = first + 1;
    while let Some(next) = (end..blocks.end.min(end + MIN_GAP)).find(is_set) {
        end = next + 1;
    }
    first..end
}
