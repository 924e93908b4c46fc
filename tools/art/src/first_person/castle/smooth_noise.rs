//! Value noise at fractional coordinates, either endless or repeating with a tile.

use crate::draw::canvas::TILE;
use crate::draw::random::Rng;
use crate::math::smoothstep;

/// Returns noise from 0 to 1 on a lattice of unit cells, which repeats every `columns` by `rows`.
pub fn periodic(seed: u32, u: f32, v: f32, (columns, rows): (i32, i32)) -> f32 {
    let corner = |right: i32, down: i32| {
        let column = (u.floor() as i32 + right).rem_euclid(columns) as u32;
        let row = (v.floor() as i32 + down).rem_euclid(rows) as u32;
        Rng(Rng(seed << 16 ^ column).next_u32() ^ row).next_u32() as f32 / u32::MAX as f32
    };
    let blend = |from: f32, to: f32, at: f32| from + (to - from) * smoothstep(at - at.floor());
    let across = |down| blend(corner(0, down), corner(1, down), u);
    blend(across(0), across(1), v)
}

/// Returns noise from -1 to 1 that is seamless on a tile, with `columns` by `rows` lattice cells.
pub fn tiled(seed: u32, x: i32, y: i32, columns: i32, rows: i32) -> f32 {
    let scale = |texel: i32, cells: i32| (texel * cells) as f32 / TILE as f32;
    2.0 * periodic(seed, scale(x, columns), scale(y, rows), (columns, rows)) - 1.0
}

/// Returns fractal noise from 0 to 1. Each octave is rotated, which hides the lattice.
pub fn fractal(seed: u32, (mut u, mut v): (f32, f32), octaves: u32) -> f32 {
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for octave in 0..octaves {
        sum += weight * periodic(seed + octave, u, v, (4096, 4096));
        total += weight;
        weight *= 0.52;
        (u, v) = (1.6 * u - 1.3 * v + 7.3, 1.3 * u + 1.6 * v + 2.9);
    }
    sum / total
}
