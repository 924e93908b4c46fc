//! A grid of coloured characters, each of which can also stand for two square pixels.

use glam::IVec2;

use crate::level::{Grid, Rgb};
use crate::scene::{Colour, colour};

/// Its ink is the upper pixel, and its paper the lower.
pub const HALF_BLOCK: char = '▀';
/// A character is twice as high as it is wide.
pub const PIXELS_A_CELL: IVec2 = IVec2::new(1, 2);
/// The most alpha of a veil behind which the picture is still meant to be looked at.
const LIGHT_VEIL: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Always printable, and one column wide.
    pub glyph: char,
    pub ink: Rgb,
    pub paper: Rgb,
    pub is_bold: bool,
    /// It is in the dark behind a menu, where its hue does not matter.
    pub is_dim: bool,
}

impl Cell {
    pub fn pixels(upper: Rgb, lower: Rgb) -> Self {
        Self {
            glyph: HALF_BLOCK,
            ink: upper,
            paper: lower,
            is_bold: false,
            is_dim: false,
        }
    }
}

/// Columns and rows from `min` up to `max`, which may lie beyond the page.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn new(min: IVec2, size: IVec2) -> Self {
        let max = min + size;
        Self { min, max }
    }

    pub fn row(first: IVec2, width: i32) -> Self {
        Self::new(first, IVec2::new(width, 1))
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn pixels(self) -> IVec2 {
        self.size() * PIXELS_A_CELL
    }

    /// By a cell on each side.
    pub fn shrunk(self) -> Self {
        Self::new(self.min + 1, self.size() - 2)
    }

    /// Moved, and if need be cut, to lie on a page of `size`.
    pub fn kept_within(self, size: IVec2) -> Self {
        let own = self.size().min(size);
        Self::new(self.min.min(size - own).max(IVec2::ZERO), own)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }
}

/// Whatever is drawn beyond its edges is left out.
pub struct Page {
    pub cells: Grid<Cell>,
}

impl Page {
    pub fn new(size: IVec2) -> Self {
        let night = opaque(colour::NIGHT);
        let cells = Grid::filled(size, Cell::pixels(night, night));
        Self { cells }
    }

    pub fn size(&self) -> IVec2 {
        self.cells.size()
    }

    pub(super) fn area(&self) -> Area {
        Area::new(IVec2::ZERO, self.size())
    }

    /// Makes each pixel of `area` the mean of a square of samples, `fineness` to a side.
    pub(super) fn develop(&mut self, area: Area, fineness: i32, sample: impl Fn(IVec2) -> Rgb) {
        let count = (fineness * fineness) as u32;
        let mean = |pixel: IVec2| {
            let (first, mut sum) = (pixel * fineness, [count / 2; 3]);
            for y in first.y..first.y + fineness {
                for x in first.x..first.x + fineness {
                    let [red, green, blue] = sample(IVec2::new(x, y));
                    sum[0] += u32::from(red);
                    sum[1] += u32::from(green);
                    sum[2] += u32::from(blue);
                }
            }
            sum.map(|channel| (channel / count) as u8)
        };
        for at in area.cells() {
            let upper = (at - area.min) * PIXELS_A_CELL;
            self.change(at, |cell| {
                *cell = Cell::pixels(mean(upper), mean(upper + IVec2::Y));
            });
        }
    }

    /// Lays `colour` over all that is there, as far as its alpha says.
    pub(super) fn veil(&mut self, colour: Colour) {
        for at in self.area().cells() {
            self.change(at, |cell| {
                (cell.ink, cell.paper) = (covered(cell.ink, colour), covered(cell.paper, colour));
            });
        }
    }

    /// The same, for a menu's veil.
    pub(super) fn dim(&mut self, colour: Colour) {
        self.veil(colour);
        for at in self.area().cells() {
            self.cells[at].is_dim = colour[3] > LIGHT_VEIL;
        }
    }

    pub(super) fn fill(&mut self, area: Area, colour: Colour) {
        for at in area.cells() {
            self.change(at, |cell| {
                *cell = Cell::pixels(covered(cell.ink, colour), covered(cell.paper, colour));
            });
        }
    }

    /// Colours the pixels just above and below `area`, where there is no text.
    pub(super) fn hem(&mut self, area: Area, colour: Colour) {
        for x in area.min.x..area.max.x {
            for (y, is_above) in [(area.min.y - 1, true), (area.max.y, false)] {
                self.change(IVec2::new(x, y), |cell| match (cell.glyph, is_above) {
                    (HALF_BLOCK, true) => cell.paper = covered(cell.paper, colour),
                    (HALF_BLOCK, false) => cell.ink = covered(cell.ink, colour),
                    _ => {}
                });
            }
        }
    }

    /// One of our own symbols, on the paper that is there.
    pub(super) fn put(&mut self, at: IVec2, glyph: char, ink: Colour, is_bold: bool) {
        self.change(at, |cell| {
            (cell.glyph, cell.ink, cell.is_bold) = (glyph, covered(cell.paper, ink), is_bold);
        });
    }

    /// Anyone's text. It keeps to the characters of the window's fonts and a heart, none of which a terminal
    /// obeys, reorders or gives other than one column.
    pub(super) fn write(&mut self, first: IVec2, text: &str, ink: Colour, is_bold: bool) {
        for (character, column) in text.chars().zip(0..) {
            let glyph = match character {
                ' '..='~' | '¡'..='¬' | '®'..='ſ' | 'Ѐ'..='џ' | '♥' => character,
                _ => '?',
            };
            self.put(first + IVec2::X * column, glyph, ink, is_bold);
        }
    }

    /// A bar that is `share` full.
    pub(super) fn gauge(&mut self, row: Area, share: f32, ink: Colour) {
        let full = (share * row.size().x as f32).round() as i32;
        for at in row.cells() {
            match at.x - row.min.x < full {
                true => self.put(at, '━', ink, false),
                false => self.put(at, '─', colour::SLATE, false),
            }
        }
    }

    fn change(&mut self, at: IVec2, change: impl FnOnce(&mut Cell)) {
        if self.cells.get(at).is_some() {
            change(&mut self.cells[at]);
        }
    }
}

pub fn opaque([red, green, blue, _]: Colour) -> Rgb {
    [red, green, blue]
}

pub fn covered(under: Rgb, over: Colour) -> Rgb {
    let alpha = u32::from(over[3]);
    let mix = |channel: usize| {
        let sum = u32::from(over[channel]) * alpha + u32::from(under[channel]) * (255 - alpha);
        ((sum + 127) / 255) as u8
    };
    [mix(0), mix(1), mix(2)]
}
