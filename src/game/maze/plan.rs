//! A maze level without its pictures: all that a walk through it depends on.

use std::sync::Arc;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::game::check_ranges;
use crate::level::{self, Axis, Cell, CubLevel, Files, Grid, MAX_GRID_SIDE, MAX_SPRITES, Ornament};

const CELLS: [(u8, Cell); 5] = [
    (b'.', Cell::Floor),
    (b'o', Cell::Post),
    (b'#', Cell::Wall(0)),
    (b'-', Cell::Door(0, Axis::X)),
    (b'|', Cell::Door(0, Axis::Y)),
];
/// A level with one kind of wall, of door and of post, whose pictures stand in for the real ones.
const WARDROBE: &[u8] = b"theme keep\n11111\n1NDu1\n11111";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    rows: Vec<String>,
    start: [i32; 2],
    heading: f64,
}

impl Plan {
    pub fn of(level: &CubLevel) -> Self {
        let letter = |cell: &Cell| {
            let plain = match *cell {
                Cell::Wall(_) => Cell::Wall(0),
                Cell::Door(_, axis) => Cell::Door(0, axis),
                other => other,
            };
            let found = CELLS.iter().find(|(_, cell)| *cell == plain);
            char::from(found.expect("every kind of cell has a letter").0)
        };
        let grid = &level.scenery.grid;
        let rows = grid.cells().chunks(grid.size().x as usize);
        Self {
            rows: rows.map(|row| row.iter().map(letter).collect()).collect(),
            start: level.start.into(),
            heading: level.heading,
        }
    }

    /// A level of this plan, in built-in pictures.
    pub fn dress(&self) -> Result<CubLevel, String> {
        let grid = self.grid()?;
        let start = IVec2::from(self.start);
        if grid.get(start) != Some(Cell::Floor) {
            return Err("the player does not start on the map's floor".into());
        }
        let wardrobe = level::read_cub(WARDROBE, &Files::stock()).level;
        let mut level = wardrobe.expect("a built-in level reads");
        let look = level.ornaments[0].look;
        let posts = grid.positions().filter(|&cell| grid[cell] == Cell::Post);
        let posts = posts.map(|cell| Ornament { cell, look });
        level.ornaments = posts.take(MAX_SPRITES).collect();
        (level.start, level.heading) = (start, self.heading);
        Arc::make_mut(&mut level.scenery).grid = grid;
        Ok(level)
    }

    fn grid(&self) -> Result<Grid<Cell>, String> {
        let (width, height) = (self.rows.first().map_or(0, String::len), self.rows.len());
        check_ranges(&[
            ("width", width as f64, 1.0, MAX_GRID_SIDE as f64),
            ("height", height as f64, 1.0, MAX_GRID_SIDE as f64),
            ("heading", self.heading, -360.0, 360.0),
        ])?;
        let mut grid = Grid::filled(IVec2::new(width as i32, height as i32), Cell::Floor);
        for at in grid.positions() {
            let letter = self.rows[at.y as usize].as_bytes().get(at.x as usize);
            let found = CELLS.iter().find(|(known, _)| Some(known) == letter);
            grid[at] = found
                .ok_or_else(|| format!("the map has no cell at {at}"))?
                .1;
        }
        Ok(grid)
    }
}
