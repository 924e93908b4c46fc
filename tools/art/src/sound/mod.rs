//! Synthesises the sound effects and music under `assets/sounds/`.
//!
//! A new effect is a function and a table row in `effects`. A new tune is a score in `music`,
//! written as `notation` describes. Either also needs a line in `assets/sounds.toml`.

mod drums;
mod effects;
pub mod encode;
mod filter;
mod harmony;
mod instruments;
mod mixer;
mod music;
mod notation;
mod oscillators;
pub mod paint;
mod reverb;
mod score;
pub mod signal;
mod units;

use anyhow::Result;
use encode::Clip;

/// Synthesises each effect and tune, with its path under `assets/sounds/` without `.ogg`. Each is
/// made only when the iterator reaches it, because a tune takes tens of megabytes.
pub fn clips() -> impl Iterator<Item = Result<(String, Clip)>> {
    let effects = effects::ALL
        .iter()
        .copied()
        .flatten()
        .map(|&(name, length, synthesise)| {
            Ok((
                name.to_owned(),
                Clip::effect(effects::master(synthesise(), length)),
            ))
        });
    let music = music::ALL.iter().map(|tune| {
        Ok((
            format!("music/{}", tune.name),
            Clip::music(mixer::mix(tune)?),
        ))
    });
    effects
        .chain(music)
        .chain(paint::clips())
        .chain(compact_clips())
}

/// Synthesises the effects and mono tunes that are encoded at the lowest bit rates.
fn compact_clips() -> impl Iterator<Item = Result<(String, Clip)>> {
    /// Vorbis quality, from -0.2 to 1.
    const EFFECT_QUALITY: f32 = 0.2;
    const MUSIC_QUALITY: f32 = -0.2;
    let effects = effects::COMPACT.iter().copied().flatten();
    let effects = effects.map(|&(name, length, synthesise)| {
        let sound = effects::master(synthesise(), length);
        Ok((name.to_owned(), Clip::mono(sound, EFFECT_QUALITY)))
    });
    effects.chain(music::MONO.iter().map(|tune| {
        let clip = Clip::mono(mixer::mix_mono(tune)?, MUSIC_QUALITY);
        Ok((format!("music/{}", tune.name), clip))
    }))
}
