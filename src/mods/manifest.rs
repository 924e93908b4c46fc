//! Parses a mod's `mod.toml`: its title, its chain of effects, and the versions of the modding
//! contracts that it needs.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, value::MapAccessDeserializer};

use super::folder::{self, Folder};
use super::{FileDiagnostic, Origin, Source};
use crate::files::toml_file::TableError;
use crate::files::{printable, printable_path, quoted, toml_file};

/// The manifest's file name.
pub const MANIFEST: &str = "mod.toml";
/// The version of the modding interface that `docs/modding.md` describes.
const CONTRACT: u32 = 1;
/// The version of the contract for the files of `shaders/raycast/`. No other version is accepted.
pub const PASSES: u32 = 2;

/// The contents of `mod.toml`. A mod without that file has the default.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    #[serde(rename = "contract")]
    _contract: Option<IgnoredAny>,
    /// The version of [`PASSES`] that its raycaster files were written for. The default is 1.
    passes: Option<u32>,
    title: Option<String>,
    #[serde(default)]
    pub about: String,
    /// The post-processing chain. If `None`, it is the files of `effects/` sorted by name.
    #[serde(default, deserialize_with = "chain")]
    pub effects: Option<Vec<EffectEntry>>,
}

/// One effect as the manifest declares it: the paths of its shader and of its channels' pictures.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EffectEntry {
    pub file: String,
    pub channel1: Option<String>,
    pub channel2: Option<String>,
    pub channel3: Option<String>,
}

impl EffectEntry {
    /// Returns an effect with no pictures.
    pub fn plain(file: &str) -> Self {
        Self {
            file: file.into(),
            ..Self::default()
        }
    }

    /// Returns the paths of its pictures and its shader.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        let pictures = [&self.channel1, &self.channel2, &self.channel3];
        pictures.into_iter().flatten().chain([&self.file])
    }

    /// Normalises its paths, turning `\` into `/` and dropping `.`. Fails if one leaves the mod's
    /// folder.
    fn with_normalised_paths<E: de::Error>(mut self) -> Result<Self, E> {
        let pictures = [&mut self.channel1, &mut self.channel2, &mut self.channel3];
        for path in pictures.into_iter().flatten().chain([&mut self.file]) {
            *path = path.replace('\\', "/");
            let refuse = |cause| E::custom(format!("{}: {cause}", quoted(path)));
            folder::check_relative_path(path).map_err(refuse)?;
            *path = Vec::from_iter(path.split('/').filter(|&part| part != ".")).join("/");
        }
        Ok(self)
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
            1..=CONTRACT => toml_file::parse(&source.text).map_err(explain),
            other => {
                let at = source.text.find("contract").unwrap_or(0);
                let message = format!("it needs contract {other}; this Raycade has {CONTRACT}");
                Err((source.error(at..at + "contract".len(), message))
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
        Self {
            effects: Some(vec![EffectEntry::plain(file)]),
            ..Self::default()
        }
    }

    /// Returns the title, escaped for printing, or else the mod's name.
    pub fn title(&self, origin: &Origin) -> String {
        let given = self.title.as_deref().filter(|title| !title.is_empty());
        given.map_or_else(|| origin.name(), printable)
    }
}

fn chain<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<EffectEntry>>, D::Error> {
    let links = Vec::<ChainEntry>::deserialize(from)?;
    Ok(Some(links.into_iter().map(|link| link.0).collect()))
}

/// An effect written as either a path or a table. serde's `untagged` would not say what is wrong
/// inside the table.
struct ChainEntry(EffectEntry);

impl<'de> Deserialize<'de> for ChainEntry {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ChainEntryVisitor).map(Self)
    }
}

struct ChainEntryVisitor;

impl<'de> de::Visitor<'de> for ChainEntryVisitor {
    type Value = EffectEntry;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an effect's path, or a table with its `file`")
    }

    fn visit_str<E: de::Error>(self, file: &str) -> Result<EffectEntry, E> {
        EffectEntry::plain(file).with_normalised_paths()
    }

    fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<EffectEntry, M::Error> {
        EffectEntry::deserialize(MapAccessDeserializer::new(table))?.with_normalised_paths()
    }
}
