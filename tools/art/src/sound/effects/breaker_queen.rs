//! The sounds of the moth queen, who waits at the top of the Breaker's tower.

use super::Effect;
use super::breaker::TOWER;
use super::layers::{chord, explosion, shatter, whoosh, wobble};
use crate::sound::drums::{hiss, thump};
use crate::sound::instruments::organ;
use crate::sound::signal::Sound;
use crate::sound::sources::{Wave, noise};
use crate::sound::units::{Db, Hz, Ms};

pub const EFFECTS: &[Effect] = &[
    ("breaker/queen-hit", Ms(300.0), hit),
    ("breaker/queen-warn", Ms(500.0), warn),
    ("breaker/queen-shot", Ms(280.0), shot),
    ("breaker/queen-rage", Ms(1400.0), rage),
    ("breaker/queen-fall", Ms(3200.0), fall),
];

/// Her voice: two rasps a semitone apart and a hiss, which go through `stops` in a narrow throat.
fn screech(length: Ms, stops: &[Hz], seed: u32) -> Sound {
    const RASP: Ms = Ms(23.0);
    let sharp: Vec<_> = stops.iter().map(|stop| stop.detuned(100.0)).collect();
    let throat: Vec<_> = stops.iter().map(|stop| stop.times(2.5)).collect();
    wobble(Wave::Saw, length, stops, 70.0, RASP)
        .with(wobble(Wave::Saw, length, &sharp, 50.0, Ms(1.6 * RASP.0)))
        .with(noise(length, seed))
        .band_pass(&throat, 1.6)
        .driven(Db(4.0))
}

fn hit() -> Sound {
    let cry = screech(Ms(250.0), &[Hz(620.0), Hz(760.0), Hz(420.0)], 1);
    thump(Hz(280.0), Hz(95.0), Ms(30.0))
        .with(hiss(Hz(1500.0), Ms(12.0), 2).at(Db(-3.0)))
        .with_later(Ms(15.0), cry.struck(Ms(90.0)).at(Db(-2.0)))
}

/// Three chirps, each higher than the last.
fn warn() -> Sound {
    (0..3).fold(Sound::default(), |all, index| {
        let pitch = Hz(587.0).detuned(300.0 * index as f32);
        let chirp = screech(Ms(115.0), &[pitch, pitch.times(1.3)], 3 + index);
        all.with_later(Ms(145.0 * index as f32), chirp.faded(Ms(8.0), Ms(35.0)))
    })
}

fn shot() -> Sound {
    screech(Ms(220.0), &[Hz(900.0), Hz(330.0), Hz(160.0)], 6)
        .struck(Ms(60.0))
        .at(Db(0.0))
        .with(thump(Hz(380.0), Hz(130.0), Ms(18.0)).at(Db(-3.0)))
        .with(whoosh(Ms(20.0), Ms(240.0), &[Hz(2800.0), Hz(700.0)], 7).at(Db(-5.0)))
}

/// She screams and beats her wings over a diminished chord.
fn rage() -> Sound {
    const LENGTH: Ms = Ms(1100.0);
    let scream = screech(LENGTH, &[260.0, 620.0, 700.0, 660.0, 370.0].map(Hz), 8);
    let wings = whoosh(Ms(250.0), Ms(900.0), &[Hz(250.0), Hz(600.0)], 9).trembling(Ms(85.0), 0.9);
    let diminished = chord(organ, LENGTH, &["D3", "G#3", "B3", "F4"]);
    explosion(Ms(60.0), 10)
        .at(Db(-2.0))
        .with(scream.faded(Ms(90.0), Ms(350.0)).at(Db(-3.0)))
        .with(wings.at(Db(-3.0)))
        .with(diminished.faded(Ms(40.0), Ms(600.0)).at(Db(-4.0)))
        .in_room(TOWER, Db(-6.0))
}

/// Bursts come ever faster under her dying scream, until a last one brings the windows down.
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
            all.with_later(start, explosion(Ms(55.0), seed).at(Db(-4.0)))
        })
        .with(scream.faded(Ms(40.0), Ms(500.0)).at(Db(-9.0)))
        .with_later(LAST, explosion(Ms(280.0), 13).at(Db(0.0)))
        .with_later(LAST, shatter(44, Ms(1500.0), 15).at(Db(-7.0)))
        .in_room(TOWER, Db(-8.0))
}
