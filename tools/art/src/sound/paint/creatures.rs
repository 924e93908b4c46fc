//! The voices of the grey creatures. Each keeps to its own register and rhythm, so that it can be
//! named unseen, and each tell rises.

use super::brush::{droplets, squelch};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::effects::Effect;
use crate::sound::effects::layers::{
    chord, clink, explosion, jingle, knock, scatter, vibrato_glide, whoosh,
};
use crate::sound::instruments::{bell, music_box, organ};
use crate::sound::oscillators::{SINE, Wave, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("maze/smudge", Ms(700.0), smudge),
    ("maze/smudge-tell", Ms(550.0), smudge_tell),
    ("maze/moth", Ms(700.0), moth),
    ("maze/moth-tell", Ms(550.0), moth_tell),
    ("maze/warden", Ms(950.0), warden),
    ("maze/warden-tell", Ms(750.0), warden_tell),
    ("maze/king", Ms(1000.0), king),
    ("maze/king-tell", Ms(950.0), king_tell),
    ("maze/king-dazzled", Ms(1000.0), king_dazzled),
    ("maze/king-fall", Ms(2600.0), king_fall),
    ("maze/hurt", Ms(400.0), hurt),
];

/// A rough voice: a saw that glides through `pitches`, through two formants. The first formant
/// glides through `vowel`.
fn growl(length: Ms, pitches: &[f32], vowel: &[f32]) -> Sound {
    let scaled =
        |stops: &[f32], ratio: f32| -> Vec<_> { stops.iter().map(|hz| Hz(hz * ratio)).collect() };
    let throat = vibrato_glide(Wave::Saw, length, &scaled(pitches, 1.0), 70.0, Ms(47.0))
        .mix(noise(length, 1).scaled(0.3));
    let formant = |ratio| throat.clone().band_pass(&scaled(vowel, ratio), 4.0);
    formant(1.0)
        .mix(formant(2.1).scaled(0.7))
        .overdriven(Db(4.0))
        .low_pass(&[Hz(2800.0)])
        .faded(Ms(0.15 * length.0), Ms(0.3 * length.0))
}

/// Two wet slurps over a mutter.
fn smudge() -> Sound {
    let slurp = |seed| {
        noise(Ms(260.0), seed)
            .band_pass(&[350.0, 1300.0, 600.0].map(Hz), 7.0)
            .tremolo(Ms(31.0), 0.8)
            .faded(Ms(110.0), Ms(90.0))
            .peak_at(Db(0.0))
    };
    slurp(2)
        .mix_after(Ms(310.0), slurp(3))
        .mix(droplets(7, Ms(560.0), Hz(200.0), 4).peak_at(Db(-4.0)))
        .mix(growl(Ms(600.0), &[95.0, 115.0, 85.0], &[300.0, 400.0]).peak_at(Db(-13.0)))
}

/// A gargle that swells.
fn smudge_tell() -> Sound {
    growl(Ms(550.0), &[90.0, 130.0, 240.0], &[300.0, 550.0, 1000.0])
        .tremolo(Ms(38.0), 0.6)
        .mix(droplets(12, Ms(450.0), Hz(300.0), 5).peak_at(Db(-7.0)))
}

/// Papery wings that beat once in each `beat`.
fn flutter(length: Ms, beat: Ms, stops: &[Hz]) -> Sound {
    noise(length, 6)
        .band_pass(stops, 1.4)
        .tremolo(beat, 1.0)
        .tremolo(beat, 0.8)
        .faded(Ms(0.25 * length.0), Ms(0.3 * length.0))
        .peak_at(Db(0.0))
}

/// Wings, and a thin whine.
fn moth() -> Sound {
    let whine = vibrato_glide(
        SINE,
        Ms(600.0),
        &[1900.0, 2250.0, 1800.0].map(Hz),
        60.0,
        Ms(62.0),
    );
    flutter(Ms(700.0), Ms(62.0), &[900.0, 1700.0, 1000.0].map(Hz))
        .mix(whine.faded(Ms(250.0), Ms(250.0)).peak_at(Db(-19.0)))
}

/// Faster wings, and a rising shriek.
fn moth_tell() -> Sound {
    const REED: Wave = Wave::Harmonics(&[1.0, 0.35, 0.15]);
    let shriek = vibrato_glide(
        REED,
        Ms(520.0),
        &[950.0, 1300.0, 2300.0].map(Hz),
        130.0,
        Ms(34.0),
    );
    flutter(Ms(540.0), Ms(34.0), &[Hz(1200.0), Hz(3200.0)])
        .mix(shriek.faded(Ms(180.0), Ms(60.0)).peak_at(Db(-5.0)))
}

