//! The games of the arcade and their levels. A new game is added here.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use super::forage::{self, Forage};
use super::maze::{self, Maze, Plan};
use crate::level::{self, Art, CubLevel, Files, builtin, printable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Forage,
    Maze,
}

/// What the menus and the command line know of a game.
pub struct Description {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub first_person: bool,
    pub keeps_scores: bool,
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
    keeps_scores: true,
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
    about: "Walk through a raycast world, or through any .cub scene of your own.",
    first_person: true,
    keeps_scores: false,
    extension: Some("cub"),
    levels: &[Builtin {
        key: "courtyards",
        title: "The Courtyards",
        about: "Walled gardens at dusk. Doors open as you come near.",
        content: |files| {
            let reading = level::read_cub(builtin::FIRST_MAZE.as_bytes(), files);
            reading.level.map(Content::maze)
        },
    }],
};

impl Kind {
    pub const ALL: [Self; 2] = [Self::Forage, Self::Maze];

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|kind| kind.describe().name.eq_ignore_ascii_case(name))
    }

    pub fn describe(self) -> &'static Description {
        match self {
            Self::Forage => &FORAGE,
            Self::Maze => &MAZE,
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
    pub fn of_file(path: &Path) -> Self {
        let whole = printable(&path.to_string_lossy());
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
}

impl Content {
    fn maze(level: CubLevel) -> Self {
        Self::Maze(Arc::new(level), maze::Tuning::STOCK)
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

    /// Takes the pictures of `other`, unless it would play differently. Tells whether it has.
    pub fn borrow_looks(&mut self, other: &Self) -> bool {
        match (&mut self.content, &other.content) {
            (Content::Maze(ours, _), Content::Maze(theirs, _)) => {
                let is_same = Plan::of(ours) == Plan::of(theirs);
                if is_same {
                    *ours = theirs.clone();
                }
                is_same
            }
            _ => self.kind() == other.kind(),
        }
    }

    pub fn of_cub(path: &Path, level: CubLevel) -> Self {
        let mut listing = Listing::of_file(path);
        listing.title = level.title.clone().unwrap_or(listing.title);
        let content = Content::maze(level);
        Self { listing, content }
    }

    pub fn kind(&self) -> Kind {
        match self.content {
            Content::Forage(_) => Kind::Forage,
            Content::Maze(..) => Kind::Maze,
        }
    }

    pub fn cub(&self) -> Option<&CubLevel> {
        match &self.content {
            Content::Maze(level, _) => Some(level),
            Content::Forage(_) => None,
        }
    }

    /// The name of its loop in the table of sounds.
    pub fn music(&self) -> &'static str {
        match &self.content {
            Content::Forage(rules) if rules.night.is_some() => "forage-night",
            Content::Forage(_) => "forage-dusk",
            Content::Maze(..) => "maze",
        }
    }

    /// The built-in level that follows it.
    pub fn next(&self) -> Option<Listing> {
        match self.listing.source {
            Source::Builtin(kind, number) => kind.levels().nth(number),
            Source::File(_) => None,
        }
    }

    pub fn start(&self, seed: u64, art: &Arc<Art>) -> Box<dyn Game> {
        match &self.content {
            Content::Forage(rules) => Box::new(Forage::new(*rules, seed, art)),
            Content::Maze(level, tuning) => Box::new(Maze::tuned(level, *tuning, seed, art)),
        }
    }
}
