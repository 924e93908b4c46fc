//! The synthesiser tracks (instruments with mixer settings) of Wayout's tunes, which the Breaker
//! and the Maze also use.

use crate::sound::score::Track;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static LEAD: Track = Track {
    lowest_pitch: "A4",
    reverb: 0.35,
    echo: 0.5,
    ..Track::new(instruments::lead, Db(-1.0))
};
pub static BELL: Track = Track {
    lowest_pitch: "E4",
    pan: -0.2,
    reverb: 0.5,
    echo: 0.5,
    ..Track::new(instruments::bell, Db(-4.0))
};
pub static PAD: Track = Track {
    lowest_pitch: "E3",
    pan: -0.4,
    reverb: 0.8,
    ..Track::new(instruments::pad, Db(-8.0))
};
pub static SEQUENCER: Track = Track {
    lowest_pitch: "E3",
    pan: 0.4,
    echo: 0.5,
    ..Track::new(instruments::synth_pluck, Db(-7.0))
};
pub static BASS: Track = Track {
    lowest_pitch: "G1",
    reverb: 0.0,
    ..Track::new(instruments::synth_bass, Db(-3.5))
};
pub static KICK: Track = Track::new(drums::kick, Db(-6.0));
pub static SNARE: Track = Track {
    reverb: 0.7,
    ..Track::new(drums::snare, Db(-10.0))
};
pub static HI_HAT: Track = Track {
    pan: -0.3,
    ..Track::new(drums::hi_hat, Db(-17.0))
};
pub static RIM_CLICK: Track = Track {
    pan: 0.25,
    ..Track::new(drums::rim, Db(-15.0))
};
