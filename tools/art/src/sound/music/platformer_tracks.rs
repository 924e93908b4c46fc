//! The tracks (instruments with mixer settings) that the Platformer's tunes share.

use crate::sound::score::Track;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static WATER_BELL: Track = Track {
    reverb: 0.4,
    ..Track::new(instruments::water_bell, Db(0.0))
};
pub static HIGH_BELL: Track = Track {
    lowest_pitch: "E5",
    pan: -0.4,
    reverb: 0.6,
    ..Track::new(instruments::bell, Db(-10.0))
};
pub static MARIMBA: Track = Track {
    lowest_pitch: "F3",
    pan: 0.4,
    reverb: 0.3,
    ..Track::new(instruments::marimba, Db(-7.0))
};
pub static PAD: Track = Track {
    lowest_pitch: "E3",
    pan: -0.35,
    reverb: 0.7,
    ..Track::new(instruments::pad, Db(-9.0))
};
pub static KICK: Track = Track::new(drums::kick, Db(-8.0));
pub static SNARE: Track = Track {
    reverb: 0.4,
    ..Track::new(drums::snare, Db(-13.0))
};
pub static SHAKER: Track = Track {
    pan: -0.3,
    ..Track::new(drums::shaker, Db(-18.0))
};
pub static DRIP: Track = Track {
    pan: 0.3,
    reverb: 0.8,
    ..Track::new(drums::drip, Db(-14.0))
};
