//! The sound effects of scoring and of finishing a level in the Breaker.

use super::Effect;
use super::breaker::TOWER_REVERB;
use super::layers::{JinglePart, chord, explosion, jingle, shatter, vibrato_glide, whoosh};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::instruments::{bell, blip, marimba, music_box};
use crate::sound::oscillators::Wave;
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("breaker/coin", Ms(220.0), coin),
    ("breaker/combo", Ms(380.0), combo),
    ("breaker/last", Ms(1400.0), last),
    ("breaker/tally", Ms(200.0), tally),
    ("breaker/warp", Ms(1200.0), warp),
];

/// A points capsule is caught. It is heard very often, so it is short and has little treble.
fn coin() -> Sound {
    const STEP: Ms = Ms(45.0);
    phrase(music_box, STEP, "A5? E6")
        .peak_at(Db(0.0))
        .mix(phrase(marimba, STEP, "A4 E5?").peak_at(Db(-7.0)))
        .low_pass(&[Hz(3000.0)])
        .decaying(Ms(75.0))
}

/// The multiplier goes up. It has only C and G, so that it has no mode to clash when it is pitched.
fn combo() -> Sound {
    const PARTS: [JinglePart; 2] = [(blip, Db(0.0), "C5 G5 C6!"), (bell, Db(-3.0), ". . C6")];
    jingle(Ms(42.0), &PARTS).decaying(Ms(170.0))
}

/// The last brick breaks: a boom and a chord of bells at once, then a long shower of glass.
fn last() -> Sound {
    let bells = chord(bell, Ms(800.0), &["C5", "G5", "E6", "A6", "D7"]);
    let glints = phrase(music_box, Ms(60.0), "C6 E6 G6 A6 C7 E7? G7?");
    explosion(Ms(70.0), 70)
        .peak_at(Db(-3.0))
        .mix(shatter(36, Ms(1000.0), 72).peak_at(Db(0.0)))
        .mix(bells.peak_at(Db(0.0)))
        .mix_after(Ms(220.0), glints.peak_at(Db(-6.0)))
        .with_reverb(TOWER_REVERB, Db(-6.0))
        .overdriven(Db(2.0))
}

/// A line of the tally lands: a stamp and a C, which the game raises line by line.
fn tally() -> Sound {
    const STEP: Ms = Ms(30.0);
    phrase(marimba, STEP, "C5")
        .peak_at(Db(0.0))
        .mix(phrase(music_box, STEP, "C6").peak_at(Db(-8.0)))
        .mix(thump(Hz(262.0), Hz(131.0), Ms(14.0)).peak_at(Db(-5.0)))
        .mix(noise_burst(Hz(2200.0), Ms(3.0), 73).peak_at(Db(-8.0)))
        .decaying(Ms(110.0))
}

/// The level is skipped: a tone and a whole-tone scale rush upwards, and vanish with a chime.
fn warp() -> Sound {
    const GONE: Ms = Ms(620.0);
    let climb = [131.0, 196.0, 392.0, 1047.0].map(Hz);
    let engine = vibrato_glide(Wave::Saw, GONE, &climb, 80.0, Ms(55.0))
        .low_pass(&[Hz(600.0), Hz(4000.0)])
        .faded(Ms(40.0), Ms(60.0));
    let scale = "C5 D5 E5 F#5 G#5 A#5 C6 D6 E6 F#6 G#6 A#6";
    let run = phrase(blip, Ms(GONE.0 / 12.0), scale);
    let chime = chord(bell, Ms(100.0), &["C6", "G6", "C7"]).decaying(Ms(220.0));
    engine
        .peak_at(Db(-6.0))
        .mix(run.peak_at(Db(-5.0)))
        .mix(whoosh(GONE, Ms(200.0), &[Hz(300.0), Hz(4000.0)], 74).peak_at(Db(-5.0)))
        .mix_after(GONE, chime.peak_at(Db(0.0)))
        .mix_after(GONE, thump(Hz(330.0), Hz(98.0), Ms(30.0)).peak_at(Db(-6.0)))
        .with_reverb(TOWER_REVERB, Db(-7.0))
}
