//! Steering for the bots that set the medals in the first-person games. It turns as a mouse does, and
//! cuts corners where the floor allows, as a player who knows the level would.

use glam::{DVec2, IVec2};

use super::Input;
use crate::level::{Grid, NEIGHBOUR_OFFSETS, UNREACHED};
use crate::scene::Pose;

/// Distance kept from what blocks the way, in cells. It is also the spacing of the line-of-sight samples.
const CLEARANCE: f64 = 0.3;
/// The most degrees that the view turns in a tick.
const MAX_TURN: f64 = 6.0;
/// A smaller error is left alone, in degrees, so that ticks repeat and the replay stays small.
const HEADING_TOLERANCE: f64 = 1.5;

/// Returns the input that heads for the farthest of the next `lookahead` cells of the way that a straight
/// line reaches over cells which are `is_open`. `None` if there is none beyond the next.
pub fn cut_corner(
    distances: &Grid<u32>,
    pose: Pose,
    lookahead: usize,
    is_open: impl Fn(IVec2) -> bool,
) -> Option<Input> {
    let distance_at = |cell| distances.get(cell).unwrap_or(UNREACHED);
    let is_open = |cell| distance_at(cell) != UNREACHED && is_open(cell);
    let way = std::iter::successors(Some(pose.cell()), |&cell| {
        let neighbours = NEIGHBOUR_OFFSETS.map(|side| cell + side).into_iter();
        // The nearer of two neighbours keeps the way diagonal.
        (neighbours.filter(|&at| distance_at(at) < distance_at(cell) && is_open(at)))
            .min_by_key(|&at| (at - pose.cell()).length_squared())
    });
    let is_in_sight = |goal: &DVec2| {
        let count = (pose.position.distance(*goal) / CLEARANCE).ceil();
        let corners = [DVec2::ONE, DVec2::NEG_ONE].map(|corner| [corner, corner.perp()]);
        (1..=count as u32).all(|step| {
            let point = pose.position.lerp(*goal, f64::from(step) / count);
            (corners.as_flattened().iter())
                .all(|corner| is_open((point + corner * CLEARANCE).floor().as_ivec2()))
        })
    };
    let centres = Vec::from_iter(way.skip(2).take(lookahead).map(|it| it.as_dvec2() + 0.5));
    let seen = pose.in_view_space(centres.into_iter().rfind(is_in_sight)? - pose.position);
    let error = libm::atan2(seen.x, seen.y).to_degrees();
    let look = match error.abs() < HEADING_TOLERANCE {
        true => 0.0,
        false => error.clamp(-MAX_TURN, MAX_TURN).round(),
    };
    // It strafes while it turns, in the eight directions of the keys.
    let (right, forward) = libm::sincos((error - look).to_radians());
    let key = |axis: f64| (axis * 1.3).round() as f32 + 0.0;
    Some(Input {
        forward: key(forward),
        right: key(right),
        look: look as f32,
        ..Input::NONE
    })
}

/// Returns a keyboard bot's `input` with its turning done by the mouse, which is quicker.
pub fn with_mouse(input: Input) -> Input {
    Input {
        turn: 0.0,
        look: input.turn * MAX_TURN as f32,
        ..input
    }
}
