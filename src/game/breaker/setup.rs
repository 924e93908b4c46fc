//! Everything needed to start a Breaker round, and the form in which a replay stores it.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::files::builtin;
use crate::game::{PlayOptions, check_ranges};
use crate::level::brk::{self, Board, BoardSet, RuleSet};

/// The built-in set of levels.
pub static TOWER: LazyLock<Setup> = LazyLock::new(|| {
    let files = ["breaker/tower.brk", "breaker/cellars.brk"];
    let text = files.map(|file| builtin::map(file).expect("an embedded file"));
    Setup::new(brk::read_text(&text.concat()).expect("the built-in set reads"))
});

/// A set of levels, the level to start at, and the rules.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The levels, in order.
    pub boards: Arc<[Board]>,
    /// Number of the level to start at, from 1.
    pub first: usize,
    pub rules: RuleSet,
    pub options: PlayOptions,
    /// The numbers of `rules` at the difficulty of `options`, as they were when the round began.
    pub tuning: Tuning,
}

impl Setup {
    /// Starts at the first level, with the default options.
    pub fn new(BoardSet { rules, boards }: BoardSet) -> Self {
        let options = PlayOptions::default();
        Self {
            boards: boards.into(),
            first: 1,
            rules,
            options,
            tuning: Tuning::of(rules, options.difficulty),
        }
    }

    /// Returns the level that the round starts at.
    pub fn first_board(&self) -> &Board {
        &self.boards[self.first - 1]
    }

    /// Returns the form that a replay stores.
    pub fn record(&self) -> Record {
        Record {
            levels: self.boards.iter().map(Board::text).collect(),
            first: self.first,
            rules: self.rules,
            options: self.options,
            tuning: self.tuning.clone(),
        }
    }
}

/// A [`Setup`] as a replay file stores it. The field names are part of that format.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Each level as `.brk` text.
    levels: Vec<String>,
    first: usize,
    #[serde(default)]
    rules: RuleSet,
    #[serde(default)]
    options: PlayOptions,
    tuning: Tuning,
}

impl Record {
    /// Parses the levels, and validates the starting level and the tuning.
    pub fn into_setup(self) -> Result<Setup, String> {
        let boards = brk::read_text(&self.levels.concat())?.boards;
        check_ranges(&[("first", self.first as f64, 1.0, boards.len() as f64)])?;
        self.tuning.check()?;
        Ok(Setup {
            boards: boards.into(),
            first: self.first,
            rules: self.rules,
            options: self.options,
            tuning: self.tuning,
        })
    }
}
