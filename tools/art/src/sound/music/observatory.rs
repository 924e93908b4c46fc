//! The tune of the Breaker's observatory: a theremin in F Lydian, between two pads and under
//! twinkling arpeggios.

use super::breaker_instruments::theremin;
use super::breaker_tracks::KICK;
use super::maze::{BASS, RIM_CLICK};
use super::platformer_tracks::{HIGH_BELL, SHAKER};
use super::synth_tracks::PAD;
use crate::sound::instruments;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "observatory",
    beats_per_minute: 75.0,
    beats_per_bar: 4.0,
    reverb: Ms(4000.0),
    sections: &[A, B, INTERLUDE],
};

static THEREMIN: Track = Track {
    reverb: 0.5,
    echo: 0.2,
    ..Track::new(theremin, Db(0.0))
};
/// It stands opposite [`PAD`], which makes the mix wide.
static HIGH_PAD: Track = Track {
    lowest_pitch: "D4",
    pan: 0.7,
    reverb: 0.6,
    ..Track::new(instruments::pad, Db(-11.0))
};
static STARS: Track = Track {
    lowest_pitch: "D5",
    pan: 0.45,
    reverb: 0.5,
    echo: 0.7,
    ..Track::new(instruments::music_box, Db(-8.0))
};

const TWINKLE: &str = "1 5? 8 . 10? . 5 7? . 8? 5 . 10 . 8? 5?";

/// The bass stays on F under the G chord, which is what makes it Lydian.
const A: Section = Section {
    chords: "Fmaj7 | G | Fmaj7 | G",
    lines: &[
        (&THEREMIN, THEME),
        (&STARS, TWINKLE),
        (&PAD, "*"),
        (&HIGH_PAD, "5"),
        (&BASS, "F2 - - - - - F2? -"),
        (&KICK, "x . . x? . . . ."),
        (&RIM_CLICK, ". . x ."),
        (&SHAKER, ". x? . x . x? . x"),
    ],
};
const THEME: &str = "
    F4 - C5 - - - E5 - | D5 - - - B4 - - . | F4 - C5 - - - E5 - | G5 - - - D5 - - .";

const B: Section = Section {
    chords: "Am7 | Em7 | Dm7 | G",
    lines: &[
        (&THEREMIN, B_MELODY),
        (&STARS, TWINKLE),
        (&PAD, "*"),
        (&HIGH_PAD, "*"),
        (&BASS, "1 - - 1? - - 5 -"),
        (&KICK, "x . . x? . . x? ."),
        (&RIM_CLICK, ". x . x"),
        (&SHAKER, "x? . x x? x? . x . x? . x x? x? . x ."),
    ],
};
const B_MELODY: &str = "
    A5 - - G5 E5 - C5 - | G5 - - E5 B4 - - . | F5 - - E5 D5 - A4 - | B4 - - C5 D5 - - -";

/// The melody comes to rest, and bells fall like shooting stars.
const INTERLUDE: Section = Section {
    chords: "Cmaj7 | Em7",
    lines: &[
        (&THEREMIN, "E5 - - . | . . . ."),
        (&HIGH_BELL, ". . . . 8 7 5 3 1 - - - . . . ."),
        (&STARS, "1 . . 5? . . 8? ."),
        (&PAD, "*"),
        (&HIGH_PAD, "*"),
        (&BASS, "1"),
        (&KICK, "x . . ."),
        (&SHAKER, ". x? . x? . x? . x?"),
    ],
};
