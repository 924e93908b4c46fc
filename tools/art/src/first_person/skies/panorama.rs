//! A picture of the whole horizon, in blended colours, that knows where its light is.

use crate::chance::noise;
use crate::palette::Ink;
use crate::shape::{Shape, nearest};
use image::{Rgba, RgbaImage};

pub const WIDTH: i32 = 2048;
pub const HEIGHT: i32 = 256;

type Colour = [f32; 3];

pub fn colour(ink: Ink) -> Colour {
    let [red, green, blue, _] = ink.rgba();
    [red, green, blue].map(f32::from)
}

pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * amount.clamp(0.0, 1.0))
}

/// The colour at row `y` of a gradient with the given `(row, ink)` stops.
fn gradient(stops: &[(i32, Ink)], y: i32) -> Colour {
    stops.windows(2).fold(colour(stops[0].1), |above, pair| {
        let amount = (y - pair[0].0) as f32 / (pair[1].0 - pair[0].0) as f32;
        mix(above, colour(pair[1].1), amount)
    })
}

/// The columns from `from` to `x`, the short way round.
fn offset(x: i32, from: i32) -> i32 {
    nearest(x - from, WIDTH)
}

/// A bell curve that is 1 at column `centre`.
pub fn nearness(x: i32, centre: i32, spread: f32) -> f32 {
    let distance = offset(x, centre) as f32 / spread;
    libm::expf(-distance * distance)
}

/// Noise along the horizon that meets itself at north; `size` must divide the width.
pub fn round_noise(seed: u32, x: i32, size: i32) -> f32 {
    let x = x.rem_euclid(WIDTH);
    let overlap = ((x - (WIDTH - size)) as f32 / size as f32).max(0.0);
    let at = |x| noise(seed, x, 0, size, 1);
    at(x) * (1.0 - overlap) + at(x - WIDTH) * overlap
}

/// The inks of a cloud or a ridge, far from the light and close to it.
pub type Tint = [Ink; 2];

pub struct Sky {
    pixels: Vec<Colour>,
    /// The column of the sun or the moon.
    pub light: i32,
}

impl Sky {
    pub fn new(light: i32, far: &[(i32, Ink)], near: &[(i32, Ink)]) -> Self {
        let pixel = |i| {
            let (x, y) = (i % WIDTH, i / WIDTH);
            mix(
                gradient(far, y),
                gradient(near, y),
                nearness(x, light, 430.0),
            )
        };
        let pixels = (0..WIDTH * HEIGHT).map(pixel).collect();
        Self { pixels, light }
    }

    pub fn blend(&mut self, x: i32, y: i32, over: Colour, amount: f32) {
        if (0..HEIGHT).contains(&y) {
            let pixel = &mut self.pixels[(y * WIDTH + x.rem_euclid(WIDTH)) as usize];
            *pixel = mix(*pixel, over, amount);
        }
    }

    pub fn tint(&self, [far, near]: Tint, x: i32) -> Colour {
        mix(colour(far), colour(near), nearness(x, self.light, 380.0))
    }

    /// Which way the light is from column `x`: -1 for left and 1 for right.
    pub fn towards_light(&self, x: i32) -> i32 {
        if offset(x, self.light) > 0 { -1 } else { 1 }
    }

    pub fn wash(&mut self, shape: &Shape, tint: Tint, amount: f32) {
        for (x, y) in shape.points() {
            self.blend(x, y, self.tint(tint, x), amount);
        }
    }

    pub fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let pixel = self.pixels[(y * WIDTH as u32 + x) as usize];
            let [red, green, blue] = pixel.map(|channel| channel.round() as u8);
            Rgba([red, green, blue, u8::MAX])
        })
    }
}
