//! Forage's dusk tune: a huayno (an Andean dance) in C major and A minor. Rounds are short, so it
//! opens with the hook.

use super::forage_tracks::{
    BASS, BOMBO, FLUTE, LOW_FLUTE, PICKED_CHARANGO, RIM, SHAKER, STRUMMED_CHARANGO,
};
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

/// The score.
pub const TUNE: Tune = Tune {
    name: "forage-dusk",
    beats_per_minute: 126.0,
    beats_per_bar: 4.0,
    reverb: Ms(1400.0),
    sections: &[A, B, INTERLUDE],
};

// The charango and the shaker play the huayno's rhythm: an eighth note and two sixteenths.
const STRUM: &str = "* - *? *? * - *? * * - *? *? * - *? *";
const SHAKER_PATTERN: &str = "x! . x? x x! . x? x x! . x? x x! . x? x";

const A: Section = Section {
    chords: "Am | C | G C | E7 Am | Am | C | G C | E7 Am",
    lines: &[
        (&FLUTE, HOOK),
        (&LOW_FLUTE, HOOK_HARMONY),
        (&STRUMMED_CHARANGO, STRUM),
        (&BASS, "1 - . . 5 - 3? . 1 - . . 5 - . ."),
        (&BOMBO, "x . . . x? . x? . x . . . x? . x? x?"),
        (&RIM, ". x? . x . x? . x"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const HOOK: &str = "
    A5 A5 - E5 A5 - G5 E5 C6 -  A5 G5 A5 - - . |
    G5 G5 - E5 G5 - E5 D5 C5 D5 -  E5 G5 - - . |
    D5 D5 - G5 D5 - B4 D5 E5 G5 -  E5 C5 - - . |
    D5 E5 - D5 B4 - E5 -  A4 -  C5 A4 A4 - - .";
const HOOK_HARMONY: &str = "
    .  .  . .  .   . .   .  .  .  .  .  .  . . . |
    .  .  . .  .   . .   .  .  .  .  .  .  . . . |
    .  .  . .  .   . .   .  .  .  .  .  .  . . . |
    .  .  . .  .   . .   .  .  .  .  .  .  . . . |
    E5 E5 - C5 E5  - D5  C5 E5 -  E5 D5 E5 - - . |
    E5 E5 - C5 E5  - C5  A4 G4 A4 -  C5 E5 - - . |
    B4 B4 - D5 B4  - G4  B4 C5 E5 -  C5 G4 - - . |
    B4 B4 - B4 G#4 - G#4 -  E4 -  A4 E4 E4 - - .";

const B: Section = Section {
    chords: "F | C | F G | C | F | C | Dm G | E7 Am",
    lines: &[
        (&FLUTE, B_MELODY),
        (&LOW_FLUTE, ". 8 . 5 . 8 . 10"),
        (&STRUMMED_CHARANGO, STRUM),
        (&BASS, "1 - . 1? 3 - 5 . 1 - . 1? 5 - 3 ."),
        (&BOMBO, "x . x? x? x . . . x . x? x? x . . ."),
        (&RIM, ". . . . . . x x? . . . . . . x x?"),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
const B_MELODY: &str = "
    C6 -  - -  -  - A5 C6 D6 C6 -  A5 C6 - -  .  |
    G5 -  - -  -  - E5 G5 A5 G5 -  E5 G5 - -  .  |
    A5 A5 - C6 A5 - F5 A5 G5 G5 -  B5 D6 - B5 G5 |
    C6 -  - -  G5 - E5 G5 C6 -  -  -  -  - .  .  |
    C6 -  - -  -  - A5 C6 D6 C6 -  A5 C6 - -  .  |
    G5 -  - -  -  - E5 G5 A5 G5 -  E5 C5 - -  .  |
    D5 F5 - A5 A5 - F5 A5 G5 G5 -  D5 G5 - -  .  |
    E5 E5 - D5 B4 - E5 -  A4 -  C5 A4 A4 - -  .";

const INTERLUDE: Section = Section {
    chords: "Am | G | F | E7",
    lines: &[
        (&PICKED_CHARANGO, "8 - 5 8 10 - 8 5 3 5 - 8 5 - 3 5"),
        (&LOW_FLUTE, "3 - - - 5 - - ."),
        (&STRUMMED_CHARANGO, ". * . * . * . *"),
        (&BASS, "1 - . 1 5 - 1 ."),
        (&BOMBO, "x . . . x . . . | x . . . x x? x x"),
        (&RIM, ". . x . . . x ."),
        (&SHAKER, SHAKER_PATTERN),
    ],
};
