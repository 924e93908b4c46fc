//! A level of any game: where it comes from, and what a round of it starts with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::breaker::{self, Breaker};
use super::forage::{self, Forage};
use super::maze::{self, Maze, Plan};
use super::platformer::{self, Platformer, Theme};
use super::wayout::{self, Challenge, Wayout};
use super::{Game, Kind};
use crate::level::{self, AnyLevel, Art, CubLevel, Files, ber, builtin, printable};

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

    /// That of the scores which a round of it would count for, if it is of this game.
    pub fn score_key(&self, kind: Kind, is_peaceful: bool) -> String {
        let is_apart = is_peaceful && kind == Kind::Platformer;
        self.key.clone()
            + if is_apart {
                platformer::Setup::PEACEFUL
            } else {
                ""
            }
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
    Platformer(Box<platformer::Setup>),
    Breaker(Box<breaker::Setup>),
}

impl Content {
    pub fn maze(text: &str, files: &Files) -> Option<Self> {
        level::read_cub(text.as_bytes(), files)
            .level
            .map(Self::of_cub)
    }

    fn of_cub(level: CubLevel) -> Self {
        Self::Maze(Arc::new(level), maze::Tuning::STOCK)
    }

    pub fn platformer(number: u32, theme: Theme) -> Option<Self> {
        let cave = ber::read_text(builtin::platformer(number)?).ok()?;
        Some(Self::Platformer(platformer::Setup::new(cave, theme).into()))
    }

    pub fn wayout(number: u32, files: &Files) -> Option<Self> {
        let course = level::wayout::read_pair(builtin::wayout(number)?).ok()?;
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
        Some(Self {
            listing: kind.levels().nth(index)?,
            content: kind.content(index, files)?,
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
            (Content::Platformer(ours), Content::Platformer(theirs)) => {
                ours.cave.tiles == theirs.cave.tiles
            }
            (Content::Breaker(ours), Content::Breaker(theirs)) => ours.boards == theirs.boards,
            _ => self.kind() == other.kind(),
        }
    }

    /// `path` is that of the file that was asked for.
    pub fn of_file(path: &Path, level: AnyLevel, files: &Files) -> Self {
        let mut listing = Listing::of_file(path);
        let content = match level {
            AnyLevel::Maze(level) => return Self::of_cub(path, level),
            AnyLevel::Wayout(level) => {
                // Either file opens the pair, and both have one table of scores.
                let config = level.files[0].file_name().unwrap_or_default();
                listing = Listing::of_file(&path.with_file_name(config));
                let challenge = Challenge::Course(level.course.into());
                Content::Wayout(Box::new(wayout::Setup {
                    next: level.next,
                    files: level.files.into(),
                    ..wayout::Setup::new(challenge, level.number, files)
                }))
            }
            AnyLevel::Platformer(cave, next) => {
                let theme = Theme::of(&cave);
                Content::Platformer(Box::new(platformer::Setup {
                    next,
                    ..platformer::Setup::new(cave, theme)
                }))
            }
            AnyLevel::Breaker(boards) => {
                Content::Breaker(breaker::Setup::new(boards.into()).into())
            }
        };
        Self { listing, content }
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
            Content::Platformer(_) => Kind::Platformer,
            Content::Breaker(_) => Kind::Breaker,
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

    pub fn platformer(&self) -> Option<&platformer::Setup> {
        match &self.content {
            Content::Platformer(setup) => Some(setup),
            _ => None,
        }
    }

    pub fn platformer_mut(&mut self) -> Option<&mut platformer::Setup> {
        match &mut self.content {
            Content::Platformer(setup) => Some(setup),
            _ => None,
        }
    }

    pub fn breaker(&self) -> Option<&breaker::Setup> {
        match &self.content {
            Content::Breaker(setup) => Some(setup),
            _ => None,
        }
    }

    /// How many levels a round of it could start at.
    pub fn count(&self) -> usize {
        self.breaker().map_or(1, |setup| setup.boards.len())
    }

    /// The same set from its level of this number on, if it has one.
    pub fn starting_at(&self, number: usize) -> Option<Self> {
        let mut level = (1..=self.count()).contains(&number).then(|| self.clone())?;
        if let Content::Breaker(setup) = &mut level.content {
            setup.first = number;
            if let Source::Builtin(kind, _) = level.listing.source {
                level.listing = kind.levels().nth(number - 1).unwrap_or(level.listing);
            }
        }
        Some(level)
    }

    /// Whether it is a Platformer level that is played with gravity, if it is one at all.
    pub fn has_gravity(&self) -> Option<bool> {
        self.platformer().map(platformer::Setup::has_gravity)
    }

    /// Names its table of scores. Each way of playing a level has its own.
    pub fn score_key(&self) -> String {
        let variant = self
            .platformer()
            .map_or_else(String::new, platformer::Setup::variant);
        self.listing.key.clone() + &variant
    }

    /// Becomes `newer`, which is the same level read again, but is played as before.
    pub fn renew(&mut self, newer: &Self) {
        let manner = (self.platformer()).map(|setup| (setup.chosen_gravity, setup.is_peaceful));
        let first = self.breaker().map_or(1, |setup| setup.first);
        *self = newer.starting_at(first).unwrap_or_else(|| newer.clone());
        if let Some((setup, manner)) = self.platformer_mut().zip(manner) {
            (setup.chosen_gravity, setup.is_peaceful) = manner;
        }
    }

    /// Whether it can end.
    pub fn has_a_goal(&self) -> bool {
        self.cub().is_none_or(|cub| cub.has_goal)
    }

    /// Those that it has been read from, besides the one that was named.
    pub fn files(&self) -> &[PathBuf] {
        match &self.content {
            Content::Forage(_) | Content::Platformer(_) | Content::Breaker(_) => &[],
            Content::Maze(level, _) => &level.picture_files,
            Content::Wayout(setup) => &setup.files,
        }
    }

    /// The level that follows it.
    pub fn next(&self) -> Option<Listing> {
        let (path, next) = match (&self.listing.source, &self.content) {
            (_, Content::Breaker(_)) => return None,
            (&Source::Builtin(kind, number), _) => return kind.levels().nth(number),
            (Source::File(path), Content::Maze(level, _)) => (path, &level.next),
            (Source::File(path), Content::Wayout(setup)) => (path, &setup.next),
            (Source::File(path), Content::Platformer(setup)) => (path, &setup.next),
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
            Content::Breaker(setup) => Box::new(Breaker::new(setup, seed, art)),
            Content::Platformer(setup) => Box::new(Platformer::new(setup, seed, art)),
        }
    }
}
