//! A pixel buffer of palette colours, with drawing operations that light shapes from the top left.

use super::palette::Colour;
use super::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// The side of a wall, floor or ceiling picture, in pixels.
pub const TILE: i32 = 128;

/// A picture being drawn. Each pixel is a palette colour or transparent. The origin is at the top
/// left, and y points down.
#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    wraps: bool,
    pixels: Vec<Option<Colour>>,
}

impl Canvas {
    /// Returns a transparent canvas. Drawing outside it is clipped.
    pub fn sprite(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            wraps: false,
            pixels: vec![None; (width * height) as usize],
        }
    }

    /// Returns a seamless texture of [`TILE`] pixels square, filled with `ground`. Drawing outside
    /// it wraps around.
    pub fn tile(ground: Colour) -> Self {
        let mut tile = Self::sprite(TILE, TILE);
        tile.wraps = true;
        tile.pixels.fill(Some(ground));
        tile
    }

    /// Draws `count` animation frames and puts them side by side. `draw` is given the phase, from 0
    /// up to but not including 1.
    pub fn strip(count: i32, draw: impl Fn(f32) -> Self) -> Self {
        let frames: Vec<_> = (0..count).map(|i| draw(i as f32 / count as f32)).collect();
        Self::side_by_side(&frames)
    }

    /// Joins frames of equal size from left to right.
    pub fn side_by_side(frames: &[Self]) -> Self {
        let count = frames.len() as i32;
        let mut strip = Self::sprite(frames[0].width * count, frames[0].height);
        for (i, frame) in (0..).zip(frames) {
            strip.paste(frame, i * frame.width, 0);
        }
        strip
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x.rem_euclid(self.width), y.rem_euclid(self.height));
        (self.wraps || (column, row) == (x, y)).then_some((row * self.width + column) as usize)
    }

    /// Returns the colour of a pixel, or `None` if it is transparent or clipped.
    pub fn get(&self, x: i32, y: i32) -> Option<Colour> {
        self.pixels[self.index(x, y)?]
    }

    /// Sets one pixel.
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = Some(colour);
        }
    }

    /// Returns the pixels that are not transparent.
    pub fn mask(&self) -> Shape {
        rect(0, 0, self.width, self.height).filter(|x, y| self.get(x, y).is_some())
    }

    /// Copies `other`, with its top left corner at `left`, `top`. Transparent pixels are skipped.
    pub fn paste(&mut self, other: &Self, left: i32, top: i32) {
        for (x, y) in other.mask().points() {
            if let Some(colour) = other.get(x, y) {
                self.set(left + x, top + y, colour);
            }
        }
    }

    /// Sets each pixel of `shape` to the colour that `colour_at` returns for its x and y.
    pub fn paint(&mut self, shape: &Shape, colour_at: impl Fn(i32, i32) -> Colour) {
        for (x, y) in shape.points() {
            self.set(x, y, colour_at(x, y));
        }
    }

    /// Sets every pixel of `shape` to one colour.
    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, |_, _| colour);
    }

    /// Fills only those pixels of `shape` that are still transparent.
    pub fn fill_behind(&mut self, shape: &Shape, colour: Colour) {
        self.fill(&shape.difference(&self.mask()), colour);
    }

    /// Lightens the pixels under `shape` by `steps` ramp levels, or darkens them if `steps` is
    /// negative.
    pub fn shade(&mut self, shape: &Shape, steps: i32) {
        for (x, y) in shape.points() {
            if let Some(colour) = self.get(x, y) {
                self.set(x, y, colour.step_soft(steps));
            }
        }
    }

    /// Lightens the top left edges of `shape` and darkens the others by `steps` ramp levels.
    /// Negative `steps` make it look sunken.
    pub fn emboss(&mut self, shape: &Shape, steps: i32) {
        let near = rect(-1, -1, 3, 3);
        let facing = |x: i32, y: i32| -> i32 {
            let outside = near
                .points()
                .filter(|(dx, dy)| !shape.contains(x + dx, y + dy));
            outside.map(|(dx, dy)| -2 * dx - 3 * dy).sum()
        };
        let rim = shape.border(1);
        self.shade(&rim.filter(|x, y| facing(x, y) > 1), steps);
        self.shade(&rim.filter(|x, y| facing(x, y) < -1), -steps);
    }

    /// Fills `shape` and embosses its edges.
    pub fn bevel(&mut self, shape: &Shape, colour: Colour) {
        self.fill(shape, colour);
        self.emboss(shape, 1);
    }

    /// Draws the drop shadow of a shape that stands `depth` pixels out of the surface.
    pub fn shadow(&mut self, shape: &Shape, depth: i32) {
        let slide = |all: Shape, i| all.union(&shape.translate((i + 1) / 2, i));
        let cast = (1..=depth).fold(Shape::default(), slide);
        self.shade(&cast.difference(shape), -2);
    }

    /// Draws a bevelled shape and its drop shadow, which is `depth` pixels long.
    pub fn bevel_with_shadow(&mut self, shape: &Shape, colour: Colour, depth: i32) {
        self.shadow(shape, depth);
        self.bevel(shape, colour);
    }

    /// Draws the inner shadow of a hole that is `depth` pixels deep.
    pub fn recess(&mut self, shape: &Shape, depth: i32) {
        self.shade(&shape.edge(-depth, -depth).union(&shape.edge(0, -1)), -1);
        self.shade(&shape.edge(-1, -1), -1);
    }

    /// Engraves `line`: darkens it by `depth` ramp levels and lightens the pixels below it.
    pub fn groove(&mut self, line: &Shape, depth: i32) {
        self.shade(line, -depth);
        self.shade(&line.translate(0, 1).difference(line), 1);
    }

    /// Fills `shape`, shading each row as a slice of a vertical cylinder.
    pub fn vertical_cylinder(&mut self, shape: &Shape, colour: Colour) {
        self.cylinder(shape, colour, (1, 0));
    }

    /// Fills `shape`, shading each column as a slice of a horizontal cylinder.
    pub fn horizontal_cylinder(&mut self, shape: &Shape, colour: Colour) {
        self.cylinder(shape, colour, (0, 1));
    }

    fn cylinder(&mut self, shape: &Shape, colour: Colour, (dx, dy): (i32, i32)) {
        const STEPS: [i32; 12] = [0, 1, 2, 1, 1, 0, 0, 0, -1, -1, -1, -2];
        self.paint(shape, |x, y| {
            let run = |way: i32| {
                let inside = |i: &i32| shape.contains(x + way * i * dx, y + way * i * dy);
                (1..).take_while(inside).count()
            };
            let (before, after) = (run(-1), run(1));
            colour.step(STEPS[(2 * before + 1) * STEPS.len() / (2 * (before + after + 1))])
        });
    }

    /// Fills `shape`, shaded as the sphere that fills its bounding box.
    pub fn sphere(&mut self, shape: &Shape, colour: Colour) {
        let bounds = shape.bounds();
        self.paint(shape, |x, y| {
            let light = sphere_light(bounds, x, y);
            let passed = [-0.1, 0.42, 0.82, 0.975].iter().filter(|&&at| light > at);
            colour.step(passed.count() as i32 - 2)
        });
    }

    /// Adds a one-pixel outline around everything drawn, in a dark level of the adjacent pixel's
    /// ramp.
    pub fn outlined(mut self) -> Self {
        let body = self.mask();
        for (dx, dy, level) in [(-1, 0, 1), (0, -1, 1), (1, 0, 0), (0, 1, 0)] {
            for (x, y) in body.edge(dx, dy).points() {
                if let Some(colour) = self.get(x, y) {
                    self.set(x + dx, y + dy, colour.at_most(level));
                }
            }
        }
        self
    }

    /// Draws ASCII art at `left`, `top`. Whitespace separates the rows, a digit is that level of
    /// `ramp`, and any other character is skipped.
    pub fn stamp(&mut self, left: i32, top: i32, rows: &str, ramp: impl Fn(i32) -> Colour) {
        for (y, row) in (top..).zip(rows.split_whitespace()) {
            for (x, mark) in (left..).zip(row.chars()) {
                if let Some(level) = mark.to_digit(10) {
                    self.set(x, y, ramp(level as i32));
                }
            }
        }
    }

    /// Converts the canvas to RGBA.
    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgba(self.get(x as i32, y as i32).map_or([0; 4], Colour::rgba))
        })
    }
}

/// Returns the diffuse light, from -1 to 1, at a pixel of the sphere that fills the given bounding
/// box.
pub fn sphere_light([left, top, width, height]: [i32; 4], x: i32, y: i32) -> f32 {
    let u = (2 * (x - left) + 1) as f32 / width as f32 - 1.0;
    let v = (2 * (y - top) + 1) as f32 / height as f32 - 1.0;
    -0.48 * u - 0.6 * v + 0.64 * (1.0 - u * u - v * v).max(0.0).sqrt()
}
