//! Finds the next level of a numbered series of files, such as `level_2.cfg` after `level_1.cfg`.

use std::path::{Path, PathBuf};

use super::folder_index::FolderIndex;

/// Returns the number that the file's stem ends in.
pub fn number(path: &Path) -> Option<u32> {
    split_stem(path)?.1.parse().ok()
}

/// Returns the file name with the next number, keeping any zero padding.
pub fn name_after(path: &Path) -> Option<String> {
    let (before, digits) = split_stem(path)?;
    let extension = path.extension()?.to_str()?;
    let next = u64::from(number(path)?) + 1;
    let width = digits.len();
    Some(format!("{before}{next:0width$}.{extension}"))
}

/// Returns the path of the next file in the series, if it exists.
pub fn after(path: &Path, folders: &FolderIndex) -> Option<PathBuf> {
    folders.find(&path.with_file_name(name_after(path)?))
}

/// Sorts the files of one series by number, so that `2.png` comes before `10.png`.
pub fn sort(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| {
        let prefix = split_stem(path).map(|(prefix, _)| prefix.to_owned());
        (prefix, number(path), path.clone())
    });
}

/// Splits a file's stem into its prefix and its trailing digits.
fn split_stem(path: &Path) -> Option<(&str, &str)> {
    let stem = path.file_stem()?.to_str()?;
    let before = stem.trim_end_matches(|one: char| one.is_ascii_digit());
    Some(stem.split_at(before.len()))
}
