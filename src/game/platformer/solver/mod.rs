//! Tells whether a cave can be finished, enemies aside, and how. Its budgets are of steps and not of
//! time, so every machine gives the same answer.

mod graph;
mod moves;
mod reach;
#[cfg(test)]
mod tests;
mod tour;
mod walk;

use glam::IVec2;

use super::hull::{SIXTEENTH, TILE};
use super::motion::Physics;
use super::route::{Keys, Route};
use super::tuning::Tuning;
use crate::game::{Impasse, Replay};
use crate::level::Grid;
use crate::level::ber::Cave;
use graph::{Graph, Regions};
use moves::{Skill, Stop};
use tour::{Goal, Snag, Tour};

/// The most states of one graph. It is more than a cave has cells.
const MAX_STATES: usize = 1_500_000;
/// From one cell's middle to the next.
const TICKS_A_CELL: usize = (TILE / SIXTEENTH) as usize;

/// In a cave of more cells than this, the search first keeps within so many of the way from above.
const LARGE: usize = 1 << 16;
const DETOUR: u32 = 8;

pub fn solve(cave: &Cave, has_gravity: bool) -> Result<Route, Impasse> {
    let mut goals = Grid::filled(cave.tiles.size(), None);
    (cave.exits.iter()).for_each(|&exit| goals[exit] = Some(Goal::Exit));
    (cave.coins.iter().zip(0..)).for_each(|(&coin, number)| goals[coin] = Some(Goal::Coin(number)));
    let solver = Solver { cave, goals };
    if has_gravity {
        solver.with_gravity()
    } else {
        solver.top_down()
    }
}

struct Solver<'a> {
    cave: &'a Cave,
    goals: Grid<Option<Goal>>,
}

impl Solver<'_> {
    fn with_gravity(&self) -> Result<Route, Impasse> {
        let physics = Physics::new(&Tuning::STOCK.motion, true);
        if self.cave.tiles.cells().len() > LARGE
            && let Ok(way) = self.way_from_above()
        {
            let detours = self
                .cave
                .tiles
                .steps_from(way, |cell, _| !self.cave.is_wall(cell));
            if let Ok(route) = self.leap(&physics, Skill::Plain, |cell| detours[cell] <= DETOUR) {
                return Ok(route);
            }
        }
        let found = match self.beyond_hope(&physics) {
            Some(snag) => return Err(self.impasse(snag, true, "with gravity")),
            None => self.leap(&physics, Skill::Plain, |_| true),
        };
        let found = found.or_else(|snag| match snag {
            Snag::Budget => Err(snag),
            _ => self.leap(&physics, Skill::Deft, |_| true),
        });
        found.map_err(|snag| self.impasse(snag, false, "by the jumps that were tried"))
    }

    /// Searches with the game's own physics, through cells that are allowed.
    fn leap(
        &self,
        physics: &Physics,
        skill: Skill,
        is_allowed: impl Fn(IVec2) -> bool,
    ) -> Result<Route, Snag> {
        let (world, first) = ((self.cave, physics), Stop::at(physics.start(self.cave)));
        let graph = Graph::explore(first, MAX_STATES, |Stop { body, .. }, next| {
            let stops = skill.moves(body).map(|one| one.make(world, body, |_| {}));
            next.extend(stops.filter(|stop| is_allowed(stop.body.centre / TILE)));
        });
        let path = self.path(&graph, |stop| stop.touched(physics), moves::TICKS);
        let path = path.map_err(|snag| if graph.is_whole { snag } else { Snag::Budget })?;
        Ok(skill.route(world, &path))
    }

    /// What defeats even a hero that can do more than ours; or that there is too much to search.
    fn beyond_hope(&self, physics: &Physics) -> Option<Snag> {
        let graph = reach::with_gravity(self.cave, physics, MAX_STATES);
        if !graph.is_whole {
            return Some(Snag::Budget);
        }
        let snag = self
            .tour(&graph, &Regions::find(&graph.edges), reach::touched)
            .err();
        snag.filter(|&snag| snag != Snag::Budget)
    }

    fn way_from_above(&self) -> Result<Vec<IVec2>, Snag> {
        self.path(
            &reach::from_above(self.cave, MAX_STATES),
            |&cell| [cell],
            TICKS_A_CELL,
        )
    }

    fn top_down(&self) -> Result<Route, Impasse> {
        let cells =
            (self.way_from_above()).map_err(|snag| self.impasse(snag, true, "even from above"))?;
        let steps = cells
            .windows(2)
            .map(|pair| Keys::towards(pair[1] - pair[0]));
        Ok(steps.flat_map(|keys| [keys; TICKS_A_CELL]).collect())
    }

    /// The states that a win passes through, if it fits in a replay at so many ticks for each.
    fn path<S: Copy, const N: usize>(
        &self,
        graph: &Graph<S>,
        touched: impl Fn(&S) -> [IVec2; N],
        ticks: usize,
    ) -> Result<Vec<S>, Snag> {
        let regions = Regions::find(&graph.edges);
        let tour = self.tour(graph, &regions, &touched)?;
        let goals = |state: u32| self.goals_in(touched(&graph.states[state as usize]));
        let (coins, most) = (
            self.cave.coins.len() as u32,
            Replay::MAX_TICKS as usize / ticks,
        );
        let path = walk::along(&tour, (&graph.edges, &regions), (coins, goals), most);
        let path = path.ok_or(Snag::Budget)?.into_iter();
        Ok(path.map(|state| graph.states[state as usize]).collect())
    }

    fn tour<S, const N: usize>(
        &self,
        graph: &Graph<S>,
        regions: &Regions,
        touched: impl Fn(&S) -> [IVec2; N],
    ) -> Result<Tour, Snag> {
        let goals = |state: u32| self.goals_in(touched(&graph.states[state as usize]));
        tour::find(regions, self.cave.coins.len() as u32, goals)
    }

    fn goals_in<const N: usize>(&self, cells: [IVec2; N]) -> impl Iterator<Item = Goal> {
        cells.into_iter().filter_map(|cell| self.goals.get(cell)?)
    }

    /// Running out of budget proves nothing, whichever search it was.
    fn impasse(&self, snag: Snag, is_proof: bool, how: &str) -> Impasse {
        let reason = self.blame(snag);
        match snag {
            Snag::Budget => Impasse::undecided(reason),
            _ => Impasse {
                is_proved: is_proof,
                reason: format!("{how}, {reason}"),
            },
        }
    }

    fn blame(&self, snag: Snag) -> String {
        let named = |what, cell| {
            let spot = self.cave.spot(cell);
            format!("the {what} at line {}, column {}", spot.line, spot.column)
        };
        let coin = |number: u32| named("coin", self.cave.coins[number as usize]);
        match snag {
            Snag::OutOfReach(Goal::Coin(number)) => format!("{} is out of reach", coin(number)),
            Snag::OutOfReach(Goal::Exit) => {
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
            Snag::DeadEnd(number) => format!("no way leads from {} to an exit", coin(number)),
            Snag::Conflict(number) => {
                format!("no one route takes {} and all the others", coin(number))
            }
            Snag::Budget => "the map is too large or too tangled for the search's budget".into(),
        }
    }
}
