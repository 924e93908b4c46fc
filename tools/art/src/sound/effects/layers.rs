//! The layers that the effects of more than one game are built from.

use crate::sound::drums::hiss;
use crate::sound::instruments::Instrument;
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::sources::{Partial, SINE, Wave, noise, random, ring};
use crate::sound::units::{Db, Hz, Ms};
use std::f32::consts::TAU;

/// An instrument in a jingle, its peak level and its line.
pub type Part = (Instrument, Db, &'static str);

/// Several lines played together in a small room.
pub fn jingle(step: Ms, parts: &[Part]) -> Sound {
    parts
        .iter()
        .map(|&(instrument, level, line)| phrase(instrument, step, line).at(level))
        .fold(Sound::default(), Sound::with)
        .in_room(Ms(800.0), Db(-8.0))
}

/// Named `pitches` that start together and are held for `length`.
pub fn chord(instrument: Instrument, length: Ms, pitches: &[&str]) -> Sound {
    pitches
        .iter()
        .map(|pitch| phrase(instrument, length, pitch))
        .fold(Sound::default(), Sound::with)
}

/// Air rushing through `stops`: it swells for `rise` and dies away for `fall`.
pub fn whoosh(rise: Ms, fall: Ms, stops: &[Hz], seed: u32) -> Sound {
    const Q: f32 = 2.2;
    noise(rise + fall, seed)
        .band_pass(stops, Q)
        .low_pass(&[Hz(3500.0)])
        .faded(rise, fall)
}

/// A blow on a heavy slab.
pub fn knock(pitch: Hz) -> Sound {
    const SLAB: [Partial; 4] = [
        (1.0, 1.0, Ms(32.0)),
        (1.67, 0.7, Ms(24.0)),
        (2.9, 0.5, Ms(15.0)),
        (4.6, 0.3, Ms(9.0)),
    ];
    ring(Ms(220.0), pitch, SLAB).faded(Ms(1.5), Ms(60.0))
}

/// One small piece of iron on another.
pub fn clink(pitch: Hz, seed: u32) -> Sound {
    const IRON: [Partial; 4] = [
        (1.0, 1.0, Ms(14.0)),
        (1.47, 0.8, Ms(17.0)),
        (2.56, 0.6, Ms(10.0)),
        (3.9, 0.35, Ms(6.0)),
    ];
    ring(Ms(120.0), pitch, IRON)
        .faded(Ms(1.0), Ms(40.0))
        .at(Db(0.0))
        .with(hiss(pitch.times(2.5), Ms(4.0), seed).at(Db(-4.0)))
}

/// A glide through `stops` that swings by `cents` either way once in each `period`.
pub fn wobble(wave: Wave, length: Ms, stops: &[Hz], cents: f32, period: Ms) -> Sound {
    wave.play(length, |time| {
        let swing = libm::sinf(TAU * time / period.seconds());
        Hz::along(stops, time / length.seconds()).detuned(cents * swing)
    })
}

/// A crack, a drop in pressure and a roar that darkens as it dies, all driven into distortion.
pub fn explosion(half_life: Ms, seed: u32) -> Sound {
    let length = Ms(7.0 * half_life.0);
    let roar = noise(length, seed)
        .low_pass(&[2400.0, 600.0, 320.0, 200.0].map(Hz))
        .at(Db(0.0))
        .struck(half_life);
    let drop = SINE.glide(length, &[130.0, 62.0, 50.0, 45.0].map(Hz));
    roar.at(Db(0.0))
        .with(drop.struck(Ms(0.7 * half_life.0)).at(Db(-7.0)))
        .with(hiss(Hz(1800.0), Ms(9.0), seed + 1).at(Db(-5.0)))
        .driven(Db(10.0))
}

/// Makes `count` things of about `pitch`, scattered over `length`, ever higher and fainter.
pub fn scatter(count: u32, length: Ms, pitch: Hz, seed: u32, make: impl Fn(Hz) -> Sound) -> Sound {
    const SPREAD_CENTS: f32 = 600.0;
    const RISE_CENTS: f32 = 900.0;
    const FALL: Db = Db(-12.0);
    (0..count).fold(Sound::default(), |all, index| {
        let share = (index as f32 + 0.7 * random(seed, index).abs()) / count as f32;
        let cents = SPREAD_CENTS * random(seed, count + index) + RISE_CENTS * share;
        let one = make(pitch.detuned(cents)).at(Db(FALL.0 * share));
        all.with_later(Ms(length.0 * share), one)
    })
}

/// A pane bursts, and `count` splinters tinkle down over `length`.
pub fn shatter(count: u32, length: Ms, seed: u32) -> Sound {
    const SPLINTER: [Partial; 2] = [(1.0, 1.0, Ms(16.0)), (1.71, 0.6, Ms(10.0))];
    let splinter = |pitch| ring(Ms(110.0), pitch, SPLINTER).faded(Ms(1.0), Ms(40.0));
    hiss(Hz(4500.0), Ms(length.0 / 10.0), seed)
        .at(Db(0.0))
        .with(scatter(count, length, Hz(2700.0), seed, splinter).at(Db(-2.0)))
}
