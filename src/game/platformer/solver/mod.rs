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
use crate::game::Replay;
use crate::level::Grid;
use crate::level::ber::Cave;
use graph::{Graph, Regions};
use moves::{Skill, Stop};
use tour::{Goal, Snag, Tour};

/// The most states of one graph. It is more than a cave has cells.
const MAX_STATES: usize = 1_500_000;
/// From one cell's middle to the next.
const TICKS_A_CELL: usize = (TILE / SIXTEENTH) as usize;

/// `T` is what proves that it can be finished. The others have their reason.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<T> {
    Finishable(T),
    Impossible(String),
    Undecided(String),
}

impl<T> Verdict<T> {
    pub fn and_then<U>(self, next: impl FnOnce(T) -> Verdict<U>) -> Verdict<U> {
        match self {
            Self::Finishable(proof) => next(proof),
            Self::Impossible(reason) => Verdict::Impossible(reason),
            Self::Undecided(reason) => Verdict::Undecided(reason),
        }
    }

    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Finishable(_) => None,
            Self::Impossible(reason) | Self::Undecided(reason) => Some(reason),
        }
    }
}

pub fn solve(cave: &Cave, has_gravity: bool) -> Verdict<Route> {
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
    fn with_gravity(&self) -> Verdict<Route> {
        let physics = Physics::new(&Tuning::STOCK.motion, true);
        if let Some(snag) = self.beyond_hope(&physics) {
            return Verdict::Impossible(format!("with gravity, {}", self.blame(snag)));
        }
        let mut snag = Snag::Budget;
        for skill in [Skill::Plain, Skill::Deft] {
            let world = (self.cave, &physics);
            let graph = Graph::explore(
                Stop::at(physics.start(self.cave)),
                MAX_STATES,
                |Stop { body, .. }, next| {
                    next.extend(skill.moves(body).map(|one| one.make(world, body, |_| {})));
                },
            );
            match self.path(&graph, |stop| stop.touched(&physics), moves::TICKS) {
                Ok(path) => return Verdict::Finishable(skill.route(world, &path)),
                Err(_) if !graph.is_whole => break,
                Err(found) => snag = found,
            }
        }
        Verdict::Undecided(match snag {
            Snag::Budget => self.blame(snag),
            _ => format!("by the jumps that were tried, {}", self.blame(snag)),
        })
    }

    /// What defeats even a hero that can do more than ours.
    fn beyond_hope(&self, physics: &Physics) -> Option<Snag> {
        let graph = reach::with_gravity(self.cave, physics, MAX_STATES);
        let snag = self
            .tour(&graph, &Regions::find(&graph.edges), reach::touched)
            .err()?;
        (graph.is_whole && snag != Snag::Budget).then_some(snag)
    }

    fn top_down(&self) -> Verdict<Route> {
        let graph = reach::from_above(self.cave, MAX_STATES);
        match self.path(&graph, |&cell| [cell], TICKS_A_CELL) {
            Ok(cells) => {
                let steps = cells
                    .windows(2)
                    .map(|pair| Keys::towards(pair[1] - pair[0]));
                Verdict::Finishable(steps.flat_map(|keys| [keys; TICKS_A_CELL]).collect())
            }
            Err(Snag::Budget) => Verdict::Undecided(self.blame(Snag::Budget)),
            Err(snag) => Verdict::Impossible(format!("even from above, {}", self.blame(snag))),
        }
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
