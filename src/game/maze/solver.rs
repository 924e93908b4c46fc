//! The Maze's solver: finds out whether a level's crystal can be reached through its keys, doors,
//! secrets and drops.

use crate::game::solver::{SolverRun, Unsolved};
use crate::game::{Input, Replay};
use crate::level::{Clearance, CubLevel, Item, Reachability};
use crate::scene::TICKS_PER_SECOND;

/// The bot counts as stuck once it has stayed within this many cells of one place for
/// [`STUCK_TICKS`].
const STUCK_CELLS: f64 = 2.0;
const STUCK_TICKS: u64 = 30 * TICKS_PER_SECOND as u64;

/// Checks that the crystal is reachable, then lets the bot run to it. Returns the replay of the
/// win.
pub fn solve(level: &CubLevel, clearance: Clearance, run: &SolverRun) -> Result<Replay, Unsolved> {
    if !level.has_goal {
        return Err(Unsolved::proved(
            "the scene has no crystal, which is a 9 under an `L` line",
        ));
    }
    if let Some((_, reason)) = Reachability::of(level, clearance).unreachable_item(Item::Goal) {
        return Err(Unsolved::proved(reason));
    }
    let mut last_position = level.start.as_dvec2();
    let mut last_moved_tick = 0;
    let win = run.try_to_win(|round| {
        let position = round.pose()?.position;
        let input = round.bot_input();
        if position.distance(last_position) > STUCK_CELLS {
            last_position = position;
            last_moved_tick = round.ticks();
        }
        (round.ticks() - last_moved_tick < STUCK_TICKS).then_some(Input { run: true, ..input })
    });
    win.ok_or_else(|| {
        Unsolved::undecided("the bot got stuck on its way, or the way takes over four hours")
    })
}
