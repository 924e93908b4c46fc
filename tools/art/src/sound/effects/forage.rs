//! Forage's sound effects: the chinchilla, its food, the timer and the owl.

use super::Effect;
use super::layers::whoosh;
use crate::sound::drums::{noise_burst, rim, thump};
use crate::sound::instruments::{bell, blip, charango, harp, marimba, pan_flute};
use crate::sound::oscillators::{SINE, Wave, crackle, noise};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("forage/hop", Ms(80.0), hop),
    ("forage/eat", Ms(260.0), eat),
    ("forage/golden", Ms(600.0), golden),
    ("forage/appear", Ms(380.0), appear),
    ("forage/vanish", Ms(280.0), vanish),
    ("forage/streak", Ms(360.0), streak),
    ("forage/streak-lost", Ms(320.0), streak_lost),
    ("forage/tick", Ms(100.0), tick),
    ("forage/time-up", Ms(750.0), time_up),
    ("forage/hoot", Ms(600.0), hoot),
    ("forage/flap", Ms(180.0), flap),
    ("forage/swoop", Ms(480.0), swoop),
    ("forage/hurt", Ms(320.0), hurt),
    ("forage/dodge", Ms(300.0), dodge),
];

/// Two bites through a shell.
fn crunch() -> Sound {
    let bite = |centre, seed| {
        crackle(Ms(70.0), Hz(1400.0), seed)
            .band_pass(&[centre], 1.1)
            .low_pass(&[Hz(5000.0)])
            .percussive(Ms(16.0))
    };
    bite(Hz(2300.0), 1)
        .peak_at(Db(0.0))
        .mix_after(Ms(45.0), bite(Hz(1600.0), 2).peak_at(Db(-4.0)))
}

/// A hop: two soft thuds, for the front paws and the hind paws.
fn hop() -> Sound {
    let paw = |seed| {
        thump(Hz(240.0), Hz(150.0), Ms(8.0))
            .mix(noise_burst(Hz(800.0), Ms(7.0), seed).peak_at(Db(-6.0)))
            .faded(Ms(4.0), Ms(10.0))
    };
    paw(3)
        .peak_at(Db(-5.0))
        .mix_after(Ms(26.0), paw(4).peak_at(Db(0.0)))
}

/// An almond is eaten. The game raises it by semitones, so it starts low enough to stay pleasant an
/// octave up.
fn eat() -> Sound {
    const PITCH: &str = "C5";
    phrase(marimba, Ms(100.0), PITCH)
        .peak_at(Db(-3.0))
        .mix(phrase(charango, Ms(160.0), PITCH).peak_at(Db(-6.0)))
        .mix(crunch().peak_at(Db(-1.0)))
}

fn golden() -> Sound {
    phrase(bell, Ms(48.0), "C5 G5 C6 E6 G6 C7?")
        .decaying(Ms(260.0))
        .peak_at(Db(0.0))
        .mix(crunch().peak_at(Db(-4.0)))
}

fn appear() -> Sound {
    phrase(bell, Ms(60.0), "A5? D6? E6 A6")
        .decaying(Ms(130.0))
        .peak_at(Db(0.0))
        .mix(whoosh(Ms(120.0), Ms(140.0), &[Hz(1200.0), Hz(4000.0)], 5).peak_at(Db(-16.0)))
}

fn vanish() -> Sound {
    phrase(marimba, Ms(50.0), "E6 C6 A5? E5?")
        .peak_at(Db(0.0))
        .mix(whoosh(Ms(30.0), Ms(230.0), &[Hz(2600.0), Hz(500.0)], 6).peak_at(Db(-7.0)))
}

fn streak() -> Sound {
    const STEP: Ms = Ms(50.0);
    const RUN: &str = "G5 A5 C6 E6! - -";
    phrase(charango, STEP, RUN)
        .peak_at(Db(0.0))
        .mix(phrase(blip, STEP, RUN).peak_at(Db(-4.0)))
}

fn streak_lost() -> Sound {
    phrase(harp, Ms(75.0), "E4 D4 A3")
        .decaying(Ms(160.0))
        .peak_at(Db(0.0))
        .mix(
            SINE.glide(Ms(260.0), &[Hz(660.0), Hz(440.0)])
                .percussive(Ms(60.0))
                .peak_at(Db(-8.0)),
        )
}

