//! Composites a Breaker background from back to front, with haze and light between its layers.
//! Every `percent` is an opacity from 0 to 100.

use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel};
use crate::draw::shape::{Point, Shape, rect};
use image::{Rgba, RgbaImage};

/// The opaque image that the layers are blended into.
pub struct Compositor(pub RgbaImage);

/// Returns a transparent canvas of the background's size.
pub fn layer() -> Canvas {
    Canvas::sprite(WIDTH, HEIGHT)
}

/// Returns all rows from `top` up to but not including `bottom`.
pub fn rows(top: i32, bottom: i32) -> Shape {
    rect(0, top, WIDTH, bottom - top)
}

impl Compositor {
    /// Returns a background filled with `ground`.
    pub fn new(ground: Colour) -> Self {
        Self(RgbaImage::from_pixel(
            WIDTH as u32,
            HEIGHT as u32,
            Rgba(ground.rgba()),
        ))
    }

    /// Blends into each pixel the colour and opacity that `source` returns for it, if any.
    fn mix(&mut self, source: impl Fn(i32, i32) -> Option<(Colour, i32)>) {
        for (x, y, pixel) in self.0.enumerate_pixels_mut() {
            if let Some((colour, percent)) = source(x as i32, y as i32) {
                for (under, over) in pixel.0[..3].iter_mut().zip(colour.rgba()) {
                    *under = ((i32::from(*under) * (100 - percent) + i32::from(over) * percent)
                        / 100) as u8;
                }
            }
        }
    }

    /// Draws an opaque layer.
    pub fn draw(&mut self, layer: &Canvas) {
        self.draw_translucent(layer, 100);
    }

    /// Draws a layer at the given opacity.
    pub fn draw_translucent(&mut self, layer: &Canvas, percent: i32) {
        self.mix(|x, y| Some((layer.get(x, y)?, percent)));
    }

    /// Blends one colour over `shape`.
    pub fn tint(&mut self, shape: &Shape, colour: Colour, percent: i32) {
        let mut tinted = layer();
        tinted.fill(shape, colour);
        self.draw_translucent(&tinted, percent);
    }

    /// Blends one colour over everything drawn so far, so that it looks further away.
    pub fn haze(&mut self, colour: Colour, percent: i32) {
        self.mix(|_, _| Some((colour, percent)));
    }

    /// Draws an elliptical light that fades in bands from `percent` at its centre.
    pub fn glow(&mut self, centre: Point, radii: Point, colour: Colour, percent: i32) {
        self.mix(|x, y| {
            Some((
                colour,
                banded(1.0 - distance(centre, radii, x, y), x, y) * percent / BANDS,
            ))
        });
    }

    /// Adds a vignette and returns the image.
    pub fn finish(mut self) -> RgbaImage {
        self.mix(|x, y| {
            let out = distance((CENTRE_X, 160), (250, 190), x, y);
            Some((steel(0), 4 * banded(1.6 * out - 1.1, x, y)))
        });
        self.0
    }
}

const BANDS: i32 = 6;

fn distance((cx, cy): Point, (rx, ry): Point, x: i32, y: i32) -> f32 {
    libm::hypotf((x - cx) as f32 / rx as f32, (y - cy) as f32 / ry as f32)
}

/// Quantises an amount from 0 to 1 into one of the bands, with a narrow chequered dither between
/// them.
fn banded(amount: f32, x: i32, y: i32) -> i32 {
    let chequer = if (x + y) % 2 == 0 { 0.2 } else { 0.0 };
    ((amount * BANDS as f32 + 0.5 + chequer) as i32).clamp(0, BANDS)
}
