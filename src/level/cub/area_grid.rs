//! Maze `.cub` scenes: separates the grid after an `areas` line from the rest of the file, and lays
//! it over the map.

use std::collections::HashSet;

use glam::IVec2;

use super::char_grid::{self, cells};
use super::header::{self, Header};
use super::keys::{DEFAULT_AREA, Key};
use super::rows::has_value;
use super::{format, values};
use crate::files::diagnostic::{Finding, Report};
use crate::files::excerpt::quoted;
use crate::files::limits::MAX_AREAS;
use crate::files::text::{Line, Span, first_word};
use crate::files::{Assets, Code, text};
use crate::level::Grid;

/// An `areas` line and the rows after it.
pub struct AreaRows<'a> {
    pub heading: Line<'a>,
    /// The rows that are not blank.
    rows: Vec<Line<'a>>,
}

/// Which area each cell of the map is in.
pub struct AreaGrid {
    /// Each cell's index in `names`, or `None` if all are in the default area.
    pub indices: Option<Grid<u8>>,
    /// The characters of the areas that are used. The default area's comes first.
    pub names: Vec<char>,
}

impl Default for AreaGrid {
    fn default() -> Self {
        Self {
            indices: None,
            names: vec![DEFAULT_AREA],
        }
    }
}

/// Whether the line is the one that begins the grid of areas.
pub fn is_heading(text: &str) -> bool {
    first_word(text).0.eq_ignore_ascii_case("areas")
}

impl<'a> AreaRows<'a> {
    /// Removes the `areas` line and its rows from `lines`. Of several grids the first counts.
    pub fn take(lines: &mut Vec<Line<'a>>, files: &Assets, report: &mut Report) -> Option<Self> {
        let theme = format::theme(lines).map(|theme| format::theme_lines(theme, files));
        let all = lines.iter().copied().chain(theme.into_iter().flatten());
        let names = all.filter_map(|line| match header::parse(line.text, true)? {
            (Key::Area(name), _) => Some(name),
            _ => None,
        });
        let names = names.chain([DEFAULT_AREA]).collect();
        let mut grids: Vec<Self> = Vec::new();
        lines.retain(|&line| {
            if is_heading(line.text) {
                grids.push(Self {
                    heading: line,
                    rows: Vec::new(),
                });
                return false;
            }
            let Some(grid) = grids.last_mut() else {
                return true;
            };
            let is_adjacent = grid.rows.last().unwrap_or(&grid.heading).number + 1 == line.number;
            let is_row = is_row(line.text, is_adjacent, &names);
            grid.rows.extend(is_row.then_some(line));
            !is_row
        });
        let mut grids = grids.into_iter();
        let first = grids.next()?;
        for repeat in grids {
            let message = format!("this repeats line {}, which counts", first.heading.number);
            let finding = Finding::new(Code::DuplicateKey, message, "remove one of the two grids");
            report.warning(finding.at(repeat.heading.trimmed_span()));
        }
        let (_, extra) = first_word(first.heading.text);
        if !extra.is_empty() {
            let message = "what follows `areas` is ignored";
            let finding =
                Finding::new(Code::ExtraValue, message, "begin the grid on the next line");
            report.warning(finding.at(first.heading.span_of(extra)));
        }
        Some(first)
    }

