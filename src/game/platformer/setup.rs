//! Everything needed to start a Platformer round, and the form in which a replay stores it.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::route::Route;
use super::solver::{plan, solve};
use super::tuning::Tuning;
use crate::game::Replay;
use crate::game::solver::{SolverRun, Unsolved};
use crate::level::ber::{self, Cave, Theme};

/// A cave, the solver's findings about it, and the player's options.
#[derive(Clone, Debug)]
pub struct Setup {
    pub cave: Arc<Cave>,
    pub theme: Theme,
    pub tuning: Tuning,
    /// Why the solver found no route with gravity, if the choice was left to it. The cave then plays
    /// top-down by default.
    pub unsolved: Option<Unsolved>,
    /// The player's choice of gravity, or `None` for the default.
    pub chosen_gravity: Option<bool>,
    /// A peaceful round has no enemies.
    pub is_peaceful: bool,
    /// The bot's route for the default gravity. Empty if none was found. In a cave with pieces it may be
    /// only the start of one.
    pub route: Route,
    /// Whether the route is a recorded win, which has dealt with the enemies too.
    pub is_route_recorded: bool,
    /// The file of the next level, if there is one.
    pub next: Option<PathBuf>,
}

impl Setup {
    /// Runs the solver on `cave`. That decides its default gravity, unless it declares one or has pieces.
    pub fn new(cave: Cave, theme: Theme) -> Self {
        let (route, unsolved) = match cave.header.gravity {
            // The whole search can take seconds, and the gravity does not depend on it.
            is_on if cave.pieces.is_some() => (plan::opening(&cave, is_on.unwrap_or(true)), None),
            Some(is_on) => (solve(&cave, is_on).unwrap_or_default(), None),
            None => match solve(&cave, true) {
                Ok(route) => (route, None),
                Err(unsolved) => (solve(&cave, false).unwrap_or_default(), Some(unsolved)),
            },
        };
        Self {
            unsolved,
            route,
            ..Self::without_solving(cave, theme)
        }
    }

    /// Returns a setup that has no route, without running the solver.
    pub fn without_solving(cave: Cave, theme: Theme) -> Self {
        Self {
            cave: cave.into(),
            theme,
            tuning: Tuning::STOCK,
            unsolved: None,
            chosen_gravity: None,
            is_peaceful: false,
            route: Route::default(),
            is_route_recorded: false,
            next: None,
        }
    }

    /// Returns the gravity that the cave has unless the player chooses the other.
    pub fn default_gravity(&self) -> bool {
        (self.cave.header.gravity).unwrap_or(self.unsolved.is_none())
    }

    /// Returns true for side view and false for top-down.
    pub fn has_gravity(&self) -> bool {
        self.chosen_gravity.unwrap_or(self.default_gravity())
    }

    /// Returns whether the player's choice of gravity differs from the default.
    pub fn is_overridden(&self) -> bool {
        self.has_gravity() != self.default_gravity()
    }

    /// Plays a route with this setup's gravity. Returns the winning replay, or why there is none.
    pub fn prove(&self, solver_run: &SolverRun) -> Result<Replay, Unsolved> {
        let is_whole = self.cave.pieces.is_none() && !self.is_route_recorded;
        let route = match &self.unsolved {
            Some(unsolved) if self.has_gravity() => return Err(unsolved.clone()),
            _ if is_whole && !self.is_overridden() && !self.route.is_empty() => self.route.clone(),
            _ => solve(&self.cave, self.has_gravity())?,
        };
        let win = solver_run
            .try_to_win(|round| route.get(round.ticks() as usize).map(|keys| keys.input()));
        win.ok_or_else(|| Unsolved::undecided("the route that was found does not win"))
    }

    /// Returns the form that a replay stores.
    pub fn record(&self) -> Record {
        Record {
            rows: self.cave.rows(),
            theme: self.theme,
            dark: self.cave.header.darkness,
            gravity: self.has_gravity(),
            peaceful: self.is_peaceful,
            tuning: self.tuning,
        }
    }
}

/// A [`Setup`] as a replay file stores it. The field names are part of that format.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// The map, as lines of `.ber` text.
    rows: Vec<String>,
    theme: Theme,
    /// As [`ber::Header::darkness`].
    #[serde(default)]
    dark: u8,
    gravity: bool,
    peaceful: bool,
    tuning: Tuning,
}

impl Record {
    /// Validates the map and the tuning. The solver is not run.
    pub fn into_setup(self) -> Result<Setup, String> {
        self.tuning.check()?;
        let mut cave = ber::read_text(&self.rows.join("\n"))?;
        cave.header.darkness = self.dark.min(100);
        Ok(Setup {
            tuning: self.tuning,
            chosen_gravity: Some(self.gravity),
            is_peaceful: self.peaceful,
            ..Setup::without_solving(cave, self.theme)
        })
    }
}
