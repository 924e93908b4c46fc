//! The tracks (instruments with mixer settings) that Forage's tunes share.

use crate::sound::score::Track;
use crate::sound::units::Db;
use crate::sound::{drums, instruments};

pub static FLUTE: Track = Track {
    pan: -0.1,
    reverb: 0.45,
    echo: 0.15,
    ..Track::new(instruments::pan_flute, Db(0.0))
};
pub static LOW_FLUTE: Track = Track {
    lowest_pitch: "G3",
    pan: -0.55,
    reverb: 0.45,
    ..Track::new(instruments::pan_flute, Db(-7.0))
};
pub static STRUMMED_CHARANGO: Track = Track {
    lowest_pitch: "D4",
    pan: 0.45,
    reverb: 0.3,
    ..Track::new(instruments::charango, Db(-6.0))
};
pub static PICKED_CHARANGO: Track = Track {
    pan: -0.25,
    reverb: 0.4,
    echo: 0.25,
    ..Track::new(instruments::charango, Db(-2.0))
};
pub static BASS: Track = Track {
    lowest_pitch: "A1",
    reverb: 0.0,
    ..Track::new(instruments::string_bass, Db(-4.5))
};
pub static BOMBO: Track = Track::new(drums::bombo, Db(-7.0));
pub static RIM: Track = Track {
    pan: 0.2,
    reverb: 0.35,
    ..Track::new(drums::rim, Db(-16.0))
};
pub static SHAKER: Track = Track {
    pan: -0.45,
    ..Track::new(drums::shaker, Db(-15.0))
};
