//! Reads the level sets of LBreakoutHD and LBreakout2.
//!
//! After an optional `Version:` line, each level is exactly 41 lines: `Level:`, the author, the title,
//! `Bricks:`, 18 rows, `Bonus:` and 18 more rows. There are no comments, and a blank line counts.

use std::iter::Peekable;
use std::sync::{Arc, LazyLock};

use glam::IVec2;

use super::keys::LBREAKOUT_SIZE;
use super::kinds::Kinds;
use super::{BACKDROPS, Board, BoardSet, Bonuses, CapsuleKind, RuleSet};
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::{self, Line, Span};
use crate::files::{Code, quoted};
use crate::level::traits::clean_text;
use crate::level::{Grid, decode_text};

const VERSION_MARKER: &str = "Version:";
const LEVEL_MARKER: &str = "Level:";
/// LBreakout writes a wall as `#`, which begins a comment in a `.brk` file, so it becomes `W`.
const WALL_MARKS: [char; 2] = ['#', 'W'];
/// The sets name no backdrop, so they go through all of them.
const LEVELS_PER_BACKDROP: usize = 4;

static BRICKS: LazyLock<Kinds> =
    LazyLock::new(|| Kinds::of(include_str!("../../../maps/breaker/lbreakout.txt")));
static BONUSES: LazyLock<Arc<[(char, CapsuleKind)]>> = LazyLock::new(|| BRICKS.bonuses());

/// Whether a file that begins with the text `start` is meant as a set.
pub fn is_set(start: &str) -> bool {
    let start = start.trim_start();
    start.starts_with(VERSION_MARKER) || start.starts_with(LEVEL_MARKER)
}

/// The folders in which the two games install their sets, relative to a system's `share` folder. Debian
/// puts them below `games`. LBreakoutHD comes first, since it has the newer copies.
pub const SHARED_FOLDERS: [&str; 4] = [
    "games/lbreakouthd/levels",
    "lbreakouthd/levels",
    "games/lbreakout2/levels",
    "lbreakout2/levels",
];
/// The folder in which LBreakoutHD's editor saves sets, relative to the home folder.
pub const USER_FOLDER: &str = ".lbreakouthd/levels";

/// Parses a set. As in LBreakoutHD, the set ends at the first fault. That is reported as a warning,
/// or as an error if no level comes before it. Returns `None` if an error was reported.
pub fn read(bytes: &[u8], report: &mut Report) -> Option<BoardSet> {
    let text = decode_text(bytes, report)?;
    let mut parser = Parser {
        lines: text::lines(&text).peekable(),
        last_line: 1,
        report,
    };
    let boards = parser.read_levels(text::lines(text.trim_end()).count());
    report.attach_excerpts(&text);
    report.is_ok().then_some(BoardSet {
        rules: RuleSet::Lbreakout,
        boards,
    })
}

struct Parser<'a, 'r, L: Iterator<Item = Line<'a>>> {
    lines: Peekable<L>,
    /// The number of the last line that was read.
    last_line: usize,
    report: &'r mut Report,
}

impl<'a, L: Iterator<Item = Line<'a>>> Parser<'a, '_, L> {
    /// Reads levels up to the first fault. Only blank lines follow line number `end`.
    fn read_levels(&mut self, end: usize) -> Vec<Board> {
        (self.lines).next_if(|line| line.text.starts_with(VERSION_MARKER));
        let mut boards = Vec::new();
        loop {
            match self.read_level(boards.len()) {
                Ok(board) => boards.push(board),
                Err(fault) if boards.is_empty() => break self.report.error(fault),
                Err(mut fault) => {
                    fault.message += &format!(", so the set ends after level {}", boards.len());
                    break self.report.warning_or_strict_error(fault);
                }
            }
            let Some(next) = self.lines.peek().filter(|line| line.number <= end) else {
                break;
            };
            if super::check_count(boards.len() + 1, next.trimmed_span(), self.report).is_none() {
                break;
            }
        }
        boards
    }

