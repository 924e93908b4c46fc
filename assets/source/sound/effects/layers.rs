//! The layers that the effects of more than one game are built from.

use crate::sound::instruments::Instrument;
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::sources::noise;
use crate::sound::units::{Db, Hz, Ms};

/// An instrument in a jingle, its peak level and its line.
pub type Part = (Instrument, Db, &'static str);

/// Several lines played together in a small room.
pub fn jingle(step: Ms, parts: &[Part]) -> Sound {
    parts
        .iter()
        .map(|&(instrument, level, line)| phrase(instrument, step, line).at(level))
        .fold(Sound::default(), Sound::with)
        .in_room(Ms(800.0), Db(-8.0))
}

/// Air rushing through `stops`: it swells for `rise` and dies away for `fall`.
pub fn whoosh(rise: Ms, fall: Ms, stops: &[Hz], seed: u32) -> Sound {
    const Q: f32 = 2.2;
    noise(rise + fall, seed)
        .band_pass(stops, Q)
        .low_pass(&[Hz(3500.0)])
        .faded(rise, fall)
}
