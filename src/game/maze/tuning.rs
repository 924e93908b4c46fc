//! The numbers that a walk depends on. A replay carries its own.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    };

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
        ])
    }
}
