//! The Maze's afterlife tune: its main theme, slow and hollow, over open fifths.

use super::maze::{BASS, HEARTBEAT_DRUM, RIM_CLICK, THEME};
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score.
pub const TUNE: Tune = Tune {
    name: "maze-afterlife",
    beats_per_minute: 50.0,
    beats_per_bar: 4.0,
    reverb: Ms(6000.0),
    sections: &[A],
};

static GHOST: Track = Track {
    pan: -0.1,
    reverb: 0.9,
    echo: 0.5,
    ..Track::new(instruments::ghost, Db(0.0))
};
static CHOIR: Track = Track {
    lowest_pitch: "E3",
    pan: 0.35,
    reverb: 1.0,
    ..Track::new(instruments::ghost, Db(-6.0))
};
static BELL: Track = Track {
    lowest_pitch: "A3",
    pan: -0.45,
    reverb: 0.8,
    echo: 0.4,
    ..Track::new(instruments::bell, Db(-6.0))
};
static MARIMBA: Track = Track {
    lowest_pitch: "E4",
    pan: 0.5,
    reverb: 0.7,
    echo: 0.7,
    ..Track::new(instruments::marimba, Db(-12.0))
};
static SHAKER: Track = Track {
    pan: -0.3,
    reverb: 1.0,
    echo: 0.8,
    ..Track::new(drums::shaker, Db(-22.0))
};

/// The main theme's section, with its major chords replaced by minor or suspended ones.
const A: Section = Section {
    chords: "Em | Bsus4 | Em | Am | Em | Em7 | Am | Bsus4 B",
    lines: &[
        (&GHOST, THEME),
        (&CHOIR, "1"),
        (&CHOIR, "5"),
        (&BELL, "1 - 3? -"),
        (
            &MARIMBA,
            ". . . . . . . . . . . . . . . . | . . . . . . . . . . 8 5? 3 1? . .",
        ),
        (&BASS, "1 - - 1?"),
        (
            &HEARTBEAT_DRUM,
            "x x? . . . . . . . . . . . . . . | x? . . . . . . . . . . . . . . .",
        ),
        (&RIM_CLICK, ". . x . | . . . x?"),
        (&SHAKER, ". x . x?"),
    ],
};
