//! Packs each map cell into the `u32` that both raycasters read while they trace rays.
//! `shaders/raycast/grid.wgsl` reads the same bits:
//!
//! | Bits | Meaning |
//! | --- | --- |
//! | 0-2 | The shape: floor, wall or edge, or with bit 2 a door or grate and its axis |
//! | 3-9 | The area |
//! | 10-13 | Which cells around the north-west corner are walls |
//! | 14-21 | The material |
//! | 22-31 | How far open a door is |
//!
//! An area is a set of cells that share their heights and materials. A grate is a fixed,
//! see-through panel, and a leaf is the panel of a door or a grate. The corner bits give the
//! ambient occlusion beside walls.

use std::ops::Range;

use glam::{IVec2, Vec2};

use crate::level::{Axis, Cell, Grid, Leaf, Map};

/// The shape of a cell that holds nothing.
const FLOOR: u32 = 0;
const WALL: u32 = 1;
/// The shape of a cell outside the map.
const EDGE: u32 = 3;
/// The bit that is set for a door or a grate. Bit 0 is then its axis.
const LEAF: u32 = 4;
/// The bit that tells a grate from a door.
const GRATE: u32 = 2;
const SHAPE_BITS: u32 = 7;
/// The bits of the shape and the area. A ray meets nothing new while they stay the same.
pub const GEOMETRY_BITS: u32 = 0x3ff;
const AREA_SHIFT: u32 = 3;
/// The lowest of the four corner bits.
pub const CORNER_SHIFT: u32 = 10;
const MATERIAL_SHIFT: u32 = 14;
const OPEN_SHIFT: u32 = 22;
/// The value of bits 22-31 for a door that is fully open.
pub const FULLY_OPEN: f32 = 1023.0;
/// How far ambient occlusion reaches from a wall or the floor, in cells.
pub const SHELTER_REACH: f32 = 0.4;
/// The material of a secret door. It is a wall while it is shut, and a door once it opens.
pub const SECRET: usize = 255;

/// The position of the map's cell (0, 0) in the packed grid. A ring of `EDGE` cells around the map
/// stops every ray. The south and east sides have a second line of them, in which no corner bit is
/// set.
pub const BORDER: IVec2 = IVec2::ONE;

/// One packed cell, with accessors for its bit fields.
#[derive(Clone, Copy)]
pub struct PackedCell(pub u32);

impl PackedCell {
    #[inline(always)]
    pub fn is_wall(self) -> bool {
        self.0 & SHAPE_BITS == WALL
    }

    /// Whether it lies outside the map.
    #[inline(always)]
    pub fn is_edge(self) -> bool {
        self.0 & SHAPE_BITS == EDGE
    }

    /// Whether it holds a door or a grate.
    #[inline(always)]
    pub fn has_leaf(self) -> bool {
        self.0 & LEAF != 0
    }

    #[inline(always)]
    pub fn is_door(self) -> bool {
        self.0 & (LEAF | GRATE) == LEAF
    }

    #[inline(always)]
    pub fn is_grate(self) -> bool {
        self.0 & (LEAF | GRATE) == LEAF | GRATE
    }

    /// Returns the cell with a wall's shape replaced by floor, as it is for a camera inside it.
    #[inline(always)]
    pub fn hollowed(self) -> Self {
        Self(self.0 & !u32::from(self.is_wall()))
    }

    /// Returns the axis that a door or grate runs along: 0 for x, 1 for y.
    #[inline(always)]
    pub fn slide_axis(self) -> usize {
        (self.0 & 1) as usize
    }

    /// Returns the index into the map's areas.
    #[inline(always)]
    pub fn area(self) -> u8 {
        ((self.0 & GEOMETRY_BITS) >> AREA_SHIFT) as u8
    }

    /// Returns the index into the map's walls, doors or grates, or [`SECRET`].
    #[inline(always)]
    pub fn material(self) -> usize {
        (self.0 >> MATERIAL_SHIFT & 0xff) as usize
    }

    /// Returns the position and thickness of a door's sliding panel, or of a grate.
    #[inline(always)]
    pub fn leaf(self) -> Leaf {
        match self.is_grate() {
            true => Leaf::GRATE,
            false => Leaf::new(
                (self.0 >> OPEN_SHIFT) as f32 / FULLY_OPEN,
                self.material() == SECRET,
            ),
        }
    }
}

/// Replaces a zero component of `ray` with a tiny one, which traces the same and cannot cause a
/// NaN.
#[inline(always)]
pub fn never_zero(ray: Vec2) -> Vec2 {
    let tiny = Vec2::splat(1e-12);
    Vec2::select(ray.abs().cmplt(tiny), tiny, ray)
}

/// Intersects a ray with a leaf that runs along `slide_axis`, by the slab method. Returns the depth
/// and the axis of the face's normal, or `None` for a miss. `origin` is relative to the leaf's
/// cell.
#[inline]
pub fn intersect_leaf(
    leaf: Leaf,
    slide_axis: usize,
    origin: Vec2,
    inverse_ray: Vec2,
) -> Option<(f32, usize)> {
    let [mut low, mut high] =
        [0.5 - leaf.half_thickness, 0.5 + leaf.half_thickness].map(Vec2::splat);
    (low[slide_axis], high[slide_axis]) = (leaf.slide, 1.0);
    let (low, high) = ((low - origin) * inverse_ray, (high - origin) * inverse_ray);
    let enter = low.min(high);
    let depth = enter.max_element();
    let is_hit = leaf.slide < 1.0 && depth > 0.0 && depth <= low.max(high).min_element();
    is_hit.then_some((depth, usize::from(enter.y > enter.x)))
}

