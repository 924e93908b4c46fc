//! The table of all sound effects, and the mastering that each of them gets.
//!
//! Pitched effects keep close to C major, where they agree with the title and Forage tunes.

mod breaker;
mod breaker_gadgets;
mod breaker_queen;
mod breaker_rewards;
mod breaker_wyrm;
mod forage;
mod forage_nights;
pub mod layers;
mod maze;
mod maze_events;
mod menu;
mod menu_races;
mod platformer;
mod platformer_creatures;
mod platformer_devices;
mod wayout;
mod wayout_hazards;

use super::signal::Sound;
use super::units::{Db, Hz, Ms};

/// An effect's path under `assets/sounds/` without `.ogg`, its length, and the function that
/// synthesises it.
pub type Effect = (&'static str, Ms, fn() -> Sound);

/// The effects that are encoded at the usual bit rate.
pub const ALL: &[&[Effect]] = &[
    menu::EFFECTS,
    forage::EFFECTS,
    forage_nights::EFFECTS,
    maze::EFFECTS,
    maze_events::EFFECTS,
    wayout::EFFECTS,
    wayout_hazards::EFFECTS,
    platformer::EFFECTS,
    breaker::EFFECTS,
    breaker_gadgets::EFFECTS,
    breaker_queen::EFFECTS,
    breaker_rewards::EFFECTS,
    breaker_wyrm::EFFECTS,
];

/// More effects, which are encoded at a lower bit rate to keep the published crate under 10 MB.
pub const COMPACT: &[&[Effect]] = &[
    menu_races::EFFECTS,
    platformer_creatures::EFFECTS,
    platformer_devices::EFFECTS,
];

const PEAK: Db = Db(-3.0);
const HIGH_PASS: Hz = Hz(45.0);
/// The low-pass cutoff. It is low enough that the game can play an effect an octave up with almost
/// no aliasing.
const LOW_PASS: Hz = Hz(8500.0);
/// Silence before each effect. The encoder smears an attack backwards, which would make the first
/// sample click.
const LEAD_IN: Ms = Ms(5.0);
const FADE_IN: Ms = Ms(1.0);
/// The share of an effect's length over which it fades out.
const FADE_OUT_SHARE: f32 = 0.25;

/// Cuts `sound` to `length`, limits its bandwidth, fades both ends, normalises its peak and puts
/// [`LEAD_IN`] before it.
pub fn master(sound: Sound, length: Ms) -> Sound {
    let faded = sound
        .resized(length)
        .high_pass(&[HIGH_PASS])
        .low_pass(&[LOW_PASS])
        .low_pass(&[LOW_PASS])
        .faded(FADE_IN, Ms(length.0 * FADE_OUT_SHARE));
    Sound::default().mix_after(LEAD_IN, remove_dc_offset(faded, length).peak_at(PEAK))
}

/// Removes the DC offset by subtracting a smooth bump, because a constant would lift both ends off
/// zero.
fn remove_dc_offset(sound: Sound, length: Ms) -> Sound {
    let half = Ms(length.0 / 2.0);
    let hump = Sound::from_fn(length, |_| 1.0).faded(half, half);
    let offset = sound.0.iter().sum::<f32>() / hump.0.iter().sum::<f32>();
    sound.mix(hump.scaled(-offset))
}
