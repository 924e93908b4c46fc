//! Where a mod comes from: finds one by what the user calls it, and lists those there are.

use std::path::{Path, PathBuf};

use super::{builtin, open, shown};
use crate::level::printable;

/// Of the user's folder.
const MAX_LISTED: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Builtin(&'static str),
    Folder(PathBuf),
    /// A shader file by itself.
    Effect(PathBuf),
}

impl Origin {
    /// A path comes first, and then the user's own mods, so that no new built-in mod can ever take
    /// the place of either.
    pub fn find(name: &Path, own_mods: &Path) -> Result<Self, String> {
        let mut places = [name.to_owned(), own_mods.join(name)].into_iter();
        let found = places.find(|place| !name.as_os_str().is_empty() && place.exists());
        match found {
            Some(place) => Ok(Self::at(place)),
            None => Self::builtin(&name.to_string_lossy()).ok_or_else(|| {
                format!(
                    "`{}` is not a file, a folder, a mod in {} or a built-in mod ({})",
                    shown(name),
                    shown(own_mods),
                    Vec::from_iter(builtin::names()).join(", "),
                )
            }),
        }
    }

    /// The opposite of [`Origin::id`].
    pub fn of_id(id: &str) -> Self {
        Self::builtin(id).unwrap_or_else(|| Self::at(id.into()))
    }

    fn at(path: PathBuf) -> Self {
        if path.is_dir() || !path.exists() {
            Self::Folder(path)
        } else {
            Self::Effect(path)
        }
    }

    fn builtin(name: &str) -> Option<Self> {
        let found = builtin::names().find(|one| one.eq_ignore_ascii_case(name));
        found.map(Self::Builtin)
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Builtin(_) => None,
            Self::Folder(path) | Self::Effect(path) => Some(path),
        }
    }

    /// The same from any working directory.
    pub fn id(&self) -> String {
        let whole = |path: &Path| path.canonicalize().unwrap_or(path.into());
        (self.path()).map_or_else(|| self.name(), |path| whole(path).to_string_lossy().into())
    }

    pub fn name(&self) -> String {
        match self {
            Self::Builtin(name) => (*name).into(),
            _ => shown(
                Path::new(&self.id())
                    .file_name()
                    .unwrap_or_default()
                    .as_ref(),
            ),
        }
    }

    pub fn shown(&self) -> String {
        self.path().map_or_else(|| self.name(), shown)
    }
}

/// What is known of a mod from its manifest alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub id: String,
    /// What `--mod` takes.
    pub name: String,
    pub title: String,
    pub about: String,
    pub is_builtin: bool,
}

impl Listing {
    pub fn of(origin: &Origin) -> Self {
        let (title, about) = match open(origin) {
            Ok((_, manifest)) => (manifest.title(origin), printable(&manifest.about)),
            Err(problem) => (origin.name(), problem.headline()),
        };
        Self {
            id: origin.id(),
            name: origin.name(),
            title,
            about,
            is_builtin: origin.path().is_none(),
        }
    }
}

/// The built-in mods, and then the folders in `own_mods`.
pub fn list(own_mods: &Path) -> Vec<Listing> {
    let entries = own_mods.read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let folders = visible
        .map(|entry| entry.path())
        .filter(|path| path.is_dir());
    let mut own: Vec<_> = folders.take(MAX_LISTED).collect();
    own.sort();
    (builtin::names().map(Origin::Builtin))
        .chain(own.into_iter().map(Origin::Folder))
        .map(|origin| Listing::of(&origin))
        .collect()
}
