//! The sounds of the things that paint wakes, and of colour coming and going.

use super::brush::droplets;
use crate::sound::drums::{noise_burst, thump};
use crate::sound::effects::Effect;
use crate::sound::effects::layers::{JinglePart, chord, clink, jingle, knock, whoosh};
use crate::sound::instruments::{bell, harp, music_box, pad, water_bell};
use crate::sound::oscillators::{SINE, Wave, crackle, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("maze/bloom", Ms(650.0), bloom),
    ("maze/lamp", Ms(950.0), lamp),
    ("maze/fountain", Ms(1300.0), fountain),
    ("maze/rise", Ms(1500.0), rise),
    ("maze/lift", Ms(1000.0), lift),
    ("maze/flood", Ms(2500.0), flood),
    ("maze/snuff", Ms(800.0), snuff),
];

/// A rustle of leaves and a harp.
fn bloom() -> Sound {
    let rustle = whoosh(Ms(90.0), Ms(160.0), &[Hz(1500.0), Hz(3400.0)], 1);
    jingle(Ms(55.0), &[(harp, Db(0.0), "G5? A5 C6 E6")])
        .peak_at(Db(0.0))
        .mix(rustle.peak_at(Db(-13.0)))
}

/// A flame catches, and a bell rings.
fn lamp() -> Sound {
    let sparks = crackle(Ms(350.0), Hz(90.0), 2).band_pass(&[Hz(2800.0)], 1.2);
    let chime = jingle(Ms(80.0), &[(bell, Db(0.0), "G5 E6")]).decaying(Ms(400.0));
    whoosh(Ms(45.0), Ms(280.0), &[180.0, 750.0, 380.0].map(Hz), 3)
        .peak_at(Db(0.0))
        .mix(sparks.percussive(Ms(120.0)).peak_at(Db(-9.0)))
        .mix_after(Ms(110.0), chime.peak_at(Db(-2.0)))
}

/// A gurgle in the pipe, then spray.
fn fountain() -> Sound {
    let spray = whoosh(Ms(220.0), Ms(850.0), &[900.0, 3000.0, 2600.0].map(Hz), 4);
    let chime = jingle(Ms(90.0), &[(water_bell, Db(0.0), "C5 E5 G5 C6 -")]);
    droplets(8, Ms(300.0), Hz(190.0), 5)
        .peak_at(Db(-3.0))
        .mix_after(Ms(180.0), spray.peak_at(Db(-5.0)))
        .mix_after(
            Ms(260.0),
            droplets(30, Ms(950.0), Hz(750.0), 6).peak_at(Db(-6.0)),
        )
        .mix_after(Ms(260.0), chime.peak_at(Db(-4.0)))
}

/// Stone grinds upwards and locks in place.
fn rise() -> Sound {
    const GRIND: Ms = Ms(1200.0);
    let rumble = Wave::Saw
        .glide(GRIND, &[Hz(46.0), Hz(82.0)])
        .low_pass(&[Hz(300.0)]);
    let grit = crackle(GRIND, Hz(450.0), 7).band_pass(&[Hz(800.0), Hz(1900.0)], 2.0);
    let lock = thump(Hz(140.0), Hz(60.0), Ms(55.0)).mix(knock(Hz(150.0)).peak_at(Db(0.0)));
    noise(GRIND, 8)
        .band_pass(&[Hz(170.0), Hz(620.0)], 2.5)
        .low_pass(&[Hz(1600.0)])
        .tremolo(Ms(61.0), 0.55)
        .peak_at(Db(0.0))
        .mix(rumble.peak_at(Db(-6.0)))
        .mix(grit.peak_at(Db(-10.0)))
        .faded(Ms(120.0), Ms(120.0))
        .mix_after(Ms(1120.0), lock.peak_at(Db(2.0)))
}

/// A brake lets go, and a ratchet winds over a rising hum.
fn lift() -> Sound {
    let hum = Wave::Saw
        .glide(Ms(950.0), &[65.0, 110.0, 131.0].map(Hz))
        .low_pass(&[Hz(450.0)])
        .faded(Ms(150.0), Ms(300.0));
    let start = knock(Hz(170.0)).peak_at(Db(0.0)).mix(hum.peak_at(Db(-8.0)));
    (1..10).fold(start, |all, i| {
        let tooth = clink(Hz(620.0 + 130.0 * (i % 2) as f32), i);
        all.mix_after(Ms(88.0 * i as f32), tooth.peak_at(Db(-8.0)))
    })
}

/// A wave and a harp's glissando swell into a bright chord.
fn flood() -> Sound {
    const CREST: Ms = Ms(960.0);
    const RUN: [JinglePart; 1] = [(harp, Db(0.0), "C4? D4? E4? G4? A4 C5 D5 E5 G5 A5 C6! D6!")];
    const SPARKLE: [JinglePart; 2] = [
        (bell, Db(0.0), "E6 - - - - - - -"),
        (music_box, Db(-4.0), "C6 G6 C7 A6 G6? E6? G6? C7?"),
    ];
    let wave = whoosh(
        CREST,
        Ms(1300.0),
        &[200.0, 900.0, 3000.0, 1600.0, 900.0].map(Hz),
        9,
    );
    let swell = chord(pad, Ms(2100.0), &["C3", "G3", "E4", "G4", "D5"]).faded(CREST, Ms(900.0));
    wave.peak_at(Db(-7.0))
        .mix(swell.peak_at(Db(-1.0)))
        .mix(jingle(Ms(80.0), &RUN).peak_at(Db(-3.0)))
        .mix_after(
            CREST,
            thump(Hz(110.0), Hz(65.4), Ms(160.0)).peak_at(Db(-6.0)),
        )
        .mix_after(CREST, jingle(Ms(105.0), &SPARKLE).peak_at(Db(-3.0)))
}

/// A cone claps down, air is sucked away, and a wick hisses.
fn snuff() -> Sound {
    let sink = SINE
        .glide(Ms(600.0), &[Hz(330.0), Hz(80.0)])
        .percussive(Ms(170.0));
    whoosh(Ms(25.0), Ms(450.0), &[1700.0, 500.0, 180.0].map(Hz), 10)
        .peak_at(Db(0.0))
        .mix(clink(Hz(440.0), 11).peak_at(Db(-3.0)))
        .mix(sink.peak_at(Db(-5.0)))
        .mix_after(
            Ms(120.0),
            noise_burst(Hz(5200.0), Ms(110.0), 12).peak_at(Db(-15.0)),
        )
        .with_reverb(Ms(900.0), Db(-7.0))
}
