//! Mods: finds which file is played for a file name in `sounds.toml`, since a mod may replace a
//! sound with one in another format.

use std::path::Path;

use super::{Mod, folder};
use crate::files::Assets;
use crate::files::builtin::STOCK;

/// Help text that lists the supported formats.
pub const SOUND_FORMATS: &str = "a sound must be WAV, Ogg Vorbis, FLAC or MP3";
const FOLDER: &str = "assets/sounds/";

/// Returns the path of the file that is played for `name`. A mod's `eat.mp3` replaces the stock
/// `eat.ogg`, unless the mod also has an `eat.ogg` or its `sounds.toml` names the MP3 itself.
pub fn sound_path(files: &Assets, name: &str) -> String {
    let path = format!("{FOLDER}{name}");
    if !STOCK.contains_key(&path) || files.mod_files().any(|(own, _)| own == path) {
        return path;
    }
    let stem = Path::new(name).with_extension("");
    let table = files.mod_text(Mod::SOUNDS);
    let mut names = files
        .mod_files()
        .filter_map(|(own, _)| own.strip_prefix(FOLDER));
    let replacement = names.find(|own| {
        folder::is_sound(own)
            && Path::new(own).with_extension("") == stem
            && !table.is_some_and(|table| folder::names_file(table, own))
    });
    replacement.map_or(path, |own| format!("{FOLDER}{own}"))
}

/// Returns the path that is played for each stock sound, which is the mod's replacement if it has
/// one.
pub(super) fn stock_sound_paths(files: &Assets) -> Vec<String> {
    let names = STOCK.keys().filter_map(|path| path.strip_prefix(FOLDER));
    names.map(|name| sound_path(files, name)).collect()
}
