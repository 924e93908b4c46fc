//! Writes a Breaker level as `.brk` text, which is how a replay stores it.

use std::collections::BTreeMap;

use super::{BACKDROPS, Board, Boss, CapsuleKind, VERSION};
use crate::level::Grid;

impl Board {
    /// Returns the level as `.brk` text, which defines every kind that it uses.
    pub fn text(&self) -> String {
        let size = self.bricks.size();
        let answer = |is_yes| if is_yes { "yes" } else { "no" };
        let boss = match self.boss {
            None => "no",
            Some(Boss::Queen) => "queen",
            Some(Boss::Wyrm) => "wyrm",
        };
        let mut lines = vec![
            format!("version: {VERSION}"),
            format!("level: {}", self.title),
            format!("author: {}", self.author),
            format!("about: {}", self.about),
            format!("size: {}x{}", size.x, size.y),
            format!("hall: {}", BACKDROPS[self.backdrop]),
            format!("boss: {boss}"),
            format!("dark: {}", answer(self.is_dark)),
            format!("pests: {}", answer(self.has_pests)),
        ];
        for slide in &self.slides {
            let [first, last] = [slide.rows.start(), slide.rows.end()].map(|row| row + 1);
            let side = if slide.speed < 0 { "left" } else { "right" };
            lines.push(format!(
                "slide {first}-{last}: {side} {}",
                slide.speed.abs()
            ));
        }
        let used = BTreeMap::from_iter(self.bricks.cells().iter().flatten().copied());
        lines.extend((used.iter()).map(|(mark, kind)| format!("brick {mark}: {}", kind.text())));
        // The drop table is in the order of definition, so its kinds come before the bonuses.
        lines.extend(self.capsules.iter().map(|(kind, _)| definition(kind)));
        let table = (self.capsules.iter()).map(|(kind, weight)| format!("{} {weight}", kind.name));
        lines.push(format!("capsules: {}", Vec::from_iter(table).join(", ")));
        lines.extend(rows(&self.bricks, |(mark, _)| mark));
        if let Some(bonuses) = &self.bonuses {
            for (mark, kind) in bonuses.kinds.iter() {
                lines.extend([definition(kind), format!("bonus {mark}: {}", kind.name)]);
            }
            lines.push("bonuses:".into());
            lines.extend(rows(&bonuses.cells, |index| {
                bonuses.kinds[usize::from(index)].0
            }));
        }
        lines.join("\n") + "\n"
    }
}

fn definition(kind: &CapsuleKind) -> String {
    format!("capsule {}: {}", kind.name, kind.text())
}

/// Returns the rows of a grid as text. `mark` gives the character of a cell that is not empty.
fn rows<T: Copy>(grid: &Grid<Option<T>>, mark: impl Fn(T) -> char) -> Vec<String> {
    let row = |cells: &[Option<T>]| cells.iter().map(|cell| cell.map_or('.', &mark)).collect();
    let rows = grid.cells().chunks(grid.size().x as usize);
    rows.map(row).collect()
}
