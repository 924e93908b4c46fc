//! The sounds of what chases the player in Wayout, and of running from it.

use super::Effect;
use super::layers::{JinglePart, clink, jingle, knock, scatter, whoosh};
use crate::sound::drums::{bubble, noise_burst, thump};
use crate::sound::instruments::{bell, synth_pluck};
use crate::sound::oscillators::{Wave, crackle, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("wayout/water", BED, water),
    ("wayout/splash", Ms(380.0), splash),
    ("wayout/fire", BED, fire),
    ("wayout/lamp-out", Ms(700.0), lamp_out),
    ("wayout/dark", BED, dark),
    ("wayout/pickup", Ms(750.0), pickup),
    ("wayout/pant", Ms(720.0), pant),
    ("wayout/land", Ms(320.0), land),
    ("wayout/rumble", Ms(1000.0), rumble),
];

/// The length of a bed: a steady sound that is started every 1.5 s while its hazard is near.
const BED: Ms = Ms(2000.0);
/// A bed fades in for as long as mastering fades it out, so each one crossfades into the next.
const BED_FADE: Ms = Ms(500.0);

/// Cuts a steady sound to the length of a bed, and fades it in.
fn bed(sound: Sound) -> Sound {
    sound.resized(BED).faded(BED_FADE, Ms(1.0))
}

/// Rushing water: a low surge, a hiss, and bubbles.
fn water() -> Sound {
    let surge = noise(BED, 1).low_pass(&[420.0, 700.0, 380.0, 620.0, 420.0].map(Hz));
    let hiss = noise(BED, 2).band_pass(&[1700.0, 2300.0, 1500.0, 1900.0].map(Hz), 0.9);
    let bubbles = |pitch, seed| scatter(30, BED, pitch, seed, |pitch| bubble(pitch, Ms(11.0)));
    bed(surge
        .peak_at(Db(0.0))
        .mix(hiss.tremolo(Ms(250.0), 0.3).peak_at(Db(-10.0)))
        .mix(bubbles(Hz(330.0), 3).peak_at(Db(-4.0)))
        .mix(bubbles(Hz(700.0), 4).peak_at(Db(-8.0))))
}

/// A wading step: a plunge, a slosh and falling drops.
fn splash() -> Sound {
    let slosh = whoosh(Ms(35.0), Ms(240.0), &[700.0, 2200.0, 1300.0].map(Hz), 5);
    let drops = scatter(7, Ms(220.0), Hz(800.0), 6, |pitch| bubble(pitch, Ms(8.0)));
    slosh
        .peak_at(Db(0.0))
        .mix(bubble(Hz(190.0), Ms(22.0)).peak_at(Db(-3.0)))
        .mix_after(Ms(70.0), drops.peak_at(Db(-7.0)))
}

/// A fluttering roar with crackles.
fn fire() -> Sound {
    let roar = noise(BED, 7)
        .low_pass(&[300.0, 520.0, 340.0, 600.0, 300.0].map(Hz))
        .tremolo(Ms(83.0), 0.3)
        .tremolo(Ms(137.0), 0.3);
    let snaps = crackle(BED, Hz(26.0), 8).band_pass(&[Hz(1700.0)], 2.5);
    let sizzle = crackle(BED, Hz(420.0), 9).band_pass(&[Hz(3600.0)], 1.0);
    bed(roar
        .peak_at(Db(0.0))
        .mix(snaps.peak_at(Db(-1.0)))
        .mix(sizzle.peak_at(Db(-11.0))))
}

