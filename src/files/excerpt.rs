//! Shows a diagnostic to a person: the spot in its lines, with nothing that a terminal would obey.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use super::diagnostic::{Diagnostic, Severity};
use super::text::{self, Spot};

/// Characters kept of a line: more than a map's row can have. A spot past them gets no excerpt.
const MAX_LINE: usize = 4200;
/// Characters shown of a line, around the spot.
const WINDOW: usize = 110;
/// Characters quoted of a name or value in a message.
const MAX_QUOTED: usize = 120;

/// A control character, or one that reorders a line.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with what a terminal would obey written as escapes.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_command(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The same for a path.
pub fn shown(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy())
}

/// A piece of the user's text, fit for the middle of a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}...`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// A spot's line and its neighbours.
#[derive(Clone, Debug)]
pub struct Excerpt {
    first_line: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    pub fn cut(source: &str, spot: Spot) -> Option<Self> {
        // One character for one, so that columns stay true.
        let visible = |character| match character {
            '\t' => '\t',
            '\0'..' ' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(character),
            _ if is_command(character) => char::REPLACEMENT_CHARACTER,
            _ => character,
        };
        let first_line = spot.line.saturating_sub(1).max(1);
        let mut text = String::new();
        let mut marked = 0..0;
        let lines = text::lines(source).skip(first_line - 1);
        for line in lines.take_while(|line| line.number <= spot.line + 1) {
            let mut rest = line.text.chars().take(MAX_LINE).map(visible);
            let mut show = |count: usize| {
                text.extend(rest.by_ref().take(count));
                text.len()
            };
            if line.number == spot.line {
                marked = show(spot.column - 1)..show(spot.width.min(WINDOW / 2));
            }
            show(MAX_LINE);
            text.push('\n');
        }
        (spot.column < MAX_LINE).then_some(Self {
            first_line,
            text,
            marked,
        })
    }

    /// The spot's own line: before the mark, within it and after it.
    pub fn marked_line(&self) -> [&str; 3] {
        let Range { start, end } = self.marked;
        let before = self.text[..start].rsplit('\n').next();
        let after = self.text[end..].split('\n').next();
        [before, self.text.get(start..end), after].map(Option::unwrap_or_default)
    }
}

impl Diagnostic {
    /// The message as a compiler would lay it out, with ANSI colours.
    pub fn render(&self, file: &str) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let file = printable(file);
        let place: Element = match (&self.excerpt, self.fault.spot) {
            (Some(excerpt), _) => Snippet::source(&excerpt.text)
                .path(file)
                .line_start(excerpt.first_line)
                .fold(false)
                .annotation(AnnotationKind::Primary.span(excerpt.marked.clone()))
                .into(),
            (None, Some(spot)) => Origin::path(file)
                .line(spot.line)
                .char_column(spot.column)
                .into(),
            (None, None) => Origin::path(file).into(),
        };
        let title = level.primary_title(&self.fault.message).id(self.fault.code);
        let help = (!self.fault.help.is_empty()).then(|| Level::HELP.message(&self.fault.help));
        let group = title.element(place).elements(help);
        Renderer::styled().term_width(WINDOW).render(&[group])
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
        let spot = Spot {
            line: 2,
            column: 502,
            width: 1,
        };
        let excerpt = Excerpt::cut(&source, spot).unwrap();
        assert_eq!(&excerpt.text[excerpt.marked], "X");
        assert!(excerpt.text.contains("1␇X1"));
    }
}
