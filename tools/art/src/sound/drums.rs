//! The unpitched instruments, and the thump, hiss and bubble that they and effects are made of.

use super::instruments::Note;
use super::signal::Sound;
use super::sources::{Partial, SINE, noise, random, ring};
use super::units::{Db, Hz, Ms};

/// After this many half-lives a sound is 42 dB down and can be faded out.
const HALF_LIVES: f32 = 7.0;

/// A skin or a soft body: a sine that drops quickly from `high` to `low` as it dies.
pub fn thump(high: Hz, low: Hz, half_life: Ms) -> Sound {
    const DROP_HALF_LIFE: Ms = Ms(14.0);
    let pitch = |time: f32| {
        let tension = libm::exp2f(-time / DROP_HALF_LIFE.seconds());
        Hz(low.0 + (high.0 - low.0) * tension)
    };
    SINE.play(Ms(half_life.0 * HALF_LIVES), pitch)
        .struck(half_life)
}

/// A dying burst of noise around `centre`.
pub fn hiss(centre: Hz, half_life: Ms, seed: u32) -> Sound {
    const Q: f32 = 1.2;
    const HIGHEST: Hz = Hz(11_000.0);
    noise(Ms(half_life.0 * HALF_LIVES), seed)
        .band_pass(&[centre], Q)
        .low_pass(&[Hz(HIGHEST.0.min(3.0 * centre.0))])
        .struck(half_life)
}

/// A bubble, which rings ever higher as it nears the surface.
pub fn bubble(pitch: Hz, half_life: Ms) -> Sound {
    const RISE: f32 = 2.6;
    SINE.glide(Ms(half_life.0 * HALF_LIVES), &[pitch, pitch.times(RISE)])
        .struck(half_life)
}

pub fn kick(note: Note) -> Sound {
    thump(Hz(165.0), Hz(54.0), Ms(48.0)).with(hiss(Hz(1600.0), Ms(3.0), note.seed).at(Db(-16.0)))
}

pub fn snare(note: Note) -> Sound {
    thump(Hz(270.0), Hz(185.0), Ms(22.0))
        .at(Db(-4.0))
        .with(hiss(Hz(2600.0), Ms(36.0), note.seed).at(Db(0.0)))
}

/// Closed when it lasts one short step, and more open the longer it is held.
pub fn hi_hat(note: Note) -> Sound {
    const HALF_LIFE_SHARE: f32 = 0.11;
    hiss(Hz(8000.0), Ms(note.length.0 * HALF_LIFE_SHARE), note.seed).high_pass(&[Hz(5000.0)])
}

/// A big drum with the hair left on its skin: deep, dull and soft-edged.
pub fn bombo(note: Note) -> Sound {
    thump(Hz(120.0), Hz(66.0), Ms(70.0))
        .with(thump(Hz(190.0), Hz(112.0), Ms(36.0)).at(Db(-8.0)))
        .with(hiss(Hz(420.0), Ms(16.0), note.seed).at(Db(-9.0)))
}

/// A stick on a drum's wooden hoop.
pub fn rim(note: Note) -> Sound {
    const WOOD: [Partial; 3] = [
        (1.0, 1.0, Ms(12.0)),
        (1.58, 0.6, Ms(8.0)),
        (2.71, 0.35, Ms(5.0)),
    ];
    ring(Ms(90.0), Hz(760.0), WOOD)
        .faded(Ms(1.0), Ms(20.0))
        .with(hiss(Hz(2400.0), Ms(3.0), note.seed).at(Db(-5.0)))
}

/// Seeds in a gourd, which take a moment to land.
pub fn shaker(note: Note) -> Sound {
    hiss(Hz(6200.0), Ms(17.0), note.seed)
        .high_pass(&[Hz(3500.0)])
        .faded(Ms(14.0), Ms(20.0))
}

/// A drop that falls into a pool, never twice of the same size.
pub fn drip(note: Note) -> Sound {
    const SPREAD_CENTS: f32 = 500.0;
    bubble(
        Hz(950.0).detuned(SPREAD_CENTS * random(note.seed, 1)),
        Ms(13.0),
    )
}
