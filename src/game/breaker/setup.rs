//! A set of levels with the one that a round starts at, and the same as a replay holds it.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::tuning::Tuning;
use crate::game::check_ranges;
use crate::level::brk::{self, Board};
use crate::level::builtin;

pub static TOWER: LazyLock<Arc<[Board]>> = LazyLock::new(|| {
    brk::read_text(builtin::TOWER)
        .expect("the built-in set reads")
        .into()
});

#[derive(Clone, Debug)]
pub struct Setup {
    pub boards: Arc<[Board]>,
    /// The number of one of them, from 1.
    pub first: usize,
    pub tuning: Tuning,
}

impl Setup {
    pub fn new(boards: Arc<[Board]>) -> Self {
        Self {
            boards,
            first: 1,
            tuning: Tuning::STOCK,
        }
    }

    pub fn first_board(&self) -> &Board {
        &self.boards[self.first - 1]
    }

    pub fn record(&self) -> Record {
        Record {
            levels: self.boards.iter().map(Board::text).collect(),
            first: self.first,
            tuning: self.tuning,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Each as `.brk` text.
    levels: Vec<String>,
    first: usize,
    tuning: Tuning,
}

impl Record {
    pub fn check(self) -> Result<Setup, String> {
        let Self {
            levels,
            first,
            tuning,
        } = self;
        let boards: Arc<[_]> = brk::read_text(&levels.concat())?.into();
        check_ranges(&[("first", first as f64, 1.0, boards.len() as f64)])?;
        tuning.check().map(|()| Setup {
            boards,
            first,
            tuning,
        })
    }
}
