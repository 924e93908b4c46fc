//! Packs the grid into the words that rays read. `shaders/raycast/grid.wgsl` gives the bits.

use std::ops::Range;

use glam::IVec2;

use crate::level::{Axis, Cell, Grid, Leaf, Scenery};

pub const FLOOR: u32 = 0;
pub const WALL: u32 = 1;
pub const DOOR: u32 = 2;
pub const EDGE: u32 = 3;
/// The variety of a secret door, which is a `WALL` while it is shut and a `DOOR` after that.
pub const SECRET: usize = 255;

/// Where the map's first cell is among the words. A ring of `EDGE` cells ends every ray, and a
/// second row and column of them at the far sides have no wall at any corner.
pub const BORDER: IVec2 = IVec2::ONE;

/// Reads a packed cell.
#[derive(Clone, Copy)]
pub struct Word(pub u32);

impl Word {
    pub fn kind(self) -> u32 {
        self.0 & 3
    }

    pub fn slide_axis(self) -> usize {
        (self.0 >> 2 & 1) as usize
    }

    pub fn has_jambs(self) -> bool {
        self.0 & 8 != 0
    }

    /// Whether the cells north-west, north-east, south-west and south-east of its top left corner
    /// are walls.
    pub fn corner_walls(self) -> [bool; 4] {
        [4, 5, 6, 7].map(|bit| self.0 >> bit & 1 == 1)
    }

    /// Which kind of wall or door it is.
    pub fn variety(self) -> usize {
        (self.0 >> 8 & 0xff) as usize
    }

    #[inline(always)]
    pub fn leaf(self) -> Leaf {
        let open = (self.0 >> 16) as f32 / f32::from(u16::MAX);
        Leaf::new(open, self.variety() == SECRET)
    }
}

/// In words, with the border.
pub fn size(scenery: &Scenery) -> IVec2 {
    scenery.grid.size() + 3
}

pub fn pack(scenery: &Scenery) -> Grid<u32> {
    pack_rows(scenery, 0..size(scenery).y)
}

pub fn pack_rows(scenery: &Scenery, rows: Range<i32>) -> Grid<u32> {
    let first = IVec2::Y * rows.start - BORDER;
    Grid::from_fn(size(scenery).with_y(rows.len() as i32), |at| {
        word(scenery, first + at, &[])
    })
}

/// The word of the cell at `at`. A door that is not among `doors` is shut.
#[inline]
fn word(scenery: &Scenery, at: IVec2, doors: &[(IVec2, f32)]) -> u32 {
    let grid = &scenery.grid;
    let open = |at: IVec2| {
        let door = doors.iter().find(|(cell, _)| *cell == at);
        door.map_or(0, |(_, open)| (open * f32::from(u16::MAX)).round() as u32)
    };
    let wall = |x, y| match grid.get(at + IVec2::new(x, y)) {
        Some(Cell::Wall(_)) => 1,
        Some(Cell::Secret(_)) => u32::from(open(at + IVec2::new(x, y)) == 0),
        _ => 0,
    };
    let corner = wall(-1, -1) << 4 | wall(0, -1) << 5 | wall(-1, 0) << 6 | wall(0, 0) << 7;
    let door = |variety: usize, axis: Axis| {
        DOOR | (axis.index() as u32) << 2 | (variety as u32) << 8 | open(at) << 16
    };
    let contents = match grid.get(at) {
        None => EDGE,
        Some(Cell::Floor | Cell::Post) => FLOOR,
        Some(Cell::Wall(kind)) => WALL | u32::from(kind) << 8,
        Some(Cell::Secret(_)) if open(at) == 0 => WALL | (SECRET as u32) << 8,
        Some(Cell::Secret(axis)) => door(SECRET, axis),
        Some(Cell::Door(look, axis)) => {
            let jambs = u32::from(scenery.doors[usize::from(look)].jamb.is_some());
            door(look.into(), axis) | jambs << 3
        }
    };
    contents | corner
}

/// Follows the doors from frame to frame, so that only the words that differ are written again.
pub struct DoorWords {
    open: Vec<(IVec2, f32)>,
    before: Vec<(IVec2, f32)>,
}

impl Default for DoorWords {
    /// With room for more doors than one player can keep open.
    fn default() -> Self {
        Self {
            open: Vec::with_capacity(64),
            before: Vec::with_capacity(64),
        }
    }
}

impl DoorWords {
    /// Calls `write` with the place among the words, and the new word, wherever a door has moved.
    /// A door that is not among `doors` is shut.
    pub fn update(
        &mut self,
        scenery: &Scenery,
        doors: impl Iterator<Item = (IVec2, f32)>,
        mut write: impl FnMut(IVec2, u32),
    ) {
        std::mem::swap(&mut self.open, &mut self.before);
        self.open.clear();
        self.open.extend(doors);
        let is_shut = |cell: IVec2| self.open.iter().all(|(open, _)| *open != cell);
        let shut = self.before.iter().filter(|(cell, _)| is_shut(*cell));
        let moved = self.open.iter().filter(|door| !self.before.contains(door));
        for &(cell, _) in shut.chain(moved) {
            // A secret door's contact shade is in the words of all its corners.
            let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            let count = if scenery.grid[cell].is_wall() { 4 } else { 1 };
            for at in corners[..count].iter().map(|&corner| cell + corner) {
                write(at + BORDER, word(scenery, at, &self.open));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn only_doors_that_moved_are_written() {
        let scenery = level("11111\n1DDN1\n11111").scenery;
        let mut words = DoorWords::default();
        let mut writes = |doors: &[(IVec2, f32)]| {
            let mut written = Vec::new();
            let note = |at: IVec2, word: u32| written.push(((at - BORDER).x, word >> 16));
            words.update(&scenery, doors.iter().copied(), note);
            written
        };
        let (west, east) = (IVec2::new(1, 1), IVec2::new(2, 1));
        assert_eq!(
            writes(&[(west, 1.0), (east, 0.2)]),
            [(1, 65535), (2, 13107)]
        );
        assert_eq!(writes(&[(west, 1.0), (east, 0.4)]), [(2, 26214)]);
        assert_eq!(writes(&[(west, 1.0), (east, 0.4)]), []);
        assert_eq!(writes(&[(east, 0.4)]), [(1, 0)]);
    }
}
