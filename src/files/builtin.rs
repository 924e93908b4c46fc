//! The levels, shaders, themes, pictures and sounds that are embedded in the binary, and the files
//! of a mod laid over them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use bytes::Bytes;
use include_dir::{Dir, DirEntry, include_dir};

pub const COURTYARDS: &str = include_str!("../../maps/courtyard.cub");
pub const TOWER: &str = include_str!("../../maps/breaker/tower.brk");
/// Each stands for the header lines in its file under `assets/themes/`.
pub const THEMES: [&str; 4] = ["keep", "crypt", "foundry", "wayout"];
static MAZE: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/maze");
static PLATFORMER: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/platformer");
static WAYOUT: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps/wayout");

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

/// By their paths in the project, with `/` between the parts.
pub static STOCK: LazyLock<BTreeMap<String, &[u8]>> = LazyLock::new(|| {
    let in_folders = FOLDERS.iter().flat_map(|(name, folder)| {
        let files = files_in(folder).into_iter();
        files.map(move |(path, bytes)| (format!("{name}/{path}"), bytes))
    });
    let tables = TABLES.map(|(path, bytes)| (path.to_owned(), bytes));
    in_folders.chain(tables).collect()
});

/// All the files below an embedded folder, with their paths.
pub fn files_in(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let below = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(folder) => files_in(folder),
        DirEntry::File(file) => vec![(file.path().display().to_string(), file.contents())],
    };
    folder.entries().iter().flat_map(below).collect()
}

/// One of the Maze's levels.
pub fn maze(number: u32) -> Option<&'static str> {
    MAZE.get_file(format!("level_{number}.cub"))?
        .contents_utf8()
}

/// One of the Platformer's levels.
pub fn platformer(number: u32) -> Option<&'static str> {
    PLATFORMER
        .get_file(format!("level_{number}.ber"))?
        .contents_utf8()
}

/// The `.cfg` and the `.map` of one of Wayout's levels.
pub fn wayout(number: u32) -> Option<[&'static str; 2]> {
    let text = |ending| {
        WAYOUT
            .get_file(format!("level_{number}.{ending}"))?
            .contents_utf8()
    };
    Some([text("cfg")?, text("map")?])
}

/// A stock file that the code names, and so is sure to be there and to be text.
pub fn text(path: &str) -> &'static str {
    str::from_utf8(STOCK[path]).expect("stock text is UTF-8")
}

/// The stock files, with a mod's own in place of some. Cloning is cheap.
#[derive(Clone, Default, PartialEq)]
pub struct Files(Arc<BTreeMap<String, Bytes>>);

impl Files {
    pub fn stock() -> Self {
        Self::default()
    }

    pub fn own(&self) -> impl Iterator<Item = (&str, &Bytes)> {
        self.0.iter().map(|(path, bytes)| (path.as_str(), bytes))
    }

    /// The mod's own file, which it has made UTF-8 if it is text.
    pub fn own_text(&self, path: &str) -> Option<&str> {
        str::from_utf8(self.0.get(path)?).ok()
    }

    pub fn get(&self, path: &str) -> Option<Bytes> {
        let stock = || STOCK.get(path).copied().map(Bytes::from_static);
        self.0.get(path).cloned().or_else(stock)
    }

    /// The stock text and then the mod's, for a file to which a mod only adds.
    pub fn layers(&self, path: &str) -> impl DoubleEndedIterator<Item = &str> + use<'_> {
        std::iter::once(text(path)).chain(self.own_text(path))
    }

    /// With only those own files whose paths begin in one of these ways.
    pub fn only(&self, beginnings: &[&str]) -> Self {
        let is_kept = |path: &str| beginnings.iter().any(|one| path.starts_with(one));
        let kept = self.own().filter(|(path, _)| is_kept(path));
        (kept.map(|(path, bytes)| (path.into(), bytes.clone()))).collect()
    }
}

impl FromIterator<(String, Bytes)> for Files {
    fn from_iter<I: IntoIterator<Item = (String, Bytes)>>(own: I) -> Self {
        Self(Arc::new(own.into_iter().collect()))
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}
