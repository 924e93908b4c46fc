//! Reads and writes one of the store's files safely. Writes are atomic, and made under a lock that
//! all running copies share. A damaged file is restored from its `.bak` backup, and a file from a
//! newer Raycade is never overwritten.

use std::fs::{self, File, TryLockError};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::atomic;
use crate::files::file::FileError;
use crate::files::{file, printable};

/// The lock is tried this many times, two seconds in all. Another copy holds it only for
/// milliseconds, but one that is suspended must not hang this one.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Why a file's contents cannot be used.
pub enum SaveFileError {
    /// The file is corrupt. Holds the cause, for the player.
    Damaged(String),
    /// A newer Raycade wrote the file. Holds its format version.
    Newer(u64),
}

/// Data that is kept in a [`SaveFile`]. The default value stands for a missing file.
pub trait Format: Default {
    /// The file's name in its folder, unless [`SaveFile::named`] gives another.
    const FILE: &'static str;
    /// Whether a missing file means that the user wants the defaults. Otherwise it is restored from
    /// the backup.
    const IS_RESET_BY_DELETING: bool = false;

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError>;
    /// No bytes stand for no file.
    fn encode(&self) -> Vec<u8>;

    /// Whether every line of the file was understood. Only such a file is backed up when it is
    /// read.
    fn is_fully_valid(&self) -> bool {
        true
    }
}

/// The file that holds a `T`, and its backup. Methods add warnings for the player to `messages`.
pub struct SaveFile<T> {
    folder: PathBuf,
    name: String,
    /// The player has been told that saving fails, and is not told again until a save has worked.
    has_reported_failure: bool,
    format: PhantomData<T>,
}

impl<T: Format> SaveFile<T> {
    pub fn new(folder: &Path) -> Self {
        Self::named(folder, T::FILE)
    }

    /// For a format of which a folder has many files.
    pub fn named(folder: &Path, name: &str) -> Self {
        Self {
            folder: folder.into(),
            name: name.into(),
            has_reported_failure: false,
            format: PhantomData,
        }
    }

    /// The file's path, made safe to display.
    pub fn display_path(&self) -> String {
        crate::files::printable_path(&self.path(""))
    }

    /// Creates the file if there is none, so that the user has one to edit. A failure is reported
    /// only when a change is saved.
    pub fn create_if_absent(&self) {
        if self.path("").symlink_metadata().is_err() {
            let _ = self.update(&mut Vec::new(), |_| {});
        }
    }

    /// Returns the file's contents or, failing that, the backup's or the default.
    pub fn load(&self, messages: &mut Vec<String>) -> T {
        // Failing to lock is ignored, since a read-only folder can still be read.
        let _lock = lock_folder(&self.folder);
        self.read(messages).unwrap_or_else(|(fallback, cause)| {
            messages.push(format!(
                "{} is left as it is: {cause}.",
                self.display_path()
            ));
            fallback
        })
    }

    /// Reads the file, calls `apply_change` with each of `changes`, and writes it back. `changes`
    /// is cleared only if that succeeds.
    pub fn apply<C>(
        &mut self,
        changes: &mut Vec<C>,
        messages: &mut Vec<String>,
        apply_change: impl Fn(&mut T, &C),
    ) {
        if changes.is_empty() {
            return;
        }
        let apply_all = |value: &mut T| {
            changes
                .iter()
                .for_each(|change| apply_change(value, change))
        };
        let outcome = self.update(messages, apply_all);
        let was_reported = std::mem::replace(&mut self.has_reported_failure, outcome.is_err());
        match outcome {
            Ok(()) => changes.clear(),
            Err(_) if was_reported => {}
            Err(cause) => messages.push(format!("Cannot save {}: {cause}.", self.display_path())),
        }
    }

