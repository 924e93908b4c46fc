//! Remembers what the terminal shows, and encodes each new frame as the escape sequences for only
//! the cells that changed.

use std::fmt::Write;

use glam::IVec2;

use super::palette::{Palette, TermColour};
use crate::level::Grid;
use crate::render::textual::{Cell, HALF_BLOCK, Page};

/// A cell converted to the terminal's palette. A blank cell has no foreground colour.
#[derive(Clone, Copy)]
struct TermCell {
    glyph: char,
    foreground: Option<TermColour>,
    background: TermColour,
    is_bold: bool,
}

impl TermCell {
    fn of(cell: Cell, palette: Palette) -> Self {
        let foreground = palette.convert(cell.foreground, cell.is_dim);
        let background = palette.convert(cell.background, cell.is_dim);
        let is_blank =
            cell.glyph == ' ' || (cell.glyph == HALF_BLOCK && foreground.looks_like(background));
        Self {
            glyph: if is_blank { ' ' } else { cell.glyph },
            foreground: (!is_blank).then_some(foreground),
            background,
            is_bold: cell.is_bold && !is_blank,
        }
    }

    fn looks_like(self, other: Self) -> bool {
        (self.glyph, self.is_bold) == (other.glyph, other.is_bold)
            && self.background.looks_like(other.background)
            && (self.foreground.zip(other.foreground))
                .is_none_or(|(one, other)| one.looks_like(other))
    }
}

/// A model of the terminal's contents.
pub struct Screen {
    palette: Palette,
    /// What was last sent for each cell, or `None` if its contents are unknown.
    shown: Grid<Option<TermCell>>,
}

impl Screen {
    pub fn new(palette: Palette) -> Self {
        let shown = Grid::filled(IVec2::ZERO, None);
        Self { palette, shown }
    }

    /// Returns the output that turns the previous frame into `page`. It is empty if they look the
    /// same.
    pub fn update(&mut self, page: &Page) -> String {
        let mut writer = AnsiWriter::default();
        if self.shown.size() != page.size() {
            // Terminals differ in what they keep through a resize, so clear and redraw everything.
            self.shown = Grid::filled(page.size(), None);
            writer.out += "\x1b[0m\x1b[2J";
        }
        for at in page.cells.positions() {
            let term_cell = TermCell::of(page.cells[at], self.palette);
            if !self.shown[at].is_some_and(|shown| shown.looks_like(term_cell)) {
                writer.move_to(at);
                writer.print(term_cell);
                self.shown[at] = Some(term_cell);
            }
        }
        writer.out
    }
}

/// Builds one frame's output, and tracks the terminal's cursor and attributes to avoid resending
/// them. `None` means unknown. Results of `write!` are ignored, since a `String` cannot fail.
#[derive(Default)]
struct AnsiWriter {
    out: String,
    at: Option<IVec2>,
    foreground: Option<TermColour>,
    background: Option<TermColour>,
    is_bold: Option<bool>,
}

impl AnsiWriter {
    /// Moves the cursor to `at`. The caller must then print exactly one cell.
    fn move_to(&mut self, at: IVec2) {
        let _ = match self.at {
            Some(own) if own == at => Ok(()),
            Some(own) if own.y == at.y => write!(self.out, "\x1b[{}C", at.x - own.x),
            _ => write!(self.out, "\x1b[{};{}H", at.y + 1, at.x + 1),
        };
        self.at = Some(at + IVec2::X);
    }

