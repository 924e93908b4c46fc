//! Drums, and three percussive building blocks that the effects also use. Each drum plays one note,
//! and ignores its pitch unless it is said to be tuned.

use super::instruments::Note;
use super::oscillators::{Partial, SINE, modal, noise, random};
use super::signal::Sound;
use super::units::{Db, Hz, Ms};

/// After this many half-lives a sound is 42 dB down and can be faded out.
const HALF_LIVES: f32 = 7.0;

/// A drum-like thud: a decaying sine whose pitch drops quickly from `high` to `low`.
pub fn thump(high: Hz, low: Hz, half_life: Ms) -> Sound {
    const DROP_HALF_LIFE: Ms = Ms(14.0);
    let pitch = |time: f32| {
        let tension = libm::exp2f(-time / DROP_HALF_LIFE.seconds());
        Hz(low.0 + (high.0 - low.0) * tension)
    };
    SINE.play(Ms(half_life.0 * HALF_LIVES), pitch)
        .percussive(half_life)
}

/// A decaying burst of band-passed noise around `centre`.
pub fn noise_burst(centre: Hz, half_life: Ms, seed: u32) -> Sound {
    const Q: f32 = 1.2;
    const HIGHEST: Hz = Hz(11_000.0);
    noise(Ms(half_life.0 * HALF_LIVES), seed)
        .band_pass(&[centre], Q)
        .low_pass(&[Hz(HIGHEST.0.min(3.0 * centre.0))])
        .percussive(half_life)
}

/// A water bubble: a decaying sine that rises from `pitch`.
pub fn bubble(pitch: Hz, half_life: Ms) -> Sound {
    const RISE: f32 = 2.6;
    SINE.glide(Ms(half_life.0 * HALF_LIVES), &[pitch, pitch.times(RISE)])
        .percussive(half_life)
}

/// A kick drum.
pub fn kick(note: Note) -> Sound {
    thump(Hz(165.0), Hz(54.0), Ms(48.0))
        .mix(noise_burst(Hz(1600.0), Ms(3.0), note.seed).peak_at(Db(-16.0)))
}

/// A snare drum.
pub fn snare(note: Note) -> Sound {
    thump(Hz(270.0), Hz(185.0), Ms(22.0))
        .peak_at(Db(-4.0))
        .mix(noise_burst(Hz(2600.0), Ms(36.0), note.seed).peak_at(Db(0.0)))
}

/// A hi-hat. It sounds closed on a short note and more open on a longer one.
pub fn hi_hat(note: Note) -> Sound {
    const HALF_LIFE_SHARE: f32 = 0.11;
    noise_burst(Hz(8000.0), Ms(note.length.0 * HALF_LIFE_SHARE), note.seed).high_pass(&[Hz(5000.0)])
}

/// A bombo, the deep and dull Andean bass drum.
pub fn bombo(note: Note) -> Sound {
    thump(Hz(120.0), Hz(66.0), Ms(70.0))
        .mix(thump(Hz(190.0), Hz(112.0), Ms(36.0)).peak_at(Db(-8.0)))
        .mix(noise_burst(Hz(420.0), Ms(16.0), note.seed).peak_at(Db(-9.0)))
}

/// A rim click: a stick on a drum's wooden hoop.
pub fn rim(note: Note) -> Sound {
    const WOOD: [Partial; 3] = [
        (1.0, 1.0, Ms(12.0)),
        (1.58, 0.6, Ms(8.0)),
        (2.71, 0.35, Ms(5.0)),
    ];
    modal(Ms(90.0), Hz(760.0), WOOD)
        .faded(Ms(1.0), Ms(20.0))
        .mix(noise_burst(Hz(2400.0), Ms(3.0), note.seed).peak_at(Db(-5.0)))
}

/// A shaker, with a soft attack.
pub fn shaker(note: Note) -> Sound {
    noise_burst(Hz(6200.0), Ms(17.0), note.seed)
        .high_pass(&[Hz(3500.0)])
        .faded(Ms(14.0), Ms(20.0))
}

/// A drop of water, at a random pitch.
pub fn drip(note: Note) -> Sound {
    const SPREAD_CENTS: f32 = 500.0;
    bubble(
        Hz(950.0).detuned(SPREAD_CENTS * random(note.seed, 1)),
        Ms(13.0),
    )
}

/// A wire brush swept over a snare drum.
pub fn brush(note: Note) -> Sound {
    noise_burst(Hz(2800.0), Ms(45.0), note.seed).faded(Ms(30.0), Ms(60.0))
}

/// A clock's escapement. It is tuned, so that a tick and a tock can differ.
pub fn escapement(note: Note) -> Sound {
    const PALLET: [Partial; 3] = [
        (1.0, 1.0, Ms(11.0)),
        (2.3, 0.5, Ms(6.0)),
        (3.7, 0.3, Ms(4.0)),
    ];
    modal(Ms(80.0), note.pitch, PALLET).faded(Ms(1.0), Ms(20.0))
}

/// A hammer on an anvil.
pub fn anvil(note: Note) -> Sound {
    const STEEL: [Partial; 5] = [
        (1.0, 0.8, Ms(75.0)),
        (1.51, 1.0, Ms(90.0)),
        (2.42, 0.7, Ms(60.0)),
        (2.98, 0.5, Ms(45.0)),
        (4.37, 0.35, Ms(25.0)),
    ];
    modal(Ms(450.0), Hz(988.0), STEEL)
        .faded(Ms(1.0), Ms(120.0))
        .peak_at(Db(0.0))
        .mix(noise_burst(Hz(3000.0), Ms(4.0), note.seed).peak_at(Db(-6.0)))
}

/// A tom-tom. It is tuned, so that a fill can fall.
pub fn tom(note: Note) -> Sound {
    thump(note.pitch.times(1.7), note.pitch, Ms(55.0))
        .mix(noise_burst(Hz(900.0), Ms(10.0), note.seed).peak_at(Db(-9.0)))
}
