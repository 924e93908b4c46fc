//! Wayout's sound effects: footsteps, the exit's beacon and the timer's warnings.

use super::Effect;
use super::layers::{JinglePart, jingle, whoosh};
use crate::sound::drums::{noise_burst, thump};
use crate::sound::instruments::{bell, lead, synth_bass, synth_pluck};
use crate::sound::oscillators::{Partial, Wave, modal};
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("wayout/step", Ms(180.0), step),
    ("wayout/beacon", Ms(1200.0), beacon),
    ("wayout/heartbeat", Ms(330.0), heartbeat),
    ("wayout/alarm", Ms(1100.0), alarm),
    ("wayout/exit", Ms(1100.0), exit),
    ("wayout/time-up", Ms(1200.0), time_up),
];

/// The reverb decay time of the corridors.
const CORRIDOR_REVERB: Ms = Ms(750.0);

/// A footstep on tiles: the heel, then the sole.
fn step() -> Sound {
    const TILE: [Partial; 3] = [
        (1.0, 1.0, Ms(9.0)),
        (1.83, 0.6, Ms(7.0)),
        (3.1, 0.35, Ms(4.0)),
    ];
    let clack = modal(Ms(70.0), Hz(540.0), TILE).faded(Ms(1.0), Ms(20.0));
    thump(Hz(230.0), Hz(120.0), Ms(11.0))
        .mix(clack.peak_at(Db(-5.0)))
        .mix(noise_burst(Hz(2100.0), Ms(4.0), 1).peak_at(Db(-4.0)))
        .mix_after(
            Ms(42.0),
            noise_burst(Hz(1100.0), Ms(7.0), 2).peak_at(Db(-9.0)),
        )
        .with_reverb(CORRIDOR_REVERB, Db(-8.0))
}

/// A ping and its echo on A, the keynote of the music, with a faint fifth above.
fn beacon() -> Sound {
    const CHIME: [Partial; 4] = [
        (1.0, 1.0, Ms(150.0)),
        (1.004, 0.2, Ms(220.0)),
        (1.5, 0.3, Ms(110.0)),
        (2.0, 0.16, Ms(60.0)),
    ];
    let ping = || modal(Ms(900.0), Hz(880.0), CHIME).faded(Ms(9.0), Ms(300.0));
    ping()
        .peak_at(Db(0.0))
        .mix_after(Ms(300.0), ping().peak_at(Db(-12.0)))
        .with_reverb(Ms(1400.0), Db(-12.0))
}

/// A heartbeat. It has overtones, because a small speaker cannot play its fundamental.
fn heartbeat() -> Sound {
    let beat = |pitch: Hz, half_life: Ms| {
        [
            (1.0, Db(0.0)),
            (2.4, Db(-2.0)),
            (4.3, Db(-2.0)),
            (6.7, Db(-7.0)),
        ]
        .map(|(ratio, level)| {
            thump(pitch.times(1.5 * ratio), pitch.times(ratio), half_life).peak_at(level)
        })
        .into_iter()
        .sum::<Sound>()
        .faded(Ms(6.0), half_life)
    };
    beat(Hz(68.0), Ms(26.0))
        .peak_at(Db(0.0))
        .mix_after(Ms(165.0), beat(Hz(82.0), Ms(19.0)).peak_at(Db(-2.0)))
}

/// Three rising whoops.
fn alarm() -> Sound {
    let whoop = Wave::Square
        .glide(Ms(230.0), &[Hz(440.0), Hz(740.0), Hz(880.0), Hz(880.0)])
        .low_pass(&[Hz(2400.0)])
        .faded(Ms(15.0), Ms(50.0));
    (0..3)
        .fold(Sound::default(), |all, i| {
            all.mix_after(Ms(300.0 * i as f32), whoop.clone())
        })
        .with_reverb(CORRIDOR_REVERB, Db(-9.0))
}

/// The exit is reached: a whoosh and a rising arpeggio of A major.
fn exit() -> Sound {
    const PARTS: [JinglePart; 5] = [
        (synth_pluck, Db(-2.0), "A3 E4 A4 C#5 E5 A5 C#6 E6"),
        (lead, Db(0.0), ". . . . E5 - A5 - - - - - - - -"),
        (lead, Db(-7.0), ". . . . B4 - C#5 - - - - - - - -"),
        (synth_bass, Db(-5.0), "E2 - - - - . A2 - - - - - - - -"),
        (bell, Db(-8.0), ". . . . . . A5 . C#6 . E6 . A6"),
    ];
    let air = whoosh(
        Ms(300.0),
        Ms(400.0),
        &[Hz(400.0), Hz(3000.0), Hz(4000.0)],
        3,
    );
    jingle(Ms(55.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(air.peak_at(Db(-12.0)))
}

/// Time runs out: a thud, then a hum that falls like a machine losing power.
fn time_up() -> Sound {
    let hum = |pitch: Hz| {
        let stops = [1.0, 0.85, 0.5, 0.2].map(|ratio| pitch.times(ratio));
        Wave::Saw.glide(Ms(1050.0), &stops)
    };
    let run_down = hum(Hz(440.0))
        .mix(hum(Hz(311.0)))
        .low_pass(&[Hz(3200.0), Hz(1400.0), Hz(300.0)])
        .tremolo(Ms(70.0), 0.3)
        .faded(Ms(10.0), Ms(450.0));
    thump(Hz(190.0), Hz(60.0), Ms(60.0))
        .mix(noise_burst(Hz(1300.0), Ms(20.0), 4).peak_at(Db(-3.0)))
        .mix_after(Ms(40.0), run_down.peak_at(Db(3.0)))
        .with_reverb(CORRIDOR_REVERB, Db(-8.0))
}
