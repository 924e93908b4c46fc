//! Compares generated files with those on disk, and writes them.

use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{fmt, fs};
use walkdir::WalkDir;

/// The contents of generated files, by their paths relative to the repository's root.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

/// How a file on disk fails to match the generator.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// The file's bytes are not the generated ones.
    Differs,
    /// The file is generated but is not on disk.
    Missing,
    /// The file is in a folder of generated files, but nothing generates it.
    NotGenerated,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Differs => "differs from what is generated",
            Self::Missing => "is missing",
            Self::NotGenerated => "is not generated",
        })
    }
}

/// Lists each of `files` that differs or is missing under `root`, and each other file in `folders`.
/// Hidden files, such as those that file managers leave, are ignored.
pub fn compare(root: &Path, files: &Files, folders: &[&str]) -> Result<BTreeMap<PathBuf, Status>> {
    let mut mismatches = BTreeMap::new();
    for (path, bytes) in files {
        let status = match read_if_present(&root.join(path))? {
            Some(on_disk) if on_disk == *bytes => continue,
            Some(_) => Status::Differs,
            None => Status::Missing,
        };
        mismatches.insert(path.clone(), status);
    }
    let folders = folders.iter().map(|folder| root.join(folder));
    for entry in folders
        .filter(|folder| folder.exists())
        .flat_map(WalkDir::new)
    {
        let entry = entry?;
        let path = entry.path().strip_prefix(root)?;
        let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !entry.file_type().is_dir() && !hidden && !files.contains_key(path) {
            mismatches.insert(path.to_owned(), Status::NotGenerated);
        }
    }
    Ok(mismatches)
}

/// Reads a file, or returns `None` if it does not exist.
pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Writes a file, creating its folder if needed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_each_file_that_differs_is_missing_or_is_not_generated() -> Result<()> {
        let root = tempfile::tempdir()?;
        for (path, bytes) in [
            ("art/same", b"a"),
            ("art/changed", b"b"),
            ("art/deep/stale", b"a"),
            ("art/.hidden", b"a"),
            ("elsewhere/file", b"a"),
        ] {
            write(&root.path().join(path), bytes)?;
        }
        let files = Files::from(
            ["art/same", "art/changed", "absent/new"].map(|path| (path.into(), b"a".to_vec())),
        );
        let expected = [
            ("absent/new", Status::Missing),
            ("art/changed", Status::Differs),
            ("art/deep/stale", Status::NotGenerated),
        ];
        assert_eq!(
            compare(root.path(), &files, &["art", "absent"])?,
            expected.map(|(path, status)| (path.into(), status)).into()
        );
        Ok(())
    }
}
