//! The sounds and music of painting the Maze. They are mono and of a lower bit rate than the rest,
//! because the published crate may not exceed 10 MB.
//!
//! Pitched effects keep to the pentatonic scale of C, which agrees with every bar of the tune.

mod brush;
mod creatures;
mod king_tune;
mod stems;
mod tune;
mod world;

use super::effects::master;
use super::encode::Clip;
use anyhow::Result;

/// Vorbis quality, from -0.2 to 1.
const EFFECT_QUALITY: f32 = 0.2;
const MUSIC_QUALITY: f32 = -0.14;

/// Synthesises each effect and stem, with its path under `assets/sounds/` without `.ogg`.
pub fn clips() -> impl Iterator<Item = Result<(String, Clip)>> {
    let effects = [brush::EFFECTS, world::EFFECTS, creatures::EFFECTS]
        .into_iter()
        .flatten()
        .map(|&(name, length, synthesise)| {
            let sound = master(synthesise(), length);
            Ok((name.to_owned(), Clip::mono(sound, EFFECT_QUALITY)))
        });
    let music = [&tune::STEMS, &king_tune::STEMS]
        .into_iter()
        .flat_map(|tune| match tune.mix() {
            Ok(stems) => stems.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
        .map(|stem| {
            stem.map(|(name, sound)| (format!("music/{name}"), Clip::mono(sound, MUSIC_QUALITY)))
        });
    effects.chain(music)
}
