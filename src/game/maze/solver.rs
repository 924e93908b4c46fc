//! Tells whether a level's crystal can be reached, by way of its keys, doors and secrets.

use crate::game::trial::{Impasse, Trial};
use crate::game::{Input, Replay};
use crate::level::{CubLevel, Item, Reach};
use crate::scene::TICKS_PER_SECOND;

/// The bot is given up on once it has stayed within so many cells of one place for so long.
const STUCK_CELLS: f64 = 2.0;
const STUCK_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;

pub fn solve(level: &CubLevel, trial: &Trial) -> Result<Replay, Impasse> {
    if !level.has_goal {
        return Err(Impasse::proved(
            "the scene has no crystal, which is a 9 under an `L` line",
        ));
    }
    if let Some((_, reason)) = Reach::of(level).lost(Item::Goal) {
        return Err(Impasse::proved(reason));
    }
    let mut last = (level.start.as_dvec2(), 0);
    let win = trial.win(|round| {
        let (position, input) = (round.pose()?.position, round.bot_input());
        if position.distance(last.0) > STUCK_CELLS {
            last = (position, round.ticks());
        }
        (round.ticks() - last.1 < STUCK_TICKS).then_some(Input { run: true, ..input })
    });
    win.ok_or_else(|| {
        Impasse::undecided("every way squeezes past a post, or takes over four hours")
    })
}
