//! The tune of the Platformer's abyss: the `cave` theme slowed down in D minor, over a harp, a
//! heartbeat and a bell like a sonar's ping.

use super::breaker_instruments::theremin;
use super::breaker_tracks::LOW_HARP;
use super::maze::{BASS, HEARTBEAT_DRUM, RIM_CLICK};
use super::platformer_tracks::{DRIP, PAD};
use crate::sound::instruments::{bell, water_bell};
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "cave-abyss",
    beats_per_minute: 90.0,
    beats_per_bar: 4.0,
    reverb: Ms(3400.0),
    sections: &[A, B],
};

static FAR_BELL: Track = Track {
    reverb: 0.5,
    ..Track::new(water_bell, Db(-1.5))
};
static WHALE: Track = Track {
    reverb: 0.6,
    echo: 0.3,
    ..Track::new(theremin, Db(-2.0))
};
static SONAR: Track = Track {
    reverb: 0.6,
    echo: 0.8,
    ..Track::new(bell, Db(-13.0))
};

const HEARTBEAT: &str = "x . . x? . . . . x . . x? . . . .";

const A: Section = Section {
    chords: "Dm | Bbmaj7 | Dm | Bbm | Gm7 | A7",
    lines: &[
        (&FAR_BELL, THEME),
        (&LOW_HARP, "1 5? 8? 5? 10? 5? 8? 5?"),
        (&PAD, "*"),
        (&BASS, "1 - - - - - 1? ."),
        (&HEARTBEAT_DRUM, HEARTBEAT),
        (&SONAR, ". . . . | . . . D6"),
        (&DRIP, ". . . . . x? . . | . . x? . . . . x"),
    ],
};
const THEME: &str = "
    A3 D4 F4 A4 - - F4 A4 | D5 - - A4 - - . .   | A3 D4 F4 A4 - - F4 A4 |
    Db5 - - Bb4 - - . .   | Bb4 - - D5 - - C5 Bb4 | A4 - - - C#4 - E4 -";

const B: Section = Section {
    chords: "Bbmaj7 | C | Am7 | Dm | Ebmaj7 | Asus4 A",
    lines: &[
        (&WHALE, B_MELODY),
        (&LOW_HARP, "1 5? 8 10? 12 10? 8 5?"),
        (&PAD, "* - | * - | * - | * - | * - | * *"),
        (&BASS, "1 - - 1? - - 5? ."),
        (&HEARTBEAT_DRUM, HEARTBEAT),
        (&RIM_CLICK, ". x . x"),
        (&DRIP, ". . . x? . . . ."),
    ],
};
const B_MELODY: &str = "
    D5 - - - F5 - A5 - | G5 - - - - - E5 . | E5 - - - G5 - C5 - |
    F5 - - E5 D5 - - . | G5 - - - D5 - Bb4 - | D5 - - - C#5 - - .";
