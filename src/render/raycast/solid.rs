//! The heights between which a cell is solid, which is all that the rays of the raycasters and of
//! the light map know of an area.
//!
//! An area is a set of cells that share their heights and materials. A span is a run of rows in one
//! screen column that shows one surface.

use crate::level::{Area, Map};

/// The room in a column's list of spans. When it fills up, the rows that are still open show the
/// last floor and ceiling as far as the horizon, and the sky.
pub const MAX_SPANS: u32 = 96;

/// A cell is solid below `top`, and from `ceiling` to `roof`. Heights are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// Its floor, or the top of a wall.
    pub top: f32,
    /// The underside of its roof. Infinite for a wall and under the sky.
    pub ceiling: f32,
    /// The top of its roof. Infinite if `ceiling` is.
    pub roof: f32,
}

impl Solid {
    /// Returns the heights of a wall cell of `area`, or of an open one.
    #[inline(always)]
    pub fn of(area: &Area, is_wall: bool) -> Self {
        let has_slab = area.has_roof() && !is_wall;
        let if_slab = |height| if has_slab { height } else { f32::INFINITY };
        Self {
            top: if is_wall {
                area.top_height
            } else {
                area.floor_height
            },
            ceiling: if_slab(area.ceiling_height),
            roof: if_slab(area.top_height),
        }
    }

    #[inline(always)]
    pub fn has_roof(&self) -> bool {
        self.ceiling.is_finite()
    }

    /// Whether any height from `low` to `high` is inside it.
    #[inline(always)]
    pub fn overlaps(&self, low: f32, high: f32) -> bool {
        low < self.top || (high > self.ceiling && low < self.roof)
    }
}

/// Returns the height of the highest thing in `map`, sprites aside.
pub fn highest(map: &Map) -> f32 {
    let tops = (map.areas.iter()).map(|area| area.top_height.max(area.leaf_top()));
    tops.fold(f32::MIN, f32::max)
}

/// Whether `map` is more than one storey of walls that are each one picture high, with no fog or wall
/// material of an area's own.
/// If it is not, a column has at most three spans, and no picture repeats upwards.
pub fn needs_heights(map: &Map) -> bool {
    let first = &map.areas[0];
    map.areas.len() > 1
        || !map.grates.is_empty()
        || (first.floor_height, first.top_height) != (0.0, map.picture_height)
        || first.leaf_top() != map.picture_height
        || first.fog.is_some()
        || first.wall != 0
}
