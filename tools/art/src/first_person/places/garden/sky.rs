//! The garden's sky: a bright morning over green downs.

use crate::first_person::places::landscape::{Range, clear_sky, clouds, orb};
use image::RgbaImage;

/// `[centre column, base row, half width, height]` in pixels.
const CLOUDS: [[i32; 4]; 15] = [
    [90, 92, 70, 30],
    [420, 70, 44, 18],
    [900, 104, 84, 24],
    [1270, 66, 52, 20],
    [1640, 110, 90, 40],
    [300, 150, 60, 22],
    [1130, 146, 46, 16],
    [1440, 140, 36, 12],
    [1900, 156, 56, 20],
    [130, 204, 130, 50],
    [520, 196, 80, 24],
    [820, 200, 110, 44],
    [1290, 202, 160, 38],
    [1640, 198, 80, 26],
    [1850, 208, 90, 30],
];

/// Returns the panorama. The sun is at a heading of 115 degrees.
pub fn morning() -> RgbaImage {
    let mut sky = clear_sky(
        115,
        &[0x2c6cd8, 0x3884e4, 0x50a0ee, 0x78c0f4, 0xa8e0f8, 0xd8f4f0],
    );
    orb(&mut sky, 92, 12.0, 84, [0xfff8d8, 0xfffef4]);
    clouds(&mut sky, &CLOUDS, &[0x98b0e8, 0xc0ccf4, 0xf0ecf8, 0xfffcf0]);
    let mountains = Range {
        seed: 3,
        mean: 50.0,
        relief: 64.0,
        peaks: 4.0,
        octaves: 5,
        tones: [0x6c8cd4, 0x98b4e8, 0xa0d8dc],
    };
    let far = Range {
        seed: 14,
        mean: 34.0,
        relief: 40.0,
        peaks: 3.5,
        octaves: 2,
        tones: [0x4ca484, 0x84c888, 0xa8dca4],
    };
    let near = Range {
        seed: 25,
        mean: 18.0,
        relief: 28.0,
        peaks: 4.0,
        octaves: 2,
        tones: [0x4c9c48, 0x9cd054, 0x78bc50],
    };
    mountains.draw(&mut sky);
    far.draw(&mut sky);
    far.plant(&mut sky, 60, (2, 3), [0x348474, 0x50a078]);
    near.draw(&mut sky);
    near.plant(&mut sky, 40, (4, 5), [0x246c44, 0x48984c]);
    near.plant(&mut sky, 16, (4, 4), [0xc86c94, 0xf4acc0]);
    sky.image()
}
