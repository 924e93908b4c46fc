//! The tune of the Breaker's library: pizzicato on tiptoe in G Dorian, with a triplet swing.

use super::breaker_instruments::{clarinet, pizzicato};
use super::breaker_tracks::LOW_HARP;
use super::forage_tracks::{BASS, RIM};
use crate::sound::drums;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "library",
    beats_per_minute: 90.0,
    beats_per_bar: 4.0,
    reverb: Ms(1300.0),
    sections: &[A, B],
};

static PIZZICATO: Track = Track {
    lowest_pitch: "F4",
    pan: 0.2,
    reverb: 0.6,
    ..Track::new(pizzicato, Db(-2.5))
};
static CLARINET: Track = Track {
    pan: -0.1,
    reverb: 0.3,
    ..Track::new(clarinet, Db(-2.5))
};
static BRUSH: Track = Track {
    pan: 0.3,
    ..Track::new(drums::brush, Db(-18.0))
};
static SOFT_KICK: Track = Track::new(drums::kick, Db(-16.0));

const BRUSH_PATTERN: &str = "x? . . x . x? x? . . x . x?";

const A: Section = Section {
    chords: "Gm | C7 | Gm | D7 | Gm | C7 | Am7 D7 | Gm",
    lines: &[
        (&PIZZICATO, THEME),
        (&CLARINET, ASIDES),
        (
            &LOW_HARP,
            ". . . * . . . . . * . . | . . . * . . . . *? . . .",
        ),
        (&BASS, BASS_LINE),
        (&SOFT_KICK, "x . x? ."),
        (&BRUSH, BRUSH_PATTERN),
        (&RIM, ". . . . . . . . . . . . | . . . . . . . . . x . x?"),
    ],
};
const THEME: &str = "
    G4 . . Bb4 . . D5 . C#5? D5 . .  | E5 - - . . D5? C5 . . . . .  |
    G4 . . Bb4 . . D5 . C#5? D5 . E5 | F#5 - - . . D5? A5 . . . . . |
    G5 . . D5 . . Bb4 . A4? Bb4 . D5 | E5 - - . . D5? C5 . . G4 . . |
    A4 . C5? E5 . . D5 . C5? A4 . F#4 | G4 - - . . . . . . . . .";
/// The clarinet murmurs in the theme's rests.
const ASIDES: &str = "
    . . . . . . . . . . . . | . . . . . . . . G3? Bb3? - . |
    . . . . . . . . . . . . | . . . . . . . . C4? A3? - .  |
    . . . . . . . . . . . . | . . . . . . . . . . . .      |
    . . . . . . . . . . . . | . . . G3? - A3? Bb3? - . D4? - C4?";
const BASS_LINE: &str = "
    1 - . . 5 - . . | 1 - . . 5 - 3? . | 1 - . . 5 - . .    | 1 - . . 5 - 3? . |
    1 - . . 5 - . . | 1 - . . 5 - 3? . | 1 - 5? . 1 - 3? . | 1 - . . 5 - 1? .";

/// The clarinet takes the melody, over a walking bass.
const B: Section = Section {
    chords: "Bbmaj7 | F | C7 | Dsus4 D7",
    lines: &[
        (&CLARINET, B_MELODY),
        (
            &PIZZICATO,
            ". . . . . . . . . . . . | . . . . . . 1? . 3? 5? . .",
        ),
        (&LOW_HARP, "1 . 5? 8 . 5? 10 . 5? 8 . 5?"),
        (&BASS, "1 3? 5 3?"),
        (&SOFT_KICK, "x . x? ."),
        (&BRUSH, BRUSH_PATTERN),
        (&RIM, ". x? . x"),
    ],
};
const B_MELODY: &str = "
    D4 - F4 A4 - - - - - G4 - F4  | A4 - - F4 - C4 - - - . . . |
    E4 - G4 Bb4 - - - - - A4 - G4 | A4 - - G4 - - F#4 - - D4 - .";
