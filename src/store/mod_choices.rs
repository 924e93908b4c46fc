//! The store's `mods.json`: the mod that the player has chosen, and the values of all mods'
//! sliders.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::json;

use super::records::{VERSION, read_json};
use super::save_file::{Format, SaveFileError};
use crate::mods::{Fingerprint, Slider, SliderValues};

/// The contents of `mods.json`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct ModChoices {
    /// A built-in mod's name or a mod folder's absolute path. `None` for no mod.
    pub chosen: Option<String>,
    pub sliders: SliderValues,
    /// For the path of each mod with sliders, the hash of its shaders when it was last used.
    #[serde(default)]
    fingerprints: BTreeMap<String, String>,
}

/// A change to [`ModChoices`], which is applied to the file as it is at the time of saving.
#[derive(Debug)]
pub enum ModChange {
    /// Sets [`ModChoices::chosen`].
    Choose(Option<String>),
    /// Sets a slider's value.
    SetSlider(Slider, f64),
    /// A mod was loaded that is new, edited or moved.
    Loaded {
        fingerprint: Fingerprint,
        /// The mod's old path, whose slider values it takes over.
        moved_from: Option<String>,
    },
}

impl ModChoices {
    pub fn apply(&mut self, change: &ModChange) {
        match change {
            ModChange::Choose(id) => self.chosen.clone_from(id),
            ModChange::SetSlider(slider, value) => self.sliders.set(slider, *value),
            ModChange::Loaded {
                fingerprint: Fingerprint { owner, hash },
                moved_from,
            } => {
                if let Some(old) = moved_from {
                    self.sliders.rename(old, owner);
                    self.fingerprints.remove(old);
                }
                self.fingerprints.insert(owner.clone(), hash.clone());
            }
        }
    }

    /// Returns the change to save if a mod that was just loaded has sliders and is new, edited or
    /// moved. `sliders` are all those in use, and `missing_paths` are where mods used to be.
    pub fn change_on_load(
        &self,
        fingerprint: &Fingerprint,
        sliders: &[Slider],
        missing_paths: &[String],
    ) -> Option<ModChange> {
        let own: Vec<_> = sliders
            .iter()
            .filter(|one| one.owner == fingerprint.owner)
            .collect();
        if own.is_empty() {
            return None;
        }
        let moved_from = self.old_path(fingerprint, &own, missing_paths);
        let is_unchanged = self.fingerprints.get(&fingerprint.owner) == Some(&fingerprint.hash);
        (moved_from.is_some() || !is_unchanged).then(|| ModChange::Loaded {
            fingerprint: fingerprint.clone(),
            moved_from,
        })
    }

    /// Finds where a mod with no saved values was moved from: the path in `missing_paths` that has
    /// a value for one of its sliders, and had the same shaders or, failing that, has the same file
    /// name. Returns `None` if there is no such path, or a tie.
    fn old_path(
        &self,
        new: &Fingerprint,
        sliders: &[&Slider],
        missing_paths: &[String],
    ) -> Option<String> {
        if self.sliders.owners().contains(&new.owner) {
            return None;
        }
        let similarity = |old: &String| {
            let has_same_shaders = self.fingerprints.get(old) == Some(&new.hash);
            let has_same_name = Path::new(old).file_name() == Path::new(&new.owner).file_name();
            2 * u8::from(has_same_shaders) + u8::from(has_same_name)
        };
        let fits = |old: &&String| {
            sliders
                .iter()
                .any(|one| self.sliders.stored(old, one).is_some())
        };
        let candidates = missing_paths.iter().filter(fits);
        let best = candidates
            .clone()
            .map(similarity)
            .max()
            .filter(|&best| best > 0)?;
        let mut best_matches = candidates.filter(|old| similarity(old) == best);
        match (best_matches.next(), best_matches.next()) {
            (Some(only), None) => Some(only.clone()),
            _ => None,
        }
    }
}

impl Format for ModChoices {
    const FILE: &'static str = "mods.json";
    const IS_RESET_BY_DELETING: bool = true;

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        read_json(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        let file = json!({
            "version": VERSION,
            "chosen": self.chosen,
            "sliders": self.sliders,
            "fingerprints": self.fingerprints,
        });
        format!("{file:#}\n").into()
    }
}
