//! Draws the font atlas: a signed distance field of 16 by 16 cells, indexed by Latin-1 code.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};

use super::paint::{byte, centre, texels};
use super::strokes;

const CELLS_ACROSS: u32 = 16;
/// The point of the stroke grid that lies at the middle of a cell.
const GRID_CENTRE: Vec2 = vec2(4.0, 8.0);
/// One step of the stroke grid, in cell widths. The grid's y runs up and the picture's down.
const GRID_STEP: Vec2 = vec2(0.044, -0.053);
/// The grid's y of the baseline.
const BASELINE: f32 = 3.0;
/// Half the width of a stroke, in cell widths.
const PEN_RADIUS: f32 = 0.04;
/// The share of its height that a capital keeps, to make room for an accent.
const ACCENTED_CAPITAL_HEIGHT: f32 = 0.75;
/// Straight pieces to an arc. They stray from it by less than a sixth of a texel.
const ARC_PIECES: u32 = 8;

/// A straight piece of a stroke, in cell widths from the middle of the cell.
struct Segment {
    start: Vec2,
    span: Vec2,
    /// `span` over its squared length, or zero for a dot.
    inverse_span: Vec2,
}

impl Segment {
    fn between(from: Vec2, to: Vec2) -> Self {
        let span = (to - from) * GRID_STEP;
        Self {
            start: (from - GRID_CENTRE) * GRID_STEP,
            span,
            inverse_span: span / span.length_squared().max(f32::EPSILON),
        }
    }

    /// The vector to `point` from the nearest point of the segment.
    fn offset(&self, point: Vec2) -> Vec2 {
        let relative = point - self.start;
        relative - self.span * relative.dot(self.inverse_span).clamp(0.0, 1.0)
    }
}

/// Red is coverage, green and blue are the distance's gradient to the right and down (0.5 is none),
/// and alpha is 0.5 plus the signed distance in cell widths.
pub fn atlas(size: u32) -> RgbaImage {
    let cell = size / CELLS_ACROSS;
    let glyphs: Vec<_> = (0..=u8::MAX).map(|code| glyph(code.into())).collect();
    texels(size, |x, y| {
        let point = centre(x % cell, y % cell, cell) - 0.5;
        let segments = &glyphs[(y / cell * CELLS_ACROSS + x / cell) as usize];
        let offsets = segments.iter().map(|segment| segment.offset(point));
        let Some(nearest) = offsets.min_by_key(|offset| offset.length_squared().to_bits()) else {
            return Rgba([0.0, 0.5, 0.5, 1.0].map(byte));
        };
        let distance = nearest.length() - PEN_RADIUS;
        let gradient = 0.5 + 0.5 * nearest.normalize_or_zero();
        let coverage = 0.5 - distance * cell as f32;
        Rgba([coverage, gradient.x, gradient.y, 0.5 + distance].map(byte))
    })
}

fn glyph(character: char) -> Vec<Segment> {
    let Some((base, accent)) = strokes::accented(character) else {
        return segments(strokes::plain(character), 1.0);
    };
    // The cedilla hangs below its letter, so a C keeps its height.
    let needs_room = base.is_uppercase() && base != 'C';
    let height = if needs_room {
        ACCENTED_CAPITAL_HEIGHT
    } else {
        1.0
    };
    let mut glyph = segments(strokes::plain(base), height);
    glyph.extend(segments(accent, 1.0));
    glyph
}

/// Parses strokes, and scales them by `height` about the baseline.
fn segments(strokes: &str, height: f32) -> Vec<Segment> {
    let mut segments = Vec::new();
    for stroke in strokes.split_whitespace() {
        let mut path: Vec<Vec2> = Vec::new();
        let mut characters = stroke.chars().peekable();
        while characters.peek().is_some() {
            let is_arc = characters.next_if_eq(&'~').is_some();
            let mut digit = || {
                characters
                    .next()
                    .and_then(|digit| digit.to_digit(16))
                    .expect("a point is two hex digits") as f32
            };
            let mut point = || vec2(digit(), BASELINE + (digit() - BASELINE) * height);
            if is_arc {
                path.extend(arc(path[path.len() - 1], point(), point()));
            } else {
                path.push(point());
            }
        }
        segments.extend(
            path.windows(2)
                .map(|ends| Segment::between(ends[0], ends[1])),
        );
    }
    segments
}

/// The points after `from` on the elliptical arc that rounds `corner` on the way to `to`.
fn arc(from: Vec2, corner: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let middle = from + to - corner;
    (1..=ARC_PIECES).map(move |piece| {
        let (sin, cos) = (FRAC_PI_2 * piece as f32 / ARC_PIECES as f32).sin_cos();
        middle + (from - middle) * cos + (to - middle) * sin
    })
}
