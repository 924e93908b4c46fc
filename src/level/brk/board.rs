//! [`Board`]: one parsed level of a Breaker level set.

use glam::IVec2;

use super::kinds::{BrickKind, CapsuleKind};
use crate::level::{Grid, UNREACHED};

/// Names of the backdrops. The last is the default for a boss level.
pub const BACKDROPS: [&str; 5] = ["glasshouse", "library", "clockwork", "observatory", "nest"];

/// One Breaker level: its bricks, capsules (power-ups) and backdrop.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub title: String,
    /// The level's description, which may be empty.
    pub about: String,
    /// The backdrop, as an index into [`BACKDROPS`].
    pub backdrop: usize,
    pub has_boss: bool,
    /// Each cell's brick, with the character that stands for it in a `.brk` file.
    pub bricks: Grid<Option<(char, BrickKind)>>,
    /// The capsules that can drop, each with its weight in the random choice.
    pub capsules: Vec<(CapsuleKind, u16)>,
}

impl Board {
    /// Returns the default backdrop of the level at index `index` of a set.
    pub(super) fn default_backdrop(index: usize, has_boss: bool) -> usize {
        const LEVELS_PER_BACKDROP: usize = 6;
        let last = BACKDROPS.len() - 1;
        if has_boss {
            last
        } else {
            index / LEVELS_PER_BACKDROP % last
        }
    }

    /// Returns the kind of every brick, in reading order.
    pub fn kinds(&self) -> impl Iterator<Item = BrickKind> {
        self.bricks.cells().iter().flatten().map(|&(_, kind)| kind)
    }

    /// Returns each cell's distance in steps from the bottom row. Only unbreakable bricks block the
    /// way.
    fn steps(&self) -> Grid<u32> {
        let size = self.bricks.size();
        let is_open =
            |at| self.bricks[at].is_none_or(|(_, kind): (char, BrickKind)| !kind.is_unbreakable);
        let bottom = (0..size.x).map(|x| IVec2::new(x, size.y - 1));
        (self.bricks).steps_from(bottom.filter(|&at| is_open(at)), |at, _| is_open(at))
    }

    /// Returns the cells of breakable bricks that unbreakable ones cut off from the ball.
    pub fn unreachable_bricks(&self) -> Vec<IVec2> {
        let steps = self.steps();
        let is_lost = |&at: &IVec2| {
            steps[at] == UNREACHED && self.bricks[at].is_some_and(|(_, kind)| !kind.is_unbreakable)
        };
        self.bricks.positions().filter(is_lost).collect()
    }

    /// Whether there is a boss, and unbreakable bricks cut off the upper half of the field, where
    /// it is.
    pub(super) fn is_boss_unreachable(&self) -> bool {
        let steps = self.steps();
        let upper = &steps.cells()[..(steps.size().y / 2 * steps.size().x) as usize];
        self.has_boss && upper.iter().all(|&count| count == UNREACHED)
    }

    /// Returns the level as `.brk` text, which defines every kind that it uses.
    pub fn text(&self) -> String {
        let IVec2 {
            x: columns,
            y: rows,
        } = self.bricks.size();
        let mut lines = vec![
            format!("level: {}", self.title),
            format!("size: {columns}x{rows}"),
            format!("hall: {}", BACKDROPS[self.backdrop]),
            format!("boss: {}", if self.has_boss { "yes" } else { "no" }),
            format!("about: {}", self.about),
        ];
        let used: std::collections::BTreeMap<_, _> =
            self.bricks.cells().iter().flatten().copied().collect();
        lines.extend(
            used.iter()
                .map(|(mark, kind)| format!("brick {mark}: {}", kind.text())),
        );
        lines.extend(
            self.capsules
                .iter()
                .map(|(kind, _)| format!("capsule {}: {}", kind.name, kind.text())),
        );
        let table = self
            .capsules
            .iter()
            .map(|(kind, weight)| format!("{} {weight}", kind.name));
        lines.push(format!("capsules: {}", Vec::from_iter(table).join(", ")));
        let grid = self.bricks.cells().chunks(columns as usize);
        lines.extend(grid.map(|row| {
            row.iter()
                .map(|brick| brick.map_or('.', |it| it.0))
                .collect()
        }));
        lines.join("\n") + "\n"
    }
}
