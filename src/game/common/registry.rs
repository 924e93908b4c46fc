//! The list of all games, and [`GameId`], by which the rest of the program refers to one.

use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameDefinition, LevelKind, Listing, Source};

/// A handle to a game, which dereferences to its definition. In JSON it is the game's name.
///
/// A game registers itself with `inventory::submit!(GameId(&DEFINITION))`.
#[derive(Clone, Copy)]
pub struct GameId(pub &'static GameDefinition);

inventory::collect!(GameId);

static ALL: LazyLock<Vec<GameId>> = LazyLock::new(|| {
    let mut games: Vec<GameId> = inventory::iter.into_iter().copied().collect();
    games.sort_by_key(|game| (game.order, game.name));
    games
});

impl GameId {
    /// Every game, in the order of the menu.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.iter().copied()
    }

    /// The game of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// The names of all games, for a message: "maze, wayout, ...".
    pub fn names() -> String {
        let names: Vec<_> = Self::all().map(|game| game.name).collect();
        names.join(", ")
    }

    /// Its name with a capital, for messages on the command line, where games go by their names.
    pub fn capitalised_name(self) -> String {
        self.name[..1].to_uppercase() + &self.name[1..]
    }

    /// The built-in levels, in order.
    pub fn listings(self) -> impl Iterator<Item = Listing> {
        let levels = (self.levels)().iter().zip(1..);
        levels.map(move |(level, number)| Listing {
            source: Source::Builtin(self, number),
            title: level.title.into(),
            about: level.about.into(),
            key: format!("{}/{}", self.name, level.key),
            has_enemies: level.has_enemies,
        })
    }

    /// The built-in levels in the order of the menu, in which the endless modes come last.
    pub fn menu_listings(self) -> Vec<Listing> {
        let mut listings = Vec::from_iter(self.listings());
        listings.sort_by_key(|listing| listing.source.kind());
        listings
    }

    /// The levels that are played through in order, without the endless modes.
    pub fn stages(self) -> impl Iterator<Item = Listing> {
        self.listings()
            .filter(|listing| listing.source.kind() == LevelKind::Stage)
    }

    /// One listing for each high-score table of the built-in levels, under the table's title.
    pub fn score_tables(self) -> Vec<Listing> {
        let levels = self.listings().zip((self.levels)());
        let mut tables: Vec<_> = levels
            .filter_map(|(listing, level)| level.has_goal.then_some(listing))
            .collect();
        tables.sort_by_key(|listing| listing.source.kind());
        if let Some(title) = self.shared_score_table {
            tables.truncate(1);
            tables[0].title = title.into();
        }
        tables
    }

    /// The key and the title of each high-score table of a built-in level that has since been
    /// rebuilt.
    pub fn former_score_tables(self) -> impl Iterator<Item = (String, &'static str)> {
        let former = (self.levels)().iter().flat_map(|level| level.former);
        former.map(move |&(key, title)| (format!("{}/{key}", self.name), title))
    }
}

impl Deref for GameId {
    type Target = GameDefinition;

    fn deref(&self) -> &GameDefinition {
        self.0
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| D::Error::custom(format!("there is no game `{name}`")))
    }
}
