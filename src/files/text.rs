//! Decodes text however it was saved, and splits it into numbered lines.

use std::borrow::Cow;
use std::ops::Range;

/// A stretch of one line. Lines and columns count from 1; columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
    pub width: usize,
}

impl Spot {
    /// The character of a map's column `x`, which counts from 0.
    pub fn of_cell(line: usize, x: i32) -> Self {
        Self {
            line,
            column: x as usize + 1,
            width: 1,
        }
    }

    /// Where a range of the bytes of a normalised text begins, and as much of it as that line holds.
    pub fn of(text: &str, range: Range<usize>) -> Self {
        let text = text.trim_end_matches('\n');
        let [start, end] = [range.start, range.end].map(|at| text.floor_char_boundary(at));
        let before = text[..start].rsplit('\n').next().unwrap_or_default();
        let within = text[start..end.max(start)].chars();
        Self {
            line: line_at(text, start),
            column: before.chars().count() + 1,
            width: within.take_while(|&character| character != '\n').count(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Where `part`, a slice of this line's text, stands.
    pub fn spot(&self, part: &str) -> Spot {
        let start = offset_in(self.text, part);
        Spot {
            line: self.number,
            column: self.text[..start].chars().count() + 1,
            width: part.chars().count(),
        }
    }

    /// The line without the blanks around it.
    pub fn whole(&self) -> Spot {
        self.spot(self.text.trim())
    }
}

/// Where `part`, a slice of `text`, begins in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";
const UTF16_LE_BOM: &[u8] = b"\xFF\xFE";
const UTF16_BE_BOM: &[u8] = b"\xFE\xFF";

pub fn has_bom(bytes: &[u8]) -> bool {
    [UTF8_BOM, UTF16_LE_BOM, UTF16_BE_BOM]
        .iter()
        .any(|bom| bytes.starts_with(bom))
}

/// Reads UTF-16 if a byte-order mark says so, else UTF-8 if it is valid, else Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(units) = bytes.strip_prefix(UTF16_LE_BOM) {
        return utf16(units, u16::from_le_bytes).into();
    }
    if let Some(units) = bytes.strip_prefix(UTF16_BE_BOM) {
        return utf16(units, u16::from_be_bytes).into();
    }
    let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => latin1(bytes).into(),
    }
}

pub fn latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units)
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split_terminator('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// The lines of a file that is only a map, without the blank ones around it or the blanks that they
/// end in.
pub fn map_rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    let rows = lines(text.trim_end()).map(|line| Line {
        text: line.text.trim_end(),
        ..line
    });
    rows.skip_while(|row| row.text.is_empty())
}

/// The text of a file, however it was saved, with each line ending in LF.
pub fn normalised(bytes: &[u8]) -> String {
    let text = decode(bytes);
    lines(&text).flat_map(|line| [line.text, "\n"]).collect()
}

/// The number of the line of a normalised text that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset.min(text.len().saturating_sub(1)));
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// Splits off the first word. Both parts are slices of `text`, without blanks around them.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    (word, rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let forms: [&[u8]; 5] = [
            b"\xC3\xA9t",
            b"\xEF\xBB\xBF\xC3\xA9t",
            b"\xE9t",
            b"\xFF\xFE\xE9\0t\0",
            b"\xFE\xFF\0\xE9\0t",
        ];
        for form in forms {
            assert_eq!(decode(form), "ét");
        }
    }

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        for text in ["a\n\nb", "a\r\n\r\nb\r\n", "a\r\rb\r", "a\r\n\rb\n"] {
            let found: Vec<_> = lines(text).map(|line| (line.number, line.text)).collect();
            assert_eq!(found, [(1, "a"), (2, ""), (3, "b")], "{text:?}");
        }
    }

    #[test]
    fn columns_count_characters_not_bytes() {
        let line = lines("éé  word ").next().unwrap();
        let spot = line.spot(first_word(line.text).1);
        assert_eq!((spot.column, spot.width), (5, 4));
    }
}