    /// Lays the rows over a map of `size`. `text` is the whole file's.
    pub fn lay_out(
        &self,
        text: &'a str,
        size: IVec2,
        header: &Header,
        report: &mut Report,
    ) -> AreaGrid {
        if self.rows.is_empty() {
            let help = "add rows in which each character names the area of its cell";
            let finding = Finding::new(Code::NoMap, "no grid follows `areas`", help);
            report.warning(finding.at(self.heading.trimmed_span()));
        }
        char_grid::report_tab(&self.rows, report);
        let mut indices = Grid::filled(size, 0);
        let mut names = vec![DEFAULT_AREA];
        let mut undeclared = HashSet::new();
        let mut first_outside = None;
        for (row, y) in self
            .with_blank_rows(text, size.y as usize, report)
            .iter()
            .zip(0..)
        {
            // The character and the index of the cell before, since areas come in runs.
            let mut run = (DEFAULT_AREA, 0);
            for ((name, column), x) in cells(row).zip(0..).filter(|((name, _), _)| *name != ' ') {
                let span = Span {
                    line: row.number,
                    column,
                    width: 1,
                };
                if x >= size.x || y >= size.y {
                    first_outside.get_or_insert(span);
                    break;
                }
                if name != run.0 {
                    let index = match names.iter().position(|&known| known == name) {
                        Some(index) => index,
                        None if header.get(Key::Area(name)).is_none() => {
                            if undeclared.insert(name) {
                                report.warning(undeclared_area(name).at(span));
                            }
                            0
                        }
                        None if names.len() == MAX_AREAS => {
                            let message =
                                format!("the level passes the limit of {MAX_AREAS} areas");
                            let help = "use one character for areas that are alike";
                            report.error(Finding::new(Code::TooLarge, message, help).at(span));
                            return AreaGrid::default();
                        }
                        None => {
                            names.push(name);
                            names.len() - 1
                        }
                    };
                    run = (name, index as u8);
                }
                indices[IVec2::new(x, y)] = run.1;
            }
        }
        if let Some(span) = first_outside {
            let message = format!(
                "the grid of areas is larger than the map of {}x{} cells; the rest is ignored",
                size.x, size.y
            );
            let help = "give it the map's rows and columns, and indent both alike";
            report.warning(Finding::new(Code::OutsideMap, message, help).at(span));
        }
        AreaGrid {
            indices: (names.len() > 1).then_some(indices),
            names,
        }
    }

    /// Returns the rows for a map that is `height` cells high. Blank lines among them are rows of the
    /// default area if the map has room for them, and are otherwise dropped, as in the map.
    fn with_blank_rows(&self, text: &'a str, height: usize, report: &mut Report) -> Vec<Line<'a>> {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else {
            return Vec::new();
        };
        let within = text::lines(text)
            .take(last.number)
            .skip(self.heading.number);
        let blanks = within.filter(|line| line.text.trim().is_empty());
        let mut blanks: Vec<_> = blanks.take(height + 1).collect();
        let is_exact = self.rows.len() + blanks.len() == height;
        if !is_exact {
            // An empty line under the heading only sets it off.
            blanks.retain(|line| line.number > first.number || !line.text.is_empty());
        }
        let has_room = self.rows.len() + blanks.len() <= height;
        if let Some(blank) = blanks.first().filter(|_| !is_exact) {
            let message = match has_room {
                true => "a blank line in the grid of areas is read as a row of the area `.`",
                false => "a blank line splits the grid of areas; the rows are joined",
            };
            let help = "remove the line, or write `.` for a row of the default area";
            let span = Span::of_cell(blank.number, 0);
            report.warning(Finding::new(Code::SplitMap, message, help).at(span));
        }
        let mut rows = self.rows.clone();
        if has_room {
            rows.extend(blanks);
            rows.sort_by_key(|row| row.number);
        }
        rows
    }
}

/// Whether a line after `areas` is a row rather than a header line. A row may begin like one, as
/// `f  f` does. `is_adjacent` says that it directly follows the grid so far.
fn is_row(text: &str, is_adjacent: bool, names: &HashSet<char>) -> bool {
    let (word, rest) = first_word(text);
    if rest.is_empty() {
        return true;
    }
    let key = header::parse(text, true).map(|(key, _)| key);
    let is_certain_key = match key {
        Some(Key::Style) => values::style(rest, true).is_ok(),
        Some(_) => word.len() > 2,
        None => format::is_format_2_key(word),
    };
    let is_declared = |one: char| one.is_whitespace() || names.contains(&one);
    let is_header_line = || key.is_some() || (!word.chars().all(is_declared) && has_value(text));
    !is_certain_key && (text.chars().all(is_declared) || (is_adjacent && !is_header_line()))
}

fn undeclared_area(name: char) -> Finding {
    let shown = quoted(&name.to_string());
    let message = format!("no `area` line declares {shown}, so it is read as the area `.`");
    let line = quoted(&format!("area {name} floor=0.25"));
    Finding::new(
        Code::UnknownChar,
        message,
        format!("add a line such as {line}"),
    )
}
