//! Platformer `.ber` maps: indexes and checks the pieces that a header's `tile` lines put in a map.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{Cave, Tile};
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::level::{Grid, NEIGHBOUR_OFFSETS};

/// The most walls of cracked blocks. A round keeps one bit for each.
const MAX_CRACKED_WALLS: usize = u64::BITS as usize;
/// The most pieces of each kind that is looked at in every tick or frame.
const MAX_ACTIVE: usize = 256;
/// The smallest room that the angler can fight in, in cells.
const MIN_ARENA: IVec2 = IVec2::new(14, 6);

/// A moving platform, three cells wide.
#[derive(Clone, Copy, Debug)]
pub struct Raft {
    /// The cell that its middle starts in.
    pub start: IVec2,
    /// The offset to the other end of its track, in cells.
    pub travel: IVec2,
    /// The time for one way.
    pub seconds: u8,
}

/// The pieces of a cave, in the forms in which a round looks them up.
#[derive(Clone, Debug)]
pub struct Pieces {
    /// Water, and whatever stands below or beside water.
    pub is_flooded: Grid<bool>,
    /// The number of the wall that each cracked block, by `[column, row]`, belongs to. Blocks that
    /// share a side are one wall, and break together.
    pub cracked_walls: BTreeMap<[i32; 2], u8>,
    pub rafts: Vec<Raft>,
    pub lamps: Vec<IVec2>,
    pub checkpoints: Vec<IVec2>,
    pub gem: Option<IVec2>,
    /// The first and the last cell of the angler's room.
    pub arena: Option<[IVec2; 2]>,
}

impl Pieces {
    /// Returns `None` if the map has only the tiles of the plain format.
    pub(super) fn find(cave: &Cave, report: &mut Report) -> Option<Self> {
        let tiles = &cave.tiles;
        if cave.header.legend.is_empty() {
            return None;
        }
        let placed = tiles.positions().map(|at| (at, tiles[at]));
        let placed: Vec<_> = placed
            .filter(|(_, tile)| tile.character().is_none())
            .collect();
        if placed.is_empty() {
            return None;
        }
        let mut cells_of = |what: &str, limit: usize, is_kind: fn(Tile) -> bool| {
            let found = placed.iter().filter(|(_, tile)| is_kind(*tile));
            let cells = Vec::from_iter(found.map(|&(at, _)| at));
            if let Some(&over) = cells.get(limit) {
                report.error(over_limit(what, limit).at(cave.span(over)));
            }
            cells
        };
        cells_of("rafts", MAX_ACTIVE, |tile| {
            matches!(tile, Tile::Raft { .. })
        });
        cells_of("clams", MAX_ACTIVE, |tile| {
            matches!(tile, Tile::Clam { .. })
        });
        cells_of("puffers", MAX_ACTIVE, |tile| tile == Tile::Puffer);
        let lamps = cells_of("lamps", MAX_ACTIVE, |tile| tile == Tile::Lamp);
        let checkpoints = cells_of("checkpoints", MAX_ACTIVE, |tile| tile == Tile::Checkpoint);
        let gems = cells_of("gem", 1, |tile| tile == Tile::Gem);
        let anglers = cells_of("angler", 1, |tile| tile == Tile::Angler);
        let rafts = placed.iter().filter_map(|&(start, tile)| match tile {
            Tile::Raft { travel, seconds } => Some(Raft {
                start,
                travel: travel.map(i32::from).into(),
                seconds,
            }),
            _ => None,
        });
        check_switches(cave, &placed, report);
        Some(Self {
            is_flooded: flood(cave, &placed),
            cracked_walls: number_cracked_walls(cave, &placed, report),
            rafts: rafts.collect(),
            lamps,
            checkpoints,
            gem: gems.first().copied(),
            arena: anglers.first().map(|&at| arena_around(at, cave, report)),
        })
    }
}

fn over_limit(what: &str, limit: usize) -> Finding {
    let message = format!("the map passes the limit of {limit} {what}");
    Finding::new(Code::TooLarge, message, "use fewer")
}

/// Spreads the water sideways and down into the cells that hold something other than air or wall.
fn flood(cave: &Cave, placed: &[(IVec2, Tile)]) -> Grid<bool> {
    let mut is_flooded = Grid::filled(cave.tiles.size(), false);
    let water = placed.iter().filter(|(_, tile)| *tile == Tile::Water);
    let mut pending = Vec::from_iter(water.map(|&(at, _)| at));
    while let Some(at) = pending.pop() {
        if !matches!(cave.tile(at), Tile::Air | Tile::Wall) && !is_flooded[at] {
            is_flooded[at] = true;
            pending.extend([IVec2::NEG_X, IVec2::X, IVec2::Y].map(|side| at + side));
        }
    }
    is_flooded
}

fn number_cracked_walls(
    cave: &Cave,
    placed: &[(IVec2, Tile)],
    report: &mut Report,
) -> BTreeMap<[i32; 2], u8> {
    let (mut walls, mut count) = (BTreeMap::new(), 0);
    for &(first, tile) in placed {
        if tile != Tile::Cracked || walls.contains_key(&first.to_array()) {
            continue;
        }
        if count == MAX_CRACKED_WALLS {
            report.error(over_limit("cracked walls", count).at(cave.span(first)));
            break;
        }
        let mut pending = vec![first];
        while let Some(at) = pending.pop() {
            if cave.tile(at) == Tile::Cracked && walls.insert(at.to_array(), count as u8).is_none()
            {
                pending.extend(NEIGHBOUR_OFFSETS.map(|side| at + side));
            }
        }
        count += 1;
    }
    walls
}

/// Warns of each group of gates or bridges that has no switch.
fn check_switches(cave: &Cave, placed: &[(IVec2, Tile)], report: &mut Report) {
    for number in 0..super::GATE_GROUPS as u8 {
        let is_switch = |tile| matches!(tile, Tile::Switch { group, .. } if group == number);
        let is_moved =
            |tile| matches!(tile, Tile::Gate { group } | Tile::Bridge { group } if group == number);
        if !placed.iter().any(|&(_, tile)| is_switch(tile))
            && let Some(&(at, _)) = placed.iter().find(|&&(_, tile)| is_moved(tile))
        {
            let message = format!("the map has no switch of group {}", number + 1);
            let finding = Finding::new(Code::Unreachable, message, "add one, or this never moves");
            report.warning(finding.at(cave.span(at)));
        }
    }
}

/// Returns the corners of the room that reaches from `at` to the nearest wall or gate in its row and
/// its column.
fn arena_around(at: IVec2, cave: &Cave, report: &mut Report) -> [IVec2; 2] {
    let is_open = |cell| {
        !matches!(
            cave.tile(cell),
            Tile::Wall | Tile::Gate { .. } | Tile::Bridge { .. }
        )
    };
    let reach =
        |side: IVec2| side * (1..).take_while(|&far| is_open(at + side * far)).count() as i32;
    let [up, right, down, left] = NEIGHBOUR_OFFSETS.map(reach);
    let corners = [at + up + left, at + down + right];
    let size = corners[1] - corners[0] + 1;
    if size.cmplt(MIN_ARENA).any() {
        let message = format!(
            "the angler needs a room of {}x{} cells, and has {}x{}",
            MIN_ARENA.x, MIN_ARENA.y, size.x, size.y
        );
        let help = "clear its row and its column of walls";
        report.error(Finding::new(Code::BadValue, message, help).at(cave.span(at)));
    }
    corners
}
