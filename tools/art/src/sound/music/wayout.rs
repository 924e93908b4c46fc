//! Wayout's main tune: synthesisers in A minor, over a galloping bass.

use super::synth_tracks::{BASS, BELL, HI_HAT, KICK, LEAD, PAD, SEQUENCER, SNARE};
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

/// The score.
pub const TUNE: Tune = Tune {
    name: "wayout",
    beats_per_minute: 126.0,
    beats_per_bar: 4.0,
    reverb: Ms(2200.0),
    sections: &[A, B, INTERLUDE],
};

const BASS_LINE: &str = "1? . 1 1 1? . 1 1 1? . 1 1 1? . 8 1";
const ARPEGGIO: &str = "8! 1? 5 8! 1? 5 10! 1? 8! 1? 5 8! 1? 5 7 5?";
const HI_HAT_PATTERN: &str = "x? . x - x? . x x? x? . x - x? . x x?";

const A: Section = Section {
    chords: "Am | Am7 | Fmaj7 | G | Am | C | Dm7 | Em7",
    lines: &[
        (&LEAD, THEME),
        (&PAD, "*"),
        (&SEQUENCER, ARPEGGIO),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, ". x . x"),
        (&HI_HAT, HI_HAT_PATTERN),
    ],
};
/// The melody of section A. The hurry tune shares it, and the three parts of section B below.
pub const THEME: &str = "
    A4 - - E5 - - D5 C5 | D5 - E5 - - - . G4  | A4 - - E5 - - D5 C5 | B4 - G4 - - - . G4 |
    A4 - - E5 - - G5 A5 | G5 - E5 - - - D5 C5 | D5 - - F5 - - E5 D5 | E5 - - - B4 - . .";

const B: Section = Section {
    chords: B_CHORDS,
    lines: &[
        (&LEAD, B_MELODY),
        (&PAD, B_PAD),
        (&SEQUENCER, "1 5? 8 10? 12 10? 8 5? 1 5? 8 10? 12 10? 8 5?"),
        (&BASS, BASS_LINE),
        (&KICK, "x x x x"),
        (&SNARE, ". . x . . . x . | . . x . . . x x?"),
        (&HI_HAT, HI_HAT_PATTERN),
    ],
};
pub const B_CHORDS: &str = "Dm7 | Am | Bbmaj7 | Fmaj7 | Dm7 | Am7 | Fmaj7 | Esus4 E";
pub const B_PAD: &str = "* - | * - | * - | * - | * - | * - | * - | * *";
pub const B_MELODY: &str = "
    F5 - - - - E5 D5 F5 | E5 - - C5 - - A4 - | D5 - - - - C5 D5 F5 | E5 - - - C5 - . . |
    F5 - - - - E5 F5 A5 | G5 - - E5 - - C5 - | A4 - C5 - E5 - F5 - | E5 - - - G#4 - B4 -";

const INTERLUDE: Section = Section {
    chords: "Am7 | Fmaj7 | Dm7 | Em7",
    lines: &[
        (&BELL, "1 - - 5 - - 3 -"),
        (&PAD, "*"),
        (&SEQUENCER, ARPEGGIO),
        (&BASS, "1 - - 1 - - 1 8?"),
        (&KICK, "x . x . | x . x . | x x x x | x x x x"),
        (
            &SNARE,
            ". . . . . . . . | . . . . . . x . | . . . . . . . . | . . x? . x? x? x x",
        ),
        (&HI_HAT, HI_HAT_PATTERN),
    ],
};
