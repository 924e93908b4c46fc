//! The sounds of the Breaker: a ball among stained glass, stone and brass clockwork.

use super::Effect;
use super::layers::{Part, clink, explosion, jingle, knock, shatter, whoosh, wobble};
use crate::sound::drums::{hiss, rim, snare, thump};
use crate::sound::instruments::{bell, blip, brass, music_box, organ, synth_bass};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::sources::{Partial, SINE, Wave, crackle, ring};
use crate::sound::units::{Db, Hz, Ms};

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

/// The time that the tower takes to fall silent.
pub const TOWER: Ms = Ms(1100.0);

/// A pawl clicks over `teeth` of a wheel, one in each `period`, as its pitch goes through `stops`.
fn ratchet(teeth: u32, period: Ms, stops: &[Hz], seed: u32) -> Sound {
    (0..teeth).fold(Sound::default(), |all, tooth| {
        let pitch = Hz::along(stops, tooth as f32 / teeth as f32);
        let click = clink(pitch, seed + tooth).decaying(Ms(9.0));
        all.with_later(Ms(period.0 * tooth as f32), click)
    })
}

fn wall() -> Sound {
    phrase(rim, Ms(20.0), "x")
        .at(Db(-4.0))
        .with(thump(Hz(520.0), Hz(392.0), Ms(11.0)))
}

/// A sprung brass plate, tuned to the G below the bricks.
fn bat() -> Sound {
    const PLATE: [Partial; 4] = [
        (1.0, 1.0, Ms(42.0)),
        (2.0, 0.5, Ms(34.0)),
        (3.02, 0.3, Ms(22.0)),
        (5.4, 0.2, Ms(10.0)),
    ];
    ring(Ms(200.0), Hz(392.0), PLATE)
        .faded(Ms(1.0), Ms(50.0))
        .at(Db(0.0))
        .with(thump(Hz(300.0), Hz(196.0), Ms(20.0)).at(Db(-4.0)))
        .with(hiss(Hz(2600.0), Ms(3.0), 1).at(Db(-8.0)))
}

/// A catch slips, and a spring lets go.
fn serve() -> Sound {
    const COIL: Wave = Wave::Harmonics(&[1.0, 0.4, 0.25, 0.1]);
    let spring = wobble(
        COIL,
        Ms(220.0),
        &[Hz(330.0), Hz(660.0), Hz(784.0)],
        130.0,
        Ms(32.0),
    );
    clink(Hz(1500.0), 2)
        .at(Db(-3.0))
        .with_later(Ms(12.0), spring.struck(Ms(65.0)).at(Db(0.0)))
}

/// Only the note C, and low enough to stay sweet as the game raises it.
fn brick() -> Sound {
    const STEP: Ms = Ms(40.0);
    phrase(bell, STEP, "C5")
        .at(Db(-3.0))
        .with(phrase(music_box, STEP, "C6").at(Db(-3.0)))
        .decaying(Ms(130.0))
        .with(shatter(7, Ms(190.0), 3).at(Db(-2.0)))
}

fn crack() -> Sound {
    let chips = crackle(Ms(160.0), Hz(900.0), 4).band_pass(&[Hz(2600.0), Hz(1300.0)], 1.2);
    knock(Hz(290.0))
        .decaying(Ms(28.0))
        .at(Db(-2.0))
        .with(hiss(Hz(1900.0), Ms(9.0), 5).at(Db(-2.0)))
        .with_later(Ms(14.0), chips.struck(Ms(45.0)).at(Db(-3.0)))
}

/// Of no clear pitch, so that it is never taken for a brick that broke.
fn clang() -> Sound {
    const ANVIL: [Partial; 6] = [
        (1.0, 0.8, Ms(60.0)),
        (1.41, 1.0, Ms(85.0)),
        (2.37, 0.8, Ms(70.0)),
        (2.43, 0.5, Ms(75.0)),
        (3.81, 0.5, Ms(45.0)),
        (5.93, 0.35, Ms(25.0)),
    ];
    ring(Ms(380.0), Hz(470.0), ANVIL)
        .faded(Ms(1.0), Ms(80.0))
        .at(Db(0.0))
        .with(hiss(Hz(3200.0), Ms(4.0), 6).at(Db(-6.0)))
}

/// The brick's sound backwards: the splinters gather and set.
fn regrow() -> Sound {
    let mut gathering = brick().lasting(Ms(260.0));
    gathering.0.reverse();
    gathering
        .faded(Ms(120.0), Ms(15.0))
        .at(Db(0.0))
        .with_later(Ms(245.0), clink(Hz(1568.0), 7).at(Db(-2.0)))
}

/// The ball snaps to the magnet, which hums under the load.
fn stick() -> Sound {
    let hum = Wave::Saw
        .glide(Ms(200.0), &[Hz(165.0), Hz(110.0), Hz(110.0)])
        .low_pass(&[Hz(1800.0), Hz(500.0)]);
    clink(Hz(880.0), 8)
        .decaying(Ms(10.0))
        .at(Db(0.0))
        .with(hum.faded(Ms(10.0), Ms(130.0)).at(Db(-4.0)))
}

