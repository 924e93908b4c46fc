//! Draws the floors and ceilings of one band of the CPU raycaster's frame.
//!
//! The neighbouring segments that show one plane form a run, whose rows `planes` shades and
//! `spread` writes. The largest runs are written whole, past their ragged edges, since
//! walls and smaller runs are drawn over them. A run that would draw over an earlier one goes
//! through a mask. In a flat level none does.
//!
//! A band is 32 rows of the frame, a block is eight neighbouring screen columns, and a segment is
//! four blocks. A plane is one floor, ceiling, roof or wall top of one area of the map.

use std::ops::Range;

use super::columns::{Columns, SEGMENTS_PER_GROUP};
use super::frame::{Band, SEGMENT_BLOCKS, SEGMENT_PIXELS};
use super::light_samples::Knots;
use super::planes::Row;
use super::simd::{Lanes, Stream};
use super::spans::Plane;
use super::spread::{Mask, ShadedRow, Target};
use super::view::FrameView;

/// A rectangle of the band that holds one plane's pixels.
#[derive(Clone)]
struct Run {
    plane: Plane,
    segments: Range<usize>,
    rows: Range<u32>,
    /// A bit for each group of blocks that shows nothing but this plane in the band.
    filled_groups: u64,
}

impl Run {
    #[inline(always)]
    fn overlaps(&self, other: &Self) -> bool {
        self.segments.start < other.segments.end
            && other.segments.start < self.segments.end
            && self.rows.start < other.rows.end
            && other.rows.start < self.rows.end
    }
}

/// The buffers for drawing planes.
#[derive(Default)]
pub struct PlaneRuns {
    runs: Vec<Run>,
    /// For a masked run: the mask of each segment.
    masks: Vec<Mask>,
    /// The row that is being shaded, and the one that is being written.
    rows: [ShadedRow; 2],
    knots: Knots,
}

impl PlaneRuns {
    /// Draws every plane of `columns` that is in `band`, and maybe over pixels of walls and sky.
    #[inline(always)]
    pub fn draw<V: Lanes>(&mut self, view: &FrameView, columns: &Columns, band: &mut Band) {
        self.find_runs(columns, &band.rows);
        for index in 0..self.runs.len() {
            let run = self.runs[index].clone();
            let is_masked = self.runs[..index].iter().any(|other| run.overlaps(other));
            let mut masks: &[Mask] = &[];
            if is_masked {
                self.make_masks::<V>(columns, &run, &band.rows);
                masks = &self.masks;
            }
            let (top, streamed_groups) =
                (band.rows.start, run.filled_groups & band.streamed_groups);
            let (blocks, stride) = band.blocks_from(0, top);
            let mut target = Target::<V> {
                blocks: Stream::new(blocks),
                stride,
                masks,
                streamed_groups,
            };
            let [mut next, mut last] = self.rows.each_mut();
            for y in run.rows.clone() {
                let (row, mut rest) = (Row::new(view, run.plane, y), run.segments.clone());
                while let Some(piece) = next_piece(masks, &mut rest, y - top) {
                    let columns = piece.start * SEGMENT_PIXELS..piece.end * SEGMENT_PIXELS;
                    let mut writer = last.writer(&mut target);
                    let mapping = row.sample(
                        view,
                        columns,
                        &mut next.samples,
                        &mut self.knots,
                        &mut writer,
                    );
                    next.place::<V>(mapping, y - top, piece);
                    while writer.step() {}
                    (next, last) = (last, next);
                }
            }
            let mut writer = last.writer(&mut target);
            while writer.step() {}
            last.clear();
        }
    }

    /// Fills `runs` with those of the band of `rows`, the largest first.
    #[inline(always)]
    fn find_runs(&mut self, columns: &Columns, rows: &Range<u32>) {
        let count = columns.block_count().div_ceil(SEGMENT_BLOCKS);
        self.masks.resize(count, Mask::default());
        self.rows.iter_mut().for_each(|row| row.reset(count));
        self.knots.resize(count * SEGMENT_BLOCKS);
        self.runs.clear();
        self.runs.reserve(columns.block_count());
        for (index, group) in columns.groups().iter().enumerate() {
            match group.sole_plane(rows) {
                Some(plane) => {
                    let first = index * SEGMENTS_PER_GROUP;
                    self.add(Run {
                        plane,
                        segments: first..count.min(first + SEGMENTS_PER_GROUP),
                        rows: rows.clone(),
                        filled_groups: 1 << index,
                    });
                }
                None => {
                    for &(extent, plane) in group.plane_extents() {
                        if let Some(rows) = extent.among(rows) {
                            let first = extent.block_x() / SEGMENT_BLOCKS;
                            self.add(Run {
                                plane,
                                segments: first..first + 1,
                                rows,
                                filled_groups: 0,
                            });
                        }
                    }
                }
            }
        }
        (self.runs)
            .sort_unstable_by_key(|run| std::cmp::Reverse(run.segments.len() * run.rows.len()));
    }

    /// Joins `next` to the run of its plane that it touches, or else starts a run with it.
    #[inline(always)]
    fn add(&mut self, next: Run) {
        match self.runs.iter_mut().rfind(|run| run.plane == next.plane) {
            Some(run) if next.segments.start <= run.segments.end => {
                run.segments.end = next.segments.end;
                run.rows = run.rows.start.min(next.rows.start)..run.rows.end.max(next.rows.end);
                run.filled_groups |= next.filled_groups;
            }
            _ => self.runs.push(next),
        }
    }

    /// Sets the masks of the run's segments.
    #[inline(always)]
    fn make_masks<V: Lanes>(&mut self, columns: &Columns, run: &Run, rows: &Range<u32>) {
        for index in run.segments.clone() {
            let (mask, mut any) = (&mut self.masks[index], V::splat(0));
            let blocks = index * SEGMENT_BLOCKS..columns.block_count();
            for (by_column, block_x) in mask.by_column.iter_mut().zip(blocks) {
                let mut bits = V::splat(0);
                for layer in columns.block(block_x).planes(rows) {
                    if layer.plane == run.plane {
                        bits = bits | layer.cover.row_bits::<V>(rows.start);
                    }
                }
                (by_column.0, any) = (bits.store(), any | bits);
            }
            mask.any = any.store().iter().fold(0, |any, bits| any | bits);
        }
    }
}

/// Takes from the start of `segments` the first neighbours whose masks have `bit` set. With no masks,
/// that is all of them.
#[inline(always)]
fn next_piece(masks: &[Mask], segments: &mut Range<usize>, bit: u32) -> Option<Range<usize>> {
    if masks.is_empty() {
        return Some(std::mem::take(segments)).filter(|all| !all.is_empty());
    }
    let is_set = |index: usize| masks[index].any >> bit & 1 == 1;
    let first = segments.find(|&index| is_set(index))?;
    Some(
        first
            ..segments
                .find(|&index| !is_set(index))
                .unwrap_or(segments.end),
    )
}
