//! The files of a mod's `levels/` folder. Reading them as levels is the host's job.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bytes::Bytes;

use super::archive::names;
use super::folder::{self, Folder};
use super::{FileDiagnostic, Mod, Origin, open};
use crate::files::{file, text};

/// The start of the paths of a mod's levels.
pub const LEVELS_PREFIX: &str = "levels/";
/// Extensions of the level files that are text.
const EXTENSIONS: [&str; 5] = ["cub", "ber", "brk", "cfg", "map"];
/// The name of a Breaker sheet, which is a picture that holds levels.
const SHEET: &str = "levels.bmp";
/// Bytes at the start of a level in which the names of its pictures are looked for.
const HEADER_BYTES: usize = 16 * 1024;

/// Whether `path` is below `levels/`.
pub fn is_inside(path: &str) -> bool {
    path.starts_with(LEVELS_PREFIX)
}

/// Whether `path` is named as a level, or a part of one, is.
pub fn is_level(path: &str) -> bool {
    let path = Path::new(path);
    EXTENSIONS.iter().any(|one| file::has_extension(path, one))
        || (path.file_name()).is_some_and(|name| name.eq_ignore_ascii_case(SHEET))
}

/// Returns the files that the levels of a zip or a built-in mod need on disk: all of `levels/`, and
/// the mod's other pictures, which a level may name too. Each path is safe to write on any platform.
pub fn level_files(origin: &Origin) -> Result<BTreeMap<String, Bytes>, FileDiagnostic> {
    let Folder::InMemory(_, mut files) = open(origin)?.0 else {
        return Ok(BTreeMap::new());
    };
    files.retain(|path, _| {
        (is_inside(path) || folder::is_picture(path)) && names::is_portable(path)
    });
    Ok(files)
}

impl Mod {
    /// Returns the paths and the contents of its level files.
    pub fn levels(&self) -> impl Iterator<Item = (&str, &Bytes)> {
        (self.files.mod_files()).filter(|(path, _)| is_inside(path) && is_level(path))
    }
}

/// Tells which files a mod's levels could use, without reading them as levels.
pub(super) struct LevelParts {
    /// The paths of the levels, in lower case.
    levels: BTreeSet<String>,
    /// The words of their headers that could end a file's name, in lower case.
    words: BTreeSet<String>,
}

impl LevelParts {
    pub fn of(contents: &Mod) -> Self {
        let (mut levels, mut words) = (BTreeSet::new(), BTreeSet::new());
        for (path, bytes) in contents.levels() {
            levels.insert(path.to_lowercase());
            let header = text::decode(&bytes[..bytes.len().min(HEADER_BYTES)]).to_lowercase();
            let names = header.split(ends_a_word).filter(|word| word.contains('.'));
            words.extend(names.map(String::from));
        }
        Self { levels, words }
    }

    /// Whether the file at `path` is a level, could be a part of one, or is a readme among them.
    pub fn contains(&self, path: &str) -> bool {
        let lower_case = path.to_lowercase();
        let last_word = lower_case.rsplit(ends_a_word).next().unwrap_or_default();
        let is_named = self.words.contains(last_word);
        if !is_inside(path) {
            return is_named && folder::is_picture(path);
        }
        if let Some(stem) = lower_case.strip_suffix(".map") {
            return self.levels.contains(&format!("{stem}.cfg"));
        }
        let is_document = folder::is_document(path.rsplit('/').next().unwrap_or(path));
        let is_usable = is_level(path) || folder::is_picture(path);
        is_named || is_document || (is_usable && !self.levels.is_empty())
    }
}

fn ends_a_word(character: char) -> bool {
    character.is_whitespace() || "/\\\"=:".contains(character)
}