    /// Writes the cell's glyph, after one SGR sequence for the attributes that changed.
    fn print(&mut self, term_cell: TermCell) {
        let start = self.out.len();
        let out = &mut self.out;
        let separator = |out: &String| if out.len() == start { "\x1b[" } else { ";" };
        if self.is_bold.replace(term_cell.is_bold) != Some(term_cell.is_bold) {
            let _ = write!(
                out,
                "{}{}",
                separator(out),
                if term_cell.is_bold { 1 } else { 22 }
            );
        }
        for (own, wanted, code) in [
            (&mut self.foreground, term_cell.foreground, 38),
            (&mut self.background, Some(term_cell.background), 48),
        ] {
            if let Some(colour) = wanted
                && !own.is_some_and(|own| own.looks_like(colour))
            {
                let _ = write!(out, "{}{code};{colour}", separator(out));
                *own = Some(colour);
            }
        }
        if out.len() > start {
            out.push('m');
        }
        out.push(term_cell.glyph);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use vt100::Color;

    use super::*;

    fn page(columns: i32, rows: i32) -> Page {
        Page::new(IVec2::new(columns, rows))
    }

    #[test]
    fn only_the_cells_that_changed_are_sent() {
        let (mut screen, mut page) = (Screen::new(Palette::TrueColour), page(80, 24));
        screen.update(&page);
        assert_eq!(screen.update(&page), "");
        page.cells[IVec2::new(9, 4)] = Cell::pixels([1, 2, 3], [40, 50, 60]);
        let expected = "\x1b[5;10H\x1b[22;38;2;1;2;3;48;2;40;50;60m▀";
        assert_eq!(screen.update(&page), expected);
    }

    #[test]
    fn with_256_colours_a_change_that_they_cannot_show_is_not_sent() {
        let (mut screen, mut page) = (Screen::new(Palette::Indexed), page(1, 1));
        page.cells[IVec2::ZERO] = Cell::pixels([255, 0, 0], [0, 0, 255]);
        assert!(screen.update(&page).ends_with("38;5;196;48;5;21m▀"));
        page.cells[IVec2::ZERO] = Cell::pixels([245, 9, 9], [9, 9, 245]);
        assert_eq!(screen.update(&page), "");
    }

    #[test]
    fn a_slow_fade_is_sent_as_soon_as_it_has_added_up() {
        let (mut screen, mut page) = (Screen::new(Palette::TrueColour), page(1, 1));
        let is_sent = [0, 1, 2, 3, 4].map(|level| {
            page.cells[IVec2::ZERO] = Cell::pixels([level; 3], [level; 3]);
            !screen.update(&page).is_empty()
        });
        assert_eq!(is_sent, [true, false, false, true, false]);
    }

    #[test]
    fn after_a_resize_every_cell_is_sent_again() {
        let mut screen = Screen::new(Palette::TrueColour);
        screen.update(&page(8, 4));
        assert_eq!(screen.update(&page(7, 3)).matches(' ').count(), 21);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn a_terminal_that_is_sent_the_differences_shows_each_page(
            steps in prop::collection::vec(
                prop::collection::vec((0..6, 0..3, 0..3u8, 0..3u8, 0..3usize), 0..12),
                1..6,
            ),
        ) {
            let (mut screen, mut page) = (Screen::new(Palette::TrueColour), page(6, 3));
            let mut terminal = vt100::Parser::default();
            for changes in steps {
                for (x, y, foreground, background, kind) in changes {
                    page.cells[IVec2::new(x, y)] = Cell {
                        glyph: [HALF_BLOCK, 'é', 'b'][kind],
                        is_bold: kind == 2,
                        ..Cell::pixels([foreground * 100, 0, 9], [background * 100, 0, 9])
                    };
                }
                terminal.process(screen.update(&page).as_bytes());
                for at in page.cells.positions() {
                    let (wanted, rgb) = (page.cells[at], |[r, g, b]: [u8; 3]| Color::Rgb(r, g, b));
                    let seen = terminal.screen().cell(at.y as u16, at.x as u16).unwrap();
                    let (glyph, foreground) = match seen.contents() {
                        " " => (HALF_BLOCK.to_string(), seen.bgcolor()),
                        glyph => (glyph.to_string(), seen.fgcolor()),
                    };
                    prop_assert_eq!(
                        (glyph, foreground, seen.bgcolor(), seen.bold()),
                        (wanted.glyph.into(), rgb(wanted.foreground), rgb(wanted.background), wanted.is_bold)
                    );
                }
            }
        }
    }
}
