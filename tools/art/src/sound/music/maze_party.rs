//! The Maze's victory tune: its main theme in E major, as a dance.

use super::synth_tracks::{BASS, BELL, HI_HAT, KICK, LEAD, PAD, SEQUENCER, SNARE};
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "maze-party",
    beats_per_minute: 126.0,
    beats_per_bar: 4.0,
    reverb: Ms(1500.0),
    sections: &[A, B],
};

static FLUTE: Track = Track {
    reverb: 0.4,
    echo: 0.3,
    ..Track::new(instruments::pan_flute, Db(0.0))
};
static MARIMBA: Track = Track {
    lowest_pitch: "B3",
    pan: -0.45,
    ..Track::new(instruments::marimba, Db(-9.0))
};

const OFFBEAT_HAT: &str = "x? . x - x? . x - x? . x - x? x? x -";
const BACKBEAT: &str = "
    . . . . x . . . . . . . x . . . | . . . . x . . . . . . . x . . x? |
    . . . . x . . . . . . . x . . . | . . . . x . . . . . x? . x x? x? x";

const A: Section = Section {
    chords: "E | C#m7 | E | A | E | C#m7 | F#m7 | Bsus4 B",
    lines: &[
        (&LEAD, THEME),
        (&SEQUENCER, ". . * . . . * . . . * . . *? . *"),
        (&MARIMBA, "1 5 8 10 . 8? 5 8?"),
        (&PAD, "* - | * - | * - | * - | * - | * - | * - | * *"),
        (&BASS, "1 . 8 . 1 . 8 . 1 . 8 . 1 1? 8 5?"),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, OFFBEAT_HAT),
    ],
};
const THEME: &str = "
    B4 - . E5 - . F#5 . G#5 - - - . . G#5? .  | F#5 - . E5 - . B4 - - - . . C#5 . B4? . |
    B4 - . E5 - . F#5 . G#5 - - . B5 - - .    | A5 - - - . . E5 - - - . . F#5 . E5? .   |
    B4 - . E5 - . F#5 . G#5 - - - . . G#5? A5 | B5 - . G#5 - . E5 - - - . . E5? . D#5 . |
    C#5 - . E5 - . A5 - - . G#5 . F#5 . E5 .  | E5 - . E5 - . F#5 . D#5 - - - . . . .";

const B: Section = Section {
    chords: "A | B | G#m7 | C#m7 | A | Am | E | B7",
    lines: &[
        (&FLUTE, B_MELODY),
        (&BELL, ". . . . | . . 8 12"),
        (&SEQUENCER, "1 5? 8 10? 1 5? 8 10? 1 5? 8 10? 12 10? 8 5?"),
        (&MARIMBA, "* . . * . . * . . . * . *? . . ."),
        (&PAD, "*"),
        (&BASS, "1 - . 1 . . 8 . 1 - . 1 . 5? 8 ."),
        (&KICK, "x x x x"),
        (&SNARE, BACKBEAT),
        (&HI_HAT, OFFBEAT_HAT),
    ],
};
const B_MELODY: &str = "
    E5 - - E5 . G#5 A5 - | B5 - - F#5 - - D#5 - | D#5 - - D#5 . F#5 G#5 - | G#5 - - E5 - - C#5 - |
    E5 - - E5 . G#5 A5 - | C6 - - A5 - - E5 -   | B5 - - G#5 . F#5 G#5 -  | F#5 - - D#5 - - B4 .";
