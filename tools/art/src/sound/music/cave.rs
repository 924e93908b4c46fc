//! The Platformer's main tune: a water bell and a marimba in C major, with a triplet swing.
//!
//! `sound/notation.rs` explains the notation of the chords and lines.

use super::forage_tracks::BASS;
use super::platformer_tracks::{DRIP, HIGH_BELL, KICK, MARIMBA, PAD, SHAKER, SNARE, WATER_BELL};
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The loop: the theme (A), a flute melody (B) and a quiet interlude.
pub const TUNE: Tune = Tune {
    name: "cave",
    beats_per_minute: 140.0,
    beats_per_bar: 4.0,
    reverb: Ms(1700.0),
    sections: &[A, B, INTERLUDE],
};

/// The flute has no echo, which would fall between the swung notes.
static FLUTE: Track = Track {
    reverb: 0.5,
    ..Track::new(instruments::pan_flute, Db(-1.0))
};

const BASS_LINE: &str = "1 - . . . 1? 5 - . 8 . 5?";
const SHAKER_PATTERN: &str = "x . x? x! . x? x . x? x! . x?";

const A: Section = Section {
    chords: "C | Em | F | G | C | D7 | F G | C",
    lines: &[
        (&WATER_BELL, THEME),
        (&MARIMBA, ". . *? * . . . . *? * . ."),
        (
            &PAD,
            "*? - | *? - | *? - | *? - | *? - | *? - | *? *? | *? -",
        ),
        (&BASS, BASS_LINE),
        (&KICK, "x . x ."),
        (&SNARE, ". x . x"),
        (&SHAKER, SHAKER_PATTERN),
        (&DRIP, ". . . . . . . . . . . . | . . . . . . . . x x . x?"),
    ],
};
const THEME: &str = "
    G4 . C5 E5 . G5 - - E5 G5 - . | B5 - - G5 . E5 - - - . . .     |
    A4 . C5 F5 . A5 - - F5 A5 - . | G5 - F5 E5 . D5 - - - . . .    |
    G4 . C5 E5 . G5 - - E5 G5 - . | C6 - - A5 . F#5 - - - D5 . E5  |
    F5 . A5 - - F5 D5 . G5 - - B4 | C5 - - - - - . . . . . .";

const B: Section = Section {
    chords: "Am | Em | F | C | Dm7 | E7 | Am D7 | Gsus4 G",
    lines: &[
        (&FLUTE, B_MELODY),
        (&MARIMBA, "1 . 5? 8 . 5? 10 . 5? 8 . 5?"),
        (&PAD, "* - | * - | * - | * - | * - | * - | * * | * *"),
        (&BASS, "1 - . 5 - . 1 - . 5 . 8?"),
        (&KICK, "x . . . . x? x . . . . ."),
        (&SNARE, ". x . x"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const B_MELODY: &str = "
    A5 - - - - . E5 - A5 B5 - C6 | B5 - - - - . G5 - . E5 - .   |
    A5 - - - - . C5 - F5 G5 - A5 | G5 - - - - . E5 - . C5 - .   |
    F5 - - - - . D5 - F5 G5 - A5 | G#5 - - - - . B5 - . G#5 - . |
    A5 - . C6 - . A5 - . F#5 - . | G5 - - - - - - - - . . .";

/// A quiet section of call and response between the two bells.
const INTERLUDE: Section = Section {
    chords: "Fmaj7 | Em7 | Dm7 | G7",
    lines: &[
        (&WATER_BELL, "7 . 5 3 . 5 - - . . . ."),
        (&HIGH_BELL, ". . . . . . 7 5 3 1 . ."),
        (&MARIMBA, "* . . . . * . . . . . ."),
        (&PAD, "*"),
        (&BASS, BASS_LINE),
        (&KICK, "x . x? ."),
        (&SNARE, INTERLUDE_SNARE),
        (&DRIP, ". . . x . x? . . . x . x?"),
    ],
};
const INTERLUDE_SNARE: &str = "
    . . . . . . . . . . . . | . . . . . . . . . x? . . |
    . . . . . . . . . . . . | . . . x? . . x? . x? x x? x";
