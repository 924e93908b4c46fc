//! Small numeric functions that both the pictures and the sounds use.

use std::f32::consts::TAU;

/// Returns the sine of an angle in turns. One turn is 360 degrees.
pub fn sin_turns(turns: f32) -> f32 {
    libm::sinf(turns * TAU)
}

/// Rises smoothly from 0 to 1 as `progress` does, and is constant outside that range.
pub fn smoothstep(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Returns the shortest signed offset that equals `distance` on an axis that repeats every
/// `period`.
pub fn wrap_offset(distance: i32, period: i32) -> i32 {
    (distance + period / 2).rem_euclid(period) - period / 2
}
