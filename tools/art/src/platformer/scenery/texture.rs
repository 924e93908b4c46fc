//! An RGBA texture that wraps in both directions and alpha-blends what is drawn on it. The
//! Platformer's scenery uses it instead of a canvas, for translucent shadow and haze.

use crate::draw::palette::{Colour, steel};
use crate::draw::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// Returns the palette's darkest colour with this alpha, for shadows.
pub fn black(alpha: u8) -> Colour {
    steel(0).with_alpha(alpha)
}

/// Composites `top` over `under`. Both have straight (not premultiplied) alpha.
pub fn over(under: [u8; 4], top: [u8; 4]) -> [u8; 4] {
    let above = u32::from(top[3]) * 255;
    let below = u32::from(under[3]) * u32::from(255 - top[3]);
    let both = above + below;
    let mix = |i: usize| (u32::from(top[i]) * above + u32::from(under[i]) * below) / both.max(1);
    [mix(0), mix(1), mix(2), both / 255].map(|channel| channel as u8)
}

/// An RGBA image whose coordinates wrap around.
#[derive(Clone)]
pub struct Texture(pub RgbaImage);

impl Texture {
    /// Returns a transparent texture.
    pub fn clear(width: i32, height: i32) -> Self {
        Self(RgbaImage::new(width as u32, height as u32))
    }

    /// Returns a square texture filled with `ground`.
    pub fn square(side: i32, ground: Colour) -> Self {
        let side = side as u32;
        Self(RgbaImage::from_pixel(side, side, Rgba(ground.rgba())))
    }

    /// Returns a shape of all the pixels.
    pub fn whole(&self) -> Shape {
        rect(0, 0, self.0.width() as i32, self.0.height() as i32)
    }

    fn place(&self, x: i32, y: i32) -> (u32, u32) {
        let wrap = |at: i32, size: u32| at.rem_euclid(size as i32) as u32;
        (wrap(x, self.0.width()), wrap(y, self.0.height()))
    }

    /// Returns the RGBA of a pixel.
    pub fn get(&self, x: i32, y: i32) -> [u8; 4] {
        self.0[self.place(x, y)].0
    }

    /// Blends over each pixel of `shape` the RGBA that `rgba_at` returns for it.
    pub fn blend(&mut self, shape: &Shape, rgba_at: impl Fn(i32, i32) -> [u8; 4]) {
        for (x, y) in shape.points() {
            let place = self.place(x, y);
            self.0[place].0 = over(self.0[place].0, rgba_at(x, y));
        }
    }

    /// Blends over each pixel of `shape` the palette colour that `colour_at` returns for it.
    pub fn paint(&mut self, shape: &Shape, colour_at: impl Fn(i32, i32) -> Colour) {
        self.blend(shape, |x, y| colour_at(x, y).rgba());
    }

    /// Blends one colour over `shape`.
    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.paint(shape, |_, _| colour);
    }
}
