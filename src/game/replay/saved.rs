//! An unfinished round that is kept for Continue.
//!
//! Its file is a replay with one more field, `resume`. The gzip header's comment holds a summary, so
//! that the menu can list the saved rounds without unpacking them.

use std::io::Read;

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use serde::{Deserialize, Serialize};

use super::format::{ReplayError, compress};
use super::{Ending, Replay};
use crate::files::printable;
use crate::game::{GameId, Snapshot};

/// Characters of a level's title that a summary keeps. A gzip comment has little room.
const MAX_TITLE_CHARS: usize = 200;

/// What the menu shows of a saved round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundSummary {
    /// Random. It names the round's file, and the round's entry in a high-score table.
    pub id: u32,
    pub game: GameId,
    pub title: String,
    /// The number of ticks played so far.
    pub ticks: u64,
    pub score: u32,
}

/// What resuming needs beyond the replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Resume {
    /// Key of the level's high-score table.
    pub table: String,
    /// The map was edited in mid-round, so the inputs do not lead to the snapshot.
    pub is_practice: bool,
    /// The round's state when it was saved. It is past the replay's end in a round of over four
    /// hours.
    pub position: Ending,
    /// The game's state. It is empty if it failed its checksum, and the inputs are then replayed
    /// instead.
    pub snapshot: Snapshot,
}

/// The file's `resume` field: a [`Resume`], and the [`checksum`] of its snapshot.
#[derive(Serialize, Deserialize)]
struct ChecksummedResume {
    #[serde(flatten)]
    resume: Resume,
    checksum: String,
}

/// An unfinished round, from which `Round::resume` continues.
#[derive(Clone, Debug)]
pub struct SavedRound {
    pub summary: RoundSummary,
    /// The level, the seed and the inputs so far.
    pub replay: Replay,
    pub(in crate::game) resume: Resume,
}

impl RoundSummary {
    /// Reads only the header of a saved round's file. `None` if the file is not one.
    pub fn read(file: impl Read) -> Option<Self> {
        let decoder = GzDecoder::new(file);
        let mut summary: Self = serde_json::from_slice(decoder.header()?.comment()?).ok()?;
        summary.title = printable(&summary.title);
        Some(summary)
    }
}

impl SavedRound {
    /// Returns the bytes of a saved round's file.
    pub fn encode(self) -> Vec<u8> {
        let mut summary = self.summary;
        summary.title = summary.title.chars().take(MAX_TITLE_CHARS).collect();
        let comment = serde_json::to_vec(&summary).expect("plain data");
        let stored = ChecksummedResume {
            checksum: checksum(&self.replay, &self.resume.snapshot),
            resume: self.resume,
        };
        let resume = serde_json::to_value(stored).expect("plain data");
        let json = self.replay.into_json(Some(resume));
        // Fast compression, since an autosave is written often and read once.
        compress(
            &json,
            GzBuilder::new().comment(comment),
            Compression::fast(),
        )
    }

    /// Reads and validates a saved round's file.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (mut replay, resume) = Replay::decode_with_resume(bytes)?;
        let stored = resume.and_then(|resume| ChecksummedResume::deserialize(resume).ok());
        let (Some(summary), Some(mut stored)) = (RoundSummary::read(bytes), stored) else {
            return Err(ReplayError::Damaged("it is not a saved round".into()));
        };
        if stored.checksum != checksum(&replay, &stored.resume.snapshot) {
            stored.resume.snapshot = Snapshot::default();
        }
        replay.level.listing.key.clone_from(&stored.resume.table);
        Ok(Self {
            summary,
            replay,
            resume: stored.resume,
        })
    }
}

/// A CRC of the level and the snapshot. The games trust a snapshot to fit their level, so one that
/// has been edited must not reach them.
fn checksum(replay: &Replay, snapshot: &Snapshot) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(replay.level.fingerprint().as_bytes());
    hasher.update(&serde_json::to_vec(snapshot).expect("plain data"));
    format!("{:08x}", hasher.finalize())
}
