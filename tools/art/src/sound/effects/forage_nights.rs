//! The sound effects of Forage's Ten Nights: the leap, the fox, the snake, the weather and the cards.

use super::Effect;
use super::layers::{explosion, jingle, scatter, vibrato_glide, whoosh};
use crate::sound::drums::{bubble, noise_burst, thump};
use crate::sound::instruments::{bell, charango, harp, marimba, pan_flute};
use crate::sound::oscillators::{SINE, Wave, crackle, noise};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("forage/leap", Ms(200.0), leap),
    ("forage/land", Ms(130.0), land),
    ("forage/growl", Ms(450.0), growl),
    ("forage/yip", Ms(330.0), yip),
    ("forage/hiss", Ms(480.0), hiss),
    ("forage/gulp", Ms(200.0), gulp),
    ("forage/stun", Ms(380.0), stun),
    ("forage/gust", Ms(1900.0), gust),
    ("forage/charge", Ms(900.0), charge),
    ("forage/thunder", Ms(1300.0), thunder),
    ("forage/geyser", Ms(850.0), geyser),
    ("forage/fed", Ms(520.0), fed),
    ("forage/perk", Ms(750.0), perk),
    ("forage/dawn", Ms(2600.0), dawn),
];

const THROAT: Wave = Wave::Harmonics(&[1.0, 0.8, 0.6, 0.5, 0.3, 0.25, 0.15]);

fn leap() -> Sound {
    SINE.glide(Ms(170.0), &[260.0, 520.0, 700.0, 780.0].map(Hz))
        .percussive(Ms(60.0))
        .peak_at(Db(0.0))
        .mix(whoosh(Ms(40.0), Ms(150.0), &[Hz(700.0), Hz(2200.0)], 21).peak_at(Db(-7.0)))
}

fn land() -> Sound {
    thump(Hz(190.0), Hz(80.0), Ms(24.0)).mix(noise_burst(Hz(700.0), Ms(14.0), 22).peak_at(Db(-6.0)))
}

/// The fox crouches.
fn growl() -> Sound {
    THROAT
        .glide(Ms(450.0), &[120.0, 150.0, 165.0, 210.0].map(Hz))
        .peak_at(Db(0.0))
        .mix(
            noise(Ms(450.0), 23)
                .band_pass(&[Hz(700.0), Hz(1200.0)], 2.0)
                .peak_at(Db(-5.0)),
        )
        .tremolo(Ms(32.0), 0.8)
        .faded(Ms(50.0), Ms(120.0))
}

/// Two short barks. Pitched up, they are the chinchilla's alarm.
fn yip() -> Sound {
    let bark = |pitch: Hz| {
        THROAT
            .glide(Ms(120.0), &[pitch.times(0.7), pitch, pitch.times(0.6)])
            .band_pass(&[Hz(1500.0)], 0.9)
            .faded(Ms(8.0), Ms(70.0))
    };
    bark(Hz(720.0)).mix_after(Ms(150.0), bark(Hz(840.0)))
}

fn hiss() -> Sound {
    noise(Ms(480.0), 24)
        .band_pass(&[Hz(3800.0), Hz(5600.0), Hz(5000.0)], 2.5)
        .tremolo(Ms(40.0), 0.35)
        .faded(Ms(60.0), Ms(200.0))
}

fn gulp() -> Sound {
    SINE.glide(Ms(110.0), &[Hz(420.0), Hz(170.0)])
        .percussive(Ms(45.0))
        .peak_at(Db(0.0))
        .mix_after(Ms(85.0), bubble(Hz(300.0), Ms(22.0)).peak_at(Db(-3.0)))
}

fn stun() -> Sound {
    let wobble = vibrato_glide(SINE, Ms(340.0), &[Hz(1300.0), Hz(800.0)], 220.0, Ms(85.0));
    thump(Hz(420.0), Hz(160.0), Ms(28.0))
        .peak_at(Db(0.0))
        .mix_after(Ms(30.0), wobble.percussive(Ms(130.0)).peak_at(Db(-6.0)))
}

/// It peaks as the gust begins to push.
fn gust() -> Sound {
    whoosh(
        Ms(1200.0),
        Ms(700.0),
        &[260.0, 420.0, 820.0, 560.0].map(Hz),
        25,
    )
    .low_pass(&[Hz(1400.0)])
}

/// The air crackles before a bolt.
fn charge() -> Sound {
    crackle(Ms(900.0), Hz(160.0), 26)
        .band_pass(&[Hz(1500.0), Hz(3200.0)], 2.0)
        .peak_at(Db(0.0))
        .mix(
            THROAT
                .glide(Ms(900.0), &[Hz(110.0), Hz(220.0)])
                .peak_at(Db(-12.0)),
        )
        .faded(Ms(500.0), Ms(60.0))
}

fn thunder() -> Sound {
    explosion(Ms(190.0), 27).peak_at(Db(0.0)).mix_after(
        Ms(260.0),
        explosion(Ms(200.0), 29)
            .low_pass(&[Hz(260.0)])
            .peak_at(Db(-6.0)),
    )
}

fn geyser() -> Sound {
    let bubbles = scatter(9, Ms(500.0), Hz(380.0), 31, |pitch| bubble(pitch, Ms(20.0)));
    whoosh(Ms(70.0), Ms(780.0), &[400.0, 1700.0, 2300.0].map(Hz), 32)
        .peak_at(Db(0.0))
        .mix(thump(Hz(140.0), Hz(60.0), Ms(50.0)).peak_at(Db(-3.0)))
        .mix(bubbles.peak_at(Db(-5.0)))
}

/// The night's quota is met.
fn fed() -> Sound {
    jingle(
        Ms(70.0),
        &[
            (marimba, Db(0.0), "C5 E5 G5 C6! - -"),
            (pan_flute, Db(-5.0), ". . E5 G5 - -"),
        ],
    )
}

fn perk() -> Sound {
    jingle(
        Ms(55.0),
        &[
            (harp, Db(0.0), "C4 G4 C5 E5 G5 - - -"),
            (bell, Db(-4.0), ". . . . C6 G6 - -"),
        ],
    )
}

fn dawn() -> Sound {
    jingle(
        Ms(140.0),
        &[
            (
                pan_flute,
                Db(0.0),
                "G4 C5 E5 G5 - E5 A5 - B5 - C6 - - - - -",
            ),
            (
                charango,
                Db(-5.0),
                "C4 G4 C5 E5 . . F4 C5 G4 D5 C4 G4 C5 E5 G5 -",
            ),
        ],
    )
}
