//! The search's answer for a level, proved by playing its route in the game itself.

use super::solver::{Verdict, solve};
use crate::game::{Level, Outcome, Replay, Round};
use crate::level::Art;

pub struct Solution {
    pub verdict: Verdict<Replay>,
    pub has_gravity: bool,
    /// Why it has no gravity, where that was left to the search.
    pub remark: Option<String>,
}

impl Solution {
    /// `None` if it is no level of the Platformer. Without `gravity`, it is solved as it plays.
    pub fn of(mut level: Level, gravity: Option<bool>) -> Option<Self> {
        let setup = level.platformer_mut()?;
        (setup.chosen_gravity, setup.is_peaceful) = (gravity, true);
        let has_gravity = setup.has_gravity();
        let remark = setup.obstacle.clone().filter(|_| gravity.is_none());
        let verdict = match setup.is_overridden() || setup.route.is_empty() {
            true => solve(&setup.cave, has_gravity),
            false => Verdict::Finishable(setup.route.clone()),
        };
        let verdict = verdict.and_then(|route| {
            let mut round = Round::new(level, 0, &Art::stock());
            round.record();
            (route.iter()).for_each(|keys| round.tick(keys.input(), &mut Vec::new()));
            match round.take_replay() {
                Some(replay) if replay.ending.outcome == Outcome::Won => {
                    Verdict::Finishable(replay)
                }
                _ => Verdict::Undecided("the route that was found does not win".into()),
            }
        });
        Some(Self {
            verdict,
            has_gravity,
            remark,
        })
    }
}
