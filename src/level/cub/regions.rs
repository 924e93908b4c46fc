//! Maze `.cub` scenes: condenses the map into a graph of regions, within each of which the player can
//! walk to and fro. Locked doors and one-way drops divide them. Each key and goal is a region of its
//! own, since the player may leave it behind.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{CubLevel, Item, Lock, Stops};
use crate::level::{Cell, Clearance, Grid, NEIGHBOUR_OFFSETS};

/// A set of keys: bit `lock as u8` for each.
pub type Keys = u8;

/// The region of a wall or a grate.
const NO_REGION: u32 = u32::MAX;

/// Cells that the player can walk between in both directions.
#[derive(Clone, Copy, Default)]
pub struct Region {
    /// The key that it takes to enter it, if it is a locked door.
    pub lock: Option<Lock>,
    /// The key that it is the cell of, if any.
    pub keys: Keys,
    /// Whether it is the cell of a goal.
    pub is_goal: bool,
}

/// A way from one region into another.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// The first cell of `to` on that way.
    pub entry: IVec2,
}

/// A level's regions and the ways between them.
pub struct Regions {
    pub regions: Vec<Region>,
    /// Sorted by `from`, with one for each pair of regions.
    pub edges: Vec<Edge>,
    /// Each cell's index in `regions`.
    indices: Grid<u32>,
}

impl Regions {
    /// Finds the regions. Secret doors and solid props do not divide them, and bridges and lifts count
    /// as painted.
    pub fn of(level: &CubLevel, clearance: Clearance) -> Self {
        let (grid, stops) = (
            &level.map.grid,
            Stops::new(&level.map, &level.movers, clearance),
        );
        let is_open = |at| !matches!(grid.get(at), None | Some(Cell::Wall(_) | Cell::Grate(..)));
        let mut indices = Grid::filled(grid.size(), NO_REGION);
        let mut regions = Vec::new();
        for prop in &level.props {
            let (keys, is_goal) = match prop.item {
                Some(Item::Key(lock)) => (1 << lock as u8, false),
                Some(Item::Goal) => (0, true),
                _ => continue,
            };
            indices[prop.cell] = regions.len() as u32;
            regions.push(Region {
                lock: None,
                keys,
                is_goal,
            });
        }
        let mut frontier = Vec::new();
        for first in grid.positions() {
            if indices[first] != NO_REGION || !is_open(first) {
                continue;
            }
            let (index, lock) = (regions.len() as u32, level.lock_of(grid[first]));
            regions.push(Region {
                lock,
                ..Region::default()
            });
            indices[first] = index;
            frontier.push(first);
            while let Some(at) = frontier.pop() {
                for next in NEIGHBOUR_OFFSETS.map(|side| at + side) {
                    if indices.get(next) == Some(NO_REGION)
                        && is_open(next)
                        && level.lock_of(grid[next]) == lock
                        && stops.allow(at, next)
                        && stops.allow(next, at)
                    {
                        indices[next] = index;
                        frontier.push(next);
                    }
                }
            }
        }

        let mut entries = BTreeMap::new();
        for (at, &from) in
            (indices.positions().zip(indices.cells())).filter(|(_, from)| **from != NO_REGION)
        {
            for entry in NEIGHBOUR_OFFSETS.map(|side| at + side) {
                let to = indices.get(entry).unwrap_or(NO_REGION);
                if to != from && to != NO_REGION && stops.allow(at, entry) {
                    entries.entry((from, to)).or_insert(entry);
                }
            }
        }
        let edges = entries
            .into_iter()
            .map(|((from, to), entry)| Edge { from, to, entry });
        Self {
            regions,
            edges: edges.collect(),
            indices,
        }
    }

    /// Returns the index of the region of `cell`, or `None` for a wall or a grate.
    pub fn index_of(&self, cell: IVec2) -> Option<u32> {
        self.indices.get(cell).filter(|&index| index != NO_REGION)
    }

    /// Returns the keys that a player who has `keys` has after entering region `index`, or `None` if
    /// its key is not among them.
    pub fn enter(&self, index: u32, keys: Keys) -> Option<Keys> {
        let region = self.regions[index as usize];
        let may_enter = region.lock.is_none_or(|lock| keys & 1 << lock as u8 != 0);
        may_enter.then_some(keys | region.keys)
    }

    /// Returns the ways out of region `index`.
    pub fn edges_from(&self, index: u32) -> impl Iterator<Item = &Edge> {
        let first = self.edges.partition_point(|edge| edge.from < index);
        (self.edges[first..].iter()).take_while(move |edge| edge.from == index)
    }
}
