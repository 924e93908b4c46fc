//! Maze `.cub` scenes: checks that the keys and the goal can be reached, using the keys found on
//! the way, and that no one-way drop cuts the player off from the goal.

use glam::IVec2;

use super::char_grid::CharGrid;
use super::regions::{Edge, Keys, Regions};
use super::{CubLevel, Item, Lock, MazeStyle, PropRole, THRONE_REACH};
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::level::{Cell, Clearance, UNREACHED};

/// The number of different sets of keys.
const KEY_SETS: Keys = 1 << Lock::ALL.len();
/// The most traps that are reported.
const MAX_TRAPS: usize = 10;

/// A set of the player's states. For each region, bit `keys` stands for being there with those keys.
struct States(Vec<u8>);

impl States {
    fn new(graph: &Regions) -> Self {
        Self(vec![0; graph.regions.len()])
    }

    fn contains(&self, region: u32, keys: Keys) -> bool {
        self.0[region as usize] & 1 << keys != 0
    }

    /// Returns whether the state is new.
    fn insert(&mut self, region: u32, keys: Keys) -> bool {
        let is_new = !self.contains(region, keys);
        self.0[region as usize] |= 1 << keys;
        is_new
    }

    fn has_region(&self, region: u32) -> bool {
        self.0[region as usize] != 0
    }

    /// Returns the states that can be reached from `start`. With `stops_at_goal`, no way leads on
    /// from a goal.
    fn reached_from(graph: &Regions, start: IVec2, stops_at_goal: bool) -> Self {
        let mut reached = Self::new(graph);
        let mut frontier = Vec::from_iter(graph.index_of(start).map(|region| (region, 0)));
        while let Some((region, keys)) = frontier.pop() {
            if let Some(keys) = graph.enter(region, keys)
                && reached.insert(region, keys)
                && !(stops_at_goal && graph.regions[region as usize].is_goal)
            {
                frontier.extend(graph.edges_from(region).map(|edge| (edge.to, keys)));
            }
        }
        reached
    }

    /// Returns the states from which a goal can be reached.
    fn winning(graph: &Regions) -> Self {
        let mut edges = graph.edges.clone();
        edges.sort_unstable_by_key(|edge| edge.to);
        let goals = (0..)
            .zip(&graph.regions)
            .filter(|(_, region)| region.is_goal);
        let states = goals.flat_map(|(goal, _)| (0..KEY_SETS).map(move |keys| (goal, keys)));
        let mut frontier = Vec::from_iter(states);
        let mut winning = Self::new(graph);
        while let Some((region, keys)) = frontier.pop() {
            if !winning.insert(region, keys) {
                continue;
            }
            let first = edges.partition_point(|edge| edge.to < region);
            for before in (0..KEY_SETS).filter(|&before| graph.enter(region, before) == Some(keys))
            {
                let ways_in = edges[first..].iter().take_while(|edge| edge.to == region);
                frontier.extend(ways_in.map(|edge| (edge.from, before)));
            }
        }
        winning
    }
}

/// Where the player can get to in a level, and from where it can still be won. It is optimistic:
/// secret doors and solid props do not block the way.
pub struct Reachability<'a> {
    level: &'a CubLevel,
    graph: Regions,
    reached: States,
    winning: States,
}

impl<'a> Reachability<'a> {
    pub fn of(level: &'a CubLevel, clearance: Clearance) -> Self {
        let graph = Regions::of(level, clearance);
        Self {
            level,
            reached: States::reached_from(&graph, level.start, false),
            winning: States::winning(&graph),
            graph,
        }
    }

    /// Whether a player who enters `cell` with the keys `held` can go on to a goal.
    pub fn can_win_from(&self, cell: IVec2, held: &[Lock]) -> bool {
        let keys = held.iter().fold(0, |keys, &lock| keys | 1 << lock as u8);
        (self.graph.index_of(cell))
            .is_some_and(|region| self.wins_by_entering(region, keys) == Some(true))
    }

    /// Returns `None` if `keys` do not open the region.
    fn wins_by_entering(&self, region: u32, keys: Keys) -> Option<bool> {
        Some(
            self.winning
                .contains(region, self.graph.enter(region, keys)?),
        )
    }

