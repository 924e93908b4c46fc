//! A cave with the way that it is to be played, and the same as a replay holds it.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::route::Route;
use super::solver::solve;
use super::tuning::Tuning;
use crate::game::Replay;
use crate::game::trial::{Impasse, Trial};
use crate::level::ber::{self, Cave};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Grotto,
    Ruins,
    Geode,
}

impl Theme {
    /// A map has no way to name one, so it goes by its size, which few edits change.
    pub fn of(cave: &Cave) -> Self {
        [Self::Grotto, Self::Ruins, Self::Geode][cave.tiles.size().element_sum() as usize % 3]
    }

    /// The name of one of its sprites.
    pub fn sprite(self, part: &str) -> String {
        format!("{}-{part}", ["grotto", "ruins", "geode"][self as usize])
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub cave: Arc<Cave>,
    pub theme: Theme,
    pub tuning: Tuning,
    /// Why it is not played with gravity unless the player insists.
    pub impasse: Option<Impasse>,
    pub chosen_gravity: Option<bool>,
    pub is_peaceful: bool,
    /// The way through it as it plays unless the player chooses. Empty if none was found.
    pub route: Route,
    /// The file of the level that follows it.
    pub next: Option<PathBuf>,
}

impl Setup {
    /// Ends the key of the scores that were made with no enemies.
    pub const PEACEFUL: &str = "#peaceful";

    /// Searches for a way through the cave, and so chooses its gravity.
    pub fn new(cave: Cave, theme: Theme) -> Self {
        let (route, impasse) = match solve(&cave, true) {
            Ok(route) => (route, None),
            Err(impasse) => (solve(&cave, false).unwrap_or_default(), Some(impasse)),
        };
        Self {
            impasse,
            route,
            ..Self::unexplored(cave, theme)
        }
    }

    pub fn unexplored(cave: Cave, theme: Theme) -> Self {
        Self {
            cave: cave.into(),
            theme,
            tuning: Tuning::STOCK,
            impasse: None,
            chosen_gravity: None,
            is_peaceful: false,
            route: Route::default(),
            next: None,
        }
    }

    pub fn has_gravity(&self) -> bool {
        self.chosen_gravity.unwrap_or(self.impasse.is_none())
    }

    pub fn is_overridden(&self) -> bool {
        self.has_gravity() != self.impasse.is_none()
    }

    /// What sets this way of playing it apart from the usual one, as the end of a key.
    pub fn variant(&self) -> String {
        let gravity = if self.has_gravity() {
            "#gravity"
        } else {
            "#top-down"
        };
        let parts = [
            (self.is_overridden(), gravity),
            (self.is_peaceful, Self::PEACEFUL),
        ];
        parts
            .into_iter()
            .filter(|part| part.0)
            .map(|part| part.1)
            .collect()
    }

    /// Plays the route through its cave, as that is set up to be played.
    pub fn prove(&self, trial: &Trial) -> Result<Replay, Impasse> {
        let route = match &self.impasse {
            Some(impasse) if self.has_gravity() => return Err(impasse.clone()),
            _ if self.is_overridden() || self.route.is_empty() => solve(&self.cave, false)?,
            _ => self.route.clone(),
        };
        let win = trial.win(|round| route.get(round.ticks() as usize).map(|keys| keys.input()));
        win.ok_or_else(|| Impasse::undecided("the route that was found does not win"))
    }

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

#[derive(Serialize, Deserialize)]
pub struct Record {
    rows: Vec<String>,
    theme: Theme,
    gravity: bool,
    peaceful: bool,
    tuning: Tuning,
}

impl Record {
    pub fn check(self) -> Result<Setup, String> {
        self.tuning.check()?;
        Ok(Setup {
            tuning: self.tuning,
            chosen_gravity: Some(self.gravity),
            is_peaceful: self.peaceful,
            ..Setup::unexplored(ber::read_text(&self.rows.join("\n"))?, self.theme)
        })
    }
}
