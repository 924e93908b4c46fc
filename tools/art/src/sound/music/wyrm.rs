//! The tune of the fight with the Wyrm: a shawm in A Phrygian dominant, in a fast 7/8 that is
//! counted 2 + 2 + 3.

use super::breaker_instruments::shawm;
use super::breaker_tracks::{BRASS, LOW_ORGAN, RHYTHM_GUITAR, SNARE, TOMS};
use super::synth_tracks::{BASS, HI_HAT, KICK, SEQUENCER};
use crate::sound::score::{Section, Track, Tune};
use crate::sound::units::{Db, Ms};

/// The score.
pub const TUNE: Tune = Tune {
    name: "wyrm",
    beats_per_minute: 175.0,
    beats_per_bar: 3.5,
    reverb: Ms(1500.0),
    sections: &[A, B, CLIMAX, BREAK],
};

static SHAWM: Track = Track {
    pan: 0.1,
    reverb: 0.35,
    ..Track::new(shawm, Db(-1.0))
};

const THEME_CHORDS: &str = "A | A | Bb | A | A | A7 | Gm | A";
const THEME: &str = "
    A4 - C#5 - E5 F5 E5 | E5 - C#5 Bb4 A4 - . | Bb4 - D5 - F5 G5 F5 | E5 - - - - - . |
    A4 - C#5 - E5 F5 E5 | A5 - G5 F5 E5 - .   | G5 - D5 - Bb4 D5 Bb4 | A4 - - - - - .";
const RIFF: &str = "1! 1? 1 1? 1! 1? 1?";
const BASS_LINE: &str = "1! 1? 1 1? 1! 8? 5";
const KICKS: &str = "x . . . x . . | x . . x? x . .";
const SNARES: &str = ". . x . . . x? | . . x . . x x?";
const HI_HATS: &str = "x x? x x? x x? x?";

const A: Section = Section {
    chords: THEME_CHORDS,
    lines: &[
        (&SHAWM, THEME),
        (&RHYTHM_GUITAR, RIFF),
        (&BASS, BASS_LINE),
        (&KICK, KICKS),
        (&SNARE, SNARES),
        (&TOMS, ". A2? . A2? . E3 A2? | . A2? . . . . ."),
    ],
};

const B: Section = Section {
    chords: "Dm | Dm | Gm | Gm | F | Bb | Gm | A",
    lines: &[
        (&BRASS, B_MELODY),
        (&SEQUENCER, "1 5? 8 5? 10 8? 5?"),
        (&RHYTHM_GUITAR, "1! - - - 1 - -"),
        (&LOW_ORGAN, "*"),
        (&BASS, BASS_LINE),
        (&KICK, "x . x? . . . ."),
        (&SNARE, ". . . . x . ."),
        (&HI_HAT, HI_HATS),
    ],
};
const B_MELODY: &str = "
    D5 - - - F5 - -  | A5 - - - F5 E5 D5 | D5 - - - G5 - -   | Bb5 - - - G5 F5 G5 |
    A5 - - - F5 - C5 | D5 - - - F5 - Bb5 | G5 - - - D5 - Bb4 | C#5 - - - E5 - .";

/// The theme again, with the whole band and the brass in harmony below it.
const CLIMAX: Section = Section {
    chords: THEME_CHORDS,
    lines: &[
        (&SHAWM, THEME),
        (&BRASS, COUNTER_MELODY),
        (&RHYTHM_GUITAR, RIFF),
        (&LOW_ORGAN, "* . * . * - ."),
        (&BASS, BASS_LINE),
        (&KICK, KICKS),
        (&SNARE, SNARES),
        (&HI_HAT, HI_HATS),
    ],
};
const COUNTER_MELODY: &str = "
    E4? - A4? - C#5? - - | C#5? - A4? - E4? - . | F4? - Bb4? - D5? - - | C#5? - A4 Bb4 A4 G4 E4 |
    E4? - A4? - C#5? - - | C#5? - - - G4? - .   | Bb4? - - - G4? - -   | E4? - C#4 D4 E4 F4 G4";

/// The shawm coils down the scale into a drum fill.
const BREAK: Section = Section {
    chords: "Bb | Bb",
    lines: &[
        (&SHAWM, "Bb5 A5 F5 E5 D5 C#5 D5 | Bb4 - - - . . ."),
        (&RHYTHM_GUITAR, "1! . 1! . 1! - - | 1! - - - . . ."),
        (&BASS, "1! . 1! . 1! - - | 1! - - - . . ."),
        (&KICK, "x . x . x . . | x . . . . . ."),
        (&TOMS, FILL),
    ],
};
const FILL: &str = "
    . . . . . . . . . . . . . . | . . F3 F3? F3 F3? D3 D3? D3 D3? Bb2 Bb2? A2 A2?";
