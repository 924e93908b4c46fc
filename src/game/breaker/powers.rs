//! The combined effect of the capsules caught in the Breaker. It lasts until a life is lost or the
//! level ends.

use serde::{Deserialize, Serialize};

use super::tuning::{SIZE_COUNT, START_BAT_SIZE, Tuning};
use crate::level::brk::CapsuleKind;

/// The starting ball speed rises once in this many levels.
const LEVELS_PER_SPEED_STEP: usize = 4;

/// The power-ups in force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Powers {
    /// Balls stick to the bat.
    pub sticks: bool,
    /// The bat has guns.
    pub shoots: bool,
    /// Balls pass through the bricks that they break.
    pub pierces: bool,
    /// Index into [`Tuning::ball_diameters`].
    pub ball_size: usize,
    /// Index into [`Tuning::bat_widths`].
    pub bat_size: usize,
    /// Texels per second.
    pub ball_speed: f32,
}

impl Powers {
    /// Returns the values before any capsule in level `number`, counted from 1.
    pub fn base(tuning: &Tuning, number: usize) -> Self {
        let [min_speed, max_speed] = tuning.ball_speeds;
        let steps = (number - 1) / LEVELS_PER_SPEED_STEP;
        Self {
            sticks: false,
            shoots: false,
            pierces: false,
            ball_size: 0,
            bat_size: START_BAT_SIZE,
            ball_speed: (min_speed + steps as f32 * tuning.speed_steps[1]).min(max_speed),
        }
    }

    /// Applies a capsule. Sizes and speed stack, within their limits.
    pub fn add(&mut self, capsule: &CapsuleKind, tuning: &Tuning) {
        let step = |size: usize, by: i8| size.saturating_add_signed(by.into()).min(SIZE_COUNT - 1);
        let [min_speed, max_speed] = tuning.ball_speeds;
        self.sticks |= capsule.sticks;
        self.shoots |= capsule.shoots;
        self.pierces |= capsule.pierces;
        self.ball_size = step(self.ball_size, capsule.ball);
        self.bat_size = step(self.bat_size, capsule.bat);
        self.ball_speed = (self.ball_speed + f32::from(capsule.speed) * tuning.speed_steps[0])
            .clamp(min_speed, max_speed);
    }

    /// Returns whether any effect of `capsule` is active, compared with `base`.
    pub fn has_effect_of(&self, capsule: &CapsuleKind, base: &Self) -> bool {
        let changes = [
            (capsule.ball, self.ball_size as f32 - base.ball_size as f32),
            (capsule.bat, self.bat_size as f32 - base.bat_size as f32),
            (capsule.speed, self.ball_speed - base.ball_speed),
        ];
        (capsule.sticks && self.sticks)
            || (capsule.shoots && self.shoots)
            || (capsule.pierces && self.pierces)
            || changes.iter().any(|&(capsule_change, current_change)| {
                f32::from(capsule_change) * current_change > 0.0
            })
    }
}
