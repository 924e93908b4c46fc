//! Turns the keys and rows of one `.brk` level into a [`Board`], and checks that it can be played.

use glam::IVec2;

use super::keys::{SIZE_RANGE, Settings};
use super::{Board, Bonuses, Effect, RuleSet};
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::{Line, Span};
use crate::files::{Code, printable, quoted};
use crate::level::Grid;
use crate::level::traits::clean_text;

/// A level whose lines are still being read.
pub struct BoardBuilder<'a> {
    first: Line<'a>,
    title: String,
    pub keys: Settings,
    rows: Vec<Line<'a>>,
    /// The rows after a `bonuses:` line.
    bonus_rows: Option<Vec<Line<'a>>>,
}

impl<'a> BoardBuilder<'a> {
    /// Begins a level at the line `first`, with the set's settings.
    pub fn new(first: Line<'a>, title: &str, keys: &Settings) -> Self {
        Self {
            first,
            title: clean_text(title),
            keys: keys.clone(),
            rows: Vec::new(),
            bonus_rows: None,
        }
    }

    /// Makes the rows that follow those of the bonuses.
    pub fn begin_bonuses(&mut self) {
        self.bonus_rows.get_or_insert_default();
    }

    /// Keeps at most one row more than the largest field has, which is enough to report the
    /// overflow.
    pub fn add_row(&mut self, line: Line<'a>) {
        let rows = self.bonus_rows.as_mut().unwrap_or(&mut self.rows);
        if rows.len() <= SIZE_RANGE[1].y as usize {
            rows.push(line);
        }
    }

    /// Builds and checks the level. `index` is its index in the set.
    pub fn finish(self, index: usize, rules: RuleSet, report: &mut Report) -> Board {
        let keys = self.keys;
        let size = keys.size(rules);
        let marks = (keys.kinds.bricks.iter()).map(|(&mark, &kind)| (mark, (mark, kind)));
        let bricks = read_grid(&self.rows, size, ("brick", &Vec::from_iter(marks)), report);
        let capsules = keys.kinds.drop_table(rules);
        let mut drops = capsules.iter().map(|(kind, _)| kind);
        let refers_to_bonuses = drops.any(|kind| kind.is_random || kind.has(Effect::Gold));
        let bonus_rows = self.bonus_rows.or(refers_to_bonuses.then(Vec::new));
        let bonuses = bonus_rows.map(|rows| {
            let kinds = keys.kinds.bonuses();
            let marks = Vec::from_iter(kinds.iter().map(|&(mark, _)| mark).zip(0..=u8::MAX));
            let cells = read_grid(&rows, size, ("bonus", &marks), report);
            Bonuses { kinds, cells }
        });
        let mut board = Board {
            author: keys.author,
            about: keys.about,
            backdrop: (keys.backdrop).unwrap_or(Board::default_backdrop(index, keys.boss)),
            boss: keys.boss,
            is_dark: keys.is_dark,
            has_pests: keys.has_pests,
            slides: keys.slides,
            capsules,
            bonuses,
            ..Board::plain(bricks, index)
        };
        if !self.title.is_empty() {
            board.title = self.title;
        }
        if report.is_ok() {
            let title = self.first.trimmed_span();
            let span = |cell: IVec2| Span::of_cell(self.rows[cell.y as usize].number, cell.x);
            check_moving_parts(&board, title, span, report);
            if !rules.requires_sealed_bricks() {
                check_goal(&board, Some(title), |cell| Some(span(cell)), report);
            }
        }
        board
    }
}

/// Reads rows of characters into a grid, and reports the first fault in each row. `marks` has each
/// character with its meaning, and `key` is the key that defines more.
fn read_grid<T: Copy>(
    rows: &[Line],
    size: IVec2,
    (key, marks): (&str, &[(char, T)]),
    report: &mut Report,
) -> Grid<Option<T>> {
    let mut grid = Grid::filled(size, None);
    for (row, y) in rows.iter().zip(0..=size.y) {
        for (mark, x) in row.text.trim_end().chars().zip(0..) {
            let cell = IVec2::new(x, y);
            let finding = match marks.iter().find(|&&(known, _)| known == mark) {
                _ if grid.get(cell).is_none() => outside(size),
                Some(&(_, meaning)) => {
                    grid[cell] = Some(meaning);
                    continue;
                }
                None if mark == '.' || mark == ' ' => continue,
                None => unknown(mark, key, marks.iter().map(|&(known, _)| known).collect()),
            };
            report.error(finding.at(Span::of_cell(row.number, x)));
            break;
        }
    }
    grid
}

fn outside(IVec2 { x, y }: IVec2) -> Finding {
    Finding::new(
        Code::OutsideField,
        format!("this is outside the field of {x} columns and {y} rows"),
        "remove it, or give the level a larger `size:`",
    )
}

fn unknown(mark: char, key: &str, known: String) -> Finding {
    let message = format!("{} is no kind of {key}", quoted(&mark.to_string()));
    let known = printable(&known);
    let help = format!(
        "use . or one of {known}, or define it with `{key}`; a key needs a colon, and a comment a line of its own"
    );
    Finding::new(Code::UnknownChar, message, help)
}

/// Reports sliding rows that the field lacks, and portals that slide or lead nowhere.
fn check_moving_parts(
    board: &Board,
    title: Span,
    span: impl Fn(IVec2) -> Span,
    report: &mut Report,
) {
    let rows = board.bricks.size().y;
    if let Some(slide) = board.slides.iter().find(|one| *one.rows.end() >= rows) {
        let (name, last) = (quoted(&board.title), slide.rows.end() + 1);
        let message = format!("row {last} of {name} slides, but the field has {rows} rows");
        let help = "name other rows, or give the level a larger `size:`";
        report.error(Finding::new(Code::OutsideField, message, help).at(title));
    }
    for (from, to) in board.portals() {
        let (message, help) = if from == to {
            ("this portal leads nowhere", "draw its character twice")
        } else if board.is_row_sliding(from.y) {
            ("a portal cannot slide", "move it to another row")
        } else {
            continue;
        };
        report.error(Finding::new(Code::BadValue, message, help).at(span(from)));
    }
}

/// Reports unreachable bricks, an unreachable boss, or nothing to break. `title` is the position of
/// the level's first line, and `span` returns a brick's position in the file.
pub fn check_goal(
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
            Finding::new(Code::Unreachable, message, "open a way to the boss").at(title),
        );
    }
    if !board.has_goal() {
        let message = format!("{name} has nothing to break, so its exit is open from the start");
        report.warning_or_strict_error(
            Finding::new(Code::NoBricks, message, "add a brick").at(title),
        );
    }
}
