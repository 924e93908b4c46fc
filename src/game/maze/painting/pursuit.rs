//! The creatures' pathfinding: a flow field of the steps to the player. It covers only the cells near
//! the player, so its cost does not depend on the size of the map or the number of creatures.

use glam::IVec2;

use crate::level::{Cell, Clearance, Grid, Map, NEIGHBOUR_OFFSETS, UNREACHED};

/// The field reaches this many columns and rows from the player.
pub const FIELD_REACH: i32 = 14;

/// How a creature gets about.
#[derive(Clone, Copy)]
pub enum Gait {
    /// It takes the steps that the player can take both up and down, so it never drops off a ledge.
    Walking,
    Flying,
}

impl Gait {
    /// Whether a creature may go from one cell into its neighbour. None passes a door.
    pub fn can_enter(self, map: &Map, from: IVec2, to: IVec2) -> bool {
        let (clearance, from_area, to_area) =
            (Clearance::STOCK, map.area_at(from), map.area_at(to));
        let floor_height = from_area.floor_height.max(to_area.floor_height);
        matches!(map.grid.get(to), Some(Cell::Floor | Cell::SolidProp))
            && match self {
                Self::Walking => clearance.allows_both_ways(from_area, to_area),
                Self::Flying => {
                    clearance.fits(floor_height, from_area) && clearance.fits(floor_height, to_area)
                }
            }
    }
}

/// The steps from each cell to the player, for one gait.
pub struct FlowField {
    gait: Gait,
    /// The cell of the map that is the first of `steps`.
    corner: IVec2,
    steps: Grid<u32>,
}

impl FlowField {
    pub fn new(map: &Map, player: IVec2, gait: Gait) -> Self {
        let corner = player - FIELD_REACH;
        let window = Grid::filled(IVec2::splat(2 * FIELD_REACH + 1), ());
        let can_step = |from: IVec2, to: IVec2| {
            gait.can_enter(map, from + corner, to + corner)
                && gait.can_enter(map, to + corner, from + corner)
        };
        Self {
            gait,
            corner,
            steps: window.steps_to([IVec2::splat(FIELD_REACH)], can_step),
        }
    }

    /// The steps from `cell` to the player, or [`UNREACHED`].
    pub fn steps(&self, cell: IVec2) -> u32 {
        self.steps.get(cell - self.corner).unwrap_or(UNREACHED)
    }

    /// Returns the neighbour of `cell` that is a step nearer to the player. Of two it takes the one that
    /// is nearer in a straight line, so that a diagonal way is walked diagonally.
    pub fn next_cell(&self, map: &Map, cell: IVec2) -> Option<IVec2> {
        let nearer = (NEIGHBOUR_OFFSETS.map(|side| cell + side).into_iter()).filter(|&next| {
            self.steps(next) < self.steps(cell) && self.gait.can_enter(map, cell, next)
        });
        nearer.min_by_key(|&next| (next - self.corner - FIELD_REACH).length_squared())
    }
}
