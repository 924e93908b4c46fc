//! The Platformer hero's hitbox, and its collision with walls: a fixed-point box that is swept
//! along one axis at a time.

use glam::{IVec2, Vec2};

use super::geometry::Geometry;

/// Fixed-point units per tile. Motion uses integers so that the solver can compare states exactly.
pub const TILE: i32 = 1 << 16;
/// A sixteenth of a tile, in fixed-point units.
pub const SIXTEENTH: i32 = TILE / 16;

/// Index of the horizontal axis in a vector.
pub const X: usize = 0;
/// Index of the vertical axis, which points down.
pub const Y: usize = 1;

/// An axis-aligned box, in fixed-point units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hitbox {
    pub centre: IVec2,
    /// Less than half a tile on each axis, so the box overlaps at most 2×2 cells.
    pub half_size: IVec2,
}

impl Hitbox {
    pub fn centre_in_tiles(self) -> Vec2 {
        self.centre.as_vec2() / TILE as f32
    }

    /// Returns the y coordinate of the bottom edge, which is the first that is outside the box.
    #[inline]
    pub fn bottom(self) -> i32 {
        self.centre.y + self.half_size.y
    }

    /// Returns the top-left and the bottom-right cell that the box overlaps.
    #[inline]
    pub fn cells(self) -> [IVec2; 2] {
        [
            self.centre - self.half_size,
            self.centre + self.half_size - 1,
        ]
        .map(|corner| corner.map(cell_of))
    }

    /// Moves by `distance` units along `axis`, or up to the first wall. Returns whether a wall
    /// stopped it.
    #[inline]
    pub fn sweep(&mut self, cave: &impl Geometry, axis: usize, distance: i32) -> bool {
        let (direction, [first, last]) = (distance.signum(), self.cells());
        self.centre[axis] += distance;
        let side = usize::from(direction > 0);
        let (mut line, end) = ([first, last][side][axis], self.cells()[side][axis]);
        while line != end {
            line += direction;
            if [first, last]
                .into_iter()
                .any(|cell| cave.is_wall(with_coordinate(cell, axis, line)))
            {
                let face = (line + i32::from(direction < 0)) * TILE;
                self.centre[axis] = face - direction * self.half_size[axis];
                return true;
            }
        }
        false
    }

    /// For a box that is against a wall on `axis`, returns the shift along the other axis that lets
    /// it continue in `direction` (1 or -1). Returns `None` unless only a corner blocks it. The
    /// shift itself never enters a wall.
    #[inline]
    pub fn corner_correction(
        self,
        cave: &impl Geometry,
        axis: usize,
        direction: i32,
    ) -> Option<i32> {
        let (across, [first, last]) = (1 - axis, self.cells());
        let line = [first, last][usize::from(direction > 0)][axis] + direction;
        let border = last[across] * TILE - self.centre[across];
        match [first, last].map(|cell| cave.is_wall(with_coordinate(cell, axis, line))) {
            [false, true] => Some(border - self.half_size[across]),
            [true, false] => Some(border + self.half_size[across]),
            _ => None,
        }
    }

    /// Returns the cells whose coin or chest the box would touch. A cell may be repeated.
    #[inline]
    pub fn touched_cells(self) -> [IVec2; 4] {
        // A coin or chest is slightly smaller than its cell.
        let half_size = self.half_size - SIXTEENTH;
        Self { half_size, ..self }.corners()
    }

    /// Returns the cell of each of the four corners.
    #[inline]
    pub fn corners(self) -> [IVec2; 4] {
        let [first, last] = self.cells();
        [first, first.with_x(last.x), last.with_x(first.x), last]
    }
}

#[inline]
fn cell_of(units: i32) -> i32 {
    units.div_euclid(TILE)
}

/// Returns `cell` with its coordinate on `axis` replaced by `line`.
#[inline]
fn with_coordinate(mut cell: IVec2, axis: usize, line: i32) -> IVec2 {
    cell[axis] = line;
    cell
}
