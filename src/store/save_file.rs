//! Keeps one file safe from damage, from a failing disk, from other running copies and from
//! being older than the version that wrote it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::atomic;
use crate::level::file::{self, FileError};
use crate::level::printable;

/// Another copy holds the lock for milliseconds. One that has been stopped must not hang this one.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

pub enum Flaw {
    Damaged(String),
    /// With its version.
    Newer(u64),
}

pub trait Format: Default {
    const FILE: &'static str;
    /// Whether deleting the file is the way to start afresh, rather than an accident.
    const IS_RESET_BY_DELETING: bool = false;

    fn decode(bytes: &[u8]) -> Result<Self, Flaw>;
    fn encode(&self) -> Vec<u8>;

    /// Whether none of the file's lines had to be set aside, which makes it fit to be the last good copy.
    fn is_flawless(&self) -> bool {
        true
    }
}

pub struct Vault<T> {
    folder: PathBuf,
    format: PhantomData<T>,
}

impl<T: Format> Vault<T> {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            format: PhantomData,
        }
    }

    /// The file's path, as it is safe to show.
    pub fn name(&self) -> String {
        crate::level::shown(&self.path(""))
    }

    /// So that there is a file to edit. If that fails, the first change will say so.
    pub fn create_if_absent(&self) {
        if self.path("").symlink_metadata().is_err() {
            let _ = self.update(&mut Vec::new(), |_| {});
        }
    }

    /// The best that can be had.
    pub fn load(&self, messages: &mut Vec<String>) -> T {
        // A folder that cannot be written to can still be read.
        let _lock = self.lock();
        self.read(messages).unwrap_or_else(|(stand_in, cause)| {
            messages.push(format!("{} is left as it is: {cause}.", self.name()));
            stand_in
        })
    }

    /// Makes `changes` to what is in the file now, and clears them unless it could not be saved.
    pub fn apply<C>(
        &self,
        changes: &mut Vec<C>,
        messages: &mut Vec<String>,
        make: impl Fn(&mut T, &C),
    ) {
        if changes.is_empty() {
            return;
        }
        let make_all = |value: &mut T| changes.iter().for_each(|change| make(value, change));
        match self.update(messages, make_all) {
            Ok(()) => changes.clear(),
            Err(cause) => messages.push(format!("Cannot save {}: {cause}.", self.name())),
        }
    }

    fn update(&self, messages: &mut Vec<String>, change: impl FnOnce(&mut T)) -> io::Result<()> {
        let _lock = self.lock()?;
        let mut value = (self.read(messages)).map_err(|(_, cause)| io::Error::other(cause))?;
        change(&mut value);
        self.write(&value.encode())
    }

    /// An error means that the file must not be written, and comes with what to use instead.
    fn read(&self, messages: &mut Vec<String>) -> Result<T, (T, String)> {
        let bytes = match file::read(&self.path("")) {
            Ok(bytes) => bytes,
            Err(FileError::Io(error)) if is_absence(&error) => return Ok(self.restore(messages)),
            Err(error) => return Err((self.spare().unwrap_or_default(), error.to_string())),
        };
        let cause = match T::decode(&bytes) {
            Ok(value) => {
                if value.is_flawless() {
                    self.keep_spare(&bytes);
                }
                return Ok(value);
            }
            Err(Flaw::Newer(version)) => {
                let cause = format!("it comes from a newer Raycade (version {version})");
                return Err((T::default(), cause));
            }
            Err(Flaw::Damaged(cause)) => printable(&cause),
        };
        let (value, instead) = match self.spare() {
            Some(spare) => (spare, "The last good copy is used"),
            None => (T::default(), "There is no good copy, so it starts afresh"),
        };
        match self.set_aside(&bytes, &value) {
            Ok(aside) => {
                let (name, aside) = (self.name(), aside.file_name().unwrap_or_default().display());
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

    /// What stands in for a file that is not there.
    fn restore(&self, messages: &mut Vec<String>) -> T {
        let Some(spare) = self.spare().filter(|_| !T::IS_RESET_BY_DELETING) else {
            return T::default();
        };
        // If this fails, the spare is still there for the next time.
        let _ = self.write(&spare.encode());
        let (name, file) = (self.name(), T::FILE);
        messages.push(format!(
            "{name} is missing. The last good copy is used; to start afresh, delete {file}.bak too."
        ));
        spare
    }

    /// The damaged file is copied and then replaced, so that there is never a moment with no file.
    fn set_aside(&self, damaged: &[u8], good: &T) -> io::Result<PathBuf> {
        let wanted = self.folder.join(format!("damaged-{}", T::FILE));
        let aside = atomic::create_new(&wanted, damaged)?;
        self.write(&good.encode()).map(|()| aside)
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        atomic::replace(&self.path(""), bytes)?;
        self.keep_spare(bytes);
        Ok(())
    }

    fn spare(&self) -> Option<T> {
        T::decode(&file::read(&self.path("bak")).ok()?).ok()
    }

    /// If this fails, the file itself is still good and the spare merely older.
    fn keep_spare(&self, bytes: &[u8]) {
        if !file::read(&self.path("bak")).is_ok_and(|spare| spare == bytes) {
            let _ = atomic::replace(&self.path("bak"), bytes);
        }
    }

    /// Held until it is dropped, or the process ends.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join(".lock"))?;
        for _ in 0..LOCK_TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some file systems have no locks, and saving without one is better than not
                // saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
        Err(io::Error::other("another running copy has it locked"))
    }

    fn path(&self, suffix: &str) -> PathBuf {
        self.folder.join(T::FILE).with_added_extension(suffix)
    }
}

fn is_absence(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory)
}
