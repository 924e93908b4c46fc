//! The sounds of the maze: boots and doors in stone passages.

use super::Effect;
use crate::sound::drums::{hiss, thump};
use crate::sound::signal::Sound;
use crate::sound::sources::{Partial, Wave, crackle, noise, ring};
use crate::sound::units::{Db, Hz, Ms};

pub const EFFECTS: &[Effect] = &[
    ("maze/step", Ms(170.0), step),
    ("maze/door", Ms(500.0), door),
    ("maze/door-shut", Ms(360.0), door_shut),
];

/// The time that a passage takes to fall silent.
const PASSAGE: Ms = Ms(550.0);

/// A blow on a heavy slab.
fn knock(pitch: Hz) -> Sound {
    const SLAB: [Partial; 4] = [
        (1.0, 1.0, Ms(32.0)),
        (1.67, 0.7, Ms(24.0)),
        (2.9, 0.5, Ms(15.0)),
        (4.6, 0.3, Ms(9.0)),
    ];
    ring(Ms(220.0), pitch, SLAB).faded(Ms(1.5), Ms(60.0))
}

/// The heel, then the sole on grit.
fn step() -> Sound {
    let grit = crackle(Ms(70.0), Hz(2200.0), 1).band_pass(&[Hz(2200.0)], 1.0);
    thump(Hz(190.0), Hz(100.0), Ms(12.0))
        .with(hiss(Hz(1000.0), Ms(7.0), 2).at(Db(-1.0)))
        .with_later(Ms(38.0), hiss(Hz(550.0), Ms(11.0), 3).at(Db(-7.0)))
        .with_later(Ms(34.0), grit.struck(Ms(15.0)).at(Db(-13.0)))
        .in_room(PASSAGE, Db(-9.0))
}

/// A latch gives, and stone grinds over stone, gathering speed.
fn door() -> Sound {
    const SLIDE: Ms = Ms(460.0);
    let rumble = Wave::Saw
        .glide(SLIDE, &[Hz(52.0), Hz(70.0), Hz(66.0)])
        .low_pass(&[Hz(260.0)]);
    let grind = noise(SLIDE, 4)
        .band_pass(&[Hz(240.0), Hz(480.0), Hz(420.0)], 2.0)
        .low_pass(&[Hz(1500.0)])
        .trembling(Ms(43.0), 0.5);
    let grit = crackle(SLIDE, Hz(500.0), 5).band_pass(&[Hz(1000.0), Hz(1600.0)], 2.0);
    let slide = grind
        .at(Db(0.0))
        .with(rumble.at(Db(-8.0)))
        .with(grit.at(Db(-11.0)))
        .faded(Ms(80.0), Ms(110.0));
    knock(Hz(190.0))
        .at(Db(-2.0))
        .with_later(Ms(30.0), slide)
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
