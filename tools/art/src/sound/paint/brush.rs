//! The sounds of the brush, and of its paint landing.

use crate::sound::drums::{bubble, noise_burst, thump};
use crate::sound::effects::Effect;
use crate::sound::effects::layers::{jingle, scatter, whoosh};
use crate::sound::instruments::{marimba, music_box};
use crate::sound::oscillators::{crackle, noise};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("maze/throw", Ms(190.0), throw),
    ("maze/splat", Ms(380.0), splat),
    ("maze/drip", Ms(120.0), drip),
    ("maze/dry", Ms(220.0), dry),
    ("maze/refill", Ms(850.0), refill),
    ("maze/hit", Ms(240.0), hit),
    ("maze/deflect", Ms(280.0), deflect),
    ("maze/pop", Ms(750.0), pop),
];

/// A wet slap: noise through a resonance that falls from `pitch`.
pub fn squelch(pitch: Hz, half_life: Ms, seed: u32) -> Sound {
    noise(Ms(6.0 * half_life.0), seed)
        .band_pass(&[1.0, 0.4, 0.28, 0.22].map(|ratio| pitch.times(ratio)), 3.0)
        .percussive(half_life)
        .peak_at(Db(0.0))
}

/// `count` small bubbles over `length`, from near `pitch` upwards.
pub fn droplets(count: u32, length: Ms, pitch: Hz, seed: u32) -> Sound {
    scatter(count, length, pitch, seed, |pitch| bubble(pitch, Ms(7.0)))
}

/// A flick of the wrist, and the gob leaving the bristles.
fn throw() -> Sound {
    whoosh(Ms(35.0), Ms(120.0), &[600.0, 1900.0, 1100.0].map(Hz), 1)
        .peak_at(Db(0.0))
        .mix_after(Ms(30.0), bubble(Hz(340.0), Ms(11.0)).peak_at(Db(-4.0)))
        .mix_after(
            Ms(55.0),
            droplets(3, Ms(70.0), Hz(1200.0), 2).peak_at(Db(-14.0)),
        )
}

/// A slap and a marimba's C5, the tonic. Only the note rings on, so the game can play scales on it.
fn splat() -> Sound {
    phrase(marimba, Ms(200.0), "C5")
        .peak_at(Db(-2.0))
        .mix(squelch(Hz(2600.0), Ms(18.0), 3).scaled(Db(-1.0).gain()))
        .mix(thump(Hz(260.0), Hz(131.0), Ms(15.0)).peak_at(Db(-6.0)))
        .mix_after(
            Ms(35.0),
            droplets(4, Ms(110.0), Hz(900.0), 4).peak_at(Db(-16.0)),
        )
}

fn drip() -> Sound {
    bubble(Hz(820.0), Ms(14.0))
}

/// Dry bristles scratch twice.
fn dry() -> Sound {
    let scratch = |pitch, seed| {
        crackle(Ms(95.0), Hz(3500.0), seed)
            .band_pass(&[pitch, Hz(1700.0)], 1.6)
            .faded(Ms(20.0), Ms(60.0))
    };
    scratch(Hz(3200.0), 5).mix_after(Ms(95.0), scratch(Hz(2500.0), 6).scaled(0.6))
}

/// Glugs that rise as the jar fills, and a chime when it is full.
fn refill() -> Sound {
    let glugs = (0..6).fold(Sound::default(), |all, i| {
        let pitch = Hz(170.0).detuned(260.0 * i as f32);
        let glug = bubble(pitch, Ms(20.0)).mix(squelch(pitch.times(6.0), Ms(12.0), i).scaled(0.25));
        all.mix_after(Ms(82.0 * i as f32), glug)
    });
    let chime = jingle(Ms(60.0), &[(music_box, Db(0.0), "G5 C6")]);
    glugs.mix_after(Ms(480.0), chime.peak_at(Db(-7.0)))
}

/// Paint smacks into something soft.
fn hit() -> Sound {
    thump(Hz(340.0), Hz(105.0), Ms(26.0))
        .mix(squelch(Hz(3400.0), Ms(26.0), 7))
        .overdriven(Db(5.0))
        .mix_after(
            Ms(50.0),
            droplets(5, Ms(120.0), Hz(700.0), 8).peak_at(Db(-11.0)),
        )
}

/// Paint drums on taut cloth and patters off.
fn deflect() -> Sound {
    let patter = scatter(6, Ms(170.0), Hz(2200.0), 9, |pitch| {
        noise_burst(pitch, Ms(3.0), 10)
    });
    thump(Hz(200.0), Hz(310.0), Ms(24.0))
        .mix(thump(Hz(420.0), Hz(495.0), Ms(14.0)).peak_at(Db(-6.0)))
        .mix(noise_burst(Hz(1500.0), Ms(7.0), 11).peak_at(Db(-1.0)))
        .mix_after(Ms(45.0), patter.peak_at(Db(-7.0)))
}

/// A cork's pop, a shower of drops and a quick run upwards.
fn pop() -> Sound {
    let run = jingle(Ms(42.0), &[(music_box, Db(0.0), "C5 G5 C6 E6 G6")]);
    bubble(Hz(260.0), Ms(13.0))
        .mix(squelch(Hz(4200.0), Ms(24.0), 12))
        .peak_at(Db(0.0))
        .mix_after(
            Ms(40.0),
            droplets(9, Ms(320.0), Hz(900.0), 13).peak_at(Db(-10.0)),
        )
        .mix_after(Ms(60.0), run.peak_at(Db(-4.0)))
}
