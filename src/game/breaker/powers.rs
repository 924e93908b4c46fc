//! What the capsules that have been caught add up to. It lasts until a life or the level ends.

use super::tuning::{SIZES, Tuning, USUAL_WIDTH};
use crate::level::brk::CapsuleKind;

const LEVELS_A_STEP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Powers {
    pub sticks: bool,
    pub shoots: bool,
    pub pierces: bool,
    /// Places among the diameters and the widths.
    pub ball: usize,
    pub bat: usize,
    pub speed: f32,
}

impl Powers {
    /// Those of the level of this number, from 1, before any capsule.
    pub fn none(tuning: &Tuning, number: usize) -> Self {
        let ([least, most], steps) = (tuning.ball_speeds, (number - 1) / LEVELS_A_STEP);
        Self {
            sticks: false,
            shoots: false,
            pierces: false,
            ball: 0,
            bat: USUAL_WIDTH,
            speed: (least + steps as f32 * tuning.speed_steps[1]).min(most),
        }
    }

    pub fn add(&mut self, capsule: &CapsuleKind, tuning: &Tuning) {
        let step = |size: usize, by: i8| size.saturating_add_signed(by.into()).min(SIZES - 1);
        let [least, most] = tuning.ball_speeds;
        self.sticks |= capsule.sticks;
        self.shoots |= capsule.shoots;
        self.pierces |= capsule.pierces;
        self.ball = step(self.ball, capsule.ball);
        self.bat = step(self.bat, capsule.bat);
        self.speed =
            (self.speed + f32::from(capsule.speed) * tuning.speed_steps[0]).clamp(least, most);
    }

    /// Whether something that `capsule` gives is in force, beyond what `usual` has.
    pub fn shows(&self, capsule: &CapsuleKind, usual: &Self) -> bool {
        let changes = [
            (capsule.ball, self.ball as f32 - usual.ball as f32),
            (capsule.bat, self.bat as f32 - usual.bat as f32),
            (capsule.speed, self.speed - usual.speed),
        ];
        (capsule.sticks && self.sticks)
            || (capsule.shoots && self.shoots)
            || (capsule.pierces && self.pierces)
            || changes
                .iter()
                .any(|&(given, had)| f32::from(given) * had > 0.0)
    }
}
