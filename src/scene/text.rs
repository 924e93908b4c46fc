//! Text styles for HUDs and menus, with measuring, truncation and word wrap. Widths are in canvas
//! texels.

use super::{Colour, colour};
use crate::art::{Font, SpriteLibrary};

const ELLIPSIS: &str = "...";

/// How a line of text is drawn.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub font: Font,
    /// Multiplies the font's size.
    pub scale: f32,
    pub colour: Colour,
    /// The fraction of the line that lies left of its anchor: 0 is left-aligned, 0.5 centred and 1
    /// right-aligned.
    pub alignment: f32,
    /// Whether the text casts its layer's drop shadow.
    pub shadow: bool,
}

impl TextStyle {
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

    /// Returns the distance from one line to the next, in texels.
    pub fn line_height(self) -> f32 {
        (self.font.cap_height() + 5.0) * self.scale
    }

    /// Returns the width of `text` on one line, in texels.
    pub fn width(self, art: &SpriteLibrary, text: &str) -> f32 {
        let advances = text.chars().map(|one| art.glyph(self.font, one).1);
        // The last character has no gap after it.
        (advances.sum::<f32>() - 1.0).max(0.0) * self.scale
    }

    /// Returns `text`, truncated with "..." if it is wider than `max_width`.
    pub fn shortened(self, art: &SpriteLibrary, text: &str, max_width: f32) -> String {
        if self.fitting_prefix_len(art, text, max_width) == text.len() {
            return text.into();
        }
        let max_width = max_width - self.width(art, ELLIPSIS) - self.scale;
        text[..self.fitting_prefix_len(art, text, max_width)].to_owned() + ELLIPSIS
    }

    /// Splits `text` into lines no wider than `max_width`. It breaks at spaces, or inside a word
    /// that is too wide by itself. A line always gets at least one character.
    pub fn wrapped<'a>(self, art: &SpriteLibrary, text: &'a str, max_width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting_prefix_len(art, rest, max_width);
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

    /// Returns the length in bytes of the longest prefix of `text` that fits in `max_width`.
    fn fitting_prefix_len(self, art: &SpriteLibrary, text: &str, max_width: f32) -> usize {
        let mut width = -self.scale;
        let mut characters = text.char_indices();
        let first_over = characters.find(|&(_, character)| {
            width += art.glyph(self.font, character).1 * self.scale;
            width > max_width
        });
        first_over.map_or(text.len(), |(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_at_blanks_and_inside_a_word_only_when_it_must() {
        let (art, style) = (SpriteLibrary::stock(), TextStyle::SMALL);
        let max_width = style.width(&art, "ooo oo");
        let lines = style.wrapped(&art, "ooo oo oo\n\noooooooo", max_width);
        assert_eq!(lines, ["ooo oo", "oo", "", "ooooo", "ooo"]);
        assert_eq!(style.wrapped(&art, "éя", 0.0), ["é", "я"]);
    }

    #[test]
    fn a_line_is_shortened_only_if_it_is_too_wide() {
        let (art, style) = (SpriteLibrary::stock(), TextStyle::BOLD);
        let max_width = style.width(&art, "Château");
        assert_eq!(style.shortened(&art, "Château", max_width), "Château");
        let cut = style.shortened(&art, "Château fort", max_width);
        assert!(cut.starts_with("Châ") && cut.ends_with("..."), "{cut}");
        assert!(style.width(&art, &cut) <= max_width);
    }
}
