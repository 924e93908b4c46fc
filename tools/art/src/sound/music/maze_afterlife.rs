//! The maze's after-life: its theme, slow and hollow, over bare fifths and a heart that falters.

use super::maze::{BASS, DRIP, HEART, THEME};
use crate::sound::score::{Player, Section, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

pub const TUNE: Tune = Tune {
    name: "maze-afterlife",
    beats_per_minute: 50.0,
    reverb: Ms(6000.0),
    sections: &[A],
};

static GHOST: Player = Player {
    pan: -0.1,
    reverb: 0.9,
    echo: 0.5,
    ..Player::new(instruments::ghost, Db(0.0))
};
static CHOIR: Player = Player {
    floor: "E3",
    pan: 0.35,
    reverb: 1.0,
    ..Player::new(instruments::ghost, Db(-6.0))
};
static KNELL: Player = Player {
    floor: "A3",
    pan: -0.45,
    reverb: 0.8,
    echo: 0.4,
    ..Player::new(instruments::bell, Db(-6.0))
};
static BONES: Player = Player {
    floor: "E4",
    pan: 0.5,
    reverb: 0.7,
    echo: 0.7,
    ..Player::new(instruments::marimba, Db(-12.0))
};
static BREATH: Player = Player {
    pan: -0.3,
    reverb: 1.0,
    echo: 0.8,
    ..Player::new(drums::shaker, Db(-22.0))
};

/// The theme's bright chords are each swapped for a minor one.
const A: Section = Section {
    chords: "Em | Bsus4 | Em | Am | Em | Em7 | Am | Bsus4 B",
    lines: &[
        (&GHOST, THEME),
        (&CHOIR, "1"),
        (&CHOIR, "5"),
        (&KNELL, "1 - 3? -"),
        (
            &BONES,
            ". . . . . . . . . . . . . . . . | . . . . . . . . . . 8 5? 3 1? . .",
        ),
        (&BASS, "1 - - 1?"),
        (
            &HEART,
            "x x? . . . . . . . . . . . . . . | x? . . . . . . . . . . . . . . .",
        ),
        (&DRIP, ". . x . | . . . x?"),
        (&BREATH, ". x . x?"),
    ],
};
