//! The sound effects of the Platformer's terrain and devices: springs, blocks, water, gates,
//! checkpoints and gems.

use super::Effect;
use super::layers::{JinglePart, clink, jingle, knock, scatter, vibrato_glide, whoosh};
use super::platformer::{CAVE_REVERB, bubbles, splash};
use crate::sound::drums::{escapement, noise_burst, thump};
use crate::sound::instruments::{bell, harp, marimba, water_bell};
use crate::sound::oscillators::{SINE, Wave, crackle, noise};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("platformer/spring", Ms(380.0), spring),
    ("platformer/crumble", Ms(300.0), crumble),
    ("platformer/collapse", Ms(460.0), collapse),
    ("platformer/splash", Ms(420.0), plunge),
    ("platformer/swim", Ms(240.0), swim),
    ("platformer/switch", Ms(300.0), switch),
    ("platformer/gate", Ms(520.0), gate),
    ("platformer/tick", Ms(70.0), tick),
    ("platformer/break", Ms(520.0), break_block),
    ("platformer/checkpoint", Ms(800.0), checkpoint),
    ("platformer/gem", Ms(1200.0), gem),
    ("platformer/respawn", Ms(560.0), respawn),
];

/// `count` stones that fall over `length`.
pub fn rubble(count: u32, length: Ms, pitch: Hz, seed: u32) -> Sound {
    scatter(count, length, pitch, seed, |pitch| {
        knock(pitch).decaying(Ms(22.0))
    })
}

fn grit(length: Ms, seed: u32) -> Sound {
    crackle(length, Hz(420.0), seed).band_pass(&[Hz(2200.0), Hz(1100.0)], 1.4)
}

/// A boing: a rising tone whose pitch wobbles widely.
fn spring() -> Sound {
    const COIL: Wave = Wave::Harmonics(&[1.0, 0.5, 0.3, 0.15, 0.1]);
    let pitch = [147.0, 330.0, 440.0, 494.0, 523.0].map(Hz);
    vibrato_glide(COIL, Ms(370.0), &pitch, 260.0, Ms(48.0))
        .percussive(Ms(120.0))
        .peak_at(Db(0.0))
        .mix(thump(Hz(260.0), Hz(120.0), Ms(14.0)).peak_at(Db(-4.0)))
}

/// A block starts to give way.
fn crumble() -> Sound {
    grit(Ms(290.0), 1)
        .faded(Ms(4.0), Ms(160.0))
        .peak_at(Db(0.0))
        .mix(rubble(4, Ms(190.0), Hz(480.0), 2).peak_at(Db(-4.0)))
}

/// A crumbling block falls apart.
fn collapse() -> Sound {
    thump(Hz(190.0), Hz(80.0), Ms(30.0))
        .peak_at(Db(-3.0))
        .mix(rubble(9, Ms(320.0), Hz(230.0), 3).peak_at(Db(0.0)))
        .mix(grit(Ms(440.0), 4).percussive(Ms(130.0)).peak_at(Db(-5.0)))
}

/// The axolotl enters or leaves water.
fn plunge() -> Sound {
    splash(Ms(55.0), 5)
        .peak_at(Db(0.0))
        .mix(thump(Hz(330.0), Hz(120.0), Ms(24.0)).peak_at(Db(-5.0)))
        .mix_after(
            Ms(70.0),
            bubbles(7, Ms(260.0), Hz(380.0), 6).peak_at(Db(-5.0)),
        )
}

fn swim() -> Sound {
    whoosh(Ms(45.0), Ms(180.0), &[350.0, 800.0, 420.0].map(Hz), 7)
        .peak_at(Db(0.0))
        .mix_after(
            Ms(25.0),
            bubbles(3, Ms(140.0), Hz(430.0), 8).peak_at(Db(-3.0)),
        )
}

/// A lever is thrown: two clacks and a note.
fn switch() -> Sound {
    clink(Hz(880.0), 9)
        .peak_at(Db(-5.0))
        .mix_after(Ms(55.0), knock(Hz(262.0)).peak_at(Db(0.0)))
        .mix_after(Ms(55.0), clink(Hz(1319.0), 10).peak_at(Db(-4.0)))
        .mix_after(Ms(55.0), phrase(marimba, Ms(120.0), "G5").peak_at(Db(-5.0)))
}

/// A gate slides on a ratchet, and stops.
fn gate() -> Sound {
    const TRAVEL: Ms = Ms(280.0);
    let slide = noise(TRAVEL, 11)
        .band_pass(&[Hz(260.0), Hz(520.0)], 3.0)
        .faded(Ms(20.0), Ms(50.0));
    let ratchet = (0..6).fold(Sound::default(), |all, tooth| {
        all.mix_after(
            Ms(45.0 * tooth as f32),
            clink(Hz(520.0 + 25.0 * tooth as f32), tooth),
        )
    });
    slide
        .peak_at(Db(-4.0))
        .mix(ratchet.peak_at(Db(-6.0)))
        .mix_after(TRAVEL, knock(Hz(131.0)).peak_at(Db(0.0)))
}

/// A timed switch counts down.
fn tick() -> Sound {
    phrase(escapement, Ms(50.0), "C6")
}

/// A bomb breaks a cracked block.
fn break_block() -> Sound {
    noise_burst(Hz(1500.0), Ms(22.0), 12)
        .peak_at(Db(0.0))
        .mix(knock(Hz(147.0)).peak_at(Db(0.0)))
        .overdriven(Db(8.0))
        .mix_after(
            Ms(40.0),
            rubble(10, Ms(340.0), Hz(300.0), 13).peak_at(Db(-4.0)),
        )
}

/// A checkpoint's lantern catches light.
fn checkpoint() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (water_bell, Db(0.0), "G4 C5 G5 - - - -"),
        (harp, Db(-5.0), "C4 . E5 - - - -"),
    ];
    let flame = whoosh(Ms(30.0), Ms(220.0), &[Hz(400.0), Hz(1600.0)], 14);
    jingle(Ms(85.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(flame.peak_at(Db(-7.0)))
}

/// A gem is found: a run up a major ninth chord.
fn gem() -> Sound {
    const PARTS: [JinglePart; 3] = [
        (bell, Db(0.0), "C5 E5 G5 B5 D6 . G6! - - . E6? . G6?"),
        (harp, Db(-5.0), "C4 . G4 . . . E5 - - - -"),
        (water_bell, Db(-6.0), ". . . . . . B5 - - - - - -"),
    ];
    jingle(Ms(58.0), &PARTS)
}

/// The axolotl comes back at a checkpoint.
fn respawn() -> Sound {
    const RISE: Ms = Ms(220.0);
    SINE.glide(RISE, &[196.0, 330.0, 784.0].map(Hz))
        .faded(Ms(60.0), Ms(30.0))
        .peak_at(Db(-5.0))
        .mix(bubbles(7, RISE, Hz(420.0), 15).peak_at(Db(-4.0)))
        .mix_after(RISE, phrase(marimba, Ms(70.0), "G5 C6").peak_at(Db(0.0)))
        .with_reverb(CAVE_REVERB, Db(-12.0))
}
