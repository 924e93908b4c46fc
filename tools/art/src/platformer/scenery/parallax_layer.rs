//! The canvas of a Platformer parallax layer. It tiles in both directions, and is painted in a few
//! close, dithered tones so that it looks as if seen through water.

use super::pattern::{dithered, periodic_noise};
use super::texture::{Texture, over};
use crate::draw::palette::Colour;
use crate::draw::shape::{Shape, rect};
use crate::math::wrap_offset;
use image::RgbaImage;

/// The width of a layer in pixels.
pub const WIDTH: i32 = 640;
/// The height of a layer in pixels.
pub const HEIGHT: i32 = 384;
/// The number of tones from one colour of a [`ToneRamp`] to the next.
const STEPS: i32 = 6;
/// The number of steps from clear to opaque.
const OPACITY_STEPS: i32 = 4;

/// The colours of tones 0, 6 and 12, from dark to light. The third may be translucent over the
/// second.
pub type ToneRamp = [Colour; 3];

/// A parallax layer being painted.
pub struct ParallaxLayer {
    picture: Texture,
    /// The colours that tones are painted in.
    pub ramp: ToneRamp,
}

impl ParallaxLayer {
    /// Returns a transparent layer.
    pub fn new(ramp: ToneRamp) -> Self {
        let picture = Texture::clear(WIDTH, HEIGHT);
        Self { picture, ramp }
    }

    /// Paints `shape`. `look` returns each pixel's tone, from 0 to 12, and its opacity, from 0 to
    /// 1.
    pub fn paint_translucent(&mut self, shape: &Shape, look: impl Fn(i32, i32) -> (f32, f32)) {
        let ramp = self.ramp;
        self.picture.blend(shape, |x, y| {
            let (tone, opacity) = look(x, y);
            let tone = dithered(tone, x, y).clamp(0, 2 * STEPS - 1);
            let from = (tone / STEPS) as usize;
            let full = i32::from(ramp[from + 1].rgba()[3]);
            let haze = ramp[from + 1].with_alpha((tone % STEPS * full / STEPS) as u8);
            let [red, green, blue, _] = over(ramp[from].rgba(), haze.rgba());
            let opacity_step =
                dithered(opacity * OPACITY_STEPS as f32, x, y).clamp(0, OPACITY_STEPS);
            [red, green, blue, (opacity_step * 255 / OPACITY_STEPS) as u8]
        });
    }

    /// Paints `shape` opaque. `tone` returns each pixel's tone, from 0 to 12.
    pub fn paint(&mut self, shape: &Shape, tone: impl Fn(i32, i32) -> f32) {
        self.paint_translucent(shape, |x, y| (tone(x, y), 1.0));
    }

    /// Fills the layer with tone `dim`, rising to `bright` at the centre of each `[x, y, rx, ry]`
    /// ellipse.
    pub fn fill_background(&mut self, openings: &[[i32; 4]], dim: f32, bright: f32) {
        self.paint(&rect(0, 0, WIDTH, HEIGHT), |x, y| {
            bright + (dim - bright) * ellipse_distance(openings, x, y).min(1.0)
        });
    }

    /// Blends over `shape` a colour that is not one of the layer's tones.
    pub fn fill(&mut self, shape: &Shape, colour: Colour) {
        self.picture.fill(shape, colour);
    }

    /// Draws a soft round glow.
    pub fn halo(&mut self, (cx, cy): (i32, i32), radius: i32, colour: Colour) {
        let area = rect(cx - radius, cy - radius, 2 * radius, 2 * radius);
        self.picture.paint(&area, |x, y| {
            let away = (((x - cx).pow(2) + (y - cy).pow(2)) as f32).sqrt() / radius as f32;
            colour.with_alpha(15 * dithered(3.0 * (1.0 - away).max(0.0), x, y) as u8)
        });
    }

    /// Returns the finished layer.
    pub fn image(self) -> RgbaImage {
        self.picture.0
    }
}

/// Returns a pixel's distance from the nearest `[x, y, rx, ry]` ellipse: 0 at its centre and 1 on
/// its edge.
pub fn ellipse_distance(openings: &[[i32; 4]], x: i32, y: i32) -> f32 {
    let squared = |&[cx, cy, rx, ry]: &[i32; 4]| {
        let u = wrap_offset(x - cx, WIDTH) as f32 / rx as f32;
        let v = wrap_offset(y - cy, HEIGHT) as f32 / ry as f32;
        u * u + v * v
    };
    openings.iter().map(squared).fold(f32::MAX, f32::min).sqrt()
}

/// Returns a slow random wave, from about -1 to 1, that repeats with the layer's height.
pub fn sway(seed: u32, y: i32) -> f32 {
    periodic_noise(seed, y, HEIGHT, 1..=3)
}

/// Returns 0 when `at` is `clear` and 1 when it is `solid`: linear between them, and clamped.
pub fn fade(at: i32, clear: i32, solid: i32) -> f32 {
    ((at - clear) as f32 / (solid - clear) as f32).clamp(0.0, 1.0)
}

/// Returns the light on a vertical cylinder, from about -1 to 1, at `across` (0 to 1) of its width.
pub fn cylinder_light(across: f32) -> f32 {
    1.0 - 2.6 * (across - 0.22).abs()
}