    fn read_level(&mut self, index: usize) -> Result<Board, Finding> {
        self.read_marker(LEVEL_MARKER)?;
        let author = clean_text(self.next("the author")?.text);
        let title = clean_text(self.next("the title")?.text);
        self.read_marker("Bricks:")?;
        let bricks = self.read_grid("brick", |mark| {
            let mark = match mark {
                _ if mark == WALL_MARKS[0] => WALL_MARKS[1],
                _ if mark == WALL_MARKS[1] => return None,
                _ => mark,
            };
            Some((mark, *BRICKS.bricks.get(&mark)?))
        })?;
        self.read_marker("Bonus:")?;
        let cells = self.read_grid("bonus", |mark| {
            let index = BONUSES.binary_search_by_key(&mark, |&(known, _)| known);
            index.ok().map(|index| index as u8)
        })?;
        let mut board = Board {
            author,
            backdrop: index / LEVELS_PER_BACKDROP % BACKDROPS.len(),
            bonuses: Some(Bonuses {
                kinds: BONUSES.clone(),
                cells,
            }),
            ..Board::plain(bricks, index)
        };
        if !title.is_empty() {
            board.title = title;
        }
        Ok(board)
    }

    /// Returns the next line. `expected` says what it is for, in case the file has ended.
    fn next(&mut self, expected: &str) -> Result<Line<'a>, Finding> {
        let line = self.lines.next().ok_or_else(|| {
            let message = format!("the file ends after this line, where {expected} should follow");
            let help = "complete the level, which has 41 lines";
            Finding::new(Code::BrokenLevel, message, help).at(Span::of_cell(self.last_line, 0))
        })?;
        self.last_line = line.number;
        Ok(line)
    }

    fn read_marker(&mut self, marker: &str) -> Result<(), Finding> {
        let line = self.next(&quoted(marker))?;
        if line.text.starts_with(marker) {
            return Ok(());
        }
        let message = format!("this line should start with {}", quoted(marker));
        let help = "give each level 41 lines, with no comment or blank line between levels: \
                    `Level:`, author, title, `Bricks:`, 18 rows, `Bonus:` and 18 rows";
        Err(Finding::new(Code::BrokenLevel, message, help).at(Span::of_cell(line.number, 0)))
    }

    /// Reads 18 rows. `meaning` returns what a character stands for, and `what` names that.
    fn read_grid<T: Copy>(
        &mut self,
        what: &str,
        meaning: impl Fn(char) -> Option<T>,
    ) -> Result<Grid<Option<T>>, Finding> {
        let IVec2 {
            x: columns,
            y: rows,
        } = LBREAKOUT_SIZE;
        let expected = format!("a {what} row");
        let mut grid = Grid::filled(LBREAKOUT_SIZE, None);
        for y in 0..rows {
            let line = self.next(&expected)?;
            let length = line.text.chars().take(columns as usize).count() as i32;
            if length < columns {
                let message = format!(
                    "{what} row {} has {length} characters, not {columns}",
                    y + 1
                );
                let help = format!("write {rows} rows, and fill each up with dots");
                let end = Span::of_cell(line.number, length);
                return Err(Finding::new(Code::BrokenLevel, message, help).at(end));
            }
            // Several published sets have a 15th column, which the game drops.
            let marks = line.text.chars().zip(0..columns);
            for (mark, x) in marks.filter(|&(mark, _)| mark != '.' && mark != ' ') {
                let cell = &mut grid[IVec2::new(x, y)];
                *cell = meaning(mark);
                if cell.is_none() {
                    let mark = quoted(&mark.to_string());
                    let message = format!("{mark} is no kind of {what}, so its cell is empty");
                    let finding = Finding::new(Code::UnknownChar, message, "write a dot");
                    (self.report)
                        .warning_or_strict_error(finding.at(Span::of_cell(line.number, x)));
                }
            }
        }
        Ok(grid)
    }
}
