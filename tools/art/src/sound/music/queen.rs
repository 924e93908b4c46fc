//! The moth queen: an organ toccata in D minor, with the tower's clockwork wound too tight.

use super::clockwork_band::{BRASS, COGS, KICK, LOW_ORGAN, SNARE};
use super::synth_band::{BASS, CLOCK, HI_HAT};
use crate::sound::instruments;
use crate::sound::score::{Player, Section, Tune};
use crate::sound::units::{Db, Ms};

pub const TUNE: Tune = Tune {
    name: "queen",
    beats_per_minute: 147.0,
    reverb: Ms(1800.0),
    sections: &[A, B, CLIMB],
};

static ORGAN: Player = Player {
    floor: "D4",
    pan: 0.1,
    reverb: 0.45,
    ..Player::new(instruments::organ, Db(-1.0))
};

const GALLOP: &str = "1! . 1 1? 1 . 1 1? 1! . 1 1? 8 . 5 1?";
const WHIRR: &str = "8 5? 3? 5? 1 5? 3? 5? 8 5? 3? 5? 1 3? 5? 7?";

const A: Section = Section {
    chords: "Dm | Dm | Bb | A | Dm | Dm | Eb | A7",
    lines: &[
        (&ORGAN, THEME),
        (&LOW_ORGAN, "*! - . *! - . *! ."),
        (&BASS, GALLOP),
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
        (&COGS, WHIRR),
        (&LOW_ORGAN, "*"),
        (&BASS, GALLOP),
        (&KICK, "x . . x x . . ."),
        (&SNARE, ". x . x"),
        (&HI_HAT, "x? . x . x? . x . x? . x . x? . x ."),
    ],
};
const B_MELODY: &str = "
    G4 - - Bb4 - - D5 - | F5 - - E5 - - D5 . | G4 - - Bb4 - - D5 - | E5 - - - C#5 - A4 . |
    D5 - - F5 - - Bb5 - | G5 - - E5 - - C5 . | D5 - - G5 - - Bb5 - | A5 - - - - - - .";

/// She gathers herself: the organ runs up each chord, and the clock ticks under a roll.
const CLIMB: Section = Section {
    chords: "Dm | Eb | Gm | A7",
    lines: &[
        (&ORGAN, "1 3? 5? 8 3? 5? 8 5? 1 3? 5? 8 3? 5? 8 10"),
        (&LOW_ORGAN, "*!"),
        (&BASS, "1! 1 1 1! 1 1 1! 1"),
        (&KICK, "x . . x . . x ."),
        (&SNARE, ROLL),
        (&CLOCK, "x x? x x? x x? x x?"),
    ],
};
const ROLL: &str = "
    . . . . . . x? . | . . x? . . . x? . | x? . x? . x? . x? x? | x? x? x? x? x x x x!";
