//! The shuffle: one round of levels that are drawn at random from many LBreakout sets.

use super::setup::Setup;
use crate::game::{LevelSetup, Random};
use crate::level::brk::{Board, BoardSet, RuleSet};

/// Levels in a shuffle. They take about as long as a replay can last, and every autosave holds them.
pub const LEVELS: usize = 100;

/// Draws levels from those of `sets` that have LBreakout's rules. It leaves out closing pictures that
/// have nothing to break, and the copies that collections make of other sets' levels. Returns `None`
/// if there is no level.
pub fn draw(sets: &[Box<dyn LevelSetup>], seed: u64) -> Option<Box<dyn LevelSetup>> {
    let rules = RuleSet::Lbreakout;
    let sets = sets.iter().filter_map(|set| set.downcast::<Setup>());
    let all = (sets.filter(|set| set.rules == rules)).flat_map(|set| set.boards.iter());
    let mut pool = Vec::from_iter(all.filter(|board| board.has_goal()));
    let mut random = Random::new(seed);
    let mut boards: Vec<Board> = Vec::new();
    while boards.len() < LEVELS && !pool.is_empty() {
        let board = pool.swap_remove((random.next_u64() % pool.len() as u64) as usize);
        if boards.iter().all(|drawn| drawn.bricks != board.bricks) {
            boards.push(board.clone());
        }
    }
    (!boards.is_empty()).then(|| Box::new(Setup::new(BoardSet { rules, boards })) as _)
}
