//! The deep caves: their tune turns to A minor over a restless marimba, and a ghost answers it.

use super::cave_band::{CRYSTAL, DRIP, KICK, MARIMBA, PAD, SHAKER, SNARE, WATER_BELL};
use super::maze::{BASS, HEART};
use crate::sound::instruments;
use crate::sound::score::{Player, Section, Tune};
use crate::sound::units::{Db, Ms};

pub const TUNE: Tune = Tune {
    name: "cave-deep",
    beats_per_minute: 144.0,
    reverb: Ms(2600.0),
    sections: &[A, B, SHAFT],
};

static GHOST: Player = Player {
    reverb: 0.6,
    echo: 0.3,
    ..Player::new(instruments::ghost, Db(-1.5))
};

const CURRENT: &str = "1! . 5? 8 . 5? 3 . 1! . 5? 8 . 5? 3 5?";
const PULSE: &str = "1! . 1? 1 . 1? 1 . 1! . 1? 1 . 1? 8 .";
const RATTLE: &str = "x? . x x? x? . x . x? . x x? x? . x x?";

const A: Section = Section {
    chords: "Am | Fmaj7 | Am | Fm | Am | Fmaj7 | Dm7 | E7",
    lines: &[
        (&WATER_BELL, THEME),
        (&MARIMBA, CURRENT),
        (&PAD, "*"),
        (&BASS, PULSE),
        (&KICK, "x . . x . . x ."),
        (&SNARE, ". . x ."),
        (&SHAKER, RATTLE),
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
        (&MARIMBA, CURRENT),
        (&PAD, "* - | * - | * - | * - | * - | * - | * - | * *"),
        (&BASS, PULSE),
        (&KICK, "x x x x"),
        (&SNARE, ". x . x"),
        (&SHAKER, RATTLE),
    ],
};
const B_MELODY: &str = "
    D5 - - F5  | G5 - E5 . | A5 - - C6 | B5 - A5 . |
    F5 - A5 C6 | B5 - G5 . | A5 - C5 - | B4 - - .";

/// The floor falls away, and leaves a heartbeat and a glitter far below.
const SHAFT: Section = Section {
    chords: "Am | Fm | Am | E7",
    lines: &[
        (&CRYSTAL, "8! . . 5! . . 3! ."),
        (&MARIMBA, CURRENT),
        (&PAD, "*"),
        (&BASS, "1 - - - - - 1? ."),
        (&HEART, "x . . x? . . . . x . . x? . . . ."),
        (&DRIP, ". x? . . . x . x?"),
        (&SHAKER, RATTLE),
    ],
};
