//! How a line of text looks, how wide it is, and how longer text is made to fit.

use super::{Colour, colour};
use crate::level::{Art, Font};

const ELLIPSIS: &str = "...";

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub font: Font,
    pub scale: f32,
    pub colour: Colour,
    /// The share of the line that is left of where it is put.
    pub alignment: f32,
    pub shadow: bool,
}

impl Style {
    pub const BOLD: Self = Self {
        font: Font::Bold,
        scale: 1.0,
        colour: colour::WHITE,
        alignment: 0.0,
        shadow: true,
    };
    pub const SMALL: Self = Self {
        font: Font::Small,
        colour: colour::CREAM,
        ..Self::BOLD
    };
    pub const HEADING: Self = Self::BOLD.scaled(2.0).coloured(colour::LEMON);

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub const fn centred(mut self) -> Self {
        self.alignment = 0.5;
        self
    }

    pub const fn right_aligned(mut self) -> Self {
        self.alignment = 1.0;
        self
    }

    pub const fn without_shadow(mut self) -> Self {
        self.shadow = false;
        self
    }

    pub fn line_height(self) -> f32 {
        (self.font.cap_height() + 5.0) * self.scale
    }

    pub fn width(self, art: &Art, text: &str) -> f32 {
        let advances = text.chars().map(|one| art.glyph(self.font, one).1);
        // The last character has no gap after it.
        (advances.sum::<f32>() - 1.0).max(0.0) * self.scale
    }

    /// `text`, or as much of it as fits in `room` with three dots after it.
    pub fn shortened(self, art: &Art, text: &str, room: f32) -> String {
        if self.fitting(art, text, room) == text.len() {
            return text.into();
        }
        let room = room - self.width(art, ELLIPSIS) - self.scale;
        text[..self.fitting(art, text, room)].to_owned() + ELLIPSIS
    }

    /// The lines of `text`, broken at blanks to fit in `room`, or anywhere in a word that does not.
    pub fn wrapped<'a>(self, art: &Art, text: &'a str, room: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(art, rest, room);
                let end = match &rest[fits..] {
                    over if over.is_empty() || over.starts_with(' ') => fits,
                    _ => rest[..fits].rfind(' ').unwrap_or(fits),
                };
                let (line, after) = rest.split_at(end.max(rest.ceil_char_boundary(1)));
                lines.push(line);
                rest = after.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// How many bytes of `text` fit in `room`.
    fn fitting(self, art: &Art, text: &str, room: f32) -> usize {
        let mut width = -self.scale;
        let mut characters = text.char_indices();
        let first_over = characters.find(|&(_, character)| {
            width += art.glyph(self.font, character).1 * self.scale;
            width > room
        });
        first_over.map_or(text.len(), |(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_at_blanks_and_inside_a_word_only_when_it_must() {
        let (art, style) = (Art::stock(), Style::SMALL);
        let room = style.width(&art, "ooo oo");
        let lines = style.wrapped(&art, "ooo oo oo\n\noooooooo", room);
        assert_eq!(lines, ["ooo oo", "oo", "", "ooooo", "ooo"]);
        assert_eq!(style.wrapped(&art, "éя", 0.0), ["é", "я"]);
    }

    #[test]
    fn a_line_is_shortened_only_if_it_is_too_wide() {
        let (art, style) = (Art::stock(), Style::BOLD);
        let room = style.width(&art, "Château");
        assert_eq!(style.shortened(&art, "Château", room), "Château");
        let cut = style.shortened(&art, "Château fort", room);
        assert!(cut.starts_with("Châ") && cut.ends_with("..."), "{cut}");
        assert!(style.width(&art, &cut) <= room);
    }
}
