//! The noise texture that a channel holds when the manifest binds no picture to it.

use image::{Rgba, RgbaImage, imageops};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

const SIDE: u32 = 256;
/// In Shadertoy's noise, green is red and alpha is blue moved this many texels right and up. Many
/// shaders rely on that to get two layers of 3D noise from one sample.
const LAYER_OFFSET: [u32; 2] = [37, 17];

/// With `is_flipped` the texture is upside down, which makes the layer offset (37,239). One texture
/// cannot have both offsets: it would repeat every two rows.
pub fn new(channel: usize, is_flipped: bool) -> RgbaImage {
    let mut random = Pcg32::seed_from_u64(channel as u64);
    let words: Vec<_> = (0..SIDE * SIDE).map(|_| random.next_u32()).collect();
    let at = |x: u32, y: u32| words[(y % SIDE * SIDE + x % SIDE) as usize].to_le_bytes();
    let mut noise = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let (here, moved) = (
            at(x, y),
            at(x + SIDE - LAYER_OFFSET[0], y + LAYER_OFFSET[1]),
        );
        Rgba([here[0], moved[0], here[1], moved[1]])
    });
    if is_flipped {
        imageops::flip_vertical_in_place(&mut noise);
    }
    noise
}
