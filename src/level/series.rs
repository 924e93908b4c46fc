//! Levels whose names end in numbers follow each other: `level_1`, `level_2`.

use std::path::{Path, PathBuf};

/// The one that the file's name ends in.
pub fn number(path: &Path) -> Option<u32> {
    parted(path)?.1.parse().ok()
}

/// That of the next file, with as many digits at least.
pub fn name_after(path: &Path) -> Option<String> {
    let ((before, digits), extension) = (parted(path)?, path.extension()?.to_str()?);
    let (next, width) = (u64::from(number(path)?) + 1, digits.len());
    Some(format!("{before}{next:0width$}.{extension}"))
}

/// The file that follows `path`, if there is one.
pub fn after(path: &Path) -> Option<PathBuf> {
    beside(path, &name_after(path)?)
}

/// The file called `name` in the folder of `path`, if there is one.
pub fn beside(path: &Path, name: &str) -> Option<PathBuf> {
    Some(in_any_case(path.with_file_name(name))).filter(|file| file.is_file())
}

/// `path`, or if there is no such file, one whose name differs from it only in letter case.
pub fn in_any_case(path: PathBuf) -> PathBuf {
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), path.exists()) else {
        return path;
    };
    let mut entries = Path::new(".")
        .join(folder)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let found = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name));
    found.map_or(path.clone(), |entry| folder.join(entry.file_name()))
}

/// A file's stem, parted before the digits that it ends in.
fn parted(path: &Path) -> Option<(&str, &str)> {
    let stem = path.file_stem()?.to_str()?;
    let before = stem.trim_end_matches(|one: char| one.is_ascii_digit());
    Some(stem.split_at(before.len()))
}
