//! Atomic file writes. The bytes go to a temporary file that is then renamed, so that a failure
//! never leaves half a file in place of an older one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A temporary file is named with this prefix and this many letters or digits.
const TEMPORARY_PREFIX: &str = ".tmp";
const TEMPORARY_LETTERS: usize = 6;

/// Creates an empty temporary file in the folder of `path`. It is deleted unless it is persisted.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    // Check the folder first, so that the error has the system's own message.
    folder.metadata()?;
    // `make_in` gives the file the usual permissions, where tempfile's default is owner-only.
    let made = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(TEMPORARY_LETTERS)
        .make_in(folder, |path| File::create_new(path));
    // Keep only the error's kind, since its message names the temporary file.
    let file = made.map_err(|error| error.kind())?;
    // The lock tells `remove_leftovers` that the file is in use. Some file systems have no locks.
    let _ = file.as_file().try_lock();
    Ok(file)
}

/// Deletes the temporary files that killed processes have left in `folder`.
pub fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name
            .to_str()
            .and_then(|name| name.strip_prefix(TEMPORARY_PREFIX));
        let is_temporary = letters.is_some_and(|letters| {
            letters.len() == TEMPORARY_LETTERS && letters.chars().all(|c| c.is_ascii_alphanumeric())
        });
        if is_temporary && entry.file_type().is_ok_and(|kind| kind.is_file()) {
            let is_in_use = File::open(entry.path())
                .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
            if !is_in_use {
                // A file that cannot be deleted does no harm.
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Creates or replaces the file at `path`. A symbolic link is followed, and permissions are kept.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = Replacement::begin(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// A [`replace`] whose bytes come in pieces. Dropping it leaves the old file as it was.
pub struct Replacement {
    file: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let path = replaceable_path(path)?;
        let file = temporary_beside(&path)?;
        Ok(Self { file, path })
    }

    /// Flushes what was written to the disk, and puts it in place.
    pub fn commit(self) -> io::Result<()> {
        let Self { file, path } = self;
        file.as_file().sync_all()?;
        if let Ok(old) = path.metadata() {
            // Some file systems have no permissions, which must not stop the save.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.persist(path)?;
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file_mut().flush()
    }
}

/// Returns the error that [`replace`] would be sure to give for `path`, without changing the file.
pub fn check(path: &Path) -> io::Result<()> {
    temporary_beside(&replaceable_path(path)?).map(drop)
}

/// Returns `path` with links resolved, unless it is read-only or not a regular file. A rename would
/// bypass the read-only flag, and would put a file in place of a device.
fn replaceable_path(path: &Path) -> io::Result<PathBuf> {
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("the file is read-only")),
        _ => Ok(path.canonicalize().unwrap_or(path.into())),
    }
}

/// Writes `name.ext`, or `name-2.ext` and so on if that is taken. Returns the path that was used.
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file = write_temporary(path, bytes)?;
    let mut free = path.to_owned();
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

/// Writes `bytes` to a temporary file beside `path`, and flushes it to the disk.
fn write_temporary(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = temporary_beside(path)?;
    file.as_file_mut().write_all(bytes)?;
    // Without the sync, a power cut could leave an empty file under the final name.
    file.as_file().sync_all()?;
    Ok(file)
}
