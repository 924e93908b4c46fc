//! Platformer `.ber` maps: detects two variants that other programs write, which are a title line
//! above the map and `#` for walls.

use super::{Header, Tile};
use crate::files::diagnostic::{Finding, Report};
use crate::files::text::Line;
use crate::files::{Code, text};

/// How a file departs from the plain format. The default is the plain format.
#[derive(Clone, Copy, Default)]
pub struct Dialect<'a> {
    /// The number of the last line that is not of the map: the header's last, or the title line.
    pub last_line_above: usize,
    /// The line above a map that has no header.
    pub title: Option<Line<'a>>,
    /// `#` is wall, and a blank between the walls is air.
    pub has_hash_walls: bool,
}

impl<'a> Dialect<'a> {
    /// Returns the plain format, below `header`.
    pub fn plain(header: &Header) -> Self {
        Self {
            last_line_above: header.last_line,
            ..Self::default()
        }
    }

    /// Works out the dialect of `text`, with a warning for each departure.
    pub fn guess(text: &'a str, header: &Header, report: &mut Report) -> Self {
        let mut dialect = match (header.last_line == 0).then(|| title(text)).flatten() {
            Some(title) => Self::titled(title),
            None => Self::plain(header),
        };
        dialect.has_hash_walls =
            !header.legend.contains_key(&'#') && has_hash_border(dialect.rows(text));
        if let Some(title) = dialect.title {
            let message = "this line stands above the map's wall, and is read as its title";
            let help = "remove the line, and name the level by its file";
            report.warning(Finding::new(Code::TitleLine, message, help).at(title.trimmed_span()));
        }
        if dialect.has_hash_walls {
            let message = "the map has no `1`, so `#` is read as wall and a blank as air";
            let span = dialect.rows(text).next().map(|row| row.trimmed_span());
            let help = "write `1` for wall and `0` for air";
            report.warning(Finding::new(Code::HashWalls, message, help).at(span));
        }
        dialect
    }

    fn titled(title: Line<'a>) -> Self {
        Self {
            last_line_above: title.number,
            title: Some(title),
            has_hash_walls: false,
        }
    }

    /// Returns the map's rows in `text`.
    pub fn rows(self, text: &'a str) -> impl Iterator<Item = Line<'a>> {
        text::map_rows(text)
            .skip_while(move |row| row.number <= self.last_line_above || row.text.is_empty())
    }

    /// Returns the characters of `row`, translated to the plain format.
    pub fn characters(self, row: &str) -> impl Iterator<Item = char> {
        let indent = row.len() - row.trim_start().len();
        row.char_indices()
            .map(move |(at, character)| match character {
                _ if !self.has_hash_walls => character,
                '#' => '1',
                _ if at < indent => '1',
                _ if character.is_whitespace() => '0',
                _ => character,
            })
    }
}

/// Returns the first line if it is a title: it is not all wall, and the row below it is.
fn title(text: &str) -> Option<Line<'_>> {
    let first = text::map_rows(text).next()?;
    let titled = Dialect::titled(first);
    let top = titled.rows(text).next()?;
    let wall = if has_hash_border(titled.rows(text)) {
        '#'
    } else {
        '1'
    };
    // It is no title if the player stands on it above a floor, or if it is a row with a typo.
    let has_player_below = titled.rows(text).any(|row| row.text.contains('P'));
    let is_like_a_row = first.text.len() == top.text.len()
        && (first.text.chars()).all(|one| one == wall || Tile::of(one) != Tile::Walker);
    let is_title = is_all(wall, top.text) && !is_all(wall, first.text);
    (is_title && has_player_below && !is_like_a_row).then_some(first)
}

/// Whether the rows hold no `1`, and have `#` all around them.
fn has_hash_border<'a>(rows: impl Iterator<Item = Line<'a>>) -> bool {
    let mut rows = rows.map(|row| row.text.trim_start()).peekable();
    let Some(&first) = rows.peek() else {
        return false;
    };
    let mut last = first;
    for row in rows.filter(|row| !row.is_empty()) {
        if row.contains('1') || !row.starts_with('#') || !row.ends_with('#') {
            return false;
        }
        last = row;
    }
    is_all('#', first) && is_all('#', last)
}

/// Whether `row` holds nothing but `wall` and blanks.
fn is_all(wall: char, row: &str) -> bool {
    row.chars().all(|one| one == wall || one.is_whitespace())
}
