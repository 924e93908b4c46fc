//! How a 2D game shows a hit, as far as the player's comfort allows.

use std::f32::consts::TAU;

use super::Comfort;
use crate::scene::{Brush, colour};

/// How long the screen reddens, in seconds.
const FLASH: f32 = 0.3;
/// Blinks in a second. Nothing flashes more than three times.
const BLINKS: f32 = 2.5;

/// Reddens the screen, so many seconds after a hit.
pub fn hurt_veil(brush: &mut Brush, seconds: f32, comfort: Comfort) {
    if comfort.flashes && seconds < FLASH {
        brush.veil(colour::faded(colour::CORAL, 0.25 * (1.0 - seconds / FLASH)));
    }
}

/// The opacity of a hero that is safe, so many seconds after a hit.
pub fn blink(seconds: f32, comfort: Comfort) -> f32 {
    match comfort.flashes {
        true => 0.65 + 0.35 * libm::cosf(seconds * BLINKS * TAU),
        false => 0.6,
    }
}
