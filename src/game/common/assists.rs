//! [`Assists`]: the help that a player may switch on. A round that has used any is ranked apart.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The assists that are switched on, or the most that a round has used. Replays store the field
/// names.
///
/// The rules know nothing of the speed: the host only ticks less often. They learn of the other
/// assist from [`super::Input::no_damage`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assists {
    /// The game's speed in percent, within [`Self::SPEEDS`].
    pub speed: u8,
    pub no_damage: bool,
}

impl Default for Assists {
    fn default() -> Self {
        Self::NONE
    }
}

impl Assists {
    pub const NONE: Self = Self {
        speed: 100,
        no_damage: false,
    };
    /// The speeds that the player may choose, in percent.
    pub const SPEEDS: RangeInclusive<u8> = 50..=100;
    /// Ends the key of a high-score table for assisted rounds.
    pub const SCORE_SUFFIX: &str = "#assisted";

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// The lower speed of the two, and no damage if either has it.
    pub fn union(self, other: Self) -> Self {
        Self {
            speed: self.speed.min(other.speed),
            no_damage: self.no_damage || other.no_damage,
        }
    }

    /// The end of the key of a high-score table, which is empty with no assist.
    pub fn score_suffix(self) -> &'static str {
        if self.is_none() {
            ""
        } else {
            Self::SCORE_SUFFIX
        }
    }

    /// A few words, such as "speed 70%, no damage". Empty with no assist.
    pub fn note(self) -> String {
        let speed = (self.speed < Self::NONE.speed).then(|| format!("speed {}%", self.speed));
        let no_damage = self.no_damage.then(|| "no damage".into());
        Vec::from_iter(speed.into_iter().chain(no_damage)).join(", ")
    }
}
