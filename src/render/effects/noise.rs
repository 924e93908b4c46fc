//! What a channel holds when the manifest binds no picture to it.

use image::{Rgba, RgbaImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const SIDE: u32 = 256;
/// Shadertoy's noise repeats its red in its green, and its blue in its alpha, so far to the right
/// and up. Many shaders rely on that to get two layers of 3D noise from one sample.
const ECHO: [u32; 2] = [37, 17];

pub fn new(channel: usize) -> RgbaImage {
    let mut random = Pcg32::seed_from_u64(channel as u64);
    let words: Vec<_> = (0..SIDE * SIDE).map(|_| random.next_u32()).collect();
    let at = |x: u32, y: u32| words[(y % SIDE * SIDE + x % SIDE) as usize].to_le_bytes();
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let (here, echo) = (at(x, y), at(x + SIDE - ECHO[0], y + ECHO[1]));
        Rgba([here[0], echo[0], here[1], echo[1]])
    })
}
