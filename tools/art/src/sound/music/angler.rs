//! The tune of the fight with the anglerfish: brass in D minor, over a bass that rocks between two
//! notes a semitone apart.

use super::breaker_tracks::{BRASS, LOW_ORGAN, SNARE, TOMS};
use super::platformer_tracks::{KICK, MARIMBA, WATER_BELL};
use super::synth_tracks::BASS;
use crate::sound::score::{Section, Tune};
use crate::sound::units::Ms;

/// The score.
pub const TUNE: Tune = Tune {
    name: "angler",
    beats_per_minute: 157.5,
    beats_per_bar: 4.0,
    reverb: Ms(1600.0),
    sections: &[A, B, LURE],
};

const MARIMBA_PATTERN: &str = "1! 5? 8 1 5? 8 10 8?";

const A: Section = Section {
    chords: "Dm | Dm | Eb | Dm | Dm | Bb | Gm | A",
    lines: &[
        (&BRASS, THEME),
        (&MARIMBA, MARIMBA_PATTERN),
        (&LOW_ORGAN, "* - . * - . . ."),
        (&BASS, RIFF),
        (&KICK, "x . . x . . x ."),
        (&SNARE, ". . x ."),
    ],
};
const THEME: &str = "
    A3 D4 F4 A4! - - G#4 A4 | D5 - - A4 - - . .  | Bb4 - - G4 - - Eb4 G4 | A4 - - - - - . . |
    A3 D4 F4 A4! - - G#4 A4 | F5 - - D5 - - Bb4 . | D5 - - Bb4 - - G4 Bb4 | A4 - - - C#5 - E5 -";
const RIFF: &str = "
    D2! D2? Eb2 D2! D2? Eb2 D2 Eb2 | D2! D2? Eb2 D2! D2? Eb2 D2 Eb2 |
    Eb2! Eb2? D2 Eb2! Eb2? D2 Eb2 D2 | D2! D2? Eb2 D2! D2? Eb2 D2 Eb2 |
    D2! D2? Eb2 D2! D2? Eb2 D2 C2 | Bb1! Bb1? A1 Bb1! Bb1? A1 Bb1 A1 |
    G1! G1? A1 G1! G1? A1 Bb1 G1 | A1! A1? Bb1 A1! A1? Bb1 A1 C#2";

const B: Section = Section {
    chords: "Gm | Dm | Eb | Bb | Gm | Dm | E7 | A7",
    lines: &[
        (&BRASS, B_MELODY),
        (&MARIMBA, MARIMBA_PATTERN),
        (&LOW_ORGAN, "*"),
        (&BASS, "1! 1? 8 1? 1! 1? 8 5"),
        (&KICK, "x x x x"),
        (&SNARE, ". . x . . . x . | . . x . . . x x?"),
    ],
};
const B_MELODY: &str = "
    G5 - - D5 - - G5 - | F5 - E5 F5 D5 - - . | G5 - - Eb5 - - Bb4 - | D5 - C5 D5 F5 - - . |
    G5 - - Bb5 - - G5 - | A5 - G5 F5 D5 - - . | E5 - - G#4 - - D5 - | C#5 - E5 - A5 - . .";

/// The band drops out, and a bell circles like the lure.
const LURE: Section = Section {
    chords: "Dm | Bbm | Dm | A7",
    lines: &[
        (
            &WATER_BELL,
            "A5 F5 D5 A5 - F5 D5 . | Bb5 F5 Db5 Bb5 - F5 Db5 . | A5 F5 D5 A5 - F5 D5 . | G5 E5 C#5 A4 - - . .",
        ),
        (&LOW_ORGAN, "*?"),
        (&BASS, "1! - . 1? . . 1? ."),
        (&KICK, "x . . x? . . . ."),
        (
            &TOMS,
            ". . . . . . . . | . . . . . . A2? A2? | . . . . . . . . | F3? F3? D3? D3 Bb2? Bb2 A2 A2",
        ),
    ],
};
