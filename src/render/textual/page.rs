//! The terminal renderer's frame buffer, a grid of coloured characters, and the primitives that
//! draw on it. A cell holds either a character of text or two square pixels.

use glam::IVec2;

use crate::art::Rgb;
use crate::level::Grid;
use crate::scene::{Colour, colour};

/// The character that shows two pixels: the foreground colour is the upper one, and the background
/// colour the lower.
pub const HALF_BLOCK: char = '▀';
/// A character cell is twice as high as it is wide, so it holds two square pixels.
pub const PIXELS_PER_CELL: IVec2 = IVec2::new(1, 2);
/// A menu's overlay with at most this alpha is light enough that the picture behind keeps its hues.
const MAX_LIGHT_OVERLAY_ALPHA: u8 = 100;

/// One character cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    /// Always printable, and one column wide.
    pub glyph: char,
    pub foreground: Rgb,
    pub background: Rgb,
    pub is_bold: bool,
    /// The cell is darkened behind a menu, so a terminal with few colours may show it in grey.
    pub is_dim: bool,
}

impl Cell {
    /// Returns a half block that shows two pixels.
    pub fn pixels(upper: Rgb, lower: Rgb) -> Self {
        Self {
            glyph: HALF_BLOCK,
            foreground: upper,
            background: lower,
            is_bold: false,
            is_dim: false,
        }
    }
}

/// A rectangle of cells, from `min` up to but not including `max`. It may extend beyond the page.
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

    /// Returns an area that is one row high.
    pub fn row(first: IVec2, width: i32) -> Self {
        Self::new(first, IVec2::new(width, 1))
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    /// Returns the size in half-block pixels.
    pub fn pixels(self) -> IVec2 {
        self.size() * PIXELS_PER_CELL
    }

    /// Returns the area without its outermost cells.
    pub fn shrunk(self) -> Self {
        Self::new(self.min + 1, self.size() - 2)
    }

    /// Returns the area moved onto a page of `size`, and cropped if it is larger than the page.
    pub fn kept_within(self, size: IVec2) -> Self {
        let own = self.size().min(size);
        Self::new(self.min.min(size - own).max(IVec2::ZERO), own)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Iterates over the positions of the cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        let Self { min, max } = self;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }
}

/// One frame of characters. Drawing is clipped to its edges.
pub struct Page {
    pub cells: Grid<Cell>,
}

impl Page {
    /// Returns a dark page of `size` columns and rows.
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

    /// Fills `area` with a supersampled image: each pixel is the mean of a square of samples,
    /// `supersampling` to a side. `sample` gets coordinates in samples from the area's top left.
    pub(super) fn downsample(
        &mut self,
        area: Area,
        supersampling: i32,
        sample: impl Fn(IVec2) -> Rgb,
    ) {
        let count = (supersampling * supersampling) as u32;
        let mean = |pixel: IVec2| {
            let first = pixel * supersampling;
            let mut sum = [count / 2; 3];
            for y in first.y..first.y + supersampling {
                for x in first.x..first.x + supersampling {
                    let [red, green, blue] = sample(IVec2::new(x, y));
                    sum[0] += u32::from(red);
                    sum[1] += u32::from(green);
                    sum[2] += u32::from(blue);
                }
            }
            sum.map(|channel| (channel / count) as u8)
        };
        for at in area.cells() {
            let upper = (at - area.min) * PIXELS_PER_CELL;
            self.change(at, |cell| {
                *cell = Cell::pixels(mean(upper), mean(upper + IVec2::Y));
            });
        }
    }

    /// Alpha-blends `colour` over the whole page, text included.
    pub(super) fn tint(&mut self, colour: Colour) {
        for at in self.area().cells() {
            self.change(at, |cell| {
                cell.foreground = alpha_blend(cell.foreground, colour);
                cell.background = alpha_blend(cell.background, colour);
            });
        }
    }

    /// Like [`Self::tint`], for the overlay behind a menu. A dark one also marks the cells as dim.
    pub(super) fn dim(&mut self, colour: Colour) {
        self.tint(colour);
        for at in self.area().cells() {
            self.cells[at].is_dim = colour[3] > MAX_LIGHT_OVERLAY_ALPHA;
        }
    }

    /// Alpha-blends `colour` over `area`, and erases any text there.
    pub(super) fn fill(&mut self, area: Area, colour: Colour) {
        for at in area.cells() {
            self.change(at, |cell| {
                *cell = Cell::pixels(
                    alpha_blend(cell.foreground, colour),
                    alpha_blend(cell.background, colour),
                );
            });
        }
    }

    /// Extends a filled `area` by one pixel (half a row) above and below, except over text.
    pub(super) fn pad_vertically(&mut self, area: Area, colour: Colour) {
        for x in area.min.x..area.max.x {
            for (y, is_above) in [(area.min.y - 1, true), (area.max.y, false)] {
                self.change(IVec2::new(x, y), |cell| match (cell.glyph, is_above) {
                    (HALF_BLOCK, true) => cell.background = alpha_blend(cell.background, colour),
                    (HALF_BLOCK, false) => cell.foreground = alpha_blend(cell.foreground, colour),
                    _ => {}
                });
            }
        }
    }

    /// Draws one character on the cell's background. `glyph` is not checked, so it must be one of
    /// our own symbols.
    pub(super) fn put(&mut self, at: IVec2, glyph: char, foreground: Colour, is_bold: bool) {
        self.change(at, |cell| {
            cell.glyph = glyph;
            cell.foreground = alpha_blend(cell.background, foreground);
            cell.is_bold = is_bold;
        });
    }

    /// Draws untrusted text from `first` rightwards. Only the characters of the window's fonts and
    /// a heart are kept, and others become `?`. So nothing reaches the terminal that is a control
    /// code, reorders text, or is not exactly one column wide.
    pub(super) fn write(&mut self, first: IVec2, text: &str, foreground: Colour, is_bold: bool) {
        for (character, column) in text.chars().zip(0..) {
            let glyph = match character {
                ' '..='~' | '¡'..='¬' | '®'..='ſ' | 'Ѐ'..='џ' | '♥' => character,
                _ => '?',
            };
            self.put(first + IVec2::X * column, glyph, foreground, is_bold);
        }
    }

    /// Draws a progress bar that is `fraction` (0 to 1) full.
    pub(super) fn progress_bar(&mut self, row: Area, fraction: f32, foreground: Colour) {
        let full = (fraction * row.size().x as f32).round() as i32;
        for at in row.cells() {
            if at.x - row.min.x < full {
                self.put(at, '━', foreground, false);
            } else {
                self.put(at, '─', colour::SLATE, false);
            }
        }
    }

    /// Applies `change` to the cell at `at`, if that is on the page.
    fn change(&mut self, at: IVec2, change: impl FnOnce(&mut Cell)) {
        if self.cells.get(at).is_some() {
            change(&mut self.cells[at]);
        }
    }
}

/// Drops a colour's alpha.
pub fn opaque([red, green, blue, _]: Colour) -> Rgb {
    [red, green, blue]
}

/// Returns `over` alpha-blended onto `under`.
pub fn alpha_blend(under: Rgb, over: Colour) -> Rgb {
    let alpha = u32::from(over[3]);
    let mix = |channel: usize| {
        let sum = u32::from(over[channel]) * alpha + u32::from(under[channel]) * (255 - alpha);
        ((sum + 127) / 255) as u8
    };
    [mix(0), mix(1), mix(2)]
}
