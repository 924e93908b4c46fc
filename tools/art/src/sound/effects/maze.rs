//! The Maze's sound effects for footsteps, doors, locks and switches.

use super::Effect;
use super::layers::{JinglePart, clink, jingle, knock};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::instruments::{bell, harp};
use crate::sound::oscillators::{Wave, crackle, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("maze/step", Ms(170.0), step),
    ("maze/door", Ms(500.0), door),
    ("maze/door-shut", Ms(360.0), door_shut),
    ("maze/locked", Ms(480.0), locked),
    ("maze/unlock", Ms(600.0), unlock),
    ("maze/secret", Ms(1500.0), secret),
    ("maze/switch", Ms(90.0), switch),
];

/// The reverb decay time of the Maze's passages.
const PASSAGE_REVERB: Ms = Ms(550.0);

/// A footstep: the heel, then the sole on grit.
fn step() -> Sound {
    let grit = crackle(Ms(70.0), Hz(2200.0), 1).band_pass(&[Hz(2200.0)], 1.0);
    thump(Hz(190.0), Hz(100.0), Ms(12.0))
        .mix(noise_burst(Hz(1000.0), Ms(7.0), 2).peak_at(Db(-1.0)))
        .mix_after(
            Ms(38.0),
            noise_burst(Hz(550.0), Ms(11.0), 3).peak_at(Db(-7.0)),
        )
        .mix_after(Ms(34.0), grit.percussive(Ms(15.0)).peak_at(Db(-13.0)))
        .with_reverb(PASSAGE_REVERB, Db(-9.0))
}

/// Sliding stone: a rumble, swept noise and grit.
fn slide(length: Ms) -> Sound {
    let rumble = Wave::Saw
        .glide(length, &[Hz(52.0), Hz(70.0), Hz(66.0)])
        .low_pass(&[Hz(260.0)]);
    let grind = noise(length, 4)
        .band_pass(&[Hz(240.0), Hz(480.0), Hz(420.0)], 2.0)
        .low_pass(&[Hz(1500.0)])
        .tremolo(Ms(43.0), 0.5);
    let grit = crackle(length, Hz(500.0), 5).band_pass(&[Hz(1000.0), Hz(1600.0)], 2.0);
    grind
        .peak_at(Db(0.0))
        .mix(rumble.peak_at(Db(-8.0)))
        .mix(grit.peak_at(Db(-11.0)))
        .faded(Ms(80.0), Ms(110.0))
}

/// A door opens: a latch, then sliding stone.
fn door() -> Sound {
    knock(Hz(190.0))
        .peak_at(Db(-2.0))
        .mix_after(Ms(30.0), slide(Ms(460.0)))
        .with_reverb(PASSAGE_REVERB, Db(-10.0))
}

/// A door shuts: a thud and one rebound.
fn door_shut() -> Sound {
    thump(Hz(130.0), Hz(58.0), Ms(52.0))
        .mix(knock(Hz(145.0)).peak_at(Db(-1.0)))
        .mix(noise_burst(Hz(600.0), Ms(18.0), 6).peak_at(Db(-5.0)))
        .mix_after(Ms(85.0), knock(Hz(210.0)).peak_at(Db(-14.0)))
        .with_reverb(PASSAGE_REVERB, Db(-5.0))
}

/// A locked door: the handle rattles twice.
fn locked() -> Sound {
    let tug = |pitch: Hz, seed| {
        clink(pitch, seed)
            .mix_after(
                Ms(34.0),
                clink(pitch.times(1.22), seed + 1).peak_at(Db(-5.0)),
            )
            .mix_after(
                Ms(72.0),
                clink(pitch.times(0.84), seed + 2).peak_at(Db(-2.0)),
            )
            .mix_after(Ms(72.0), knock(pitch.times(0.2)).peak_at(Db(0.0)))
    };
    tug(Hz(820.0), 7)
        .mix_after(Ms(175.0), tug(Hz(740.0), 10))
        .with_reverb(PASSAGE_REVERB, Db(-9.0))
}

/// A door is unlocked: three clicks, a bolt and a chime.
fn unlock() -> Sound {
    const CHIME: [JinglePart; 1] = [(bell, Db(0.0), "B5? E6")];
    let bolt = clink(Hz(560.0), 13).mix(knock(Hz(170.0)).peak_at(Db(0.0)));
    let chime = jingle(Ms(70.0), &CHIME).decaying(Ms(200.0));
    clink(Hz(1250.0), 14)
        .peak_at(Db(-7.0))
        .mix_after(Ms(45.0), clink(Hz(1450.0), 15).peak_at(Db(-7.0)))
        .mix_after(Ms(85.0), clink(Hz(1700.0), 16).peak_at(Db(-6.0)))
        .mix_after(Ms(160.0), bolt.peak_at(Db(0.0)))
        .mix_after(Ms(210.0), chime.peak_at(Db(-7.0)))
        .with_reverb(PASSAGE_REVERB, Db(-9.0))
}

/// A secret wall opens: sliding stone, then a rising harp and bell.
fn secret() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (harp, Db(0.0), "E4 B4 . G4 D5 . F#5 A5 B5 - -"),
        (bell, Db(-2.0), ". . . . . . F#6? A6? B6 - -"),
    ];
    knock(Hz(120.0))
        .peak_at(Db(-3.0))
        .mix_after(
            Ms(20.0),
            slide(Ms(850.0)).low_pass(&[Hz(900.0)]).peak_at(Db(0.0)),
        )
        .with_reverb(PASSAGE_REVERB, Db(-8.0))
        .mix_after(Ms(330.0), jingle(Ms(68.0), &PARTS).peak_at(Db(0.0)))
}

/// A switch: two quick clicks.
fn switch() -> Sound {
    clink(Hz(1900.0), 17)
        .decaying(Ms(5.0))
        .peak_at(Db(-6.0))
        .mix_after(
            Ms(22.0),
            clink(Hz(1300.0), 18).decaying(Ms(8.0)).peak_at(Db(0.0)),
        )
        .mix_after(
            Ms(22.0),
            thump(Hz(420.0), Hz(240.0), Ms(6.0)).peak_at(Db(-5.0)),
        )
}
