//! The file of a level's best run. It is a replay whose gzip comment holds a summary, so that the best
//! runs can be listed and compared without unpacking them.

use std::io::Read;

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use serde::{Deserialize, Serialize};

use super::Replay;
use super::format::{ReplayError, compress, unpack};
use crate::game::Mark;

/// Which table a best run belongs to, and how good it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSummary {
    /// Key of the level's high-score table.
    pub table: String,
    pub mark: Mark,
    pub seed: u64,
}

impl RunSummary {
    /// Reads only the header of a best run's file. `None` if the file is not one.
    pub fn read(file: impl Read) -> Option<Self> {
        serde_json::from_slice(GzDecoder::new(file).header()?.comment()?).ok()
    }

    /// Like [`Self::read`], but also checks the file's checksum and version.
    pub fn read_checked(bytes: &[u8]) -> Result<Self, ReplayError> {
        unpack(bytes)?;
        Self::read(bytes).ok_or_else(|| ReplayError::Damaged("it is not a best run".into()))
    }

    /// Returns the bytes of the file for `replay`.
    pub fn encode_with(&self, replay: Replay) -> Vec<u8> {
        let header = GzBuilder::new().comment(serde_json::to_vec(self).expect("plain data"));
        compress(&replay.into_json(None), header, Compression::default())
    }
}
