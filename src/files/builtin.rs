//! The stock levels, shaders, themes, pictures and sounds that are embedded in the binary, and
//! [`Assets`], which overlays a mod's files on them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};

/// Names of the `.cub` themes. Each is a file in `assets/themes/` that holds a set of `.cub`
/// header lines, such as wall textures, for a level to use by name.
pub const THEMES: [&str; 12] = [
    "keep", "crypt", "foundry", "wayout", "castle", "garden", "harbour", "city",
    // Wayout's lit themes.
    "reactor", "sluice", "kiln", "vault",
];
static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");

static FOLDERS: [(&str, Dir); 5] = [
    ("shaders", include_dir!("$CARGO_MANIFEST_DIR/shaders")),
    (
        "assets/pictures",
        include_dir!("$CARGO_MANIFEST_DIR/assets/pictures"),
    ),
    (
        "assets/sounds",
        include_dir!("$CARGO_MANIFEST_DIR/assets/sounds"),
    ),
    (
        "assets/sprites",
        include_dir!("$CARGO_MANIFEST_DIR/assets/sprites"),
    ),
    (
        "assets/themes",
        include_dir!("$CARGO_MANIFEST_DIR/assets/themes"),
    ),
];
/// The two files that name and describe every sound and sprite, each with its path.
const TABLES: [(&str, &[u8]); 2] = [
    (
        "assets/sounds.toml",
        include_bytes!("../../assets/sounds.toml"),
    ),
    (
        "assets/sprites.toml",
        include_bytes!("../../assets/sprites.toml"),
    ),
];

/// The contents of every stock asset and shader, keyed by its `/`-separated path in the project.
pub static STOCK: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    let in_folders = FOLDERS.iter().flat_map(|(name, folder)| {
        let files = files_in(folder).into_iter();
        files.map(move |(path, bytes)| (format!("{name}/{path}"), bytes))
    });
    let tables = TABLES.map(|(path, bytes)| (path.to_owned(), bytes));
    in_folders.chain(tables).collect()
});

/// Returns the contents of every file below an embedded folder, each with its path from the root
/// of the `include_dir!`.
pub fn files_in(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let below = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(folder) => files_in(folder),
        DirEntry::File(file) => vec![(file.path().display().to_string(), file.contents())],
    };
    folder.entries().iter().flat_map(below).collect()
}

/// Returns the text of a built-in level, by its path below `maps/`.
pub fn map(path: &str) -> Option<&'static str> {
    MAPS.get_file(path)?.contents_utf8()
}

/// Returns the text file at `path` in [`STOCK`]. Panics if it is missing or not UTF-8, so `path`
/// must not come from a user.
pub fn text(path: &str) -> &'static str {
    str::from_utf8(STOCK[path]).expect("stock text is UTF-8")
}

/// The stock files, with a mod's files overriding or adding to them. Cloning is cheap.
#[derive(Clone, Default, PartialEq)]
pub struct Assets(Arc<BTreeMap<String, Bytes>>);

impl Assets {
    /// Returns the stock files with no mod.
    pub fn stock() -> Self {
        Self::default()
    }

    /// Returns the path and contents of each of the mod's files.
    pub fn mod_files(&self) -> impl Iterator<Item = (&str, &Bytes)> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    /// Returns the mod's text file at `path`, if it has one. A mod's text files are converted
    /// to UTF-8 when it is loaded.
    pub fn mod_text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.0.get(path)?).ok()
    }

    /// Returns the mod's file at `path`, or else the stock one.
    pub fn get(&self, path: &str) -> Option<Bytes> {
        let stock = || STOCK.get(path).copied().map(Bytes::from_static);
        self.0.get(path).cloned().or_else(stock)
    }

    /// Returns the stock text and then the mod's, if any, for a file that a mod extends rather
    /// than replaces, such as `assets/sprites.toml`. Panics as [`text`] does.
    pub fn layers(&self, path: &str) -> impl DoubleEndedIterator<Item = &str> + use<'_> {
        std::iter::once(text(path)).chain(self.mod_text(path))
    }

    /// Returns a copy that keeps only the mod's files whose paths have one of these prefixes.
    pub fn with_prefixes(&self, prefixes: &[&str]) -> Self {
        let is_kept = |path: &str| prefixes.iter().any(|one| path.starts_with(one));
        let kept = self.mod_files().filter(|(path, _)| is_kept(path));
        (kept.map(|(path, bytes)| (path.into(), bytes.clone()))).collect()
    }
}

impl FromIterator<(String, Bytes)> for Assets {
    fn from_iter<I: IntoIterator<Item = (String, Bytes)>>(mod_files: I) -> Self {
        Self(Arc::new(mod_files.into_iter().collect()))
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}
