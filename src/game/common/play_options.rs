//! [`PlayOptions`]: the difficulty and the number of players, in a game that offers them.

use serde::{Deserialize, Serialize};

/// Which of a game's three tables of numbers a round is played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name in the menus.
    pub fn label(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }
}

/// What the player chooses before a round. Each choice has high-score tables of its own. Replays store
/// the field names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayOptions {
    pub difficulty: Difficulty,
    #[serde(rename = "two_players")]
    pub has_two_players: bool,
}

impl PlayOptions {
    /// Every combination.
    pub fn all() -> impl Iterator<Item = Self> {
        let with = |has_two_players| {
            Difficulty::ALL.map(|difficulty| Self {
                difficulty,
                has_two_players,
            })
        };
        [false, true].into_iter().flat_map(with)
    }

    pub fn players(self) -> usize {
        1 + usize::from(self.has_two_players)
    }

    /// Returns the end of the key of a high-score table, which is empty for the defaults.
    pub fn score_suffix(self) -> String {
        let difficulty = ["#easy", "", "#hard"][self.difficulty as usize];
        let players = if self.has_two_players {
            "#two-players"
        } else {
            ""
        };
        [difficulty, players].concat()
    }

    /// Returns a few words about what differs from the defaults, such as "Hard, 2P".
    pub fn note(self) -> String {
        let difficulty = (self.difficulty != Difficulty::Normal).then(|| self.difficulty.label());
        let words = difficulty
            .into_iter()
            .chain(self.has_two_players.then_some("2P"));
        Vec::from_iter(words).join(", ")
    }
}
