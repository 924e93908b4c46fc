//! Draws the walls and the sky of one band of the CPU raycaster's frame, layer by layer.
//!
//! A band is 32 rows of the frame, and a block is eight neighbouring screen columns. A layer holds
//! at most one surface for each column of a block, and a group is the 16 blocks whose rays are cast
//! together.

use super::columns::{ColumnGroup, Columns, Extent};
use super::frame::Band;
use super::simd::{LANES, Lanes, Stream};
use super::view::FrameView;
use super::walls::WallColumns;

/// Draws the walls and doors. `MAPPED` says whether a light map lights the frame.
#[inline(always)]
pub fn draw_walls<V: Lanes, const MAPPED: bool>(
    view: &FrameView,
    columns: &Columns,
    band: &mut Band,
) {
    let band_rows = band.rows.clone();
    let is_mixed = |group: &&ColumnGroup| group.sole_plane(&band_rows).is_none();
    for group in columns.groups().iter().filter(is_mixed) {
        let (extents, layers) = group.walls();
        let in_band = |(extent, layer): (&Extent, _)| {
            Some((extent.block_x(), extent.among(&band_rows)?, layer))
        };
        let mut layers = extents.iter().zip(layers).filter_map(in_band).peekable();
        while let Some((block_x, rows, layer)) = layers.next() {
            if let (Some(&(.., next)), true) = (layers.peek(), view.has_heights) {
                WallColumns::prefetch::<V>(next);
            }
            layer.draw_wall::<V, MAPPED>(view, band, block_x, rows);
        }
    }
}

/// Draws the sky. Where it fills both blocks of a cache line, it may use streaming stores.
#[inline(always)]
pub fn draw_sky<V: Lanes>(view: &FrameView, columns: &Columns, band: &mut Band) {
    let rows = band.rows.clone();
    let mut streamed_groups = 0;
    for (index, group) in columns.groups().iter().enumerate() {
        let (extents, layers) = group.skies();
        let count = group.blocks().len();
        if band.streamed_groups >> index & 1 == 1
            && count.is_multiple_of(2)
            && extents.len() == count
            && extents.iter().all(|extent| extent.fills(&rows))
        {
            streamed_groups |= 1u64 << index;
            continue;
        }
        for (extent, layer) in extents.iter().zip(layers) {
            if let Some(rows) = extent.among(&rows) {
                layer.draw_sky::<V>(view, band, extent.block_x(), rows);
            }
        }
    }
    let (blocks, stride) = band.blocks_from(0, rows.start);
    let mut stream = Stream::<V>::new(blocks);
    for (index, group) in columns.groups().iter().enumerate() {
        if streamed_groups >> index & 1 == 0 {
            continue;
        }
        let pairs = group.skies().1.as_chunks().0;
        for ([left, right], block_x) in pairs.iter().zip(group.blocks().step_by(2)) {
            for top in rows.clone().step_by(LANES) {
                let (left, right) = (
                    left.sky_tile::<V>(view, top),
                    right.sky_tile::<V>(view, top),
                );
                let first = (top - rows.start) as usize * stride + block_x;
                for n in 0..LANES {
                    stream.stream(first + n * stride, [left[n], right[n]]);
                }
            }
        }
    }
}
