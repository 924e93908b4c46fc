//! The Maze's tuning values: speeds, sizes, door timings and points. A replay stores its own copy,
//! so the field names may never change.

use serde::{Deserialize, Serialize};

use super::doors::DoorTiming;
use super::painting::PaintTuning;
use crate::game::check_ranges;
use crate::level::Clearance;

/// The numbers that a round of the Maze is played by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// The radius of the player's collision circle, in cells.
    pub player_radius: f64,
    /// The collision radius of a solid prop, in cells.
    pub post_radius: f64,
    /// The steps and openings that the player can pass.
    pub clearance: Clearance,
    /// Cells per second squared.
    pub gravity: f64,
    /// Cells per second.
    pub walk_speed: f64,
    /// Cells per second.
    pub run_speed: f64,
    /// Turning speed while walking, in degrees per second.
    pub walk_turn: f64,
    /// Turning speed while running, in degrees per second.
    pub run_turn: f64,
    /// The fraction of the gap to the target speed that is closed in one tick, from 0 to 1.
    pub response: f64,
    /// How near, in cells, the player must be to a door's middle to open it.
    pub door_reach: f64,
    /// Seconds that a door takes to open.
    pub door_opening: f64,
    /// Seconds that a door takes to close.
    pub door_closing: f64,
    /// How many ticks a door stays open after the player has left.
    pub door_linger: u32,
    /// Seconds that a secret door takes to open, and to close.
    pub secret_opening: f64,
    /// How many ticks a secret door stays open after the player has left.
    pub secret_linger: u32,
    /// How many ticks the player is dizzy after poison.
    pub dizzy_ticks: u32,
    /// Points for speed, per secret found, and per heart left. The points for speed are those of an
    /// instant win; a win after one minute gets half.
    pub points: [u32; 3],
    /// Used only in a painted level.
    pub paint: PaintTuning,
}

/// Supplies the fields that an older replay lacks. Its round does not use them, but for the props'
/// radius, which was wide enough to catch a player between a prop and a wall.
impl Default for Tuning {
    fn default() -> Self {
        Self {
            post_radius: 0.18,
            ..Self::STOCK
        }
    }
}

impl Tuning {
    /// The values that new rounds use.
    pub const STOCK: Self = Self {
        // Large enough that a wall's texture is still recognisable up close.
        player_radius: 0.2,
        // The gap between a post and the edge of its cell is wider than the player, who so can never
        // touch a post and a wall at once, and be wedged between them.
        post_radius: 0.095,
        clearance: Clearance::STOCK,
        // A runner is down each stair before reaching the next.
        gravity: 14.0,
        walk_speed: 2.4,
        run_speed: 4.4,
        walk_turn: 130.0,
        run_turn: 190.0,
        // Most of the target speed is reached in a tenth of a second, which softens starts and
        // stops and lets a tap on a key turn by a degree or two.
        response: 0.16,
        // Far enough that a door is open when a running player arrives, and never closes on the
        // player.
        door_reach: 1.9,
        door_opening: 0.45,
        door_closing: 0.8,
        door_linger: 90,
        secret_opening: 1.1,
        // A minute, so that the way back stays visible.
        secret_linger: 7200,
        dizzy_ticks: 480,
        points: [6000, 500, 200],
        paint: PaintTuning::STOCK,
    };

    pub(super) fn door_timing(&self) -> DoorTiming {
        DoorTiming {
            opening_seconds: self.door_opening,
            closing_seconds: self.door_closing,
            hold_ticks: self.door_linger,
        }
    }

    pub(super) fn secret_door_timing(&self) -> DoorTiming {
        DoorTiming {
            opening_seconds: self.secret_opening,
            closing_seconds: self.secret_opening,
            hold_ticks: self.secret_linger,
        }
    }

    /// Validates values that were read from a replay. The error names the field.
    pub fn check(&self) -> Result<(), String> {
        self.paint.check()?;
        check_ranges(&[
            ("player_radius", self.player_radius, 0.05, 0.49),
            ("post_radius", self.post_radius, 0.0, 0.5),
            ("max_step", self.clearance.max_step.into(), 0.0, 1.0),
            ("headroom", self.clearance.headroom.into(), 0.0, 1.0),
            ("gravity", self.gravity, 1.0, 100.0),
            ("walk_speed", self.walk_speed, 0.0, 30.0),
            ("run_speed", self.run_speed, 0.0, 30.0),
            ("walk_turn", self.walk_turn, 0.0, 3600.0),
            ("run_turn", self.run_turn, 0.0, 3600.0),
            ("response", self.response, 0.0, 1.0),
            ("door_reach", self.door_reach, 0.0, 4.0),
            ("door_opening", self.door_opening, 0.01, 10.0),
            ("door_closing", self.door_closing, 0.01, 10.0),
            ("door_linger", self.door_linger.into(), 1.0, 1200.0),
            ("secret_opening", self.secret_opening, 0.01, 10.0),
            ("secret_linger", self.secret_linger.into(), 1.0, 72_000.0),
        ])
    }
}
