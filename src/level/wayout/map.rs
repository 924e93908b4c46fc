//! Parses a Wayout level's `.map` file, a grid of the characters that its `.cfg` chooses.

use glam::IVec2;

use super::course::MAX_BONUSES;
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::{Line, Span};
use crate::files::{Code, MAX_GRID_SIDE, quoted, text};
use crate::level::Grid;

/// Returns the walls, the start cell and the exit cell, or `None` if an error was reported. Every
/// character other than the three given is floor.
pub fn read(
    rows: &[Line],
    [wall, player, exit]: [char; 3],
    report: &mut Report,
) -> Option<(Grid<bool>, IVec2, IVec2)> {
    let width = rows.iter().map(|row| row.text.chars().count()).max();
    let mut walls = Grid::filled(
        IVec2::new(width.unwrap_or(0) as i32, rows.len() as i32),
        false,
    );
    for (at, _) in cells(rows).filter(|&(_, character)| character == wall) {
        walls[at] = true;
    }
    let [start, exit] = [
        ("player", Code::NoPlayer, player),
        ("exit", Code::NoExit, exit),
    ]
    .map(|sought| find(rows, sought, report));
    Some((walls, start?, exit?))
}

/// Returns the cells that hold `character`, or `None` if they are more than a level's hourglasses
/// may be.
pub fn bonuses(rows: &[Line], character: Option<char>, report: &mut Report) -> Option<Vec<IVec2>> {
    let found = cells(rows).filter(|&(_, one)| Some(one) == character);
    let found = Vec::from_iter(found.map(|(at, _)| at).take(MAX_BONUSES + 1));
    if let Some(&at) = found.get(MAX_BONUSES) {
        let message = format!("the map passes the limit of {MAX_BONUSES} hourglasses");
        report.error(Finding::new(Code::TooLarge, message, "remove some").at(cell_span(rows, at)));
        return None;
    }
    Some(found)
}

/// Returns the map's rows without trailing blanks, or `None` if the map is too large.
pub fn rows<'a>(text: &'a str, report: &mut Report) -> Option<Vec<Line<'a>>> {
    let mut rows = Vec::new();
    for line in text::map_rows(text) {
        if rows.len() == MAX_GRID_SIDE || line.text.chars().nth(MAX_GRID_SIDE).is_some() {
            let message = format!("the map passes the limit of {0}x{0} cells", MAX_GRID_SIDE);
            report.error(
                Finding::new(Code::TooLarge, message, "make the map smaller")
                    .at(line.trimmed_span()),
            );
            return None;
        }
        rows.push(line);
    }
    Some(rows)
}

/// Returns each character of the map, with its position.
pub fn cells(rows: &[Line]) -> impl Iterator<Item = (IVec2, char)> {
    rows.iter().zip(0..).flat_map(|(row, y)| {
        (row.text.chars().zip(0..)).map(move |(character, x)| (IVec2::new(x, y), character))
    })
}

/// Returns the place in the file of the cell `at`.
pub fn cell_span(rows: &[Line], at: IVec2) -> Span {
    Span::of_cell(rows[at.y as usize].number, at.x)
}

/// Returns the last cell that holds the character `sought`, and warns if there are several. If
/// there is none, reports the error `code` about the missing `what`.
fn find(
    rows: &[Line],
    (what, code, sought): (&str, Code, char),
    report: &mut Report,
) -> Option<IVec2> {
    let shown = quoted(&sought.to_string());
    let mut places = cells(rows)
        .filter(|&(_, one)| one == sought)
        .map(|(at, _)| at);
    let Some(first) = places.next() else {
        let help = format!("put a {shown} on a floor cell");
        report.error(Finding::new(code, format!("the map has no {what}"), help));
        return None;
    };
    let last = places.last();
    if last.is_some() {
        let message = format!("this {what} is ignored, since the last {shown} counts");
        report.warning(
            Finding::new(Code::RepeatedMark, message, "leave one").at(cell_span(rows, first)),
        );
    }
    last.or(Some(first))
}
