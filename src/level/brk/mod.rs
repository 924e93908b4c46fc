//! Parses the Breaker's level sets from `.brk` text, which has `key: value` lines and grids of
//! bricks. [`sheet`] reads them from an indexed BMP instead.

mod board;
mod keys;
mod kinds;
pub mod sheet;

use glam::IVec2;

use super::Grid;
use crate::files::diagnostic::{Finding, Report, Rules};
use crate::files::text::{Line, Span, first_word};
use crate::files::{Code, quoted, text};
pub use board::{BACKDROPS, Board};
use keys::Settings;
pub use kinds::{BRICK_LOOKS, BrickKind, CapsuleKind};

const VERSION: i32 = 1;
const MAX_LEVELS: usize = 1000;
const MAX_LINES: usize = 300_000;

/// A level whose lines are still being read.
struct BoardBuilder<'a> {
    first: Line<'a>,
    title: String,
    keys: Settings,
    rows: Vec<Line<'a>>,
}

/// Returns the built-in kinds of capsule.
pub fn stock_capsules() -> &'static [CapsuleKind] {
    &keys::STOCK.capsules
}

/// Parses a `.brk` file into one level or more. Returns `None` if an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<Vec<Board>> {
    let text = super::decode_text(bytes, report)?;
    let boards = read_lines(&text, report);
    report.attach_excerpts(&text);
    boards.filter(|_| report.is_ok())
}

/// Parses a set that is not in a file, or returns the first error.
pub fn read_text(text: &str) -> Result<Vec<Board>, String> {
    let mut report = Report::new(Rules::Play);
    read(text.as_bytes(), &mut report).ok_or_else(|| report.first_error())
}

fn read_lines(text: &str, report: &mut Report) -> Option<Vec<Board>> {
    if let Some(line) = text::lines(text).nth(MAX_LINES) {
        let message = format!("the file passes the limit of {MAX_LINES} lines");
        report.error(
            Finding::new(Code::TooLarge, message, "split it in two").at(line.trimmed_span()),
        );
        return None;
    }
    let mut shared = keys::STOCK.clone();
    let mut boards = Vec::new();
    let mut draft: Option<BoardBuilder> = None;
    let has_content =
        |line: &Line| !matches!(line.text.trim_start().chars().next(), None | Some('#'));
    for line in text::lines(text).filter(has_content) {
        let begin = |title: &str, keys: &Settings| BoardBuilder {
            first: line,
            title: keys::clean_text(title),
            keys: keys.clone(),
            rows: Vec::new(),
        };
        let Some((key, value)) = line.text.split_once(':') else {
            draft
                .get_or_insert_with(|| begin("", &shared))
                .add_row(line);
            continue;
        };
        let (name, subject) = first_word(key);
        let value = value.trim();
        let set = match kinds::index_of(name, "a key", &keys::KEY_NAMES)
            .map(|index| keys::KEY_NAMES[index])
        {
            Err((part, message, help)) => {
                report.warning_or_strict_error(
                    Finding::new(Code::UnknownKey, message, help).at(line.span_of(part)),
                );
                continue;
            }
            Ok("level") => {
                let done = draft.replace(begin(value, &shared));
                boards.extend(done.map(|done| done.finish(boards.len(), report)));
                check_count(boards.len() + 1, line.trimmed_span(), report)
            }
            Ok("version") => check_version(value, line, report),
            Ok(name) => {
                let keys = draft.as_mut().map_or(&mut shared, |draft| &mut draft.keys);
                if let Err((part, message, help)) = keys.set(name, subject, value) {
                    report
                        .error(Finding::new(Code::BadValue, message, help).at(line.span_of(part)));
                }
                Some(())
            }
        };
        set?;
    }
    let Some(last) = draft else {
        let help = "begin one with `level: A title`, and draw its bricks below that";
        report.error(Finding::new(Code::Empty, "the file holds no level", help));
        return None;
    };
    boards.push(last.finish(boards.len(), report));
    Some(boards)
}

/// Reports an error and returns `None` if a set has too many levels.
fn check_count(levels: usize, span: impl Into<Option<Span>>, report: &mut Report) -> Option<()> {
    if levels > MAX_LEVELS {
        let message = format!("the set passes the limit of {MAX_LEVELS} levels");
        report.error(Finding::new(Code::TooLarge, message, "split it in two").at(span));
        return None;
    }
    Some(())
}

