//! What is solid for things that fly: thrown paint, and the sight of creatures and the bot.

use glam::{DVec2, DVec3, IVec2};

use super::super::doors::Doors;
use crate::level::{Axis, Cell, Map};

/// Half of a shut door's thickness for paint, in cells. It is more than paint flies in a tick.
const DOOR_HALF_THICKNESS: f64 = 0.15;
/// The distance between the samples of a line of sight, in cells.
const SIGHT_STEP: f64 = 0.2;

/// The map and its doors at one tick.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub map: &'a Map,
    pub doors: &'a Doors,
}

impl Terrain<'_> {
    /// Whether `point` is in a wall, floor, ceiling or shut door, or off the map. Grates are not
    /// solid. A ceiling has no top, since a replay does not store the heights of roofs.
    pub fn is_solid(&self, point: DVec3) -> bool {
        let cell = cell_of(point.truncate());
        let (area, height) = (self.map.area_at(cell), point.z as f32);
        let is_shut = || !self.doors.is_open(cell);
        let top = match self.map.grid.get(cell) {
            None => f32::INFINITY,
            Some(Cell::Wall(_)) => area.storey_top(),
            Some(Cell::Secret(_)) if is_shut() => area.storey_top(),
            Some(Cell::Door(_, axis)) if is_shut() => {
                let across = if axis == Axis::X { point.y } else { point.x };
                let is_in_leaf = (across.fract() - 0.5).abs() < DOOR_HALF_THICKNESS;
                if is_in_leaf {
                    area.leaf_top()
                } else {
                    area.floor_height
                }
            }
            Some(_) => area.floor_height,
        };
        height < top || height >= area.ceiling_height
    }

    /// Whether nothing solid lies between two points.
    pub fn is_clear(&self, from: DVec3, to: DVec3) -> bool {
        let steps = (from.distance(to) / SIGHT_STEP).ceil();
        (1..steps as u32).all(|step| !self.is_solid(from.lerp(to, f64::from(step) / steps)))
    }

    /// Returns the point that is `height` cells above the floor at `position`.
    pub fn above(&self, position: DVec2, height: f64) -> DVec3 {
        position.extend(f64::from(self.map.area_at(cell_of(position)).floor_height) + height)
    }
}

pub fn cell_of(position: DVec2) -> IVec2 {
    position.floor().as_ivec2()
}

pub fn centre_of(cell: IVec2) -> DVec2 {
    cell.as_dvec2() + 0.5
}

/// Returns the cells within `reach` columns and rows of `centre`, in reading order.
pub fn cells_around(centre: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| centre + IVec2::new(x, y)))
}
