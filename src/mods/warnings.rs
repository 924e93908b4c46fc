//! Collects the warnings about a mod: unused files, and sprites and sounds that no game can use.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{FileDiagnostic, Mod};
use crate::art::SpriteLibrary;
use crate::files::{builtin, quoted, toml_file};

impl Mod {
    /// Returns all the warnings about this mod. `art` is the result of [`Mod::art`].
    pub fn warnings(&self, art: &SpriteLibrary) -> Vec<FileDiagnostic> {
        let table = self
            .files
            .mod_text(SpriteLibrary::TABLE)
            .unwrap_or_default();
        let mismatches = art
            .mismatches_with_stock(|name| table.contains(name))
            .into_iter()
            .map(|(name, mismatch)| {
                self.table_error(
                    SpriteLibrary::TABLE,
                    format!("the sprite {} {mismatch}", quoted(name)).into(),
                )
            });
        (self
            .unused
            .iter()
            .chain(&self.conversion_warnings)
            .cloned()
            .chain(mismatches)
            .chain(self.unplayed_sounds())
            .map(FileDiagnostic::into_warning))
        .collect()
    }

    /// Warns of each sound in the mod's `sounds.toml` that neither the stock file nor an animation
    /// names.
    fn unplayed_sounds(&self) -> Vec<FileDiagnostic> {
        #[derive(Deserialize, Default)]
        #[serde(default)]
        struct Names {
            effects: BTreeMap<String, IgnoredAny>,
            music: BTreeMap<String, IgnoredAny>,
        }
        let names = |text| {
            let Names { effects, music } = toml_file::parse(text).unwrap_or_default();
            let tunes = music.into_keys().map(|name| ("tune", name));
            Vec::from_iter(
                effects
                    .into_keys()
                    .map(|name| ("effect", name))
                    .chain(tunes),
            )
        };
        let Some(own) = self.files.mod_text(Self::SOUNDS) else {
            return Vec::new();
        };
        let sprites = self
            .files
            .mod_text(SpriteLibrary::TABLE)
            .unwrap_or_default();
        let stock = names(builtin::text(Self::SOUNDS));
        let unplayed = names(own)
            .into_iter()
            .filter(|one| !stock.contains(one) && !sprites.contains(&one.1));
        let file_diagnostic = |(kind, name): (&str, String)| {
            let message = format!(
                "the {kind} {} is not one that any game plays",
                quoted(&name)
            );
            self.table_error(Self::SOUNDS, message.into())
                .with_help("`raycade mod export DIR` writes out the stock table")
        };
        unplayed.map(file_diagnostic).collect()
    }
}
