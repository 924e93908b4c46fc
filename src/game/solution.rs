//! Whether a level can be finished, proved by a round of the game itself that wins.

use super::level::Content;
use super::trial::{Impasse, Trial};
use super::{Level, Replay, maze, wayout};

/// `None` if its game has no goal to find a way to. A cave is played with no enemies.
pub fn solve(mut level: Level, report: &dyn Fn(u64)) -> Option<Result<Replay, Impasse>> {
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
        Content::Platformer(setup) => Some(setup.prove(&trial)),
        Content::Forage(_) | Content::Breaker(_) => None,
    }
}
