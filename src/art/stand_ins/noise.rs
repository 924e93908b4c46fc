//! Pictures that shaders use as tables of numbers: white noise, blue noise and a Bayer matrix.

use image::{Rgba, RgbaImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::paint::{keep_red, texels};

/// How far green and alpha trail red and blue, in texels right and down. Shaders rely on it to
/// read two slices of 3D noise in one fetch.
const PAIR_OFFSET: (u32, u32) = (37, 17);
/// The side of the blue-noise tile in texels. The time to make it grows with the fourth power.
const BLUE_TILE: usize = 64;
/// The standard deviation, in texels, of the Gaussian by which blue-noise points repel each other.
const REPULSION_SIGMA: f32 = 1.7;
/// The distance in texels beyond which that repulsion is left out.
const REPULSION_REACH: usize = 7;

/// Which channels of a texture hold noise.
#[derive(Clone, Copy, Debug)]
pub enum Channels {
    /// Red only.
    Grey,
    /// All four.
    Rgba,
}

/// Square slices of white noise.
pub fn white(size: u32, slices: u32, channels: Channels) -> Vec<RgbaImage> {
    let mut random = Pcg32::seed_from_u64(u64::from(size) * 2 + channels as u64);
    let slice = |_| {
        let picture = RgbaImage::from_fn(size, size, |_, _| Rgba(random.next_u32().to_le_bytes()));
        match channels {
            Channels::Grey => keep_red(picture),
            Channels::Rgba => picture,
        }
    };
    (0..slices).map(slice).collect()
}

/// White noise in red only.
pub fn grey(size: u32) -> RgbaImage {
    white(size, 1, Channels::Grey).remove(0)
}

/// White noise in four independent channels.
pub fn rgba(size: u32) -> RgbaImage {
    white(size, 1, Channels::Rgba).remove(0)
}

/// White noise whose green and alpha are shifted copies of its red and blue.
pub fn offset_pairs(size: u32) -> RgbaImage {
    let source = rgba(size);
    let (right, down) = PAIR_OFFSET;
    texels(size, |x, y| {
        let here = source[(x, y)];
        let behind = source[((x + size - right) % size, (y + size - down) % size)];
        Rgba([here[0], behind[0], here[2], behind[2]])
    })
}

/// The thresholds of ordered dithering, in red. `size` must be a power of two up to 16.
pub fn bayer(size: u32) -> RgbaImage {
    texels(size, |x, y| {
        let quadrant = |bit: u32| ((x ^ y) >> bit & 1) * 2 + (y >> bit & 1);
        let rank = (0..size.ilog2()).fold(0, |rank, bit| rank * 4 + quadrant(bit));
        Rgba([(rank * 256 / (size * size)) as u8, 0, 0, 255])
    })
}

/// Blue noise in four independent channels, repeated from a small tile.
pub fn blue(size: u32) -> RgbaImage {
    let tiles: Vec<_> = (0..4u64).into_par_iter().map(blue_tile).collect();
    texels(size, |x, y| {
        let index = y as usize % BLUE_TILE * BLUE_TILE + x as usize % BLUE_TILE;
        Rgba([0, 1, 2, 3].map(|channel| tiles[channel][index]))
    })
}

/// Ranks a tile's texels by always filling the largest void, as void-and-cluster dithering does.
fn blue_tile(seed: u64) -> Vec<u8> {
    const AREA: usize = BLUE_TILE * BLUE_TILE;
    /// The energy that a point adds at its centre. Integers make the search for the least fast.
    const PEAK_ENERGY: f32 = 1e6;
    /// Energies start at random values below this, so that points do not settle into a lattice.
    const ENERGY_JITTER: u32 = 30_000;

    let gaussian = |step: usize| {
        (-0.5 * (step.abs_diff(REPULSION_REACH) as f32 / REPULSION_SIGMA).powi(2)).exp()
    };
    let weights: Vec<f32> = (0..=2 * REPULSION_REACH).map(gaussian).collect();
    let wrap = |at: usize, step: usize| (at + step + BLUE_TILE - REPULSION_REACH) % BLUE_TILE;
    let mut random = Pcg32::seed_from_u64(seed);
    let mut energies: Vec<u32> = (0..AREA)
        .map(|_| random.next_u32() % ENERGY_JITTER)
        .collect();
    let mut tile = vec![0; AREA];
    for rank in 0..AREA {
        let least = energies.iter().copied().min();
        let void = energies
            .iter()
            .position(|&energy| Some(energy) == least)
            .expect("the tile is not empty");
        tile[void] = (rank * 256 / AREA) as u8;
        energies[void] = u32::MAX;
        for (down, row_weight) in weights.iter().enumerate() {
            for (across, weight) in weights.iter().enumerate() {
                let energy =
                    &mut energies[wrap(void / BLUE_TILE, down) * BLUE_TILE + wrap(void, across)];
                *energy = energy.saturating_add((PEAK_ENERGY * row_weight * weight) as u32);
            }
        }
    }
    tile
}
