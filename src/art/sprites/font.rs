//! 2D sprites: rasterises two public-domain pixel fonts into frames, so that text is drawn as
//! sprites.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use embedded_graphics_core::Pixel;
use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Point, Size};
use glam::IVec2;
use image::{Rgba, RgbaImage};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::{FrameId, SpriteLibrary};

/// Latin with its accents, and Cyrillic.
const CHARACTERS: [RangeInclusive<char>; 3] = ['!'..='~', '¡'..='ſ', 'Ѐ'..='џ'];

const BOLD: FontRenderer = FontRenderer::new::<fonts::u8g2_font_Born2bSportyV2_te>();
const LATIN: FontRenderer = FontRenderer::new::<fonts::u8g2_font_6x12_te>();
const CYRILLIC: FontRenderer = FontRenderer::new::<fonts::u8g2_font_6x12_t_cyrillic>();

/// Our own bitmaps for bold characters that are easily misread in a score or a name. Each row is a
/// byte.
const CUSTOM_GLYPHS: [(char, &[u8]); 4] = [
    (
        '0',
        &[0x78, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc, 0xcc, 0x78],
    ),
    (
        '7',
        &[0xfc, 0x0c, 0x0c, 0x18, 0x18, 0x18, 0x30, 0x30, 0x30, 0x30],
    ),
    ('N', &[0xc6, 0xe6, 0xe6, 0xf6, 0xd6, 0xde, 0xce, 0xce, 0xc6]),
    ('Z', &[0xfc, 0x0c, 0x1c, 0x18, 0x30, 0x60, 0xe0, 0xc0, 0xfc]),
];

/// A built-in pixel font.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    /// Born2bSportyV2, by JapanYoshi.
    Bold,
    /// X11's 6x12, set proportionally.
    Small,
}

impl Font {
    pub(super) const ALL: [Self; 2] = [Self::Bold, Self::Small];

    /// The height of a capital, in texels.
    pub fn cap_height(self) -> f32 {
        match self {
            Self::Bold => 9.0,
            Self::Small => 7.0,
        }
    }

    /// Returns the fallback chain: the first font that has a character draws it.
    fn sources(self) -> &'static [FontRenderer] {
        match self {
            Self::Bold => &[BOLD, LATIN, CYRILLIC],
            Self::Small => &[LATIN, CYRILLIC],
        }
    }

    fn bitmap(self, character: char) -> Option<GlyphBitmap> {
        let redrawn = CUSTOM_GLYPHS.iter().find(|(own, _)| *own == character);
        if let (Self::Bold, Some((_, rows))) = (self, redrawn) {
            return Some(GlyphBitmap::of_rows(rows));
        }
        self.sources().iter().find_map(|source| {
            let mut bitmap = GlyphBitmap(Vec::new());
            let (place, colour) = (VerticalPosition::Baseline, BinaryColor::On);
            let colour = FontColor::Transparent(colour);
            let drawn = source.render(character, Point::zero(), place, colour, &mut bitmap);
            (drawn.is_ok() && !bitmap.0.is_empty()).then_some(bitmap)
        })
    }
}

/// A rasterised font: each character's frame and advance in texels.
#[derive(Debug)]
pub struct Typeface(BTreeMap<char, (FrameId, f32)>);

impl Typeface {
    /// Advance of a space, in texels.
    const SPACE: f32 = 4.0;

    /// Adds a frame to `art` for each character of `font`.
    pub fn rasterise(font: Font, art: &mut SpriteLibrary) -> Result<Self, String> {
        let blank = art.add_frame(RgbaImage::new(1, 1), glam::Vec2::ZERO)?;
        let mut glyphs = BTreeMap::from([(' ', (blank, Self::SPACE))]);
        let digit_width = font.bitmap('8').map_or(0, |eight| eight.bounds().1.x);
        for character in CHARACTERS.into_iter().flatten() {
            let Some(bitmap) = font.bitmap(character) else {
                continue;
            };
            let (corner, size) = bitmap.bounds();
            // Digits all have one width, so that a changing number does not jitter.
            let width = match character {
                '0'..='9' => size.x.max(digit_width),
                // Without padding, a full stop would look like part of the next letter.
                '.' | ',' | ':' | ';' => size.x + 2,
                _ => size.x,
            };
            // A transparent border lets filtering smooth the edges.
            let mut texels = RgbaImage::new(size.x as u32 + 2, size.y as u32 + 2);
            for dot in bitmap.0 {
                texels[(dot - corner + 1).as_uvec2().into()] = Rgba([255; 4]);
            }
            let pivot = IVec2::new(1 - (width - size.x) / 2, 1 - corner.y);
            let frame = art.add_frame(texels, pivot.as_vec2())?;
            glyphs.insert(character, (frame, width as f32 + 1.0));
        }
        Ok(Self(glyphs))
    }

    /// Returns a character's frame and advance in texels. An unknown character gets those of `?`.
    pub fn glyph(&self, character: char) -> (FrameId, f32) {
        *self.0.get(&character).unwrap_or_else(|| &self.0[&'?'])
    }
}

/// The set pixels of one glyph, relative to the pen position on the baseline.
struct GlyphBitmap(Vec<IVec2>);

impl GlyphBitmap {
    fn of_rows(rows: &[u8]) -> Self {
        let dots = rows
            .iter()
            .zip(-(rows.len() as i32)..)
            .flat_map(|(&row, y)| {
                let columns = (0..8).filter(move |x| row << x & 0x80 != 0);
                columns.map(move |x| IVec2::new(x, y))
            });
        Self(dots.collect())
    }

    /// Returns the top left corner and the size of the bounding box.
    fn bounds(&self) -> (IVec2, IVec2) {
        let min = self.0.iter().copied().fold(IVec2::MAX, IVec2::min);
        let max = self.0.iter().copied().fold(IVec2::MIN, IVec2::max);
        (min, max - min + 1)
    }
}

impl OriginDimensions for GlyphBitmap {
    fn size(&self) -> Size {
        Size::new(64, 64)
    }
}

impl DrawTarget for GlyphBitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        let dots = pixels
            .into_iter()
            .map(|Pixel(at, _)| IVec2::new(at.x, at.y));
        self.0.extend(dots);
        Ok(())
    }
}
