//! A mod as checked data: its files, its chain of effects, and what is wrong with it. Compiling its
//! shaders is the renderer's job.

mod builtin;
mod folder;
mod manifest;
mod origin;
mod pictures;
mod problem;
mod sliders;
mod warnings;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bytes::Bytes;

use crate::level::builtin::STOCK;
use crate::level::table::Mistake;
use crate::level::{Files, shown};
pub use builtin::{exported_files, starter_files};
use folder::Folder;
use manifest::{MANIFEST, Manifest};
pub use origin::{Listing, Origin, list};
pub use problem::{Problem, Source};
pub use sliders::{Dials, Slider};

const MAX_EFFECTS: usize = 16;

/// One full-screen pass.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub source: Source,
    /// The files of the pictures for channels 1 to 3, with their paths.
    pub channels: [Option<(PathBuf, Bytes)>; 3],
}

/// What the player has asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub chosen: Option<Origin>,
    /// Their effects follow the chosen mod's own.
    pub effects: Vec<Origin>,
}

impl Selection {
    pub fn origins(&self) -> impl Iterator<Item = &Origin> {
        self.chosen.iter().chain(&self.effects)
    }

    pub fn read(&self) -> Result<Mod, Problem> {
        let mut whole = (self.chosen.as_ref()).map_or(Ok(Mod::default()), Mod::read)?;
        for origin in &self.effects {
            let effects = Mod::read(origin)?.effects;
            if effects.is_empty() {
                let problem = Problem::of(origin.shown(), "this mod has no effects");
                return Err(problem.with_help("load it with --mod"));
            }
            whole.effects.extend(effects);
        }
        match whole.effects.get(MAX_EFFECTS) {
            Some(one_too_many) => Err(Problem::of(
                one_too_many.source.path.clone(),
                format!("the chain of effects passes the limit of {MAX_EFFECTS}"),
            )),
            None => Ok(whole),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Mod {
    pub title: String,
    /// Only those that differ from the stock ones are its own.
    pub files: Files,
    pub effects: Vec<Effect>,
    /// About files that are not used.
    unused: Vec<Problem>,
    /// What its sliders are remembered under.
    id: String,
    /// Where messages say that its files are.
    root: PathBuf,
    /// All the files that were found in its folders.
    inputs: Vec<PathBuf>,
}

impl Mod {
    pub const SOUNDS: &str = "assets/sounds.toml";

    pub fn read(origin: &Origin) -> Result<Self, Problem> {
        let (folder, manifest) = open(origin)?;
        let mut this = Self {
            title: manifest.title(origin),
            id: origin.id(),
            root: folder.root().into(),
            ..Self::default()
        };
        let mut found = match origin {
            Origin::Effect(_) => BTreeMap::new(),
            _ => folder.read_all()?,
        };
        let chain = manifest.effects.unwrap_or_else(|| {
            let listed = found.keys().filter(|path| path.starts_with("effects/"));
            let shaders = listed.filter(|path| folder::is_shader(path));
            shaders.map(|path| manifest::Effect::plain(path)).collect()
        });
        for declared in &chain {
            this.effects.push(this.effect(&folder, declared)?);
        }
        let is_empty = found.is_empty() && this.effects.is_empty();
        this.inputs = found.keys().map(|path| this.root.join(path)).collect();
        let chained: Vec<_> = chain.iter().flat_map(manifest::Effect::paths).collect();
        found.retain(|path, bytes| match STOCK.contains_key(path) {
            true => !is_stock(path, bytes),
            // The chain's files are its own, but a table may name its pictures too.
            false => path.starts_with("assets/") || !chained.contains(&path),
        });
        this.files = found.into_iter().collect();
        this.unused = this.unused_files(&chained).collect();
        if is_empty {
            let help =
                "put its files in effects/, shaders/ or assets/; `raycade mod new` shows how";
            let problem = Problem::of(origin.shown(), "this mod changes nothing");
            this.unused.push(problem.with_help(help));
        }
        Ok(this)
    }

    /// Its own text in place of the stock file at `path`.
    pub fn source(&self, path: &str) -> Option<Source> {
        Some(self.text_at(path, self.files.own_text(path)?))
    }

    /// A mistake in a table of sprites or sounds, or else in the folder of the same name.
    pub fn table_problem(&self, table: &str, mistake: Mistake) -> Problem {
        match self.source(table) {
            Some(source) => source.problem_at(mistake.spot, mistake.message),
            None => Problem::of(self.shown(table.trim_end_matches(".toml")), mistake.message),
        }
    }

    fn shown(&self, path: &str) -> String {
        shown(&self.root.join(path))
    }

    fn text_at(&self, path: &str, text: &str) -> Source {
        Source {
            owner: self.id.clone(),
            path: self.shown(path),
            text: text.into(),
        }
    }

    fn effect(&self, folder: &Folder, declared: &manifest::Effect) -> Result<Effect, Problem> {
        if !folder::is_shader(&declared.file) {
            let message = "an effect's name must end in .wgsl, or in .glsl, .frag or .fs";
            let problem = Problem::of(self.shown(&declared.file), message);
            return Err(problem.with_help("a mod is named by its folder"));
        }
        let read = |path: &str| {
            folder
                .read(path)
                .map_err(|problem| match folder.has(MANIFEST) && !folder.has(path) {
                    true => problem
                        .with_help("mod.toml names it, by a path that starts at the mod's folder"),
                    false => problem,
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

/// A lone effect counts as a mod with nothing else in it.
fn open(origin: &Origin) -> Result<(Folder, Manifest), Problem> {
    let folder = match origin {
        Origin::Builtin(name) => Folder::builtin(name),
        Origin::Folder(path) => Folder::on_disk(path)?,
        Origin::Effect(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            return Ok((Folder::around(path), Manifest::of_effect(&name)));
        }
    };
    let manifest = match folder.has(MANIFEST) {
        true => Manifest::read(&Source {
            owner: String::new(),
            path: shown(&folder.root().join(MANIFEST)),
            text: String::from_utf8_lossy(&folder.read(MANIFEST)?).into(),
        })?,
        false => Manifest::default(),
    };
    Ok((folder, manifest))
}

/// The other shaders are the engine's own, and free to change from release to release.
fn is_replaceable(path: &str) -> bool {
    let open_to_mods = [
        "assets/",
        "shaders/hooks/",
        "shaders/raycast/",
        "shaders/batch.wgsl",
    ];
    STOCK.contains_key(path) && open_to_mods.iter().any(|one| path.starts_with(one))
}

fn is_stock(path: &str, bytes: &Bytes) -> bool {
    let stock = STOCK.get(path).copied().map(Bytes::from_static);
    stock.is_some_and(|stock| folder::normalised(path, stock) == bytes)
}

/// Whether a change to the file at `path` could matter to a mod.
pub fn may_matter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    folder::is_of_known_kind(&name) || !name.contains('.') || path.is_dir()
}

#[cfg(test)]
mod tests;
