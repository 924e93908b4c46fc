//! Maze `.cub` scenes: lays the map's rows out as a grid of characters, and finds the player's
//! start.

use glam::IVec2;

use super::header::Header;
use crate::files::Code;
use crate::files::diagnostic::{Finding, Report};
use crate::files::limits::MAX_GRID_SIDE;
use crate::files::text::{Line, Span};
use crate::level::Grid;

const TAB_STOP: usize = 4;
/// Each start character with its heading, in degrees clockwise from north.
const STARTS: [(char, f64); 4] = [('N', 0.0), ('E', 90.0), ('S', 180.0), ('W', 270.0)];

/// The map as raw characters, with the file's lines so that a cell can be located in the file.
pub struct CharGrid<'a> {
    /// Tabs are expanded, any other blank is a space, and short rows are padded with spaces.
    pub characters: Grid<char>,
    rows: Vec<Line<'a>>,
}

impl<'a> CharGrid<'a> {
    /// Builds the grid. Returns `None`, with an error, if there are no rows or the map is too
    /// large.
    pub fn lay_out(rows: Vec<Line<'a>>, header: &Header, report: &mut Report) -> Option<Self> {
        if rows.is_empty() {
            let help = "add rows of `1` (wall) and `0` (floor) with one `N`, `S`, `E` or `W`";
            let span = header.lines().last().map(Line::trimmed_span);
            report.error(Finding::new(Code::NoMap, "no map follows the header", help).at(span));
            return None;
        }
        let mut width = 0;
        for (y, row) in rows.iter().enumerate() {
            let length = cells(row).take(MAX_GRID_SIDE + 1).count();
            if length > MAX_GRID_SIDE || y >= MAX_GRID_SIDE {
                let message = format!("the map passes the limit of {0}x{0} cells", MAX_GRID_SIDE);
                let finding = Finding::new(Code::TooLarge, message, "make the map smaller");
                report.error(finding.at(row.trimmed_span()));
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

    /// Returns the position in the file of the cell at `at`.
    pub fn span(&self, at: IVec2) -> Span {
        let row = &self.rows[at.y as usize];
        let column = cells(row).nth(at.x as usize).map(|(_, column)| column);
        Span {
            line: row.number,
            column: column.unwrap_or(row.text.trim_end().chars().count() + 1),
            width: 1,
        }
    }

    /// Returns the player's cell and heading in degrees. Reports an error unless there is exactly
    /// one start.
    pub fn start(&self, report: &mut Report) -> Option<(IVec2, f64)> {
        let cells = self.characters.positions().zip(self.characters.cells());
        let mut starts = cells.filter_map(|(at, character)| {
            let (_, heading) = STARTS.iter().find(|(start, _)| start == character)?;
            Some((at, *heading))
        });
        let Some(first) = starts.next() else {
            let help =
                "put one of `N`, `S`, `E` and `W` on the floor, for the way the player faces";
            let finding = Finding::new(Code::NoPlayer, "the map has no start", help);
            report.error(finding.at(self.rows[0].trimmed_span()));
            return None;
        };
        if let Some((second, _)) = starts.next() {
            let count = 2 + starts.count();
            let Span { line, column, .. } = self.span(first.0);
            let message =
                format!("the map has {count} starts; the first is at line {line}, column {column}");
            let finding = Finding::new(Code::ManyPlayers, message, "turn all but one into `0`");
            report.error(finding.at(self.span(second)));
        }
        Some(first)
    }
}

/// Returns each cell's character, with tabs expanded, and the file column that it comes from.
pub fn cells<'a>(row: &Line<'a>) -> impl Iterator<Item = (char, usize)> + use<'a> {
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
        let finding = Finding::new(Code::MapNotLast, message, "move it above the map");
        report.warning_or_strict_error(finding.at(line.trimmed_span()));
    }
    let gap = rows.windows(2).find(|pair| {
        let between = pair[0].number + 1..pair[1].number;
        !between.is_empty() && late.is_none_or(|line| !between.contains(&line.number))
    });
    if let Some(pair) = gap {
        let message = "a blank line or comment splits the map; the rows are joined";
        let finding = Finding::new(Code::SplitMap, message, "remove the line above this one");
        report.warning_or_strict_error(finding.at(pair[1].trimmed_span()));
    }
    report_tab(rows, report);
}

/// Reports the first tab in `rows`.
pub fn report_tab(rows: &[Line], report: &mut Report) {
    let tab = rows.iter().find_map(|row| {
        let tab = row.text.trim_end().matches('\t').next()?;
        Some(row.span_of(tab))
    });
    if let Some(span) = tab {
        let message = format!("the map holds tabs, which are read as {TAB_STOP}-column stops");
        report.warning_or_strict_error(Finding::new(Code::Tab, message, "use spaces").at(span));
    }
}
