//! Screen shake: a camera offset that oscillates and decays. A first-person game takes its texels as
//! degrees.

use glam::Vec2;

use super::{Accessibility, TICK};
use crate::scene::Interpolated;

/// The fraction of the amplitude that is left after a tick. A tenth is left after a quarter of a
/// second.
const DECAY: f32 = 0.926;
/// Of the x and y oscillations, in radians per second. They differ so that the camera does not move
/// along a line.
const FREQUENCIES: Vec2 = Vec2::new(83.0, 107.0);

/// The state of a screen shake. Start from [`Shake::STILL`], and tick it on every tick.
pub struct Shake {
    offset: Interpolated<Vec2>,
    /// In texels.
    amplitude: f32,
    /// Seconds since it was last triggered.
    age: f32,
}

impl Shake {
    pub const STILL: Self = Self {
        offset: Interpolated {
            previous: Vec2::ZERO,
            present: Vec2::ZERO,
        },
        amplitude: 0.0,
        age: 0.0,
    };

    /// Starts a shake of `amplitude` texels. A stronger shake in progress keeps its amplitude.
    pub fn trigger(&mut self, amplitude: f32) {
        if amplitude > 0.0 {
            self.amplitude = self.amplitude.max(amplitude);
            self.age = 0.0;
        }
    }

    /// Keeps the amplitude at `amplitude` or more, without starting the oscillation again.
    pub fn sustain(&mut self, amplitude: f32) {
        self.amplitude = self.amplitude.max(amplitude);
    }

    /// The offset to add to the camera, in texels. It is zero if the player has turned shake off.
    pub fn offset(&self, accessibility: Accessibility) -> Interpolated<Vec2> {
        if accessibility.shake {
            self.offset
        } else {
            Self::STILL.offset
        }
    }

    pub fn tick(&mut self) {
        self.age += TICK;
        self.amplitude *= DECAY;
        (self.offset).advance((FREQUENCIES * self.age).map(libm::sinf) * self.amplitude);
    }
}
