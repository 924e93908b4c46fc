//! Finds a mod by the name or path that the user gives, and lists the mods that are installed.

use std::path::{Path, PathBuf};

use super::manifest::MANIFEST;
use super::open::manifest_of;
use super::{builtin, folder, printable_path};
use crate::files::{file, printable};

/// The most mods that are listed from the user's folder.
const MAX_LISTED: usize = 1000;

/// Where a mod is loaded from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A mod that is embedded in the binary, by name.
    Builtin(&'static str),
    Folder(PathBuf),
    /// A mod's folder in a zip.
    Zip(PathBuf),
    /// A single shader file, used as one effect.
    Effect(PathBuf),
}

impl Origin {
    /// Resolves `name` as a path, then as a mod in the user's folder `user_mods`, where a
    /// zip needs no extension, then as a built-in mod. In that order, a new built-in mod can never
    /// shadow a user's.
    pub fn find(name: &Path, user_mods: &Path) -> Result<Self, String> {
        let own = user_mods.join(name);
        let mut places = [
            name.to_owned(),
            own.clone(),
            own.with_added_extension("zip"),
        ]
        .into_iter();
        let found = places.find(|place| !name.as_os_str().is_empty() && place.exists());
        match found {
            Some(place) => Ok(Self::at(place)),
            None => Self::builtin(&name.to_string_lossy()).ok_or_else(|| {
                format!(
                    "`{}` is not a file, a folder, a mod in {} or a built-in mod ({})",
                    printable_path(name),
                    printable_path(user_mods),
                    Vec::from_iter(builtin::names()).join(", "),
                )
            }),
        }
    }

    /// The inverse of [`Origin::id`].
    pub fn of_id(id: &str) -> Self {
        Self::builtin(id).unwrap_or_else(|| Self::at(id.into()))
    }

    /// Returns the mod at `path`, which need not exist.
    pub fn at(path: PathBuf) -> Self {
        if is_zip(&path) {
            Self::Zip(path)
        } else if path.is_dir() || !path.exists() {
            Self::Folder(path)
        } else {
            Self::Effect(path)
        }
    }

    fn builtin(name: &str) -> Option<Self> {
        let found = builtin::names().find(|one| one.eq_ignore_ascii_case(name));
        found.map(Self::Builtin)
    }

    /// Returns the folder or file, or `None` for a built-in mod.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Builtin(_) => None,
            Self::Folder(path) | Self::Zip(path) | Self::Effect(path) => Some(path),
        }
    }

    /// Returns the folder or the files whose changes matter. An ISF file may have a vertex shader
    /// beside it.
    pub fn watched_paths(&self) -> Vec<PathBuf> {
        match self {
            Self::Effect(path) => vec![path.clone(), path.with_extension("vs")],
            _ => Vec::from_iter(self.path().map(PathBuf::from)),
        }
    }

    /// Returns a key that does not depend on the working directory: the canonical path, or a
    /// built-in mod's name.
    pub fn id(&self) -> String {
        let whole = |path: &Path| path.canonicalize().unwrap_or(path.into());
        (self.path()).map_or_else(|| self.name(), |path| whole(path).to_string_lossy().into())
    }

    /// Returns [`Self::file_name`], without the extension of a zip.
    pub fn name(&self) -> String {
        let name = self.file_name();
        match (self, name.rsplit_once('.')) {
            (Self::Zip(_), Some((stem, _))) => stem.into(),
            _ => name,
        }
    }

    /// Returns a built-in mod's name, or the last part of the path, escaped for printing.
    fn file_name(&self) -> String {
        match self {
            Self::Builtin(name) => (*name).into(),
            _ => printable_path(
                Path::new(&self.id())
                    .file_name()
                    .unwrap_or_default()
                    .as_ref(),
            ),
        }
    }

    /// Returns the path as given, or a built-in mod's name, escaped for printing.
    pub fn printable_name(&self) -> String {
        self.path().map_or_else(|| self.name(), printable_path)
    }
}

/// A mod's entry in a list. Only its manifest is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Its [`Origin::id`].
    pub id: String,
    /// The name to pass to `--mod`.
    pub name: String,
    pub title: String,
    /// Its description, or the error if its manifest cannot be read.
    pub about: String,
    pub is_builtin: bool,
}

impl Listing {
    pub fn of(origin: &Origin) -> Self {
        let (title, about) = match manifest_of(origin) {
            Ok(manifest) => (manifest.title(origin), printable(&manifest.about)),
            Err(file_diagnostic) => (origin.name(), file_diagnostic.headline()),
        };
        Self {
            id: origin.id(),
            name: origin.file_name(),
            title,
            about,
            is_builtin: origin.path().is_none(),
        }
    }
}

/// Lists the built-in mods, and then the folders and zips in `user_mods`.
pub fn list(user_mods: &Path) -> Vec<Listing> {
    let entries = user_mods.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let found = visible
        .map(|entry| entry.path())
        .filter(|path| path.is_dir() || is_zip(path));
    let mut own: Vec<_> = found.take(MAX_LISTED).collect();
    own.sort_by(|a, b| crate::files::file::natural_order(a.as_os_str(), b.as_os_str()));
    (builtin::names().map(Origin::Builtin))
        .chain(own.into_iter().map(Origin::at))
        .map(|origin| Listing::of(&origin))
        .collect()
}

/// Whether `path` is named as a zip, a shader or a Shadertoy export is, or is a folder that has a
/// part of a mod.
pub fn looks_like_a_mod(path: &Path) -> bool {
    if path.is_dir() {
        let mut parts = folder::SEARCHED_FOLDERS.into_iter().chain([MANIFEST]);
        return parts.any(|part| path.join(part).exists());
    }
    is_zip(path) || file::has_extension(path, "json") || folder::is_shader(&path.to_string_lossy())
}

fn is_zip(path: &Path) -> bool {
    file::has_extension(path, "zip") && !path.is_dir()
}
