//! The sprint, and the breath that it uses up.

use serde::{Deserialize, Serialize};

use super::tuning::SprintTuning;
use crate::game::TICK_SECONDS;

/// The player's breath.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stamina {
    /// From 0 to 1, which is fully rested.
    pub breath: f64,
    /// The breath has run out, and not enough of it is back to sprint again.
    pub is_winded: bool,
    /// The player sprinted in the last tick.
    pub is_sprinting: bool,
}

impl Stamina {
    pub const RESTED: Self = Self {
        breath: 1.0,
        is_winded: false,
        is_sprinting: false,
    };

    /// Spends or regains a tick's breath, of which a full one lasts `sprint_seconds`. Returns the
    /// player's speed as a multiple of the usual one.
    pub fn tick(
        &mut self,
        wants_to_sprint: bool,
        sprint_seconds: u32,
        tuning: &SprintTuning,
    ) -> f64 {
        if sprint_seconds == 0 {
            return 1.0;
        }
        let per_tick = TICK_SECONDS / f64::from(sprint_seconds);
        self.is_sprinting = wants_to_sprint && !self.is_winded;
        if self.is_sprinting {
            self.breath = (self.breath - per_tick).max(0.0);
            self.is_winded = self.breath == 0.0;
            return tuning.speed;
        }
        self.breath = (self.breath + per_tick * tuning.recovery).min(1.0);
        self.is_winded &= self.breath < tuning.second_wind;
        if self.is_winded {
            tuning.winded_speed
        } else {
            1.0
        }
    }
}
