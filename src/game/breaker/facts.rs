//! Counts the bricks in a set of Breaker levels, for `raycade check`.

use serde::Serialize;

use crate::game::CheckSummary;
use crate::level::brk::{Board, BoardSet, RuleSet};

/// Returns the brick counts of every level, or only of level number `only`, counted from 1.
pub fn count_bricks(set: &BoardSet, only: Option<usize>) -> CheckSummary {
    let counts: Vec<_> = (set.boards.iter().zip(1..))
        .filter(|&(_, number)| only.is_none_or(|only| only == number))
        .map(|(board, number)| BrickCounts::of(board, number, set.rules))
        .collect();
    let text = match &counts[..] {
        [one] => one.in_words(),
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
    /// Bricks that an ordinary ball does not break.
    indestructible: u32,
    /// Absent under the classic rules.
    #[serde(flatten)]
    totals: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    author: String,
    /// Cells that hold a brick, and those of them that an ordinary ball breaks.
    cells: u32,
    breakable: u32,
    /// Cells that hold a bonus, with or without a brick.
    bonuses: usize,
}

impl BrickCounts {
    fn of(board: &Board, level: usize, rules: RuleSet) -> Self {
        let [
            mut normal,
            mut two_hit,
            mut regenerating,
            mut indestructible,
        ] = [0; 4];
        for kind in board.kinds().filter(|kind| !kind.is_portal) {
            if !kind.is_breakable() {
                indestructible += 1;
            } else if kind.regrows {
                regenerating += 1;
            } else if kind.hits > 1 {
                two_hit += 1;
            } else {
                normal += 1;
            }
        }
        let breakable = normal + two_hit + regenerating;
        let bonus_cells = board.bonuses.iter().flat_map(|all| all.cells.cells());
        Self {
            level,
            title: board.title.clone(),
            boss: board.boss.is_some(),
            normal,
            two_hit,
            regenerating,
            indestructible,
            totals: (rules != RuleSet::Classic).then(|| Totals {
                author: board.author.clone(),
                cells: breakable + indestructible,
                breakable,
                bonuses: bonus_cells.flatten().count(),
            }),
        }
    }

    fn in_words(&self) -> String {
        let title = &self.title;
        let Some(Totals {
            author,
            cells,
            breakable,
            bonuses,
        }) = &self.totals
        else {
            return format!(
                "{title}: {} normal bricks, {} two-hit, {} regenerating, {} indestructible",
                self.normal, self.two_hit, self.regenerating, self.indestructible
            );
        };
        let by = if author.is_empty() { "" } else { ", by " };
        format!("{title}{by}{author}: {cells} bricks, {breakable} breakable, {bonuses} bonuses")
    }
}
