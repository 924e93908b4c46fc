//! The Breaker's basic sound effects: the ball, the bat, plain bricks, capsules and the gate.

use super::Effect;
use super::layers::{JinglePart, clink, explosion, jingle, knock, shatter, vibrato_glide, whoosh};
use crate::sound::drums::{noise_burst, rim, snare, thump};
use crate::sound::instruments::{bell, blip, brass, music_box, organ, synth_bass};
use crate::sound::oscillators::{Partial, SINE, Wave, crackle, modal};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::units::{Db, Hz, Ms};

/// This file's rows of the table of effects.
pub const EFFECTS: &[Effect] = &[
    ("breaker/wall", Ms(90.0), wall),
    ("breaker/bat", Ms(200.0), bat),
    ("breaker/serve", Ms(240.0), serve),
    ("breaker/brick", Ms(380.0), brick),
    ("breaker/crack", Ms(190.0), crack),
    ("breaker/clang", Ms(380.0), clang),
    ("breaker/regrow", Ms(420.0), regrow),
    ("breaker/stick", Ms(220.0), stick),
    ("breaker/hatch", Ms(420.0), hatch),
    ("breaker/shot", Ms(130.0), shot),
    ("breaker/capsule", Ms(480.0), capsule),
    ("breaker/curse", Ms(560.0), curse),
    ("breaker/life", Ms(1000.0), life),
    ("breaker/pop", Ms(280.0), pop),
    ("breaker/gate", Ms(1200.0), gate),
    ("breaker/leave", Ms(1600.0), leave),
    ("breaker/miss", Ms(750.0), miss),
    ("breaker/smash", Ms(1000.0), smash),
];

/// The reverb decay time of the Breaker's effects.
pub const TOWER_REVERB: Ms = Ms(1100.0);

/// A ratchet: `teeth` clicks, one in each `period`, whose pitch glides through `stops`.
fn ratchet(teeth: u32, period: Ms, stops: &[Hz], seed: u32) -> Sound {
    (0..teeth).fold(Sound::default(), |all, tooth| {
        let pitch = Hz::along(stops, tooth as f32 / teeth as f32);
        let click = clink(pitch, seed + tooth).decaying(Ms(9.0));
        all.mix_after(Ms(period.0 * tooth as f32), click)
    })
}

fn wall() -> Sound {
    phrase(rim, Ms(20.0), "x")
        .peak_at(Db(-4.0))
        .mix(thump(Hz(520.0), Hz(392.0), Ms(11.0)))
}

/// The ball hits the bat: a brass plate tuned to the G below the bricks' note.
fn bat() -> Sound {
    const PLATE: [Partial; 4] = [
        (1.0, 1.0, Ms(42.0)),
        (2.0, 0.5, Ms(34.0)),
        (3.02, 0.3, Ms(22.0)),
        (5.4, 0.2, Ms(10.0)),
    ];
    modal(Ms(200.0), Hz(392.0), PLATE)
        .faded(Ms(1.0), Ms(50.0))
        .peak_at(Db(0.0))
        .mix(thump(Hz(300.0), Hz(196.0), Ms(20.0)).peak_at(Db(-4.0)))
        .mix(noise_burst(Hz(2600.0), Ms(3.0), 1).peak_at(Db(-8.0)))
}

/// The ball is served: a click and a rising spring.
fn serve() -> Sound {
    const COIL: Wave = Wave::Harmonics(&[1.0, 0.4, 0.25, 0.1]);
    let spring = vibrato_glide(
        COIL,
        Ms(220.0),
        &[Hz(330.0), Hz(660.0), Hz(784.0)],
        130.0,
        Ms(32.0),
    );
    clink(Hz(1500.0), 2)
        .peak_at(Db(-3.0))
        .mix_after(Ms(12.0), spring.percussive(Ms(65.0)).peak_at(Db(0.0)))
}

/// A brick breaks. It plays only C, low enough to stay pleasant when the game raises its pitch.
fn brick() -> Sound {
    const STEP: Ms = Ms(40.0);
    phrase(bell, STEP, "C5")
        .peak_at(Db(-3.0))
        .mix(phrase(music_box, STEP, "C6").peak_at(Db(-3.0)))
        .decaying(Ms(130.0))
        .mix(shatter(7, Ms(190.0), 3).peak_at(Db(-2.0)))
}