/// A nailed boot on stone.
fn boot(pitch: Hz, seed: u32) -> Sound {
    knock(pitch)
        .peak_at(Db(0.0))
        .mix(thump(Hz(150.0), Hz(75.0), Ms(24.0)).peak_at(Db(-3.0)))
        .mix(clink(Hz(1700.0), seed).peak_at(Db(-9.0)))
}

/// Two measured steps and a jingle of keys.
fn warden() -> Sound {
    let keys = scatter(4, Ms(130.0), Hz(2300.0), 7, |pitch| clink(pitch, 8));
    boot(Hz(230.0), 9)
        .mix_after(Ms(440.0), boot(Hz(185.0), 10))
        .mix_after(Ms(520.0), keys.peak_at(Db(-12.0)))
        .with_reverb(Ms(700.0), Db(-7.0))
}

/// A stamp, and two blasts of a pea whistle.
fn warden_tell() -> Sound {
    let blast = |length, pitch: Hz| {
        vibrato_glide(SINE, length, &[pitch, pitch.times(1.06)], 90.0, Ms(26.0))
            .mix(noise(length, 11).band_pass(&[pitch], 5.0))
            .faded(Ms(15.0), Ms(40.0))
            .peak_at(Db(-5.0))
    };
    boot(Hz(150.0), 12)
        .overdriven(Db(6.0))
        .mix_after(Ms(90.0), blast(Ms(120.0), Hz(1480.0)))
        .mix_after(Ms(260.0), blast(Ms(330.0), Hz(1660.0)))
        .mix_after(Ms(330.0), boot(Hz(135.0), 13).peak_at(Db(-2.0)))
        .with_reverb(Ms(600.0), Db(-10.0))
}

/// A slow groan, dragging cloth and a cracked bell.
fn king() -> Sound {
    let toll = chord(bell, Ms(400.0), &["A2", "Eb3"]);
    let cloth = whoosh(Ms(450.0), Ms(500.0), &[500.0, 1100.0, 400.0].map(Hz), 14);
    growl(Ms(900.0), &[58.0, 66.0, 49.0], &[260.0, 430.0, 240.0])
        .mix(toll.peak_at(Db(-4.0)))
        .mix(cloth.peak_at(Db(-11.0)))
        .with_reverb(Ms(1200.0), Db(-7.0))
}

/// A roar that climbs over a sour chord.
fn king_tell() -> Sound {
    let dread = chord(organ, Ms(850.0), &["A3", "Bb3", "E4"]).faded(Ms(650.0), Ms(80.0));
    growl(Ms(920.0), &[55.0, 78.0, 135.0], &[280.0, 520.0, 850.0])
        .mix(dread.peak_at(Db(-3.0)))
        .mix(whoosh(Ms(750.0), Ms(150.0), &[Hz(300.0), Hz(2600.0)], 15).peak_at(Db(-7.0)))
}

/// A flash of bells, and a yelp that sinks.
fn king_dazzled() -> Sound {
    let flash = jingle(Ms(35.0), &[(bell, Db(0.0), "C6 E6 G6 C7")]);
    let yelp = growl(
        Ms(750.0),
        &[130.0, 185.0, 120.0, 75.0],
        &[850.0, 700.0, 330.0],
    );
    flash
        .peak_at(Db(-2.0))
        .mix(squelch(Hz(3600.0), Ms(30.0), 16))
        .mix_after(Ms(70.0), yelp)
}

/// A long cry and a crash; the crown rolls away, and colour sparkles.
fn king_fall() -> Sound {
    let crown = scatter(7, Ms(650.0), Hz(900.0), 17, |pitch| clink(pitch, 18));
    let sparkle = jingle(Ms(75.0), &[(music_box, Db(0.0), "C5 E5 G5 C6 E6 G6 C7 -")]);
    growl(
        Ms(1200.0),
        &[150.0, 135.0, 80.0, 40.0],
        &[850.0, 600.0, 220.0],
    )
    .peak_at(Db(-2.0))
    .mix_after(Ms(950.0), explosion(Ms(150.0), 19))
    .mix_after(Ms(1150.0), crown.peak_at(Db(-8.0)))
    .mix_after(Ms(1450.0), sparkle.peak_at(Db(-5.0)))
    .with_reverb(Ms(1400.0), Db(-9.0))
}

/// The painter is struck: a blow, and two sour notes that drain away.
fn hurt() -> Sound {
    let drain = |pitch: Hz| Wave::Square.glide(Ms(360.0), &[pitch, pitch.times(0.4)]);
    let sour = drain(Hz(440.0))
        .mix(drain(Hz(466.0)))
        .low_pass(&[Hz(2400.0), Hz(400.0)])
        .percussive(Ms(110.0));
    thump(Hz(210.0), Hz(68.0), Ms(42.0))
        .mix(noise_burst(Hz(900.0), Ms(20.0), 20).peak_at(Db(-2.0)))
        .overdriven(Db(6.0))
        .mix(sour.peak_at(Db(-2.0)))
}
