//! The lighting overlays that the Platformer draws over its levels.

use super::dual_grid::{CELL, HALF_CELL};
use super::texture::{Texture, black};
use crate::draw::palette::{Colour, steel};
use crate::math::{sin_turns, smoothstep};

/// A translucent light shaft from the top left, which widens and splits into streaks.
pub fn shaft() -> Texture {
    const SIZE: (i32, i32) = (96, 320);
    let mut texture = Texture::clear(SIZE.0, SIZE.1);
    texture.paint(&texture.whole(), |x, y| {
        let down = y as f32 / (SIZE.1 - 1) as f32;
        let across = (x as f32 - 18.0 - 48.0 * down) / (15.0 + 14.0 * down);
        let streaks = 0.8 + 0.2 * sin_turns(1.7 * across + 0.4);
        let ends = smoothstep(down * 5.0) * smoothstep((1.0 - down) * 1.4);
        let strength = smoothstep(1.4 * (1.0 - across.abs())) * streaks * ends;
        steel(8).with_alpha((strength * 50.0).round() as u8 * 4)
    });
    texture
}

/// A black overlay that is transparent in the middle and darkens the edges of the screen.
pub fn vignette() -> Texture {
    const SIZE: (i32, i32) = (320, 180);
    /// The game fills what lies beyond the picture with this alpha.
    const BORDER: f32 = 120.0;
    let mut texture = Texture::clear(SIZE.0, SIZE.1);
    texture.paint(&texture.whole(), |x, y| {
        let clear =
            |at: i32, size: i32| smoothstep(at.min(size - 1 - at) as f32 / (0.22 * size as f32));
        black((BORDER * (1.0 - clear(x, SIZE.0) * clear(y, SIZE.1))).round() as u8)
    });
    texture
}

/// The darkness of unlit caves, in 32 strengths side by side. The game draws one at every point of
/// a grid of half cells. Each frame's transmission is raised to a bilinear weight, so the product
/// of the overlapping frames interpolates smoothly between the points.
pub fn gloom() -> Texture {
    const FRAMES: i32 = 32;
    /// The share of the light that the last frame lets through.
    const DARKEST: f32 = 0.04;
    const INK: Colour = Colour::on_ramp(&[0x080618], 0);
    let tent = |at: i32| 1.0 - ((at - HALF_CELL) as f32 + 0.5).abs() / HALF_CELL as f32;
    let mut texture = Texture::clear(FRAMES * CELL, CELL);
    for (x, y, pixel) in texture.0.enumerate_pixels_mut() {
        let (x, y) = (x as i32, y as i32);
        let strength = (x / CELL + 1) as f32 / FRAMES as f32;
        let transmission = libm::powf(DARKEST, strength * tent(x % CELL) * tent(y));
        pixel.0 = INK
            .with_alpha((255.0 * (1.0 - transmission)).round() as u8)
            .rgba();
    }
    texture
}
