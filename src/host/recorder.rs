//! Writes the replays that `--record FILE` asks for.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

use super::console::printable_path;
use super::output::OutputKind;
use crate::game::Replay;
use crate::store::atomic;

/// Writes one replay file for each round of a session, and keeps those that fail for a retry.
pub struct Recorder {
    /// Where the first round's replay goes. Later ones go beside it, under numbered names.
    path: PathBuf,
    /// Whether a replay has been written in this session.
    has_written: bool,
    /// Encoded replays that have not reached the disk, the oldest first.
    unsaved: VecDeque<Vec<u8>>,
}

impl Recorder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            has_written: false,
            unsaved: VecDeque::new(),
        }
    }

    /// Saves a replay after any that are still unsaved. Returns messages for the player.
    pub fn save(&mut self, replay: Replay) -> Vec<String> {
        //  A round with no ticks is kept only if there would otherwise be no file.
        let has_another = self.path.exists() || !self.unsaved.is_empty();
        if replay.ending.ticks > 0 || !has_another {
            self.unsaved.push_back(replay.encode());
        }
        let (mut messages, failure) = self.retry();
        messages.extend(failure);
        messages
    }

    /// Tries the unsaved replays again. Returns a message for each that is saved, and one for the
    /// first that fails.
    pub fn retry(&mut self) -> (Vec<String>, Option<String>) {
        let mut messages = Vec::new();
        while let Some(bytes) = self.unsaved.front() {
            match self.write(bytes) {
                Ok(file) => messages.push(format!("Recorded {}", printable_path(&file))),
                Err(cause) => {
                    let path = printable_path(&self.path);
                    let failure = format!("Cannot save the replay {path}: {cause}.");
                    return (messages, Some(failure));
                }
            }
            self.has_written = true;
            self.unsaved.pop_front();
        }
        (messages, None)
    }

    fn write(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        // The path was checked at the start, but another file may have been put there since.
        if self.has_written || !OutputKind::Replay.may_replace(&self.path)? {
            return atomic::create_new(&self.path, bytes);
        }
        atomic::replace(&self.path, bytes).map(|()| self.path.clone())
    }
}
