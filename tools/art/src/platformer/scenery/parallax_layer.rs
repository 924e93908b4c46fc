//! A layer of scenery seen through water: shapes in a few close, dithered tones, that fade to haze.

use super::pattern::{dithered, meander};
use super::picture::{Picture, over};
use crate::palette::Ink;
use crate::shape::{Shape, nearest, rect};
use image::RgbaImage;

pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 384;
/// The number of tones from one ink of a [`Water`] to the next.
const STEPS: i32 = 6;
/// The number of steps from clear to opaque.
const VEILS: i32 = 4;

/// Three inks from dark to light. Tone 0 is the first, 6 the second and 12 the third,
/// which may be translucent over the second.
pub type Water = [Ink; 3];

pub struct Murk {
    picture: Picture,
    pub water: Water,
}

impl Murk {
    pub fn new(water: Water) -> Self {
        let picture = Picture::clear(WIDTH, HEIGHT);
        Self { picture, water }
    }

    /// Paints a shape, given the tone of each pixel and its opacity from 0 to 1.
    pub fn wash(&mut self, shape: &Shape, look: impl Fn(i32, i32) -> (f32, f32)) {
        let water = self.water;
        self.picture.blend(shape, |x, y| {
            let (tone, opacity) = look(x, y);
            let tone = dithered(tone, x, y).clamp(0, 2 * STEPS - 1);
            let from = (tone / STEPS) as usize;
            let full = i32::from(water[from + 1].rgba()[3]);
            let haze = water[from + 1].with_alpha((tone % STEPS * full / STEPS) as u8);
            let [red, green, blue, _] = over(water[from].rgba(), haze.rgba());
            let veil = dithered(opacity * VEILS as f32, x, y).clamp(0, VEILS);
            [red, green, blue, (veil * 255 / VEILS) as u8]
        });
    }

    pub fn paint(&mut self, shape: &Shape, tone: impl Fn(i32, i32) -> f32) {
        self.wash(shape, |x, y| (tone(x, y), 1.0));
    }

    /// Fills the layer with open water, brightest in the middle of each `[x, y, rx, ry]` opening.
    pub fn flood(&mut self, openings: &[[i32; 4]], dim: f32, bright: f32) {
        self.paint(&rect(0, 0, WIDTH, HEIGHT), |x, y| {
            bright + (dim - bright) * remoteness(openings, x, y).min(1.0)
        });
    }

    /// A soft round light.
    pub fn halo(&mut self, (cx, cy): (i32, i32), radius: i32, ink: Ink) {
        let area = rect(cx - radius, cy - radius, 2 * radius, 2 * radius);
        self.picture.paint(&area, |x, y| {
            let away = (((x - cx).pow(2) + (y - cy).pow(2)) as f32).sqrt() / radius as f32;
            ink.with_alpha(15 * dithered(3.0 * (1.0 - away).max(0.0), x, y) as u8)
        });
    }

    pub fn image(self) -> RgbaImage {
        self.picture.0
    }
}

/// How far a pixel is from the nearest opening: 0 in its middle, and 1 on its edge.
pub fn remoteness(openings: &[[i32; 4]], x: i32, y: i32) -> f32 {
    let squared = |&[cx, cy, rx, ry]: &[i32; 4]| {
        let u = nearest(x - cx, WIDTH) as f32 / rx as f32;
        let v = nearest(y - cy, HEIGHT) as f32 / ry as f32;
        u * u + v * v
    };
    openings.iter().map(squared).fold(f32::MAX, f32::min).sqrt()
}

/// A slow curve down the layer, from about -1 to 1.
pub fn sway(seed: u32, y: i32) -> f32 {
    meander(seed, y, HEIGHT, 1..=3)
}

/// From 0 at `clear` to 1 at `solid`.
pub fn fade(at: i32, clear: i32, solid: i32) -> f32 {
    ((at - clear) as f32 / (solid - clear) as f32).clamp(0.0, 1.0)
}

/// How much lighter an upright cylinder is, from -1 to 1, at a share `across` of its width.
pub fn roundness(across: f32) -> f32 {
    1.0 - 2.6 * (across - 0.22).abs()
}
