//! The sounds of the Platformer: an axolotl in flooded caves, its treasure, crabs and ghosts.

use super::Effect;
use super::layers::{Part, clink, explosion, jingle, knock, scatter, whoosh, wobble};
use crate::sound::drums::{bombo, bubble, hiss, snare, thump};
use crate::sound::instruments::{bell, blip, harp, lead, marimba, string_bass, water_bell};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::sources::{SINE, Wave, crackle, noise};
use crate::sound::units::{Db, Hz, Ms};

pub const EFFECTS: &[Effect] = &[
    ("platformer/step", Ms(70.0), step),
    ("platformer/jump", Ms(180.0), jump),
    ("platformer/land", Ms(160.0), land),
    ("platformer/dash", Ms(280.0), dash),
    ("platformer/slam", Ms(420.0), slam),
    ("platformer/bump", Ms(130.0), bump),
    ("platformer/coin", Ms(420.0), coin),
    ("platformer/chest", Ms(1400.0), chest),
    ("platformer/locked", Ms(340.0), locked),
    ("platformer/throw", Ms(200.0), throw),
    ("platformer/blast", Ms(1300.0), blast),
    ("platformer/crab", Ms(280.0), crab),
    ("platformer/wake", Ms(1100.0), wake),
    ("platformer/windup", WARNING, windup),
    ("platformer/dodge", Ms(440.0), dodge),
    ("platformer/ghost-hit", Ms(320.0), ghost_hit),
    ("platformer/banish", Ms(950.0), banish),
    ("platformer/hurt", Ms(320.0), hurt),
    ("platformer/faint", Ms(1300.0), faint),
    ("platformer/win", Ms(1900.0), win),
];

/// The time that a cave takes to fall silent.
const CAVE: Ms = Ms(900.0);
/// From when a ghost draws back until it lunges.
const WARNING: Ms = Ms(400.0);
const AXOLOTL: Wave = Wave::Harmonics(&[1.0, 0.35, 0.15, 0.05]);

fn bubbles(count: u32, length: Ms, pitch: Hz, seed: u32) -> Sound {
    scatter(count, length, pitch, seed, |pitch| bubble(pitch, Ms(11.0)))
}

/// Water slapped aside, and the drops that fall back.
fn splash(half_life: Ms, seed: u32) -> Sound {
    let drops = bubbles(5, Ms(4.0 * half_life.0), Hz(750.0), seed);
    hiss(Hz(1700.0), half_life, seed)
        .at(Db(0.0))
        .with_later(Ms(15.0), drops.at(Db(-3.0)))
}

/// A ghost's voice: two hollow tones a tritone apart and a breath, which quaver through `stops`.
fn moan(length: Ms, stops: &[Hz], quaver: Ms, seed: u32) -> Sound {
    const HOLLOW: Wave = Wave::Harmonics(&[1.0, 0.0, 0.22, 0.0, 0.07]);
    let above: Vec<_> = stops.iter().map(|stop| stop.detuned(600.0)).collect();
    wobble(HOLLOW, length, stops, 55.0, quaver)
        .with(wobble(SINE, length, &above, 40.0, Ms(1.3 * quaver.0)).at(Db(-8.0)))
        .with(noise(length, seed).band_pass(&above, 5.0).at(Db(-8.0)))
}

fn step() -> Sound {
    thump(Hz(300.0), Hz(190.0), Ms(7.0))
        .with(hiss(Hz(1500.0), Ms(6.0), 1).at(Db(-8.0)))
        .with_later(Ms(12.0), bubble(Hz(700.0), Ms(7.0)).at(Db(-5.0)))
        .faded(Ms(4.0), Ms(10.0))
}

fn jump() -> Sound {
    AXOLOTL
        .glide(Ms(170.0), &[250.0, 440.0, 620.0, 740.0].map(Hz))
        .decaying(Ms(70.0))
        .faded(Ms(5.0), Ms(60.0))
        .with(splash(Ms(12.0), 2).at(Db(-11.0)))
}

fn land() -> Sound {
    thump(Hz(230.0), Hz(115.0), Ms(18.0)).with(splash(Ms(15.0), 3).at(Db(-5.0)))
}

fn dash() -> Sound {
    let dive = SINE.glide(Ms(240.0), &[Hz(950.0), Hz(420.0), Hz(220.0)]);
    whoosh(Ms(25.0), Ms(250.0), &[Hz(3000.0), Hz(1200.0), Hz(450.0)], 4)
        .at(Db(0.0))
        .with(dive.faded(Ms(10.0), Ms(150.0)).at(Db(-9.0)))
        .with_later(Ms(50.0), bubbles(5, Ms(160.0), Hz(600.0), 5).at(Db(-10.0)))
}

