//! The Platformer's sound effects: the axolotl, pickups, bombs, crabs and ghosts.

use super::Effect;
use super::layers::{JinglePart, clink, explosion, jingle, knock, scatter, vibrato_glide, whoosh};
use crate::sound::drums::{bombo, bubble, noise_burst, snare, thump};
use crate::sound::instruments::{bell, blip, harp, lead, marimba, string_bass, water_bell};
use crate::sound::oscillators::{SINE, Wave, crackle, noise};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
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
    ("platformer/windup", WINDUP_LENGTH, windup),
    ("platformer/dodge", Ms(440.0), dodge),
    ("platformer/ghost-hit", Ms(320.0), ghost_hit),
    ("platformer/banish", Ms(950.0), banish),
    ("platformer/hurt", Ms(320.0), hurt),
    ("platformer/faint", Ms(1300.0), faint),
    ("platformer/win", Ms(1900.0), win),
];

/// The reverb decay time of the caves.
pub const CAVE_REVERB: Ms = Ms(900.0);
/// The time from the start of a ghost's wind-up to its lunge.
const WINDUP_LENGTH: Ms = Ms(400.0);
const AXOLOTL: Wave = Wave::Harmonics(&[1.0, 0.35, 0.15, 0.05]);

/// `count` bubbles that rise in pitch, spread over `length`.
pub fn bubbles(count: u32, length: Ms, pitch: Hz, seed: u32) -> Sound {
    scatter(count, length, pitch, seed, |pitch| bubble(pitch, Ms(11.0)))
}

/// A splash: a burst of noise and a few drops.
pub fn splash(half_life: Ms, seed: u32) -> Sound {
    let drops = bubbles(5, Ms(4.0 * half_life.0), Hz(750.0), seed);
    noise_burst(Hz(1700.0), half_life, seed)
        .peak_at(Db(0.0))
        .mix_after(Ms(15.0), drops.peak_at(Db(-3.0)))
}

/// A ghost's voice: two hollow tones a tritone apart and breath noise, gliding through `stops` with
/// vibrato.
fn moan(length: Ms, stops: &[Hz], vibrato_period: Ms, seed: u32) -> Sound {
    const HOLLOW: Wave = Wave::Harmonics(&[1.0, 0.0, 0.22, 0.0, 0.07]);
    let above: Vec<_> = stops.iter().map(|stop| stop.detuned(600.0)).collect();
    vibrato_glide(HOLLOW, length, stops, 55.0, vibrato_period)
        .mix(
            vibrato_glide(SINE, length, &above, 40.0, Ms(1.3 * vibrato_period.0)).peak_at(Db(-8.0)),
        )
        .mix(noise(length, seed).band_pass(&above, 5.0).peak_at(Db(-8.0)))
}

fn step() -> Sound {
    thump(Hz(300.0), Hz(190.0), Ms(7.0))
        .mix(noise_burst(Hz(1500.0), Ms(6.0), 1).peak_at(Db(-8.0)))
        .mix_after(Ms(12.0), bubble(Hz(700.0), Ms(7.0)).peak_at(Db(-5.0)))
        .faded(Ms(4.0), Ms(10.0))
}

fn jump() -> Sound {
    AXOLOTL
        .glide(Ms(170.0), &[250.0, 440.0, 620.0, 740.0].map(Hz))
        .decaying(Ms(70.0))
        .faded(Ms(5.0), Ms(60.0))
        .mix(splash(Ms(12.0), 2).peak_at(Db(-11.0)))
}

fn land() -> Sound {
    thump(Hz(230.0), Hz(115.0), Ms(18.0)).mix(splash(Ms(15.0), 3).peak_at(Db(-5.0)))
}

fn dash() -> Sound {
    let dive = SINE.glide(Ms(240.0), &[Hz(950.0), Hz(420.0), Hz(220.0)]);
    whoosh(Ms(25.0), Ms(250.0), &[Hz(3000.0), Hz(1200.0), Hz(450.0)], 4)
        .peak_at(Db(0.0))
        .mix(dive.faded(Ms(10.0), Ms(150.0)).peak_at(Db(-9.0)))
        .mix_after(
            Ms(50.0),
            bubbles(5, Ms(160.0), Hz(600.0), 5).peak_at(Db(-10.0)),
        )
}

