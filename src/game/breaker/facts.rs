//! Counts the bricks in a set of Breaker levels, for `raycade check`.

use serde::Serialize;

use crate::game::CheckSummary;
use crate::level::brk::Board;

/// Returns the brick counts of every level, or only of level number `only`, counted from 1.
pub fn count_bricks(boards: &[Board], only: Option<usize>) -> CheckSummary {
    let counts: Vec<_> = (boards.iter().zip(1..))
        .filter(|&(_, number)| only.is_none_or(|only| only == number))
        .map(|(board, number)| BrickCounts::of(board, number))
        .collect();
    let text = match &counts[..] {
        [one] => format!(
            "{}: {} normal bricks, {} two-hit, {} regenerating, {} indestructible",
            one.title, one.normal, one.two_hit, one.regenerating, one.indestructible
        ),
        all => format!("{} levels", all.len()),
    };
    CheckSummary::new(text).with("bricks", &counts)
}

/// The brick counts of one level. The field names appear in `--json` output.
#[derive(Serialize)]
struct BrickCounts {
    level: usize,
    title: String,
    boss: bool,
    normal: u32,
    /// Bricks that take two hits or more, and do not regrow.
    two_hit: u32,
    regenerating: u32,
    indestructible: u32,
}

impl BrickCounts {
    fn of(board: &Board, level: usize) -> Self {
        let mut counts = Self {
            level,
            title: board.title.clone(),
            boss: board.has_boss,
            normal: 0,
            two_hit: 0,
            regenerating: 0,
            indestructible: 0,
        };
        for kind in board.kinds() {
            if kind.is_unbreakable {
                counts.indestructible += 1;
            } else if kind.regrows {
                counts.regenerating += 1;
            } else if kind.hits > 1 {
                counts.two_hit += 1;
            } else {
                counts.normal += 1;
            }
        }
        counts
    }
}
