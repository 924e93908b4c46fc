//! The Breaker's gameplay constants. Lengths are in texels from the field's top left, times in
//! seconds and speeds in texels per second. Replays store the structs, so their field names are
//! part of that format.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;

/// Size of the playing field, which is open at the bottom.
pub const FIELD_SIZE: Vec2 = Vec2::new(450.0, 342.0);
/// Size of the top part of the field, which is divided into a level's columns and rows of bricks.
pub const BRICK_AREA: Vec2 = Vec2::new(FIELD_SIZE.x, 255.0);
/// The y coordinate of the bat's top edge.
pub const BAT_TOP: f32 = 310.0;
pub const BAT_THICKNESS: f32 = 10.0;
/// Number of sizes that a ball or the bat can have.
pub const SIZE_COUNT: usize = 4;
/// Index of the bat's starting width in [`Tuning::bat_widths`].
pub const START_BAT_SIZE: usize = 1;

/// All the gameplay constants of a round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub bat_widths: [f32; SIZE_COUNT],
    pub ball_diameters: [f32; SIZE_COUNT],
    /// Maximum number of balls at once.
    pub most_balls: u8,
    /// Minimum and maximum ball speed.
    pub ball_speeds: [f32; 2],
    /// Ball speed added by a capsule, and by every fourth level.
    pub speed_steps: [f32; 2],
    /// The bat's top speed under keys or a stick.
    pub bat_speed: f32,
    /// Time that the bat takes to reach its top speed.
    pub bat_response: f32,
    /// Speed of capsules and pests.
    pub drift_speed: f32,
    /// Speed of the shots from the bat's guns.
    pub bolt_speed: f32,
    /// Time between those shots.
    pub reload: f32,
    /// Idle time before a held ball is served, and before the bat leaves a cleared level by itself.
    pub patience: [f32; 2],
    /// Chance that a broken brick drops a capsule, from 0 to 1.
    pub capsule_chance: f32,
    /// Maximum number of capsules falling at once.
    pub most_capsules: u8,
    /// Time before a regrowing brick comes back.
    pub regrowth: f32,
    /// Maximum number of pests at once.
    pub most_pests: u8,
    /// Time between attempts to open a hatch.
    pub pest_interval: f32,
    pub pest_points: u16,
    /// Spare lives at the start, and the maximum.
    pub spare_lives: [u8; 2],
    /// Scores that award an extra life. The last does so at every multiple.
    pub life_scores: [u32; 3],
    pub queen: QueenTuning,
}

/// The constants of the boss fight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QueenTuning {
    /// Hits that kill her.
    pub health: u8,
    /// Score for killing her.
    pub points: u16,
    pub shot_speed: f32,
    /// Time between the shots of a burst.
    pub shot_gap: f32,
    /// Ordered from the final phase to the first.
    pub phases: [QueenPhase; 5],
}

/// How the queen behaves in one range of health.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QueenPhase {
    /// The phase begins when her health falls to this.
    pub health: u8,
    /// Time between bursts.
    pub pause: f32,
    /// Shots in a burst.
    pub shots: u8,
    /// How fast she flies from side to side.
    pub speed: f32,
}

const fn phase(health: u8, pause: f32, shots: u8, speed: f32) -> QueenPhase {
    QueenPhase {
        health,
        pause,
        shots,
        speed,
    }
}

impl Tuning {
    /// The values that the game ships with.
    pub const STOCK: Self = Self {
        bat_widths: [28.0, 46.0, 64.0, 82.0],
        ball_diameters: [10.0, 13.0, 16.0, 19.0],
        most_balls: 12,
        ball_speeds: [210.0, 367.5],
        speed_steps: [52.5, 9.84],
        bat_speed: 440.0,
        bat_response: 0.09,
        drift_speed: 105.0,
        bolt_speed: 420.0,
        reload: 0.2,
        patience: [4.0, 5.0],
        capsule_chance: 0.125,
        most_capsules: 3,
        regrowth: 4.29,
        most_pests: 3,
        pest_interval: 0.86,
        pest_points: 100,
        spare_lives: [3, 10],
        life_scores: [20_000, 50_000, 100_000],
        queen: QueenTuning {
            health: 20,
            points: 10_000,
            shot_speed: 210.0,
            shot_gap: 0.23,
            phases: [
                phase(3, 0.86, 3, 50.0),
                phase(7, 0.86, 2, 40.0),
                phase(11, 0.86, 1, 30.0),
                phase(15, 1.14, 1, 20.0),
                phase(20, 1.43, 1, 0.0),
            ],
        },
    };

    /// Returns an error that names a value outside its allowed range.
    pub fn check(&self) -> Result<(), String> {
        let each = |name, values: &[f32], min, max| {
            Vec::from_iter(
                values
                    .iter()
                    .map(|&value| (name, f64::from(value), min, max)),
            )
        };
        let [slowest, fastest] = self.ball_speeds;
        let queen = self.queen;
        let speeds = [
            slowest,
            self.bat_speed,
            self.drift_speed,
            self.bolt_speed,
            queen.shot_speed,
        ];
        let ranges = [
            each("bat_widths", &self.bat_widths, 8.0, FIELD_SIZE.x.into()),
            each("ball_diameters", &self.ball_diameters, 2.0, 24.0),
            each("a speed", &speeds, 10.0, 900.0),
            each("ball_speeds", &[fastest], slowest.into(), 9000.0),
            each("speed_steps", &self.speed_steps, 0.0, 900.0),
            each("bat_response", &[self.bat_response], 0.01, 1.0),
            each("phases", &queen.phases.map(|phase| phase.speed), 0.0, 100.0),
            each("health", &[queen.health.into()], 1.0, 255.0),
            each("life_scores", &[self.life_scores[2] as f32], 1.0, 1e9),
        ];
        check_ranges(&ranges.concat())
    }
}
