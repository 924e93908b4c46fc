//! A picture in palette inks, and the brushes that light shapes from the top left.

use crate::palette::Ink;
use crate::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// The side of a wall, floor or ceiling picture, in pixels.
pub const TILE: i32 = 128;

#[derive(Clone)]
pub struct Canvas {
    width: i32,
    height: i32,
    wraps: bool,
    pixels: Vec<Option<Ink>>,
}

impl Canvas {
    /// A clear picture, which clips what is drawn off its edges.
    pub fn sprite(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            wraps: false,
            pixels: vec![None; (width * height) as usize],
        }
    }

    /// An opaque picture, on which what is drawn off one edge comes back at the other.
    pub fn tile(ground: Ink) -> Self {
        let mut tile = Self::sprite(TILE, TILE);
        tile.wraps = true;
        tile.pixels.fill(Some(ground));
        tile
    }

    /// An animation: `count` frames side by side, each drawn given its phase from 0 to 1.
    pub fn strip(count: i32, draw: impl Fn(f32) -> Self) -> Self {
        let frames: Vec<_> = (0..count).map(|i| draw(i as f32 / count as f32)).collect();
        let mut strip = Self::sprite(frames[0].width * count, frames[0].height);
        for (i, frame) in (0..).zip(&frames) {
            strip.paste(frame, i * frame.width, 0);
        }
        strip
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x.rem_euclid(self.width), y.rem_euclid(self.height));
        (self.wraps || (column, row) == (x, y)).then_some((row * self.width + column) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Option<Ink> {
        self.pixels[self.index(x, y)?]
    }

    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = Some(ink);
        }
    }

    /// Every pixel that has been painted.
    pub fn painted(&self) -> Shape {
        rect(0, 0, self.width, self.height).keep(|x, y| self.get(x, y).is_some())
    }

    pub fn paste(&mut self, other: &Self, left: i32, top: i32) {
        for (x, y) in other.painted().points() {
            if let Some(ink) = other.get(x, y) {
                self.dot(left + x, top + y, ink);
            }
        }
    }

    pub fn paint(&mut self, shape: &Shape, ink_at: impl Fn(i32, i32) -> Ink) {
        for (x, y) in shape.points() {
            self.dot(x, y, ink_at(x, y));
        }
    }

    pub fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.paint(shape, |_, _| ink);
    }

    /// Fills only where nothing has been painted yet.
    pub fn behind(&mut self, shape: &Shape, ink: Ink) {
        self.fill(&shape.minus(&self.painted()), ink);
    }

    /// Lightens what is already there, or darkens it if `steps` is negative.
    pub fn shade(&mut self, shape: &Shape, steps: i32) {
        for (x, y) in shape.points() {
            if let Some(ink) = self.get(x, y) {
                self.dot(x, y, ink.shaded(steps));
            }
        }
    }

    /// Lights the top left edges and darkens the others; negative `steps` sink the shape.
    pub fn emboss(&mut self, shape: &Shape, steps: i32) {
        let near = rect(-1, -1, 3, 3);
        let facing = |x: i32, y: i32| -> i32 {
            let outside = near.points().filter(|(dx, dy)| !shape.has(x + dx, y + dy));
            outside.map(|(dx, dy)| -2 * dx - 3 * dy).sum()
        };
        let rim = shape.rim(1);
        self.shade(&rim.keep(|x, y| facing(x, y) > 1), steps);
        self.shade(&rim.keep(|x, y| facing(x, y) < -1), -steps);
    }

    /// A flat shape with bevelled edges.
    pub fn bevel(&mut self, shape: &Shape, ink: Ink) {
        self.fill(shape, ink);
        self.emboss(shape, 1);
    }

    /// The shadow of a shape that stands `depth` pixels proud of the surface.
    pub fn shadow(&mut self, shape: &Shape, depth: i32) {
        let slide = |all: Shape, i| all.plus(&shape.shift((i + 1) / 2, i));
        let cast = (1..=depth).fold(Shape::default(), slide);
        self.shade(&cast.minus(shape), -2);
    }

    /// A bevelled shape with its shadow.
    pub fn raise(&mut self, shape: &Shape, ink: Ink, depth: i32) {
        self.shadow(shape, depth);
        self.bevel(shape, ink);
    }

    /// Shadows the inside of a hole `depth` pixels deep.
    pub fn recess(&mut self, shape: &Shape, depth: i32) {
        self.shade(&shape.edge(-depth, -depth).plus(&shape.edge(0, -1)), -1);
        self.shade(&shape.edge(-1, -1), -1);
    }

    /// An engraved line, whose lower lip catches the light.
    pub fn groove(&mut self, line: &Shape, depth: i32) {
        self.shade(line, -depth);
        self.shade(&line.shift(0, 1).minus(line), 1);
    }

    /// Shades each row of the shape as a slice of an upright cylinder.
    pub fn column(&mut self, shape: &Shape, ink: Ink) {
        self.cylinder(shape, ink, (1, 0));
    }

    /// Shades each column of the shape as a slice of a lying cylinder.
    pub fn roller(&mut self, shape: &Shape, ink: Ink) {
        self.cylinder(shape, ink, (0, 1));
    }

    fn cylinder(&mut self, shape: &Shape, ink: Ink, (dx, dy): (i32, i32)) {
        const STEPS: [i32; 12] = [0, 1, 2, 1, 1, 0, 0, 0, -1, -1, -1, -2];
        self.paint(shape, |x, y| {
            let run = |way: i32| {
                let inside = |i: &i32| shape.has(x + way * i * dx, y + way * i * dy);
                (1..).take_while(inside).count()
            };
            let (before, after) = (run(-1), run(1));
            ink.step(STEPS[(2 * before + 1) * STEPS.len() / (2 * (before + after + 1))])
        });
    }

    /// Shades the shape as the ball that fills its bounds.
    pub fn ball(&mut self, shape: &Shape, ink: Ink) {
        let bounds = shape.bounds();
        self.paint(shape, |x, y| {
            let light = ball_light(bounds, x, y);
            let passed = [-0.1, 0.42, 0.82, 0.975].iter().filter(|&&at| light > at);
            ink.step(passed.count() as i32 - 2)
        });
    }

    /// Draws a dark line round everything painted, in the hue of what it touches.
    pub fn outlined(mut self) -> Self {
        let body = self.painted();
        for (dx, dy, level) in [(-1, 0, 1), (0, -1, 1), (1, 0, 0), (0, 1, 0)] {
            for (x, y) in body.edge(dx, dy).points() {
                if let Some(ink) = self.get(x, y) {
                    self.dot(x + dx, y + dy, ink.at_most(level));
                }
            }
        }
        self
    }

    /// Draws rows of text, in which a digit is that level of `ramp` and anything else is skipped.
    pub fn stamp(&mut self, left: i32, top: i32, rows: &str, ramp: fn(i32) -> Ink) {
        for (y, row) in (top..).zip(rows.split_whitespace()) {
            for (x, mark) in (left..).zip(row.chars()) {
                if let Some(level) = mark.to_digit(10) {
                    self.dot(x, y, ramp(level as i32));
                }
            }
        }
    }

    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgba(self.get(x as i32, y as i32).map_or([0; 4], Ink::rgba))
        })
    }
}

/// The light, from -1 to 1, at a pixel of the ball that fills the given bounds.
pub fn ball_light([left, top, width, height]: [i32; 4], x: i32, y: i32) -> f32 {
    let u = (2 * (x - left) + 1) as f32 / width as f32 - 1.0;
    let v = (2 * (y - top) + 1) as f32 / height as f32 - 1.0;
    -0.48 * u - 0.6 * v + 0.64 * (1.0 - u * u - v * v).max(0.0).sqrt()
}
