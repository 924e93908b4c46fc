//! The Platformer's solver. It decides whether a cave can be finished, ignoring enemies, and finds
//! a route. For a plain map it builds a graph of the hero's states (`moves` or `reach`), orders the
//! graph's one-way regions so that every coin is collected (`tour`), and finds a path through them
//! (`walk`). A map with pieces changes as it is played, so it is searched from coin to coin (`leg`,
//! `plan`).
//! Budgets count steps, not time, so every machine gives the same answer.

mod graph;
pub mod leg;
mod moves;
pub mod plan;
mod reach;
#[cfg(test)]
mod tests;
mod tour;
mod walk;

use glam::IVec2;

use super::hitbox::{SIXTEENTH, TILE};
use super::motion::Physics;
use super::route::{Keys, Route};
use super::tuning::Tuning;
use crate::game::{Replay, Unsolved};
use crate::level::Grid;
use crate::level::ber::Cave;
use graph::{Graph, Regions};
use moves::{MoveSet, Node};
use plan::Stuck;
use tour::{Failure, Goal, Tour};

/// Maximum number of states in one graph. It is more than any cave has cells.
const MAX_STATES: usize = 1_500_000;
/// Ticks to run from one cell's centre to the next.
const TICKS_PER_CELL: usize = (TILE / SIXTEENTH) as usize;

/// In a cave with more cells than this, the search first tries only cells near the top-down path.
const LARGE_CAVE_CELLS: usize = 1 << 16;
/// How far from the top-down path that first search goes, in cells.
const MAX_DETOUR: u32 = 8;

/// Returns a route that collects every coin and reaches an exit, or why none was found.
pub fn solve(cave: &Cave, has_gravity: bool) -> Result<Route, Unsolved> {
    let mut goals = Grid::filled(cave.tiles.size(), None);
    for &exit in &cave.exits {
        goals[exit] = Some(Goal::Exit);
    }
    for (&coin, number) in cave.coins.iter().zip(0..) {
        goals[coin] = Some(Goal::Coin(number));
    }
    let solver = Solver { cave, goals };
    if cave.pieces.is_some() {
        solver.with_pieces(has_gravity)
    } else if has_gravity {
        solver.with_gravity()
    } else {
        solver.top_down()
    }
}

struct Solver<'a> {
    cave: &'a Cave,
    /// The coin or exit in each cell.
    goals: Grid<Option<Goal>>,
}

