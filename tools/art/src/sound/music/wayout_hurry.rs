//! The tune of Wayout's last seconds: its main theme, faster, over darker chords and a ticking rim
//! click.

use super::synth_tracks::{BASS, HI_HAT, KICK, LEAD, PAD, RIM_CLICK, SEQUENCER, SNARE};
use super::wayout::{B_CHORDS, B_MELODY, B_PAD, THEME};
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

/// The score.
pub const TUNE: Tune = Tune {
    name: "wayout-hurry",
    beats_per_minute: 168.0,
    beats_per_bar: 4.0,
    reverb: Ms(1400.0),
    sections: &[A, B, BUILD_UP],
};

const BASS_LINE: &str = "1 . 8 1? 1 . 8 1? 1 . 8 1? 1 8? 5 8?";
const ARPEGGIO: &str = "12! 8? 10 8? 12! 8? 10 8? 12! 8? 10 8? 12! 10 8 5";
const HI_HAT_PATTERN: &str = "x x? x! x? x x? x! x? x x? x! x? x x? x! -";
const TICK_TOCK: &str = "x x? x x? x x? x x?";
const BACKBEAT: &str = "
    . . . . x . . . . . . . x . . x? | . . . . x . . . . . x? . x . x? x?";

const A: Section = Section {
    chords: "Am | Am7 | Dm | Em | Am | Am7 | Bb | E7",
    lines: &[
        (&LEAD, THEME),
        (&PAD, "*"),
        (&SEQUENCER, ARPEGGIO),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, HI_HAT_PATTERN),
        (&RIM_CLICK, TICK_TOCK),
    ],
};

const B: Section = Section {
    chords: B_CHORDS,
    lines: &[
        (&LEAD, B_MELODY),
        (&PAD, B_PAD),
        (&SEQUENCER, ARPEGGIO),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, HI_HAT_PATTERN),
    ],
};

/// A build-up: the theme's first bar, transposed up a step at a time.
const BUILD_UP: Section = Section {
    chords: "Am | Bb | Am | Bb | Bm | C | Dm | E7",
    lines: &[
        (&LEAD, "1 - - 5 - - 3 1"),
        (&PAD, "*"),
        (&SEQUENCER, "* . . * . . * . * . . * . . * ."),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, "x? . x x? x? . x x?"),
        (&HI_HAT, HI_HAT_PATTERN),
        (&RIM_CLICK, TICK_TOCK),
    ],
};