/// A heavy relay drops, and the lamp's hum fizzles out.
fn lamp_out() -> Sound {
    let hum = Wave::Saw
        .glide(Ms(420.0), &[110.0, 104.0, 60.0].map(Hz))
        .band_pass(&[Hz(1800.0), Hz(500.0)], 1.5)
        .peak_at(Db(-3.0));
    let sparks = crackle(Ms(420.0), Hz(900.0), 10).band_pass(&[Hz(4200.0), Hz(2400.0)], 1.5);
    let fizz = hum.mix(sparks.peak_at(Db(0.0))).tremolo(Ms(47.0), 0.7);
    let clunk = thump(Hz(170.0), Hz(62.0), Ms(38.0))
        .mix(knock(Hz(210.0)).peak_at(Db(-1.0)))
        .mix(clink(Hz(640.0), 11).peak_at(Db(-6.0)));
    clink(Hz(1250.0), 12)
        .peak_at(Db(-11.0))
        .mix_after(Ms(35.0), clunk.peak_at(Db(0.0)))
        .mix_after(Ms(70.0), fizz.faded(Ms(10.0), Ms(330.0)).peak_at(Db(-11.0)))
        .with_reverb(Ms(900.0), Db(-9.0))
}

/// A drone on A and the notes that clash with it. Its overtones carry it on a small speaker.
fn dark() -> Sound {
    let drone = [55.0, 58.3, 77.8, 110.7]
        .into_iter()
        .map(|pitch| Wave::Saw.glide(BED, &[Hz(pitch)]))
        .sum::<Sound>()
        .low_pass(&[260.0, 480.0, 260.0].map(Hz));
    let breath = noise(BED, 13).band_pass(&[500.0, 820.0, 500.0].map(Hz), 7.0);
    bed(drone.peak_at(Db(0.0)).mix(breath.peak_at(Db(-14.0))))
}

/// Time is gained: a quick climb of A minor, the key of the music, over pouring sand.
fn pickup() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (synth_pluck, Db(-4.0), "A4 C5 E5 A5"),
        (bell, Db(0.0), ". . E5 A5 . E6 - - -"),
    ];
    let sand = whoosh(Ms(120.0), Ms(300.0), &[Hz(1800.0), Hz(5000.0)], 14);
    jingle(Ms(50.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(sand.peak_at(Db(-17.0)))
}

/// One gasp in and a heavier breath out: noise through the formants of an open mouth.
fn pant() -> Sound {
    let breath = |rise: Ms, fall: Ms, shift: [f32; 2], seed| {
        [(720.0, 0.0), (1180.0, -2.0), (2600.0, -10.0)]
            .into_iter()
            .map(|(formant, level)| {
                noise(rise + fall, seed)
                    .band_pass(&shift.map(|ratio| Hz(formant * ratio)), 6.0)
                    .peak_at(Db(level))
            })
            .sum::<Sound>()
            .low_pass(&[Hz(3000.0)])
            .faded(rise, fall)
    };
    breath(Ms(170.0), Ms(70.0), [1.1, 1.35], 15)
        .peak_at(Db(-6.0))
        .mix_after(
            Ms(290.0),
            breath(Ms(45.0), Ms(340.0), [1.05, 0.85], 16).peak_at(Db(0.0)),
        )
}

/// Both feet land after a drop.
fn land() -> Sound {
    thump(Hz(180.0), Hz(66.0), Ms(30.0))
        .mix(knock(Hz(240.0)).peak_at(Db(-4.0)))
        .mix(noise_burst(Hz(1400.0), Ms(9.0), 17).peak_at(Db(-6.0)))
        .mix_after(
            Ms(38.0),
            noise_burst(Hz(700.0), Ms(18.0), 18).peak_at(Db(-7.0)),
        )
        .with_reverb(Ms(750.0), Db(-10.0))
}

/// The building shakes, and grit falls.
fn rumble() -> Sound {
    const LENGTH: Ms = Ms(1000.0);
    let shake = noise(LENGTH, 19)
        .low_pass(&[190.0, 260.0, 130.0].map(Hz))
        .low_pass(&[Hz(400.0)])
        .tremolo(Ms(91.0), 0.5)
        .overdriven(Db(7.0));
    let grit = crackle(LENGTH, Hz(110.0), 20).band_pass(&[Hz(900.0), Hz(1900.0)], 1.6);
    shake
        .mix(grit.peak_at(Db(-13.0)))
        .faded(Ms(90.0), Ms(350.0))
}
