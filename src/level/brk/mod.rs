//! The Breaker's level sets: `.brk` text of keys and grids, and the indexed BMP sheet.

mod board;
mod keys;
mod kinds;
pub mod sheet;

use glam::IVec2;

use super::diagnostic::{Fault, Report, Rules};
use super::text::{self, Line, Spot, first_word};
use super::{Grid, quoted};
pub use board::{Board, HALLS};
use keys::Keys;
pub use kinds::{BRICK_LOOKS, BrickKind, CapsuleKind};

const VERSION: i32 = 1;
const MAX_LEVELS: usize = 1000;
const MAX_LINES: usize = 300_000;

/// A level whose lines are still being read.
struct Draft<'a> {
    first: Line<'a>,
    title: String,
    keys: Keys,
    rows: Vec<Line<'a>>,
}

/// All the capsules that a set has without defining any.
pub fn stock_capsules() -> &'static [CapsuleKind] {
    &keys::STOCK.capsules
}

/// Gives one level at least, unless an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<Vec<Board>> {
    let text = super::text_of(bytes, report)?;
    let boards = read_lines(&text, report);
    report.quote(&text);
    boards.filter(|_| report.is_ok())
}

/// Reads a set that is not in a file. Gives the first error, if there is one.
pub fn read_text(text: &str) -> Result<Vec<Board>, String> {
    let mut report = Report::new(Rules::Play);
    read(text.as_bytes(), &mut report).ok_or_else(|| report.first_error())
}

fn read_lines(text: &str, report: &mut Report) -> Option<Vec<Board>> {
    if let Some(line) = text::lines(text).nth(MAX_LINES) {
        let message = format!("the file passes the limit of {MAX_LINES} lines");
        report.error(Fault::new("too-large", message, "split it in two").at(line.whole()));
        return None;
    }
    let (mut shared, mut boards) = (keys::STOCK.clone(), Vec::new());
    let mut draft: Option<Draft> = None;
    let has_content =
        |line: &Line| !matches!(line.text.trim_start().chars().next(), None | Some('#'));
    for line in text::lines(text).filter(has_content) {
        let begin = |title: &str, keys: &Keys| Draft {
            first: line,
            title: keys::words(title),
            keys: keys.clone(),
            rows: Vec::new(),
        };
        let Some((key, value)) = line.text.split_once(':') else {
            draft
                .get_or_insert_with(|| begin("", &shared))
                .add_row(line);
            continue;
        };
        let ((name, subject), value) = (first_word(key), value.trim());
        let set = match kinds::one_of(name, "a key", &keys::NAMES).map(|place| keys::NAMES[place]) {
            Err((part, message, help)) => {
                report.liberty(Fault::new("unknown-key", message, help).at(line.spot(part)));
                continue;
            }
            Ok("level") => {
                let done = draft.replace(begin(value, &shared));
                boards.extend(done.map(|done| done.finish(boards.len(), report)));
                check_count(boards.len() + 1, line.whole(), report)
            }
            Ok("version") => check_version(value, line, report),
            Ok(name) => {
                let keys = draft.as_mut().map_or(&mut shared, |draft| &mut draft.keys);
                if let Err((part, message, help)) = keys.set(name, subject, value) {
                    report.error(Fault::new("bad-value", message, help).at(line.spot(part)));
                }
                Some(())
            }
        };
        set?;
    }
    let Some(last) = draft else {
        let help = "begin one with `level: A title`, and draw its bricks below that";
        report.error(Fault::new("empty", "the file holds no level", help));
        return None;
    };
    boards.push(last.finish(boards.len(), report));
    Some(boards)
}

fn check_count(levels: usize, spot: impl Into<Option<Spot>>, report: &mut Report) -> Option<()> {
    if levels > MAX_LEVELS {
        let message = format!("the set passes the limit of {MAX_LEVELS} levels");
        report.error(Fault::new("too-large", message, "split it in two").at(spot));
    }
    (levels <= MAX_LEVELS).then_some(())
}

