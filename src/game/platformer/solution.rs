//! The search's answer for a level, proved by playing its route in the game itself.

use super::solver::{Obstacle, solve};
use crate::game::{Level, Outcome, Replay, Round};
use crate::level::Art;

pub struct Solution {
    pub win: Result<Replay, Obstacle>,
    pub has_gravity: bool,
    /// Why it has no gravity, where that was left to the search.
    pub remark: Option<String>,
}

impl Solution {
    /// `None` if it is no level of the Platformer. Without `gravity`, it is solved as it plays.
    pub fn of(mut level: Level, gravity: Option<bool>) -> Option<Self> {
        let setup = level.platformer_mut()?;
        (setup.chosen_gravity, setup.is_peaceful) = (gravity, true);
        let (has_gravity, obstacle) = (setup.has_gravity(), setup.obstacle.clone());
        let route = match &obstacle {
            Some(obstacle) if has_gravity => Err(obstacle.clone()),
            _ if setup.is_overridden() || setup.route.is_empty() => solve(&setup.cave, false),
            _ => Ok(setup.route.clone()),
        };
        let win = route.and_then(|route| {
            let mut round = Round::new(level, 0, &Art::stock());
            round.record();
            (route.iter()).for_each(|keys| round.tick(keys.input(), &mut Vec::new()));
            let win = round
                .take_replay()
                .filter(|replay| replay.ending.outcome == Outcome::Won);
            win.ok_or(Obstacle {
                is_proved: false,
                reason: "the route that was found does not win".into(),
            })
        });
        let remark = obstacle
            .filter(|_| gravity.is_none())
            .map(|obstacle| obstacle.reason);
        Some(Self {
            win,
            has_gravity,
            remark,
        })
    }
}
