//! Steers a first-person bot down a table of steps.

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
