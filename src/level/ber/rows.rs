//! Finds the rows of a map in its file, and checks their shape.

use glam::IVec2;

use crate::level::diagnostic::{Fault, Report};
use crate::level::limits::{MAX_FLAT_CELLS, MAX_GRID_SIDE};
use crate::level::text::{self, Line, Spot};

/// Gives the rows without the blanks that they end in, and the size of the grid that holds them.
pub fn find<'a>(text: &'a str, report: &mut Report) -> Option<(Vec<Line<'a>>, IVec2)> {
    let (mut rows, mut width) = (Vec::new(), 0);
    for line in text::map_rows(text) {
        width = width.max(line.text.chars().take(MAX_GRID_SIDE + 1).count());
        let height = rows.len() + 1;
        if width.max(height) > MAX_GRID_SIDE || width * height > MAX_FLAT_CELLS {
            let message = format!(
                "the map passes the limit of {MAX_GRID_SIDE} cells a side and {MAX_FLAT_CELLS} in all"
            );
            report.error(Fault::new("too-large", message, "make the map smaller").at(line.whole()));
            return None;
        }
        rows.push(line);
    }
    if rows.is_empty() {
        let help = "draw a map with 1 for wall, 0 for air, P the player, C a coin and E the exit";
        report.error(Fault::new("empty", "the file holds no map", help));
        return None;
    }
    check_lengths(&rows, report);
    check_blanks(text, &rows, report);
    let size = IVec2::new(width as i32, rows.len() as i32);
    Some((rows, size))
}

/// Points at the first row that is not as long as most are.
fn check_lengths(rows: &[Line], report: &mut Report) {
    let lengths: Vec<_> = rows.iter().map(|row| row.text.chars().count()).collect();
    let mut sorted = lengths.clone();
    let usual = *sorted.select_nth_unstable(lengths.len() / 2).1;
    let mut measured = rows.iter().zip(lengths);
    if let Some((row, length)) = measured.find(|&(_, length)| length != usual) {
        let spot = Spot {
            line: row.number,
            column: length.min(usual) + 1,
            width: length.saturating_sub(usual),
        };
        let message = format!("this row is {length} long, and others are {usual}");
        let help = "give all rows one length; what is missing is read as wall";
        report.liberty(Fault::new("not-rectangular", message, help).at(spot));
    }
}

fn check_blanks(text: &str, rows: &[Line], report: &mut Report) {
    let numbers = rows[0].number..=rows[rows.len() - 1].number;
    let is_padded =
        |line: &Line| !numbers.contains(&line.number) || line.text.ends_with(char::is_whitespace);
    if let Some(line) = text::lines(text).find(is_padded) {
        let spot = line.spot(&line.text[line.text.trim_end().len()..]);
        let fault = Fault::new(
            "blank-space",
            "here is blank space beside the map",
            "remove it",
        );
        report.strict_error(fault.at(spot));
    }
}
