//! The numbers that the Breaker is played by. Lengths are in texels from the field's top left, and
//! times in seconds.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;

/// The field is open at the bottom.
pub const FIELD: Vec2 = Vec2::new(450.0, 342.0);
/// The part of it that a level's columns and rows share out.
pub const WALL: Vec2 = Vec2::new(FIELD.x, 255.0);
pub const BAT_TOP: f32 = 310.0;
pub const BAT_THICKNESS: f32 = 10.0;
/// The sizes that a ball and the bat can have.
pub const SIZES: usize = 4;
/// The place among them of the one that the bat starts with.
pub const USUAL_WIDTH: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub bat_widths: [f32; SIZES],
    pub ball_diameters: [f32; SIZES],
    pub most_balls: u8,
    /// The least and the most.
    pub ball_speeds: [f32; 2],
    /// What a capsule adds to the speed, and what every fourth level does.
    pub speed_steps: [f32; 2],
    /// Of the bat, under keys or a stick, and how soon it is reached.
    pub bat_speed: f32,
    pub bat_response: f32,
    /// Of capsules and pests.
    pub drift_speed: f32,
    pub bolt_speed: f32,
    pub reload: f32,
    /// A held ball is served after so long with no input, and the bat leaves a cleared level.
    pub patience: [f32; 2],
    pub capsule_chance: f32,
    pub most_capsules: u8,
    pub regrowth: f32,
    pub most_pests: u8,
    pub pest_interval: f32,
    pub pest_points: u16,
    /// At the start, and at most.
    pub spare_lives: [u8; 2],
    /// The scores that give a life. Every multiple of the last does.
    pub life_scores: [u32; 3],
    pub queen: QueenTuning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QueenTuning {
    pub health: u8,
    pub points: u16,
    pub shot_speed: f32,
    /// Between the shots of a burst.
    pub shot_gap: f32,
    /// From the last phase to the first.
    pub phases: [Phase; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phase {
    /// It lasts while her health is no more than this.
    pub health: u8,
    pub pause: f32,
    pub shots: u8,
    /// How fast she flies from side to side.
    pub speed: f32,
}

const fn phase(health: u8, pause: f32, shots: u8, speed: f32) -> Phase {
    Phase {
        health,
        pause,
        shots,
        speed,
    }
}

impl Tuning {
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

    pub fn check(&self) -> Result<(), String> {
        let each = |name, values: &[f32], least, most| {
            Vec::from_iter(
                values
                    .iter()
                    .map(|&value| (name, f64::from(value), least, most)),
            )
        };
        let ([slowest, fastest], queen) = (self.ball_speeds, self.queen);
        let speeds = [
            slowest,
            self.bat_speed,
            self.drift_speed,
            self.bolt_speed,
            queen.shot_speed,
        ];
        let ranges = [
            each("bat_widths", &self.bat_widths, 8.0, FIELD.x.into()),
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
