//! The sound effects of the Wyrm, the Breaker's serpent of molten glass.

use super::Effect;
use super::breaker::TOWER_REVERB;
use super::layers::{explosion, scatter, shatter, vibrato_glide, whoosh};
use crate::sound::drums::{bubble, thump};
use crate::sound::oscillators::{Wave, crackle, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("breaker/wyrm-hit", Ms(340.0), hit),
    ("breaker/wyrm-spit", Ms(380.0), spit),
    ("breaker/wyrm-roar", Ms(1500.0), roar),
];

/// Its voice: a rough saw, the octave below it and breath, through two formants. The pitch glides
/// through `stops`, and the lower formant through `mouth`.
pub fn growl(length: Ms, stops: &[Hz], mouth: &[Hz], seed: u32) -> Sound {
    const RATTLE: Ms = Ms(31.0);
    let times = |stops: &[Hz], ratio| Vec::from_iter(stops.iter().map(|it| it.times(ratio)));
    let chest = vibrato_glide(Wave::Saw, length, &times(stops, 0.5), 60.0, Ms(47.0));
    let throat = vibrato_glide(Wave::Saw, length, stops, 110.0, RATTLE)
        .mix(chest)
        .mix(noise(length, seed).peak_at(Db(-6.0)))
        .tremolo(RATTLE, 0.5);
    let upper = throat.clone().band_pass(&times(mouth, 2.4), 3.0);
    throat.band_pass(mouth, 2.0).mix(upper).overdriven(Db(9.0))
}

/// Hot glass spits and hisses.
fn sizzle(length: Ms, seed: u32) -> Sound {
    crackle(length, Hz(2500.0), seed).band_pass(&[Hz(5000.0), Hz(3000.0)], 1.5)
}

fn hit() -> Sound {
    let pitch = [190.0, 220.0, 120.0].map(Hz);
    let grunt = growl(Ms(280.0), &pitch, &[Hz(800.0), Hz(380.0)], 1);
    thump(Hz(240.0), Hz(82.0), Ms(28.0))
        .mix(shatter(5, Ms(150.0), 2).peak_at(Db(-2.0)))
        .mix_after(Ms(15.0), grunt.percussive(Ms(95.0)).peak_at(Db(-2.0)))
}

/// It spits molten glass: a cough, a wet pop and a hiss that flies away.
fn spit() -> Sound {
    let cough = growl(
        Ms(120.0),
        &[Hz(110.0), Hz(200.0)],
        &[Hz(400.0), Hz(1100.0)],
        3,
    );
    let flight = whoosh(Ms(25.0), Ms(290.0), &[Hz(3200.0), Hz(800.0)], 4);
    let hiss = sizzle(Ms(320.0), 5).percussive(Ms(110.0));
    cough
        .faded(Ms(6.0), Ms(60.0))
        .peak_at(Db(-4.0))
        .mix_after(Ms(55.0), bubble(Hz(260.0), Ms(20.0)).peak_at(Db(-2.0)))
        .mix_after(Ms(55.0), flight.peak_at(Db(-3.0)))
        .mix_after(Ms(55.0), hiss.peak_at(Db(-5.0)))
}

/// It roars, over boiling glass.
fn roar() -> Sound {
    const LENGTH: Ms = Ms(1250.0);
    let pitch = [82.0, 147.0, 165.0, 147.0, 117.0, 65.0].map(Hz);
    let mouth = [300.0, 720.0, 850.0, 760.0, 520.0, 260.0].map(Hz);
    let voice = growl(LENGTH, &pitch, &mouth, 6).faded(Ms(70.0), Ms(450.0));
    let boiling = scatter(14, LENGTH, Hz(170.0), 7, |pitch| bubble(pitch, Ms(22.0)));
    let hiss = sizzle(LENGTH, 8).faded(Ms(400.0), Ms(600.0));
    explosion(Ms(130.0), 9)
        .peak_at(Db(-6.0))
        .mix(voice.peak_at(Db(0.0)))
        .mix(boiling.peak_at(Db(-8.0)))
        .mix(hiss.peak_at(Db(-13.0)))
        .with_reverb(TOWER_REVERB, Db(-7.0))
}
