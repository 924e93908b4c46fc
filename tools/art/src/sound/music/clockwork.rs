//! The tune of the Breaker's clockwork: a harpsichord in C major, over two patterns that mesh like
//! gears.

use super::breaker_instruments::harpsichord;
use super::breaker_tracks::{BACKING_MUSIC_BOX, KICK};
use super::forage_tracks::BASS;
use super::platformer_tracks::{MARIMBA, SHAKER};
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};
use crate::sound::{drums, instruments};

/// The score. At this tempo the clock ticks once a second, and tocks in between.
pub const TUNE: Tune = Tune {
    name: "clockwork",
    beats_per_minute: 120.0,
    beats_per_bar: 4.0,
    reverb: Ms(1000.0),
    sections: &[A, B],
};

static HARPSICHORD: Track = Track {
    pan: -0.15,
    reverb: 0.3,
    ..Track::new(harpsichord, Db(-1.0))
};
static BACKING_HARPSICHORD: Track = Track {
    lowest_pitch: "G3",
    pan: -0.35,
    ..Track::new(harpsichord, Db(-8.0))
};
static CHIMES: Track = Track {
    reverb: 0.4,
    ..Track::new(instruments::bell, Db(-1.5))
};
static ESCAPEMENT: Track = Track {
    pan: -0.4,
    ..Track::new(drums::escapement, Db(-13.0))
};

/// The large gear turns every three sixteenth notes, and the small one plays only in its gaps.
const LARGE_GEAR: &str = "1 . . 5 . . 8 . . 5 . . 3 . 5 .";
const SMALL_GEAR: &str = ". . 5 . . 3? . . 1 . . 3? . 5? . 1?";

const A: Section = Section {
    chords: "C | C G | Bb | F C | C | Am | D7 | G7",
    lines: &[
        (&HARPSICHORD, THEME),
        (&MARIMBA, LARGE_GEAR),
        (&BACKING_MUSIC_BOX, SMALL_GEAR),
        (&BASS, "1 . 5 . 1 . 5 8?"),
        (&KICK, "x . x? ."),
        (&ESCAPEMENT, "G6 C6 G6 C6"),
        (&SHAKER, ". x . x . x . x"),
    ],
};
const THEME: &str = "
    C5 . G4 . C5 . E5 . G5 - . E5 G5 . . .     | A5 . G5 . E5 . C5 . D5 E5 D5 . G4 . . . |
    Bb4 . F4 . Bb4 . D5 . F5 - . D5 F5 . . .   | A5 . F5 . C5 . A4 . G4 A4 G4 . E4 . . . |
    C5 . G4 . C5 . E5 . G5 - . E5 G5 . . .     | A5 . G5 . E5 . A5 . C6 - . B5 A5 . . .  |
    F#5 . A5 . D5 . F#5 . A5 G5 F#5 . D5 . C5 . | B4 . D5 . G5 - - . F5 . D5 . B4 . G4 .";

/// The clock chimes, and the harpsichord becomes the small gear.
const B: Section = Section {
    chords: "Am | Em | F | C | Dm | Am | F D7 | Gsus4 G7",
    lines: &[
        (&CHIMES, B_MELODY),
        (&MARIMBA, LARGE_GEAR),
        (&BACKING_HARPSICHORD, ". 8 5? . 8 3? . 8 5? . 8 3? . 5 . 3?"),
        (&BASS, "1 . . 1? 5 . 8 ."),
        (&KICK, "x . . x? x . . ."),
        (&ESCAPEMENT, "G6 . G6? . C6 . G6? G6? G6 . G6? . C6 . C6? ."),
        (&SHAKER, ". x . x . x . x"),
    ],
};
const B_MELODY: &str = "
    E5 - A5 - C6 - B5 A5 | B5 - G5 - E5 - - . | C5 - F5 - A5 - G5 F5 | G5 - E5 - C5 - - . |
    D5 - F5 - A5 - D6 -  | C6 - A5 - E5 - - . | F5 - A5 . F#5 - A5 - | G5 - - - - - . .";
