//! [`Area`]: the heights, materials, ambient light and fog that a group of a map's cells shares.

use glam::IVec2;

use super::Grid;
use crate::art::Rgb;

/// An index into a map's pictures.
pub type PictureId = u32;

/// The material of a floor or ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FloorMaterial {
    /// A gradient from underfoot or overhead to the horizon. A plain colour has both ends alike.
    Gradient { near: Rgb, far: Rgb },
    /// A picture that is repeated on every cell.
    Texture(PictureId),
}

impl FloorMaterial {
    /// Returns a material of one flat colour.
    pub const fn plain(colour: Rgb) -> Self {
        Self::Gradient {
            near: colour,
            far: colour,
        }
    }
}

/// What is above an area.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceiling {
    /// A ceiling at [`Area::ceiling_height`].
    Roof(FloorMaterial),
    /// A panorama, infinitely far away. All areas of a map that are under the sky share one.
    Sky(PictureId),
}

/// Distance fog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    pub colour: Rgb,
    /// The depth, in cells, at which only fog is left. Infinite for clear air.
    pub distance: f32,
}

/// The shape and the look of a group of cells. Heights are in cells above the default floor.
///
/// A wall cell is solid up to `top_height`. Any other cell is solid up to `floor_height`, and under
/// a roof also from `ceiling_height` to `top_height`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub floor_height: f32,
    /// Above `floor_height`. Infinite under the sky.
    pub ceiling_height: f32,
    /// The top of its walls and of its roof. Under a roof it is at least `ceiling_height`.
    pub top_height: f32,
    pub floor: FloorMaterial,
    pub ceiling: Ceiling,
    /// The material on top of its walls and of its roof.
    pub top: FloorMaterial,
    /// The wall material that replaces material 0 on its walls, steps and lintels, and on those
    /// that face it and have none of their own. 0 replaces nothing.
    pub wall: u8,
    /// Replaces the map's ambient light.
    pub ambient: Option<Rgb>,
    /// Replaces the map's fog on the surfaces that lie in it or face it.
    pub fog: Option<Fog>,
}

impl Area {
    /// Returns an area whose floor is at 0, and whose walls and any roof are `height` cells high.
    pub fn flat(floor: FloorMaterial, ceiling: Ceiling, height: f32) -> Self {
        Self {
            floor_height: 0.0,
            ceiling_height: match ceiling {
                Ceiling::Roof(_) => height,
                Ceiling::Sky(_) => f32::INFINITY,
            },
            top_height: height,
            floor,
            ceiling,
            top: floor,
            wall: 0,
            ambient: None,
            fog: None,
        }
    }

    pub fn has_roof(&self) -> bool {
        self.ceiling_height.is_finite()
    }

    /// Returns the height of the ceiling, or under the sky that of the walls.
    pub fn storey_top(&self) -> f32 {
        self.ceiling_height.min(self.top_height)
    }

    /// Returns the height of the top of a door or grate: the ceiling, or under the sky the top of
    /// the walls, or one cell above the floor if the walls are not above it.
    pub fn leaf_top(&self) -> f32 {
        if self.has_roof() {
            self.ceiling_height
        } else if self.top_height > self.floor_height {
            self.top_height
        } else {
            self.floor_height + 1.0
        }
    }
}

/// Raises the top of each roofed area to its own ceiling and to the highest ceiling beside it, so
/// that no room has a gap to the sky above a lower one. `area_grid` has each cell's index in
/// `areas`.
pub fn close_roofs(areas: &mut [Area], area_grid: &Grid<u8>) {
    let mut raise = |lower: u8, higher: u8| {
        let (ceiling_height, area) = (
            areas[usize::from(higher)].ceiling_height,
            &mut areas[usize::from(lower)],
        );
        if area.has_roof() && ceiling_height.is_finite() {
            area.top_height = area.top_height.max(ceiling_height);
        }
    };
    for (at, &own) in area_grid.positions().zip(area_grid.cells()) {
        raise(own, own);
        for step in IVec2::AXES {
            if let Some(next) = area_grid.get(at + step).filter(|&next| next != own) {
                raise(own, next);
                raise(next, own);
            }
        }
    }
}
