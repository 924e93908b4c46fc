//! Platformer `.ber` maps: finds the rows in the file, and checks that they form a rectangle.

use glam::IVec2;

use super::guess::Dialect;
use crate::files::diagnostic::{Finding, Report};
use crate::files::limits::{MAX_2D_CELLS, MAX_GRID_SIDE};
use crate::files::text::{Line, Span};
use crate::files::{Code, text};

/// Returns the rows without trailing blanks, and the grid's size in cells. Returns `None`, with an
/// error, if the map is empty or too large.
pub fn find<'a>(
    text: &'a str,
    dialect: Dialect<'a>,
    report: &mut Report,
) -> Option<(Vec<Line<'a>>, IVec2)> {
    let mut rows = Vec::new();
    let mut width = 0;
    for line in dialect.rows(text) {
        width = width.max(line.text.chars().take(MAX_GRID_SIDE + 1).count());
        let height = rows.len() + 1;
        if width.max(height) > MAX_GRID_SIDE || width * height > MAX_2D_CELLS {
            let message = format!(
                "the map passes the limit of {MAX_GRID_SIDE} cells a side and {MAX_2D_CELLS} in all"
            );
            report.error(
                Finding::new(Code::TooLarge, message, "make the map smaller")
                    .at(line.trimmed_span()),
            );
            return None;
        }
        rows.push(line);
    }
    if rows.is_empty() {
        let help = "draw a map with 1 for wall, 0 for air, P the player, C a coin and E the exit";
        report.error(Finding::new(Code::Empty, "the file holds no map", help));
        return None;
    }
    check_lengths(&rows, report);
    check_blanks(text, dialect, &rows, report);
    let size = IVec2::new(width as i32, rows.len() as i32);
    Some((rows, size))
}

/// Reports the first row whose length is not the median.
fn check_lengths(rows: &[Line], report: &mut Report) {
    let lengths: Vec<_> = rows.iter().map(|row| row.text.chars().count()).collect();
    let mut sorted = lengths.clone();
    let usual = *sorted.select_nth_unstable(lengths.len() / 2).1;
    let mut measured = rows.iter().zip(lengths);
    if let Some((row, length)) = measured.find(|&(_, length)| length != usual) {
        let span = Span {
            line: row.number,
            column: length.min(usual) + 1,
            width: length.saturating_sub(usual),
        };
        let message = format!("this row is {length} long, and others are {usual}");
        let help = "give all rows one length; what is missing is read as wall";
        report.warning_or_strict_error(Finding::new(Code::NotRectangular, message, help).at(span));
    }
}

/// Under the strict rules, reports the first line below any header that is outside the map or ends in a blank.
fn check_blanks(text: &str, dialect: Dialect, rows: &[Line], report: &mut Report) {
    let numbers = rows[0].number..=rows[rows.len() - 1].number;
    let is_padded =
        |line: &Line| !numbers.contains(&line.number) || line.text.ends_with(char::is_whitespace);
    if let Some(line) = text::lines(text)
        .skip(dialect.last_line_above)
        .find(is_padded)
    {
        let span = line.span_of(&line.text[line.text.trim_end().len()..]);
        let finding = Finding::new(
            Code::BlankSpace,
            "here is blank space beside the map",
            "remove it",
        );
        report.strict_error(finding.at(span));
    }
}
