//! The Breaker's main tune: a music box in A minor over a funk band.

use super::breaker_tracks::{BACKING_MUSIC_BOX, BRASS, KICK, LOW_ORGAN, SNARE};
use super::synth_tracks::{BASS, HI_HAT, RIM_CLICK};
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "tower",
    beats_per_minute: 112.0,
    beats_per_bar: 4.0,
    reverb: Ms(1400.0),
    sections: &[A, B],
};

static MUSIC_BOX: Track = Track {
    pan: 0.1,
    reverb: 0.35,
    echo: 0.2,
    ..Track::new(instruments::music_box, Db(-1.0))
};
static CLAVINET: Track = Track {
    lowest_pitch: "G3",
    pan: 0.3,
    ..Track::new(instruments::clavinet, Db(-9.0))
};

const BASS_LINE: &str = "
    1! - . 1? . . 8 . . 1? 5 . 7 . 8? . | 1! - . 1? . . 5 . 1 - . . 8? . 5 .";
const KICKS: &str = "
    x . . x? . . . . . . x . . . . . | x . . x? . . . . x . . . . . . .";
const BACKBEAT: &str = "
    . . . . x . . . . . . . x . . . | . . . . x . . x? . x? . . x . . .";

const A: Section = Section {
    chords: "Am7 | D7 | Am7 | D7 | Cmaj7 | Bm7 | Fmaj7 | E7",
    lines: &[
        (&MUSIC_BOX, THEME),
        (&CLAVINET, CLAVINET_PATTERN),
        (&LOW_ORGAN, "*?"),
        (&BASS, BASS_LINE),
        (&KICK, KICKS),
        (&SNARE, BACKBEAT),
        (&RIM_CLICK, "x? x x? x x? x x? x"),
    ],
};
/// The melody. Every other bar ends in a rest, which leaves room for the bricks' sounds.
const THEME: &str = "
    E5 . A5 . B5 C6 . E6 - . C6 . B5 . A5 . | F#5 - . A5 - . D5 - - - . . . . . .    |
    E5 . A5 . B5 C6 . E6 - . G6 . E6 . C6 . | D6 - . A5 - . F#5 - - - . . . . . .    |
    E5 . G5 . B5 C6 . E6 - . D6 . C6 . G5 . | D6 - . B5 - . F#5 - - - . . . . . .    |
    C6 - . A5 - . E5 - . . F5 . A5 . C6 .   | B5 - . G#5 - . E5 - - - . . . . . .";
const CLAVINET_PATTERN: &str = "
    . . * . . *? . . * . . *? . . * . | . . * . . *? . . . . * *? . * . *?";

const B: Section = Section {
    chords: "Fmaj7 | Em7 | Dm7 | Cmaj7 | Fmaj7 | Em7 | Dm7 | Esus4 E7",
    lines: &[
        (&BRASS, B_MELODY),
        (&BACKING_MUSIC_BOX, "1 5? 7 5? 10 7? 5 3?"),
        (&LOW_ORGAN, "* - . * . . * ."),
        (&BASS, BASS_LINE),
        (&KICK, KICKS),
        (&SNARE, BACKBEAT),
        (&HI_HAT, "x? . x . x? . x x? x? . x . x? . x -"),
    ],
};
const B_MELODY: &str = "
    A4 - . C5 - . E5 - - - . . D5 . C5 . | B4 - . G4 - . E4 - - - . . . . . . |
    F4 - . A4 - . C5 - - - . . D5 . C5 . | B4 - . C5 - . G4 - - - . . . . . . |
    A4 - . C5 - . E5 - - - . . F5 . E5 . | G5 - . E5 - . B4 - - - . . . . . . |
    F5 - . E5 - . D5 - - - . . A4 . C5 . | B4 - - - - - . . G#4 - . B4 - . . .";
