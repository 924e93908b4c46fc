//! Loads a mod from a folder or from the binary: its replacement files, its chain of
//! post-processing effects, and warnings about it. Compiling its shaders is the renderer's job.

mod archive;
mod builtin;
mod chain;
mod effect;
mod file_diagnostic;
mod folder;
mod isf;
mod levels;
mod manifest;
mod open;
mod origin;
mod pack;
mod pictures;
mod shadertoy;
mod single_file;
mod size_formula;
mod sliders;
mod sounds;
mod unused;
mod warnings;

use std::hash::Hasher;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bytes::Bytes;

use crate::files::builtin::STOCK;
use crate::files::toml_file::TableError;
use crate::files::{Assets, printable, printable_path};
pub use builtin::{exported_files, starter_files};
use chain::ChainFiles;
pub use effect::{
    Channel, Draws, Effect, Filter, Format, Input, Size, Texture, WorldTextures, Wrap,
};
pub use file_diagnostic::{FileDiagnostic, Source};
pub use levels::{LEVELS_PREFIX, level_files};
use manifest::MANIFEST;
use open::open;
pub use origin::{Listing, Origin, list, looks_like_a_mod};
pub use pack::pack;
pub use pictures::decode_picture;
pub use shadertoy::Role;
pub use single_file::import_file;
pub use sliders::{Fingerprint, Slider, SliderKind, SliderValues};
pub use sounds::{SOUND_FORMATS, sound_path};

/// The fractions of the world's width and height at which an effect may draw.
pub const SCALES: RangeInclusive<f32> = 0.01..=1.0;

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
                inputs,
                conversion_warnings,
                ..
            } = Mod::read(origin)?;
            if effects.iter().all(|one| one.output.draws != Draws::Picture) {
                let file_diagnostic =
                    FileDiagnostic::of(origin.printable_name(), "this mod has no effects");
                return Err(file_diagnostic.with_help("load it with --mod"));
            }
            whole.effects.extend(effects);
            whole.fingerprints.extend(fingerprints);
            whole.inputs.extend(inputs);
            whole.conversion_warnings.extend(conversion_warnings);
        }
        chain::check_length(&whole.effects)?;
        Ok(whole)
    }
}

/// A mod whose files have been read but not yet compiled or decoded. The default changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Mod {
    pub title: String,
    /// Who made it and on what terms, if its manifest says. Both are escaped for printing.
    pub author: Option<String>,
    pub licence: Option<String>,
    /// Its files over the stock ones. A file that equals the stock one is left out.
    pub files: Assets,
    /// The post-processing chain, in order.
    pub effects: Vec<Effect>,
    pub world_textures: WorldTextures,
    /// It follows contract 2, so what its hooks return is not clamped.
    pub is_hdr: bool,
    /// The fingerprint of this mod and of each appended one. Built-in mods have none.
    pub fingerprints: Vec<Fingerprint>,
    /// Warnings about files that have no effect.
    unused: Vec<FileDiagnostic>,
    /// Warnings from converting a Shadertoy export.
    conversion_warnings: Vec<FileDiagnostic>,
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
            author: manifest.author.as_deref().map(printable),
            licence: manifest.licence.as_deref().map(printable),
            is_hdr: manifest.is_hdr(),
            conversion_warnings: std::mem::take(&mut manifest.warnings),
            id: origin.id(),
            root: folder.root().into(),
            ..Self::default()
        };
        let (mut found, unread) = match origin {
            Origin::Effect(_) => Default::default(),
            _ => folder.read_all()?,
        };
        let listed = found.keys().filter(|path| path.starts_with("effects/"));
        manifest.default_effects(
            listed
                .map(String::as_str)
                .filter(|it| folder::is_shader(it)),
        );
        let mut files = ChainFiles::new(&folder, &this.id);
        (this.effects, this.world_textures) = chain::resolve(&manifest, &mut files)?;
        let chain_files = files.read;
        let chained: Vec<_> = chain_files.iter().map(|(path, _)| path).collect();
        let is_empty = found.is_empty()
            && this.effects.is_empty()
            && this.world_textures == WorldTextures::default();
        let inputs = found.keys().chain(chained.iter().copied());
        this.inputs = inputs.map(|path| this.root.join(path)).collect();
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
            let help = "put its files in effects/, shaders/, assets/ or levels/; `raycade mod new` shows how";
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
        for source in self.effects.iter().flat_map(Effect::sources) {
            hasher.write(source.text.as_bytes());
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
