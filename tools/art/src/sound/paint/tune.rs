//! The painter's tune: a stroll in C major that starts in A minor, and gains a stem with each key.

use super::stems::Stems;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score. Its stems are the accompaniment, the melody, the drums and the counter-melody.
pub static STEMS: Stems = Stems {
    tune: Tune {
        name: "maze-paint",
        beats_per_minute: 120.0,
        beats_per_bar: 4.0,
        reverb: Ms(2200.0),
        sections: &[A, B],
    },
    layers: &[
        &[&BASS, &PAD, &HARP],
        &[&FLUTE],
        &[&KICK, &RIM_CLICK, &SHAKER],
        &[&MUSIC_BOX],
    ],
};

static BASS: Track = Track {
    lowest_pitch: "C2",
    reverb: 0.0,
    ..Track::new(instruments::string_bass, Db(-3.0))
};
static PAD: Track = Track {
    lowest_pitch: "G3",
    reverb: 0.7,
    ..Track::new(instruments::pad, Db(-7.0))
};
static HARP: Track = Track {
    lowest_pitch: "C3",
    reverb: 0.45,
    echo: 0.25,
    ..Track::new(instruments::harp, Db(-3.5))
};
static FLUTE: Track = Track {
    reverb: 0.5,
    echo: 0.2,
    ..Track::new(instruments::pan_flute, Db(-0.5))
};
static KICK: Track = Track {
    reverb: 0.05,
    ..Track::new(drums::bombo, Db(-6.0))
};
static RIM_CLICK: Track = Track::new(drums::rim, Db(-14.0));
static SHAKER: Track = Track::new(drums::shaker, Db(-16.0));
static MUSIC_BOX: Track = Track {
    reverb: 0.5,
    echo: 0.3,
    ..Track::new(instruments::music_box, Db(-3.5))
};

const A: Section = Section {
    chords: "Am7 | Fmaj7 | C | G | Am7 | Fmaj7 | Dm7 | Gsus4",
    lines: &[
        (&BASS, "1 - - 1? 5 - - . | 1 - - 1? 5 - 8? ."),
        (&PAD, "*"),
        (&HARP, "1 . 5 10 . 8? 5 . | 1 . 5 10 . 12? 10 8?"),
        (&FLUTE, A_MELODY),
        (&KICK, "x . . x? x . . ."),
        (&RIM_CLICK, ". . x . . . x . | . . x . . x? . x"),
        (&SHAKER, "x? x x? x x? x x? x"),
        (&MUSIC_BOX, A_ANSWER),
    ],
};
const A_MELODY: &str = "
    E5 - - G5 A5 - G5 E5 | C5 - - - - - . . | E5 - - G5 C6 - A5 G5 | D5 - - - - - . . |
    E5 - - G5 A5 - C6 D6 | C6 - - A5 - - . . | A5 - G5 E5 D5 - C5 E5 | D5 - - - - - . .";
/// It moves where the melody holds a note.
const A_ANSWER: &str = "
    A5 . . . . . . . | . . A5 C6 E6 . C6 A5 | G5 . . . . . . . | . . G5 B5 D6 . G6 D6 |
    C6 . . . E6? . . . | . . F6 E6 . C6 A5 C6 | D6 . . . A5? . . . | . . G5 C6 D6 G6 A6 G6";

const B: Section = Section {
    chords: "Fmaj7 | G | Em7 | Am7 | Dm7 | Fmaj7 G | C | C G",
    lines: &[
        (&BASS, "1 - - 5? 1 - 5 . | 1 - - 1? 1 - 5? ."),
        (&PAD, "* - | * - | * - | * - | * - | * * | * - | * *"),
        (&HARP, "1 5? 8 10 1? 8? 5 8?"),
        (&FLUTE, B_MELODY),
        (&KICK, "x . . x? x . . . | x . . x? x . x? ."),
        (&RIM_CLICK, B_RIM_CLICKS),
        (&SHAKER, "x? . x x? x? . x . x? . x x? x? . x x?"),
        (&MUSIC_BOX, B_ANSWER),
    ],
};
const B_MELODY: &str = "
    A5 - - C6 - - A5 G5 | G5 - - D5 - - E5 G5 | G5 - - B5 - - G5 E5 | A5 - - - - . E5 G5 |
    A5 - - C6 - - D6 -  | C6 - A5 - G5 - D5 - | E5 - D5 C5 - - - -  | - - - . . . C5 D5";
const B_ANSWER: &str = "
    F6 . E6 . C6 E6? . . | D6 . B5 . G5 B5? . . | E6 . D6 . G6 E6? . . | . C6 E6 G6 A6 . . . |
    F6 . D6 . A6 F6? . . | A6 . F6 . D6 . B5 .  | C6 . . . G5 C6 E6 G6 | C7 . G6 E6 D6 B5 . .";
const B_RIM_CLICKS: &str = "
    . . x . . . x . | . . x . . x? x . | . . x . . . x . | . . x . x? x? x x";
