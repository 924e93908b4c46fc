//! Loads a mod from a folder or from the binary: its replacement files, its chain of
//! post-processing effects, and warnings about it. Compiling its shaders is the renderer's job.

mod archive;
mod builtin;
mod file_diagnostic;
mod folder;
mod levels;
mod manifest;
mod open;
mod origin;
mod pack;
mod pictures;
mod single_file;
mod sliders;
mod sounds;
mod unused;
mod warnings;

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use bytes::Bytes;

use crate::files::builtin::STOCK;
use crate::files::toml_file::TableError;
use crate::files::{Assets, printable_path};
pub use builtin::{exported_files, starter_files};
pub use file_diagnostic::{FileDiagnostic, Source};
use folder::Folder;
pub use levels::{LEVELS_PREFIX, level_files};
use manifest::MANIFEST;
use open::open;
pub use origin::{Listing, Origin, list, looks_like_a_mod};
pub use pack::pack;
pub use sliders::{Fingerprint, Slider, SliderValues};
pub use sounds::{SOUND_FORMATS, sound_path};

/// Limit on the effects in the whole chain.
const MAX_EFFECTS: usize = 16;

/// One full-screen post-processing pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub source: Source,
    /// The path and undecoded bytes of the picture bound to each of channels 1 to 3.
    pub channels: [Option<(PathBuf, Bytes)>; 3],
}

/// The mod and the extra effects that the player has selected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The main mod, if any.
    pub chosen: Option<Origin>,
    /// Mods of which only the effects are used. They run after the main mod's.
    pub effects: Vec<Origin>,
}

impl Selection {
    /// Returns the main mod, and then the extra effects.
    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.chosen.iter().chain(&self.effects)
    }

    /// Loads the main mod and appends the extra effects to its chain.
    pub fn read(&self) -> Result<Mod, FileDiagnostic> {
        let mut whole = (self.chosen.as_ref()).map_or(Ok(Mod::default()), Mod::read)?;
        for origin in &self.effects {
            let Mod {
                effects,
                fingerprints,
                ..
            } = Mod::read(origin)?;
            if effects.is_empty() {
                let file_diagnostic =
                    FileDiagnostic::of(origin.printable_name(), "this mod has no effects");
                return Err(file_diagnostic.with_help("load it with --mod"));
            }
            whole.effects.extend(effects);
            whole.fingerprints.extend(fingerprints);
        }
        match whole.effects.get(MAX_EFFECTS) {
            Some(one_too_many) => Err(FileDiagnostic::of(
                one_too_many.source.path.clone(),
                format!("the chain of effects passes the limit of {MAX_EFFECTS}"),
            )),
            None => Ok(whole),
        }
    }
}

/// A mod whose files have been read but not yet compiled or decoded. The default changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Mod {
    pub title: String,
    /// Its files over the stock ones. A file that equals the stock one is left out.
    pub files: Assets,
    /// The post-processing chain, in order.
    pub effects: Vec<Effect>,
    /// The fingerprint of this mod and of each appended one. Built-in mods have none.
    pub fingerprints: Vec<Fingerprint>,
    /// Warnings about files that have no effect.
    unused: Vec<FileDiagnostic>,
    /// The key that its slider values are saved under.
    id: String,
    /// The folder that messages show its files in.
    root: PathBuf,
    /// Paths of all the files that were read from its folders.
    inputs: Vec<PathBuf>,
}

impl Mod {
    /// Path of the file that declares the sounds.
    pub const SOUNDS: &str = "assets/sounds.toml";

    /// Reads a mod's manifest and files.
    pub fn read(origin: &Origin) -> Result<Self, FileDiagnostic> {
        let (folder, mut manifest) = open(origin)?;
        let mut this = Self {
            title: manifest.title(origin),
            id: origin.id(),
            root: folder.root().into(),
            ..Self::default()
        };
        let (mut found, unread) = match origin {
            Origin::Effect(_) => Default::default(),
            _ => folder.read_all()?,
        };
        let chain = manifest.effects.take().unwrap_or_else(|| {
            let listed = found.keys().filter(|path| path.starts_with("effects/"));
            let shaders = listed.filter(|path| folder::is_shader(path));
            shaders
                .map(|path| manifest::EffectEntry::plain(path))
                .collect()
        });
        for declared in &chain {
            this.effects.push(this.effect(&folder, declared)?);
        }
        let is_empty = found.is_empty() && this.effects.is_empty();
        this.inputs = found.keys().map(|path| this.root.join(path)).collect();
        let chained: Vec<_> = chain
            .iter()
            .flat_map(manifest::EffectEntry::paths)
            .collect();
        found.retain(|path, bytes| match STOCK.contains_key(path) {
            true => !is_stock(path, bytes),
            // Drop the chain's files, but keep those under `assets/`, which a TOML file may also
            // name.
            false => path.starts_with("assets/") || !chained.contains(&path),
        });
        let is_pass = |path: &&String| path.starts_with("shaders/raycast/") && is_replaceable(path);
        let first_pass = found.keys().find(is_pass).cloned();
        this.files = found.into_iter().collect();
        if let Some(source) = first_pass.and_then(|path| this.source(&path)) {
            manifest.check_passes(&source)?;
        }
        if is_empty {
            let help =
                "put its files in effects/, shaders/ or assets/; `raycade mod new` shows how";
            let file_diagnostic =
                FileDiagnostic::of(origin.printable_name(), "this mod changes nothing");
            this.unused.push(file_diagnostic.with_help(help));
        }
        this.unused.extend(this.unused_files(&unread, &chained));
        if origin.path().is_some() {
            let fingerprint = this.fingerprint();
            this.fingerprints.push(fingerprint);
        }
        Ok(this)
    }

