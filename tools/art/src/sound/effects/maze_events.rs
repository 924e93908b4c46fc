//! The Maze's sound effects for pickups, potions, dying, reviving and reaching the goal.

use super::Effect;
use super::layers::{JinglePart, chord, jingle, vibrato_glide, whoosh};
use crate::math::smoothstep;
use crate::sound::drums::{kick, noise_burst, snare, thump};
use crate::sound::instruments::{bell, blip, ghost, harp, lead, marimba, pad, synth_bass};
use crate::sound::oscillators::{SINE, Wave, crackle};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("maze/key", Ms(700.0), key),
    ("maze/item", Ms(550.0), item),
    ("maze/life", Ms(900.0), life),
    ("maze/poison", Ms(1100.0), poison),
    ("maze/map", Ms(300.0), map),
    ("maze/night", Ms(650.0), night),
    ("maze/afterlife", Ms(1700.0), afterlife),
    ("maze/revive", Ms(1200.0), revive),
    ("maze/goal", Ms(3000.0), goal),
];

/// The delay from the start of a drink to the sound of its effect.
const GULP_LENGTH: Ms = Ms(250.0);

/// A drink: two gulps, each rising in pitch.
fn gulp() -> Sound {
    const THROAT: Wave = Wave::Harmonics(&[1.0, 0.35, 0.12]);
    let swallow = |pitch: Hz| {
        THROAT
            .glide(Ms(95.0), &[1.3, 0.85, 1.3, 2.4].map(|it| pitch.times(it)))
            .faded(Ms(12.0), Ms(40.0))
            .mix(thump(Hz(170.0), Hz(95.0), Ms(14.0)).peak_at(Db(-4.0)))
    };
    swallow(Hz(210.0))
        .mix_after(Ms(130.0), swallow(Hz(250.0)))
        .peak_at(Db(0.0))
}

fn key() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (bell, Db(0.0), "B5 E6 . B6!"),
        (blip, Db(-11.0), "B4 E5 . B5"),
    ];
    jingle(Ms(50.0), &PARTS).decaying(Ms(330.0))
}

fn item() -> Sound {
    const PARTS: [JinglePart; 3] = [
        (marimba, Db(0.0), "G4 D5 B4 G5!"),
        (harp, Db(-4.0), "G3 . . B4"),
        (bell, Db(-11.0), ". . . D6"),
    ];
    jingle(Ms(65.0), &PARTS)
}

fn life() -> Sound {
    let sparkle = phrase(bell, Ms(45.0), "G5? B5? D6 G6 A6 B6 D7").decaying(Ms(260.0));
    gulp().mix_after(GULP_LENGTH, sparkle.peak_at(Db(0.0)))
}

/// Poison is drunk: a gulp, then two dissonant falling tones.
fn poison() -> Sound {
    const LENGTH: Ms = Ms(820.0);
    const SAG: [Hz; 4] = [Hz(330.0), Hz(350.0), Hz(260.0), Hz(165.0)];
    let sour = SAG.map(|stop| stop.detuned(630.0));
    let groan = vibrato_glide(Wave::Square, LENGTH, &SAG, 150.0, Ms(150.0))
        .mix(vibrato_glide(Wave::Saw, LENGTH, &sour, 110.0, Ms(190.0)).peak_at(Db(-4.0)))
        .low_pass(&[700.0, 1700.0, 600.0, 1200.0, 350.0].map(Hz))
        .faded(Ms(60.0), Ms(250.0));
    gulp().mix_after(GULP_LENGTH, groan.peak_at(Db(-1.0)))
}

/// The map is opened: rustling paper.
fn map() -> Sound {
    let rustle = |rise: Ms, fall: Ms, centre: Hz, seed| {
        let creases = crackle(rise + fall, Hz(1100.0), seed).band_pass(&[centre], 0.9);
        whoosh(rise, fall, &[centre.times(0.5), centre], seed + 1)
            .peak_at(Db(-4.0))
            .mix(creases.faded(rise, fall).peak_at(Db(0.0)))
    };
    rustle(Ms(20.0), Ms(100.0), Hz(2600.0), 1)
        .mix_after(Ms(90.0), rustle(Ms(70.0), Ms(70.0), Hz(3600.0), 3))
        .mix_after(
            Ms(185.0),
            noise_burst(Hz(1100.0), Ms(12.0), 5).peak_at(Db(-1.0)),
        )
}

