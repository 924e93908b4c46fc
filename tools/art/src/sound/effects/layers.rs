//! Building blocks that the sound effects of several games share. A list of `stops` is a frequency
//! glide, evenly spaced over the sound.

use crate::sound::drums::noise_burst;
use crate::sound::instruments::Instrument;
use crate::sound::oscillators::{Partial, SINE, Wave, modal, noise, random};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};
use std::f32::consts::TAU;

/// One voice of a jingle: its instrument, its peak level and its line of notation.
pub type JinglePart = (Instrument, Db, &'static str);

/// Mixes several lines of notation, in which each step lasts `step`, and adds a short reverb.
pub fn jingle(step: Ms, parts: &[JinglePart]) -> Sound {
    parts
        .iter()
        .map(|&(instrument, level, line)| phrase(instrument, step, line).peak_at(level))
        .sum::<Sound>()
        .with_reverb(Ms(800.0), Db(-8.0))
}

/// Plays named pitches, such as `C4`, together for `length`.
pub fn chord(instrument: Instrument, length: Ms, pitches: &[&str]) -> Sound {
    pitches
        .iter()
        .map(|pitch| phrase(instrument, length, pitch))
        .sum::<Sound>()
}

/// Rushing air: noise through a swept band-pass filter, which fades in over `rise` and out over
/// `fall`.
pub fn whoosh(rise: Ms, fall: Ms, stops: &[Hz], seed: u32) -> Sound {
    const Q: f32 = 2.2;
    noise(rise + fall, seed)
        .band_pass(stops, Q)
        .low_pass(&[Hz(3500.0)])
        .faded(rise, fall)
}

/// A knock on heavy stone or wood.
pub fn knock(pitch: Hz) -> Sound {
    const SLAB: [Partial; 4] = [
        (1.0, 1.0, Ms(32.0)),
        (1.67, 0.7, Ms(24.0)),
        (2.9, 0.5, Ms(15.0)),
        (4.6, 0.3, Ms(9.0)),
    ];
    modal(Ms(220.0), pitch, SLAB).faded(Ms(1.5), Ms(60.0))
}

/// A clink of small pieces of iron.
pub fn clink(pitch: Hz, seed: u32) -> Sound {
    const IRON: [Partial; 4] = [
        (1.0, 1.0, Ms(14.0)),
        (1.47, 0.8, Ms(17.0)),
        (2.56, 0.6, Ms(10.0)),
        (3.9, 0.35, Ms(6.0)),
    ];
    modal(Ms(120.0), pitch, IRON)
        .faded(Ms(1.0), Ms(40.0))
        .peak_at(Db(0.0))
        .mix(noise_burst(pitch.times(2.5), Ms(4.0), seed).peak_at(Db(-4.0)))
}

/// A tone that glides through `stops`, with a vibrato of `cents` either way once in each `period`.
pub fn vibrato_glide(wave: Wave, length: Ms, stops: &[Hz], cents: f32, period: Ms) -> Sound {
    wave.play(length, |time| {
        let swing = libm::sinf(TAU * time / period.seconds());
        Hz::along(stops, time / length.seconds()).detuned(cents * swing)
    })
}

/// An explosion: a crack, a falling sine and low-passed noise, all overdriven.
pub fn explosion(half_life: Ms, seed: u32) -> Sound {
    let length = Ms(7.0 * half_life.0);
    let roar = noise(length, seed)
        .low_pass(&[2400.0, 600.0, 320.0, 200.0].map(Hz))
        .peak_at(Db(0.0))
        .percussive(half_life);
    let drop = SINE.glide(length, &[130.0, 62.0, 50.0, 45.0].map(Hz));
    roar.peak_at(Db(0.0))
        .mix(drop.percussive(Ms(0.7 * half_life.0)).peak_at(Db(-7.0)))
        .mix(noise_burst(Hz(1800.0), Ms(9.0), seed + 1).peak_at(Db(-5.0)))
        .overdriven(Db(10.0))
}

/// Spreads `count` sounds from `make` randomly over `length`. They start near `pitch` and get
/// higher and quieter.
pub fn scatter(count: u32, length: Ms, pitch: Hz, seed: u32, make: impl Fn(Hz) -> Sound) -> Sound {
    const SPREAD_CENTS: f32 = 600.0;
    const RISE_CENTS: f32 = 900.0;
    const FALL: Db = Db(-12.0);
    (0..count).fold(Sound::default(), |all, index| {
        let share = (index as f32 + 0.7 * random(seed, index).abs()) / count as f32;
        let cents = SPREAD_CENTS * random(seed, count + index) + RISE_CENTS * share;
        let one = make(pitch.detuned(cents)).peak_at(Db(FALL.0 * share));
        all.mix_after(Ms(length.0 * share), one)
    })
}

/// Breaking glass: a burst of noise, then `count` shards that tinkle over `length`.
pub fn shatter(count: u32, length: Ms, seed: u32) -> Sound {
    const SPLINTER: [Partial; 2] = [(1.0, 1.0, Ms(16.0)), (1.71, 0.6, Ms(10.0))];
    let splinter = |pitch| modal(Ms(110.0), pitch, SPLINTER).faded(Ms(1.0), Ms(40.0));
    noise_burst(Hz(4500.0), Ms(length.0 / 10.0), seed)
        .peak_at(Db(0.0))
        .mix(scatter(count, length, Hz(2700.0), seed, splinter).peak_at(Db(-2.0)))
}
