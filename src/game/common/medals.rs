//! Medals: how a run is measured, and what each built-in level asks for bronze, silver and gold.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{GameId, Listing, Source, format_ticks};
use crate::scene::TICKS_PER_SECOND;

/// The targets of the built-in levels. `tests/medals.rs` writes the file.
static TARGETS: LazyLock<BTreeMap<String, BTreeMap<String, Row>>> = LazyLock::new(|| {
    toml_edit::de::from_str(include_str!("../../../maps/medals.toml")).expect("the stock table")
});

/// One line of `maps/medals.toml`, for bronze, silver and gold.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Row {
    Seconds([u32; 3]),
    Points([u32; 3]),
}

/// What the runs of a level are compared by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// The ticks to a win. Fewer are better, and a run that does not win has no result.
    Time,
    /// The points, however the run ends.
    Score,
}

/// The result of a run, by its level's [`Measure`]. Saved files store the variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Ticks(u32),
    Points(u32),
}

impl Mark {
    /// Whether it is strictly better than `other`. Marks of different measures do not compare.
    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Ticks(own), Self::Ticks(other)) => own < other,
            (Self::Points(own), Self::Points(other)) => own > other,
            _ => false,
        }
    }

    /// Whether it should take the place of the best so far. It replaces one of another measure.
    pub fn improves_on(self, best: Option<Self>) -> bool {
        best.is_none_or(|best| self != best && !best.beats(self))
    }

    /// A time as "M:SS.hh", or the number of points.
    pub fn label(self) -> String {
        match self {
            Self::Ticks(ticks) => format_ticks(ticks.into()),
            Self::Points(points) => points.to_string(),
        }
    }

    /// Like [`Self::label`], with no hundredths for a whole number of seconds.
    pub fn short_label(self) -> String {
        self.label().trim_end_matches(".00").into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn label(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}

/// The marks that earn a level's medals, in the order of [`Medal::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targets(pub [Mark; 3]);

impl Targets {
    /// The targets of a built-in level. `None` for any other level, an earlier version of a built-in
    /// one, and a level that has no goal.
    pub fn of(listing: &Listing) -> Option<Self> {
        let id = medal_id(listing)?;
        let (game, level) = id.split_once('/')?;
        Some(Self(match *TARGETS.get(game)?.get(level)? {
            Row::Seconds(seconds) => seconds.map(|it| Mark::Ticks(it * TICKS_PER_SECOND)),
            Row::Points(points) => points.map(Mark::Points),
        }))
    }

    pub fn target(self, medal: Medal) -> Mark {
        self.0[medal as usize]
    }

    /// The best medal that `mark` earns.
    pub fn medal_for(self, mark: Mark) -> Option<Medal> {
        let is_earned =
            |&medal: &Medal| mark == self.target(medal) || mark.beats(self.target(medal));
        Medal::ALL.into_iter().rfind(is_earned)
    }

    /// The lowest medal that `best` has not earned.
    pub fn next_after(self, best: Option<Mark>) -> Option<Medal> {
        let earned = best.and_then(|best| self.medal_for(best));
        Medal::ALL.into_iter().find(|&medal| Some(medal) > earned)
    }
}

/// The name under which a built-in level's targets and best mark are kept: its score key with no date,
/// and its number if the game's levels share one key. `None` for any other level, and for an earlier
/// version of a built-in one.
pub fn medal_id(listing: &Listing) -> Option<String> {
    let Source::Builtin(game, number) = listing.source else {
        return None;
    };
    let key = current_key(game, number).filter(|key| listing.key.split('#').next() == Some(key))?;
    Some(match game.shared_score_table {
        Some(_) => format!("{key}/{number}"),
        None => key,
    })
}

fn current_key(game: GameId, number: usize) -> Option<String> {
    let level = (game.levels)().get(number.checked_sub(1)?)?;
    Some(format!("{}/{}", game.name, level.key))
}

/// How a level's targets are set from its bot's runs.
///
/// The bot plays each seed in each style. The best run of each seed is kept, and the median of those is
/// the reference run.
#[cfg(test)]
#[derive(Clone, Copy)]
pub struct MedalMethod {
    /// Bronze, silver and gold, as multiples of the reference run's time or points.
    pub factors: [f64; 3],
    /// How many seeds are played. One is enough where chance has no part.
    pub seeds: u64,
    /// How many styles [`super::Game::medal_input`] has.
    pub styles: u32,
    /// A run is stopped after this many seconds.
    pub max_seconds: u32,
}

#[cfg(test)]
impl MedalMethod {
    pub const fn of(measure: Measure) -> Self {
        let (factors, seeds) = match measure {
            Measure::Time => ([3.0, 1.6, 1.15], 1),
            Measure::Score => ([0.3, 0.55, 0.85], 9),
        };
        Self {
            factors,
            seeds,
            styles: 1,
            max_seconds: 1200,
        }
    }
}