fn slam() -> Sound {
    thump(Hz(210.0), Hz(62.0), Ms(48.0))
        .with(knock(Hz(165.0)).at(Db(-2.0)))
        .driven(Db(7.0))
        .with(splash(Ms(50.0), 6).at(Db(-3.0)))
        .in_room(CAVE, Db(-11.0))
}

fn bump() -> Sound {
    thump(Hz(520.0), Hz(270.0), Ms(17.0)).with(knock(Hz(230.0)).decaying(Ms(25.0)).at(Db(-5.0)))
}

/// Only the note C, so that it is in key on every step of the pentatonic scale it is raised by.
fn coin() -> Sound {
    const STEP: Ms = Ms(50.0);
    phrase(bell, STEP, ". C6")
        .decaying(Ms(150.0))
        .at(Db(0.0))
        .with(phrase(blip, STEP, "C5 C6?").at(Db(-4.0)))
        .with(clink(Hz(2093.0), 7).at(Db(-11.0)))
}

/// The lock springs, the lid creaks up, and gold shines out in a chord of C.
fn chest() -> Sound {
    const SHINE: [Part; 3] = [
        (harp, Db(-3.0), "C4 G4 C5 E5 G5 - - -"),
        (water_bell, Db(0.0), ". . G5 A5 C6 D6 E6! - - - - -"),
        (bell, Db(-6.0), ". . . . . . G6 . C7? . E7? . G6?"),
    ];
    let creak = wobble(
        Wave::Saw,
        Ms(220.0),
        &[Hz(55.0), Hz(120.0)],
        120.0,
        Ms(70.0),
    )
    .band_pass(&[Hz(700.0), Hz(1300.0)], 5.0)
    .faded(Ms(40.0), Ms(60.0));
    clink(Hz(1400.0), 8)
        .at(Db(-6.0))
        .with_later(Ms(70.0), clink(Hz(700.0), 9).at(Db(-2.0)))
        .with_later(Ms(70.0), knock(Hz(200.0)).at(Db(-5.0)))
        .with_later(Ms(110.0), creak.at(Db(-8.0)))
        .with_later(Ms(260.0), jingle(Ms(55.0), &SHINE).at(Db(0.0)))
}

/// The padlock knocks on the wood twice, the second time lower, like a shaken head.
fn locked() -> Sound {
    let rattle = |pitch: Hz, seed| {
        knock(pitch)
            .at(Db(0.0))
            .with_later(Ms(14.0), clink(pitch.times(4.3), seed).at(Db(-4.0)))
    };
    rattle(Hz(262.0), 10).with_later(Ms(125.0), rattle(Hz(208.0), 11))
}

/// A swing of the arm, and the fizz of the fuse.
fn throw() -> Sound {
    let fuse = crackle(Ms(170.0), Hz(1500.0), 12).band_pass(&[Hz(4200.0)], 1.5);
    whoosh(
        Ms(35.0),
        Ms(120.0),
        &[Hz(500.0), Hz(1600.0), Hz(1100.0)],
        13,
    )
    .at(Db(0.0))
    .with(bubble(Hz(300.0), Ms(16.0)).at(Db(-5.0)))
    .with_later(Ms(30.0), fuse.faded(Ms(40.0), Ms(80.0)).at(Db(-10.0)))
}

/// The water muffles it, throbs as the cavity collapses, and boils.
fn blast() -> Sound {
    explosion(Ms(230.0), 14)
        .low_pass(&[3000.0, 700.0, 450.0, 300.0].map(Hz))
        .trembling(Ms(95.0), 0.35)
        .at(Db(0.0))
        .with_later(
            Ms(140.0),
            bubbles(28, Ms(950.0), Hz(330.0), 16).at(Db(-12.0)),
        )
        .in_room(CAVE, Db(-8.0))
}

/// A shell cracks, and what was in it goes off like a cork.
fn crab() -> Sound {
    let shell = crackle(Ms(80.0), Hz(1600.0), 17).band_pass(&[Hz(2400.0)], 1.4);
    shell
        .struck(Ms(16.0))
        .at(Db(0.0))
        .with(thump(Hz(400.0), Hz(170.0), Ms(14.0)).at(Db(-4.0)))
        .with_later(Ms(25.0), bubble(Hz(420.0), Ms(24.0)).at(Db(0.0)))
        .with_later(Ms(90.0), bubbles(4, Ms(130.0), Hz(900.0), 18).at(Db(-10.0)))
}

fn wake() -> Sound {
    moan(
        Ms(850.0),
        &[220.0, 262.0, 415.0, 494.0, 440.0].map(Hz),
        Ms(170.0),
        19,
    )
    .faded(Ms(220.0), Ms(350.0))
    .at(Db(0.0))
    .with(whoosh(Ms(60.0), Ms(700.0), &[Hz(400.0), Hz(2400.0)], 20).at(Db(-9.0)))
    .in_room(Ms(1800.0), Db(-4.0))
}

