//! Text helpers for level and mod files: decodes any common encoding, splits text into numbered
//! lines, and locates spans for diagnostics.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A range of characters within one line. Lines and columns count from 1, and columns and `width`
/// count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub line: usize,
    pub column: usize,
    pub width: usize,
}

impl Span {
    /// Returns the span of the character for a map's column `x`, which counts from 0.
    pub fn of_cell(line: usize, x: i32) -> Self {
        Self {
            line,
            column: x as usize + 1,
            width: 1,
        }
    }

    /// Returns the span of a byte range of `text`, cut off at the end of its first line. `text`
    /// must have LF line endings.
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

/// One line of a file, without its line ending. `number` counts from 1.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Returns the span of `part`, which must be a slice of this line's text.
    pub fn span_of(&self, part: &str) -> Span {
        let start = offset_in(self.text, part);
        Span {
            line: self.number,
            column: self.text[..start].chars().count() + 1,
            width: part.chars().count(),
        }
    }

    /// Returns the span of the line without the blanks around it.
    pub fn trimmed_span(&self) -> Span {
        self.span_of(self.text.trim())
    }
}

/// Returns the byte offset of `part`, which must be a slice of `text`.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// chardetng takes its prior as a top-level domain. A Western European one makes it choose
/// Windows-1252, the superset of Latin-1, where a few accented letters would fit many encodings.
const WESTERN_DOMAIN: &[u8] = b"fr";
/// The most bytes that are sampled to detect the encoding.
const MAX_SAMPLE_BYTES: usize = 1 << 20;

/// Whether `bytes` start with a byte-order mark.
pub fn has_bom(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some()
}

/// The text of a file in UTF-8, in UTF-16 with a byte-order mark, or in Latin-1.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // The detector is slow on a large map, and lines of ASCII tell it nothing.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let non_ascii = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = non_ascii.take(MAX_SAMPLE_BYTES).copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < MAX_SAMPLE_BYTES);
    let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
    // A byte-order mark overrides the guess.
    encoding.decode(bytes).0
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split_terminator('\n')
        .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
        .zip(1..)
        .map(|(text, number)| Line { number, text })
}

/// Returns the lines of a file that holds only a map, without trailing blanks, and without the
/// blank lines above and below the map.
pub fn map_rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    let rows = lines(text.trim_end()).map(|line| Line {
        text: line.text.trim_end(),
        ..line
    });
    rows.skip_while(|row| row.text.is_empty())
}

/// Decodes a file's text, and ends every line with LF.
pub fn normalised(bytes: &[u8]) -> String {
    let text = decode(bytes);
    lines(&text).flat_map(|line| [line.text, "\n"]).collect()
}

/// Returns the line number, from 1, of the byte at `offset` in text with LF line endings.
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
    fn a_latin_1_file_with_one_accented_letter_reads_right() {
        let mut misread = Vec::new();
        for letter in ('À'..='ÿ').filter(|letter| letter.is_alphabetic()) {
            for line in [
                "title Caf_",
                "title _glise",
                "title Ch_teau",
                "title for_t",
                "title No_l",
                "title Espa_a",
                "title S_DEN",
                "NO mur_.xpm",
                "NO ./pi_ces/a.png",
                "char:_",
                "10_01",
            ] {
                let text = format!("{}\n111\n", line.replace('_', &letter.to_string()));
                let bytes: Vec<u8> = text.chars().map(|latin1| latin1 as u8).collect();
                if decode(&bytes) != text {
                    misread.push((decode(&bytes).into_owned(), text));
                }
            }
        }
        assert_eq!(misread, []);
        assert_eq!(decode(b"111\ntitle Caf\xE9"), "111\ntitle Café");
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
        let span = line.span_of(first_word(line.text).1);
        assert_eq!((span.column, span.width), (5, 4));
    }
}
