//! The hero's box, and how it is swept through the walls, an axis at a time.

use glam::{IVec2, Vec2};

use crate::level::ber::Cave;

/// Units to a tile. Motion is in whole numbers, so that the search can tell two states apart
/// exactly.
pub const TILE: i32 = 1 << 16;
pub const SIXTEENTH: i32 = TILE / 16;

pub const X: usize = 0;
pub const Y: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    pub centre: IVec2,
    /// Under half a tile each way.
    pub half: IVec2,
}

impl Hull {
    pub fn in_tiles(self) -> Vec2 {
        self.centre.as_vec2() / TILE as f32
    }

    /// The first and the last cell that it overlaps.
    #[inline]
    pub fn cells(self) -> [IVec2; 2] {
        [self.centre - self.half, self.centre + self.half - 1].map(|corner| corner.map(cell_of))
    }

    /// Moves by `distance` along `axis`, or up to the first wall. Tells whether one stopped it.
    #[inline]
    pub fn sweep(&mut self, cave: &Cave, axis: usize, distance: i32) -> bool {
        let (way, [first, last]) = (distance.signum(), self.cells());
        self.centre[axis] += distance;
        let side = usize::from(way > 0);
        let (mut line, end) = ([first, last][side][axis], self.cells()[side][axis]);
        while line != end {
            line += way;
            if [first, last]
                .into_iter()
                .any(|cell| cave.is_wall(on_line(cell, axis, line)))
            {
                let face = (line + i32::from(way < 0)) * TILE;
                self.centre[axis] = face - way * self.half[axis];
                return true;
            }
        }
        false
    }

    /// Where it stands against a wall on `axis`, the shift along the other axis that would let it
    /// go on in `way`: if it is only a corner that stops it. The shift itself never meets a wall.
    #[inline]
    pub fn way_round(self, cave: &Cave, axis: usize, way: i32) -> Option<i32> {
        let (across, [first, last]) = (1 - axis, self.cells());
        let line = [first, last][usize::from(way > 0)][axis] + way;
        let border = last[across] * TILE - self.centre[across];
        match [first, last].map(|cell| cave.is_wall(on_line(cell, axis, line))) {
            [false, true] => Some(border - self.half[across]),
            [true, false] => Some(border + self.half[across]),
            _ => None,
        }
    }

    /// The cells whose coin or chest it touches. One may be given more than once.
    #[inline]
    pub fn touched(self) -> [IVec2; 4] {
        // What is in a cell does not quite fill it.
        let half = self.half - SIXTEENTH;
        Self { half, ..self }.corners()
    }

    /// The cells that its corners are in.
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

#[inline]
fn on_line(mut cell: IVec2, axis: usize, line: i32) -> IVec2 {
    cell[axis] = line;
    cell
}
