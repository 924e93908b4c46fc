//! Tracks which of the Maze's secret doors have been found. Adjacent secret doors count as one
//! secret.

use std::collections::BTreeSet;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::level::{Cell, Grid, NEIGHBOUR_OFFSETS};

/// The player's progress in finding a level's secrets.
#[derive(Default, Serialize, Deserialize)]
pub struct Secrets {
    /// How many secrets have been found.
    pub found: u32,
    /// How many secrets the level has.
    pub total: u32,
    found_cells: BTreeSet<[i32; 2]>,
}

impl Secrets {
    /// Counts the secrets in `grid`. None is found yet.
    pub fn new(grid: &Grid<Cell>) -> Self {
        let mut all = Self::default();
        let cells = grid.positions().zip(grid.cells());
        for (at, _) in cells.filter(|(_, cell)| matches!(cell, Cell::Secret(_))) {
            all.discover(grid, at);
        }
        Self {
            total: all.found,
            ..Self::default()
        }
    }

    /// Whether `cell` is a secret door that has been found.
    pub fn is_found(&self, cell: IVec2) -> bool {
        self.found_cells.contains(&cell.to_array())
    }

    /// If `cell` is a secret door that is not yet found, marks it and all that adjoin it as found,
    /// and returns true.
    pub fn discover(&mut self, grid: &Grid<Cell>, cell: IVec2) -> bool {
        let mut mark_found = |at: IVec2| {
            matches!(grid.get(at), Some(Cell::Secret(_))) && self.found_cells.insert(at.into())
        };
        if !mark_found(cell) {
            return false;
        }
        let mut frontier = vec![cell];
        while let Some(at) = frontier.pop() {
            frontier.extend(
                NEIGHBOUR_OFFSETS
                    .map(|side| at + side)
                    .into_iter()
                    .filter(|&at| mark_found(at)),
            );
        }
        self.found += 1;
        true
    }
}
