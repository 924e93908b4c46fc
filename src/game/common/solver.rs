//! What the games' solvers share: a round to try a way in, and the reason why there is none.

use super::{Input, Level, Outcome, Replay, Round};
use crate::level::Art;

/// Why no way through a level was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Impasse {
    /// There is none. Otherwise that is undecided.
    pub is_proved: bool,
    pub reason: String,
}

impl Impasse {
    pub(super) fn proved(reason: impl Into<String>) -> Self {
        Self {
            is_proved: true,
            reason: reason.into(),
        }
    }

    pub(super) fn undecided(reason: impl Into<String>) -> Self {
        Self {
            is_proved: false,
            reason: reason.into(),
        }
    }
}

/// Plays a level, and tells how many ticks it has come to as it goes.
pub struct Trial<'a> {
    pub level: &'a Level,
    pub report: &'a dyn Fn(u64),
}

impl Trial<'_> {
    /// The round in which `steer` gives each input, if it wins before `steer` gives up or a replay
    /// is full.
    pub(super) fn win(&self, mut steer: impl FnMut(&Round) -> Option<Input>) -> Option<Replay> {
        const REPORT_EVERY: u64 = 4096;
        let mut round = Round::new(self.level.clone(), 0, &Art::stock());
        round.record();
        while !round.is_over() && round.ticks() < Replay::MAX_TICKS {
            round.tick(steer(&round)?, &mut Vec::new());
            if round.ticks().is_multiple_of(REPORT_EVERY) {
                (self.report)(round.ticks());
            }
        }
        round
            .take_replay()
            .filter(|replay| replay.ending.outcome == Outcome::Won)
    }
}
