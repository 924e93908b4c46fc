//! Cell-by-cell reachability for the Platformer's solver. Top-down it is exact. With gravity it is
//! an over-estimate: it models a hero that jumps no higher than the real one but glides a long way
//! in every row, so a goal that it cannot reach is proved unreachable.

use glam::IVec2;

use super::super::hitbox::TILE;
use super::super::motion::{LEDGE_NUDGE, Physics};
use super::graph::Graph;
use crate::level::NEIGHBOUR_OFFSETS;
use crate::level::ber::Cave;

/// Columns that the model may cross in one row while airborne. The real hero stays longest in the
/// row at the top of a jump, and crosses fewer than four there. Coyote time and nudges add fewer
/// than two.
const DRIFT: u8 = 6;

/// The state of the modelled hero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CoarseState {
    /// The cell that contains the middle of its feet.
    cell: IVec2,
    /// Rows that it can still rise by.
    rise: u8,
    /// Columns that it can still cross in this row.
    drift: u8,
    /// True in the row that it left the ground in, where it can sink a little and still come back.
    can_dip: bool,
}

/// Returns the graph of the model's states, explored up to `max_states`.
pub fn with_gravity(cave: &Cave, physics: &Physics, max_states: usize) -> Graph<CoarseState> {
    let rows = ((physics.jump_height() + LEDGE_NUDGE) / TILE) as u8;
    let arrive = |cell: IVec2, rise, drift| {
        let (rise, drift) = if cave.is_wall(cell + IVec2::Y) {
            (rows, DRIFT)
        } else {
            (rise, drift)
        };
        CoarseState {
            cell,
            rise,
            drift,
            can_dip: rise == rows,
        }
    };
    let first = arrive(cave.start, 0, DRIFT);
    Graph::explore(first, max_states, |from: CoarseState, next| {
        let CoarseState {
            cell, rise, drift, ..
        } = from;
        let sideways = |direction| drift.checked_sub(1).map(|drift| (direction, rise, drift));
        let up = rise.checked_sub(1).map(|rise| (IVec2::NEG_Y, rise, DRIFT));
        let moves = [
            sideways(IVec2::X),
            sideways(IVec2::NEG_X),
            up,
            Some((IVec2::Y, 0, DRIFT)),
        ];
        let open = (moves.into_iter().flatten())
            .filter(|&(direction, ..)| !cave.is_wall(cell + direction));
        next.extend(open.map(|(direction, rise, drift)| arrive(cell + direction, rise, drift)));
    })
}

/// Returns the cells that a state may touch: the feet's, the head's, and the one that the feet dip
/// into before a late jump or a ledge.
pub fn touched_cells(&CoarseState { cell, can_dip, .. }: &CoarseState) -> [IVec2; 3] {
    [cell, cell - IVec2::Y, cell + IVec2::Y * i32::from(can_dip)]
}

/// Returns the graph of the cells that the hero can reach top-down, explored up to `max_states`.
pub fn top_down(cave: &Cave, max_states: usize) -> Graph<IVec2> {
    Graph::explore(cave.start, max_states, |cell, next| {
        let around = NEIGHBOUR_OFFSETS.into_iter().map(|side| cell + side);
        next.extend(around.filter(|&one| !cave.is_wall(one)));
    })
}
