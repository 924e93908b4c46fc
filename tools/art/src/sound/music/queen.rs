//! The tune of the Breaker's boss fight: a fast organ toccata in D minor.

use super::breaker_tracks::{BACKING_MUSIC_BOX, BRASS, KICK, LOW_ORGAN, SNARE};
use super::synth_tracks::{BASS, HI_HAT, RIM_CLICK};
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "queen",
    beats_per_minute: 147.0,
    beats_per_bar: 4.0,
    reverb: Ms(1800.0),
    sections: &[A, B, BUILD_UP],
};

static ORGAN: Track = Track {
    lowest_pitch: "D4",
    pan: 0.1,
    reverb: 0.45,
    ..Track::new(instruments::organ, Db(-1.0))
};

const BASS_LINE: &str = "1! . 1 1? 1 . 1 1? 1! . 1 1? 8 . 5 1?";
const ARPEGGIO: &str = "8 5? 3? 5? 1 5? 3? 5? 8 5? 3? 5? 1 3? 5? 7?";

const A: Section = Section {
    chords: "Dm | Dm | Bb | A | Dm | Dm | Eb | A7",
    lines: &[
        (&ORGAN, THEME),
        (&LOW_ORGAN, "*! - . *! - . *! ."),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, ". . x . . . x . | . . x . . x? x x?"),
        (&HI_HAT, "x? . x . x? . x . x? . x . x? . x -"),
    ],
};
const THEME: &str = "
    D5 - . . . . D5 . F5 - . . A5 - - .  | A5 G#5 A5 . F5 - - . D5 - . . E5 . F5 . |
    D5 - . . . . D5 . F5 - . . Bb5 - - . | A5 G5 A5 - - . E5 - - - - . C#5 - - .   |
    D5 - . . . . D5 . F5 - . . A5 - - .  | A5 G#5 A5 . D6 - - . A5 - . . F5 . A5 . |
    G5 - . . . . G5 . Bb5 - . . G5 . Eb5 . | E5 - - - - . G5 - - - - . A5 G5 F5 E5";

const B: Section = Section {
    chords: "Gm | Dm | Gm | A7 | Bb | C | Gm | A7",
    lines: &[
        (&BRASS, B_MELODY),
        (&BACKING_MUSIC_BOX, ARPEGGIO),
        (&LOW_ORGAN, "*"),
        (&BASS, BASS_LINE),
        (&KICK, "x . . x x . . ."),
        (&SNARE, ". x . x"),
        (&HI_HAT, "x? . x . x? . x . x? . x . x? . x ."),
    ],
};
const B_MELODY: &str = "
    G4 - - Bb4 - - D5 - | F5 - - E5 - - D5 . | G4 - - Bb4 - - D5 - | E5 - - - C#5 - A4 . |
    D5 - - F5 - - Bb5 - | G5 - - E5 - - C5 . | D5 - - G5 - - Bb5 - | A5 - - - - - - .";

/// A build-up: organ arpeggios over a snare roll.
const BUILD_UP: Section = Section {
    chords: "Dm | Eb | Gm | A7",
    lines: &[
        (&ORGAN, "1 3? 5? 8 3? 5? 8 5? 1 3? 5? 8 3? 5? 8 10"),
        (&LOW_ORGAN, "*!"),
        (&BASS, "1! 1 1 1! 1 1 1! 1"),
        (&KICK, "x . . x . . x ."),
        (&SNARE, ROLL),
        (&RIM_CLICK, "x x? x x? x x? x x?"),
    ],
};
const ROLL: &str = "
    . . . . . . x? . | . . x? . . . x? . | x? . x? . x? . x? x? | x? x? x? x? x x x x!";
