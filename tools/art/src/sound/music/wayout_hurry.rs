//! Wayout's last seconds: the same theme at a run, over darker chords and a ticking clock.

use super::synth_band::{BASS, CLOCK, HI_HAT, KICK, LEAD, PAD, SEQUENCER, SNARE};
use super::wayout::{ANSWER, ANSWER_CHORDS, ANSWER_PAD, THEME};
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

pub const TUNE: Tune = Tune {
    name: "wayout-hurry",
    beats_per_minute: 168.0,
    reverb: Ms(1400.0),
    sections: &[A, B, CLIMB],
};

const OCTAVES: &str = "1 . 8 1? 1 . 8 1? 1 . 8 1? 1 8? 5 8?";
const SIREN: &str = "12! 8? 10 8? 12! 8? 10 8? 12! 8? 10 8? 12! 10 8 5";
const RATTLE: &str = "x x? x! x? x x? x! x? x x? x! x? x x? x! -";
const TICK_TOCK: &str = "x x? x x? x x? x x?";
const BACKBEAT: &str = "
    . . . . x . . . . . . . x . . x? | . . . . x . . . . . x? . x . x? x?";

const A: Section = Section {
    chords: "Am | Am7 | Dm | Em | Am | Am7 | Bb | E7",
    lines: &[
        (&LEAD, THEME),
        (&PAD, "*"),
        (&SEQUENCER, SIREN),
        (&BASS, OCTAVES),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, RATTLE),
        (&CLOCK, TICK_TOCK),
    ],
};

const B: Section = Section {
    chords: ANSWER_CHORDS,
    lines: &[
        (&LEAD, ANSWER),
        (&PAD, ANSWER_PAD),
        (&SEQUENCER, SIREN),
        (&BASS, OCTAVES),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, RATTLE),
    ],
};

/// The theme's first bar, pushed up a step at a time.
const CLIMB: Section = Section {
    chords: "Am | Bb | Am | Bb | Bm | C | Dm | E7",
    lines: &[
        (&LEAD, "1 - - 5 - - 3 1"),
        (&PAD, "*"),
        (&SEQUENCER, "* . . * . . * . * . . * . . * ."),
        (&BASS, OCTAVES),
        (&KICK, "x x x x"),
        (&SNARE, "x? . x x? x? . x x?"),
        (&HI_HAT, RATTLE),
        (&CLOCK, TICK_TOCK),
    ],
};