fn crack() -> Sound {
    let chips = crackle(Ms(160.0), Hz(900.0), 4).band_pass(&[Hz(2600.0), Hz(1300.0)], 1.2);
    knock(Hz(290.0))
        .decaying(Ms(28.0))
        .peak_at(Db(-2.0))
        .mix(noise_burst(Hz(1900.0), Ms(9.0), 5).peak_at(Db(-2.0)))
        .mix_after(Ms(14.0), chips.percussive(Ms(45.0)).peak_at(Db(-3.0)))
}

/// The ball hits iron. It has no clear pitch, so that it is not mistaken for a brick breaking.
fn clang() -> Sound {
    const ANVIL: [Partial; 6] = [
        (1.0, 0.8, Ms(60.0)),
        (1.41, 1.0, Ms(85.0)),
        (2.37, 0.8, Ms(70.0)),
        (2.43, 0.5, Ms(75.0)),
        (3.81, 0.5, Ms(45.0)),
        (5.93, 0.35, Ms(25.0)),
    ];
    modal(Ms(380.0), Hz(470.0), ANVIL)
        .faded(Ms(1.0), Ms(80.0))
        .peak_at(Db(0.0))
        .mix(noise_burst(Hz(3200.0), Ms(4.0), 6).peak_at(Db(-6.0)))
}

/// A brick grows back: the breaking sound reversed, then a clink.
fn regrow() -> Sound {
    let mut gathering = brick().resized(Ms(260.0));
    gathering.0.reverse();
    gathering
        .faded(Ms(120.0), Ms(15.0))
        .peak_at(Db(0.0))
        .mix_after(Ms(245.0), clink(Hz(1568.0), 7).peak_at(Db(-2.0)))
}

/// The ball sticks to the magnet: a click and a hum.
fn stick() -> Sound {
    let hum = Wave::Saw
        .glide(Ms(200.0), &[Hz(165.0), Hz(110.0), Hz(110.0)])
        .low_pass(&[Hz(1800.0), Hz(500.0)]);
    clink(Hz(880.0), 8)
        .decaying(Ms(10.0))
        .peak_at(Db(0.0))
        .mix(hum.faded(Ms(10.0), Ms(130.0)).peak_at(Db(-4.0)))
}

/// A hatch opens: a ratchet, then fluttering wings.
fn hatch() -> Sound {
    let wings = whoosh(Ms(90.0), Ms(170.0), &[Hz(600.0), Hz(1100.0)], 9).tremolo(Ms(38.0), 0.9);
    ratchet(5, Ms(32.0), &[Hz(900.0), Hz(1300.0)], 10)
        .peak_at(Db(-2.0))
        .mix_after(Ms(160.0), knock(Hz(240.0)).peak_at(Db(-3.0)))
        .mix_after(Ms(160.0), wings.peak_at(Db(-2.0)))
}

fn shot() -> Sound {
    Wave::Square
        .glide(Ms(120.0), &[Hz(1900.0), Hz(760.0), Hz(420.0)])
        .low_pass(&[Hz(4000.0), Hz(1200.0)])
        .percussive(Ms(30.0))
        .mix(noise_burst(Hz(3400.0), Ms(5.0), 15).peak_at(Db(-7.0)))
}

fn capsule() -> Sound {
    const PARTS: [JinglePart; 2] = [
        (music_box, Db(0.0), "G5 C6 E6 A6!"),
        (blip, Db(-6.0), "G4 C5 E5 A5"),
    ];
    jingle(Ms(48.0), &PARTS).decaying(Ms(260.0))
}

/// A power-down is caught: falling tritones.
fn curse() -> Sound {
    const PARTS: [JinglePart; 3] = [
        (organ, Db(0.0), "Eb4 D4 C#4 - -"),
        (organ, Db(-2.0), "A3 G#3 G3 - -"),
        (music_box, Db(-6.0), "Eb6 A5 G5"),
    ];
    jingle(Ms(90.0), &PARTS)
        .low_pass(&[Hz(3500.0), Hz(500.0)])
        .tremolo(Ms(60.0), 0.35)
}