fn slam() -> Sound {
    thump(Hz(210.0), Hz(62.0), Ms(48.0))
        .mix(knock(Hz(165.0)).peak_at(Db(-2.0)))
        .overdriven(Db(7.0))
        .mix(splash(Ms(50.0), 6).peak_at(Db(-3.0)))
        .with_reverb(CAVE_REVERB, Db(-11.0))
}

fn bump() -> Sound {
    thump(Hz(520.0), Hz(270.0), Ms(17.0)).mix(knock(Hz(230.0)).decaying(Ms(25.0)).peak_at(Db(-5.0)))
}

/// A coin is collected. It plays only C, so that it stays in key when the game raises it along a
/// pentatonic scale.
fn coin() -> Sound {
    const STEP: Ms = Ms(50.0);
    phrase(bell, STEP, ". C6")
        .decaying(Ms(150.0))
        .peak_at(Db(0.0))
        .mix(phrase(blip, STEP, "C5 C6?").peak_at(Db(-4.0)))
        .mix(clink(Hz(2093.0), 7).peak_at(Db(-11.0)))
}

/// The chest opens: a lock, a creaking lid and a chord of C.
fn chest() -> Sound {
    const SHINE: [JinglePart; 3] = [
        (harp, Db(-3.0), "C4 G4 C5 E5 G5 - - -"),
        (water_bell, Db(0.0), ". . G5 A5 C6 D6 E6! - - - - -"),
        (bell, Db(-6.0), ". . . . . . G6 . C7? . E7? . G6?"),
    ];
    let creak = vibrato_glide(
        Wave::Saw,
        Ms(220.0),
        &[Hz(55.0), Hz(120.0)],
        120.0,
        Ms(70.0),
    )
    .band_pass(&[Hz(700.0), Hz(1300.0)], 5.0)
    .faded(Ms(40.0), Ms(60.0));
    clink(Hz(1400.0), 8)
        .peak_at(Db(-6.0))
        .mix_after(Ms(70.0), clink(Hz(700.0), 9).peak_at(Db(-2.0)))
        .mix_after(Ms(70.0), knock(Hz(200.0)).peak_at(Db(-5.0)))
        .mix_after(Ms(110.0), creak.peak_at(Db(-8.0)))
        .mix_after(Ms(260.0), jingle(Ms(55.0), &SHINE).peak_at(Db(0.0)))
}

/// The chest is still locked: two knocks of the padlock, the second lower.
fn locked() -> Sound {
    let rattle = |pitch: Hz, seed| {
        knock(pitch)
            .peak_at(Db(0.0))
            .mix_after(Ms(14.0), clink(pitch.times(4.3), seed).peak_at(Db(-4.0)))
    };
    rattle(Hz(262.0), 10).mix_after(Ms(125.0), rattle(Hz(208.0), 11))
}

/// A bomb is thrown: a whoosh and a fizzing fuse.
fn throw() -> Sound {
    let fuse = crackle(Ms(170.0), Hz(1500.0), 12).band_pass(&[Hz(4200.0)], 1.5);
    whoosh(
        Ms(35.0),
        Ms(120.0),
        &[Hz(500.0), Hz(1600.0), Hz(1100.0)],
        13,
    )
    .peak_at(Db(0.0))
    .mix(bubble(Hz(300.0), Ms(16.0)).peak_at(Db(-5.0)))
    .mix_after(Ms(30.0), fuse.faded(Ms(40.0), Ms(80.0)).peak_at(Db(-10.0)))
}

/// A bomb explodes under water: a muffled, throbbing explosion with bubbles.
fn blast() -> Sound {
    explosion(Ms(230.0), 14)
        .low_pass(&[3000.0, 700.0, 450.0, 300.0].map(Hz))
        .tremolo(Ms(95.0), 0.35)
        .peak_at(Db(0.0))
        .mix_after(
            Ms(140.0),
            bubbles(28, Ms(950.0), Hz(330.0), 16).peak_at(Db(-12.0)),
        )
        .with_reverb(CAVE_REVERB, Db(-8.0))
}

/// A crab is defeated: a crack and a pop.
fn crab() -> Sound {
    let shell = crackle(Ms(80.0), Hz(1600.0), 17).band_pass(&[Hz(2400.0)], 1.4);
    shell
        .percussive(Ms(16.0))
        .peak_at(Db(0.0))
        .mix(thump(Hz(400.0), Hz(170.0), Ms(14.0)).peak_at(Db(-4.0)))
        .mix_after(Ms(25.0), bubble(Hz(420.0), Ms(24.0)).peak_at(Db(0.0)))
        .mix_after(
            Ms(90.0),
            bubbles(4, Ms(130.0), Hz(900.0), 18).peak_at(Db(-10.0)),
        )
}

