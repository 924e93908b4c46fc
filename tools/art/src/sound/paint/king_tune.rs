//! The tune of the fight with the Grey King: the painter's melody as a march in A minor.

use super::stems::Stems;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score, as a single stem.
pub static STEMS: Stems = Stems {
    tune: Tune {
        name: "maze-king",
        beats_per_minute: 126.0,
        beats_per_bar: 4.0,
        reverb: Ms(1900.0),
        sections: &[KING, PAINTER],
    },
    layers: &[&[
        &BRASS, &FLUTE, &ORGAN, &BELL, &STRINGS, &BASS, &DRUM, &SNARE,
    ]],
};

static BRASS: Track = Track {
    reverb: 0.4,
    ..Track::new(instruments::brass, Db(0.0))
};
static FLUTE: Track = Track {
    reverb: 0.4,
    echo: 0.2,
    ..Track::new(instruments::pan_flute, Db(0.5))
};
static ORGAN: Track = Track {
    lowest_pitch: "E3",
    reverb: 0.4,
    ..Track::new(instruments::organ, Db(-6.0))
};
static BELL: Track = Track {
    lowest_pitch: "E5",
    reverb: 0.6,
    ..Track::new(instruments::bell, Db(-8.0))
};
static STRINGS: Track = Track {
    lowest_pitch: "E3",
    ..Track::new(instruments::synth_pluck, Db(-8.0))
};
static BASS: Track = Track {
    lowest_pitch: "A1",
    reverb: 0.0,
    ..Track::new(instruments::synth_bass, Db(-3.0))
};
static DRUM: Track = Track::new(drums::bombo, Db(-5.0));
static SNARE: Track = Track::new(drums::snare, Db(-10.0));

const MARCH: &str = "
    . . . . x . . x? . . x? . x . . . | . . . . x . . x? . . x? . x x? x? x?";

const KING: Section = Section {
    chords: "Am | Am | F | E | Am | Bb | Dm | E7",
    lines: &[
        (&BRASS, KING_MELODY),
        (&ORGAN, "*! - . * - . * ."),
        (&BELL, "1 - . ."),
        (&BASS, "1! . 1 1 . 1? 8 1"),
        (&DRUM, "x . . x x . x? ."),
        (&SNARE, MARCH),
    ],
};
const KING_MELODY: &str = "
    E4 - - G#4 A4 - G#4 E4 | C4 - - - A3 - . . | F4 - - A4 C5 - B4 A4 | G#4 - - - E4 - . . |
    E4 - - G#4 A4 - C5 E5  | D5 - - Bb4 F4 - . . | A4 - F4 A4 D5 - C5 A4 | B4 - - - G#4 - E4 .";

const PAINTER: Section = Section {
    chords: "Am | F | C | G | Am | F | Dm | Esus4 E",
    lines: &[
        (&FLUTE, PAINTER_MELODY),
        (&ORGAN, "*? *?"),
        (&STRINGS, "8 5? 10 5? 8 5? 12 5? 8 5? 10 5? 12 10? 8 5?"),
        (&BASS, "1! 1? 1 1? 1 1? 8 5"),
        (&DRUM, "x x x x"),
        (&SNARE, MARCH),
    ],
};
const PAINTER_MELODY: &str = "
    E5 - - G5 A5 - G5 E5 | C5 - - - F5 - A5 - | E5 - - G5 C6 - A5 G5 | D5 - - - G5 - B5 - |
    E5 - - G5 A5 - C6 D6 | C6 - - A5 - - F5 A5 | D6 - C6 A5 F5 - A5 D6 | B5 - - - G#5 - - .";
