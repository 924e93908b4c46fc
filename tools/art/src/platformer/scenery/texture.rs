//! A picture that meets itself on every side, on which translucent inks blend as shadow or haze.

use crate::palette::{Ink, steel};
use crate::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// The darkest ink, as a shadow of the given strength.
pub fn night(alpha: u8) -> Ink {
    steel(0).with_alpha(alpha)
}

/// The colour of `top` seen over `under`.
pub fn over(under: [u8; 4], top: [u8; 4]) -> [u8; 4] {
    let above = u32::from(top[3]) * 255;
    let below = u32::from(under[3]) * u32::from(255 - top[3]);
    let both = above + below;
    let mix = |i: usize| (u32::from(top[i]) * above + u32::from(under[i]) * below) / both.max(1);
    [mix(0), mix(1), mix(2), both / 255].map(|channel| channel as u8)
}

#[derive(Clone)]
pub struct Picture(pub RgbaImage);

impl Picture {
    pub fn clear(width: i32, height: i32) -> Self {
        Self(RgbaImage::new(width as u32, height as u32))
    }

    pub fn square(side: i32, ground: Ink) -> Self {
        let side = side as u32;
        Self(RgbaImage::from_pixel(side, side, Rgba(ground.rgba())))
    }

    pub fn whole(&self) -> Shape {
        rect(0, 0, self.0.width() as i32, self.0.height() as i32)
    }

    fn place(&self, x: i32, y: i32) -> (u32, u32) {
        let wrap = |at: i32, size: u32| at.rem_euclid(size as i32) as u32;
        (wrap(x, self.0.width()), wrap(y, self.0.height()))
    }

    pub fn get(&self, x: i32, y: i32) -> [u8; 4] {
        self.0[self.place(x, y)].0
    }

    pub fn blend(&mut self, shape: &Shape, colour_at: impl Fn(i32, i32) -> [u8; 4]) {
        for (x, y) in shape.points() {
            let place = self.place(x, y);
            self.0[place].0 = over(self.0[place].0, colour_at(x, y));
        }
    }

    pub fn paint(&mut self, shape: &Shape, ink_at: impl Fn(i32, i32) -> Ink) {
        self.blend(shape, |x, y| ink_at(x, y).rgba());
    }

    pub fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.paint(shape, |_, _| ink);
    }
}
