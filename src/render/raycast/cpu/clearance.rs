//! Notes in each packed cell how far the nearest cell of another shape or area is, so that the CPU
//! raycaster's rays can skip open ground.
//!
//! The clearance of a cell is the radius of the largest square round it whose cells all have its
//! shape and area. It is kept in the top byte, which only a door uses otherwise.

use crate::level::Grid;
use crate::render::raycast::cells::{GEOMETRY_BITS, PackedCell};

pub const CLEARANCE_SHIFT: u32 = 24;
/// The sign bit stays clear.
const MAX_CLEARANCE: u32 = 127;

/// Adds the clearances to freshly packed cells, by a chamfer distance transform. Doors, grates and
/// the cells outside the map keep a clearance of 0.
pub fn add(grid: &mut Grid<u32>) {
    let width = grid.size().x as usize;
    let cells = grid.cells_mut();
    let inner = width + 1..cells.len() - width - 1;
    // The clearance that the cell at `index` has if nothing is nearer than what `other` is near to.
    let by_way_of = |cell: u32, other: u32| match (cell ^ other) & GEOMETRY_BITS {
        0 => (other >> CLEARANCE_SHIFT) + 1,
        _ => 0,
    };
    let offsets = [1, width - 1, width, width + 1];
    for index in inner.clone() {
        let cell = cells[index];
        if !PackedCell(cell).has_leaf() && !PackedCell(cell).is_edge() {
            let ways = offsets.map(|offset| by_way_of(cell, cells[index - offset]));
            cells[index] |= ways.into_iter().fold(MAX_CLEARANCE, u32::min) << CLEARANCE_SHIFT;
        }
    }
    for index in inner.rev() {
        let (cell, so_far) = (cells[index], cells[index] >> CLEARANCE_SHIFT);
        if so_far > 0 {
            let ways = offsets.map(|offset| by_way_of(cell, cells[index + offset]));
            cells[index] -= (so_far - ways.into_iter().fold(so_far, u32::min)) << CLEARANCE_SHIFT;
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;
    use crate::render::raycast::cells;
    use crate::testing::level;

    #[test]
    fn a_clearance_is_the_radius_of_the_largest_square_of_like_cells() {
        let mut rows = vec![format!("1{}1", "0".repeat(30)); 24];
        rows[0] = "1".repeat(32);
        rows[23] = rows[0].clone();
        rows[7].replace_range(21..22, "1");
        rows[17].replace_range(3..7, "N1D1");
        let mut grid = cells::pack(&level(&rows.join("\n")).map);
        add(&mut grid);
        let mut largest = 0;
        for at in grid.positions() {
            let is_like = |offset: IVec2| {
                (grid.get(at + offset)).is_some_and(|other| (other ^ grid[at]) & GEOMETRY_BITS == 0)
            };
            let is_clear = |radius: &i32| {
                let side = || -radius..=*radius;
                side().all(|x| side().all(|y| is_like(IVec2::new(x, y))))
            };
            let radius = (1..).take_while(is_clear).count() as u32;
            assert_eq!(grid[at] >> CLEARANCE_SHIFT, radius, "{at}");
            largest = largest.max(radius);
        }
        assert!(largest > 5);
    }
}
