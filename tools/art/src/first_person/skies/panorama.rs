//! The canvas of a 360-degree sky. It wraps horizontally and blends in RGB, so it is not limited to
//! the palette.

use crate::draw::palette::Colour;
use crate::draw::random::noise;
use crate::draw::shape::Shape;
use crate::math::wrap_offset;
use image::{Rgba, RgbaImage};

/// The width in pixels, which covers one full turn.
pub const WIDTH: i32 = 2048;
/// The height in pixels.
pub const HEIGHT: i32 = 256;

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [f32; 3];

/// Converts a palette colour for blending, dropping its alpha.
pub fn rgb(colour: Colour) -> Rgb {
    let [red, green, blue, _] = colour.rgba();
    [red, green, blue].map(f32::from)
}

/// Interpolates linearly between two colours. `amount` is clamped to 0..=1.
pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * amount.clamp(0.0, 1.0))
}

/// The colour at row `y` of a gradient with the given `(row, colour)` stops.
fn gradient(stops: &[(i32, Colour)], y: i32) -> Rgb {
    stops.windows(2).fold(rgb(stops[0].1), |above, pair| {
        let amount = (y - pair[0].0) as f32 / (pair[1].0 - pair[0].0) as f32;
        mix(above, rgb(pair[1].1), amount)
    })
}

/// Returns the signed distance in columns from `from` to `x`, the shorter way around.
fn offset(x: i32, from: i32) -> i32 {
    wrap_offset(x - from, WIDTH)
}

/// Returns a bell curve that is 1 at column `centre` and 1/e at `spread` columns from it.
pub fn gaussian(x: i32, centre: i32, spread: f32) -> f32 {
    let distance = offset(x, centre) as f32 / spread;
    libm::expf(-distance * distance)
}

/// Returns 1D value noise from 0 to 1 that wraps with the panorama. `size`, the lattice spacing in
/// pixels, must divide the width.
pub fn seamless_noise(seed: u32, x: i32, size: i32) -> f32 {
    let x = x.rem_euclid(WIDTH);
    let overlap = ((x - (WIDTH - size)) as f32 / size as f32).max(0.0);
    let at = |x| noise(seed, x, 0, size, 1);
    at(x) * (1.0 - overlap) + at(x - WIDTH) * overlap
}

/// Two colours of one object: far from the sun or moon, and close to it.
pub type Tint = [Colour; 2];

/// A sky panorama being painted.
pub struct Sky {
    pixels: Vec<Rgb>,
    /// The column of the sun or the moon.
    pub light: i32,
}

impl Sky {
    /// Fills a sky with vertical gradients of `(row, colour)` stops: `near` around column `light`,
    /// fading to `far` elsewhere.
    pub fn new(light: i32, far: &[(i32, Colour)], near: &[(i32, Colour)]) -> Self {
        let pixel = |i| {
            let (x, y) = (i % WIDTH, i / WIDTH);
            mix(
                gradient(far, y),
                gradient(near, y),
                gaussian(x, light, 430.0),
            )
        };
        let pixels = (0..WIDTH * HEIGHT).map(pixel).collect();
        Self { pixels, light }
    }

    /// Blends `over` into one pixel, with opacity `amount` from 0 to 1.
    pub fn blend(&mut self, x: i32, y: i32, over: Rgb, amount: f32) {
        if (0..HEIGHT).contains(&y) {
            let pixel = &mut self.pixels[(y * WIDTH + x.rem_euclid(WIDTH)) as usize];
            *pixel = mix(*pixel, over, amount);
        }
    }

    /// Returns the colour of a [`Tint`] at column `x`.
    pub fn tint(&self, [far, near]: Tint, x: i32) -> Rgb {
        mix(rgb(far), rgb(near), gaussian(x, self.light, 380.0))
    }

    /// Returns the direction of the sun or moon from column `x`: -1 for left and 1 for right.
    pub fn towards_light(&self, x: i32) -> i32 {
        if offset(x, self.light) > 0 { -1 } else { 1 }
    }

    /// Blends `tint` over `shape`, with opacity `amount` from 0 to 1.
    pub fn fill(&mut self, shape: &Shape, tint: Tint, amount: f32) {
        for (x, y) in shape.points() {
            self.blend(x, y, self.tint(tint, x), amount);
        }
    }

    /// Converts the sky to opaque RGBA.
    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let pixel = self.pixels[(y * WIDTH as u32 + x) as usize];
            let [red, green, blue] = pixel.map(|channel| channel.round() as u8);
            Rgba([red, green, blue, u8::MAX])
        })
    }
}
