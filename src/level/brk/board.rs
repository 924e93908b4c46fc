//! One level of a Breaker set, once it has been read.

use glam::IVec2;

use super::kinds::{BrickKind, CapsuleKind};
use crate::level::{Grid, UNREACHED};

/// The names of the backdrops. The last is a boss's.
pub const HALLS: [&str; 5] = ["glasshouse", "library", "clockwork", "observatory", "nest"];

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub title: String,
    pub about: String,
    /// Its place in [`HALLS`].
    pub hall: usize,
    pub has_boss: bool,
    /// Each with the character that stands for it.
    pub bricks: Grid<Option<(char, BrickKind)>>,
    /// Each with its weight in the draw.
    pub capsules: Vec<(CapsuleKind, u16)>,
}

impl Board {
    /// The hall of the level at a place in a set, where it names none.
    pub(super) fn usual_hall(place: usize, has_boss: bool) -> usize {
        const LEVELS_A_HALL: usize = 6;
        let last = HALLS.len() - 1;
        if has_boss {
            last
        } else {
            place / LEVELS_A_HALL % last
        }
    }

    pub fn kinds(&self) -> impl Iterator<Item = BrickKind> {
        self.bricks.cells().iter().flatten().map(|&(_, kind)| kind)
    }

    /// For each cell, the steps to it from below the bricks, through all but unbreakable ones.
    fn steps(&self) -> Grid<u32> {
        let size = self.bricks.size();
        let is_open =
            |at| self.bricks[at].is_none_or(|(_, kind): (char, BrickKind)| !kind.is_unbreakable);
        let bottom = (0..size.x).map(|x| IVec2::new(x, size.y - 1));
        (self.bricks).steps_from(bottom.filter(|&at| is_open(at)), |at, _| is_open(at))
    }

    /// The breakable bricks that unbreakable ones keep every ball from.
    pub fn walled_in(&self) -> Vec<IVec2> {
        let steps = self.steps();
        let is_lost = |&at: &IVec2| {
            steps[at] == UNREACHED && self.bricks[at].is_some_and(|(_, kind)| !kind.is_unbreakable)
        };
        self.bricks.positions().filter(is_lost).collect()
    }

    /// Whether they keep it from the upper half, where the boss is.
    pub(super) fn shields_its_boss(&self) -> bool {
        let steps = self.steps();
        let upper = &steps.cells()[..(steps.size().y / 2 * steps.size().x) as usize];
        self.has_boss && upper.iter().all(|&count| count == UNREACHED)
    }

    /// As a level of a `.brk` file, which relies on no built-in kind.
    pub fn text(&self) -> String {
        let IVec2 {
            x: columns,
            y: rows,
        } = self.bricks.size();
        let mut lines = vec![
            format!("level: {}", self.title),
            format!("size: {columns}x{rows}"),
            format!("hall: {}", HALLS[self.hall]),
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