/// Reports an error and returns `None` unless this release reads the version.
fn check_version(value: &str, line: Line, report: &mut Report) -> Option<()> {
    let finding = match kinds::number(value, "the version", 1, i32::MAX) {
        Ok(VERSION) => return Some(()),
        Ok(version) => {
            let message = format!("the set is of version {version}; this release reads {VERSION}");
            Finding::new(Code::NewerFormat, message, "upgrade Raycade")
        }
        Err((_, message, _)) => Finding::new(Code::BadValue, message, format!("write {VERSION}")),
    };
    report.error(finding.at(line.span_of(value)));
    None
}

/// Reports unreachable bricks, an unreachable boss, or nothing to break. `title` is the position of
/// the level's first line, and `span` returns a brick's position in the file.
fn check_board(
    board: &Board,
    title: Option<Span>,
    span: impl Fn(IVec2) -> Option<Span>,
    report: &mut Report,
) {
    let name = quoted(&board.title);
    if let Some(&cell) = board.unreachable_bricks().first() {
        let message = format!("no ball can reach a brick of {name}, so it need not be broken");
        report.warning_or_strict_error(
            Finding::new(Code::Unreachable, message, "open a way to it").at(span(cell)),
        );
    }
    if board.is_boss_unreachable() {
        let message = format!("no ball can reach the boss of {name}, so it cannot be won");
        report.warning_or_strict_error(
            Finding::new(Code::Unreachable, message, "open a way to her").at(title),
        );
    }
    if !board.has_boss && board.kinds().all(|kind| kind.is_unbreakable) {
        let message = format!("{name} has nothing to break, so its exit is open from the start");
        report.warning_or_strict_error(
            Finding::new(Code::NoBricks, message, "add a brick").at(title),
        );
    }
}

impl<'a> BoardBuilder<'a> {
    /// Keeps at most one row more than the largest field has, which is enough to report the
    /// overflow.
    fn add_row(&mut self, line: Line<'a>) {
        if self.rows.len() <= keys::SIZE_RANGE[1].y as usize {
            self.rows.push(line);
        }
    }

    /// Builds and checks the level. `index` is its index in the set.
    fn finish(self, index: usize, report: &mut Report) -> Board {
        let Self {
            first,
            title,
            keys,
            rows,
        } = self;
        let span = |cell: IVec2| Some(Span::of_cell(rows[cell.y as usize].number, cell.x));
        let mut bricks = Grid::filled(keys.size, None);
        for (row, y) in rows.iter().zip(0..=keys.size.y) {
            let marks = row.text.trim_end().chars().zip(0..);
            let finding =
                marks
                    .map(|(mark, x)| (mark, IVec2::new(x, y)))
                    .find_map(|(mark, cell)| {
                        let finding = match keys.bricks.get(&mark) {
                            _ if bricks.get(cell).is_none() => outside(keys.size),
                            Some(&kind) => {
                                bricks[cell] = Some((mark, kind));
                                return None;
                            }
                            None if mark == '.' || mark == ' ' => return None,
                            None => unknown(mark, &keys),
                        };
                        Some(finding.at(span(cell)))
                    });
            if let Some(finding) = finding {
                report.error(finding);
            }
        }
        let table = keys.drop_table.iter();
        let board = Board {
            title: if title.is_empty() {
                format!("Level {}", index + 1)
            } else {
                title
            },
            backdrop: keys
                .backdrop
                .unwrap_or(Board::default_backdrop(index, keys.has_boss)),
            has_boss: keys.has_boss,
            bricks,
            capsules: table
                .map(|&(kind, weight)| (keys.capsules[kind].clone(), weight))
                .collect(),
            about: keys.about,
        };
        if report.is_ok() {
            check_board(&board, Some(first.trimmed_span()), span, report);
        }
        board
    }
}

fn outside(size: IVec2) -> Finding {
    let message = format!(
        "this is outside the field of {} columns and {} rows",
        size.x, size.y
    );
    Finding::new(
        Code::OutsideField,
        message,
        "remove it, or give the level a larger `size:`",
    )
}

fn unknown(mark: char, keys: &Settings) -> Finding {
    let message = format!("{} is no kind of brick", quoted(&mark.to_string()));
    let known = crate::files::printable(&String::from_iter(keys.bricks.keys()));
    let help = format!(
        "use . or one of {known}, or define it with `brick`; a key needs a colon, and a comment a line of its own"
    );
    Finding::new(Code::UnknownChar, message, help)
}

#[cfg(test)]
mod tests;
