//! The numbers that the Maze depends on. A replay carries its own.

use serde::{Deserialize, Serialize};

use super::doors::Pace;
use crate::game::check_ranges;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// In cells.
    pub player_radius: f64,
    pub post_radius: f64,
    /// In cells a second.
    pub walk_speed: f64,
    pub run_speed: f64,
    /// In degrees a second.
    pub walk_turn: f64,
    pub run_turn: f64,
    /// The share of the way to the wanted speed that one tick covers.
    pub response: f64,
    /// How near, in cells, the player must be to a door's middle to open it.
    pub door_reach: f64,
    /// In seconds.
    pub door_opening: f64,
    pub door_closing: f64,
    /// How many ticks a door stays open after the player has left.
    pub door_linger: u32,
    /// The same two for a secret door.
    pub secret_opening: f64,
    pub secret_linger: u32,
    /// After poison.
    pub dizzy_ticks: u32,
    /// For a win in no time, which halves in the first minute; for each secret; for each heart.
    pub points: [u32; 3],
}

/// For the numbers that a replay from before they existed lacks, and has no use for.
impl Default for Tuning {
    fn default() -> Self {
        Self::STOCK
    }
}

impl Tuning {
    pub const STOCK: Self = Self {
        // Wide enough that a wall in your face is still a picture, and narrow enough to pass
        // between a post and a wall.
        player_radius: 0.2,
        post_radius: 0.18,
        walk_speed: 2.4,
        run_speed: 4.4,
        walk_turn: 130.0,
        run_turn: 190.0,
        // Most of the way in a tenth of a second, which softens starts and stops and lets a tap on
        // a key turn by a degree or two.
        response: 0.16,
        // Far enough that a runner finds it open, and that it never closes on anyone.
        door_reach: 1.9,
        door_opening: 0.45,
        door_closing: 0.8,
        door_linger: 90,
        secret_opening: 1.1,
        // A minute, so that the way back is still to be seen.
        secret_linger: 7200,
        dizzy_ticks: 480,
        points: [6000, 500, 200],
    };

    pub(super) fn door(&self) -> Pace {
        Pace {
            opening: self.door_opening,
            closing: self.door_closing,
            linger: self.door_linger,
        }
    }

    pub(super) fn secret_door(&self) -> Pace {
        Pace {
            opening: self.secret_opening,
            closing: self.secret_opening,
            linger: self.secret_linger,
        }
    }

    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("player_radius", self.player_radius, 0.05, 0.49),
            ("post_radius", self.post_radius, 0.0, 0.5),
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
