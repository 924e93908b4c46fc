//! The games of the arcade and their built-in levels. A new game is added here.

use serde::{Deserialize, Serialize};

use super::level::{Content, Listing, Source};
use super::platformer::Theme::{Geode, Grotto, Ruins};
use super::{breaker, forage, wayout};
use crate::level::{Files, builtin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Maze,
    Wayout,
    Platformer,
    Breaker,
    Forage,
}

/// What the menus and the command line know of a game.
pub struct Description {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub first_person: bool,
    /// That of the level files that it plays.
    pub extension: Option<&'static str>,
    levels: &'static [Builtin],
}

struct Builtin {
    /// Scores and progress are kept under it, so it never changes.
    key: &'static str,
    title: &'static str,
    about: &'static str,
    content: fn(&Files) -> Option<Content>,
}

const FORAGE: Description = Description {
    name: "forage",
    title: "Forage",
    about: "A hungry chinchilla, a clearing full of almonds, and never enough time.",
    first_person: false,
    extension: None,
    levels: &[
        Builtin {
            key: "classic",
            title: "Classic",
            about: "Five almonds, twenty seconds. Eat one and they all jump.",
            content: |_| Some(Content::Forage(forage::Rules::CLASSIC)),
        },
        Builtin {
            key: "owl-night",
            title: "Owl Night",
            about: "Eat fast to build a streak. Golden almonds add time. Keep out of the owl's path.",
            content: |_| Some(Content::Forage(forage::Rules::OWL_NIGHT)),
        },
    ],
};

const MAZE: Description = Description {
    name: "maze",
    title: "Maze",
    about: "The world has gone grey. Find the keys, and the crystal that brings its colours back.",
    first_person: true,
    extension: Some("cub"),
    levels: &[
        Builtin {
            key: "grey-garden",
            title: "The Grey Garden",
            about: "A locked door, its key, and one secret: walk into walls that look watched over.",
            content: |files| Content::maze(builtin::maze(1)?, files),
        },
        Builtin {
            key: "boiler-house",
            title: "The Boiler House",
            about: "Find the map, step round the poison, and let each key open a short way back.",
            content: |files| Content::maze(builtin::maze(2)?, files),
        },
        Builtin {
            key: "watchful-vaults",
            title: "The Watchful Vaults",
            about: "Somewhere down here are glasses. After them, no dead end is what it seems.",
            content: |files| Content::maze(builtin::maze(3)?, files),
        },
        Builtin {
            key: "three-engines",
            title: "The Three Engines",
            about: "Three wings round one hall, and a key at the end of each.",
            content: |files| Content::maze(builtin::maze(4)?, files),
        },
        Builtin {
            key: "ferrymans-toll",
            title: "The Ferryman's Toll",
            about: "Three poisons make a ghost, and life waits beyond. The living go by secret ways.",
            content: |files| Content::maze(builtin::maze(5)?, files),
        },
        Builtin {
            key: "painted-city",
            title: "The Painted City",
            about: "Market, hedges, cloister and barracks, round one great square.",
            content: |files| Content::maze(builtin::maze(6)?, files),
        },
        Builtin {
            key: "courtyards",
            title: "The Courtyards",
            about: "Walled gardens at dusk, in all their colours, with nothing to do but roam.",
            content: |files| Content::maze(builtin::COURTYARDS, files),
        },
    ],
};

const WAYOUT: Description = Description {
    name: "wayout",
    title: "Wayout",
    about: "Somewhere in these corridors is a way out. Find it before the clock runs out.",
    first_person: true,
    extension: Some("cfg"),
    levels: &[
        Builtin {
            key: "first-light",
            title: "First Light",
            about: "The diamond on the map is the exit. Every second left is worth ten points.",
            content: |files| Content::wayout(1, files),
        },
        Builtin {
            key: "switchyard",
            title: "Switchyard",
            about: "More than one way leads there. Your trail on the map shows where you have been.",
            content: |files| Content::wayout(2, files),
        },
        Builtin {
            key: "the-core",
            title: "The Core",
            about: "The exit is close from the start. The way to it is not.",
            content: |files| Content::wayout(3, files),
        },
        Builtin {
            key: "turbine-halls",
            title: "Turbine Halls",
            about: "Wide halls and long sight, where a wrong turn is a long run.",
            content: |files| Content::wayout(4, files),
        },
        Builtin {
            key: "blackout",
            title: "Blackout",
            about: "The lights are failing, and the map with them. Listen for the exit.",
            content: |files| Content::wayout(5, files),
        },
        Builtin {
            key: "endless",
            title: "Endless",
            about: "One new maze after another, each larger and more tightly timed.",
            content: |files| Some(Content::Wayout(wayout::Setup::endless(files).into())),
        },
    ],
};

