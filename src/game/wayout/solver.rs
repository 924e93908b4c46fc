//! Tells whether a level's exit can be reached in its time.

use std::f64::consts::SQRT_2;

use super::setup::{Challenge, Setup};
use crate::game::trial::{Impasse, Trial};
use crate::game::{Replay, runner};
use crate::level::UNREACHED;

/// `None` for the endless mode.
pub fn solve(setup: &Setup, trial: &Trial) -> Option<Result<Replay, Impasse>> {
    let Challenge::Course(course) = &setup.challenge else {
        return None;
    };
    let (steps, measures) = (course.steps_to_exit(), course.measures);
    let (count, seconds) = (steps[course.start], measures.seconds);
    if count == UNREACHED {
        return Some(Err(Impasse::proved("walls cut the exit off")));
    }
    // Any way crosses so many borders between cells, and a diagonal crosses them most often.
    let least = f64::from(count.saturating_sub(2)) / SQRT_2 / measures.in_cells(setup.tuning.speed);
    if least > seconds.into() {
        return Some(Err(Impasse::proved(format!(
            "no way takes under {least:.1} s, and the level gives {seconds}"
        ))));
    }
    let win = trial.win(|round| Some(round.bot_input()));
    let win = win.or_else(|| trial.win(|round| Some(runner::dash(&steps, round.pose()?))));
    Some(win.ok_or_else(|| {
        Impasse::undecided(format!(
            "the quickest way that was found takes more than its {seconds} s"
        ))
    }))
}
