//! The cache that a zip's levels are unpacked to, since levels are read from disk.
//!
//! Each zip has one folder, named by a hash of its path, which is updated in place. So the paths
//! that replays and saved rounds store stay valid when the zip is replaced, and the level that is
//! being played reloads. `lock` lets one running copy change the cache at a time, and a shared lock
//! on `NAME.lock` keeps the folder `NAME` from being evicted.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bytes::Bytes;
use walkdir::WalkDir;

use crate::files::{MIB, file};
use crate::store::atomic;

/// The most folders that are kept, and their most bytes. Those in use are kept regardless.
const MAX_FOLDERS: usize = 16;
const MAX_BYTES: u64 = 512 * MIB;
/// Hexadecimal digits in a folder's name.
const NAME_DIGITS: usize = 16;

/// A folder of the cache, which stays for as long as this does.
pub struct Unpacked {
    pub folder: PathBuf,
    _claim: File,
}

/// Makes the folder of the mod `id` hold exactly `files`, whose paths must be safe to write.
pub fn unpack(cache: &Path, id: &str, files: &BTreeMap<String, Bytes>) -> io::Result<Unpacked> {
    fs::create_dir_all(cache)?;
    let cache = cache.canonicalize()?;
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(id.as_bytes());
    let folder = cache.join(format!("{:0NAME_DIGITS$x}", hasher.finish()));
    // Some file systems have no locks, so a failure to take one is ignored.
    let turn = open_lock(&cache.join("lock"))?;
    let _ = turn.lock();
    let claim = open_lock(&lock_of(&folder))?;
    let _ = claim.lock_shared();
    // The date only decides which folder is evicted first.
    let _ = claim.set_modified(SystemTime::now());
    let updated = update(&folder, files);
    evict(&cache, &folder);
    updated.map(|()| Unpacked {
        folder,
        _claim: claim,
    })
}

fn lock_of(folder: &Path) -> PathBuf {
    folder.with_extension("lock")
}

fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    (options.read(true).write(true).create(true).truncate(false)).open(path)
}

/// Deletes what is not among `files`, and writes those that differ. Each is replaced atomically,
/// since another copy may be reading it.
fn update(folder: &Path, files: &BTreeMap<String, Bytes>) -> io::Result<()> {
    let wanted: BTreeMap<_, _> = (files.iter())
        .map(|(name, bytes)| (folder.join(name), bytes))
        .collect();
    fs::create_dir_all(folder)?;
    for entry in WalkDir::new(folder).min_depth(1).contents_first(true) {
        let entry = entry?;
        if entry.file_type().is_dir() {
            // Only an empty folder is deleted.
            let _ = fs::remove_dir(entry.path());
        } else if !entry.file_type().is_file() || !wanted.contains_key(entry.path()) {
            fs::remove_file(entry.path())?;
        }
    }
    for (path, bytes) in wanted {
        if !file::read(&path).is_ok_and(|old| *bytes == old) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            atomic::replace(&path, bytes)?;
        }
    }
    Ok(())
}

/// Deletes the least recently used folders that pass the limits, but for `own` and those in use.
/// One that cannot be deleted is tried again the next time.
fn evict(cache: &Path, own: &Path) {
    let is_of_the_cache = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        name.len() == NAME_DIGITS && name.iter().all(u8::is_ascii_hexdigit)
    };
    let entries = cache.read_dir().into_iter().flatten().flatten();
    let mut folders = Vec::from_iter(entries.map(|it| it.path()).filter(is_of_the_cache));
    folders.sort_by_cached_key(|folder| {
        let used = lock_of(folder).metadata().and_then(|it| it.modified());
        (folder != own, Reverse(used.ok()))
    });
    let mut bytes = 0;
    for (index, folder) in folders.iter().enumerate() {
        bytes += size_of(folder);
        if index == 0 || (index < MAX_FOLDERS && bytes <= MAX_BYTES) {
            continue;
        }
        let is_in_use = File::open(lock_of(folder))
            .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        if !is_in_use && fs::remove_dir_all(folder).is_ok() {
            let _ = fs::remove_file(lock_of(folder));
        }
    }
}

fn size_of(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten();
    let files = entries.flat_map(|entry| entry.metadata());
    files.filter(|it| it.is_file()).map(|it| it.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(pairs: &[(&str, &'static str)]) -> BTreeMap<String, Bytes> {
        (pairs.iter().map(|&(path, text)| (path.into(), text.into()))).collect()
    }

    #[test]
    fn a_mod_keeps_its_folder_which_holds_exactly_its_newest_files() {
        let cache = tempfile::tempdir().unwrap();
        let old = files(&[("levels/a", "old"), ("levels/b/c", "gone")]);
        let first = unpack(cache.path(), "mine", &old).unwrap();
        let new = files(&[("levels/a", "new"), ("levels/b", "a file now")]);
        let second = unpack(cache.path(), "mine", &new).unwrap();
        assert_eq!(first.folder, second.folder);
        for (name, bytes) in new {
            assert_eq!(fs::read(first.folder.join(name)).unwrap(), bytes);
        }
    }

    #[test]
    fn folders_past_the_limits_are_evicted_unless_they_are_in_use() {
        let cache = tempfile::tempdir().unwrap();
        let add = |id: &str| unpack(cache.path(), id, &files(&[("a", "a")])).unwrap();
        let age = |folder: &Path| {
            let lock = open_lock(&lock_of(folder)).unwrap();
            lock.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        };
        let (held, released) = (add("held"), add("released").folder);
        age(&held.folder);
        age(&released);
        let newer = Vec::from_iter((0..MAX_FOLDERS).map(|id| add(&id.to_string()).folder));
        assert!(held.folder.exists() && !released.exists());
        assert!(newer.iter().all(|folder| folder.exists()));

        let large = File::create(newer[0].join("large")).unwrap();
        large.set_len(MAX_BYTES).unwrap();
        assert!(add("last").folder.exists() && !newer[0].exists());
    }
}