/// A shutter is wound open, and wings come through.
fn hatch() -> Sound {
    let wings = whoosh(Ms(90.0), Ms(170.0), &[Hz(600.0), Hz(1100.0)], 9).trembling(Ms(38.0), 0.9);
    ratchet(5, Ms(32.0), &[Hz(900.0), Hz(1300.0)], 10)
        .at(Db(-2.0))
        .with_later(Ms(160.0), knock(Hz(240.0)).at(Db(-3.0)))
        .with_later(Ms(160.0), wings.at(Db(-2.0)))
}

fn shot() -> Sound {
    Wave::Square
        .glide(Ms(120.0), &[Hz(1900.0), Hz(760.0), Hz(420.0)])
        .low_pass(&[Hz(4000.0), Hz(1200.0)])
        .struck(Ms(30.0))
        .with(hiss(Hz(3400.0), Ms(5.0), 15).at(Db(-7.0)))
}

fn capsule() -> Sound {
    const PARTS: [Part; 2] = [
        (music_box, Db(0.0), "G5 C6 E6 A6!"),
        (blip, Db(-6.0), "G4 C5 E5 A5"),
    ];
    jingle(Ms(48.0), &PARTS).decaying(Ms(260.0))
}

/// Tritones that stumble downwards, where a good capsule runs up.
fn curse() -> Sound {
    const PARTS: [Part; 3] = [
        (organ, Db(0.0), "Eb4 D4 C#4 - -"),
        (organ, Db(-2.0), "A3 G#3 G3 - -"),
        (music_box, Db(-6.0), "Eb6 A5 G5"),
    ];
    jingle(Ms(90.0), &PARTS)
        .low_pass(&[Hz(3500.0), Hz(500.0)])
        .trembling(Ms(60.0), 0.35)
}

fn life() -> Sound {
    const PARTS: [Part; 3] = [
        (music_box, Db(0.0), "C6 E6 G6 . D6 G6 A6 . C7! - - -"),
        (brass, Db(-4.0), "E5 - - . D5 - - . G5 - - -"),
        (brass, Db(-7.0), "C5 - - . G4 - - . E5 - - -"),
    ];
    jingle(Ms(58.0), &PARTS)
}

/// A moth goes up in a puff of dust.
fn pop() -> Sound {
    let dust = whoosh(Ms(15.0), Ms(230.0), &[Hz(3000.0), Hz(900.0)], 16).trembling(Ms(30.0), 0.7);
    explosion(Ms(22.0), 17)
        .high_pass(&[Hz(160.0)])
        .at(Db(-2.0))
        .with(thump(Hz(900.0), Hz(260.0), Ms(20.0)).at(Db(0.0)))
        .with(dust.at(Db(-6.0)))
}

/// A winch hauls the gate up to its stop, and a bell calls the player over.
fn gate() -> Sound {
    const RAISED: Ms = Ms(440.0);
    const CALL: [Part; 2] = [
        (bell, Db(0.0), "A5 E6 A6"),
        (brass, Db(-7.0), "A4 E5 - - -"),
    ];
    ratchet(11, Ms(40.0), &[Hz(600.0), Hz(1200.0)], 19)
        .at(Db(-3.0))
        .with(whoosh(RAISED, Ms(60.0), &[Hz(180.0), Hz(520.0)], 30).at(Db(-7.0)))
        .with_later(RAISED, knock(Hz(150.0)).at(Db(-3.0)))
        .with_later(RAISED, jingle(Ms(95.0), &CALL).at(Db(0.0)))
}

/// The opening of the tower's tune, which lands on A major.
fn leave() -> Sound {
    const PARTS: [Part; 6] = [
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
    jingle(Ms(80.0), &PARTS).at(Db(0.0)).with(air.at(Db(-12.0)))
}

/// The ball whistles down the shaft, and the music box runs down after it.
fn miss() -> Sound {
    let fall = SINE.glide(Ms(620.0), &[Hz(990.0), Hz(620.0), Hz(200.0)]);
    phrase(music_box, Ms(55.0), "E5 C5 . A4 . . Eb4")
        .at(Db(0.0))
        .with(fall.faded(Ms(15.0), Ms(350.0)).at(Db(-6.0)))
        .in_room(TOWER, Db(-9.0))
}

/// The bat bursts, and its cogs roll away.
fn smash() -> Sound {
    let cogs = ratchet(8, Ms(72.0), &[Hz(1500.0), Hz(650.0)], 32).decaying(Ms(300.0));
    explosion(Ms(120.0), 40)
        .with(clang().at(Db(-5.0)))
        .with(shatter(14, Ms(500.0), 42).at(Db(-6.0)))
        .with_later(Ms(230.0), cogs.at(Db(-7.0)))
        .in_room(TOWER, Db(-9.0))
}
