//! [`Terrain`]: the cells and heights of a Wayout level of format 2, with none of its pictures, and
//! the steps that a player can take on them.

use std::sync::Arc;

use glam::IVec2;

use crate::level::{Area, Ceiling, Cell, Clearance, FloorMaterial, Fog, Grid, Map, close_roofs};

/// The float height of a player who is not in deep water.
pub const DRY: f32 = f32::NEG_INFINITY;

const NO_MATERIAL: FloorMaterial = FloorMaterial::plain([0; 3]);
const NO_FOG: Fog = Fog {
    colour: [0; 3],
    distance: f32::INFINITY,
};

/// The shape of a level. Two are equal if they play alike.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// A map with no pictures or lights, which is cheap to copy.
    pub map: Map,
    /// The height of the lowest floor, in cells.
    pub lowest_floor: f32,
}

impl Terrain {
    /// Takes the cells and the heights of `map`.
    pub fn of(map: &Map) -> Self {
        let open = map.grid.positions().filter(|&at| !map.grid[at].is_wall());
        let floors = open.map(|at| map.area_at(at).floor_height);
        Self {
            lowest_floor: floors.reduce(f32::min).unwrap_or(0.0),
            map: Map {
                grid: map.grid.clone(),
                area_grid: map.area_grid.clone(),
                areas: map.areas.clone(),
                ..Self::flat_map(Grid::filled(IVec2::ZERO, Cell::Floor))
            },
        }
    }

    /// Returns a map of one storey, with no pictures.
    pub fn flat_map(cells: Grid<Cell>) -> Map {
        Map::flat(cells, Self::room(0.0, 1.0), NO_FOG)
    }

    /// Builds a roofed terrain. `rooms` has the floor and the ceiling of each area, and `area_grid`
    /// each cell's index in it.
    pub fn roofed(cells: Grid<Cell>, rooms: &[[f32; 2]], area_grid: Grid<u8>) -> Self {
        let rooms = rooms
            .iter()
            .map(|&[floor, ceiling]| Self::room(floor, ceiling));
        let mut areas = Vec::from_iter(rooms);
        close_roofs(&mut areas, &area_grid);
        Self::of(&Map {
            areas,
            area_grid: Some(Arc::new(area_grid)),
            ..Self::flat_map(cells)
        })
    }

    fn room(floor_height: f32, ceiling_height: f32) -> Area {
        Area {
            floor_height,
            ..Area::flat(NO_MATERIAL, Ceiling::Roof(NO_MATERIAL), ceiling_height)
        }
    }

    /// Whether the heights let a player go from the cell `from` into its neighbour `to`. Water holds
    /// the player's feet at `float_height` or above.
    pub fn allows(&self, clearance: Clearance, from: IVec2, to: IVec2, float_height: f32) -> bool {
        let [from, to] = [from, to].map(|cell| self.map.area_at(cell));
        let feet = floating_feet(clearance, from, float_height);
        clearance.allows(&raised(from, feet), &raised(to, feet))
    }

    /// Whether `cell` holds a solid prop, which the player can slip past.
    pub fn has_post(&self, cell: IVec2) -> bool {
        self.map.grid.get(cell) == Some(Cell::SolidProp)
    }

    /// The character of `cell` in a course's rows, or `None` for plain floor.
    pub(super) fn letter(&self, cell: IVec2) -> Option<char> {
        super::course::letter_of(self.map.grid[cell])
    }
}

/// The lowest that a player's feet are in `area`, where water would hold them at `float_height`. A
/// low ceiling keeps the player under.
pub fn floating_feet(clearance: Clearance, area: &Area, float_height: f32) -> f32 {
    float_height.min(area.ceiling_height - clearance.headroom)
}

/// Returns `area` with its floor at `height`, if that is higher than its own.
pub fn raised(area: &Area, height: f32) -> Area {
    Area {
        floor_height: area.floor_height.max(height),
        ..*area
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        let shape = |terrain: &Self, at| {
            let area = terrain.map.area_at(at);
            (
                terrain.letter(at),
                area.floor_height,
                area.storey_top(),
                area.has_roof(),
            )
        };
        self.map.grid.size() == other.map.grid.size()
            && (self.map.grid.positions()).all(|at| shape(self, at) == shape(other, at))
    }
}
