//! A stroller who keeps to the open, for the title screen and for previews.

use crate::game::Input;
use crate::level::{Cell, Grid};
use crate::scene::Pose;

/// The directions that are tried, in degrees from straight ahead. There is one more to the right,
/// so that a wall met head-on is turned away from.
const FAN: [f64; 8] = [-60.0, -35.0, -12.0, 0.0, 12.0, 35.0, 60.0, 85.0];
/// In cells.
const SIGHT: f64 = 4.0;
const STRIDE: f64 = 0.1;
/// Shares of the walking speed and of the turning speed.
const PACE: f64 = 0.3;
const TURN: f64 = 0.3;

pub fn stroll(grid: &Grid<Cell>, pose: Pose) -> Input {
    // From 0 against an obstacle to 1 in the open.
    let room = |angle: f64| {
        let heading = pose.heading + angle;
        let way = Pose { heading, ..pose }.forward();
        let mut depths = (1..=(SIGHT / STRIDE) as u32).map(|step| f64::from(step) * STRIDE);
        let blocked = depths.find(|&depth| {
            let cell = (pose.position + way * depth).floor().as_ivec2();
            !matches!(grid.get(cell), Some(Cell::Floor | Cell::Door(..)))
        });
        blocked.unwrap_or(SIGHT) / SIGHT
    };
    let rooms = FAN.map(room);
    let pulls = FAN
        .iter()
        .zip(rooms)
        .map(|(angle, room)| angle * room * room);
    let pull = pulls.sum::<f64>() / rooms.iter().map(|room| room * room).sum::<f64>();
    let ahead = room(0.0);
    let turn = if ahead < 0.2 { 1.0 } else { pull / 40.0 };
    Input {
        forward: (PACE * (3.0 * ahead - 0.5).clamp(0.0, 1.0)) as f32,
        turn: (TURN * turn.clamp(-1.0, 1.0)) as f32,
        ..Input::NONE
    }
}
