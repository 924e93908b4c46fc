//! Helpers that add sprites, filled rectangles, nine-slice frames and text to one layer of a 2D
//! scene. Every 2D game, HUD and menu draws with them. Positions and sizes are in canvas texels.

use glam::Vec2;

use super::{CANVAS, Colour, Interpolated, Layer, Quad, Rect, TextStyle, colour};
use crate::art::SpriteLibrary;

/// How far from the canvas's centre a backdrop must extend to fill the window, in texels. This
/// covers aspect ratios from 1:2 to 64:9.
pub const WINDOW_HALF_EXTENT: Vec2 = Vec2::new(1280.0, 640.0);

/// A distance in texels that is beyond the edge of a window of any sensible shape.
const FAR: f32 = 8192.0;

/// Appends quads to one layer, each in front of the last. Get one from [`super::SpriteScene::on`].
pub struct SpriteWriter<'a> {
    /// The library in which sprite names and glyphs are looked up.
    pub art: &'a SpriteLibrary,
    pub layer: &'a mut Layer,
}

impl SpriteWriter<'_> {
    /// Adds `quad` in front of everything on the layer.
    #[inline]
    pub fn put(&mut self, quad: Quad) {
        self.layer.quads.push(quad);
    }

    /// Returns a quad of the sprite's first frame. It is not drawn until it is passed to
    /// [`Self::put`].
    pub fn sprite(&self, name: &str, at: Vec2) -> Quad {
        Quad::new(self.art.frame(name, 0), at)
    }

    /// Draws a soft, round, additive light. `size` scales the `glow` sprite.
    pub fn glow(&mut self, anchor: Interpolated<Vec2>, tint: Colour, size: f32) {
        let quad = Quad::moving(self.art.frame("glow", 0), anchor);
        self.put(quad.scaled(Vec2::splat(size)).tinted(tint).additive());
    }

    /// Draws a solid rectangle.
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let quad = Quad::new(SpriteLibrary::SOLID, area.min).scaled(area.size());
        self.put(quad.tinted(colour));
    }

    /// Draws a dark, translucent background with cut corners, to go behind text.
    pub fn plate(&mut self, area: Rect) {
        let tint = colour::faded(colour::NIGHT, 0.85);
        let size = area.size();
        self.fill(area.grown(Vec2::NEG_X), tint);
        for x in [area.min.x, area.max.x - 1.0] {
            self.fill(Rect::new(x, area.min.y + 1.0, 1.0, size.y - 2.0), tint);
        }
    }

    /// Draws a progress bar that is `fraction` (0 to 1) full.
    pub fn progress_bar(&mut self, area: Rect, fraction: f32, colour: Colour) {
        self.fill(area.grown(Vec2::ONE), colour::NIGHT);
        self.fill(area, colour::TROUGH);
        self.fill(area.left_part(fraction), colour);
    }

    /// Fills the whole window, including what lies outside the canvas.
    pub fn fill_window(&mut self, colour: Colour) {
        self.fill_below(-FAR, colour);
    }

    /// Fills the window from y = `top` down.
    pub fn fill_below(&mut self, top: f32, colour: Colour) {
        self.fill(Rect::new(-FAR, top, 2.0 * FAR, FAR - top), colour);
    }

    /// Repeats a sprite horizontally across the whole window. One of the copies is at `anchor`.
    pub fn tile_row(&mut self, name: &str, anchor: Interpolated<Vec2>, tint: Colour) {
        let quad = Quad::moving(self.art.frame(name, 0), anchor).tinted(tint);
        let width = self.art.size(quad.frame).x;
        let left = CANVAS.x / 2.0 - WINDOW_HALF_EXTENT.x;
        // Rounded to 1/64 texel, which a float holds exactly, so that the copies have no seams.
        let first = left - ((left - quad.position.x).rem_euclid(width) * 64.0).round() / 64.0;
        for number in 0..=(2.0 * WINDOW_HALF_EXTENT.x / width).ceil() as u32 {
            let position = quad.position.with_x(first + number as f32 * width);
            self.put(quad.shifted(position - quad.position));
        }
    }

    /// Tiles the window with a sprite from y = `top` down.
    pub fn tile_below(&mut self, name: &str, top: f32, tint: Colour) {
        let height = self.art.size(self.art.frame(name, 0)).y;
        for row in 0..((CANVAS.y / 2.0 + WINDOW_HALF_EXTENT.y - top) / height).ceil() as u32 {
            let corner = Vec2::new(0.0, top + row as f32 * height);
            self.tile_row(name, Interpolated::stationary(corner), tint);
        }
    }

    /// Tiles everything that a window centred on `centre` can show. One of the tiles is at the
    /// origin.
    pub fn tile_around(&mut self, name: &str, centre: Vec2) {
        let frame = self.art.frame(name, 0);
        let size = self.art.size(frame);
        let first = ((centre - WINDOW_HALF_EXTENT) / size).floor().as_ivec2();
        let last = ((centre + WINDOW_HALF_EXTENT) / size).floor().as_ivec2();
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.put(Quad::new(frame, Vec2::new(x as f32, y as f32) * size));
            }
        }
    }

    /// Fills the part of the window that is outside the canvas.
    pub fn fill_outside_canvas(&mut self, colour: Colour) {
        self.fill_below(CANVAS.y, colour);
        self.fill(Rect::new(-FAR, -FAR, 2.0 * FAR, FAR), colour);
        for left in [-FAR, CANVAS.x] {
            self.fill(Rect::new(left, 0.0, FAR, CANVAS.y), colour);
        }
    }

    /// Draws a nine-slice sprite (3 x 3 frames) over `area`. The corners keep their size, and the
    /// edges and the centre stretch.
    pub fn nine_slice(&mut self, name: &str, area: Rect) {
        self.slices(name, area, 0..9);
    }

    /// Draws a nine-slice sprite without its centre.
    pub fn nine_slice_border(&mut self, name: &str, area: Rect) {
        self.slices(name, area, (0..9).filter(|&number| number != 4));
    }

    /// Draws the given slices of a nine-slice sprite. They are numbered 0 to 8, row by row.
    fn slices(&mut self, name: &str, area: Rect, numbers: impl Iterator<Item = usize>) {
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

    /// Draws one line of text. `at.y` is the vertical centre of the capital letters, and the
    /// style's alignment says where `at.x` is along the line.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        self.moving_text(text, Interpolated::stationary(at.round()), style);
    }

    /// Like [`Self::text`], at a position that is interpolated and not rounded to whole texels.
    pub fn moving_text(&mut self, text: &str, anchor: Interpolated<Vec2>, style: TextStyle) {
        let left = -style.width(self.art, text) * style.alignment;
        let baseline = style.font.cap_height() * style.scale / 2.0;
        let mut pen = Vec2::new(left.round(), baseline.floor());
        for character in text.chars() {
            let (frame, advance) = self.art.glyph(style.font, character);
            let quad = Quad::moving(frame, anchor).shifted(pen);
            let quad = quad.scaled(Vec2::splat(style.scale)).tinted(style.colour);
            self.put(if style.shadow { quad.shadowed() } else { quad });
            pen.x += advance * style.scale;
        }
    }
}