    fn update(&self, messages: &mut Vec<String>, change: impl FnOnce(&mut T)) -> io::Result<()> {
        let _lock = lock_folder(&self.folder)?;
        let mut value = (self.read(messages)).map_err(|(_, cause)| io::Error::other(cause))?;
        change(&mut value);
        self.write(&value.encode())
    }

    /// Reads the file, and repairs it if it is missing or damaged. An error means that the file
    /// must not be written, and holds a value to use instead and the cause.
    fn read(&self, messages: &mut Vec<String>) -> Result<T, (T, String)> {
        let bytes = match file::read(&self.path("")) {
            Ok(bytes) => bytes,
            Err(FileError::Io(error)) if is_not_found(&error) => return Ok(self.restore(messages)),
            Err(error) => return Err((self.read_backup().unwrap_or_default(), error.to_string())),
        };
        let cause = match T::decode(&bytes) {
            Ok(value) => {
                if value.is_fully_valid() {
                    self.write_backup(&bytes);
                }
                return Ok(value);
            }
            Err(SaveFileError::Newer(version)) => {
                let cause = format!("it comes from a newer Raycade (version {version})");
                return Err((T::default(), cause));
            }
            Err(SaveFileError::Damaged(cause)) => printable(&cause),
        };
        let (value, instead) = match self.read_backup() {
            Some(backup) => (backup, "The last good copy is used"),
            None => (T::default(), "There is no good copy, so it starts afresh"),
        };
        match self.set_aside(&bytes, &value) {
            Ok(aside) => {
                let name = self.display_path();
                let aside = aside.file_name().unwrap_or_default().display();
                messages.push(format!(
                    "{name} is damaged ({cause}), and was set aside as {aside}. {instead}."
                ));
                Ok(value)
            }
            Err(error) => {
                let cause =
                    format!("it is damaged ({cause}) and cannot be set aside ({error}). {instead}");
                Err((value, cause))
            }
        }
    }

    /// Returns the value for a missing file: the backup, which is also written back, or the
    /// default.
    fn restore(&self, messages: &mut Vec<String>) -> T {
        let Some(backup) = self.read_backup().filter(|_| !T::IS_RESET_BY_DELETING) else {
            return T::default();
        };
        // If this fails, the backup is still there for the next time.
        let _ = self.write(&backup.encode());
        let name = self.display_path();
        let file = &self.name;
        messages.push(format!(
            "{name} is missing. The last good copy is used; to start afresh, delete {file}.bak too."
        ));
        backup
    }

    /// Saves the `damaged` bytes under a new name, which it returns, and then writes `good`.
    /// Copying rather than renaming means that there is never a moment with no file.
    fn set_aside(&self, damaged: &[u8], good: &T) -> io::Result<PathBuf> {
        let wanted = self.folder.join(format!("damaged-{}", self.name));
        let aside = atomic::create_new(&wanted, damaged)?;
        self.write(&good.encode()).map(|()| aside)
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            return fs::remove_file(self.path(""));
        }
        atomic::replace(&self.path(""), bytes)?;
        self.write_backup(bytes);
        Ok(())
    }

    /// The backup's contents, if it can be read.
    fn read_backup(&self) -> Option<T> {
        T::decode(&file::read(&self.path("bak")).ok()?).ok()
    }

    /// Updates the backup. Errors are ignored: the file itself is still good, and the backup only
    /// older.
    fn write_backup(&self, bytes: &[u8]) {
        if !file::read(&self.path("bak")).is_ok_and(|backup| backup == bytes) {
            let _ = atomic::replace(&self.path("bak"), bytes);
        }
    }

    /// The file's path, with the extension `suffix` added unless that is empty.
    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(&self.name).with_added_extension(suffix)
    }
}

/// Locks `folder` against other running copies, until the result is dropped or the process ends.
pub fn lock_folder(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(".lock"))?;
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            // Some file systems have no locks, and saving without one is better than not saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
        }
    }
    Err(io::Error::other("another running copy has it locked"))
}

fn is_not_found(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory)
}
