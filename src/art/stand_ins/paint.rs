//! Turns functions of position into pictures. Colours are sRGB from 0 to 1, and y runs down.

use glam::{Vec2, Vec3, vec2};
use image::{Rgba, RgbaImage};
use rayon::prelude::*;

use super::pattern::{divide, random};

/// Units of a surface's height to the width of its picture.
const HEIGHT_UNITS: f32 = 1000.0;

/// One point of a material, before it is lit.
pub struct Surface {
    /// The colour that it has where it is level.
    pub colour: Vec3,
    /// Height in thousandths of the picture's width.
    pub height: f32,
}

/// Unpacks a colour written as `0xRRGGBB`.
pub fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) * (1.0 / 255.0)
}

/// The colour at `position`, from 0 to 1, along evenly spaced stops.
pub fn ramp(stops: &[u32], position: f32) -> Vec3 {
    let scaled = position.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    let index = scaled as usize;
    rgb(stops[index]).lerp(rgb(stops[index + 1]), scaled - index as f32)
}

/// Eases from 0 at `from` to 1 at `to`. Either may be the greater.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Rounds a value from 0 to 1 to a byte, saturating outside that range.
pub fn byte(value: f32) -> u8 {
    (value * 255.0 + 0.5) as u8
}

/// Makes a square picture from a function of column and row, on all cores.
pub fn texels(size: u32, texel: impl Fn(u32, u32) -> Rgba<u8> + Sync) -> RgbaImage {
    let mut picture = RgbaImage::new(size, size);
    let rows = picture.par_chunks_mut(4 * size as usize).zip(0..size);
    rows.for_each(|(row, y)| {
        for (bytes, x) in row.chunks_exact_mut(4).zip(0..) {
            bytes.copy_from_slice(&texel(x, y).0);
        }
    });
    picture
}

/// Paints a function of texture coordinates, with more samples where neighbours differ sharply.
pub fn antialiased(size: u32, colour: impl Fn(Vec2) -> Vec3 + Sync) -> RgbaImage {
    /// The difference in green, out of 255, that counts as an edge.
    const EDGE_CONTRAST: u8 = 20;
    /// Offsets in texels. No two share a row or a column.
    const EXTRA_SAMPLES: [Vec2; 2] = [vec2(-0.33, 0.33), vec2(0.33, -0.33)];

    let draft = texels(size, |x, y| opaque(colour(centre(x, y, size))));
    texels(size, |x, y| {
        let first = draft[(x, y)];
        let around = |at: u32| [at.saturating_sub(1), (at + 1).min(size - 1)];
        let differs = |at| draft[at][1].abs_diff(first[1]) > EDGE_CONTRAST;
        let on_edge = around(x).iter().any(|&x| differs((x, y)))
            || around(y).iter().any(|&y| differs((x, y)));
        if !on_edge {
            return first;
        }
        let [second, third] =
            EXTRA_SAMPLES.map(|offset| colour(centre(x, y, size) + offset / size as f32));
        opaque((rgb(u32::from_be_bytes(first.0) >> 8) + second + third) / 3.0)
    })
}

/// Paints a tiling material, lit from the top left.
pub fn relief(size: u32, surface: fn(Vec2) -> Surface) -> RgbaImage {
    /// Samples along each side. Larger pictures interpolate between them, to save time.
    const SAMPLES: u32 = 512;
    /// The range of the change in brightness from texel to texel, which hides the interpolation.
    const GRAIN: f32 = 0.08;

    let grid = || {
        (0..SAMPLES * SAMPLES)
            .into_par_iter()
            .map(|index| (index % SAMPLES, index / SAMPLES))
    };
    let index = |x: u32, y: u32| (y % SAMPLES * SAMPLES + x % SAMPLES) as usize;
    let surfaces: Vec<_> = grid()
        .map(|(x, y)| surface(centre(x, y, SAMPLES)))
        .collect();
    let light = |(x, y)| {
        let [here, right, below] =
            [index(x, y), index(x + 1, y), index(x, y + 1)].map(|at| &surfaces[at]);
        let fall = here.height - vec2(right.height, below.height);
        here.colour * lighting(fall.extend(HEIGHT_UNITS / SAMPLES as f32).normalize())
    };
    let lit: Vec<_> = grid().map(light).collect();
    texels(size, |x, y| {
        let [(left, across), (top, down)] =
            [x, y].map(|at| divide(at as f32 / size as f32, SAMPLES));
        let row = |y| lit[index(left, y)].lerp(lit[index(left + 1, y)], across);
        let grain = 1.0 + GRAIN * (random(x, y) - 0.5);
        opaque(row(top).lerp(row(top + 1), down) * grain)
    })
}

/// The light on a material, which is white where it is level.
fn lighting(normal: Vec3) -> Vec3 {
    const TO_LIGHT: Vec3 = Vec3::new(-0.45, -0.55, 0.7);
    const AMBIENT: Vec3 = Vec3::new(0.36, 0.38, 0.43);
    AMBIENT + (1.0 - AMBIENT) * normal.dot(TO_LIGHT).max(0.0) / TO_LIGHT.z
}

/// Makes a picture read as a one-channel texture does: green and blue 0, and opaque.
pub fn keep_red(mut picture: RgbaImage) -> RgbaImage {
    for texel in picture.pixels_mut() {
        *texel = Rgba([texel[0], 0, 0, 255]);
    }
    picture
}

/// The texture coordinates of a texel's centre.
pub fn centre(x: u32, y: u32, size: u32) -> Vec2 {
    (vec2(x as f32, y as f32) + 0.5) / size as f32
}

/// The opaque texel of a colour.
pub fn opaque(colour: Vec3) -> Rgba<u8> {
    Rgba([byte(colour.x), byte(colour.y), byte(colour.z), 255])
}