/// Returns the weight in ambient occlusion, from 0 to 1, of the cells on the positive side of a
/// grid line, for a point that is `offset` times [`SHELTER_REACH`] past that line.
#[inline(always)]
pub fn blur_weight(offset: f32) -> f32 {
    let offset = offset.clamp(-1.0, 1.0);
    0.5 + offset * (1.0 - 0.5 * offset.abs())
}

/// Returns the size of the packed grid in cells, including the border.
pub fn size(map: &Map) -> IVec2 {
    map.grid.size() + 3
}

/// Packs the whole map and its border, with every door shut.
pub fn pack(map: &Map) -> Grid<u32> {
    pack_rows(map, 0..size(map).y)
}

/// Packs only `rows` of the grid that [`pack`] returns.
pub fn pack_rows(map: &Map, rows: Range<i32>) -> Grid<u32> {
    let first = IVec2::Y * rows.start - BORDER;
    Grid::from_fn(size(map).with_y(rows.len() as i32), |at| {
        pack_cell(map, first + at, &[])
    })
}

/// Packs the map's cell at `at`. `doors` has the cell of each open door and how far open it is,
/// from 0 to 1.
#[inline]
fn pack_cell(map: &Map, at: IVec2, doors: &[(IVec2, f32)]) -> u32 {
    let grid = &map.grid;
    let open = |at: IVec2| {
        let door = doors.iter().find(|(cell, _)| *cell == at);
        door.map_or(0, |(_, open)| (open * FULLY_OPEN).round() as u32)
    };
    let is_wall = |at: IVec2| match grid.get(at) {
        Some(Cell::Wall(_)) => true,
        Some(Cell::Secret(_)) => open(at) == 0,
        _ => false,
    };
    let around = [at - 1, at - IVec2::Y, at - IVec2::X, at];
    let mut walls = around.map(is_wall);
    if map.area_grid.is_some() && walls.contains(&true) {
        // A wall shades no floor that is as high as its top.
        let open_cells = around
            .into_iter()
            .zip(walls)
            .filter(|(_, is_wall)| !is_wall);
        let highest_floor = open_cells
            .map(|(at, _)| map.area_at(at).floor_height)
            .fold(f32::MIN, f32::max);
        walls =
            std::array::from_fn(|n| walls[n] && map.area_at(around[n]).top_height > highest_floor);
    }
    let corners = (0..4).fold(0, |bits, n| bits | u32::from(walls[n]) << n);
    let leaf = |axis: Axis| LEAF | axis.index() as u32;
    let (shape, material) = match grid.get(at) {
        None => (EDGE, 0),
        Some(Cell::Floor | Cell::SolidProp) => (FLOOR, 0),
        Some(Cell::Wall(kind)) => (WALL, kind),
        Some(Cell::Secret(_)) if open(at) == 0 => (WALL, SECRET as u8),
        Some(Cell::Secret(axis)) => (leaf(axis) | open(at) << OPEN_SHIFT, SECRET as u8),
        Some(Cell::Door(look, axis)) => (leaf(axis) | open(at) << OPEN_SHIFT, look),
        Some(Cell::Grate(kind, axis)) => (leaf(axis) | GRATE, kind),
    };
    shape
        | u32::from(map.area_index(at)) << AREA_SHIFT
        | corners << CORNER_SHIFT
        | u32::from(material) << MATERIAL_SHIFT
}

/// Tracks the open doors from frame to frame, so that only the packed cells that change are
/// rewritten.
pub struct DoorTracker {
    /// This frame's open doors: the cell, and how far open from 0 to 1.
    open: Vec<(IVec2, f32)>,
    /// The previous frame's.
    before: Vec<(IVec2, f32)>,
}

impl Default for DoorTracker {
    /// Reserves room for more doors than one player can keep open, so that no frame allocates.
    fn default() -> Self {
        Self {
            open: Vec::with_capacity(64),
            before: Vec::with_capacity(64),
        }
    }
}

impl DoorTracker {
    /// Calls `write` with the position in the packed grid and the new value of each cell that a
    /// door has changed since the last call. A door that is not in `doors` is shut.
    pub fn update(
        &mut self,
        map: &Map,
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
            // A shut secret door counts as a wall in the corner bits of four cells.
            let corners = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE];
            let count = if map.grid[cell].is_wall() { 4 } else { 1 };
            for at in corners[..count].iter().map(|&corner| cell + corner) {
                write(at + BORDER, pack_cell(map, at, &self.open));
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
        let map = level("11111\n1DDN1\n11111").map;
        let mut tracker = DoorTracker::default();
        let mut writes = |doors: &[(IVec2, f32)]| {
            let mut written = Vec::new();
            let note =
                |at: IVec2, packed: u32| written.push(((at - BORDER).x, packed >> OPEN_SHIFT));
            tracker.update(&map, doors.iter().copied(), note);
            written
        };
        let (west, east) = (IVec2::new(1, 1), IVec2::new(2, 1));
        assert_eq!(writes(&[(west, 1.0), (east, 0.2)]), [(1, 1023), (2, 205)]);
        assert_eq!(writes(&[(west, 1.0), (east, 0.4)]), [(2, 409)]);
        assert_eq!(writes(&[(west, 1.0), (east, 0.4)]), []);
        assert_eq!(writes(&[(east, 0.4)]), [(1, 0)]);
    }
}