/// Night vision starts: a rising whine over a hum.
fn night() -> Sound {
    const LENGTH: Ms = Ms(650.0);
    const TUBE: Wave = Wave::Harmonics(&[1.0, 0.12]);
    let whine = TUBE.glide(LENGTH, &[500.0, 1400.0, 2100.0, 2500.0, 2640.0].map(Hz));
    let hum = Wave::Saw
        .glide(LENGTH, &[Hz(82.0), Hz(124.0)])
        .low_pass(&[Hz(500.0)]);
    whine
        .mix(hum.peak_at(Db(-7.0)))
        .decaying(Ms(260.0))
        .faded(Ms(60.0), Ms(250.0))
}

/// The player dies: a heartbeat, then a wail that falls two octaves in a long reverb.
fn afterlife() -> Sound {
    const LENGTH: Ms = Ms(1350.0);
    const VOICE: Wave = Wave::Harmonics(&[1.0, 0.05, 0.15]);
    const FALL: [Hz; 5] = [Hz(880.0), Hz(940.0), Hz(660.0), Hz(415.0), Hz(220.0)];
    let under = FALL.map(|stop| stop.detuned(-300.0));
    let wail = vibrato_glide(VOICE, LENGTH, &FALL, 40.0, Ms(170.0))
        .mix(vibrato_glide(SINE, LENGTH, &under, 55.0, Ms(215.0)).peak_at(Db(-6.0)))
        .faded(Ms(160.0), Ms(600.0));
    let wind = whoosh(Ms(300.0), Ms(1100.0), &[Hz(2600.0), Hz(250.0)], 6);
    thump(Hz(150.0), Hz(55.0), Ms(80.0))
        .mix(wail.peak_at(Db(-2.0)))
        .mix(wind.peak_at(Db(-9.0)))
        .with_reverb(Ms(2200.0), Db(-3.0))
}

/// The player revives: a rising wail, two heartbeats and a chord of E major.
fn revive() -> Sound {
    const RISE: Ms = Ms(460.0);
    const PARTS: [JinglePart; 3] = [
        (harp, Db(-3.0), "E4? G#4? B4 E5 G#5 B5 E5 - - -"),
        (bell, Db(-1.0), ". . . . . . E6! G#6 B6 -"),
        (ghost, Db(-9.0), ". . . . . G#5 - - - - - -"),
    ];
    let wail = vibrato_glide(
        SINE,
        RISE,
        &[Hz(220.0), Hz(370.0), Hz(988.0)],
        40.0,
        Ms(110.0),
    );
    let beat = || thump(Hz(170.0), Hz(70.0), Ms(40.0));
    jingle(Ms(70.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(wail.faded(Ms(200.0), Ms(120.0)).peak_at(Db(-10.0)))
        .mix_after(Ms(420.0), beat().peak_at(Db(-5.0)))
        .mix_after(Ms(590.0), beat().peak_at(Db(-8.0)))
}

/// The goal is reached: a swelling chord of B under a harp, then the `maze` tune's theme in E
/// major.
fn goal() -> Sound {
    const SWELL: Ms = Ms(1300.0);
    const RUN: &str = "B3 D#4 F#4 A4 B4 C#5 D#5 F#5 A5 B5 C#6 D#6 F#6";
    const FANFARE: [JinglePart; 7] = [
        (lead, Db(0.0), "B4 . E5 . F#5 G#5 B5 - - - - - - - - - -"),
        (lead, Db(-6.0), "G#4 . B4 . D#5 E5 G#5 - - - - - - - - - -"),
        (lead, Db(-8.0), "E4 . G#4 . B4 B4 E5 - - - - - - - - - -"),
        (synth_bass, Db(-4.0), "E2 - - - B2 - E2 - - - - - - - - - -"),
        (bell, Db(-7.0), "E6 . . . . . E6 G#6 B6 E7 B6? E7?"),
        (kick, Db(-4.0), "x . . . . . x"),
        (snare, Db(-9.0), "x . x? . x? x x!"),
    ];
    let suspended = chord(pad, SWELL, &["B2", "F#3", "B3", "E4", "A4"]);
    let air = whoosh(SWELL, Ms(200.0), &[Hz(200.0), Hz(900.0), Hz(5000.0)], 7);
    let swell = suspended
        .peak_at(Db(-2.0))
        .mix(phrase(harp, Ms(100.0), RUN).peak_at(Db(-3.0)))
        .mix(air.peak_at(Db(-5.0)))
        .with_envelope(|time| 0.25 + 0.75 * smoothstep(time / SWELL.seconds()));
    let cymbal = noise_burst(Hz(6000.0), Ms(200.0), 8);
    swell
        .peak_at(Db(-3.0))
        .mix_after(SWELL, jingle(Ms(90.0), &FANFARE).peak_at(Db(0.0)))
        .mix_after(SWELL, cymbal.peak_at(Db(-13.0)))
}