/// A glint, so that it is noticed at once, and a shriek that climbs until the lunge.
fn windup() -> Sound {
    moan(WARNING, &[Hz(520.0), Hz(780.0), Hz(1560.0)], Ms(50.0), 21)
        .trembling(Ms(66.0), 0.6)
        .shaped(|time| 0.5 + 0.5 * time / WARNING.seconds())
        .at(Db(0.0))
        .with(clink(Hz(1760.0), 22).at(Db(-3.0)))
}

/// It slips aside with three falling laughs.
fn dodge() -> Sound {
    let air = whoosh(Ms(50.0), Ms(220.0), &[Hz(800.0), Hz(2800.0), Hz(900.0)], 23);
    (0..3).fold(air.at(Db(0.0)), |all, index| {
        let pitch = Hz(880.0).detuned(-200.0 * index as f32);
        let laugh = moan(Ms(85.0), &[pitch, pitch.times(0.8)], Ms(60.0), 24 + index)
            .faded(Ms(12.0), Ms(45.0));
        all.with_later(Ms(90.0 + 105.0 * index as f32), laugh.at(Db(-2.0)))
    })
}

fn ghost_hit() -> Sound {
    let yelp = moan(
        Ms(260.0),
        &[700.0, 1050.0, 620.0, 440.0].map(Hz),
        Ms(38.0),
        27,
    );
    thump(Hz(330.0), Hz(120.0), Ms(22.0))
        .with(hiss(Hz(2600.0), Ms(14.0), 28).at(Db(-3.0)))
        .with(yelp.struck(Ms(90.0)).at(Db(0.0)))
        .in_room(CAVE, Db(-9.0))
}

/// The voice spirals up to nothing, and leaves the water clear.
fn banish() -> Sound {
    let wail = moan(
        Ms(420.0),
        &[520.0, 440.0, 800.0, 1700.0].map(Hz),
        Ms(60.0),
        29,
    );
    let peace = phrase(bell, Ms(65.0), "E6 G6 A6 C7").decaying(Ms(220.0));
    wail.faded(Ms(15.0), Ms(260.0))
        .at(Db(0.0))
        .with(splash(Ms(40.0), 30).at(Db(-4.0)))
        .with_later(Ms(300.0), peace.at(Db(-3.0)))
        .in_room(CAVE, Db(-7.0))
}

fn hurt() -> Sound {
    let squeal = wobble(
        AXOLOTL,
        Ms(240.0),
        &[820.0, 1100.0, 700.0, 400.0].map(Hz),
        90.0,
        Ms(30.0),
    );
    thump(Hz(260.0), Hz(85.0), Ms(34.0))
        .with(splash(Ms(20.0), 31).at(Db(-3.0)))
        .with_later(Ms(20.0), squeal.faded(Ms(8.0), Ms(130.0)).at(Db(-4.0)))
        .driven(Db(3.0))
}

/// A sigh sinks by semitones, and the last breath floats up.
fn faint() -> Sound {
    const PARTS: [Part; 2] = [
        (water_bell, Db(0.0), "E5 Eb5 D5 C#5 C5 - - -"),
        (string_bass, Db(-4.0), "E3 - E2 - A2 - - -"),
    ];
    jingle(Ms(135.0), &PARTS)
        .low_pass(&[Hz(4000.0), Hz(500.0)])
        .at(Db(0.0))
        .with(splash(Ms(30.0), 32).at(Db(-6.0)))
        .with_later(Ms(680.0), bubbles(6, Ms(480.0), Hz(480.0), 33).at(Db(-9.0)))
}

/// The opening of the cave's tune, which climbs on through F and G to a held C.
fn win() -> Sound {
    const PARTS: [Part; 7] = [
        (
            water_bell,
            Db(0.0),
            "G4 C5 E5 G5 - E5 A5 - F5 B5 - G5 C6! - - - - - - -",
        ),
        (
            lead,
            Db(-7.0),
            ". . . E5 - . F5 - . G5 - . E5 - - - - - - -",
        ),
        (
            lead,
            Db(-9.0),
            ". . . C5 - . C5 - . D5 - . G4 - - - - - - -",
        ),
        (
            string_bass,
            Db(-4.0),
            ". . . C3 - . F2 - . G2 - . C3 - - - - - - -",
        ),
        (
            marimba,
            Db(-7.0),
            ". . . . . . . . . . . . C5 E5 G5 C6 E6 G6 C7?",
        ),
        (bombo, Db(-8.0), ". . . x . . x? . . x? . . x"),
        (snare, Db(-12.0), ". . . . . . . . . x? x? x x!"),
    ];
    jingle(Ms(80.0), &PARTS)
}
