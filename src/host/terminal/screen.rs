//! Remembers what the terminal shows, and words only the difference to the next page.

use std::fmt::Write;

use glam::IVec2;

use super::palette::{Paint, Palette};
use crate::level::Grid;
use crate::render::textual::{Cell, HALF_BLOCK, Page};

/// A cell as it is sent. A blank has no ink.
#[derive(Clone, Copy)]
struct Print {
    glyph: char,
    ink: Option<Paint>,
    paper: Paint,
    is_bold: bool,
}

impl Print {
    fn of(cell: Cell, palette: Palette) -> Self {
        let [ink, paper] = [cell.ink, cell.paper].map(|colour| palette.paint(colour, cell.is_dim));
        let is_blank = cell.glyph == ' ' || (cell.glyph == HALF_BLOCK && ink.looks_like(paper));
        Self {
            glyph: if is_blank { ' ' } else { cell.glyph },
            ink: (!is_blank).then_some(ink),
            paper,
            is_bold: cell.is_bold && !is_blank,
        }
    }

    fn looks_like(self, other: Self) -> bool {
        (self.glyph, self.is_bold) == (other.glyph, other.is_bold)
            && self.paper.looks_like(other.paper)
            && (self.ink.zip(other.ink)).is_none_or(|(one, other)| one.looks_like(other))
    }
}

pub struct Screen {
    palette: Palette,
    /// What each cell was last asked to be. `None` where that is not known.
    shown: Grid<Option<Print>>,
}

impl Screen {
    pub fn new(palette: Palette) -> Self {
        let shown = Grid::filled(IVec2::ZERO, None);
        Self { palette, shown }
    }

    /// What turns the last page into this one: nothing, if they look alike.
    pub fn update(&mut self, page: &Page) -> String {
        let mut pen = Pen::default();
        if self.shown.size() != page.size() {
            // What a terminal keeps through a resize is its own affair.
            self.shown = Grid::filled(page.size(), None);
            pen.out += "\x1b[0m\x1b[2J";
        }
        for at in page.cells.positions() {
            let print = Print::of(page.cells[at], self.palette);
            if !self.shown[at].is_some_and(|shown| shown.looks_like(print)) {
                pen.move_to(at);
                pen.print(print);
                self.shown[at] = Some(print);
            }
        }
        pen.out
    }
}

/// The terminal's cursor and colours, as far as they are known. Writing to a string cannot fail.
#[derive(Default)]
struct Pen {
    out: String,
    at: Option<IVec2>,
    ink: Option<Paint>,
    paper: Option<Paint>,
    is_bold: Option<bool>,
}

impl Pen {
    fn move_to(&mut self, at: IVec2) {
        let _ = match self.at {
            Some(own) if own == at => Ok(()),
            Some(own) if own.y == at.y => write!(self.out, "\x1b[{}C", at.x - own.x),
            _ => write!(self.out, "\x1b[{};{}H", at.y + 1, at.x + 1),
        };
        self.at = Some(at + IVec2::X);
    }

    fn print(&mut self, print: Print) {
        let (start, out) = (self.out.len(), &mut self.out);
        let lead = |out: &String| if out.len() == start { "\x1b[" } else { ";" };
        if self.is_bold.replace(print.is_bold) != Some(print.is_bold) {
            let _ = write!(out, "{}{}", lead(out), if print.is_bold { 1 } else { 22 });
        }
        for (own, wanted, code) in [
            (&mut self.ink, print.ink, 38),
            (&mut self.paper, Some(print.paper), 48),
        ] {
            if let Some(paint) = wanted.filter(|&it| !own.is_some_and(|own| own.looks_like(it))) {
                let _ = write!(out, "{}{code};{paint}", lead(out));
                *own = Some(paint);
            }
        }
        if out.len() > start {
            out.push('m');
        }
        out.push(print.glyph);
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
    fn a_page_that_has_not_changed_costs_nothing_and_one_cell_costs_only_itself() {
        let (mut screen, mut page) = (Screen::new(Palette::True), page(80, 24));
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
        let (mut screen, mut page) = (Screen::new(Palette::True), page(1, 1));
        let is_sent = [0, 1, 2, 3, 4].map(|level| {
            page.cells[IVec2::ZERO] = Cell::pixels([level; 3], [level; 3]);
            !screen.update(&page).is_empty()
        });
        assert_eq!(is_sent, [true, false, false, true, false]);
    }

    #[test]
    fn after_a_resize_every_cell_is_sent_again() {
        let mut screen = Screen::new(Palette::True);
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
            let (mut screen, mut page) = (Screen::new(Palette::True), page(6, 3));
            let mut terminal = vt100::Parser::default();
            for changes in steps {
                for (x, y, ink, paper, kind) in changes {
                    page.cells[IVec2::new(x, y)] = Cell {
                        glyph: [HALF_BLOCK, 'é', 'b'][kind],
                        is_bold: kind == 2,
                        ..Cell::pixels([ink * 100, 0, 9], [paper * 100, 0, 9])
                    };
                }
                terminal.process(screen.update(&page).as_bytes());
                for at in page.cells.positions() {
                    let (wanted, rgb) = (page.cells[at], |[r, g, b]: [u8; 3]| Color::Rgb(r, g, b));
                    let seen = terminal.screen().cell(at.y as u16, at.x as u16).unwrap();
                    let (glyph, ink) = match seen.contents() {
                        " " => (HALF_BLOCK.to_string(), seen.bgcolor()),
                        glyph => (glyph.to_string(), seen.fgcolor()),
                    };
                    prop_assert_eq!(
                        (glyph, ink, seen.bgcolor(), seen.bold()),
                        (wanted.glyph.into(), rgb(wanted.ink), rgb(wanted.paper), wanted.is_bold)
                    );
                }
            }
        }
    }
}
