//! Reads a whole file, refusing what could block for ever or fill the memory.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::limits::{MAX_FILE_BYTES, MIB};

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("it is a folder")]
    Folder,
    #[error("it is a pipe, socket or device, not a regular file")]
    Special,
    #[error("it is larger than the limit of {} MiB", MAX_FILE_BYTES / MIB)]
    TooLarge,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl FileError {
    pub fn code(&self) -> &'static str {
        match self {
            Self::TooLarge => "too-large",
            _ => "unreadable",
        }
    }

    pub fn help(&self) -> &'static str {
        match self {
            Self::Folder | Self::Special => "name a regular file",
            Self::TooLarge => "make the file smaller",
            Self::Io(_) => "check the path and the file's permissions",
        }
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    // Asked before opening, because opening a pipe waits for a writer.
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(FileError::Folder);
    }
    if !metadata.is_file() {
        return Err(FileError::Special);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    // A file may hold more than its size says: it can be growing, or made up by the kernel.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?
        .take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    Ok(bytes)
}

/// `path` itself if it has this extension in any letter case.
pub fn with_extension(path: &Path, wanted: &str) -> PathBuf {
    match has_extension(path, wanted) {
        true => path.into(),
        false => path.with_extension(wanted),
    }
}

/// In any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(wanted))
}

/// The regular file at `path`, or else one whose path differs from it only in letter case.
pub fn in_any_case(path: &Path) -> Option<PathBuf> {
    let mut found = PathBuf::new();
    for component in path.components() {
        let exact = found.join(component);
        found = if exact.exists() {
            exact
        } else {
            let wanted = component.as_os_str().to_str()?.to_lowercase();
            let entries = Path::new(".").join(&found).read_dir().ok()?.flatten();
            let names = entries.map(|entry| entry.file_name());
            found.join(
                names
                    .filter(|name| name.to_string_lossy().to_lowercase() == wanted)
                    .min()?,
            )
        };
    }
    found.is_file().then_some(found)
}
