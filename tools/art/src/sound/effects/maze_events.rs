//! The sounds of the maze's quest: things found and drunk, the after-life, and the goal.

use super::Effect;
use super::layers::{Part, chord, jingle, whoosh, wobble};
use crate::shape::ease;
use crate::sound::drums::{hiss, kick, snare, thump};
use crate::sound::instruments::{bell, blip, ghost, harp, lead, marimba, pad, synth_bass};
use crate::sound::score::phrase;
use crate::sound::signal::Sound;
use crate::sound::sources::{SINE, Wave, crackle};
use crate::sound::units::{Db, Hz, Ms};

pub const EFFECTS: &[Effect] = &[
    ("maze/key", Ms(700.0), key),
    ("maze/item", Ms(550.0), item),
    ("maze/life", Ms(900.0), life),
    ("maze/poison", Ms(1100.0), poison),
    ("maze/map", Ms(300.0), map),
    ("maze/night", Ms(650.0), night),
    ("maze/afterlife", Ms(1700.0), afterlife),
    ("maze/revive", Ms(1200.0), revive),
    ("maze/goal", Ms(3000.0), goal),
];

/// When a drink has gone down and begins to work.
const SWALLOWED: Ms = Ms(250.0);

/// Two swallows, each a bubble that rises in pitch as it closes.
fn gulp() -> Sound {
    const THROAT: Wave = Wave::Harmonics(&[1.0, 0.35, 0.12]);
    let swallow = |pitch: Hz| {
        THROAT
            .glide(Ms(95.0), &[1.3, 0.85, 1.3, 2.4].map(|it| pitch.times(it)))
            .faded(Ms(12.0), Ms(40.0))
            .with(thump(Hz(170.0), Hz(95.0), Ms(14.0)).at(Db(-4.0)))
    };
    swallow(Hz(210.0))
        .with_later(Ms(130.0), swallow(Hz(250.0)))
        .at(Db(0.0))
}

fn key() -> Sound {
    const PARTS: [Part; 2] = [
        (bell, Db(0.0), "B5 E6 . B6!"),
        (blip, Db(-11.0), "B4 E5 . B5"),
    ];
    jingle(Ms(50.0), &PARTS).decaying(Ms(330.0))
}

fn item() -> Sound {
    const PARTS: [Part; 3] = [
        (marimba, Db(0.0), "G4 D5 B4 G5!"),
        (harp, Db(-4.0), "G3 . . B4"),
        (bell, Db(-11.0), ". . . D6"),
    ];
    jingle(Ms(65.0), &PARTS)
}

fn life() -> Sound {
    let sparkle = phrase(bell, Ms(45.0), "G5? B5? D6 G6 A6 B6 D7").decaying(Ms(260.0));
    gulp().with_later(SWALLOWED, sparkle.at(Db(0.0)))
}

/// Two voices a sour interval apart lurch downwards, out of step with each other.
fn poison() -> Sound {
    const LENGTH: Ms = Ms(820.0);
    const SAG: [Hz; 4] = [Hz(330.0), Hz(350.0), Hz(260.0), Hz(165.0)];
    let sour = SAG.map(|stop| stop.detuned(630.0));
    let groan = wobble(Wave::Square, LENGTH, &SAG, 150.0, Ms(150.0))
        .with(wobble(Wave::Saw, LENGTH, &sour, 110.0, Ms(190.0)).at(Db(-4.0)))
        .low_pass(&[700.0, 1700.0, 600.0, 1200.0, 350.0].map(Hz))
        .faded(Ms(60.0), Ms(250.0));
    gulp().with_later(SWALLOWED, groan.at(Db(-1.0)))
}

/// A sheet rustles open and is pulled taut.
fn map() -> Sound {
    let rustle = |rise: Ms, fall: Ms, centre: Hz, seed| {
        let creases = crackle(rise + fall, Hz(1100.0), seed).band_pass(&[centre], 0.9);
        whoosh(rise, fall, &[centre.times(0.5), centre], seed + 1)
            .at(Db(-4.0))
            .with(creases.faded(rise, fall).at(Db(0.0)))
    };
    rustle(Ms(20.0), Ms(100.0), Hz(2600.0), 1)
        .with_later(Ms(90.0), rustle(Ms(70.0), Ms(70.0), Hz(3600.0), 3))
        .with_later(Ms(185.0), hiss(Hz(1100.0), Ms(12.0), 5).at(Db(-1.0)))
}

