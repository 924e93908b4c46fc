//! Replays of any game. A replay holds a round's level, tuning, seed and inputs, from which the
//! round is simulated again, and how it ended, to check the result against.

mod best;
mod format;
mod input_log;
mod keyframes;
mod playback;
mod saved;
mod track;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Assists, Level, Outcome};
use crate::scene::TICKS_PER_SECOND;
pub use best::RunSummary;
pub use format::ReplayError;
pub use input_log::{Cursor, InputLog};
pub use keyframes::{Keyframe, KeyframeBuilder};
pub use playback::Playback;
pub(super) use saved::Resume;
pub use saved::{RoundSummary, SavedRound};
pub use track::Track;

/// The state of a round at its end, or where its recording stopped. Playback is in sync if it
/// arrives at an equal one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    /// The length of the round.
    pub ticks: u64,
    pub score: u32,
    /// The hash of the simulation state, as 16 hexadecimal digits.
    pub hash: String,
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let outcome = format!("{:?}", self.outcome).to_lowercase();
        let (ticks, score) = (self.ticks, self.score);
        let hash = crate::files::printable(&self.hash);
        write!(
            out,
            "{outcome} after {ticks} ticks, score {score}, hash {hash}"
        )
    }
}

/// A recorded round.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The level that was played. A replay file stores no textures, so a decoded replay has
    /// built-in ones.
    pub level: Level,
    /// How the round ended when it was recorded.
    pub ending: Ending,
    /// The most help that the player had at any time.
    pub assists: Assists,
    pub(super) seed: u64,
    pub(super) inputs: InputLog,
}

impl Replay {
    /// The longest recording: four hours. Of a longer round, only the first four hours are
    /// recorded.
    pub const MAX_TICKS: u64 = 4 * 60 * 60 * TICKS_PER_SECOND as u64;
}

#[cfg(test)]
mod saved_tests;
#[cfg(test)]
mod tests;
