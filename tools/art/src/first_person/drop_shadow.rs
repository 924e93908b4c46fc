//! Adds a soft drop shadow under a billboard sprite, so that it appears to stand on the floor.

use image::{Rgba, RgbaImage, imageops};

use crate::draw::palette::steel;

/// Texels added at each side of a frame, and below it.
const MARGIN: u32 = 5;
const BELOW: u32 = 3;
/// The alpha of the shadow's centre, and of its edge.
const CORE_ALPHA: u8 = 110;
const EDGE_ALPHA: u8 = 55;

/// Returns `sheet`, a row of `frames` frames, with each frame enlarged and an elliptical shadow
/// under it.
pub fn with_drop_shadow(sheet: &RgbaImage, frames: u32) -> RgbaImage {
    let (width, height) = (sheet.width() / frames, sheet.height());
    let is_foot = |x: &u32| (height - 4..height).any(|y| sheet[(*x, y)][3] == u8::MAX);
    let foot = (0..width).find(is_foot).map_or(0, |x| width - 2 * x);
    // The shadow is at least half as wide as the frame, because a tree's is wider than its trunk.
    let reach = (foot.max(width / 2) / 2 + MARGIN) as f32;
    let cell = width + 2 * MARGIN;
    let mut result = RgbaImage::from_fn(cell * frames, height + BELOW, |x, y| {
        let across = ((x % cell) as f32 + 0.5 - cell as f32 / 2.0) / reach;
        let down = (y as f32 + 1.5 - height as f32) / (BELOW + 1) as f32;
        match across * across + down * down {
            ..0.6 => Rgba(steel(0).with_alpha(CORE_ALPHA).rgba()),
            ..1.0 => Rgba(steel(0).with_alpha(EDGE_ALPHA).rgba()),
            _ => Rgba([0; 4]),
        }
    });
    for n in 0..frames {
        let mut frame = imageops::crop_imm(sheet, n * width, 0, width, height).to_image();
        // Fade translucent texels near the sides, where a clipped halo would show a straight edge.
        for (x, _, texel) in frame
            .enumerate_pixels_mut()
            .filter(|(.., texel)| texel[3] < u8::MAX)
        {
            let inside = (x + 1).min(width - x).min(MARGIN);
            texel[3] = (u32::from(texel[3]) * inside / MARGIN) as u8;
        }
        imageops::overlay(&mut result, &frame, (n * cell + MARGIN).into(), 0);
    }
    result
}
