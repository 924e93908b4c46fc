//! The tune of the Breaker's crypt: a slow chant in B Phrygian, under a tolling bell.

use super::breaker_instruments::{choir, church_bell};
use super::breaker_tracks::{LOW_HARP, LOW_ORGAN};
use super::maze::{BASS, HEARTBEAT_DRUM, RIM_CLICK};
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "crypt",
    beats_per_minute: 60.0,
    beats_per_bar: 4.0,
    reverb: Ms(4200.0),
    sections: &[A, B],
};

static CHOIR: Track = Track {
    pan: 0.1,
    reverb: 0.6,
    ..Track::new(choir, Db(-0.5))
};
static TOLL: Track = Track {
    lowest_pitch: "E3",
    pan: 0.4,
    reverb: 0.6,
    ..Track::new(church_bell, Db(-6.0))
};

const A: Section = Section {
    chords: "Bm | C | Bm | Am",
    lines: &[
        (&CHOIR, CHANT),
        (&TOLL, "1 - - . | . . . ."),
        (&LOW_ORGAN, "*?"),
        (&LOW_HARP, ". . . . . . . . | . . . . . 12? 10? 8"),
        (&BASS, "1 - - - - - . 1?"),
        (&HEARTBEAT_DRUM, "x . . . . . . x?"),
        (&RIM_CLICK, ". . . . | . . x ."),
    ],
};
const CHANT: &str = "
    B3 - - - D4 - F#4 - | G4 - - - E4 - . . | F#4 - - - D4 - B3 - | C4 - - - - - . .";

/// The chant rises to its highest note and sinks back by the Phrygian semitone.
const B: Section = Section {
    chords: "Em | C | Am C | Bm",
    lines: &[
        (&CHOIR, B_MELODY),
        (&TOLL, "1 - - . | . . . . | . . . . | . . 1? -"),
        (&LOW_ORGAN, "* - | * - | * * | *? -"),
        (&LOW_HARP, ". . 5? . . . 8? ."),
        (&BASS, "1 - - - 1 - - ."),
        (&HEARTBEAT_DRUM, "x . . x? x . . ."),
        (&RIM_CLICK, ". . . x? | . x . ."),
    ],
};
const B_MELODY: &str = "
    E4 - - - G4 - B4 - | C5 - - B4 G4 - - . | A4 - - E4 G4 - C4 - | B3 - - - - - . .";
