//! A recorded round: its level, tuning, seed and inputs, and how it ended.

mod format;
mod tape;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Level, Outcome, Round};
use crate::level::Art;
use crate::scene::{Cue, TICKS_PER_SECOND};
use tape::Cursor;
pub use tape::Tape;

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
    seed: u64,
    tape: Tape,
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

    pub fn play(self, art: &Arc<Art>) -> Playback {
        Playback {
            round: Round::new(self.level.clone(), self.seed, art),
            cursor: Cursor::default(),
            replay: self,
        }
    }
}

pub struct Playback {
    pub replay: Replay,
    pub round: Round,
    cursor: Cursor,
}

impl Playback {
    pub fn tick(&mut self, cues: &mut Vec<Cue>) {
        match self.cursor.next(&self.replay.tape) {
            Some(input) => self.round.tick(input, cues),
            None => self.round.linger(cues),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.round.ticks() >= self.replay.ending.ticks || self.round.is_over()
    }

    /// Plays to the end unseen, and tells how it ended this time.
    pub fn finish(&mut self) -> Ending {
        while !self.is_finished() {
            self.tick(&mut Vec::new());
        }
        self.round.ending()
    }
}

#[cfg(test)]
mod tests;
