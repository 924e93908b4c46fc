//! [`Course`]: the walls, start, exit and settings of a Wayout level, and their conversion to and
//! from text.

use glam::IVec2;

use super::config::{CHARACTER_KEYS, Measures};
use super::rules::{CourseRules, Decor};
use super::terrain::{DRY, Terrain};
use crate::files::Assets;
use crate::level::{Axis, Cell, Clearance, Grid};

/// The characters that are written for a wall, the player and the exit.
const MARKS: [char; 3] = ['#', 'X', '*'];
/// The character that is written for an hourglass.
const BONUS: char = '+';
/// The characters of the other cells that block the player, in a replay's rows.
const OBSTACLES: [(char, Cell); 3] = [
    ('o', Cell::SolidProp),
    ('-', Cell::Grate(0, Axis::X)),
    ('|', Cell::Grate(0, Axis::Y)),
];
/// The most hourglasses in one level.
pub const MAX_BONUSES: usize = 1000;

/// Everything that playing a Wayout level depends on. Positions are cells from the top left.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// The cells that no route leads through: walls, and also grates and solid props.
    pub walls: Grid<bool>,
    pub start: IVec2,
    pub exit: IVec2,
    pub measures: Measures,
    pub rules: CourseRules,
    /// The cells of the hourglasses, in reading order.
    pub bonuses: Vec<IVec2>,
    /// `None` in format 1, whose levels are flat and have only plain rules.
    pub terrain: Option<Terrain>,
}

impl Course {
    /// A course of format 1.
    pub fn plain(walls: Grid<bool>, start: IVec2, exit: IVec2, measures: Measures) -> Self {
        Self {
            walls,
            start,
            exit,
            measures,
            rules: CourseRules::PLAIN,
            bonuses: Vec::new(),
            terrain: None,
        }
    }

    /// Gives the course the cells and heights of `terrain`.
    pub fn set_terrain(&mut self, terrain: Terrain) {
        let cells = &terrain.map.grid;
        self.walls = Grid::from_fn(cells.size(), |at| cells[at] != Cell::Floor);
        self.terrain = Some(terrain);
    }

    /// Whether `cell` is a wall or lies outside the map.
    pub fn is_solid(&self, cell: IVec2) -> bool {
        self.walls.get(cell).unwrap_or(true)
    }

    /// The height of the floor of `cell`, in cells.
    pub fn floor_height(&self, cell: IVec2) -> f32 {
        (self.terrain.as_ref()).map_or(0.0, |terrain| terrain.map.area_at(cell).floor_height)
    }

    /// The index in `bonuses` of the hourglass in `cell`.
    pub fn bonus_at(&self, cell: IVec2) -> Option<usize> {
        (self
            .bonuses
            .binary_search_by_key(&(cell.y, cell.x), |at| (at.y, at.x)))
        .ok()
    }

    /// Whether a player can go from the cell `from` into its neighbour `to`. Water holds the
    /// player's feet at `float_height` or above.
    pub fn can_step(&self, from: IVec2, to: IVec2, float_height: f32) -> bool {
        let allows = |terrain: &Terrain| terrain.allows(Clearance::STOCK, from, to, float_height);
        !self.is_solid(from) && !self.is_solid(to) && self.terrain.as_ref().is_none_or(allows)
    }

    /// Like [`Self::can_step`], at whichever time suits: at first, or when a flood has reached the
    /// exit.
    pub fn can_ever_step(&self, from: IVec2, to: IVec2) -> bool {
        self.can_step(from, to, DRY)
            || (self.rules.hazards.flood && self.can_step(from, to, self.floor_height(self.exit)))
    }