    /// Hashes the text of its shaders.
    fn fingerprint(&self) -> Fingerprint {
        let mut hasher = fnv::FnvHasher::default();
        for effect in &self.effects {
            hasher.write(effect.source.text.as_bytes());
        }
        for (_, text) in self
            .files
            .mod_files()
            .filter(|(path, _)| folder::is_shader(path))
        {
            hasher.write(text);
        }
        Fingerprint {
            owner: self.id.clone(),
            hash: format!("{:016x}", hasher.finish()),
        }
    }

    /// Returns the mod's own text file at `path`, if it has one.
    pub fn source(&self, path: &str) -> Option<Source> {
        Some(self.text_at(path, self.files.mod_text(path)?))
    }

    /// Converts an error from loading the sprites or sounds file `table`. It points into the mod's
    /// copy of that file, or if there is none, at the folder of the same name.
    pub fn table_error(&self, table: &str, error: TableError) -> FileDiagnostic {
        match self.source(table) {
            Some(source) => source.error_at(error.span, error.message),
            None => FileDiagnostic::of(self.shown(table.trim_end_matches(".toml")), error.message),
        }
    }

    fn shown(&self, path: &str) -> String {
        printable_path(&self.root.join(path))
    }

    fn text_at(&self, path: &str, text: &str) -> Source {
        Source {
            owner: self.id.clone(),
            path: self.shown(path),
            text: text.into(),
        }
    }

    /// Reads the shader and pictures of one declared effect.
    fn effect(
        &self,
        folder: &Folder,
        declared: &manifest::EffectEntry,
    ) -> Result<Effect, FileDiagnostic> {
        if !folder::is_shader(&declared.file) {
            let message = "an effect's name must end in .wgsl, or in .glsl, .frag or .fs";
            let file_diagnostic = FileDiagnostic::of(self.shown(&declared.file), message);
            return Err(file_diagnostic.with_help("a mod is named by its folder"));
        }
        let read = |path: &str| {
            folder.read(path).map_err(|file_diagnostic| {
                if folder.has(MANIFEST) && !folder.has(path) {
                    file_diagnostic
                        .with_help("mod.toml names it, by a path that starts at the mod's folder")
                } else {
                    file_diagnostic
                }
            })
        };
        let bytes = read(&declared.file)?;
        let picture = |path: &Option<String>| {
            let named = |path: &String| Ok((self.root.join(path), read(path)?));
            path.as_ref().map(named).transpose()
        };
        Ok(Effect {
            source: self.text_at(&declared.file, &String::from_utf8_lossy(&bytes)),
            channels: [
                picture(&declared.channel1)?,
                picture(&declared.channel2)?,
                picture(&declared.channel3)?,
            ],
        })
    }
}

/// Whether a mod may replace the stock file at `path`. The other shaders are internal, and may
/// change in any release.
fn is_replaceable(path: &str) -> bool {
    let open_to_mods = [
        "assets/",
        "shaders/hooks/",
        "shaders/raycast/",
        "shaders/batch.wgsl",
    ];
    STOCK.contains_key(path) && open_to_mods.iter().any(|one| path.starts_with(one))
}

/// Whether `bytes` equal the stock file at `path`, once its text is normalised.
fn is_stock(path: &str, bytes: &Bytes) -> bool {
    let stock = STOCK.get(path).copied().map(Bytes::from_static);
    stock.is_some_and(|stock| folder::normalised(path, stock) == bytes)
}

/// Whether a change to the file at `path` could matter to a mod.
pub fn may_affect_mod(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !folder::is_editor_file(&name) || path.is_dir()
}

#[cfg(test)]
mod tests;