fn tick() -> Sound {
    phrase(marimba, Ms(20.0), "A5")
        .decaying(Ms(30.0))
        .peak_at(Db(0.0))
        .mix(phrase(rim, Ms(20.0), "x").peak_at(Db(-5.0)))
}

/// Time runs out: two pan flutes and a drum.
fn time_up() -> Sound {
    const STEP: Ms = Ms(75.0);
    phrase(pan_flute, STEP, "E6 . E6 A5 - - - - -")
        .peak_at(Db(0.0))
        .mix(phrase(pan_flute, STEP, "A5 . A5 E5 - - - - -").peak_at(Db(-4.0)))
        .mix_after(
            Ms(3.0 * STEP.0),
            thump(Hz(150.0), Hz(70.0), Ms(65.0)).peak_at(Db(-1.0)),
        )
        .with_reverb(Ms(600.0), Db(-9.0))
}

/// The owl's call, short and then long. It is pitched below the music's flute, so that it stands
/// out.
fn hoot() -> Sound {
    const THROAT: Wave = Wave::Harmonics(&[1.0, 0.22, 0.07]);
    let call = |length: Ms, stops: &[Hz], seed| {
        THROAT
            .glide(length, stops)
            .mix(
                noise(length, seed)
                    .band_pass(&[Hz(800.0)], 3.0)
                    .peak_at(Db(-19.0)),
            )
            .faded(Ms(35.0), Ms(length.0 / 2.0))
    };
    let short = call(Ms(150.0), &[Hz(360.0), Hz(425.0), Hz(390.0)], 7);
    let long = call(Ms(380.0), &[370.0, 415.0, 395.0, 370.0, 325.0].map(Hz), 8);
    short
        .mix_after(Ms(200.0), long.tremolo(Ms(65.0), 0.25))
        .with_reverb(Ms(700.0), Db(-12.0))
}

fn flap() -> Sound {
    whoosh(Ms(45.0), Ms(125.0), &[Hz(900.0), Hz(420.0), Hz(220.0)], 9)
        .tremolo(Ms(22.0), 0.35)
        .peak_at(Db(0.0))
        .mix_after(
            Ms(35.0),
            thump(Hz(150.0), Hz(90.0), Ms(18.0)).peak_at(Db(-7.0)),
        )
}

fn swoop() -> Sound {
    const PATH: [Hz; 4] = [Hz(700.0), Hz(1900.0), Hz(1100.0), Hz(350.0)];
    let (rise, fall) = (Ms(190.0), Ms(290.0));
    let body = whoosh(rise, fall, &PATH.map(|stop| stop.times(0.35)), 10);
    let whistle = SINE.glide(rise + fall, &[Hz(1500.0), Hz(1250.0), Hz(600.0)]);
    whoosh(rise, fall, &PATH, 11)
        .peak_at(Db(0.0))
        .mix(body.peak_at(Db(-4.0)))
        .mix(whistle.faded(rise, fall).peak_at(Db(-20.0)))
}

fn hurt() -> Sound {
    const VOICE: Wave = Wave::Harmonics(&[1.0, 0.3, 0.1]);
    let squeak = VOICE
        .glide(Ms(210.0), &[1300.0, 2000.0, 1850.0, 1500.0, 1050.0].map(Hz))
        .tremolo(Ms(24.0), 0.4)
        .faded(Ms(12.0), Ms(110.0));
    thump(Hz(220.0), Hz(75.0), Ms(42.0))
        .mix(noise_burst(Hz(650.0), Ms(16.0), 12).peak_at(Db(-4.0)))
        .mix_after(Ms(25.0), squeak.peak_at(Db(-6.0)))
}

fn dodge() -> Sound {
    whoosh(Ms(45.0), Ms(70.0), &[Hz(700.0), Hz(3200.0)], 13)
        .peak_at(Db(-3.0))
        .mix_after(Ms(45.0), phrase(blip, Ms(60.0), "D6 G6!").peak_at(Db(0.0)))
}
