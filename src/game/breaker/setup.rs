//! Everything needed to start a Breaker round, and the form in which a replay stores it.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::files::builtin;
use crate::game::check_ranges;
use crate::level::brk::{self, Board};

/// The built-in set of levels.
pub static TOWER: LazyLock<Arc<[Board]>> = LazyLock::new(|| {
    brk::read_text(builtin::map("breaker/tower.brk").expect("an embedded file"))
        .expect("the built-in set reads")
        .into()
});

/// A set of levels, the level to start at, and the tuning.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The levels, in order.
    pub boards: Arc<[Board]>,
    /// Number of the level to start at, from 1.
    pub first: usize,
    pub tuning: Tuning,
}

impl Setup {
    /// Starts at the first level, with the stock tuning.
    pub fn new(boards: Arc<[Board]>) -> Self {
        Self {
            boards,
            first: 1,
            tuning: Tuning::STOCK,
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
            tuning: self.tuning,
        }
    }
}

/// A [`Setup`] as a replay file stores it. The field names are part of that format.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Each level as `.brk` text.
    levels: Vec<String>,
    first: usize,
    tuning: Tuning,
}

impl Record {
    /// Parses the levels, and validates the starting level and the tuning.
    pub fn into_setup(self) -> Result<Setup, String> {
        let Self {
            levels,
            first,
            tuning,
        } = self;
        let boards: Arc<[_]> = brk::read_text(&levels.concat())?.into();
        check_ranges(&[("first", first as f64, 1.0, boards.len() as f64)])?;
        tuning.check()?;
        Ok(Setup {
            boards,
            first,
            tuning,
        })
    }
}
