//! A recorded round: its level, tuning, seed and inputs, and how it ended.

mod format;
mod tape;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Level, Outcome};
use crate::scene::TICKS_PER_SECOND;
pub use tape::{Cursor, Tape};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub ticks: u64,
    pub score: u32,
    /// Of the state that play depends on, as 16 hexadecimal digits.
    pub hash: String,
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let outcome = format!("{:?}", self.outcome).to_lowercase();
        let (ticks, score) = (self.ticks, self.score);
        let hash = crate::level::printable(&self.hash);
        write!(
            out,
            "{outcome} after {ticks} ticks, score {score}, hash {hash}"
        )
    }
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// A file holds no pictures, so one that has been read has stand-ins.
    pub level: Level,
    pub ending: Ending,
    pub(super) seed: u64,
    pub(super) tape: Tape,
}

impl Replay {
    /// Four hours. A longer round is recorded up to there.
    pub const MAX_TICKS: u64 = 4 * 60 * 60 * TICKS_PER_SECOND as u64;

    pub(super) fn new(level: Level, seed: u64, tape: Tape, ending: Ending) -> Self {
        Self {
            level,
            ending,
            seed,
            tape,
        }
    }
}

#[cfg(test)]
mod tests;
