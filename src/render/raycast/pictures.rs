//! The pictures that a raycaster draws a map with: the map's own, a contact shadow for sprites, and
//! the present frame of each animated one.
//!
//! A contact shadow is a dark billboard at the foot of a sprite, which shows where it stands.

use std::sync::LazyLock;

use glam::UVec2;
use image::RgbaImage;

use crate::art::{Picture, Role};
use crate::level::{Map, PictureId, TileAnimation};

/// The size of the contact shadow's picture, in texels. It is seen far wider than it is high, and a
/// square picture would be drawn from too small a mip level.
const SHADOW_SIZE: UVec2 = UVec2::new(256, 32);
/// The alpha at its centre. It is under one half, so that a shadow writes no depth.
const SHADOW_ALPHA: f32 = 124.0;

/// A soft black disc.
static SHADOW: LazyLock<Picture> = LazyLock::new(|| {
    let texel = |x, y| {
        let from_centre = (UVec2::new(x, y).as_vec2() + 0.5) * 2.0 / SHADOW_SIZE.as_vec2() - 1.0;
        let inside = (2.0 * (1.0 - from_centre.length())).clamp(0.0, 1.0);
        [
            0,
            0,
            0,
            (SHADOW_ALPHA * inside * inside * (3.0 - 2.0 * inside)) as u8,
        ]
        .into()
    };
    Picture::new(
        RgbaImage::from_fn(SHADOW_SIZE.x, SHADOW_SIZE.y, texel),
        Role::Cutout,
    )
});

/// Returns the map's pictures followed by the contact shadow, in the order of their ids.
pub fn all(map: &Map) -> Vec<&Picture> {
    map.pictures.iter().chain([&*SHADOW]).collect()
}

/// Returns the id of the contact shadow among [`all`] pictures.
pub fn shadow(map: &Map) -> PictureId {
    map.pictures.len() as PictureId
}

/// Returns the frame that `animation` shows at `seconds` of game time.
pub fn frame_at(animation: &TileAnimation, seconds: f64) -> PictureId {
    let frame = (seconds * f64::from(animation.frames_per_second)) as u64;
    animation.picture + (frame % u64::from(animation.frames)) as u32
}