    /// Names what can block a way in this course, for a message.
    pub fn barriers(&self) -> &'static str {
        match &self.terrain {
            Some(terrain) if terrain.map.has_heights() => "walls, high steps or low ceilings",
            _ => "walls",
        }
    }

    /// Returns each cell's walking distance to the exit in steps, or `UNREACHED`.
    pub fn steps_to_exit(&self) -> Grid<u32> {
        (self.walls).steps_to([self.exit], |from, to| self.can_step(from, to, DRY))
    }

    /// Returns each cell's distance to `goal` in steps, or `UNREACHED`, for a player who may also swim
    /// once a flood has risen.
    pub fn steps_ever_to(&self, goal: IVec2) -> Grid<u32> {
        (self.walls).steps_to([goal], |from, to| self.can_ever_step(from, to))
    }

    /// Returns each cell's walking distance from the start in steps, or `UNREACHED`.
    pub fn steps_from_start(&self) -> Grid<u32> {
        (self.walls).steps_to([self.start], |to, from| self.can_ever_step(from, to))
    }

    /// Returns the map as rows of text, with `floor` for each empty cell.
    pub fn rows(&self, floor: char) -> Vec<String> {
        let [wall, player, exit] = MARKS;
        let mark = |at: IVec2| match at {
            _ if self.walls[at] => (self.terrain.as_ref())
                .and_then(|terrain| terrain.letter(at))
                .unwrap_or(wall),
            _ if at == self.start => player,
            _ if at == self.exit => exit,
            _ if self.bonus_at(at).is_some() => BONUS,
            _ => floor,
        };
        let size = self.walls.size();
        let row = |y| (0..size.x).map(|x| mark(IVec2::new(x, y))).collect();
        (0..size.y).map(row).collect()
    }

    /// The inverse of [`Course::rows`], for rows whose floor character is not a blank. With `rules`
    /// the course is of format 2, and flat.
    pub fn of_rows(
        rows: &[String],
        measures: Measures,
        rules: Option<CourseRules>,
    ) -> Result<Self, String> {
        measures.check()?;
        let text = rows.join("\n");
        let mut course = super::read_pair([&config(measures), &text], &Assets::stock())?.course;
        let Some(rules) = rules else {
            return Ok(course);
        };
        rules.check()?;
        course.rules = rules;
        let mut cells = course.wall_cells();
        let lines = Vec::from_iter(crate::files::text::map_rows(&text));
        for (at, character) in super::map::cells(&lines) {
            if character == BONUS {
                course.bonuses.push(at);
            } else if let Some(&(_, cell)) = OBSTACLES.iter().find(|it| it.0 == character) {
                cells[at] = cell;
            }
        }
        if course.bonuses.len() > MAX_BONUSES {
            return Err(format!(
                "the map passes the limit of {MAX_BONUSES} hourglasses"
            ));
        }
        course.set_terrain(Terrain::of(&Terrain::flat_map(cells)));
        Ok(course)
    }

    /// Returns the map as plain walls and floor.
    pub fn wall_cells(&self) -> Grid<Cell> {
        let cell = |at| {
            if self.walls[at] {
                Cell::Wall(0)
            } else {
                Cell::Floor
            }
        };
        Grid::from_fn(self.walls.size(), cell)
    }

    /// Returns the text of a `.cfg` and a `.map` for this level, marked as the last of its series.
    /// The level may have only walls and floor, and up to 27 areas, all roofed.
    pub fn texts(&self, decor: Decor) -> [String; 2] {
        let mut text = config(self.measures);
        if let Some(terrain) = &self.terrain {
            text += &format!("format:2\nbonus_char:{BONUS}\n");
            text += &(self.rules.lines() + &decor.lines() + &area_lines(terrain));
        }
        [text, self.rows(' ').join("\n") + "\n"]
    }
}

/// The character of `cell` in a course's rows, or `None` for plain floor.
pub(super) fn letter_of(cell: Cell) -> Option<char> {
    let plain = match cell {
        Cell::Floor => return None,
        Cell::Grate(_, axis) => Cell::Grate(0, axis),
        other => other,
    };
    let obstacle = OBSTACLES.iter().find(|it| it.1 == plain);
    Some(obstacle.map_or(MARKS[0], |it| it.0))
}

fn config(measures: Measures) -> String {
    let marks = CHARACTER_KEYS
        .iter()
        .zip(MARKS)
        .map(|(key, mark)| format!("{key}:{mark}\n"));
    measures.lines() + "last_level:1\n" + &marks.collect::<String>()
}

/// Returns the `area` lines and the grid of areas. The first area is the default one.
fn area_lines(terrain: &Terrain) -> String {
    let map = &terrain.map;
    let name = |index: u8| {
        if index == 0 {
            '.'
        } else {
            char::from(b'a' + index - 1)
        }
    };
    let mut text = String::new();
    for (area, index) in map.areas.iter().zip(0..).skip(1) {
        let (name, floor, ceiling) = (name(index), area.floor_height, area.ceiling_height);
        text += &format!("area:{name} floor={floor} ceiling={ceiling}\n");
    }
    text += "areas:\n";
    let size = map.grid.size();
    for y in 0..size.y {
        text.extend((0..size.x).map(|x| name(map.area_index(IVec2::new(x, y)))));
        text.push('\n');
    }
    text
}
