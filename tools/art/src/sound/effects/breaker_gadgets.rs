//! The sound effects of the Breaker's special bricks, power-ups and ball tricks.

use super::Effect;
use super::breaker::TOWER_REVERB;
use super::layers::{clink, explosion, scatter, shatter, vibrato_glide, whoosh};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::instruments::{bell, music_box};
use crate::sound::oscillators::{Partial, SINE, Wave, crackle, modal};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("breaker/blast", Ms(400.0), blast),
    ("breaker/sprout", Ms(520.0), sprout),
    ("breaker/portal", Ms(340.0), portal),
    ("breaker/firefly", Ms(300.0), firefly),
    ("breaker/recall", Ms(440.0), recall),
    ("breaker/floor", Ms(280.0), floor),
    ("breaker/freeze", Ms(650.0), freeze),
    ("breaker/spin", Ms(190.0), spin),
];

/// A small crystal rings.
fn crystal(pitch: Hz) -> Sound {
    const QUARTZ: [Partial; 2] = [(1.0, 1.0, Ms(30.0)), (2.76, 0.3, Ms(12.0))];
    modal(Ms(160.0), pitch, QUARTZ).faded(Ms(1.0), Ms(60.0))
}

/// A brick explodes. Its bass dies within 150 ms, so that each blast of a chain is heard apart.
fn blast() -> Sound {
    explosion(Ms(32.0), 50)
        .peak_at(Db(0.0))
        .mix(thump(Hz(210.0), Hz(70.0), Ms(30.0)).peak_at(Db(-4.0)))
        .mix_after(Ms(15.0), shatter(9, Ms(260.0), 52).peak_at(Db(-5.0)))
}

/// New bricks crystallise: a rising crackle and a run up the pentatonic scale.
fn sprout() -> Sound {
    let growth = crackle(Ms(300.0), Hz(500.0), 53).band_pass(&[Hz(1200.0), Hz(4200.0)], 5.0);
    phrase(music_box, Ms(42.0), "G5? A5? C6 D6 E6 G6 A6!")
        .decaying(Ms(300.0))
        .peak_at(Db(0.0))
        .mix(growth.faded(Ms(80.0), Ms(60.0)).peak_at(Db(-5.0)))
}

/// A ball goes through a portal: a wobbling tone dives in, and comes out an octave higher.
fn portal() -> Sound {
    const HOLLOW: Wave = Wave::Harmonics(&[1.0, 0.0, 0.3, 0.0, 0.1]);
    let swoop = |length, stops: &[Hz]| vibrato_glide(HOLLOW, length, stops, 90.0, Ms(26.0));
    let entry = swoop(Ms(130.0), &[Hz(523.0), Hz(370.0), Hz(165.0)]);
    let exit = swoop(Ms(220.0), &[220.0, 784.0, 1047.0, 1047.0].map(Hz));
    let air = whoosh(Ms(110.0), Ms(180.0), &[1800.0, 500.0, 2800.0].map(Hz), 54);
    entry
        .faded(Ms(6.0), Ms(40.0))
        .mix_after(Ms(105.0), exit.faded(Ms(20.0), Ms(170.0)))
        .mix(air.peak_at(Db(-6.0)))
}

/// A firefly sets off: a rising trill over small wings.
fn firefly() -> Sound {
    let rise = [1175.0, 1760.0, 2093.0].map(Hz);
    let trill = vibrato_glide(SINE, Ms(280.0), &rise, 160.0, Ms(44.0));
    let wings = whoosh(Ms(40.0), Ms(220.0), &[Hz(900.0), Hz(2400.0)], 55).tremolo(Ms(16.0), 0.9);
    trill
        .faded(Ms(15.0), Ms(250.0))
        .peak_at(Db(-2.0))
        .mix(crystal(Hz(1568.0)).peak_at(Db(-2.0)))
        .mix(wings.peak_at(Db(-5.0)))
}

/// An idle ball is called home: a two-note whistle, air, and the click of its arrival.
fn recall() -> Sound {
    const WHISTLE: Wave = Wave::Harmonics(&[1.0, 0.12]);
    let call = [784.0, 1047.0, 1047.0, 784.0, 784.0, 784.0].map(Hz);
    let air = whoosh(Ms(240.0), Ms(80.0), &[Hz(2600.0), Hz(600.0)], 56);
    WHISTLE
        .glide(Ms(280.0), &call)
        .faded(Ms(15.0), Ms(120.0))
        .peak_at(Db(-4.0))
        .mix(air.peak_at(Db(-4.0)))
        .mix_after(Ms(300.0), clink(Hz(1175.0), 57).peak_at(Db(-2.0)))
}

/// A ball bounces off the energy net: an electric twang that springs up to G.
fn floor() -> Sound {
    let stretch = [131.0, 196.0, 196.0, 196.0, 196.0].map(Hz);
    let sparks = crackle(Ms(200.0), Hz(1400.0), 58).band_pass(&[Hz(3400.0)], 2.0);
    vibrato_glide(Wave::Saw, Ms(280.0), &stretch, 120.0, Ms(48.0))
        .band_pass(&[Hz(2200.0), Hz(800.0), Hz(400.0)], 2.0)
        .percussive(Ms(75.0))
        .peak_at(Db(0.0))
        .mix(thump(Hz(392.0), Hz(196.0), Ms(26.0)).peak_at(Db(-4.0)))
        .mix(sparks.percussive(Ms(45.0)).peak_at(Db(-7.0)))
}

/// The bat freezes: ice cracks and spreads, under a shivering tritone.
fn freeze() -> Sound {
    let frost = crackle(Ms(520.0), Hz(1100.0), 59).band_pass(&[Hz(5200.0), Hz(1700.0)], 3.0);
    let shiver = phrase(bell, Ms(70.0), "B6 F6 B5 F5").tremolo(Ms(52.0), 0.6);
    noise_burst(Hz(2800.0), Ms(8.0), 60)
        .peak_at(Db(-2.0))
        .mix(frost.faded(Ms(10.0), Ms(380.0)).peak_at(Db(-3.0)))
        .mix(shiver.decaying(Ms(260.0)).peak_at(Db(-2.0)))
        .mix(scatter(7, Ms(300.0), Hz(2400.0), 61, crystal).peak_at(Db(-8.0)))
        .with_reverb(TOWER_REVERB, Db(-10.0))
}

/// The bat slices a ball: a rising whirr. It has no thud, because it plays over the bat's own.
fn spin() -> Sound {
    let zing = SINE.glide(Ms(170.0), &[Hz(784.0), Hz(1760.0), Hz(2093.0)]);
    whoosh(Ms(25.0), Ms(160.0), &[Hz(1100.0), Hz(3800.0)], 62)
        .peak_at(Db(0.0))
        .mix(zing.faded(Ms(15.0), Ms(140.0)).peak_at(Db(-9.0)))
        .tremolo(Ms(21.0), 0.7)
}
