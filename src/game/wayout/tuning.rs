//! Wayout's tuning values. A replay stores its own copy, so the field names may never change.

use serde::{Deserialize, Serialize};

use crate::files::MAX_GRID_SIDE;
use crate::game::check_ranges;
use crate::level::Clearance;
use crate::level::wayout::CourseRules;

/// The numbers that a round of Wayout is played by. Lengths are in centimetres, as in its level
/// files.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    /// The radius of the player's collision circle, in centimetres.
    pub radius: f64,
    /// Centimetres per second.
    pub speed: f64,
    /// How near the player's edge must come to the exit's centre, in centimetres.
    pub exit_reach: f64,
    /// Turning speed, in degrees per second.
    pub turn: f64,
    /// The fraction of the gap to the target speed that is closed in one tick, from 0 to 1.
    pub response: f64,
    /// Points per exit found, and per second left on the clock.
    pub points: [u32; 2],
    /// The rest apply only to levels of format 2, and so may be absent from a replay of another.
    #[serde(default = "stock_body")]
    pub body: BodyTuning,
    #[serde(default = "stock_sprint")]
    pub sprint: SprintTuning,
    #[serde(default = "stock_flood")]
    pub flood: FloodTuning,
    #[serde(default = "stock_fire")]
    pub fire: FireTuning,
}

/// How the player moves over heights and past props. Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BodyTuning {
    pub clearance: Clearance,
    /// Cells per second squared.
    pub gravity: f64,
    /// The radius of a solid prop.
    pub post_radius: f64,
}

/// The sprint. Speeds are multiples of the usual one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SprintTuning {
    pub speed: f64,
    /// The speed of a player whose breath has run out.
    pub winded_speed: f64,
    /// How fast breath comes back, as a multiple of how fast a sprint spends it.
    pub recovery: f64,
    /// The breath, from 0 to 1, at which a winded player can sprint again.
    pub second_wind: f64,
}

/// The flood. Depths are in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloodTuning {
    /// The depth at the exit when the last surge begins, and when the time is up.
    pub depths: [f32; 2],
    pub surge_seconds: f32,
    /// The depth at which the player floats.
    pub float_depth: f32,
    /// The fraction of its speed that a floating player loses.
    pub drag: f64,
    /// How many times as fast the clock runs for a player with no air.
    pub clock_rate: u32,
}

/// The fire.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FireTuning {
    /// How far the fire is behind the player, as a fraction of the time that is left.
    pub lag_share: f32,
    /// The least and the most of that.
    pub lag_seconds: [f32; 2],
    /// How long a place burns.
    pub burn_seconds: f32,
    /// How many times as fast the clock runs for a player in the flames.
    pub clock_rate: u32,
}

fn stock_body() -> BodyTuning {
    Tuning::STOCK.body
}

fn stock_sprint() -> SprintTuning {
    Tuning::STOCK.sprint
}

fn stock_flood() -> FloodTuning {
    Tuning::STOCK.flood
}

fn stock_fire() -> FireTuning {
    Tuning::STOCK.fire
}

impl Tuning {
    /// The values that new rounds use.
    pub const STOCK: Self = Self {
        radius: 40.0,
        // The player always runs: against a clock, nobody would release a run key.
        speed: 480.0,
        exit_reach: 50.0,
        turn: 160.0,
        response: 0.16,
        points: [100, 10],
        body: BodyTuning {
            clearance: Clearance::STOCK,
            gravity: 14.0,
            post_radius: 0.25,
        },
        // Holding the key down gains an eighth, and letting go in time gains nearly a quarter.
        sprint: SprintTuning {
            speed: 1.6,
            winded_speed: 0.85,
            recovery: 0.6,
            second_wind: 0.5,
        },
        flood: FloodTuning {
            depths: [0.2, 0.75],
            surge_seconds: 10.0,
            float_depth: 0.3,
            drag: 0.25,
            clock_rate: 6,
        },
        fire: FireTuning {
            lag_share: 0.07,
            lag_seconds: [0.7, 4.5],
            burn_seconds: 5.0,
            clock_rate: 3,
        },
    };

    /// Validates values that were read from a replay. The error names the field.
    pub fn check(&self) -> Result<(), String> {
        let Self {
            body,
            sprint,
            flood,
            fire,
            ..
        } = *self;
        check_ranges(&[
            ("radius", self.radius, 1.0, 200.0),
            ("speed", self.speed, 1.0, 2000.0),
            ("exit_reach", self.exit_reach, 0.0, 1000.0),
            ("turn", self.turn, 0.0, 3600.0),
            ("response", self.response, 0.0, 1.0),
            ("max_step", body.clearance.max_step.into(), 0.0, 2.0),
            ("headroom", body.clearance.headroom.into(), 0.1, 2.0),
            ("gravity", body.gravity, 1.0, 100.0),
            ("post_radius", body.post_radius, 0.0, 0.5),
            ("the sprint's speed", sprint.speed, 1.0, 4.0),
            ("winded_speed", sprint.winded_speed, 0.0, 1.0),
            ("recovery", sprint.recovery, 0.0, 100.0),
            ("second_wind", sprint.second_wind, 0.0, 1.0),
            ("the first depth", flood.depths[0].into(), 0.0, 2.0),
            ("the last depth", flood.depths[1].into(), 0.0, 2.0),
            ("surge_seconds", flood.surge_seconds.into(), 0.1, 100.0),
            ("float_depth", flood.float_depth.into(), 0.01, 1.0),
            ("drag", flood.drag, 0.0, 1.0),
            (
                "the flood's clock_rate",
                flood.clock_rate.into(),
                1.0,
                100.0,
            ),
            ("lag_share", fire.lag_share.into(), 0.0, 1.0),
            ("the least lag", fire.lag_seconds[0].into(), 0.0, 30.0),
            ("the most lag", fire.lag_seconds[1].into(), 0.0, 30.0),
            ("burn_seconds", fire.burn_seconds.into(), 0.0, 30.0),
            ("the fire's clock_rate", fire.clock_rate.into(), 1.0, 100.0),
        ])
    }
}

/// How the endless mode's mazes get larger and their time limits tighter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndlessTuning {
    /// In cells: the side of the first maze, the increase per maze, and the largest side.
    pub sides: [i32; 3],
    /// The time limit as a multiple of the time that the shortest route takes: for the first maze,
    /// and the value that later mazes approach.
    pub slack: [f64; 2],
    /// The fraction of the gap between those two multiples that remains after each maze.
    pub easing: f64,
    /// The rules of every maze, but for its hazards. With `None` the mazes are of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<CourseRules>,
}

impl EndlessTuning {
    /// The values that new rounds use.
    pub const STOCK: Self = Self {
        sides: [9, 2, 101],
        slack: [3.0, 1.2],
        easing: 0.88,
        rules: Some(CourseRules {
            sprint_seconds: 3,
            bonus_seconds: 8,
            hides_map: true,
            ..CourseRules::PLAIN
        }),
    };

    /// Validates values that were read from a replay. The error names the value.
    pub fn check(&self) -> Result<(), String> {
        self.rules.map_or(Ok(()), CourseRules::check)?;
        let [first, step, max] = self.sides.map(f64::from);
        let largest = MAX_GRID_SIDE as f64 / 8.0;
        check_ranges(&[
            ("the first side", first, 5.0, max),
            ("the step", step, 0.0, largest),
            ("the largest side", max, 5.0, largest),
            ("the first slack", self.slack[0], 0.1, 100.0),
            ("the last slack", self.slack[1], 0.1, 100.0),
            ("easing", self.easing, 0.0, 1.0),
        ])
    }
}