const PLATFORMER: Description = Description {
    name: "platformer",
    title: "Platformer",
    about: "An axolotl, a bag of bombs, and flooded caves full of other people's gold.",
    first_person: false,
    extension: Some("ber"),
    levels: &[
        Builtin {
            key: "shallows",
            title: "The Shallows",
            about: "Run, jump, and take every coin. The last one opens the chest.",
            content: |_| Content::platformer(1, Grotto),
        },
        Builtin {
            key: "crab-walk",
            title: "Crab Walk",
            about: "Crabs keep to their ledges. Hop over them, or throw a bomb.",
            content: |_| Content::platformer(2, Grotto),
        },
        Builtin {
            key: "tide-pools",
            title: "Tide Pools",
            about: "Seen from above, with no jumping out of a crab's way.",
            content: |_| Content::platformer(3, Grotto),
        },
        Builtin {
            key: "haunted-temple",
            title: "The Haunted Temple",
            about: "The first coin wakes the ghosts. Let them come close before you throw.",
            content: |_| Content::platformer(4, Ruins),
        },
        Builtin {
            key: "the-well",
            title: "The Well",
            about: "Some drops cannot be undone. Look before you leap.",
            content: |_| Content::platformer(5, Ruins),
        },
        Builtin {
            key: "hall-of-mosaics",
            title: "Hall of Mosaics",
            about: "Walls are nothing to a ghost.",
            content: |_| Content::platformer(6, Ruins),
        },
        Builtin {
            key: "crystal-spire",
            title: "Crystal Spire",
            about: "A long climb, with company.",
            content: |_| Content::platformer(7, Geode),
        },
        Builtin {
            key: "the-hoard",
            title: "The Hoard",
            about: "All that the caves have taught you, and all their gold.",
            content: |_| Content::platformer(8, Geode),
        },
    ],
};

const BREAKER: Description = Description {
    name: "breaker",
    title: "Breaker",
    about: "Moths have taken the tower. Break its glass, floor by floor, and face their queen.",
    first_person: false,
    extension: Some("brk"),
    // They are one set, which names them itself.
    levels: &[],
};
/// A round goes on through the set, so all its levels have one table of scores.
const TOWER_KEY: &str = "breaker/tower";

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Maze,
        Self::Wayout,
        Self::Platformer,
        Self::Breaker,
        Self::Forage,
    ];

    /// The game and the number of the one built-in level that has no end.
    pub const COURTYARDS: (Self, usize) = (Self::Maze, 7);

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|kind| kind.describe().name.eq_ignore_ascii_case(name))
    }

    pub fn describe(self) -> &'static Description {
        match self {
            Self::Forage => &FORAGE,
            Self::Maze => &MAZE,
            Self::Wayout => &WAYOUT,
            Self::Platformer => &PLATFORMER,
            Self::Breaker => &BREAKER,
        }
    }

    /// Reads one of its built-in levels, counted from 0.
    pub(super) fn content(self, index: usize, files: &Files) -> Option<Content> {
        if self == Self::Breaker {
            let setup = breaker::Setup::new(breaker::TOWER.clone());
            return Some(Content::Breaker(Box::new(breaker::Setup {
                first: index + 1,
                ..setup
            })));
        }
        let content = self.describe().levels.get(index)?.content;
        // A mod's theme can make a level unreadable, as by turning its outer wall into a sprite.
        content(files).or_else(|| content(&Files::stock()))
    }

    /// Its built-in levels, in order.
    pub fn levels(self) -> impl Iterator<Item = Listing> {
        let Description { name, levels, .. } = self.describe();
        let own = levels
            .iter()
            .map(move |one| (one.title, one.about, format!("{name}/{}", one.key)));
        let set: &[_] = if self == Self::Breaker {
            &breaker::TOWER
        } else {
            &[]
        };
        let set = set
            .iter()
            .map(|board| (&*board.title, &*board.about, TOWER_KEY.into()));
        own.chain(set)
            .zip(1..)
            .map(move |((title, about, key), number)| Listing {
                source: Source::Builtin(self, number),
                title: title.into(),
                about: about.into(),
                key,
            })
    }

    /// Those that have a table of scores of their own, under the name of that table.
    pub fn tables(self) -> Vec<Listing> {
        let mut levels: Vec<_> = self
            .levels()
            .filter(|level| !level.is_for_roaming())
            .collect();
        if self == Self::Breaker {
            levels.truncate(1);
            levels[0].title = "Hall of fame".into();
        }
        levels
    }
}
