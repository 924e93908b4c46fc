//! The mods that are embedded in the binary, and the files that a new mod starts from.

use include_dir::{Dir, include_dir};

use crate::level::builtin::{STOCK, files_in};

static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/mods");
static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");

/// A file's path in a mod, and its bytes.
pub type Embedded = (String, &'static [u8]);

pub fn names() -> impl Iterator<Item = &'static str> {
    MODS.dirs().filter_map(|folder| folder.path().to_str())
}

pub fn files_of(name: &str) -> Vec<Embedded> {
    let within =
        |(path, bytes): Embedded| Some((path.strip_prefix(name)?.strip_prefix('/')?.into(), bytes));
    files_in(&MODS).into_iter().filter_map(within).collect()
}

pub fn starter_files() -> Vec<Embedded> {
    files_in(&STARTER)
}

/// All that a mod can replace, and the built-in mods under `mods/`.
pub fn exported_files() -> Vec<Embedded> {
    let stock = STOCK.iter().filter(|(path, _)| super::is_replaceable(path));
    let mods = files_in(&MODS).into_iter();
    (stock.map(|(path, &bytes)| (path.clone(), bytes)))
        .chain(mods.map(|(path, bytes)| (format!("mods/{path}"), bytes)))
        .collect()
}
