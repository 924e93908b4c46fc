//! Finds the bricks of a Breaker level that no ball can get to, by a flood fill from below.

use glam::IVec2;

use super::Board;
use crate::level::{Grid, NEIGHBOUR_OFFSETS};

impl Board {
    /// Returns whether a ball can get to each cell. It passes breakable bricks and portals, and a
    /// sliding row that has a gap anywhere.
    fn reach(&self) -> Grid<bool> {
        let size = self.bricks.size();
        let is_passable = |cell: IVec2| {
            self.bricks[cell].is_none_or(|(_, kind)| kind.is_breakable() || kind.is_portal)
        };
        let row = |y| (0..size.x).map(move |x| IVec2::new(x, y));
        let is_open = |cell: IVec2| {
            is_passable(cell) || (self.is_row_sliding(cell.y) && row(cell.y).any(is_passable))
        };
        let portals = self.portals();
        let mut reached = Grid::filled(size, false);
        let mut frontier = Vec::from_iter(row(size.y - 1));
        while let Some(cell) = frontier.pop() {
            if reached.get(cell) == Some(false) && is_open(cell) {
                reached[cell] = true;
                frontier.extend(NEIGHBOUR_OFFSETS.map(|side| cell + side));
                let exits = portals.iter().filter(|&&(from, _)| from == cell);
                frontier.extend(exits.map(|&(_, to)| to));
            }
        }
        reached
    }

    /// Returns the cells of the breakable bricks that neither a ball nor an explosion can reach.
    pub fn unreachable_bricks(&self) -> Vec<IVec2> {
        let breakable = |cell| {
            let (_, kind) = self.bricks.get(cell)??;
            kind.is_breakable().then_some(kind)
        };
        let is_bomb = |&cell: &IVec2| breakable(cell).is_some_and(|kind| kind.explodes);
        let mut reached = self.reach();
        let starts = self.bricks.positions().filter(|&cell| reached[cell]);
        let mut bombs = Vec::from_iter(starts.filter(is_bomb));
        while let Some(bomb) = bombs.pop() {
            for cell in Grid::filled(IVec2::splat(3), ()).positions() {
                let cell = bomb + cell - 1;
                if breakable(cell).is_some() && !std::mem::replace(&mut reached[cell], true) {
                    bombs.extend(Some(cell).filter(is_bomb));
                }
            }
        }
        let is_lost = |&cell: &IVec2| !reached[cell] && breakable(cell).is_some();
        self.bricks.positions().filter(is_lost).collect()
    }

    /// Whether there is a boss, and unbreakable bricks cut off the upper half of the field, where
    /// it is.
    pub(super) fn is_boss_unreachable(&self) -> bool {
        let size = self.bricks.size();
        self.boss.is_some()
            && !self.reach().cells()[..(size.y / 2 * size.x) as usize].contains(&true)
    }
}
