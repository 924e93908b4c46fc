//! Where the hero can go, cell by cell. With gravity it is a generous over-estimate: a hero that
//! jumps no higher than ours, but hovers a long way in every row.

use glam::IVec2;

use super::super::hull::TILE;
use super::super::motion::{LEDGE_NUDGE, Physics};
use super::graph::Graph;
use crate::level::SIDES;
use crate::level::ber::Cave;

/// The columns that it may cross in one row with no ground under it. Ours stays longest in the row
/// at the top of a jump, and crosses under four there; a late jump and nudges add under two.
const DRIFT: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Foothold {
    /// The one that the middle of its feet is in.
    cell: IVec2,
    /// The rows that it can still rise by, and the columns that it can still cross in this one.
    rise: u8,
    drift: u8,
    /// It is in the row of the ground that it has left, and so can sink a little and come back.
    can_dip: bool,
}

pub fn with_gravity(cave: &Cave, physics: &Physics, most: usize) -> Graph<Foothold> {
    let rows = ((physics.jump_height() + LEDGE_NUDGE) / TILE) as u8;
    let arrive = |cell: IVec2, rise, drift| {
        let (rise, drift) = if cave.is_wall(cell + IVec2::Y) {
            (rows, DRIFT)
        } else {
            (rise, drift)
        };
        Foothold {
            cell,
            rise,
            drift,
            can_dip: rise == rows,
        }
    };
    let first = arrive(cave.start, 0, DRIFT);
    Graph::explore(
        first,
        most,
        |Foothold {
             cell, rise, drift, ..
         },
         next| {
            let aside = |way| drift.checked_sub(1).map(|drift| (way, rise, drift));
            let up = rise.checked_sub(1).map(|rise| (IVec2::NEG_Y, rise, DRIFT));
            let ways = [
                aside(IVec2::X),
                aside(IVec2::NEG_X),
                up,
                Some((IVec2::Y, 0, DRIFT)),
            ];
            let open = (ways.into_iter().flatten()).filter(|&(way, ..)| !cave.is_wall(cell + way));
            next.extend(open.map(|(way, rise, drift)| arrive(cell + way, rise, drift)));
        },
    )
}

/// The feet's cell, the head's, and the one that the feet dip into before a late jump or a ledge.
pub fn touched(&Foothold { cell, can_dip, .. }: &Foothold) -> [IVec2; 3] {
    [cell, cell - IVec2::Y, cell + IVec2::Y * i32::from(can_dip)]
}

/// From above, this is exactly where the hero can go.
pub fn from_above(cave: &Cave, most: usize) -> Graph<IVec2> {
    Graph::explore(cave.start, most, |cell, next| {
        let around = SIDES.into_iter().map(|side| cell + side);
        next.extend(around.filter(|&one| !cave.is_wall(one)));
    })
}
