//! All that playing a Wayout level depends on.

use glam::IVec2;

use super::config::{CHARACTERS, Measures};
use crate::level::Grid;

/// Those that [`Course::texts`] writes, in the order of their keys.
const MARKS: [char; 3] = ['#', 'X', '*'];

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub walls: Grid<bool>,
    pub start: IVec2,
    pub exit: IVec2,
    pub measures: Measures,
}

impl Course {
    /// What lies outside the map is as solid as a wall.
    pub fn is_solid(&self, cell: IVec2) -> bool {
        self.walls.get(cell).unwrap_or(true)
    }

    /// From each cell.
    pub fn steps_to_exit(&self) -> Grid<u32> {
        self.walls.steps_from([self.exit], |_, is_wall| !is_wall)
    }

    /// With `floor` for every cell that has no mark.
    pub fn rows(&self, floor: char) -> Vec<String> {
        let [wall, player, exit] = MARKS;
        let mark = |at: IVec2| match at {
            _ if self.walls[at] => wall,
            _ if at == self.start => player,
            _ if at == self.exit => exit,
            _ => floor,
        };
        let size = self.walls.size();
        let row = |y| (0..size.x).map(|x| mark(IVec2::new(x, y))).collect();
        (0..size.y).map(row).collect()
    }

    /// The opposite of [`Course::rows`], with a floor that is not blank.
    pub fn of_rows(rows: &[String], measures: Measures) -> Result<Self, String> {
        measures.check()?;
        super::read_pair([&config(measures), &rows.join("\n")])
    }

    /// The `.cfg` and the `.map` of a level that no other follows.
    pub fn texts(&self) -> [String; 2] {
        [config(self.measures), self.rows(' ').join("\n") + "\n"]
    }
}

fn config(measures: Measures) -> String {
    let marks = CHARACTERS
        .iter()
        .zip(MARKS)
        .map(|(key, mark)| format!("{key}:{mark}\n"));
    measures.lines() + "last_level:1\n" + &marks.collect::<String>()
}
