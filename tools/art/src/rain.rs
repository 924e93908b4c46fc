//! The textures of the built-in mod `rain`: the face of split stone, as heights and as normals.
//! It has no joints, so that it can lie over any level's own masonry.

use crate::draw::random::Rng;
use crate::first_person::castle::smooth_noise::periodic;
use crate::math::smoothstep;
use image::{Rgba, RgbaImage};

/// The side of both textures, in texels.
const SIDE: i32 = 256;
/// The height of the relief from black to white, in texels.
const RELIEF: f32 = 14.0;
/// Heights and normals are rounded to multiples of this many levels, which halves the files.
const ROUNDING: f32 = 5.0;

/// Returns each texture with its path under `assets/mods/`.
pub fn textures() -> [(&'static str, RgbaImage); 2] {
    [
        ("rain/stone", texture(heights)),
        ("rain/stone-normals", texture(normal)),
    ]
}

fn texture(levels_at: fn(i32, i32) -> [f32; 3]) -> RgbaImage {
    RgbaImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let [red, green, blue] = levels_at(x as i32, y as i32).map(|level| level.round() as u8);
        Rgba([red, green, blue, u8::MAX])
    })
}

fn rounded(level: f32) -> f32 {
    (level / ROUNDING).round() * ROUNDING
}

/// Red is the height of the stone. Green is a broad swell, which shapes puddles and clouds.
fn heights(x: i32, y: i32) -> [f32; 3] {
    let swell = 0.55 * noise(1, x, y, 5) + 0.3 * noise(2, x, y, 11) + 0.15 * noise(3, x, y, 23);
    [rounded(255.0 * height(x, y)), 255.0 * swell, 0.0]
}

/// Red is the normal's lean to the right and green its lean downwards, with 128 for none.
fn normal(x: i32, y: i32) -> [f32; 3] {
    let right = 0.5 * RELIEF * (height(x - 1, y) - height(x + 1, y));
    let down = 0.5 * RELIEF * (height(x, y - 1) - height(x, y + 1));
    let scale = 127.0 / (1.0 + right * right + down * down).sqrt();
    [right, down, 1.0].map(|part| 128.0 + rounded(part * scale))
}

/// Returns the stone's height from 0 to 1: broad worn lumps, chipped by a chisel, and a fine grain.
fn height(x: i32, y: i32) -> f32 {
    let lumps = 1.0 - smoothstep(0.9 * nearest_point(4, x, y, 8));
    let chips = nearest_point(5, x, y, 19);
    0.1 + 0.6 * lumps + 0.2 * chips * chips + 0.07 * noise(6, x, y, 64)
}

/// Returns seamless noise from 0 to 1, with `cells` lattice cells to a side.
fn noise(seed: u32, x: i32, y: i32, cells: i32) -> f32 {
    let [u, v] = in_cells(x, y, cells);
    periodic(seed, u, v, (cells, cells))
}

/// Scatters one point in each cell of a seamless lattice, and returns the distance to the nearest,
/// in cells.
fn nearest_point(seed: u32, x: i32, y: i32, cells: i32) -> f32 {
    let [u, v] = in_cells(x, y, cells);
    let distances = (0..9).map(|n| {
        let (column, row) = (u as i32 + n % 3 - 1, v as i32 + n / 3 - 1);
        let index = row.rem_euclid(cells) * cells + column.rem_euclid(cells);
        let mut rng = Rng(seed << 16 ^ index as u32);
        let mut within = |cell: i32| cell as f32 + rng.between(10, 90) as f32 / 100.0;
        libm::hypotf(within(column) - u, within(row) - v)
    });
    distances.fold(1.0, f32::min)
}

fn in_cells(x: i32, y: i32, cells: i32) -> [f32; 2] {
    [x, y].map(|texel| (texel.rem_euclid(SIDE) * cells) as f32 / SIDE as f32)
}
