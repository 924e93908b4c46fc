//! Whether a level can be finished, proved by a round of the game itself that wins.

use super::level::Content;
use super::{Input, Level, Outcome, Replay, Round, maze, platformer, wayout};
use crate::level::Art;

/// Why no way through a level was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    /// There is none. Otherwise that is undecided.
    pub is_proved: bool,
    pub reason: String,
}

impl Obstacle {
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

/// Plays a level for [`solve`], and tells how many ticks it has come to as it goes.
pub struct Trial<'a> {
    level: &'a Level,
    report: &'a dyn Fn(u64),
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

/// `None` if its game has no goal to find a way to. A cave is played with no enemies.
pub fn solve(mut level: Level, report: &dyn Fn(u64)) -> Option<Result<Replay, Obstacle>> {
    if let Some(setup) = level.platformer_mut() {
        setup.is_peaceful = true;
    }
    let trial = Trial {
        level: &level,
        report,
    };
    match &level.content {
        Content::Maze(scene, _) => Some(maze::solve(scene, &trial)),
        Content::Wayout(setup) => wayout::solve(setup, &trial),
        Content::Platformer(setup) => Some(platformer::prove(setup, &trial)),
        Content::Forage(_) | Content::Breaker(_) => None,
    }
}
