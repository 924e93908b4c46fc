//! A maze level without its pictures: all that play depends on.

use std::sync::Arc;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::level::{
    self, Axis, Cell, CubLevel, Files, Grid, Look, MAX_GRID_SIDE, MAX_SPRITES, Ornament,
    SECRET_DOOR,
};

/// One of each kind of cell and item, whose pictures stand in for the real ones.
const WARDROBE: &str = "theme keep\n11111111111111111\n1NDurgbs234567891\n11111111111111111";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    rows: Vec<String>,
    start: [i32; 2],
    heading: f64,
    #[serde(default)]
    look: Option<Look>,
}

impl Plan {
    pub fn of(level: &CubLevel) -> Self {
        let grid = &level.scenery.grid;
        let mut letters = Grid::from_fn(grid.size(), |at| letter(level, grid[at]));
        for ornament in &level.ornaments {
            ornament
                .item
                .inspect(|item| letters[ornament.cell] = item.character());
        }
        let rows = letters.cells().chunks(grid.size().x as usize);
        Self {
            rows: rows.map(String::from_iter).collect(),
            start: level.start.into(),
            heading: level.heading,
            look: level.look,
        }
    }

    /// A level of this plan, in built-in pictures.
    pub fn dress(&self) -> Result<CubLevel, String> {
        let (width, height) = (self.rows.first().map_or(0, String::len), self.rows.len());
        check_ranges(&[
            ("width", width as f64, 1.0, MAX_GRID_SIDE as f64),
            ("height", height as f64, 1.0, MAX_GRID_SIDE as f64),
            ("heading", self.heading, -360.0, 360.0),
        ])?;
        let header = self.look.map_or("", |_| "L 1\n");
        let wardrobe = level::read_cub(format!("{header}{WARDROBE}").as_bytes(), &Files::stock());
        let mut level = wardrobe.level.expect("a built-in level reads");
        let samples = samples(&level);

        let mut grid = Grid::filled(IVec2::new(width as i32, height as i32), Cell::Floor);
        level.ornaments.clear();
        for cell in grid.positions() {
            let letter = self.rows[cell.y as usize].as_bytes().get(cell.x as usize);
            let found = (samples.iter()).find(|(known, ..)| Some(&(*known as u8)) == letter);
            let (_, contents, ornament) =
                found.ok_or_else(|| format!("the map has no cell at {cell}"))?;
            grid[cell] = *contents;
            level
                .ornaments
                .extend(ornament.map(|one| Ornament { cell, ..one }));
            if level.ornaments.len() > MAX_SPRITES {
                return Err(format!("the map passes the limit of {MAX_SPRITES} sprites"));
            }
        }
        let start = IVec2::from(self.start);
        if grid.get(start) != Some(Cell::Floor) {
            return Err("the player does not start on the map's floor".into());
        }
        (level.start, level.heading, level.look) = (start, self.heading, self.look);
        level.has_goal = Ornament::include_a_goal(&level.ornaments);
        Arc::make_mut(&mut level.scenery).grid = grid.into();
        Ok(level)
    }
}

/// A capital is for a leaf that runs from north to south.
fn letter(level: &CubLevel, cell: Cell) -> char {
    let cased = |letter: char, axis| match axis {
        Axis::X => letter,
        Axis::Y => letter.to_ascii_uppercase(),
    };
    match (cell, level.lock_of(cell)) {
        (Cell::Floor, _) => '.',
        (Cell::Post, _) => 'o',
        (Cell::Wall(_), _) => '#',
        (Cell::Door(_, Axis::X), None) => '-',
        (Cell::Door(_, Axis::Y), None) => '|',
        (Cell::Door(_, axis), Some(lock)) => cased(lock.character(), axis),
        (Cell::Secret(axis), _) => cased(SECRET_DOOR, axis),
    }
}

/// What each letter stands for in the wardrobe.
fn samples(wardrobe: &CubLevel) -> Vec<(char, Cell, Option<Ornament>)> {
    let grid = &wardrobe.scenery.grid;
    let mut samples = Vec::new();
    for at in (0..grid.size().x).map(|x| IVec2::new(x, 1)) {
        let ornament = wardrobe
            .ornaments
            .iter()
            .find(|one| one.cell == at)
            .copied();
        let item = ornament.and_then(|one| one.item);
        samples.extend([Axis::X, Axis::Y].map(|axis| {
            let cell = match grid[at] {
                Cell::Door(kind, _) => Cell::Door(kind, axis),
                Cell::Secret(_) => Cell::Secret(axis),
                other => other,
            };
            (
                item.map_or(letter(wardrobe, cell), |item| item.character()),
                cell,
                ornament,
            )
        }));
    }
    samples
}