fn wake() -> Sound {
    moan(
        Ms(850.0),
        &[220.0, 262.0, 415.0, 494.0, 440.0].map(Hz),
        Ms(170.0),
        19,
    )
    .faded(Ms(220.0), Ms(350.0))
    .peak_at(Db(0.0))
    .mix(whoosh(Ms(60.0), Ms(700.0), &[Hz(400.0), Hz(2400.0)], 20).peak_at(Db(-9.0)))
    .with_reverb(Ms(1800.0), Db(-4.0))
}

/// A ghost winds up: a clink that is noticed at once, then a shriek that rises until the lunge.
fn windup() -> Sound {
    moan(
        WINDUP_LENGTH,
        &[Hz(520.0), Hz(780.0), Hz(1560.0)],
        Ms(50.0),
        21,
    )
    .tremolo(Ms(66.0), 0.6)
    .with_envelope(|time| 0.5 + 0.5 * time / WINDUP_LENGTH.seconds())
    .peak_at(Db(0.0))
    .mix(clink(Hz(1760.0), 22).peak_at(Db(-3.0)))
}

/// A ghost dodges: a whoosh and three falling laughs.
fn dodge() -> Sound {
    let air = whoosh(Ms(50.0), Ms(220.0), &[Hz(800.0), Hz(2800.0), Hz(900.0)], 23);
    (0..3).fold(air.peak_at(Db(0.0)), |all, index| {
        let pitch = Hz(880.0).detuned(-200.0 * index as f32);
        let laugh = moan(Ms(85.0), &[pitch, pitch.times(0.8)], Ms(60.0), 24 + index)
            .faded(Ms(12.0), Ms(45.0));
        all.mix_after(Ms(90.0 + 105.0 * index as f32), laugh.peak_at(Db(-2.0)))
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
        .mix(noise_burst(Hz(2600.0), Ms(14.0), 28).peak_at(Db(-3.0)))
        .mix(yelp.percussive(Ms(90.0)).peak_at(Db(0.0)))
        .with_reverb(CAVE_REVERB, Db(-9.0))
}

/// A ghost is defeated: a rising wail, a splash and bells.
fn banish() -> Sound {
    let wail = moan(
        Ms(420.0),
        &[520.0, 440.0, 800.0, 1700.0].map(Hz),
        Ms(60.0),
        29,
    );
    let peace = phrase(bell, Ms(65.0), "E6 G6 A6 C7").decaying(Ms(220.0));
    wail.faded(Ms(15.0), Ms(260.0))
        .peak_at(Db(0.0))
        .mix(splash(Ms(40.0), 30).peak_at(Db(-4.0)))
        .mix_after(Ms(300.0), peace.peak_at(Db(-3.0)))
        .with_reverb(CAVE_REVERB, Db(-7.0))
}

fn hurt() -> Sound {
    let squeal = vibrato_glide(
        AXOLOTL,
        Ms(240.0),
        &[820.0, 1100.0, 700.0, 400.0].map(Hz),
        90.0,
        Ms(30.0),
    );
    thump(Hz(260.0), Hz(85.0), Ms(34.0))
        .mix(splash(Ms(20.0), 31).peak_at(Db(-3.0)))
        .mix_after(Ms(20.0), squeal.faded(Ms(8.0), Ms(130.0)).peak_at(Db(-4.0)))
        .overdriven(Db(3.0))
}

/// The hero faints: notes that fall by semitones, then bubbles.
fn faint() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (water_bell, Db(0.0), "E5 Eb5 D5 C#5 C5 - - -"),
        (string_bass, Db(-4.0), "E3 - E2 - A2 - - -"),
    ];
    jingle(Ms(135.0), &PARTS)
        .low_pass(&[Hz(4000.0), Hz(500.0)])
        .peak_at(Db(0.0))
        .mix(splash(Ms(30.0), 32).peak_at(Db(-6.0)))
        .mix_after(
            Ms(680.0),
            bubbles(6, Ms(480.0), Hz(480.0), 33).peak_at(Db(-9.0)),
        )
}

/// The level is won: the opening of the `cave` tune, climbing through F and G to a held C.
fn win() -> Sound {
    const PARTS: [JinglePart; 7] = [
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
