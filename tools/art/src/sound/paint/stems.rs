//! Mixes a tune as mono stems: loops of equal length that the game plays together.

use crate::sound::mixer::{mix_tracks, standard_gain};
use crate::sound::score::{Track, Tune};
use crate::sound::signal::Sound;
use anyhow::Result;

/// A tune, and the tracks of each of its stems in the order in which the game adds them.
pub struct Stems {
    pub tune: Tune,
    pub layers: &'static [&'static [&'static Track]],
}

impl Stems {
    /// Returns each stem with its name: the tune's, and from the second on with `-2`, `-3` and so
    /// on. Their sum has the standard loudness. Fails if that sum would peak too high.
    pub fn mix(&self) -> Result<Vec<(String, Sound)>> {
        let stems: Vec<Sound> = self
            .layers
            .iter()
            .map(|tracks| mix_tracks(&self.tune, tracks).into_iter().sum())
            .collect();
        let whole: Sound = stems.iter().cloned().sum();
        let gain = standard_gain(&self.tune, &[whole.clone(), whole])?;
        let name = |number| match number {
            1 => self.tune.name.to_owned(),
            _ => format!("{}-{number}", self.tune.name),
        };
        let named = (1..).zip(stems);
        Ok(named
            .map(|(number, stem)| (name(number), stem.scaled(gain)))
            .collect())
    }
}
