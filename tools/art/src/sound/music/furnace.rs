//! The tune of the Breaker's furnace: overdriven guitars in E minor, over hammers on an anvil.

use super::breaker_instruments::lead_guitar;
use super::breaker_tracks::{LOW_ORGAN, RHYTHM_GUITAR, SNARE, TOMS};
use super::synth_tracks::{BASS, HI_HAT, KICK};
use crate::sound::drums;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "furnace",
    beats_per_minute: 135.0,
    beats_per_bar: 4.0,
    reverb: Ms(1200.0),
    sections: &[A, B, BREAK],
};

static GUITAR: Track = Track {
    pan: 0.1,
    reverb: 0.3,
    echo: 0.2,
    ..Track::new(lead_guitar, Db(-1.0))
};
static ANVIL: Track = Track {
    pan: 0.4,
    reverb: 0.4,
    ..Track::new(drums::anvil, Db(-11.0))
};

const GALLOP: &str = "1! . 1? 1? 1 . 1? 1? 1! . 1? 1? 1 . 1 .";

const A: Section = Section {
    chords: "Em | Em7 | C | D | Em | Em7 | C | B",
    lines: &[
        (&GUITAR, THEME),
        (&RHYTHM_GUITAR, GALLOP),
        (&BASS, "1! 1 1 1 1! 1 1 8?"),
        (&KICK, "x x x x"),
        (&SNARE, ". x . x"),
        (&ANVIL, ". . x . . . x . | . . x . . x? x x?"),
    ],
};
const THEME: &str = "
    E4 - . E4 G4 - B4 - | B4 A4 G4 A4 - G4 E4 . | E4 - . E4 G4 - C5 - | A4 G4 F#4 A4 - - - . |
    E4 - . E4 G4 - B4 - | E5 D5 B4 D5 - B4 G4 . | C5 - . C5 E5 - G5 - | F#5 - - - D#5 - B4 .";

const B: Section = Section {
    chords: "Am | C | G | D | Am | C | D | B",
    lines: &[
        (&GUITAR, B_MELODY),
        (&RHYTHM_GUITAR, "1! - - 1 - - 1 -"),
        (&LOW_ORGAN, "*"),
        (&BASS, "1! 1 1 1! 1 1 5 8?"),
        (&KICK, "x . . x x . x? ."),
        (&SNARE, ". x . x"),
        (&ANVIL, "x . . x? . . x ."),
        (&HI_HAT, ". x . x . x . x"),
    ],
};
const B_MELODY: &str = "
    E5 - - - - - C5 D5 | E5 - - G5 - - E5 - | D5 - - - - - B4 C5  | D5 - - F#5 - - D5 - |
    C5 - - - - - A4 B4 | C5 - - E5 - - G5 - | A5 - - - F#5 - D5 - | F#5 - - - - - - .";

/// The band strikes together, and the hammers answer.
const BREAK: Section = Section {
    chords: "Em | C D",
    lines: &[
        (&RHYTHM_GUITAR, "1! . 1! . . . . . | 1! - . . 1! - . ."),
        (&BASS, "1! . 1! . . . . . | 1! - . . 1! - . ."),
        (&KICK, "x x . . | x . x ."),
        (&ANVIL, ". . . . x! x? x! x? | . . x! x? . . . ."),
        (&TOMS, FILL),
    ],
};
const FILL: &str = "
    . . . . . . . . E2 . . . E2 . . . | . . . . . . . . . . B2 B2? G2 G2? E2 E2";
