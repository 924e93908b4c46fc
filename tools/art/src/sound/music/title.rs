//! The title screen's tune: warm synthesisers in C major.

use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score.
pub const TUNE: Tune = Tune {
    name: "title",
    beats_per_minute: 108.0,
    beats_per_bar: 4.0,
    reverb: Ms(1900.0),
    sections: &[A, B],
};

static LEAD: Track = Track {
    reverb: 0.4,
    echo: 0.4,
    ..Track::new(instruments::lead, Db(0.0))
};
static PAD: Track = Track {
    lowest_pitch: "G3",
    pan: -0.35,
    reverb: 0.7,
    ..Track::new(instruments::pad, Db(-7.0))
};
static ARPEGGIO: Track = Track {
    lowest_pitch: "A3",
    pan: 0.5,
    echo: 0.6,
    ..Track::new(instruments::blip, Db(-10.0))
};
static BASS: Track = Track {
    lowest_pitch: "A1",
    reverb: 0.0,
    ..Track::new(instruments::synth_bass, Db(-4.0))
};
static KICK: Track = Track::new(drums::kick, Db(-7.0));
static SNARE: Track = Track {
    reverb: 0.5,
    ..Track::new(drums::snare, Db(-11.0))
};
static HI_HAT: Track = Track {
    pan: 0.3,
    ..Track::new(drums::hi_hat, Db(-17.0))
};

const A: Section = Section {
    chords: "C | Em7 | Fmaj7 | G | Am7 | Em7 | Dm7 G | C",
    lines: &[
        (&LEAD, A_MELODY),
        (&PAD, "* - | * - | * - | * - | * - | * - | * * | * -"),
        (&ARPEGGIO, "1 5 8 5 10 5 8 5"),
        (&BASS, "1 - . 1 . . 1 - 1 - . 1 . . 8? ."),
        (&KICK, "x . . . x . . . | x . . . x . . x?"),
        (&SNARE, ". x . x"),
        (&HI_HAT, "x? . x . x? . x . x? . x . x? . x x?"),
    ],
};
const A_MELODY: &str = "
    G4 C5 - E5 - - D5 E5 | G5 - - E5 - - B4 - | A4 C5 - E5 - - D5 C5  | D5 - - - - - . . |
    A4 C5 - E5 - - D5 E5 | B5 - - G5 - - E5 - | F5 - E5 C5 D5 - B4 -  | C5 - - - - . E5 G5";

const B: Section = Section {
    chords: "Fmaj7 | G | Em7 | Am7 | Dm7 | Em7 | Fm | Gsus4 G",
    lines: &[
        (&LEAD, B_MELODY),
        (&PAD, "* - | * - | * - | * - | * - | * - | * - | * *"),
        (&ARPEGGIO, "1 5? 7 10? 1 5? 7 10? 1 5? 7 10? 12 10? 7 5?"),
        (&BASS, "1 . 8? . 1 . 8? 1? 1 . 8? . 1 . 5 8?"),
        (&KICK, "x x x x"),
        (&SNARE, B_SNARE),
        (&HI_HAT, "x? x? x - x? x? x - x? x? x - x? x? x -"),
    ],
};
const B_MELODY: &str = "
    A5 - - - G5 A5 C6 - | B5 - - G5 - - D5 - | G5 - - - E5 G5 B5 - | A5 - - E5 - - C5 - |
    F5 - - - E5 F5 A5 - | G5 - - E5 - - G5 - | Ab5 - - G5 - - F5 - | D5 - - - - - . .";
const B_SNARE: &str = "
    . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . x? |
    . . . . x . . . . . . . x . . . | . . . . x . . . . . x? . x x? x? x";
