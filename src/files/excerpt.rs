//! Cuts the source lines that a diagnostic shows, and escapes users' text so that it is safe to print
//! in a terminal.

use std::ops::Range;

use super::text::{self, Span};

/// Characters kept of a line, which is more than a map's row can have. A span past them gets no
/// excerpt.
const MAX_LINE: usize = 4200;
/// Characters shown of a line, around the span.
pub const SHOWN_COLUMNS: usize = 110;
/// Characters quoted of a name or value in a message.
const MAX_QUOTED: usize = 120;

/// Whether it is a control character, a line separator or a bidirectional override.
fn needs_escape(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` with control and bidirectional characters written as escapes.
pub fn printable(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if needs_escape(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Returns `path` as text, escaped as by [`printable`].
pub fn printable_path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

/// Returns a user's text for use in a message: escaped, shortened and in backticks.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}...`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// The line that a diagnostic is about, with the lines above and below it.
#[derive(Clone, Debug)]
pub struct Excerpt {
    /// The number of the first line of `text`, from 1.
    pub first_line: usize,
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// Copies the lines around `span` from `source`. Returns `None` if its column is too far right.
    pub fn cut(source: &str, span: Span) -> Option<Self> {
        // Each character is replaced by exactly one, so that columns do not shift.
        let visible = |character| match character {
            '\t' => '\t',
            '\0'..' ' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(character),
            _ if needs_escape(character) => char::REPLACEMENT_CHARACTER,
            _ => character,
        };
        let first_line = span.line.saturating_sub(1).max(1);
        let mut text = String::new();
        let mut marked = 0..0;
        let lines = text::lines(source).skip(first_line - 1);
        for line in lines.take_while(|line| line.number <= span.line + 1) {
            let mut rest = line.text.chars().take(MAX_LINE).map(visible);
            let mut show = |count: usize| {
                text.extend(rest.by_ref().take(count));
                text.len()
            };
            if line.number == span.line {
                marked = show(span.column - 1)..show(span.width.min(SHOWN_COLUMNS / 2));
            }
            show(MAX_LINE);
            text.push('\n');
        }
        (span.column < MAX_LINE).then_some(Self {
            first_line,
            text,
            marked,
        })
    }

    /// Returns the marked line in three parts: before, within and after the span.
    pub fn marked_line(&self) -> [&str; 3] {
        let Range { start, end } = self.marked;
        let before = self.text[..start].rsplit('\n').next();
        let after = self.text[end..].split('\n').next();
        [before, self.text.get(start..end), after].map(Option::unwrap_or_default)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminal_commands_become_plain_text() {
        let shown = printable("é\x1b[2J\u{9b}\u{202e}\n");
        assert_eq!(shown, r"é\u{1b}[2J\u{9b}\u{202e}\n");
    }

    #[test]
    fn the_mark_stays_on_its_character_in_a_long_line_with_escapes() {
        let source = format!("above\n{}\x07X{}\n", "1".repeat(500), "1".repeat(500));
        let span = Span {
            line: 2,
            column: 502,
            width: 1,
        };
        let excerpt = Excerpt::cut(&source, span).unwrap();
        assert_eq!(&excerpt.text[excerpt.marked], "X");
        assert!(excerpt.text.contains("1␇X1"));
    }
}