fn life() -> Sound {
    const PARTS: [JinglePart; 3] = [
        (music_box, Db(0.0), "C6 E6 G6 . D6 G6 A6 . C7! - - -"),
        (brass, Db(-4.0), "E5 - - . D5 - - . G5 - - -"),
        (brass, Db(-7.0), "C5 - - . G4 - - . E5 - - -"),
    ];
    jingle(Ms(58.0), &PARTS)
}

/// An enemy is destroyed: a small explosion and a flutter.
fn pop() -> Sound {
    let dust = whoosh(Ms(15.0), Ms(230.0), &[Hz(3000.0), Hz(900.0)], 16).tremolo(Ms(30.0), 0.7);
    explosion(Ms(22.0), 17)
        .high_pass(&[Hz(160.0)])
        .peak_at(Db(-2.0))
        .mix(thump(Hz(900.0), Hz(260.0), Ms(20.0)).peak_at(Db(0.0)))
        .mix(dust.peak_at(Db(-6.0)))
}

/// The exit gate opens: a ratchet, a knock and a bell.
fn gate() -> Sound {
    const RAISED: Ms = Ms(440.0);
    const CALL: [JinglePart; 2] = [
        (bell, Db(0.0), "A5 E6 A6"),
        (brass, Db(-7.0), "A4 E5 - - -"),
    ];
    ratchet(11, Ms(40.0), &[Hz(600.0), Hz(1200.0)], 19)
        .peak_at(Db(-3.0))
        .mix(whoosh(RAISED, Ms(60.0), &[Hz(180.0), Hz(520.0)], 30).peak_at(Db(-7.0)))
        .mix_after(RAISED, knock(Hz(150.0)).peak_at(Db(-3.0)))
        .mix_after(RAISED, jingle(Ms(95.0), &CALL).peak_at(Db(0.0)))
}

/// The level is left: the opening of the `tower` tune, ending on A major.
fn leave() -> Sound {
    const PARTS: [JinglePart; 6] = [
        (
            music_box,
            Db(-2.0),
            "E5 A5 B5 C6 . . D6 . . E6! A6 C#7? E7?",
        ),
        (brass, Db(0.0), ". . . F5 - . G5 - . A5 - - - - - -"),
        (brass, Db(-5.0), ". . . C5 - . D5 - . E5 - - - - - -"),
        (brass, Db(-6.0), ". . . A4 - . B4 - . C#5 - - - - - -"),
        (synth_bass, Db(-4.0), ". . . F2 - . G2 - . A2 - - - - - -"),
        (snare, Db(-9.0), ". . . x . . x x? x? x!"),
    ];
    let air = whoosh(Ms(150.0), Ms(300.0), &[Hz(500.0), Hz(3500.0)], 31);
    jingle(Ms(80.0), &PARTS)
        .peak_at(Db(0.0))
        .mix(air.peak_at(Db(-12.0)))
}

/// A ball is lost: a falling whistle and falling music box notes.
fn miss() -> Sound {
    let fall = SINE.glide(Ms(620.0), &[Hz(990.0), Hz(620.0), Hz(200.0)]);
    phrase(music_box, Ms(55.0), "E5 C5 . A4 . . Eb4")
        .peak_at(Db(0.0))
        .mix(fall.faded(Ms(15.0), Ms(350.0)).peak_at(Db(-6.0)))
        .with_reverb(TOWER_REVERB, Db(-9.0))
}

/// The bat is destroyed: an explosion, glass and rolling cogs.
fn smash() -> Sound {
    let cogs = ratchet(8, Ms(72.0), &[Hz(1500.0), Hz(650.0)], 32).decaying(Ms(300.0));
    explosion(Ms(120.0), 40)
        .mix(clang().peak_at(Db(-5.0)))
        .mix(shatter(14, Ms(500.0), 42).peak_at(Db(-6.0)))
        .mix_after(Ms(230.0), cogs.peak_at(Db(-7.0)))
        .with_reverb(TOWER_REVERB, Db(-9.0))
}
