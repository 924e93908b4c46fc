//! Orders the legs of a route through a Platformer cave that has pieces. It goes to the nearest coin
//! each time. A coin that this leaves behind, or costs a long way back, is then fetched from where the
//! route passed nearest to it, and the change is kept if the route is better for it.

use std::collections::BTreeSet;

use glam::IVec2;

use super::super::hitbox::TILE;
use super::super::route::Route;
use super::leg::{Leg, LegSearch, Resolution, Target};
use crate::game::Replay;
use crate::level::Grid;
use crate::level::ber::Cave;

/// States that may be expanded to find a win.
const BUDGET: usize = 12_000_000;
/// States that may be expanded to shorten a win that has been found.
const POLISH_BUDGET: usize = 2_500_000;
/// States that may be expanded for a route's opening, while a level loads.
const OPENING_BUDGET: usize = 40_000;
/// A leg of more ticks than this may be a way back for a coin that was passed.
const LONG_LEG: usize = 300;
/// How many places on the route a coin is tried from, if the route does not win without that.
const TRIES_PER_COIN: usize = 3;

/// Why no win was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stuck {
    /// No route takes the coin in this cell after the others.
    Before(IVec2),
    /// Every coin is taken, and no exit can be reached from there.
    BeforeExit,
    Budget,
}

/// A route, as far as it has got.
struct Attempt {
    legs: Vec<Leg>,
    /// The wanted cells that it does not touch.
    missed: Vec<IVec2>,
    is_win: bool,
}

impl Attempt {
    /// Lower is better.
    fn rank(&self) -> (bool, usize, u32) {
        let ticks = self.legs.last().map_or(0, |leg| leg.end.tick);
        (!self.is_win, self.missed.len(), ticks)
    }
}

/// The search for a route that touches each of `goals`, and then an exit.
struct Planner<'a> {
    cave: &'a Cave,
    goals: &'a [IVec2],
    search: LegSearch<'a>,
}

/// Returns the legs of a route that touches each of `goals` and then an exit, or why none was found.
pub fn find(cave: &Cave, goals: &[IVec2], has_gravity: bool) -> Result<Vec<Leg>, Stuck> {
    let mut planner = Planner {
        cave,
        goals,
        search: LegSearch::new(cave, has_gravity, BUDGET),
    };
    let coarse = planner.best_attempt();
    let stuck = match coarse.missed.first() {
        _ if coarse.is_win => return Ok(coarse.legs),
        _ if planner.search.budget == 0 => return Err(Stuck::Budget),
        Some(&coin) => Stuck::Before(coin),
        None => Stuck::BeforeExit,
    };
    planner.search.resolution = Resolution::Fine;
    let fine = planner.best_attempt();
    fine.is_win.then_some(fine.legs).ok_or(stuck)
}

/// Returns the start of a route, as far as a short search gets. A small cave's is a win.
pub fn opening(cave: &Cave, has_gravity: bool) -> Route {
    let mut planner = Planner {
        cave,
        goals: &cave.coins,
        search: LegSearch::new(cave, has_gravity, OPENING_BUDGET),
    };
    route_of(&planner.complete(Vec::new(), Target::Nearest).legs)
}

/// Joins the keys of `legs`.
pub fn route_of(legs: &[Leg]) -> Route {
    (legs.iter().flat_map(|leg| &leg.keys)).copied().collect()
}

impl Planner<'_> {
    /// Makes an attempt, and mends it for as long as that helps and the budget lasts.
    fn best_attempt(&mut self) -> Attempt {
        let mut best = self.complete(Vec::new(), Target::Nearest);
        let mut tried = BTreeSet::new();
        while self.search.budget > 0 {
            if best.is_win {
                self.search.budget = self.search.budget.min(POLISH_BUDGET);
            }
            // The earliest change comes first, since each discards the changes after it.
            let changes = self.changes_to(&best).into_iter();
            let untried = changes.filter(|change| !tried.contains(change)).min();
            let Some(change @ (kept, coin)) = untried else {
                break;
            };
            tried.insert(change);
            let other = self.complete(best.legs[..kept].to_vec(), Target::Cell(coin.into()));
            // An attempt that fails may take fewer coins in all, and still be on the right way.
            let is_rescue = !best.is_win && !other.missed.contains(&coin.into());
            if is_rescue || other.rank() < best.rank() {
                best = other;
            }
        }
        best
    }

    /// Returns changes that may improve `attempt`. Each is a number of legs to keep, and a coin to go
    /// to after them.
    fn changes_to(&self, attempt: &Attempt) -> Vec<(usize, [i32; 2])> {
        let legs = &attempt.legs;
        let starts = std::iter::once(self.cave.start);
        let starts =
            Vec::from_iter(starts.chain(legs.iter().map(|leg| leg.end.body.centre / TILE)));
        let nearest_places = |coin: IVec2, before: usize, count| {
            let steps = (self.cave.tiles).steps_from([coin], |cell, _| !self.cave.is_wall(cell));
            let mut places = Vec::from_iter(0..before);
            places.sort_by_key(|&kept| steps[starts[kept]]);
            let places = places.into_iter().take(count);
            places.map(move |kept| (kept, coin.to_array()))
        };
        if !attempt.is_win {
            let first_missed = attempt.missed.iter().take(1);
            let places = |&coin| nearest_places(coin, legs.len(), TRIES_PER_COIN);
            return first_missed.flat_map(places).collect();
        }
        let long_legs = (legs.iter().enumerate()).filter(|(_, leg)| leg.keys.len() > LONG_LEG);
        let late_coins =
            long_legs.filter_map(|(index, leg)| Some((*leg.collected.first()?, index)));
        (late_coins.flat_map(|(coin, index)| nearest_places(coin, index, 1))).collect()
    }

    /// Extends `legs` to `first`, then to the nearest goal until none is left, and then to an exit.
    fn complete(&mut self, mut legs: Vec<Leg>, first: Target) -> Attempt {
        let mut wanted = Grid::filled(self.cave.tiles.size(), false);
        for &goal in self.goals {
            wanted[goal] = true;
        }
        let (mut left, mut counted) = (self.goals.len(), 0);
        let (mut target, mut is_win) = (first, false);
        while !is_win {
            for &cell in legs[counted..].iter().flat_map(|leg| &leg.collected) {
                wanted[cell] = false;
                left -= 1;
            }
            counted = legs.len();
            if left == 0 {
                target = Target::Exit;
            }
            let from = (legs.last()).map_or_else(|| self.search.start(), |leg| leg.end.clone());
            let leg = self.search.find(&from, &wanted, target);
            let Some(leg) = leg.filter(|leg| u64::from(leg.end.tick) < Replay::MAX_TICKS) else {
                break;
            };
            legs.push(leg);
            is_win = std::mem::replace(&mut target, Target::Nearest) == Target::Exit;
        }
        let missed = self.goals.iter().copied().filter(|&goal| wanted[goal]);
        Attempt {
            legs,
            missed: missed.collect(),
            is_win,
        }
    }
}
