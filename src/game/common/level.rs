//! A level of any game: where it comes from, and what a round of it starts with.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::solver::{SolverRun, Unsolved};
use super::{
    Day, Digest, Format, GameId, LevelFile, LevelKind, LevelSetup, PEACEFUL_SUFFIX, PlayOptions,
};
use crate::files::{Assets, printable};
use crate::game::Replay;

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A game, and the number of one of its built-in levels, from 1.
    Builtin(GameId, usize),
    /// The path of a level file.
    File(PathBuf),
    Shuffle(Shuffle),
    /// A game's challenge of this day.
    Daily(GameId, Day),
}

/// A round of levels that are drawn at random from many sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Shuffle {
    pub game: GameId,
    pub seed: u64,
    /// The sets to draw from.
    pub files: Arc<[PathBuf]>,
}

impl Source {
    /// The path, if it is a file.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Builtin(..) | Self::Shuffle(_) | Self::Daily(..) => None,
        }
    }

    /// The level's part in its game. A file is a stage.
    pub fn kind(&self) -> LevelKind {
        let &Self::Builtin(game, number) = self else {
            return LevelKind::Stage;
        };
        let level = (game.levels)().get(number.wrapping_sub(1));
        level.map_or(LevelKind::Stage, |level| level.kind)
    }
}

/// What a menu shows of a level, which is known without reading it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub source: Source,
    pub title: String,
    /// One line about the level. For a file it is the path.
    pub about: String,
    /// Key of its high-score table. Empty for a file that has not been read.
    pub key: String,
    /// False if the setting `peaceful` has nothing to take away from it.
    pub has_enemies: bool,
}

impl Listing {
    /// The listing of a file that has not been read.
    pub fn from_path(path: &Path) -> Self {
        let name = Path::new(path.file_name().unwrap_or_default());
        Self {
            source: Source::File(path.into()),
            title: printable(&Format::without_extension(name).to_string_lossy()),
            about: crate::files::printable_path(path),
            key: String::new(),
            has_enemies: true,
        }
    }

    /// The listing of a shuffle. All shuffles of a game share one high-score table.
    pub fn of_shuffle(shuffle: Shuffle) -> Self {
        Self {
            title: "Shuffle".into(),
            about: "Drawn at random from all the LBreakout sets here.".into(),
            key: format!("{}/shuffle", shuffle.game.name),
            source: Source::Shuffle(shuffle),
            has_enemies: true,
        }
    }

    /// The listing of a challenge of the day that has not been made yet. Each day has its own high-score
    /// table.
    pub fn of_daily(game: GameId, day: Day) -> Self {
        Self {
            source: Source::Daily(game, day),
            title: "Challenge of the day".into(),
            about: String::new(),
            key: format!("{}/challenge#{}", game.name, day.number()),
            has_enemies: false,
        }
    }

    /// Key of the high-score table for this level of `game`. Peaceful rounds have their own, and so has
    /// each choice of `options`.
    pub fn score_key(&self, game: GameId, is_peaceful: bool, options: PlayOptions) -> String {
        let mut key = self.key.clone();
        if is_peaceful && game.has_peaceful_mode && self.has_enemies {
            key += PEACEFUL_SUFFIX;
        }
        if game.has_play_options && !matches!(self.source, Source::Daily(..)) {
            key += &options.score_suffix();
        }
        key
    }
}

/// A level that is ready to be played.
#[derive(Clone, Debug)]
pub struct Level {
    pub listing: Listing,
    /// The game's own data for the level.
    pub setup: Box<dyn LevelSetup>,
}

impl Level {
    /// Loads a built-in level, counted from 1, with textures from `files`. `None` if the game has
    /// none of this number.
    pub fn builtin(game: GameId, number: usize, files: &Assets) -> Option<Self> {
        let index = number.checked_sub(1)?;
        let load = (game.levels)().get(index)?.load;
        Some(Self {
            listing: game.listings().nth(index)?,
            // A mod's theme can make a level unreadable, as by turning its outer wall into a sprite.
            setup: load(number, files).or_else(|| load(number, &Assets::stock()))?,
        })
    }

    /// Makes a game's challenge of `day`, with textures from `files`. `None` if the game has none.
    pub fn daily(game: GameId, day: Day, files: &Assets) -> Option<Self> {
        let make = game.daily?;
        let daily = make(day, files).or_else(|| make(day, &Assets::stock()))?;
        Some(Self {
            listing: Listing {
                title: format!("Daily: {}", daily.title),
                about: daily.about.into(),
                ..Listing::of_daily(game, day)
            },
            setup: daily.setup,
        })
    }

