//! The challenge of the day: [`Day`], and the level that a game makes from one.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::LevelSetup;
use crate::files::Assets;

/// A date in UTC, from the year 2000 to 9999. In JSON it is the number YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Day(Date);

impl Day {
    /// The earliest day, which also stands in for the date of a clock that has not been set.
    pub const FIRST: Self = Self(Date::constant(2000, 1, 1));

    /// `None` before [`Self::FIRST`].
    pub fn new(date: Date) -> Option<Self> {
        (date >= Self::FIRST.0).then_some(Self(date))
    }

    /// The number YYYYMMDD, which is the seed of the day's rounds.
    pub fn number(self) -> u64 {
        let [year, month, day] =
            [self.0.year(), self.0.month().into(), self.0.day().into()].map(|part| part as u64);
        year * 10_000 + month * 100 + day
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0.yesterday().ok()?)
    }

    /// The day's element of `choices`, which take turns, so that two days in a row differ.
    pub fn pick<T>(self, choices: &[T]) -> &T {
        let days = self.0.duration_since(Self::FIRST.0).as_hours() / 24;
        &choices[days as usize % choices.len()]
    }
}

impl TryFrom<u64> for Day {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        let date = i16::try_from(number / 10_000).ok().and_then(|year| {
            Date::new(year, (number / 100 % 100) as i8, (number % 100) as i8).ok()
        });
        (date.and_then(Self::new)).ok_or_else(|| format!("{number} is not a date as YYYYMMDD"))
    }
}

impl From<Day> for u64 {
    fn from(day: Day) -> Self {
        day.number()
    }
}

/// As YYYY-MM-DD.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = Date::strptime("%Y-%m-%d", text).ok();
        (date.and_then(Self::new)).ok_or("write a date from the year 2000 on as YYYY-MM-DD")
    }
}

/// Makes a day's challenge, with textures from the given assets. The level must depend on nothing but
/// the day, and must be winnable in a round whose seed is [`Day::number`]. Returns `None` if a mod's
/// files make it unreadable.
pub type MakeDaily = fn(Day, &Assets) -> Option<DailyLevel>;

/// One game's challenge for one day.
pub struct DailyLevel {
    /// A word or two that name the day's twist.
    pub title: &'static str,
    /// One line that says what the twist is.
    pub about: &'static str,
    pub setup: Box<dyn LevelSetup>,
}
