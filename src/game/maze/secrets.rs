//! Which secret doors have been found. Those that touch are one secret.

use std::collections::BTreeSet;

use glam::IVec2;

use crate::level::{Cell, Grid, SIDES};

#[derive(Default)]
pub struct Secrets {
    pub found: u32,
    pub total: u32,
    cells: BTreeSet<[i32; 2]>,
}

impl Secrets {
    pub fn of(grid: &Grid<Cell>) -> Self {
        let mut all = Self::default();
        let cells = grid.positions().zip(grid.cells());
        for (at, _) in cells.filter(|(_, cell)| matches!(cell, Cell::Secret(_))) {
            all.find(grid, at);
        }
        Self {
            total: all.found,
            ..Self::default()
        }
    }

    pub fn is_found(&self, cell: IVec2) -> bool {
        self.cells.contains(&cell.to_array())
    }

    /// Tells whether `cell` held a secret until now.
    pub fn find(&mut self, grid: &Grid<Cell>, cell: IVec2) -> bool {
        let mut discover = |at: IVec2| {
            matches!(grid.get(at), Some(Cell::Secret(_))) && self.cells.insert(at.into())
        };
        if !discover(cell) {
            return false;
        }
        let mut frontier = vec![cell];
        while let Some(at) = frontier.pop() {
            frontier.extend(
                SIDES
                    .map(|side| at + side)
                    .into_iter()
                    .filter(|&at| discover(at)),
            );
        }
        self.found += 1;
        true
    }
}