fn check_version(value: &str, line: Line, report: &mut Report) -> Option<()> {
    let fault = match kinds::number(value, "the version", 1, i32::MAX) {
        Ok(VERSION) => return Some(()),
        Ok(version) => {
            let message = format!("the set is of version {version}; this release reads {VERSION}");
            Fault::new("newer-format", message, "upgrade Raycade")
        }
        Err((_, message, _)) => Fault::new("bad-value", message, format!("write {VERSION}")),
    };
    report.error(fault.at(line.spot(value)));
    None
}

/// What is odd about a level of either format. `spot` tells where a brick is in the file.
fn remark_on(
    board: &Board,
    title: Option<Spot>,
    spot: impl Fn(IVec2) -> Option<Spot>,
    report: &mut Report,
) {
    let name = quoted(&board.title);
    if let Some(&cell) = board.walled_in().first() {
        let message = format!("no ball can reach a brick of {name}, so it need not be broken");
        report.liberty(Fault::new("unreachable", message, "open a way to it").at(spot(cell)));
    }
    if board.shields_its_boss() {
        let message = format!("no ball can reach the boss of {name}, so it cannot be won");
        report.liberty(Fault::new("unreachable", message, "open a way to her").at(title));
    }
    if !board.has_boss && board.kinds().all(|kind| kind.is_unbreakable) {
        let message = format!("{name} has nothing to break, so its exit is open from the start");
        report.liberty(Fault::new("no-bricks", message, "add a brick").at(title));
    }
}

impl<'a> Draft<'a> {
    /// One row more than any field has is enough to point at.
    fn add_row(&mut self, line: Line<'a>) {
        if self.rows.len() <= keys::SIZES[1].y as usize {
            self.rows.push(line);
        }
    }

    /// `place` is its own in the set, from 0.
    fn finish(self, place: usize, report: &mut Report) -> Board {
        let Self {
            first,
            title,
            keys,
            rows,
        } = self;
        let spot = |cell: IVec2| Some(Spot::of_cell(rows[cell.y as usize].number, cell.x));
        let mut bricks = Grid::filled(keys.size, None);
        for (row, y) in rows.iter().zip(0..=keys.size.y) {
            let marks = row.text.trim_end().chars().zip(0..);
            let fault = marks
                .map(|(mark, x)| (mark, IVec2::new(x, y)))
                .find_map(|(mark, cell)| {
                    let fault = match keys.bricks.get(&mark) {
                        _ if bricks.get(cell).is_none() => outside(keys.size),
                        Some(&kind) => {
                            bricks[cell] = Some((mark, kind));
                            return None;
                        }
                        None if mark == '.' || mark == ' ' => return None,
                        None => unknown(mark, &keys),
                    };
                    Some(fault.at(spot(cell)))
                });
            fault.into_iter().for_each(|fault| report.error(fault));
        }
        let table = keys.table.iter();
        let board = Board {
            title: if title.is_empty() {
                format!("Level {}", place + 1)
            } else {
                title
            },
            hall: keys.hall.unwrap_or(Board::usual_hall(place, keys.has_boss)),
            has_boss: keys.has_boss,
            bricks,
            capsules: table
                .map(|&(kind, weight)| (keys.capsules[kind].clone(), weight))
                .collect(),
            about: keys.about,
        };
        if report.is_ok() {
            remark_on(&board, Some(first.whole()), spot, report);
        }
        board
    }
}

fn outside(size: IVec2) -> Fault {
    let message = format!(
        "this is outside the field of {} columns and {} rows",
        size.x, size.y
    );
    Fault::new(
        "outside-field",
        message,
        "remove it, or give the level a larger `size:`",
    )
}

fn unknown(mark: char, keys: &Keys) -> Fault {
    let message = format!("{} is no kind of brick", quoted(&mark.to_string()));
    let known = super::printable(&String::from_iter(keys.bricks.keys()));
    let help = format!(
        "use . or one of {known}, or define it with `brick`; a key needs a colon, and a comment a line of its own"
    );
    Fault::new("unknown-char", message, help)
}

#[cfg(test)]
mod tests;
