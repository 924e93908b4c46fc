//! The menus' sound effects, and the jingles that every game shares.

use super::Effect;
use super::layers::{JinglePart, jingle};
use crate::sound::drums::{noise_burst, snare, thump};
use crate::sound::instruments::{bell, blip, lead, marimba, synth_bass};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("menu/move", Ms(80.0), move_cursor),
    ("menu/accept", Ms(240.0), accept),
    ("menu/back", Ms(200.0), back),
    ("menu/deny", Ms(240.0), deny),
    ("menu/type", Ms(50.0), type_letter),
    ("menu/pause", Ms(300.0), pause),
    ("menu/shutter", Ms(160.0), shutter),
    ("menu/record", Ms(1500.0), record),
    ("menu/win", Ms(1050.0), win),
    ("menu/lose", Ms(1150.0), lose),
];

fn move_cursor() -> Sound {
    phrase(blip, Ms(20.0), "G5").decaying(Ms(24.0))
}

fn accept() -> Sound {
    phrase(blip, Ms(55.0), "E5 G5 C6!")
}

fn back() -> Sound {
    phrase(blip, Ms(60.0), "E5 A4")
}

/// Two low buzzes, each a clash of neighbouring semitones.
fn deny() -> Sound {
    const STEP: Ms = Ms(40.0);
    phrase(lead, STEP, "F3 . . E3 -")
        .mix(phrase(lead, STEP, "F#3? . . F3? -"))
        .low_pass(&[Hz(1300.0)])
}

fn type_letter() -> Sound {
    thump(Hz(620.0), Hz(380.0), Ms(6.0)).mix(noise_burst(Hz(2400.0), Ms(3.5), 1).peak_at(Db(-4.0)))
}

/// Ends on the note that it starts on, so that it suits both pausing and resuming.
fn pause() -> Sound {
    phrase(marimba, Ms(65.0), "G5 D5 G5")
}

/// A screenshot is taken: a camera shutter.
fn shutter() -> Sound {
    let blade = |pitch: Hz, seed| {
        noise_burst(pitch, Ms(6.0), seed)
            .peak_at(Db(0.0))
            .mix(thump(Hz(480.0), Hz(260.0), Ms(7.0)).peak_at(Db(-6.0)))
    };
    blade(Hz(3000.0), 2)
        .mix_after(
            Ms(12.0),
            noise_burst(Hz(4200.0), Ms(18.0), 3).peak_at(Db(-15.0)),
        )
        .mix_after(Ms(80.0), blade(Hz(1900.0), 4))
}

/// A new record: a fanfare that climbs through F and G major to a held C.
fn record() -> Sound {
    const STEP: Ms = Ms(80.0);
    const PARTS: [JinglePart; 6] = [
        (lead, Db(0.0), "C5 F5 A5 - . D5 G5 B5 - . C6 - - - - - - -"),
        (lead, Db(-7.0), "A4 C5 F5 - . B4 D5 G5 - . E5 - - - - - - -"),
        (lead, Db(-10.0), ". . C5 - . . . D5 - . G4 - - - - - - -"),
        (
            synth_bass,
            Db(-5.0),
            "F2 - - - . G2 - - - . C3 - - - - - - -",
        ),
        (bell, Db(-10.0), ". . . . . . . . . . C6 E6 G6 C7"),
        (snare, Db(-9.0), "x? . x . . x? . x x? x? x!"),
    ];
    jingle(STEP, &PARTS)
}

fn win() -> Sound {
    const STEP: Ms = Ms(85.0);
    const PARTS: [JinglePart; 4] = [
        (lead, Db(0.0), "E5 G5 . E5 A5 B5 C6 - - - -"),
        (lead, Db(-8.0), "C5 E5 . C5 F5 D5 E5 - - - -"),
        (synth_bass, Db(-6.0), "C3 - . . G2 - C3 - - - -"),
        (bell, Db(-12.0), ". . . . . . G6"),
    ];
    jingle(STEP, &PARTS)
}

/// A game is lost: a falling phrase in A minor, through a closing low-pass filter.
fn lose() -> Sound {
    const STEP: Ms = Ms(110.0);
    const PARTS: [JinglePart; 3] = [
        (lead, Db(0.0), "E5 - C5 D5 B4 - A4 - - -"),
        (lead, Db(-8.0), "C5 - A4 F4 G#4 - C4 - - -"),
        (synth_bass, Db(-6.0), "A2 - - - E2 - A2 - - -"),
    ];
    jingle(STEP, &PARTS).low_pass(&[Hz(3000.0), Hz(600.0)])
}
