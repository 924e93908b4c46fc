//! Steering for the bots of the first-person games: follows a distance field to its goal.
//!
//! `distances` holds the number of steps from each cell to the goal, or
//! `UNREACHED` for a cell that is blocked or cut off.

use glam::{DVec2, IVec2};

use crate::game::Input;
use crate::level::{Grid, NEIGHBOUR_OFFSETS, UNREACHED};
use crate::scene::Pose;

/// The heading error, in degrees, from which the bot turns at full speed.
const FULL_TURN_ERROR: f64 = 24.0;
/// The heading error, in degrees, from which the bot stops and only turns.
pub const STOP_ERROR: f64 = 50.0;

/// Returns the neighbour of `cell` that is nearest the goal among those that `can_enter` accepts, or
/// `cell` if none is nearer than it.
pub fn next_cell(distances: &Grid<u32>, cell: IVec2, can_enter: impl Fn(IVec2) -> bool) -> IVec2 {
    let neighbours = NEIGHBOUR_OFFSETS.map(|side| cell + side).into_iter();
    let next = ([cell]
        .into_iter()
        .chain(neighbours.filter(|&at| can_enter(at))))
    .min_by_key(|&at| distances.get(at).unwrap_or(UNREACHED));
    next.unwrap_or(cell)
}

/// Returns one tick's input, which turns to `target`, and walks while the heading is less than
/// `stop_error` degrees off.
pub fn head_for(target: DVec2, pose: Pose, stop_error: f64) -> Input {
    let to_target = target - pose.position;
    let heading_error = degrees_to(to_target, pose);
    Input {
        forward: if heading_error.abs() < stop_error {
            1.0
        } else {
            0.0
        },
        // Rounded to quarters, so that ticks repeat and the replay stays small.
        turn: ((heading_error / FULL_TURN_ERROR).clamp(-1.0, 1.0) * 4.0).round() as f32 / 4.0,
        ..Input::NONE
    }
}

/// Returns one tick's input, which cuts corners: it heads straight for the farthest point of the
/// path that is in line of sight, and strafes while it turns. Every tick's input differs, which
/// makes a large replay.
pub fn follow_smoothed_path(distances: &Grid<u32>, pose: Pose) -> Input {
    /// How many cells of the path are considered.
    const LOOKAHEAD_CELLS: usize = 12;
    /// Distance kept from walls, in cells, which is more than any player's radius. It is also the
    /// spacing of the line-of-sight samples.
    const CLEARANCE: f64 = 0.36;
    /// Degrees per tick.
    const MAX_TURN: f64 = 5.0;
    let distance_at = |cell| distances.get(cell).unwrap_or(UNREACHED);
    let path = std::iter::successors(Some(pose.cell()), |&cell| {
        // Of two neighbours that lead to the goal, the one nearer the bot is taken, which keeps the
        // path diagonal.
        let neighbours = NEIGHBOUR_OFFSETS
            .map(|side| cell + side)
            .into_iter()
            .filter(|&at| distance_at(at) < distance_at(cell));
        neighbours.min_by_key(|&at| (at - pose.cell()).length_squared())
    });
    let is_in_sight = |goal: &DVec2| {
        let count = (pose.position.distance(*goal) / CLEARANCE).ceil().max(1.0);
        let points =
            (1..=count as u32).map(|step| pose.position.lerp(*goal, f64::from(step) / count));
        let corners = [
            DVec2::ONE,
            DVec2::NEG_ONE,
            DVec2::ONE.perp(),
            DVec2::NEG_ONE.perp(),
        ];
        let mut corners = points.flat_map(|point| corners.map(|corner| point + corner * CLEARANCE));
        corners.all(|at| distance_at(at.floor().as_ivec2()) != UNREACHED)
    };
    let centres: Vec<_> = path
        .take(LOOKAHEAD_CELLS)
        .map(|cell| cell.as_dvec2() + 0.5)
        .collect();
    let next = &centres[1.min(centres.len() - 1)];
    let goal = centres[1..]
        .iter()
        .rfind(|goal| is_in_sight(goal))
        .unwrap_or(next);
    let to_target = (*goal - pose.position).normalize_or_zero();
    let heading_error = degrees_to(to_target, pose);
    let look = heading_error.clamp(-MAX_TURN, MAX_TURN);
    let (right, forward) = libm::sincos((heading_error - look).to_radians());
    Input {
        forward: forward as f32,
        right: right as f32,
        look: look as f32,
        ..Input::NONE
    }
}

/// The angle from straight ahead to `direction`, in degrees clockwise from -180 to 180.
fn degrees_to(direction: DVec2, pose: Pose) -> f64 {
    let seen = pose.in_view_space(direction);
    libm::atan2(seen.x, seen.y).to_degrees()
}
