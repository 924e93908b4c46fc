//! What the games' solvers share. A solver proves that a level can be won by recording a win.

use super::{Input, Level, Outcome, Round};
use crate::art::SpriteLibrary;
use crate::game::Replay;

/// Why a solver found no win.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsolved {
    /// True if the level certainly cannot be won. False if the solver only gave up.
    pub is_proved: bool,
    /// The cause, for the user.
    pub reason: String,
}

impl Unsolved {
    /// The level certainly cannot be won.
    pub fn proved(reason: impl Into<String>) -> Self {
        Self {
            is_proved: true,
            reason: reason.into(),
        }
    }

    /// The solver gave up, and the level may still be winnable.
    pub fn undecided(reason: impl Into<String>) -> Self {
        Self {
            is_proved: false,
            reason: reason.into(),
        }
    }
}

/// The level that a solver is working on, in which it can try out strategies.
pub struct SolverRun<'a> {
    pub level: &'a Level,
    /// Called now and then with the number of ticks played in the current attempt.
    pub report_progress: &'a dyn Fn(u64),
}

impl SolverRun<'_> {
    /// Plays a new round with each tick's input from `steer`, and returns the replay if it wins.
    /// `None` if it loses, if `steer` gives up by returning `None`, or at [`Replay::MAX_TICKS`].
    pub fn try_to_win(&self, mut steer: impl FnMut(&Round) -> Option<Input>) -> Option<Replay> {
        const REPORT_EVERY: u64 = 4096; // Ticks.
        let mut round = Round::new(self.level.clone(), 0, &SpriteLibrary::stock());
        round.start_recording();
        while !round.is_over() && round.ticks() < Replay::MAX_TICKS {
            round.tick(steer(&round)?, &mut Vec::new());
            if round.ticks().is_multiple_of(REPORT_EVERY) {
                (self.report_progress)(round.ticks());
            }
        }
        round
            .replay()
            .filter(|replay| replay.ending.outcome == Outcome::Won)
    }
}
