//! The recipes of the sound effects, and the finish that all of them get.
//!
//! Pitched effects keep close to C major, where they agree with the title and Forage tunes.

mod breaker;
mod forage;
mod layers;
mod maze;
mod menu;
mod platformer;
mod queen;
mod quest;
mod wayout;

use super::signal::Sound;
use super::units::{Db, Hz, Ms};

/// A name, the length of the file, and what makes the sound.
pub type Effect = (&'static str, Ms, fn() -> Sound);

pub const ALL: &[&[Effect]] = &[
    menu::EFFECTS,
    forage::EFFECTS,
    maze::EFFECTS,
    quest::EFFECTS,
    wayout::EFFECTS,
    platformer::EFFECTS,
    breaker::EFFECTS,
    queen::EFFECTS,
];

const PEAK: Db = Db(-3.0);
const LOWEST_KEPT: Hz = Hz(45.0);
/// Low enough that the game can play an effect an octave up with next to no aliasing.
const HIGHEST_KEPT: Hz = Hz(8500.0);
const FADE_IN: Ms = Ms(1.0);
/// The share of an effect's length over which it fades out.
const FADE_OUT_SHARE: f32 = 0.25;

/// Cuts `sound` to `length`, limits its band, and makes it start and end at zero and peak alike.
pub fn finish(sound: Sound, length: Ms) -> Sound {
    let faded = sound
        .lasting(length)
        .high_pass(&[LOWEST_KEPT])
        .low_pass(&[HIGHEST_KEPT])
        .low_pass(&[HIGHEST_KEPT])
        .faded(FADE_IN, Ms(length.0 * FADE_OUT_SHARE));
    without_offset(faded, length).at(PEAK)
}

/// Takes out the mean with a smooth hump, since a constant would lift both ends off zero.
fn without_offset(sound: Sound, length: Ms) -> Sound {
    let half = Ms(length.0 / 2.0);
    let hump = Sound::from_fn(length, |_| 1.0).faded(half, half);
    let offset = sound.0.iter().sum::<f32>() / hump.0.iter().sum::<f32>();
    sound.with(hump.scaled(-offset))
}
