//! Writes a file whole or not at all: under another name first, so that a failure never leaves
//! half of it in place of an older one.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// An empty file in the folder of `path`, which is removed unless it is persisted.
fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    // Asked first, for an error in the system's own words.
    folder.metadata()?;
    // Made as any other file is, rather than readable by its owner alone.
    let made = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    // The error would name a file that the user never did.
    made.map_err(|error| error.kind().into())
}

/// Replaces the file at `path`, or the one that a link there leads to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = replaceable(path)?;
    let file = filled(&path, bytes)?;
    if let Ok(old) = path.metadata() {
        // Some file systems have none, and saving matters more.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.persist(path)?;
    Ok(())
}

/// Fails where [`replace`] is bound to.
pub fn check(path: &Path) -> io::Result<()> {
    beside(&replaceable(path)?).map(drop)
}

/// Renaming would get round a file's being read-only, and would put a file in place of a device.
fn replaceable(path: &Path) -> io::Result<PathBuf> {
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => Ok(path.canonicalize().unwrap_or(path.into())),
    }
}

/// Writes `name.ext`, or `name-2.ext` and so on if that is taken.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut file, mut free) = (filled(path, bytes)?, path.to_owned());
    for number in 2u64.. {
        match file.persist_noclobber(&free) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        free =
            (path.with_file_name(name)).with_added_extension(path.extension().unwrap_or_default());
    }
    Ok(free)
}

fn filled(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = beside(path)?;
    file.as_file_mut().write_all(bytes)?;
    // Or a power cut could leave the new name on an empty file.
    file.as_file().sync_all()?;
    Ok(file)
}
