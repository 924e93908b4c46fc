//! The numbers that Wayout is played by. A replay keeps them.

use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::level::MAX_GRID_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// In centimetres, as the levels are.
    pub radius: f64,
    /// A second.
    pub speed: f64,
    /// From the player's side to the exit's middle.
    pub exit_reach: f64,
    /// In degrees a second.
    pub turn: f64,
    /// The share of the way to the wanted speed that one tick covers.
    pub response: f64,
    /// For finding an exit, and for each second that is left.
    pub points: [u32; 2],
}

impl Tuning {
    pub const STOCK: Self = Self {
        radius: 40.0,
        // Always a run: with a clock against them, nobody would let go of a key for running.
        speed: 480.0,
        exit_reach: 50.0,
        turn: 160.0,
        response: 0.16,
        points: [100, 10],
    };

    pub fn check(&self) -> Result<(), String> {
        check_ranges(&[
            ("radius", self.radius, 1.0, 200.0),
            ("speed", self.speed, 1.0, 2000.0),
            ("exit_reach", self.exit_reach, 0.0, 1000.0),
            ("turn", self.turn, 0.0, 3600.0),
            ("response", self.response, 0.0, 1.0),
        ])
    }
}

/// How the mazes of the endless mode follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    /// The side of the first maze, what each adds, and the most, in cells.
    pub sides: [i32; 3],
    /// The time that is given for each second of the shortest route: at first, and in the long run.
    pub slack: [f64; 2],
    /// The share of the difference between those that is left after each maze.
    pub easing: f64,
}

impl Growth {
    pub const STOCK: Self = Self {
        sides: [9, 2, 101],
        slack: [3.0, 1.2],
        easing: 0.88,
    };

    pub fn check(&self) -> Result<(), String> {
        let ([first, step, most], largest) =
            (self.sides.map(f64::from), MAX_GRID_SIDE as f64 / 8.0);
        check_ranges(&[
            ("the first side", first, 5.0, most),
            ("the step", step, 0.0, largest),
            ("the largest side", most, 5.0, largest),
            ("the first slack", self.slack[0], 0.1, 100.0),
            ("the last slack", self.slack[1], 0.1, 100.0),
            ("easing", self.easing, 0.0, 1.0),
        ])
    }
}