    /// The level that was read from the file at `path`.
    pub fn from_file(path: &Path, file: Box<dyn LevelFile>, files: &Assets) -> Self {
        let mut listing = match file.main_file().and_then(Path::file_name) {
            Some(name) => Listing::from_path(&path.with_file_name(name)),
            None => Listing::from_path(path),
        };
        let setup = file.into_setup(files);
        if let Some(title) = setup.title() {
            listing.title = title.into();
        }
        listing.has_enemies = setup.has_enemies();
        let mut level = Self { listing, setup };
        level.listing.key = format!("{}/map:{}", level.game().name, level.fingerprint());
        level
    }

    pub fn game(&self) -> GameId {
        self.setup.game()
    }

    /// A hash of the map and the rules, as 16 hexadecimal digits.
    pub fn fingerprint(&self) -> String {
        let mut digest = Digest::default();
        self.setup.fingerprint(&mut digest);
        format!("{:016x}", digest.finish())
    }

    /// Key of the high-score table. Each way of playing a level has its own.
    pub fn score_key(&self) -> String {
        self.listing.key.clone() + &self.setup.score_suffix()
    }

    /// Whether it is an earlier version of a built-in level, as that of an old saved round may be.
    pub fn is_former_version(&self) -> bool {
        (self.game().former_score_tables()).any(|(key, _)| key == self.listing.key)
    }

    /// Takes the textures of `other` where they fit, as for a replay, which stores none. Returns
    /// whether the two levels have the same map.
    pub fn copy_visuals_from(&mut self, other: &Self) -> bool {
        self.game() == other.game() && self.setup.copy_visuals_from(&*other.setup)
    }

    /// Fills in what a level from a saved round lacks, so that play can go on. `original` is the
    /// level as it loads from its source now. Returns whether the two still have the same map.
    pub fn complete_from(&mut self, original: Option<&Self>) -> bool {
        let original = original.filter(|original| self.copy_visuals_from(original));
        if let Some(original) = original {
            self.listing.about.clone_from(&original.listing.about);
        }
        self.setup
            .complete_from(original.map(|level| &*level.setup));
        original.is_some()
    }

    /// Replaces this level with `newer`, which is the same level read again, and keeps the player's
    /// choices.
    pub fn reload_from(&mut self, newer: &Self) {
        let first = self.setup.level_set().map_or(1, |set| set.first);
        let mut newer = newer.starting_at(first).unwrap_or_else(|| newer.clone());
        newer.setup.copy_choices(&*self.setup);
        *self = newer;
    }

    /// The number of levels in its set, or 1 if it is not a set.
    pub fn count(&self) -> usize {
        self.setup.level_set().map_or(1, |set| set.count)
    }

    /// The same set of levels, starting at level `number`, from 1. `None` if that is out of range. A
    /// challenge of the day always starts at its first.
    pub fn starting_at(&self, number: usize) -> Option<Self> {
        if !(1..=self.count()).contains(&number) {
            return None;
        }
        let mut level = self.clone();
        if level.setup.level_set().is_some() && !matches!(level.listing.source, Source::Daily(..)) {
            level.setup.start_at(number);
            if let Source::Builtin(game, _) = level.listing.source {
                level.listing = game.listings().nth(number - 1).unwrap_or(level.listing);
            }
        }
        Some(level)
    }

    /// The level that follows a win. A set has none, since its round runs through all its levels.
    pub fn next(&self) -> Option<Listing> {
        if self.setup.level_set().is_some() {
            return None;
        }
        match &self.listing.source {
            own @ Source::Builtin(game, _) => {
                let listings = game.menu_listings().into_iter();
                listings.skip_while(|listing| listing.source != *own).nth(1)
            }
            Source::File(path) => {
                let name = self.setup.next_file()?.file_name()?;
                Some(Listing::from_path(&path.with_file_name(name)))
            }
            Source::Shuffle(_) | Source::Daily(..) => None,
        }
    }

    /// Searches for a win with no enemies, and returns its replay as proof. `report` is called now
    /// and then with the number of ticks played. `None` if the game has no solver for this level.
    pub fn solve(mut self, report: &dyn Fn(u64)) -> Option<Result<Replay, Unsolved>> {
        self.setup.set_peaceful(true);
        self.setup.solve(&SolverRun {
            level: &self,
            report_progress: report,
        })
    }
}
