//! A parsed Breaker level set: [`BoardSet`], and [`Board`], which is one of its levels.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::{BrickKind, CapsuleKind};
use crate::level::Grid;

/// Names of the backdrops.
pub const BACKDROPS: [&str; 8] = [
    "glasshouse",
    "library",
    "clockwork",
    "observatory",
    "nest",
    "cistern",
    "crypt",
    "furnace",
];
/// The character of the bonus that bricks drop in a gold shower.
pub const GOLD_BONUS: char = '2';

/// The levels of one file, and the rules that they are played by.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSet {
    pub rules: RuleSet,
    /// There is at least one.
    pub boards: Vec<Board>,
}

/// A named table of rules. The game has the numbers. Replays store the variant's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    /// The rules of a version 1 file and of a sheet.
    #[default]
    Classic,
    /// Classic, with combos, spin, help and a tally.
    Tower,
    /// The field, the bat and the ways out of LBreakoutHD.
    Lbreakout,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Tower, Self::Lbreakout];
    /// The name in a file of each of [`Self::ALL`].
    pub const NAMES: [&str; 3] = ["classic", "tower", "lbreakout"];

    /// Whether a brick that no ball can reach must be broken all the same. Such rules have ways out.
    pub fn requires_sealed_bricks(self) -> bool {
        self == Self::Lbreakout
    }
}

/// The enemy whose fall clears a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boss {
    Queen,
    Wyrm,
}

/// Rows of bricks that move from side to side together.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    /// Counted from 0.
    pub rows: RangeInclusive<i32>,
    /// Texels per second. Positive starts to the right.
    pub speed: i32,
}

/// The capsules that a level hides in its cells. Each falls when the brick in its cell is broken.
#[derive(Clone, Debug, PartialEq)]
pub struct Bonuses {
    /// Every kind of bonus, with its character. A random capsule picks from these.
    pub kinds: Arc<[(char, CapsuleKind)]>,
    /// Each cell's bonus, as an index into `kinds`.
    pub cells: Grid<Option<u8>>,
}

/// One Breaker level: its bricks, capsules (power-ups) and backdrop.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub title: String,
    /// May be empty.
    pub author: String,
    /// The level's description, which may be empty.
    pub about: String,
    /// The backdrop, as an index into [`BACKDROPS`].
    pub backdrop: usize,
    pub boss: Option<Boss>,
    /// Bricks are seen only where a ball, the bat or a lamp lights them.
    pub is_dark: bool,
    /// Pests come, if the rules have them.
    pub has_pests: bool,
    /// Each cell's brick, with the character that stands for it in a `.brk` file.
    pub bricks: Grid<Option<(char, BrickKind)>>,
    pub slides: Vec<Slide>,
    /// The capsules that can drop from any brick, each with its weight in the random choice.
    pub capsules: Vec<(CapsuleKind, u16)>,
    /// `None` if no cell has a bonus, and no capsule refers to one.
    pub bonuses: Option<Bonuses>,
}

impl Board {
    /// Returns a level of these bricks that has nothing else. `index` is its index in its set.
    pub fn plain(bricks: Grid<Option<(char, BrickKind)>>, index: usize) -> Self {
        Self {
            title: format!("Level {}", index + 1),
            author: String::new(),
            about: String::new(),
            backdrop: Self::default_backdrop(index, None),
            boss: None,
            is_dark: false,
            has_pests: true,
            bricks,
            slides: Vec::new(),
            capsules: Vec::new(),
            bonuses: None,
        }
    }

    /// Returns the default backdrop of the level at index `index` of a set.
    pub(super) fn default_backdrop(index: usize, boss: Option<Boss>) -> usize {
        const LEVELS_PER_BACKDROP: usize = 6;
        let named = |name| BACKDROPS.iter().position(|&one| one == name);
        let [nest, furnace] = ["nest", "furnace"].map(|name| named(name).expect("a backdrop"));
        match boss {
            Some(Boss::Queen) => nest,
            Some(Boss::Wyrm) => furnace,
            None => index / LEVELS_PER_BACKDROP % nest,
        }
    }

    /// Returns the kind of every brick, in reading order.
    pub fn kinds(&self) -> impl Iterator<Item = BrickKind> {
        self.bricks.cells().iter().flatten().map(|&(_, kind)| kind)
    }

    /// Whether there is a boss, or a brick that an ordinary ball breaks.
    pub fn has_goal(&self) -> bool {
        self.boss.is_some() || self.kinds().any(|kind| kind.is_breakable())
    }

    pub fn is_row_sliding(&self, row: i32) -> bool {
        self.slides.iter().any(|slide| slide.rows.contains(&row))
    }

    /// Returns the cell of each portal, and the cell that it leads to: the next one in reading order
    /// that has its character, or after the last the first.
    pub fn portals(&self) -> Vec<(IVec2, IVec2)> {
        let portal = |cell: IVec2| {
            let (mark, _) = self.bricks[cell].filter(|(_, kind)| kind.is_portal)?;
            Some((cell, mark))
        };
        let all = Vec::from_iter(self.bricks.positions().filter_map(portal));
        let link = |(index, &(cell, mark)): (usize, &(IVec2, char))| {
            let mut others = all[index + 1..].iter().chain(&all[..index]);
            let next = others.find(|&&(_, other)| other == mark);
            (cell, next.map_or(cell, |&(next, _)| next))
        };
        all.iter().enumerate().map(link).collect()
    }
}
