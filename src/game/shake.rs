//! A jolt of the camera that dies away.

use glam::Vec2;

use super::{Comfort, TICK};
use crate::scene::Moving;

/// The share of its strength that is left after a tick: a tenth after a quarter of a second.
const DECAY: f32 = 0.926;
/// In radians a second. The two differ, so that it does not run along a line.
const RATES: Vec2 = Vec2::new(83.0, 107.0);

pub struct Shake {
    offset: Moving<Vec2>,
    /// In texels.
    strength: f32,
    age: f32,
}

impl Shake {
    pub const STILL: Self = Self {
        offset: Moving {
            previous: Vec2::ZERO,
            present: Vec2::ZERO,
        },
        strength: 0.0,
        age: 0.0,
    };

    pub fn jolt(&mut self, strength: f32) {
        if strength > 0.0 {
            (self.strength, self.age) = (self.strength.max(strength), 0.0);
        }
    }

    /// None for a player who has switched it off.
    pub fn offset(&self, comfort: Comfort) -> Moving<Vec2> {
        if comfort.shake {
            self.offset
        } else {
            Self::STILL.offset
        }
    }

    pub fn tick(&mut self) {
        self.age += TICK;
        self.strength *= DECAY;
        (self.offset).advance((RATES * self.age).map(libm::sinf) * self.strength);
    }
}
