//! The sound effects of racing for a time: a medal, and a split.

use super::Effect;
use super::layers::{JinglePart, clink, jingle};
use crate::sound::instruments::{bell, blip, brass};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("menu/medal", Ms(950.0), medal),
    ("menu/split", Ms(240.0), split),
];

/// A medal is won: a clink of metal and a short fanfare.
fn medal() -> Sound {
    const PARTS: [JinglePart; 3] = [
        (brass, Db(0.0), "G4 . G4? C5! - - - - -"),
        (brass, Db(-6.0), "D4 . D4? E4 - - - - -"),
        (bell, Db(-5.0), ". . . C6 E6 G6 C7"),
    ];
    jingle(Ms(65.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(clink(Hz(2093.0), 1).peak_at(Db(-4.0)))
}

/// A split time is shown. It plays one pitch twice, so that it suits being ahead and being behind.
fn split() -> Sound {
    phrase(blip, Ms(40.0), "G5 . G5!")
        .peak_at(Db(0.0))
        .mix(phrase(bell, Ms(40.0), ". . G6").peak_at(Db(-9.0)))
}
