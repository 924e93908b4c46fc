//! The vertical motion of a first-person player: stepping up, falling and landing, and the spring
//! that smooths them for the eye. Heights are in cells above the default floor.

use serde::{Deserialize, Serialize};

use super::{Digest, TICK_SECONDS};
use crate::level::Area;

/// The angular frequency of the eye's critically damped spring, in radians per second. A step is
/// nine tenths done after a fifth of a second.
const SPRING_RATE: f64 = 20.0;
/// The fraction of a landing's speed with which the eye goes on downwards.
const DIP_FRACTION: f64 = 0.8;
/// The highest speed that a landing gives the eye, in cells per second. It dips by about 0.1 cells.
const MAX_DIP_SPEED: f64 = 6.0;
/// The slowest landing that is felt, in cells per second. Stairs are walked down more gently.
const MIN_LANDING_SPEED: f64 = 3.2;
/// The least distance of the eye from a floor or ceiling, in cells.
const EYE_MARGIN: f64 = 0.1;
/// The spring comes to rest within this many cells of the feet.
const REST_DISTANCE: f64 = 1e-5;

/// The height of the player's feet, and how far the eye lags behind them.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Footing {
    /// The height of the feet. It is above the floor only in a fall.
    pub height: f64,
    /// Cells per second, downwards.
    fall_speed: f64,
    /// How far the eye is above its usual place, in cells. It is only seen.
    eye_offset: f64,
    /// Cells per second, upwards.
    eye_velocity: f64,
}

impl Footing {
    /// A player who stands still on the floor of `area`.
    pub fn on(area: &Area) -> Self {
        Self {
            height: area.floor_height.into(),
            ..Self::default()
        }
    }

    /// Steps up to the floor of `area`, or falls towards it for one tick. `gravity` is in cells per
    /// second squared. Returns whether the player has landed hard.
    pub fn tick(&mut self, area: &Area, gravity: f64) -> bool {
        let floor_height = f64::from(area.floor_height);
        self.eye_offset -= (floor_height - self.height).max(0.0);
        self.fall_speed += gravity * TICK_SECONDS;
        self.height = (self.height - self.fall_speed * TICK_SECONDS).max(floor_height);
        let is_standing = self.height == floor_height;
        let has_landed = is_standing && self.fall_speed >= MIN_LANDING_SPEED;
        if has_landed {
            self.eye_velocity -= (DIP_FRACTION * self.fall_speed).min(MAX_DIP_SPEED);
        }
        if is_standing {
            self.fall_speed = 0.0;
        }
        let pull = SPRING_RATE * (SPRING_RATE * self.eye_offset + 2.0 * self.eye_velocity);
        self.eye_velocity -= pull * TICK_SECONDS;
        self.eye_offset += self.eye_velocity * TICK_SECONDS;
        if self.eye_offset.abs().max(self.eye_velocity.abs()) < REST_DISTANCE {
            (self.eye_offset, self.eye_velocity) = (0.0, 0.0);
        }
        has_landed
    }

    /// Returns the smoothed height of the feet. An eye `eye_height` above it is between the floor and
    /// the ceiling of `area`.
    pub fn elevation(&self, area: &Area, eye_height: f32) -> f64 {
        let [floor, ceiling, eye_height] =
            [area.floor_height, area.ceiling_height, eye_height].map(f64::from);
        let margin = EYE_MARGIN.min((ceiling - floor) / 2.0);
        let smoothed = self.height + self.eye_offset;
        smoothed
            .max(floor + margin - eye_height)
            .min(ceiling - margin - eye_height)
    }

    /// Adds all that the rules depend on to the state hash.
    pub fn digest(&self, digest: &mut Digest) {
        digest.add([self.height, self.fall_speed]);
    }
}