impl Solver<'_> {
    /// Only walls can prove such a cave impossible.
    fn with_pieces(&self, has_gravity: bool) -> Result<Route, Unsolved> {
        self.top_down()?;
        let coins = &self.cave.coins;
        let legs = plan::find(self.cave, coins, has_gravity).map_err(|stuck| {
            let failure = match stuck {
                Stuck::Before(cell) => {
                    let number = coins.iter().position(|&coin| coin == cell);
                    Failure::Conflict(number.unwrap_or_default() as u32)
                }
                Stuck::BeforeExit => Failure::OutOfReach(Goal::Exit),
                Stuck::Budget => Failure::Budget,
            };
            self.unsolved(failure, false, "by the moves that were tried")
        })?;
        Ok(plan::route_of(&legs))
    }

    /// Tries the cheaper searches first. Only the over-estimate in `reach` can prove a cave
    /// impossible.
    fn with_gravity(&self) -> Result<Route, Unsolved> {
        let physics = Physics::new(&Tuning::STOCK, true);
        if self.cave.tiles.cells().len() > LARGE_CAVE_CELLS
            && let Ok(top_down_cells) = self.top_down_path()
        {
            let detours = self
                .cave
                .tiles
                .steps_from(top_down_cells, |cell, _| !self.cave.is_wall(cell));
            if let Ok(route) = self
                .search_with_physics(&physics, MoveSet::Basic, |cell| detours[cell] <= MAX_DETOUR)
            {
                return Ok(route);
            }
        }
        let found = match self.prove_impossible(&physics) {
            Some(failure) => return Err(self.unsolved(failure, true, "with gravity")),
            None => self.search_with_physics(&physics, MoveSet::Basic, |_| true),
        };
        let found = found.or_else(|failure| match failure {
            Failure::Budget => Err(failure),
            _ => self.search_with_physics(&physics, MoveSet::Advanced, |_| true),
        });
        found.map_err(|failure| self.unsolved(failure, false, "by the jumps that were tried"))
    }

    /// Searches with the game's own physics, through the cells that `is_allowed` accepts.
    fn search_with_physics(
        &self,
        physics: &Physics,
        move_set: MoveSet,
        is_allowed: impl Fn(IVec2) -> bool,
    ) -> Result<Route, Failure> {
        let world = (self.cave, physics);
        let first = Node::at(physics.start(self.cave));
        let graph = Graph::explore(first, MAX_STATES, |Node { body, .. }, next| {
            let nodes = move_set
                .moves(body)
                .map(|one| one.simulate(world, body, |_| {}));
            next.extend(nodes.filter(|node| is_allowed(node.body.centre / TILE)));
        });
        let path = self.winning_path(
            &graph,
            |node| node.touched_cells(physics),
            moves::TICKS_PER_MOVE,
        );
        let path = path.map_err(|failure| {
            if graph.is_complete {
                failure
            } else {
                Failure::Budget
            }
        })?;
        Ok(move_set.route(world, &path))
    }

    /// Returns a failure that even a more capable hero would meet, or `Budget` if the cave is too
    /// large to explore. `None` means that the cave may be solvable.
    fn prove_impossible(&self, physics: &Physics) -> Option<Failure> {
        let graph = reach::with_gravity(self.cave, physics, MAX_STATES);
        if !graph.is_complete {
            return Some(Failure::Budget);
        }
        let failure = self
            .tour(&graph, &Regions::find(&graph.edges), reach::touched_cells)
            .err();
        failure.filter(|&failure| failure != Failure::Budget)
    }

    fn top_down_path(&self) -> Result<Vec<IVec2>, Failure> {
        self.winning_path(
            &reach::top_down(self.cave, MAX_STATES),
            |&cell| [cell],
            TICKS_PER_CELL,
        )
    }

    fn top_down(&self) -> Result<Route, Unsolved> {
        let cells = (self.top_down_path())
            .map_err(|failure| self.unsolved(failure, true, "even from above"))?;
        let steps = cells
            .windows(2)
            .map(|pair| Keys::towards(pair[1] - pair[0]));
        Ok(steps.flat_map(|keys| [keys; TICKS_PER_CELL]).collect())
    }

    /// Returns the states that a win passes through. Fails with `Budget` if, at `ticks_per_state`,
    /// they would not fit in a replay.
    fn winning_path<S: Copy, const N: usize>(
        &self,
        graph: &Graph<S>,
        touched: impl Fn(&S) -> [IVec2; N],
        ticks_per_state: usize,
    ) -> Result<Vec<S>, Failure> {
        let regions = Regions::find(&graph.edges);
        let tour = self.tour(graph, &regions, &touched)?;
        let goals = |state: u32| self.goals_in(touched(&graph.states[state as usize]));
        let coins = self.cave.coins.len() as u32;
        let max_len = Replay::MAX_TICKS as usize / ticks_per_state;
        let path = walk::path_along(&tour, (&graph.edges, &regions), (coins, goals), max_len);
        let path = path.ok_or(Failure::Budget)?.into_iter();
        Ok(path.map(|state| graph.states[state as usize]).collect())
    }

    fn tour<S, const N: usize>(
        &self,
        graph: &Graph<S>,
        regions: &Regions,
        touched: impl Fn(&S) -> [IVec2; N],
    ) -> Result<Tour, Failure> {
        let goals = |state: u32| self.goals_in(touched(&graph.states[state as usize]));
        tour::find(regions, self.cave.coins.len() as u32, goals)
    }

    fn goals_in<const N: usize>(&self, cells: [IVec2; N]) -> impl Iterator<Item = Goal> {
        cells.into_iter().filter_map(|cell| self.goals.get(cell)?)
    }

    /// Builds the error for a failed search. Running out of budget is never a proof, whatever
    /// `is_proof` says.
    fn unsolved(&self, failure: Failure, is_proof: bool, how: &str) -> Unsolved {
        let reason = self.describe(failure);
        match failure {
            Failure::Budget => Unsolved::undecided(reason),
            _ => Unsolved {
                is_proved: is_proof,
                reason: format!("{how}, {reason}"),
            },
        }
    }

    /// Explains a failure, naming the line and column of the coin or exit at fault.
    fn describe(&self, failure: Failure) -> String {
        let named = |what, cell| {
            let span = self.cave.span(cell);
            format!("the {what} at line {}, column {}", span.line, span.column)
        };
        let coin = |number: u32| named("coin", self.cave.coins[number as usize]);
        match failure {
            Failure::OutOfReach(Goal::Coin(number)) => format!("{} is out of reach", coin(number)),
            Failure::OutOfReach(Goal::Exit) => {
                let others = if self.cave.exits.len() > 1 {
                    ", as are the others"
                } else {
                    ""
                };
                format!(
                    "{} is out of reach{others}",
                    named("exit", self.cave.exits[0])
                )
            }
            Failure::DeadEnd(number) => format!("no way leads from {} to an exit", coin(number)),
            Failure::Conflict(number) => {
                format!("no one route takes {} and all the others", coin(number))
            }
            Failure::Budget => "the map is too large or too tangled for the search's budget".into(),
        }
    }
}
