//! The tune of the Breaker's cistern: a waltz in D Dorian for a vibraphone and drops of water.

use super::breaker_instruments::{droplet, vibraphone};
use super::breaker_tracks::LOW_HARP;
use super::forage_tracks::BASS;
use super::maze::RIM_CLICK;
use super::platformer_tracks::{DRIP, PAD};
use crate::sound::drums;
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "cistern",
    beats_per_minute: 105.0,
    beats_per_bar: 3.0,
    reverb: Ms(3200.0),
    sections: &[A, B, INTERLUDE],
};

static VIBRAPHONE: Track = Track {
    pan: 0.1,
    reverb: 0.45,
    echo: 0.35,
    ..Track::new(vibraphone, Db(-1.0))
};
static DROPLETS: Track = Track {
    lowest_pitch: "F5",
    pan: 0.5,
    reverb: 0.7,
    echo: 0.9,
    ..Track::new(droplet, Db(-10.0))
};
static DRUM: Track = Track {
    reverb: 0.5,
    ..Track::new(drums::bombo, Db(-11.0))
};

const A: Section = Section {
    chords: "Dm | G | Dm | Am | F | C | G | Am",
    lines: &[
        (&VIBRAPHONE, THEME),
        (&DROPLETS, ". . . . 5? . | . . 8 . 5 3?"),
        (&LOW_HARP, ". * *?"),
        (&BASS, "1 - . | 1 - 5?"),
        (&DRUM, "x . . | x? . ."),
        (&RIM_CLICK, ". . x? | . x ."),
        (&DRIP, ". . . x . . | . . . . . ."),
    ],
};
const THEME: &str = "
    A5 - - F5 D5 -  | B5 - - - . .   | A5 - - F5 D5 - | E5 - - - . . |
    F5 - G5 A5 C6 - | G5 - - E5 C5 - | D5 - G5 - B4 - | A4 - - - . .";

/// The theme begins again, climbs higher and comes home.
const B: Section = Section {
    chords: "Dm | G | F | C | Bb | G | A7 | Dm",
    lines: &[
        (&VIBRAPHONE, B_MELODY),
        (&DROPLETS, ". . 1? . 5? . | . 8? 5 . 3 1?"),
        (&LOW_HARP, "1 5? 8 5? 10 5?"),
        (&PAD, "*"),
        (&BASS, "1 - 5?"),
        (&DRUM, "x . . . . . | x . . . . x?"),
        (&RIM_CLICK, ". x? x"),
    ],
};
const B_MELODY: &str = "
    A5 - - F5 D5 -  | B5 - - - D6 -  | C6 - - A5 F5 - | G5 - - - . . |
    F5 - G5 F5 D5 - | B4 - - D5 G5 - | E5 - - - C#5 - | D5 - - - . .";

/// The water is left to itself.
const INTERLUDE: Section = Section {
    chords: "G | Am7",
    lines: &[
        (&DROPLETS, "8 5 . 3 1 5?"),
        (&LOW_HARP, ". * *?"),
        (&PAD, "*"),
        (&BASS, "1 - -"),
        (&DRUM, "x? . ."),
        (&DRIP, ". . x . . x?"),
    ],
};
