//! The mods that are embedded in the binary, and the files that a new mod starts from.

use include_dir::{Dir, include_dir};

use super::manifest::MANIFEST;
use crate::files::builtin::{STOCK, files_in};

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mods");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");

/// A file's path within a mod, and its bytes.
pub type Embedded = (String, &'static [u8]);

/// Returns the names of the built-in mods.
pub fn names() -> impl Iterator<Item = &'static str> {
    MODS.dirs().filter_map(|folder| folder.path().to_str())
}

/// Returns the files of the built-in mod `name`.
pub fn files_of(name: &str) -> Vec<Embedded> {
    let within =
        |(path, bytes): Embedded| Some((path.strip_prefix(name)?.strip_prefix('/')?.into(), bytes));
    files_in(&MODS).into_iter().filter_map(within).collect()
}

/// Returns the files that `raycade mod new` writes.
pub fn starter_files() -> Vec<Embedded> {
    files_in(&STARTER)
}

/// The manifest that `raycade mod export` writes.
const EXPORTED_MANIFEST: &str = "\
# The version of the files in shaders/raycast/. A mod that changes any of them needs this line.
passes = 2
";

/// Returns the files that `raycade mod export` writes: every stock file that a mod can replace, a
/// manifest with their version, and the built-in mods under `mods/`.
pub fn exported_files() -> Vec<Embedded> {
    let stock = STOCK.iter().filter(|(path, _)| super::is_replaceable(path));
    let mods = files_in(&MODS).into_iter();
    (stock.map(|(path, &bytes)| (path.clone(), bytes)))
        .chain([(MANIFEST.into(), EXPORTED_MANIFEST.as_bytes())])
        .chain(mods.map(|(path, bytes)| (format!("mods/{path}"), bytes)))
        .collect()
}
