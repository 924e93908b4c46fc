//! The games of the arcade and their levels. A new game is added here.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use super::forage::{self, Forage};
use super::maze::{self, Maze, Plan};
use super::wayout::{self, Challenge, Wayout};
use crate::level::{self, AnyLevel, Art, CubLevel, Files, builtin, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Forage,
    Maze,
    Wayout,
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

impl Kind {
    pub const ALL: [Self; 3] = [Self::Forage, Self::Maze, Self::Wayout];

    /// The game and the number of the one built-in level that cannot be won.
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
        }
    }

    /// Its built-in levels, in order.
    pub fn levels(self) -> impl Iterator<Item = Listing> {
        let levels = self.describe().levels.iter().zip(1..);
        levels.map(move |(builtin, number)| Listing {
            source: Source::Builtin(self, number),
            title: builtin.title.into(),
            about: builtin.about.into(),
            key: format!("{}/{}", self.describe().name, builtin.key),
        })
    }
}

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// With its number, from 1.
    Builtin(Kind, usize),
    File(PathBuf),
}

/// What is known of a level without reading it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub source: Source,
    pub title: String,
    pub about: String,
    /// Names its table of scores.
    pub key: String,
}

impl Listing {
    /// Whether it is known to have no end, and so no scores.
    pub fn is_for_roaming(&self) -> bool {
        matches!(self.source, Source::Builtin(kind, number) if (kind, number) == Kind::COURTYARDS)
    }

    pub fn of_file(path: &Path) -> Self {
        let whole = level::shown(path);
        Self {
            source: Source::File(path.into()),
            title: printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
            key: format!("file:{whole}"),
            about: whole,
        }
    }
}

/// A level's data with the tuning that it is played by.
#[derive(Clone, Debug)]
pub enum Content {
    Forage(forage::Rules),
    Maze(Arc<CubLevel>, maze::Tuning),
    Wayout(Box<wayout::Setup>),
}

impl Content {
    fn maze(text: &str, files: &Files) -> Option<Self> {
        level::read_cub(text.as_bytes(), files)
            .level
            .map(Self::of_cub)
    }

    fn of_cub(level: CubLevel) -> Self {
        Self::Maze(Arc::new(level), maze::Tuning::STOCK)
    }

    fn wayout(number: u32, files: &Files) -> Option<Self> {
        let course = level::wayout::read_pair(builtin::wayout(number)?)?;
        let challenge = Challenge::Course(course.into());
        let setup = wayout::Setup::new(challenge, Some(number), files);
        Some(Self::Wayout(setup.into()))
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    pub listing: Listing,
    pub(super) content: Content,
}

impl Level {
    /// `None` if the game has no level of this number.
    pub fn builtin(kind: Kind, number: usize, files: &Files) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let content = kind.describe().levels.get(index)?.content;
        Some(Self {
            listing: kind.levels().nth(index)?,
            // A mod's theme can make a level unreadable, as by turning its outer wall into a sprite.
            content: content(files).or_else(|| content(&Files::stock()))?,
        })
    }

    /// Takes the pictures of `other` where they fit, and tells whether the two have one map.
    pub fn borrow_looks(&mut self, other: &Self) -> bool {
        match (&mut self.content, &other.content) {
            (Content::Maze(ours, _), Content::Maze(theirs, _)) => {
                let is_same = Plan::of(ours) == Plan::of(theirs);
                if is_same {
                    *ours = theirs.clone();
                }
                is_same
            }
            (Content::Wayout(ours), Content::Wayout(theirs)) => {
                ours.wardrobe = theirs.wardrobe.clone();
                ours.challenge == theirs.challenge
            }
            _ => self.kind() == other.kind(),
        }
    }

    /// `path` is that of the file that was asked for.
    pub fn of_file(path: &Path, level: AnyLevel, files: &Files) -> Self {
        let level = match level {
            AnyLevel::Maze(level) => return Self::of_cub(path, level),
            AnyLevel::Wayout(level) => level,
        };
        // Either file opens the pair, and both have one table of scores.
        let config = path.with_file_name(level.files[0].file_name().unwrap_or_default());
        let setup = wayout::Setup {
            next: level.next,
            files: level.files.into(),
            ..wayout::Setup::new(Challenge::Course(level.course.into()), level.number, files)
        };
        Self {
            listing: Listing::of_file(&config),
            content: Content::Wayout(setup.into()),
        }
    }

    pub fn of_cub(path: &Path, level: CubLevel) -> Self {
        let mut listing = Listing::of_file(path);
        listing.title = level.title.clone().unwrap_or(listing.title);
        let content = Content::of_cub(level);
        Self { listing, content }
    }

    pub fn kind(&self) -> Kind {
        match self.content {
            Content::Forage(_) => Kind::Forage,
            Content::Maze(..) => Kind::Maze,
            Content::Wayout(_) => Kind::Wayout,
        }
    }

    pub fn cub(&self) -> Option<&Arc<CubLevel>> {
        match &self.content {
            Content::Maze(level, _) => Some(level),
            _ => None,
        }
    }

    pub(super) fn wayout(&self) -> Option<&wayout::Setup> {
        match &self.content {
            Content::Wayout(setup) => Some(setup),
            _ => None,
        }
    }

    /// Whether it can end.
    pub fn has_a_goal(&self) -> bool {
        self.cub().is_none_or(|cub| cub.has_goal)
    }

    /// Those that it has been read from, besides the one that was named.
    pub fn files(&self) -> &[PathBuf] {
        match &self.content {
            Content::Forage(_) => &[],
            Content::Maze(level, _) => &level.picture_files,
            Content::Wayout(setup) => &setup.files,
        }
    }

    /// The level that follows it.
    pub fn next(&self) -> Option<Listing> {
        let (path, next) = match (&self.listing.source, &self.content) {
            (&Source::Builtin(kind, number), _) => return kind.levels().nth(number),
            (Source::File(path), Content::Maze(level, _)) => (path, &level.next),
            (Source::File(path), Content::Wayout(setup)) => (path, &setup.next),
            (Source::File(_), Content::Forage(_)) => return None,
        };
        Some(Listing::of_file(
            &path.with_file_name(next.as_ref()?.file_name()?),
        ))
    }

    pub fn start(&self, seed: u64, art: &Arc<Art>) -> Box<dyn Game> {
        match &self.content {
            Content::Forage(rules) => Box::new(Forage::new(*rules, seed, art)),
            Content::Maze(level, tuning) => Box::new(Maze::new(level, *tuning, seed, art)),
            Content::Wayout(setup) => Box::new(Wayout::new(setup, seed, art)),
        }
    }
}
