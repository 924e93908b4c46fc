//! The names in a mod's zip: how they become paths within the mod, and which are refused. The rules
//! are the same on every platform, so a zip that works for its author works for everyone.

use std::collections::BTreeSet;

use crate::files::quoted;
use crate::mods::folder::{is_document, is_editor_file, is_searched};
use crate::mods::levels;
use crate::mods::manifest::MANIFEST;

/// Limit on the bytes of a name.
const MAX_NAME_BYTES: usize = 1024;
/// Names that Windows keeps for devices, whatever their extension. So are `COM` and `LPT` with a
/// digit.
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// Turns an entry's name into a `/`-separated path. Fails if it could lead out of the zip.
pub fn normalised(name: &str) -> Result<String, String> {
    if name.len() > MAX_NAME_BYTES {
        let name = quoted(name);
        return Err(format!("{name} is longer than {MAX_NAME_BYTES} bytes"));
    }
    let parts = name.split(['/', '\\']);
    let parts: Vec<_> = parts.filter(|part| !matches!(*part, "" | ".")).collect();
    let is_drive =
        |part: &str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    let is_absolute = name.starts_with(['/', '\\']) && !parts.is_empty();
    // Windows ignores spaces at the end of a name.
    if is_absolute || (parts.iter()).any(|part| part.trim_end() == ".." || is_drive(part)) {
        return Err(format!("{} leads out of the zip", quoted(name)));
    }
    Ok(parts.join("/"))
}

/// Whether `path` is hidden or in a hidden folder, or is among the metadata that macOS adds.
pub fn is_hidden(path: &str) -> bool {
    (path.split('/')).any(|part| part.starts_with('.') || part == "__MACOSX")
}

/// Takes off the folders that wrap the whole mod, as one does when a mod's folder is zipped rather
/// than its contents. A readme beside such a folder is dropped.
pub fn without_wrapper<T>(mut entries: Vec<(String, T)>) -> Vec<(String, T)> {
    while let Some(wrapper) = wrapper_of(entries.iter().map(|(path, _)| path.as_str())) {
        let within = |(path, it): (String, T)| Some((path.strip_prefix(&wrapper)?.into(), it));
        entries = entries.into_iter().filter_map(within).collect();
    }
    entries
}

/// Returns the name of the folder that wraps the mod, with a `/`.
fn wrapper_of<'a>(paths: impl Iterator<Item = &'a str>) -> Option<String> {
    let is_content =
        |path: &&str| path.contains('/') || !(is_document(path) || is_editor_file(path));
    let split = paths.filter(is_content).map(|path| path.split_once('/'));
    let (tops, inner): (BTreeSet<_>, Vec<_>) = split.collect::<Option<_>>()?;
    let top = tops.first().filter(|_| tops.len() == 1)?;
    // A zip of only `effects/` has no wrapper, but a mod's folder may have such a name too.
    let holds_a_mod =
        inner.contains(&MANIFEST) || (inner.iter().copied().filter(is_content)).all(is_searched);
    let holds_content = inner.iter().any(is_content);
    (!is_searched(top) || (holds_a_mod && holds_content)).then(|| format!("{top}/"))
}

/// Fails if two paths would be one file on some platform, or one of the levels' files could not be
/// written to disk there.
pub fn check_all<'a>(paths: impl Iterator<Item = &'a str> + Clone) -> Result<(), String> {
    let mut files = BTreeSet::new();
    for path in paths.clone() {
        if !files.insert(path.to_lowercase()) {
            return Err(repeated(path));
        }
        if levels::is_inside(path) && !is_portable(path) {
            return Err(format!(
                "{} is not a name that Windows allows",
                quoted(path)
            ));
        }
    }
    let folders = paths.flat_map(|path| path.match_indices('/').map(|(at, _)| &path[..at]));
    let mut clashes = folders.filter(|folder| files.contains(&folder.to_lowercase()));
    clashes.next().map_or(Ok(()), |name| Err(repeated(name)))
}

/// Returns the error for a name that two entries have.
pub fn repeated(name: &str) -> String {
    format!(
        "it holds {} twice, if letter case and the kind of slash are ignored",
        quoted(name)
    )
}

/// Whether a file can have this path on every platform.
pub fn is_portable(path: &str) -> bool {
    path.split('/').all(|name| {
        let stem = name.split('.').next().unwrap_or(name).trim_end();
        let stem = stem.to_ascii_uppercase();
        let is_port = matches!(
            stem.as_bytes(),
            [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
        );
        let is_forbidden = |one: char| one.is_ascii_control() || "<>:\"|?*".contains(one);
        let is_device = is_port || DEVICES.contains(&&*stem);
        !(is_device || name.contains(is_forbidden) || name.ends_with(['.', ' ']))
    })
}
