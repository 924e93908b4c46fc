//! Puts sprites, fills, frames and text on one layer of a stage.

use glam::Vec2;

use super::{CANVAS, Colour, Layer, Moving, Quad, Rect, Style, colour};
use crate::level::Art;

/// How far from the canvas's middle things are drawn that must reach the edge of any window: enough
/// for a shape of 64:9, or of 1:2.
pub const REACH: Vec2 = Vec2::new(1280.0, 640.0);

/// Beyond the edge of a window of any sensible shape.
const FAR: f32 = 8192.0;

pub struct Brush<'a> {
    pub art: &'a Art,
    pub layer: &'a mut Layer,
}

impl Brush<'_> {
    #[inline]
    pub fn put(&mut self, quad: Quad) {
        self.layer.quads.push(quad);
    }

    /// A quad of a sprite's first frame, yet to be put.
    pub fn sprite(&self, name: &str, at: Vec2) -> Quad {
        Quad::new(self.art.frame(name, 0), at)
    }

    /// A soft round light, `size` times as wide as its sprite.
    pub fn glow(&mut self, place: Moving<Vec2>, tint: Colour, size: f32) {
        let quad = Quad::moving(self.art.frame("glow", 0), place);
        self.put(quad.scaled(Vec2::splat(size)).tinted(tint).additive());
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let quad = Quad::new(Art::SOLID, area.min).scaled(area.size());
        self.put(quad.tinted(colour));
    }

    /// A plain dark ground with cut corners.
    pub fn plate(&mut self, area: Rect) {
        let (tint, size) = (colour::faded(colour::NIGHT, 0.85), area.size());
        self.fill(area.grown(Vec2::NEG_X), tint);
        for x in [area.min.x, area.max.x - 1.0] {
            self.fill(Rect::new(x, area.min.y + 1.0, 1.0, size.y - 2.0), tint);
        }
    }

    /// A bar that is `share` full.
    pub fn gauge(&mut self, area: Rect, share: f32, colour: Colour) {
        self.fill(area.grown(Vec2::ONE), colour::NIGHT);
        self.fill(area, colour::TROUGH);
        self.fill(area.left_part(share), colour);
    }

    /// Fills the whole window.
    pub fn veil(&mut self, colour: Colour) {
        self.veil_below(-FAR, colour);
    }

    pub fn veil_below(&mut self, top: f32, colour: Colour) {
        self.fill(Rect::new(-FAR, top, 2.0 * FAR, FAR - top), colour);
    }

    /// Repeats a sprite across the whole window. One of the copies is at `place`.
    pub fn band(&mut self, name: &str, place: Moving<Vec2>, tint: Colour) {
        let quad = Quad::moving(self.art.frame(name, 0), place).tinted(tint);
        let width = self.art.size(quad.frame).x;
        let left = CANVAS.x / 2.0 - REACH.x;
        // In steps that a float holds exactly, so that each copy ends where the next begins.
        let first = left - ((left - quad.position.x).rem_euclid(width) * 64.0).round() / 64.0;
        for number in 0..=(2.0 * REACH.x / width).ceil() as u32 {
            let position = quad.position.with_x(first + number as f32 * width);
            self.put(quad.shifted(position - quad.position));
        }
    }

    /// Tiles the whole window from `top` down.
    pub fn carpet(&mut self, name: &str, top: f32, tint: Colour) {
        let height = self.art.size(self.art.frame(name, 0)).y;
        for row in 0..((CANVAS.y / 2.0 + REACH.y - top) / height).ceil() as u32 {
            let corner = Vec2::new(0.0, top + row as f32 * height);
            self.band(name, Moving::resting(corner), tint);
        }
    }

    /// Tiles all that a window can show round `middle`. One of the copies is at the origin.
    pub fn paper(&mut self, name: &str, middle: Vec2) {
        let frame = self.art.frame(name, 0);
        let size = self.art.size(frame);
        let [first, last] =
            [-REACH, REACH].map(|reach| ((middle + reach) / size).floor().as_ivec2());
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.put(Quad::new(frame, Vec2::new(x as f32, y as f32) * size));
            }
        }
    }

    /// Fills the whole window but for the canvas.
    pub fn veil_around(&mut self, colour: Colour) {
        self.veil_below(CANVAS.y, colour);
        self.fill(Rect::new(-FAR, -FAR, 2.0 * FAR, FAR), colour);
        for left in [-FAR, CANVAS.x] {
            self.fill(Rect::new(left, 0.0, FAR, CANVAS.y), colour);
        }
    }

    /// Fits a sprite of three by three frames to `area`: its corners stay, and the rest stretches.
    pub fn frame(&mut self, name: &str, area: Rect) {
        self.cells(name, area, 0..9);
    }

    /// The same, with nothing in its middle.
    pub fn border(&mut self, name: &str, area: Rect) {
        self.cells(name, area, (0..9).filter(|&number| number != 4));
    }

    fn cells(&mut self, name: &str, area: Rect, numbers: impl Iterator<Item = usize>) {
        let cell = self.art.size(self.art.frame(name, 0));
        let edges = [area.min, area.min + cell, area.max - cell, area.max];
        for number in numbers {
            let corner =
                |step: usize| Vec2::new(edges[number % 3 + step].x, edges[number / 3 + step].y);
            let size = (corner(1) - corner(0)).max(Vec2::ZERO);
            let quad = Quad::new(self.art.frame(name, number), corner(0));
            self.put(quad.scaled(size / cell));
        }
    }

    /// Writes one line. `at` is halfway up its capitals.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) {
        self.moving_text(text, Moving::resting(at.round()), style);
    }

    pub fn moving_text(&mut self, text: &str, place: Moving<Vec2>, style: Style) {
        let left = -style.width(self.art, text) * style.alignment;
        let baseline = style.font.cap_height() * style.scale / 2.0;
        let mut pen = Vec2::new(left.round(), baseline.floor());
        for character in text.chars() {
            let (frame, advance) = self.art.glyph(style.font, character);
            let quad = Quad::moving(frame, place).shifted(pen);
            let quad = quad.scaled(Vec2::splat(style.scale)).tinted(style.colour);
            self.put(if style.shadow { quad.shadowed() } else { quad });
            pen.x += advance * style.scale;
        }
    }
}
