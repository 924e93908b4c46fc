//! The tracks (instruments with mixer settings) that the Breaker's tunes share.

use super::breaker_instruments;
use crate::sound::score::Track;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static BRASS: Track = Track {
    reverb: 0.35,
    ..Track::new(instruments::brass, Db(-1.0))
};
/// The music box as an accompaniment: quieter than when it has the melody.
pub static BACKING_MUSIC_BOX: Track = Track {
    lowest_pitch: "A4",
    pan: 0.35,
    reverb: 0.3,
    ..Track::new(instruments::music_box, Db(-8.5))
};
pub static LOW_ORGAN: Track = Track {
    lowest_pitch: "F3",
    pan: -0.3,
    reverb: 0.4,
    ..Track::new(instruments::organ, Db(-9.0))
};
pub static KICK: Track = Track::new(drums::kick, Db(-7.5));
pub static SNARE: Track = Track {
    reverb: 0.3,
    ..Track::new(drums::snare, Db(-12.0))
};
pub static LOW_HARP: Track = Track {
    lowest_pitch: "F3",
    pan: -0.4,
    reverb: 0.4,
    ..Track::new(instruments::harp, Db(-7.0))
};
pub static RHYTHM_GUITAR: Track = Track {
    lowest_pitch: "E2",
    pan: -0.35,
    ..Track::new(breaker_instruments::power_chord, Db(-5.0))
};
pub static TOMS: Track = Track {
    pan: 0.15,
    reverb: 0.3,
    ..Track::new(drums::tom, Db(-8.0))
};