    /// If the scene has `item` but none can be reached, returns the cell of the first and a message
    /// that says why.
    pub fn unreachable_item(&self, item: Item) -> Option<(IVec2, String)> {
        let first = self.level.cells_of(item).next()?;
        let mut regions = (self.level.cells_of(item)).filter_map(|cell| self.graph.index_of(cell));
        if regions.any(|region| self.reached.has_region(region)) {
            return None;
        }
        let what = match item {
            Item::Key(lock) => format!("{} key", lock.name()),
            _ => "crystal".into(),
        };
        let shut = Lock::ALL.into_iter().filter(|&lock| {
            self.graph.edges.iter().any(|edge| {
                self.graph.regions[edge.to as usize].lock == Some(lock)
                    && self.reached.has_region(edge.from)
                    && !self.reached.has_region(edge.to)
            })
        });
        let why = match Vec::from_iter(shut.map(Lock::name)).join(" or ") {
            locks if !locks.is_empty() => format!("no {locks} key can be had first"),
            _ if self.level.map.has_heights() => {
                "walls, high steps or low ceilings cut it off".into()
            }
            _ => "walls cut it off".into(),
        };
        Some((first, format!("the {what} cannot be reached, and {why}")))
    }

    /// Returns one way into each region that a player who could still win can drop into, and then no
    /// longer can. The flag says whether some keys would lead on from there.
    fn traps(&self) -> Vec<(IVec2, bool)> {
        let reached = States::reached_from(&self.graph, self.level.start, true);
        let is_trap = |edge: &&Edge| {
            !self.graph.regions[edge.from as usize].is_goal
                && (0..KEY_SETS).any(|keys| {
                    reached.contains(edge.from, keys)
                        && self.winning.contains(edge.from, keys)
                        && self.wins_by_entering(edge.to, keys) == Some(false)
                })
        };
        let mut traps = Vec::from_iter(self.graph.edges.iter().filter(is_trap));
        traps.sort_by_key(|edge| edge.to);
        traps.dedup_by_key(|edge| edge.to);
        let traps = traps.into_iter();
        traps
            .map(|edge| (edge.entry, self.winning.has_region(edge.to)))
            .collect()
    }
}

/// Warns of a grey scene with no goal, of a start with no headroom, of each key or goal that cannot be
/// reached, and of each drop after which the goal cannot.
pub fn check(level: &CubLevel, char_grid: &CharGrid, report: &mut Report) {
    if level.style == Some(MazeStyle::Grey) && !level.has_goal {
        let message = "the scene has no rainbow crystal, so it stays grey and cannot be won";
        report.warning(Finding::new(Code::NoExit, message, "put a `9` in the map"));
    }
    let (clearance, start_area) = (Clearance::STOCK, level.map.area_at(level.start));
    if !clearance.fits(start_area.floor_height, start_area) {
        let message = "the ceiling above the start is so low that the player cannot move";
        let help = format!("put it at least {} above the floor", clearance.headroom);
        report.warning(Finding::new(Code::Trap, message, help).at(char_grid.span(level.start)));
    }
    let is_wanted = |item| matches!(item, Some(Item::Goal | Item::Key(_)));
    if !level.props.iter().any(|one| is_wanted(one.item)) {
        return;
    }
    check_kings(level, char_grid, report);
    let reach = Reachability::of(level, clearance);
    let items = Lock::ALL.map(Item::Key).into_iter().chain([Item::Goal]);
    for (cell, message) in items.filter_map(|item| reach.unreachable_item(item)) {
        let help = "open a way to it, or put each key before its doors";
        report.warning(Finding::new(Code::Unreachable, message, help).at(char_grid.span(cell)));
    }
    for (cell, depends_on_keys) in reach.traps().into_iter().take(MAX_TRAPS) {
        let when = if depends_on_keys {
            " without a key"
        } else {
            ""
        };
        let message = format!("a player who drops down here{when} can no longer reach the crystal");
        let help = format!(
            "add a way back up, in steps of at most {}",
            clearance.max_step
        );
        report.warning(Finding::new(Code::Trap, message, help).at(char_grid.span(cell)));
    }
}

/// Warns of the first king, or lamp of a king, that walls keep all paint from. He then holds the crystal
/// for good.
fn check_kings(level: &CubLevel, char_grid: &CharGrid, report: &mut Report) {
    let kings = level
        .props
        .iter()
        .filter(|prop| prop.role == Some(PropRole::King));
    let mut kings = kings.peekable();
    if kings.peek().is_none() {
        return;
    }
    let steps =
        (level.map.grid).steps_from([level.start], |_, cell| !matches!(cell, Cell::Wall(_)));
    let mut needed = kings.flat_map(|king| {
        let around = level
            .props_around(king.cell, THRONE_REACH)
            .map(|(_, prop)| prop);
        around
            .filter(|prop| prop.role == Some(PropRole::Lamp))
            .chain([king])
    });
    if let Some(prop) = needed.find(|prop| steps[prop.cell] == UNREACHED) {
        let message = "walls keep paint from this king or lamp of a king, so he cannot be beaten";
        let help =
            format!("open a way to it. Every lamp within {THRONE_REACH} cells of a king is his");
        report
            .warning(Finding::new(Code::Unreachable, message, help).at(char_grid.span(prop.cell)));
    }
}
