//! The sound effects of the Platformer's pufferfish, clams and anglerfish.

use super::Effect;
use super::breaker_wyrm::growl;
use super::layers::{explosion, knock, vibrato_glide, whoosh};
use super::platformer::{CAVE_REVERB, bubbles};
use super::platformer_devices::rubble;
use crate::sound::drums::{bubble, noise_burst, thump};
use crate::sound::oscillators::Wave;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("platformer/puff", Ms(320.0), puff),
    ("platformer/spit", Ms(220.0), spit),
    ("platformer/pop", Ms(240.0), pop),
    ("platformer/roar", Ms(1100.0), roar),
    ("platformer/crash", Ms(800.0), crash),
    ("platformer/angler-hit", Ms(360.0), angler_hit),
    ("platformer/angler-die", Ms(1800.0), angler_die),
];

/// The anglerfish's voice: a growl that gargles and is muffled by the water.
fn gargle(length: Ms, stops: &[Hz], mouth: &[Hz], seed: u32) -> Sound {
    growl(length, stops, mouth, seed)
        .tremolo(Ms(83.0), 0.45)
        .low_pass(&[Hz(1500.0)])
        .peak_at(Db(0.0))
        .mix(bubbles(12, length, Hz(210.0), seed).peak_at(Db(-7.0)))
}

/// A pufferfish swells: a breath, and the squeak of stretching rubber.
fn puff() -> Sound {
    const RUBBER: Wave = Wave::Harmonics(&[1.0, 0.2, 0.4, 0.1, 0.15]);
    vibrato_glide(
        RUBBER,
        Ms(260.0),
        &[165.0, 247.0, 587.0].map(Hz),
        50.0,
        Ms(28.0),
    )
    .faded(Ms(30.0), Ms(40.0))
    .peak_at(Db(-2.0))
    .mix(whoosh(Ms(190.0), Ms(70.0), &[Hz(600.0), Hz(2400.0)], 1).peak_at(Db(-4.0)))
    .mix_after(
        Ms(225.0),
        thump(Hz(420.0), Hz(220.0), Ms(14.0)).peak_at(Db(0.0)),
    )
}

/// A clam spits a pearl.
fn spit() -> Sound {
    knock(Hz(620.0))
        .decaying(Ms(12.0))
        .peak_at(Db(-4.0))
        .mix_after(Ms(15.0), bubble(Hz(440.0), Ms(20.0)).peak_at(Db(0.0)))
        .mix(whoosh(Ms(20.0), Ms(180.0), &[Hz(2600.0), Hz(1000.0)], 2).peak_at(Db(-6.0)))
}

/// A pufferfish, clam or pearl bursts.
fn pop() -> Sound {
    thump(Hz(900.0), Hz(240.0), Ms(12.0))
        .peak_at(Db(0.0))
        .mix(noise_burst(Hz(2200.0), Ms(7.0), 3).peak_at(Db(-3.0)))
        .mix_after(
            Ms(30.0),
            bubbles(5, Ms(150.0), Hz(700.0), 4).peak_at(Db(-6.0)),
        )
}

fn roar() -> Sound {
    let pitch = [65.0, 110.0, 123.0, 104.0, 58.0].map(Hz);
    let mouth = [260.0, 620.0, 700.0, 520.0, 240.0].map(Hz);
    gargle(Ms(950.0), &pitch, &mouth, 5)
        .faded(Ms(50.0), Ms(320.0))
        .with_reverb(CAVE_REVERB, Db(-8.0))
}

/// The anglerfish charges into a wall.
fn crash() -> Sound {
    explosion(Ms(95.0), 6)
        .peak_at(Db(0.0))
        .mix(knock(Hz(98.0)).peak_at(Db(-1.0)))
        .mix_after(
            Ms(110.0),
            rubble(10, Ms(500.0), Hz(210.0), 7).peak_at(Db(-7.0)),
        )
}

fn angler_hit() -> Sound {
    let yelp = gargle(
        Ms(300.0),
        &[175.0, 233.0, 110.0].map(Hz),
        &[Hz(850.0), Hz(360.0)],
        8,
    );
    thump(Hz(280.0), Hz(85.0), Ms(26.0))
        .peak_at(Db(0.0))
        .mix(noise_burst(Hz(1600.0), Ms(10.0), 9).peak_at(Db(-4.0)))
        .mix_after(Ms(15.0), yelp.percussive(Ms(120.0)).peak_at(Db(-1.0)))
}

/// The anglerfish dies: a long falling groan, and then it bursts into bubbles.
fn angler_die() -> Sound {
    const BURST: Ms = Ms(720.0);
    let pitch = [196.0, 208.0, 147.0, 98.0, 55.0].map(Hz);
    gargle(Ms(900.0), &pitch, &[Hz(850.0), Hz(240.0)], 10)
        .faded(Ms(15.0), Ms(300.0))
        .peak_at(Db(-2.0))
        .mix_after(BURST, explosion(Ms(120.0), 11).peak_at(Db(0.0)))
        .mix_after(
            BURST,
            bubbles(18, Ms(850.0), Hz(420.0), 12).peak_at(Db(-5.0)),
        )
        .with_reverb(CAVE_REVERB, Db(-9.0))
}
