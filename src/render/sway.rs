//! The wave that runs through the rows of a dizzy picture.

use std::f32::consts::TAU;

use crate::scene::Mood;

/// From the top of the picture to its bottom.
const WAVES: f32 = 1.3;

/// How many pixels to the right row `y` of `height` takes its colours from.
pub fn shift(mood: &Mood, y: u32, height: u32) -> i32 {
    let turns = mood.sway_phase + WAVES * y as f32 / height as f32;
    (libm::sinf(turns * TAU) * mood.sway * height as f32).round() as i32
}
