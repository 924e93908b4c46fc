//! A hall being built up from back to front, with haze and light between its layers.

use super::{AXIS, HEIGHT, WIDTH};
use crate::canvas::Canvas;
use crate::palette::{Ink, steel};
use crate::shape::{Point, Shape, rect};
use image::{Rgba, RgbaImage};

pub struct Scene(pub RgbaImage);

/// A clear layer as large as a hall.
pub fn layer() -> Canvas {
    Canvas::sprite(WIDTH, HEIGHT)
}

/// All the rows from `top` to just above `bottom`.
pub fn rows(top: i32, bottom: i32) -> Shape {
    rect(0, top, WIDTH, bottom - top)
}

impl Scene {
    pub fn new(ground: Ink) -> Self {
        Self(RgbaImage::from_pixel(
            WIDTH as u32,
            HEIGHT as u32,
            Rgba(ground.rgba()),
        ))
    }

    /// Mixes into each pixel so many hundredths of an ink.
    fn mix(&mut self, wash: impl Fn(i32, i32) -> Option<(Ink, i32)>) {
        for (x, y, pixel) in self.0.enumerate_pixels_mut() {
            if let Some((ink, share)) = wash(x as i32, y as i32) {
                for (under, over) in pixel.0[..3].iter_mut().zip(ink.rgba()) {
                    *under =
                        ((i32::from(*under) * (100 - share) + i32::from(over) * share) / 100) as u8;
                }
            }
        }
    }

    pub fn lay(&mut self, layer: &Canvas) {
        self.veil(layer, 100);
    }

    /// Lays a layer that is only `share` hundredths opaque.
    pub fn veil(&mut self, layer: &Canvas, share: i32) {
        self.mix(|x, y| Some((layer.get(x, y)?, share)));
    }

    pub fn tint(&mut self, shape: &Shape, ink: Ink, share: i32) {
        let mut tinted = layer();
        tinted.fill(shape, ink);
        self.veil(&tinted, share);
    }

    /// Pushes all that has been laid so far into the distance.
    pub fn haze(&mut self, ink: Ink, share: i32) {
        self.mix(|_, _| Some((ink, share)));
    }

    /// An oval of light that fades in bands from `share` at its centre.
    pub fn glow(&mut self, centre: Point, radii: Point, ink: Ink, share: i32) {
        self.mix(|x, y| {
            Some((
                ink,
                banded(1.0 - distance(centre, radii, x, y), x, y) * share / BANDS,
            ))
        });
    }

    /// The hall, darkened toward its edges.
    pub fn finish(mut self) -> RgbaImage {
        self.mix(|x, y| {
            let out = distance((AXIS, 160), (250, 190), x, y);
            Some((steel(0), 4 * banded(1.6 * out - 1.1, x, y)))
        });
        self.0
    }
}

const BANDS: i32 = 6;

fn distance((cx, cy): Point, (rx, ry): Point, x: i32, y: i32) -> f32 {
    libm::hypotf((x - cx) as f32 / rx as f32, (y - cy) as f32 / ry as f32)
}

/// The band in which an amount from 0 to 1 lies. Bands meet in a narrow chequer.
fn banded(amount: f32, x: i32, y: i32) -> i32 {
    let chequer = if (x + y) % 2 == 0 { 0.2 } else { 0.0 };
    ((amount * BANDS as f32 + 0.5 + chequer) as i32).clamp(0, BANDS)
}
