//! The sound effects of the Moth Queen, the Breaker's boss.

use super::Effect;
use super::breaker::TOWER_REVERB;
use super::layers::{chord, explosion, shatter, vibrato_glide, whoosh};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::instruments::organ;
use crate::sound::oscillators::{Wave, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("breaker/queen-hit", Ms(300.0), hit),
    ("breaker/queen-warn", Ms(500.0), warn),
    ("breaker/queen-shot", Ms(280.0), shot),
    ("breaker/queen-rage", Ms(1400.0), rage),
    ("breaker/queen-fall", Ms(3200.0), fall),
];

/// Her voice: two saws a semitone apart and noise, band-passed, gliding through `stops`.
fn screech(length: Ms, stops: &[Hz], seed: u32) -> Sound {
    const RASP: Ms = Ms(23.0);
    let sharp: Vec<_> = stops.iter().map(|stop| stop.detuned(100.0)).collect();
    let throat: Vec<_> = stops.iter().map(|stop| stop.times(2.5)).collect();
    vibrato_glide(Wave::Saw, length, stops, 70.0, RASP)
        .mix(vibrato_glide(
            Wave::Saw,
            length,
            &sharp,
            50.0,
            Ms(1.6 * RASP.0),
        ))
        .mix(noise(length, seed))
        .band_pass(&throat, 1.6)
        .overdriven(Db(4.0))
}

fn hit() -> Sound {
    let cry = screech(Ms(250.0), &[Hz(620.0), Hz(760.0), Hz(420.0)], 1);
    thump(Hz(280.0), Hz(95.0), Ms(30.0))
        .mix(noise_burst(Hz(1500.0), Ms(12.0), 2).peak_at(Db(-3.0)))
        .mix_after(Ms(15.0), cry.percussive(Ms(90.0)).peak_at(Db(-2.0)))
}

/// Her warning before a shot: three chirps, each higher than the last.
fn warn() -> Sound {
    (0..3).fold(Sound::default(), |all, index| {
        let pitch = Hz(587.0).detuned(300.0 * index as f32);
        let chirp = screech(Ms(115.0), &[pitch, pitch.times(1.3)], 3 + index);
        all.mix_after(Ms(145.0 * index as f32), chirp.faded(Ms(8.0), Ms(35.0)))
    })
}

fn shot() -> Sound {
    screech(Ms(220.0), &[Hz(900.0), Hz(330.0), Hz(160.0)], 6)
        .percussive(Ms(60.0))
        .peak_at(Db(0.0))
        .mix(thump(Hz(380.0), Hz(130.0), Ms(18.0)).peak_at(Db(-3.0)))
        .mix(whoosh(Ms(20.0), Ms(240.0), &[Hz(2800.0), Hz(700.0)], 7).peak_at(Db(-5.0)))
}

/// She becomes enraged: a scream and wingbeats over a diminished chord.
fn rage() -> Sound {
    const LENGTH: Ms = Ms(1100.0);
    let scream = screech(LENGTH, &[260.0, 620.0, 700.0, 660.0, 370.0].map(Hz), 8);
    let wings = whoosh(Ms(250.0), Ms(900.0), &[Hz(250.0), Hz(600.0)], 9).tremolo(Ms(85.0), 0.9);
    let diminished = chord(organ, LENGTH, &["D3", "G#3", "B3", "F4"]);
    explosion(Ms(60.0), 10)
        .peak_at(Db(-2.0))
        .mix(scream.faded(Ms(90.0), Ms(350.0)).peak_at(Db(-3.0)))
        .mix(wings.peak_at(Db(-3.0)))
        .mix(diminished.faded(Ms(40.0), Ms(600.0)).peak_at(Db(-4.0)))
        .with_reverb(TOWER_REVERB, Db(-6.0))
}

/// Her death: a falling scream over ever faster explosions, then a large one with breaking glass.
fn fall() -> Sound {
    const BURSTS: [Ms; 6] = [
        Ms(0.0),
        Ms(330.0),
        Ms(610.0),
        Ms(840.0),
        Ms(1020.0),
        Ms(1160.0),
    ];
    const LAST: Ms = Ms(1400.0);
    let scream = screech(LAST, &[700.0, 830.0, 620.0, 400.0, 150.0].map(Hz), 12);
    (20..)
        .step_by(2)
        .zip(BURSTS)
        .fold(Sound::default(), |all, (seed, start)| {
            all.mix_after(start, explosion(Ms(55.0), seed).peak_at(Db(-4.0)))
        })
        .mix(scream.faded(Ms(40.0), Ms(500.0)).peak_at(Db(-9.0)))
        .mix_after(LAST, explosion(Ms(280.0), 13).peak_at(Db(0.0)))
        .mix_after(LAST, shatter(44, Ms(1500.0), 15).peak_at(Db(-7.0)))
        .with_reverb(TOWER_REVERB, Db(-8.0))
}
