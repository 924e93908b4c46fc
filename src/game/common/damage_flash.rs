//! Damage feedback for the 2D games: a red screen flash and a blinking player. Both respect the
//! accessibility setting for flashes.

use std::f32::consts::TAU;

use super::Accessibility;
use crate::scene::{SpriteWriter, colour};

/// How long the red flash lasts.
const FLASH_SECONDS: f32 = 0.3;
/// Kept under the photosensitivity limit of three flashes per second.
const BLINKS_PER_SECOND: f32 = 2.5;

/// Draws a red overlay that fades out after a hit.
pub fn draw_damage_flash(
    writer: &mut SpriteWriter,
    seconds_since_hit: f32,
    accessibility: Accessibility,
) {
    if accessibility.flashes && seconds_since_hit < FLASH_SECONDS {
        writer.fill_window(colour::faded(
            colour::CORAL,
            0.25 * (1.0 - seconds_since_hit / FLASH_SECONDS),
        ));
    }
}

/// The opacity, from 0 to 1, of a player who is invulnerable after a hit. It is constant if flashes
/// are off.
pub fn blink_opacity(seconds_since_hit: f32, accessibility: Accessibility) -> f32 {
    if accessibility.flashes {
        0.65 + 0.35 * libm::cosf(seconds_since_hit * BLINKS_PER_SECOND * TAU)
    } else {
        0.6
    }
}
