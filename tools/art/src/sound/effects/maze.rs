//! The sounds of the maze: boots, doors and locks in stone passages.

use super::Effect;
use super::layers::{Part, clink, jingle, knock};
use crate::sound::drums::{hiss, thump};
use crate::sound::instruments::{bell, harp};
use crate::sound::signal::Sound;
use crate::sound::sources::{Wave, crackle, noise};
use crate::sound::units::{Db, Hz, Ms};

pub const EFFECTS: &[Effect] = &[
    ("maze/step", Ms(170.0), step),
    ("maze/door", Ms(500.0), door),
    ("maze/door-shut", Ms(360.0), door_shut),
    ("maze/locked", Ms(480.0), locked),
    ("maze/unlock", Ms(600.0), unlock),
    ("maze/secret", Ms(1500.0), secret),
    ("maze/switch", Ms(90.0), switch),
];

/// The time that a passage takes to fall silent.
const PASSAGE: Ms = Ms(550.0);

/// The heel, then the sole on grit.
fn step() -> Sound {
    let grit = crackle(Ms(70.0), Hz(2200.0), 1).band_pass(&[Hz(2200.0)], 1.0);
    thump(Hz(190.0), Hz(100.0), Ms(12.0))
        .with(hiss(Hz(1000.0), Ms(7.0), 2).at(Db(-1.0)))
        .with_later(Ms(38.0), hiss(Hz(550.0), Ms(11.0), 3).at(Db(-7.0)))
        .with_later(Ms(34.0), grit.struck(Ms(15.0)).at(Db(-13.0)))
        .in_room(PASSAGE, Db(-9.0))
}

/// Stone grinds over stone, gathering speed.
fn slide(length: Ms) -> Sound {
    let rumble = Wave::Saw
        .glide(length, &[Hz(52.0), Hz(70.0), Hz(66.0)])
        .low_pass(&[Hz(260.0)]);
    let grind = noise(length, 4)
        .band_pass(&[Hz(240.0), Hz(480.0), Hz(420.0)], 2.0)
        .low_pass(&[Hz(1500.0)])
        .trembling(Ms(43.0), 0.5);
    let grit = crackle(length, Hz(500.0), 5).band_pass(&[Hz(1000.0), Hz(1600.0)], 2.0);
    grind
        .at(Db(0.0))
        .with(rumble.at(Db(-8.0)))
        .with(grit.at(Db(-11.0)))
        .faded(Ms(80.0), Ms(110.0))
}

/// A latch gives, and the slab slides.
fn door() -> Sound {
    knock(Hz(190.0))
        .at(Db(-2.0))
        .with_later(Ms(30.0), slide(Ms(460.0)))
        .in_room(PASSAGE, Db(-10.0))
}

/// The slab meets its frame and rebounds once.
fn door_shut() -> Sound {
    thump(Hz(130.0), Hz(58.0), Ms(52.0))
        .with(knock(Hz(145.0)).at(Db(-1.0)))
        .with(hiss(Hz(600.0), Ms(18.0), 6).at(Db(-5.0)))
        .with_later(Ms(85.0), knock(Hz(210.0)).at(Db(-14.0)))
        .in_room(PASSAGE, Db(-5.0))
}

/// The handle is tried twice, and the door only bumps against its bolt.
fn locked() -> Sound {
    let tug = |pitch: Hz, seed| {
        clink(pitch, seed)
            .with_later(Ms(34.0), clink(pitch.times(1.22), seed + 1).at(Db(-5.0)))
            .with_later(Ms(72.0), clink(pitch.times(0.84), seed + 2).at(Db(-2.0)))
            .with_later(Ms(72.0), knock(pitch.times(0.2)).at(Db(0.0)))
    };
    tug(Hz(820.0), 7)
        .with_later(Ms(175.0), tug(Hz(740.0), 10))
        .in_room(PASSAGE, Db(-9.0))
}

/// Three tumblers lift, the bolt is thrown, and the lock rings.
fn unlock() -> Sound {
    const CHIME: [Part; 1] = [(bell, Db(0.0), "B5? E6")];
    let bolt = clink(Hz(560.0), 13).with(knock(Hz(170.0)).at(Db(0.0)));
    let chime = jingle(Ms(70.0), &CHIME).decaying(Ms(200.0));
    clink(Hz(1250.0), 14)
        .at(Db(-7.0))
        .with_later(Ms(45.0), clink(Hz(1450.0), 15).at(Db(-7.0)))
        .with_later(Ms(85.0), clink(Hz(1700.0), 16).at(Db(-6.0)))
        .with_later(Ms(160.0), bolt.at(Db(0.0)))
        .with_later(Ms(210.0), chime.at(Db(-7.0)))
        .in_room(PASSAGE, Db(-9.0))
}

/// A wall drags aside, and a harp tiptoes up to a bell.
fn secret() -> Sound {
    const PARTS: [Part; 2] = [
        (harp, Db(0.0), "E4 B4 . G4 D5 . F#5 A5 B5 - -"),
        (bell, Db(-2.0), ". . . . . . F#6? A6? B6 - -"),
    ];
    knock(Hz(120.0))
        .at(Db(-3.0))
        .with_later(
            Ms(20.0),
            slide(Ms(850.0)).low_pass(&[Hz(900.0)]).at(Db(0.0)),
        )
        .in_room(PASSAGE, Db(-8.0))
        .with_later(Ms(330.0), jingle(Ms(68.0), &PARTS).at(Db(0.0)))
}

/// A small lever goes over its spring.
fn switch() -> Sound {
    clink(Hz(1900.0), 17)
        .decaying(Ms(5.0))
        .at(Db(-6.0))
        .with_later(
            Ms(22.0),
            clink(Hz(1300.0), 18).decaying(Ms(8.0)).at(Db(0.0)),
        )
        .with_later(Ms(22.0), thump(Hz(420.0), Hz(240.0), Ms(6.0)).at(Db(-5.0)))
}
