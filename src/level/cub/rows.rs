//! Maze `.cub` scenes: separates the map's rows from header lines whose keys are not known.

use crate::art::picture::has_picture_extension;
use crate::files::text::{Line, first_word};

/// Returns the map's rows and the other lines. With `may_guess`, a map whose first or last row is
/// open is extended by the adjacent lines, which may be walls of an undeclared character.
pub fn split<'a>(
    lines: &[Line<'a>],
    is_wall: &dyn Fn(char) -> bool,
    may_guess: bool,
) -> (Vec<Line<'a>>, Vec<Line<'a>>) {
    let mut is_row: Vec<_> = lines
        .iter()
        .map(|line| is_plain_row(line.text, is_wall))
        .collect();
    if may_guess && !is_row.contains(&true) {
        let has_floor = |line: &Line| line.text.contains('0') && could_be_row(line.text);
        if let Some(index) = lines.iter().position(has_floor) {
            is_row[index] = true;
        }
    }
    let first = is_row.iter().position(|&is_row| is_row);
    let last = is_row.iter().rposition(|&is_row| is_row);
    if let Some((first, last)) = first.zip(last) {
        // Within the map, even a row made of sprites alone is a row.
        for index in first..last {
            is_row[index] |= !has_value(lines[index].text);
        }
        if may_guess {
            extend(lines, &mut is_row, first, (0..first).rev());
            extend(lines, &mut is_row, last, last + 1..lines.len());
        }
    }
    let (mut rows, mut others) = (Vec::new(), Vec::new());
    for (&line, is_row) in lines.iter().zip(is_row) {
        if is_row {
            rows.push(line);
        } else {
            others.push(line);
        }
    }
    (rows, others)
}

/// If row `edge` holds floor or a start, marks the adjacent lines as rows too. `beyond` has their
/// indices, going away from the map.
fn extend(lines: &[Line], is_row: &mut [bool], edge: usize, beyond: impl Iterator<Item = usize>) {
    let has_start = |line: &Line| line.text.contains(['N', 'S', 'E', 'W']);
    if !lines[edge].text.contains('0') && !has_start(&lines[edge]) {
        return;
    }
    let map_has_start = (lines.iter().zip(&*is_row)).any(|(line, &row)| row && has_start(line));
    for (index, distance) in beyond.zip(1..) {
        let line = &lines[index];
        let is_adjacent = line.number.abs_diff(lines[edge].number) == distance;
        if !is_adjacent || !could_be_row(line.text) || (map_has_start && has_start(line)) {
            break;
        }
        is_row[index] = true;
    }
}

/// Whether the line could be a map's first or last row: one word that starts with a wall, or
/// several of which the first is mostly walls, unlike `HP 100` or `1st level`.
fn is_plain_row(text: &str, is_wall: &dyn Fn(char) -> bool) -> bool {
    let (word, rest) = first_word(text);
    let is_plain = |character| character == '0' || is_wall(character);
    let plain = word
        .chars()
        .filter(|&character| is_plain(character))
        .count();
    let looks_it =
        2 * plain > word.chars().count() || (rest.is_empty() && word.starts_with(is_plain));
    looks_it && !has_value(text)
}

/// Whether the line is one word, or starts and ends with the same character, as `333  333` does.
fn could_be_row(text: &str) -> bool {
    let text = text.trim();
    let has_like_ends = text.chars().next() == text.chars().next_back();
    (first_word(text).1.is_empty() || has_like_ends) && !has_value(text)
}

/// Whether the line ends in a path or a colour, which no closed map row does.
pub fn has_value(text: &str) -> bool {
    // This spares the long rows of a large map the slower tests.
    if !b"./\\,".iter().any(|mark| text.as_bytes().contains(mark)) {
        return false;
    }
    let text = text.trim();
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_file = (3..=4).contains(&extension.len())
        && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    let value = first_word(text).1;
    let is_walled = text.starts_with('1') && text.ends_with('1');
    is_file
        || has_picture_extension(text.as_ref())
        || (!is_walled && (value.contains(['/', '\\']) || text.contains(',')))
}
