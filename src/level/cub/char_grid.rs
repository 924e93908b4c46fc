//! Lays the map's rows out as a grid of characters, remembering where each stands in the file.

use glam::IVec2;

use super::header::Header;
use crate::level::Grid;
use crate::level::diagnostic::{Fault, Report};
use crate::level::limits::MAX_GRID_SIDE;
use crate::level::text::{Line, Spot};

const TAB_STOP: usize = 4;
/// Each start character with its compass heading.
const STARTS: [(char, f64); 4] = [('N', 0.0), ('E', 90.0), ('S', 180.0), ('W', 270.0)];

pub struct Plan<'a> {
    /// Every kind of blank is a space here, and so is what lies past the end of a short row.
    pub characters: Grid<char>,
    rows: Vec<Line<'a>>,
}

impl<'a> Plan<'a> {
    pub fn lay_out(rows: Vec<Line<'a>>, header: &Header, report: &mut Report) -> Option<Self> {
        if rows.is_empty() {
            let help = "add rows of `1` (wall) and `0` (floor) with one `N`, `S`, `E` or `W`";
            let spot = header.lines().last().map(Line::whole);
            report.error(Fault::new("no-map", "no map follows the header", help).at(spot));
            return None;
        }
        let mut width = 0;
        for (y, row) in rows.iter().enumerate() {
            let length = cells(row).take(MAX_GRID_SIDE + 1).count();
            if length > MAX_GRID_SIDE || y >= MAX_GRID_SIDE {
                let message = format!("the map passes the limit of {0}x{0} cells", MAX_GRID_SIDE);
                let fault = Fault::new("too-large", message, "make the map smaller");
                report.error(fault.at(row.whole()));
                return None;
            }
            width = width.max(length);
        }
        report_layout(&rows, header, report);

        let mut characters = Grid::filled(IVec2::new(width as i32, rows.len() as i32), ' ');
        for (row, y) in rows.iter().zip(0..) {
            for ((character, _), x) in cells(row).zip(0..) {
                characters[IVec2::new(x, y)] = character;
            }
        }
        Some(Self { characters, rows })
    }

    pub fn size(&self) -> IVec2 {
        self.characters.size()
    }

    /// Where the cell at `at` stands in the file.
    pub fn spot(&self, at: IVec2) -> Spot {
        let row = &self.rows[at.y as usize];
        let column = cells(row).nth(at.x as usize).map(|(_, column)| column);
        Spot {
            line: row.number,
            column: column.unwrap_or(row.text.trim_end().chars().count() + 1),
            width: 1,
        }
    }

    /// The player's cell and heading.
    pub fn start(&self, report: &mut Report) -> Option<(IVec2, f64)> {
        let cells = self.characters.positions().zip(self.characters.cells());
        let mut starts = cells.filter_map(|(at, character)| {
            let (_, heading) = STARTS.iter().find(|(start, _)| start == character)?;
            Some((at, *heading))
        });
        let Some(first) = starts.next() else {
            let help =
                "put one of `N`, `S`, `E` and `W` on the floor, for the way the player faces";
            let fault = Fault::new("no-player", "the map has no start", help);
            report.error(fault.at(self.rows[0].whole()));
            return None;
        };
        if let Some((second, _)) = starts.next() {
            let (count, Spot { line, column, .. }) = (2 + starts.count(), self.spot(first.0));
            let message =
                format!("the map has {count} starts; the first is at line {line}, column {column}");
            let fault = Fault::new("many-players", message, "turn all but one into `0`");
            report.error(fault.at(self.spot(second)));
        }
        Some(first)
    }
}

/// The character of each cell of a row, with the column of the file that it comes from.
fn cells<'a>(row: &Line<'a>) -> impl Iterator<Item = (char, usize)> + use<'a> {
    let mut x = 0;
    let characters = row.text.trim_end().chars().zip(1..);
    characters.flat_map(move |(character, column)| {
        let (cell, count) = match character {
            '\t' => (' ', TAB_STOP - x % TAB_STOP),
            _ if character.is_whitespace() => (' ', 1),
            _ => (character, 1),
        };
        x += count;
        std::iter::repeat_n((cell, column), count)
    })
}

/// Reports a header line after the map's start, a gap between rows, and a tab: the first of each.
fn report_layout(rows: &[Line], header: &Header, report: &mut Report) {
    let mut header_lines = header.lines().iter();
    let late = header_lines.find(|line| line.number > rows[0].number);
    if let Some(line) = late {
        let message = "a header line follows the start of the map";
        let fault = Fault::new("map-not-last", message, "move it above the map");
        report.liberty(fault.at(line.whole()));
    }
    let gap = rows.windows(2).find(|pair| {
        let between = pair[0].number + 1..pair[1].number;
        !between.is_empty() && late.is_none_or(|line| !between.contains(&line.number))
    });
    if let Some(pair) = gap {
        let message = "a blank line or comment splits the map; the rows are joined";
        let fault = Fault::new("split-map", message, "remove the line above this one");
        report.liberty(fault.at(pair[1].whole()));
    }
    let tab = rows.iter().find_map(|row| {
        let tab = row.text.trim_end().matches('\t').next()?;
        Some(row.spot(tab))
    });
    if let Some(spot) = tab {
        let message = format!("the map holds tabs, which are read as {TAB_STOP}-column stops");
        report.liberty(Fault::new("tab", message, "use spaces").at(spot));
    }
}
