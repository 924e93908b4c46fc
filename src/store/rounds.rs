//! The folder of unfinished rounds that Continue offers, with one file a round.
//!
//! Several running copies share the folder, and two may go on with the same round. A copy never
//! deletes or replaces play that it has not seen: it saves its own round under a new id instead.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{atomic, save_file};
use crate::files::{file, printable_path};
use crate::game::{GameId, RoundSummary, SavedRound};

const EXTENSION: &str = "replay";

/// A saved round's file as it was read. Unpacking it is slow, and is left to another thread.
#[derive(Debug)]
pub struct PackedRound {
    id: u32,
    path: PathBuf,
    bytes: Vec<u8>,
}

impl PackedRound {
    /// The error is a sentence for the player.
    pub fn unpack(&self) -> Result<SavedRound, String> {
        let mut round =
            SavedRound::decode(&self.bytes).map_err(|error| cannot_read(&self.path, error))?;
        round.summary.id = self.id;
        Ok(round)
    }
}

/// A change to one round's file.
enum Change {
    Save(Box<SavedRound>),
    Delete(RoundSummary),
}

/// Lists, reads, writes and deletes the saved rounds' files.
pub struct RoundFiles {
    folder: PathBuf,
    /// Changes that have not reached the disk, by round id.
    unsaved: BTreeMap<u32, Change>,
    /// The tick count in each file when this process last read or wrote it.
    seen_ticks: BTreeMap<PathBuf, u64>,
    /// For a round whose file another copy has taken over, the id of the file that it has now.
    moved_ids: BTreeMap<u32, u32>,
    /// The player has been told that saving fails, and is not told again at every autosave.
    has_reported_failure: bool,
}

impl RoundFiles {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            unsaved: BTreeMap::new(),
            seen_ticks: BTreeMap::new(),
            moved_ids: BTreeMap::new(),
            has_reported_failure: false,
        }
    }

    /// The saved rounds, the newest first. A file that cannot be read is named in `messages`.
    pub fn list(&mut self, messages: &mut Vec<String>) -> Vec<RoundSummary> {
        let mut found = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if !file::has_extension(&path, EXTENSION) || !path.is_file() {
                continue;
            }
            match read_summary(&path).filter(|summary| self.path_of(summary) == path) {
                Some(summary) => {
                    let modified = entry.metadata().and_then(|file| file.modified()).ok();
                    self.seen_ticks.insert(path, summary.ticks);
                    found.push((modified, summary));
                }
                None => messages.push(format!(
                    "{} is left as it is: it is damaged, renamed or from a newer Raycade.",
                    printable_path(&path)
                )),
            }
        }
        found.sort_by_key(|(modified, _)| std::cmp::Reverse(*modified));
        found.into_iter().map(|(_, summary)| summary).collect()
    }

    /// Reads a round, from memory if it could not be written. The error is a sentence for the player.
    pub fn read(&mut self, summary: &RoundSummary) -> Result<PackedRound, String> {
        let (id, path) = (summary.id, self.path_of(summary));
        let bytes = match self.unsaved.get(&id) {
            Some(Change::Save(round)) => round.clone().encode(),
            _ => {
                let bytes = file::read(&path).map_err(|error| cannot_read(&path, error))?;
                if let Some(stored) = RoundSummary::read(&bytes[..]) {
                    self.seen_ticks.insert(path.clone(), stored.ticks);
                }
                bytes
            }
        };
        Ok(PackedRound { id, path, bytes })
    }

    /// The next [`Self::flush`] writes the round.
    pub fn save(&mut self, round: SavedRound) {
        self.unsaved
            .insert(round.summary.id, Change::Save(round.into()));
    }

    /// The next [`Self::flush`] deletes the round, unless another copy has gone on with it.
    pub fn delete(&mut self, summary: &RoundSummary) {
        self.unsaved
            .insert(summary.id, Change::Delete(summary.clone()));
    }

    /// Makes the changes that are waiting. Those that fail wait for the next call.
    pub fn flush(&mut self, messages: &mut Vec<String>) {
        if self.unsaved.is_empty() {
            return;
        }
        // Failing to lock is ignored, since saving without the lock is better than not saving.
        let _lock = self.folder.parent().map(save_file::lock_folder);
        let mut failure = None;
        for (id, change) in std::mem::take(&mut self.unsaved) {
            let (outcome, summary) = match &change {
                Change::Save(round) => (self.write(round), &round.summary),
                Change::Delete(summary) => (self.remove(summary), summary),
            };
            if let Err(cause) = outcome {
                let path = printable_path(&self.path_of(summary));
                failure = Some(format!("Cannot save {path}: {cause}."));
                self.unsaved.insert(id, change);
            }
        }
        let was_reported = std::mem::replace(&mut self.has_reported_failure, failure.is_some());
        messages.extend(failure.filter(|_| !was_reported));
    }

    fn write(&mut self, round: &SavedRound) -> io::Result<()> {
        let RoundSummary {
            id, game, ticks, ..
        } = round.summary;
        let mut file_id = self.file_id(id);
        if self.has_unseen_play(&self.path(game, file_id)) {
            while self.path(game, file_id).exists() {
                file_id = file_id.wrapping_add(1);
            }
            self.moved_ids.insert(id, file_id);
        }
        let (path, mut round) = (self.path(game, file_id), round.clone());
        round.summary.id = file_id;
        fs::create_dir_all(&self.folder)?;
        atomic::replace(&path, &round.encode())?;
        self.seen_ticks.insert(path, ticks);
        Ok(())
    }

    fn remove(&self, summary: &RoundSummary) -> io::Result<()> {
        let path = self.path_of(summary);
        // The caller's summary may be older than what has been read since.
        let is_longer = read_summary(&path).is_some_and(|stored| stored.ticks > summary.ticks);
        if path.exists() && !is_longer && !self.has_unseen_play(&path) {
            fs::remove_file(path)?;
        }
        Ok(())
    }

    /// Whether another copy has saved a round at `path` since this process last read or wrote it.
    fn has_unseen_play(&self, path: &Path) -> bool {
        read_summary(path).is_some_and(|stored| self.seen_ticks.get(path) != Some(&stored.ticks))
    }

    /// The id in the name and the header of a round's file.
    fn file_id(&self, round_id: u32) -> u32 {
        *self.moved_ids.get(&round_id).unwrap_or(&round_id)
    }

    fn path_of(&self, summary: &RoundSummary) -> PathBuf {
        self.path(summary.game, self.file_id(summary.id))
    }

    fn path(&self, game: GameId, file_id: u32) -> PathBuf {
        self.folder
            .join(format!("{}-{file_id:08x}.{EXTENSION}", game.name))
    }
}

fn read_summary(path: &Path) -> Option<RoundSummary> {
    // Opening a pipe would block.
    RoundSummary::read(path.is_file().then(|| File::open(path).ok())??)
}

fn cannot_read(path: &Path, cause: impl std::fmt::Display) -> String {
    format!(
        "Cannot read the saved round {}: {cause}.",
        printable_path(path)
    )
}
