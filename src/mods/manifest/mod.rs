//! Parses a mod's `mod.toml`: its title, its chain of effects, its textures, and the versions of the modding
//! contracts that it needs.

mod entries;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::folder::Folder;
use super::{FileDiagnostic, Origin, Source};
use crate::files::toml_file::TableError;
use crate::files::{printable, printable_path, toml_file};
pub use entries::{EffectEntry, ModPath, Name, TextureEntry};
use entries::{Entry, PathOrTable};

/// The manifest's file name.
pub const MANIFEST: &str = "mod.toml";
/// The newest version of the modding interface that `docs/modding.md` describes.
const CONTRACT: u32 = 2;
/// The version of the contract for the files of `shaders/raycast/`. No other version is accepted.
pub const PASSES: u32 = 2;

/// The contents of `mod.toml`. A mod without that file has the default.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    contract: Option<u32>,
    /// The version of [`PASSES`] that its raycaster files were written for. The default is 1.
    passes: Option<u32>,
    title: Option<String>,
    #[serde(default)]
    pub about: String,
    pub author: Option<String>,
    #[serde(alias = "license")]
    pub licence: Option<String>,
    /// The post-processing chain. If `None`, it is the files of `effects/` sorted by name.
    effects: Option<Vec<PathOrTable<EffectEntry>>>,
    #[serde(default)]
    pub textures: BTreeMap<Name, PathOrTable<TextureEntry>>,
    #[serde(default)]
    pub tone: Tone,
    pub sky: Option<PathOrTable<TextureEntry>>,
    pub backdrop: Option<PathOrTable<TextureEntry>>,
    /// By the number of the material.
    #[serde(default)]
    pub walls: BTreeMap<String, PathOrTable<TextureEntry>>,
    /// The text that it was read from, if any.
    #[serde(skip)]
    source: Option<Source>,
    /// Warnings from converting the file that it was made from.
    #[serde(skip)]
    pub warnings: Vec<FileDiagnostic>,
}

/// How light above 1 is fitted to the screen at the end of a mod's chain.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Clamp,
    Soft,
    Filmic,
}

impl Tone {
    /// Returns its function in `shaders/effect/tone_curves.wgsl`. Clamping needs none.
    pub fn function(self) -> Option<&'static str> {
        match self {
            Self::Clamp => None,
            Self::Soft => Some("soft_curve"),
            Self::Filmic => Some("filmic_curve"),
        }
    }
}

impl Manifest {
    /// Reads the manifest of `folder`, or returns the default if it has none.
    pub fn of(folder: &Folder) -> Result<Self, FileDiagnostic> {
        if !folder.has(MANIFEST) {
            return Ok(Self::default());
        }
        Self::read(&Source {
            owner: String::new(),
            path: printable_path(&folder.root().join(MANIFEST)),
            text: String::from_utf8_lossy(&folder.read(MANIFEST)?).into(),
        })
    }

    /// Parses a manifest. Fails if it needs a later contract.
    pub fn read(source: &Source) -> Result<Self, FileDiagnostic> {
        #[derive(Deserialize)]
        struct Versioned {
            contract: Option<u32>,
        }
        let explain = |error: TableError| source.error_at(error.span, error.message);
        // Check the version first, since a newer manifest may have any layout.
        let Versioned { contract } = toml_file::parse(&source.text).map_err(explain)?;
        match contract.unwrap_or(1) {
            1..=CONTRACT => {
                let mut manifest: Self = toml_file::parse(&source.text).map_err(explain)?;
                manifest.source = Some(source.clone());
                if manifest.tone != Tone::Clamp && !manifest.is_hdr() {
                    let message = "a tone curve needs light above 1, which contract 1 clamps";
                    let problem = manifest.error_at("tone", message);
                    return Err(problem.with_help("add `contract = 2`"));
                }
                Ok(manifest)
            }
            other => {
                let message = format!("it needs contract {other}; this Raycade has {CONTRACT}");
                Err((source.error_at_word("contract", message))
                    .with_help("correct the number, or upgrade Raycade"))
            }
        }
    }

    /// Fails unless the manifest declares the present version of the raycaster's passes. `file` is
    /// one of them that the mod replaces.
    pub fn check_passes(&self, file: &Source) -> Result<(), FileDiagnostic> {
        let version = self.passes.unwrap_or(1);
        let help = match version {
            PASSES => return Ok(()),
            ..PASSES => format!(
                "delete the files of shaders/raycast/ that you have not changed; make your changes \
                 again in those of `raycade mod export`, and add `passes = {PASSES}` to {MANIFEST}"
            ),
            _ => "correct the number, or upgrade Raycade".into(),
        };
        let message =
            format!("the mod's passes are of version {version}; this Raycade has {PASSES}");
        Err(file.error(0..0, message).with_help(help))
    }

    /// Returns the manifest of a mod that is only the shader `file`.
    pub fn of_effect(file: &str) -> Self {
        let mut manifest = Self::default();
        manifest.default_effects([file].into_iter());
        manifest
    }

    /// Makes `files` the chain, unless the manifest lists its own.
    pub fn default_effects<'a>(&mut self, files: impl Iterator<Item = &'a str>) {
        let entry = |file: &str| PathOrTable(EffectEntry::of_path(ModPath(file.into())));
        (self.effects).get_or_insert_with(|| files.map(entry).collect());
    }

    /// Returns the entries of the chain, in order.
    pub fn effects(&self) -> impl Iterator<Item = &EffectEntry> {
        self.effects.iter().flatten().map(|entry| &entry.0)
    }

    /// Whether the mod's colours may go above 1, as they may from contract 2 on.
    pub fn is_hdr(&self) -> bool {
        self.contract.is_some_and(|contract| contract >= 2)
    }

    /// Returns an error at the first place where the manifest has `word`.
    pub fn error_at(&self, word: &str, message: impl Into<String>) -> FileDiagnostic {
        match &self.source {
            Some(source) => source.error_at_word(word, message),
            None => FileDiagnostic::of(MANIFEST.into(), message),
        }
    }

    /// Returns the title, escaped for printing, or else the mod's name.
    pub fn title(&self, origin: &Origin) -> String {
        let given = self.title.as_deref().filter(|title| !title.is_empty());
        given.map_or_else(|| origin.name(), printable)
    }
}

#[cfg(test)]
mod tests;
