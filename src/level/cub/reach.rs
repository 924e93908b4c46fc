//! Which of a scene's keys and goals can be walked to, with the keys that are found on the way.

use glam::IVec2;

use super::plan::Plan;
use super::{CubLevel, Item, Lock, Look};
use crate::level::diagnostic::{Fault, Report};
use crate::level::{Cell, Grid, SIDES};

pub struct Reach<'a> {
    level: &'a CubLevel,
    is_reached: Grid<bool>,
    /// For each lock whose key was not found, the doors that were come up to.
    barred: [Vec<IVec2>; 3],
}

impl<'a> Reach<'a> {
    /// It errs on the player's side: every secret is found, and a post can be squeezed past.
    pub fn of(level: &'a CubLevel) -> Self {
        let grid = &level.scenery.grid;
        let mut is_reached = Grid::filled(grid.size(), false);
        let (mut barred, mut has_key) = (Lock::ALL.map(|_| Vec::new()), [false; 3]);
        let keys = Lock::ALL.map(|lock| Vec::from_iter(level.cells_of(Item::Key(lock))));
        let mut frontier = vec![level.start];
        while !frontier.is_empty() {
            while let Some(at) = frontier.pop() {
                match grid.get(at).filter(|_| !is_reached[at]) {
                    None | Some(Cell::Wall(_)) => {}
                    Some(cell) => match level.lock_of(cell) {
                        Some(lock) if !has_key[lock as usize] => barred[lock as usize].push(at),
                        _ => {
                            is_reached[at] = true;
                            frontier.extend(SIDES.map(|side| at + side));
                        }
                    },
                }
            }
            for lock in Lock::ALL.map(|lock| lock as usize) {
                has_key[lock] = keys[lock].iter().any(|&key| is_reached[key]);
                if has_key[lock] {
                    frontier.append(&mut barred[lock]);
                }
            }
        }
        Self {
            level,
            is_reached,
            barred,
        }
    }

    /// If the scene has `item` and none of them can be reached: the first, and what is in the way.
    pub fn lost(&self, item: Item) -> Option<(IVec2, String)> {
        let first = self.level.cells_of(item).next()?;
        if self.level.cells_of(item).any(|cell| self.is_reached[cell]) {
            return None;
        }
        let what = match item {
            Item::Key(lock) => format!("{} key", lock.name()),
            _ => "crystal".into(),
        };
        let shut = Lock::ALL
            .into_iter()
            .filter(|&lock| !self.barred[lock as usize].is_empty());
        let why = match Vec::from_iter(shut.map(Lock::name)).join(" or ") {
            locks if locks.is_empty() => "walls cut it off".into(),
            locks => format!("no {locks} key can be had first"),
        };
        Some((first, format!("the {what} cannot be reached, and {why}")))
    }
}

pub fn check(level: &CubLevel, plan: &Plan, report: &mut Report) {
    if level.look == Some(Look::Grey) && !level.has_goal {
        let message = "the scene has no rainbow crystal, so it stays grey and cannot be won";
        report.warning(Fault::new("no-exit", message, "put a `9` in the map"));
    }
    let is_wanted = |item| matches!(item, Some(Item::Goal | Item::Key(_)));
    if !level.ornaments.iter().any(|one| is_wanted(one.item)) {
        return;
    }
    let reach = Reach::of(level);
    let items = Lock::ALL.map(Item::Key).into_iter().chain([Item::Goal]);
    for (cell, message) in items.filter_map(|item| reach.lost(item)) {
        let help = "open a way to it, or put each key before its doors";
        report.warning(Fault::new("unreachable", message, help).at(plan.spot(cell)));
    }
}
