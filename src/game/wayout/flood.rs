//! The flood: how high the water stands at each moment of the countdown. Heights are in cells above
//! the default floor.

use super::tuning::FloodTuning;
use crate::level::Area;
use crate::level::wayout::Course;
use crate::scene::TICKS_PER_SECOND;

/// The depth of the water on the lowest floor when the round begins.
const FIRST_DEPTH: f32 = 0.03;
/// The gap under a ceiling that holds the player's eye. Water that comes nearer leaves no air.
const AIR_GAP: f32 = 0.2;

/// The height of the water with `ticks_left` on the clock. It climbs steadily to the exit, and then
/// surges over it. `None` if the course has no flood.
pub fn water_level(course: &Course, ticks_left: u32, tuning: &FloodTuning) -> Option<f32> {
    let terrain = course
        .terrain
        .as_ref()
        .filter(|_| course.rules.hazards.flood)?;
    let total = course.measures.seconds as f32;
    let left = (ticks_left as f32 / TICKS_PER_SECOND as f32).min(total);
    let surge = tuning.surge_seconds.min(total / 2.0);
    let [crest, top] = tuning
        .depths
        .map(|depth| course.floor_height(course.exit) + depth);
    let mix = |from: f32, to: f32, fraction: f32| from + (to - from) * fraction;
    Some(if left < surge {
        mix(top, crest, left / surge)
    } else {
        mix(
            crest,
            terrain.lowest_floor + FIRST_DEPTH,
            (left - surge) / (total - surge),
        )
    })
}

/// The height at which water of this `level` is drawn in `area`. It stays under the eye even where
/// it fills the room.
pub fn surface_in(area: &Area, level: f32) -> f32 {
    level.min(area.ceiling_height - AIR_GAP)
}

/// Whether water of this `level` leaves no air in `area`.
pub fn fills(area: &Area, level: f32) -> bool {
    surface_in(area, level) < level
}