/// A tube charges: a whine that climbs and levels off, over a hum.
fn night() -> Sound {
    const LENGTH: Ms = Ms(650.0);
    const TUBE: Wave = Wave::Harmonics(&[1.0, 0.12]);
    let whine = TUBE.glide(LENGTH, &[500.0, 1400.0, 2100.0, 2500.0, 2640.0].map(Hz));
    let hum = Wave::Saw
        .glide(LENGTH, &[Hz(82.0), Hz(124.0)])
        .low_pass(&[Hz(500.0)]);
    whine
        .with(hum.at(Db(-7.0)))
        .decaying(Ms(260.0))
        .faded(Ms(60.0), Ms(250.0))
}

/// A last heartbeat, and a wail that falls two octaves down a well.
fn afterlife() -> Sound {
    const LENGTH: Ms = Ms(1350.0);
    const VOICE: Wave = Wave::Harmonics(&[1.0, 0.05, 0.15]);
    const FALL: [Hz; 5] = [Hz(880.0), Hz(940.0), Hz(660.0), Hz(415.0), Hz(220.0)];
    let under = FALL.map(|stop| stop.detuned(-300.0));
    let wail = wobble(VOICE, LENGTH, &FALL, 40.0, Ms(170.0))
        .with(wobble(SINE, LENGTH, &under, 55.0, Ms(215.0)).at(Db(-6.0)))
        .faded(Ms(160.0), Ms(600.0));
    let wind = whoosh(Ms(300.0), Ms(1100.0), &[Hz(2600.0), Hz(250.0)], 6);
    thump(Hz(150.0), Hz(55.0), Ms(80.0))
        .with(wail.at(Db(-2.0)))
        .with(wind.at(Db(-9.0)))
        .in_room(Ms(2200.0), Db(-3.0))
}

/// The wail climbs back, the heart starts, and a chord of E major opens.
fn revive() -> Sound {
    const RISE: Ms = Ms(460.0);
    const PARTS: [Part; 3] = [
        (harp, Db(-3.0), "E4? G#4? B4 E5 G#5 B5 E5 - - -"),
        (bell, Db(-1.0), ". . . . . . E6! G#6 B6 -"),
        (ghost, Db(-9.0), ". . . . . G#5 - - - - - -"),
    ];
    let wail = wobble(
        SINE,
        RISE,
        &[Hz(220.0), Hz(370.0), Hz(988.0)],
        40.0,
        Ms(110.0),
    );
    let beat = || thump(Hz(170.0), Hz(70.0), Ms(40.0));
    jingle(Ms(70.0), &PARTS)
        .at(Db(0.0))
        .with(wail.faded(Ms(200.0), Ms(120.0)).at(Db(-10.0)))
        .with_later(Ms(420.0), beat().at(Db(-5.0)))
        .with_later(Ms(590.0), beat().at(Db(-8.0)))
}

/// A chord of B swells and brightens under a harp, and breaks into the maze's theme in E major.
fn goal() -> Sound {
    const SWELL: Ms = Ms(1300.0);
    const RUN: &str = "B3 D#4 F#4 A4 B4 C#5 D#5 F#5 A5 B5 C#6 D#6 F#6";
    const FANFARE: [Part; 7] = [
        (lead, Db(0.0), "B4 . E5 . F#5 G#5 B5 - - - - - - - - - -"),
        (lead, Db(-6.0), "G#4 . B4 . D#5 E5 G#5 - - - - - - - - - -"),
        (lead, Db(-8.0), "E4 . G#4 . B4 B4 E5 - - - - - - - - - -"),
        (synth_bass, Db(-4.0), "E2 - - - B2 - E2 - - - - - - - - - -"),
        (bell, Db(-7.0), "E6 . . . . . E6 G#6 B6 E7 B6? E7?"),
        (kick, Db(-4.0), "x . . . . . x"),
        (snare, Db(-9.0), "x . x? . x? x x!"),
    ];
    let suspended = chord(pad, SWELL, &["B2", "F#3", "B3", "E4", "A4"]);
    let air = whoosh(SWELL, Ms(200.0), &[Hz(200.0), Hz(900.0), Hz(5000.0)], 7);
    let swell = suspended
        .at(Db(-2.0))
        .with(phrase(harp, Ms(100.0), RUN).at(Db(-3.0)))
        .with(air.at(Db(-5.0)))
        .shaped(|time| 0.25 + 0.75 * ease(time / SWELL.seconds()));
    let cymbal = hiss(Hz(6000.0), Ms(200.0), 8);
    swell
        .at(Db(-3.0))
        .with_later(SWELL, jingle(Ms(90.0), &FANFARE).at(Db(0.0)))
        .with_later(SWELL, cymbal.at(Db(-13.0)))
}
