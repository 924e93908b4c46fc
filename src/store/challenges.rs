//! The player's best marks, from which the medals follow, and the results of the challenges of the day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::records::{VERSION, checksum, read_json};
use super::save_file::{Format, SaveFileError};
use crate::game::{Day, GameId, Mark};

/// The results and the high-score tables of a game's daily levels are kept for this many days of play.
pub const DAYS_KEPT: usize = 366;

/// The contents of `challenges.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Challenges {
    /// The best unaided mark in each built-in level, by its [`crate::game::medal_id`].
    bests: BTreeMap<String, Mark>,
    /// For each game's name, the best unaided win of each day's challenge.
    days: BTreeMap<String, BTreeMap<Day, Mark>>,
}

impl Challenges {
    pub fn best(&self, id: &str) -> Option<Mark> {
        self.bests.get(id).copied()
    }

    /// Keeps `mark` if it is the level's best. Returns whether it is.
    pub fn enter_best(&mut self, id: &str, mark: Mark) -> bool {
        let is_better = mark.improves_on(self.best(id));
        if is_better {
            self.bests.insert(id.into(), mark);
        }
        is_better
    }

    /// The best win of a game's challenge of `day`.
    pub fn result(&self, game: GameId, day: Day) -> Option<Mark> {
        self.days.get(game.name)?.get(&day).copied()
    }

    /// Keeps `mark` if it is the best of that day in the game of this name. Returns whether it is.
    pub fn enter_result(&mut self, game: &str, day: Day, mark: Mark) -> bool {
        let days = self.days.entry(game.into()).or_default();
        let is_better = mark.improves_on(days.get(&day).copied());
        if is_better {
            days.insert(day, mark);
        }
        while days.len() > DAYS_KEPT {
            days.pop_first();
        }
        is_better
    }

    /// On how many days in a row a game's challenge has been won, up to today. A streak that reaches
    /// yesterday still stands.
    pub fn streak(&self, game: GameId, today: Day) -> usize {
        let is_won = |day: &Day| self.result(game, *day).is_some();
        let last = Some(today).filter(is_won).or(today.previous());
        let days = std::iter::successors(last, |day| day.previous());
        days.take_while(is_won).count()
    }

    /// Takes each mark of `other` that is better.
    pub fn merge(&mut self, other: &Self) {
        for (id, &mark) in &other.bests {
            self.enter_best(id, mark);
        }
        for (game, days) in &other.days {
            for (&day, &mark) in days {
                self.enter_result(game, day, mark);
            }
        }
    }
}

impl Format for Challenges {
    const FILE: &'static str = "challenges.json";

    fn decode(bytes: &[u8]) -> Result<Self, SaveFileError> {
        #[derive(Deserialize)]
        struct Header {
            checksum: String,
        }
        let (header, challenges): (Header, Self) = (read_json(bytes)?, read_json(bytes)?);
        if header.checksum != checksum(&challenges) {
            return Err(SaveFileError::Damaged("its checksum is wrong".into()));
        }
        Ok(challenges)
    }

    fn encode(&self) -> Vec<u8> {
        let Self { bests, days } = self;
        let file =
            json!({"version": VERSION, "checksum": checksum(self), "bests": bests, "days": days});
        format!("{file:#}\n").into()
    }
}
