//! The Maze's main tune: a bell and a flute in E minor, over a slow drum in a long reverb.

use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score.
pub const TUNE: Tune = Tune {
    name: "maze",
    beats_per_minute: 72.0,
    beats_per_bar: 4.0,
    reverb: Ms(3600.0),
    sections: &[A, B],
};

static BELL: Track = Track {
    pan: 0.1,
    reverb: 0.6,
    echo: 0.4,
    ..Track::new(instruments::bell, Db(0.0))
};
static FLUTE: Track = Track {
    pan: -0.15,
    reverb: 0.7,
    echo: 0.25,
    ..Track::new(instruments::pan_flute, Db(-1.0))
};
static PAD: Track = Track {
    lowest_pitch: "F#3",
    pan: 0.3,
    reverb: 0.9,
    ..Track::new(instruments::pad, Db(-7.0))
};
static HARP: Track = Track {
    lowest_pitch: "A2",
    pan: -0.5,
    reverb: 0.5,
    ..Track::new(instruments::harp, Db(-6.0))
};
pub static BASS: Track = Track {
    lowest_pitch: "A1",
    reverb: 0.0,
    ..Track::new(instruments::synth_bass, Db(-4.5))
};
pub static HEARTBEAT_DRUM: Track = Track {
    reverb: 0.6,
    ..Track::new(drums::bombo, Db(-6.0))
};
pub static RIM_CLICK: Track = Track {
    pan: 0.5,
    reverb: 1.0,
    echo: 0.9,
    ..Track::new(drums::rim, Db(-16.0))
};
static SHAKER: Track = Track {
    pan: -0.3,
    reverb: 0.5,
    ..Track::new(drums::shaker, Db(-19.0))
};

const A: Section = Section {
    chords: "Em | Cmaj7 | Em | Fmaj7 | Em | Cmaj7 | Am7 | Bsus4 B",
    lines: &[
        (&BELL, THEME),
        (&PAD, "* - | * - | * - | * - | * - | * - | * - | * *"),
        (&HARP, "1 5 8 10 . 8? 5 ."),
        (&BASS, "1 - - - - - 1? -"),
        (&HEARTBEAT_DRUM, "x x? . . . . . . x x? . . . . . ."),
        (&RIM_CLICK, ". . . x | . x? . x"),
        (&SHAKER, ". x? . x . x? . x"),
    ],
};
/// The main melody, which the afterlife tune also plays.
pub const THEME: &str = "
    B4 - E5 - F#5 G5 - - | F#5 - E5 - B4 - - - | B4 - E5 - F#5 G5 - B5 | A5 - - - E5 - - - |
    B4 - E5 - F#5 G5 - - | B5 - G5 - E5 - - -  | C5 - E5 - G5 - F#5 E5 | E5 - - . D#5 - - -";

const B: Section = Section {
    chords: "Am7 | Cm | Gmaj7 | B7",
    lines: &[
        (&FLUTE, B_MELODY),
        (&PAD, "*"),
        (&HARP, "1 5 8 10 12 10? 8 5?"),
        (&BASS, "1 - - 1? 5 - 1 -"),
        (&HEARTBEAT_DRUM, "x x? . . . . x? . x x? . . . . x? ."),
        (&RIM_CLICK, ". x . x"),
        (&SHAKER, "x? . x x? x? . x . x? . x x? x? . x ."),
    ],
};
const B_MELODY: &str = "
    E5 - - - - G5 A5 - | G5 - - - Eb5 - C5 - | D5 - - - - F#5 G5 - | F#5 - - - D#5 - B4 .";
