//! Levels whose names end in numbers follow each other: `level_1`, `level_2`.

use std::path::{Path, PathBuf};

use super::file::in_any_case;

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
    in_any_case(&path.with_file_name(name))
}

/// A file's stem, parted before the digits that it ends in.
fn parted(path: &Path) -> Option<(&str, &str)> {
    let stem = path.file_stem()?.to_str()?;
    let before = stem.trim_end_matches(|one: char| one.is_ascii_digit());
    Some(stem.split_at(before.len()))
}
