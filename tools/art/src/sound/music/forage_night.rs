//! Forage's night tune: staccato, in D minor, over a constant bass line.

use super::forage_tracks::{
    BASS, BOMBO, FLUTE, LOW_FLUTE, PICKED_CHARANGO, RIM, SHAKER, STRUMMED_CHARANGO,
};
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

/// The score.
pub const TUNE: Tune = Tune {
    name: "forage-night",
    beats_per_minute: 135.0,
    beats_per_bar: 4.0,
    reverb: Ms(1800.0),
    sections: &[A, B, INTERLUDE],
};

const BASS_LINE: &str = "1! . 1 . 5 . 1 1? 1! . 1 . 8 . 5 .";
const SHAKER_PATTERN: &str = "x x? x! x? x x? x! x? x x? x! x? x x? x! x";

const A: Section = Section {
    chords: "Dm | Dm | Bb | A7 | Dm | Gm | Bb A7 | Dm",
    lines: &[
        (&FLUTE, HOOK),
        (&STRUMMED_CHARANGO, ". . * . . . * *? . . * . . *? * ."),
        (&BASS, BASS_LINE),
        (&BOMBO, "x . . x? x . x? ."),
        (&RIM, ". . . . x . . . . . . . x . . x?"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const HOOK: &str = "
    D5  .   . D5 F5  . A5  . G#5 A5  -  .  F5  . D5  . |
    C#5 D5  - .  A4  . .   . .   .   A4 .  C5  . C#5 . |
    D5  .   . D5 F5  . Bb5 . A5  Bb5 -  .  F5  . D5  . |
    E5  F5  - E5 C#5 . A4  . E5  -   -  -  -   . .   . |
    D5  .   . D5 F5  . A5  . G#5 A5  -  .  F5  . D5  . |
    G5  .   . G5 Bb5 . D6  . C#6 D6  -  .  Bb5 . G5  . |
    F5  Bb5 - F5 D5  . F5  . E5  A5  -  E5 C#5 . E5  . |
    D5  -   - .  A4  . D5  . .   .   .  .  F5  . A5  .";

const B: Section = Section {
    chords: "Gm | Dm | Eb | Dm | Gm | F | Gm | A7",
    lines: &[
        (&FLUTE, B_MELODY),
        (&LOW_FLUTE, "1 . . 5 . . 3 ."),
        (&STRUMMED_CHARANGO, "* - *? *? * - *? * * - *? *? * - *? *"),
        (&BASS, BASS_LINE),
        (&BOMBO, "x . . . x . x? x? x . . . x . x? x?"),
        (&RIM, ". x? . x . x? . x"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const B_MELODY: &str = "
    Bb5 - - - - A5 G5 Bb5 | A5 - - F5 D5 - - . | G5 - - - - F5 Eb5 G5 | F5 - - D5 A4 - - . |
    Bb4 - D5 - G5 - Bb5 - | A5 - - F5 C6 - - . | Bb5 - - A5 G5 - D5 - | E5 - - - C#5 - A4 .";

const INTERLUDE: Section = Section {
    chords: "Dm | Eb | Dm | A7",
    lines: &[
        (
            &PICKED_CHARANGO,
            "8 5? 3? 8 5? 3? 10 5? 8 5? 3? 8 5? 3? 1 5?",
        ),
        (&LOW_FLUTE, "1! . . 1 . . 5 . 1! . . 1 . . 3 ."),
        (&BASS, BASS_LINE),
        (&BOMBO, "x . . x? x . . . | x . . x? x x? x x"),
        (&RIM, ". x . x"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
