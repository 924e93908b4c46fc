//! The wobble of a colour grade: a sine wave that shifts each row of a first-person frame sideways.
//! The CPU and the GPU both take their shifts from here.

use std::f32::consts::TAU;

use crate::scene::ColourGrade;

/// Wavelengths from the top of the frame to the bottom.
const WAVES: f32 = 1.3;

/// Returns the offset in pixels of row `y` of a frame that is `height` rows high: pixel `x` takes
/// its colour from `x + offset`.
pub fn shift(grade: &ColourGrade, y: u32, height: u32) -> i32 {
    let turns = grade.sway_phase + WAVES * y as f32 / height as f32;
    (libm::sinf(turns * TAU) * grade.sway * height as f32).round() as i32
}
