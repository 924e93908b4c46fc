//! Everything needed to start a Platformer round, and the form in which a replay stores it.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::route::Route;
use super::solver::solve;
use super::tuning::Tuning;
use crate::game::Replay;
use crate::game::solver::{SolverRun, Unsolved};
use crate::level::ber::{self, Cave};

/// The set of tiles and backgrounds that a cave is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Grotto,
    Ruins,
    Geode,
}

impl Theme {
    /// Chooses a theme from the map's size, which few edits change. A `.ber` file cannot name a
    /// theme.
    pub fn of(cave: &Cave) -> Self {
        [Self::Grotto, Self::Ruins, Self::Geode][cave.tiles.size().element_sum() as usize % 3]
    }

    /// Returns the name of the theme's sprite for `part`, such as `grotto-rock`.
    pub fn sprite(self, part: &str) -> String {
        format!("{}-{part}", ["grotto", "ruins", "geode"][self as usize])
    }
}

/// A cave, the solver's findings about it, and the player's options.
#[derive(Clone, Debug)]
pub struct Setup {
    pub cave: Arc<Cave>,
    pub theme: Theme,
    pub tuning: Tuning,
    /// Why the solver found no route with gravity. If this is set, the cave plays top-down by
    /// default.
    pub unsolved: Option<Unsolved>,
    /// The player's choice of gravity, or `None` for the default.
    pub chosen_gravity: Option<bool>,
    /// A peaceful round has no enemies.
    pub is_peaceful: bool,
    /// The solver's route for the default gravity. Empty if none was found.
    pub route: Route,
    /// The file of the next level, if there is one.
    pub next: Option<PathBuf>,
}

impl Setup {
    /// Runs the solver on `cave`, which decides whether it has gravity by default.
    pub fn new(cave: Cave, theme: Theme) -> Self {
        let (route, unsolved) = match solve(&cave, true) {
            Ok(route) => (route, None),
            Err(unsolved) => (solve(&cave, false).unwrap_or_default(), Some(unsolved)),
        };
        Self {
            unsolved,
            route,
            ..Self::without_solving(cave, theme)
        }
    }

    /// Returns a setup that has gravity and no route, without running the solver.
    pub fn without_solving(cave: Cave, theme: Theme) -> Self {
        Self {
            cave: cave.into(),
            theme,
            tuning: Tuning::STOCK,
            unsolved: None,
            chosen_gravity: None,
            is_peaceful: false,
            route: Route::default(),
            next: None,
        }
    }

    /// Returns true for side view and false for top-down.
    pub fn has_gravity(&self) -> bool {
        self.chosen_gravity.unwrap_or(self.unsolved.is_none())
    }

    /// Returns whether the player's choice of gravity differs from the default.
    pub fn is_overridden(&self) -> bool {
        self.has_gravity() != self.unsolved.is_none()
    }

    /// Plays a route with this setup's gravity. Returns the winning replay, or why there is none.
    pub fn prove(&self, solver_run: &SolverRun) -> Result<Replay, Unsolved> {
        let route = match &self.unsolved {
            Some(unsolved) if self.has_gravity() => return Err(unsolved.clone()),
            _ if self.is_overridden() || self.route.is_empty() => solve(&self.cave, false)?,
            _ => self.route.clone(),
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
    gravity: bool,
    peaceful: bool,
    tuning: Tuning,
}

impl Record {
    /// Validates the map and the tuning. The solver is not run.
    pub fn into_setup(self) -> Result<Setup, String> {
        self.tuning.check()?;
        Ok(Setup {
            tuning: self.tuning,
            chosen_gravity: Some(self.gravity),
            is_peaceful: self.peaceful,
            ..Setup::without_solving(ber::read_text(&self.rows.join("\n"))?, self.theme)
        })
    }
}
