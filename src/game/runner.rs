//! Steers a first-person bot down a table of steps.

use glam::DVec2;

use crate::game::Input;
use crate::level::{Grid, SIDES, UNREACHED};
use crate::scene::Pose;

/// Degrees off its aim at which it turns at full speed, and at which it stops running.
const FULL_TURN: f64 = 24.0;
const STANDSTILL: f64 = 50.0;

/// `steps` are those from each cell to where it is going.
pub fn input(steps: &Grid<u32>, pose: Pose) -> Input {
    let cell = pose.cell();
    let around = SIDES.map(|side| cell + side);
    let next =
        ([cell].into_iter().chain(around)).min_by_key(|&at| steps.get(at).unwrap_or(UNREACHED));
    let aim = next.unwrap_or(cell).as_dvec2() + 0.5 - pose.position;
    let off = libm::atan2(aim.dot(pose.right()), aim.dot(pose.forward())).to_degrees();
    Input {
        forward: f32::from(off.abs() < STANDSTILL),
        // In quarters, which keeps a recording short.
        turn: ((off / FULL_TURN).clamp(-1.0, 1.0) * 4.0).round() as f32 / 4.0,
        ..Input::NONE
    }
}

/// As a speedrunner would go: straight at the farthest point of the way that it can see, stepping
/// sideways while it turns. Every tick differs, which makes a long recording.
pub fn dash(steps: &Grid<u32>, pose: Pose) -> Input {
    const FORESIGHT: usize = 12;
    /// In cells: more than any player's radius, and the spacing of the points that are tried.
    const BERTH: f64 = 0.36;
    const MOST_TURN: f64 = 5.0;
    let steps_at = |cell| steps.get(cell).unwrap_or(UNREACHED);
    let way = std::iter::successors(Some(pose.cell()), |&cell| {
        // Of two cells that are as near, the one that keeps to the diagonal.
        let around = SIDES
            .map(|side| cell + side)
            .into_iter()
            .filter(|&at| steps_at(at) < steps_at(cell));
        around.min_by_key(|&at| (at - pose.cell()).length_squared())
    });
    let is_in_sight = |goal: &DVec2| {
        let count = (pose.position.distance(*goal) / BERTH).ceil().max(1.0);
        let points =
            (1..=count as u32).map(|step| pose.position.lerp(*goal, f64::from(step) / count));
        let corners = [
            DVec2::ONE,
            DVec2::NEG_ONE,
            DVec2::ONE.perp(),
            DVec2::NEG_ONE.perp(),
        ];
        let mut corners = points.flat_map(|point| corners.map(|corner| point + corner * BERTH));
        corners.all(|at| steps_at(at.floor().as_ivec2()) != UNREACHED)
    };
    let middles: Vec<_> = way
        .take(FORESIGHT)
        .map(|cell| cell.as_dvec2() + 0.5)
        .collect();
    let next = &middles[1.min(middles.len() - 1)];
    let goal = middles[1..]
        .iter()
        .rfind(|goal| is_in_sight(goal))
        .unwrap_or(next);
    let aim = (*goal - pose.position).normalize_or_zero();
    let off = libm::atan2(aim.dot(pose.right()), aim.dot(pose.forward())).to_degrees();
    let look = off.clamp(-MOST_TURN, MOST_TURN);
    let (right, forward) = libm::sincos((off - look).to_radians());
    Input {
        forward: forward as f32,
        right: right as f32,
        look: look as f32,
        ..Input::NONE
    }
}
