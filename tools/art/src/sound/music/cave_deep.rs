//! The tune of the Platformer's deep caves: the `cave` theme in A minor, over a busy marimba.

use super::maze::{BASS, HEARTBEAT_DRUM};
use super::platformer_tracks::{DRIP, HIGH_BELL, KICK, MARIMBA, PAD, SHAKER, SNARE, WATER_BELL};
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "cave-deep",
    beats_per_minute: 144.0,
    beats_per_bar: 4.0,
    reverb: Ms(2600.0),
    sections: &[A, B, INTERLUDE],
};

static GHOST: Track = Track {
    reverb: 0.6,
    echo: 0.3,
    ..Track::new(instruments::ghost, Db(-1.5))
};

const MARIMBA_PATTERN: &str = "1! . 5? 8 . 5? 3 . 1! . 5? 8 . 5? 3 5?";
const BASS_LINE: &str = "1! . 1? 1 . 1? 1 . 1! . 1? 1 . 1? 8 .";
const SHAKER_PATTERN: &str = "x? . x x? x? . x . x? . x x? x? . x x?";

const A: Section = Section {
    chords: "Am | Fmaj7 | Am | Fm | Am | Fmaj7 | Dm7 | E7",
    lines: &[
        (&WATER_BELL, THEME),
        (&MARIMBA, MARIMBA_PATTERN),
        (&PAD, "*"),
        (&BASS, BASS_LINE),
        (&KICK, "x . . x . . x ."),
        (&SNARE, ". . x ."),
        (&SHAKER, SHAKER_PATTERN),
        (&DRIP, ". . . . . . . . | . . . . . x . x?"),
    ],
};
const THEME: &str = "
    E4 A4 C5 E5 - - C5 E5 | A5 - - E5 - - . .   | E4 A4 C5 E5 - - C5 E5 | Ab5 - - F5 - - . . |
    E4 A4 C5 E5 - - C5 E5 | A5 - - C6 - - B5 A5 | F5 - - A5 - - G5 F5   | E5 - - - G#4 - B4 -";

const B: Section = Section {
    chords: "Dm7 | Em7 | Fmaj7 | Am | Dm7 | Em7 | Fmaj7 | Esus4 E",
    lines: &[
        (&GHOST, B_MELODY),
        (&MARIMBA, MARIMBA_PATTERN),
        (&PAD, "* - | * - | * - | * - | * - | * - | * - | * *"),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, ". x . x"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const B_MELODY: &str = "
    D5 - - F5  | G5 - E5 . | A5 - - C6 | B5 - A5 . |
    F5 - A5 C6 | B5 - G5 . | A5 - C5 - | B4 - - .";

/// A quiet section without melody, kick or snare.
const INTERLUDE: Section = Section {
    chords: "Am | Fm | Am | E7",
    lines: &[
        (&HIGH_BELL, "8! . . 5! . . 3! ."),
        (&MARIMBA, MARIMBA_PATTERN),
        (&PAD, "*"),
        (&BASS, "1 - - - - - 1? ."),
        (&HEARTBEAT_DRUM, "x . . x? . . . . x . . x? . . . ."),
        (&DRIP, ". x? . . . x . x?"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
