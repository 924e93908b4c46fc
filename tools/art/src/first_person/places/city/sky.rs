//! The town's sky: golden noon over hills that carry other painted towns.

use crate::draw::random::Rng;
use crate::draw::shape::{disc, lathe, rect};
use crate::first_person::places::landscape::{Range, clear_sky, clouds, fill, orb};
use crate::first_person::skies::panorama::Sky;
use image::RgbaImage;

/// `[centre column, base row, half width, height]` in pixels.
const CLOUDS: [[i32; 4]; 10] = [
    [220, 84, 66, 20],
    [760, 110, 56, 18],
    [1500, 76, 80, 24],
    [1860, 128, 60, 18],
    [480, 160, 70, 18],
    [1290, 152, 64, 16],
    [120, 200, 140, 56],
    [720, 204, 120, 36],
    [1120, 206, 100, 24],
    [1620, 202, 150, 60],
];

/// Returns the panorama. The sun is at a heading of 200 degrees.
pub fn noon() -> RgbaImage {
    let mut sky = clear_sky(
        200,
        &[0x2080d0, 0x2c9cdc, 0x50bce0, 0x98dcd8, 0xf4e8a8, 0xffd078],
    );
    orb(&mut sky, 72, 14.0, 66, [0xfff0a8, 0xfffce8]);
    clouds(&mut sky, &CLOUDS, &[0xe0a8a8, 0xf8c8a0, 0xffe8b8, 0xfffce4]);
    let mountains = Range {
        seed: 41,
        mean: 48.0,
        relief: 60.0,
        peaks: 3.5,
        octaves: 5,
        tones: [0xa48cc0, 0xe0b4b8, 0xf8d098],
    };
    let hills = Range {
        seed: 52,
        mean: 27.0,
        relief: 44.0,
        peaks: 4.0,
        octaves: 2,
        tones: [0x88a048, 0xe4c458, 0xb0b450],
    };
    mountains.draw(&mut sky);
    hills.draw(&mut sky);
    hills.plant(&mut sky, 50, (3, 3), [0x4c7c48, 0x7ca450]);
    hills.plant(&mut sky, 44, (2, 6), [0x285840, 0x407c44]);
    for centre in [60, 400, 730, 1050, 1400, 1750] {
        town(&mut sky, &hills, centre);
    }
    sky.image()
}

/// Draws terraces of houses under a domed tower.
fn town(sky: &mut Sky, hills: &Range, centre: i32) {
    /// The lit and the shaded side of each kind of house.
    const WALLS: [[u32; 2]; 5] = [
        [0xf4a8a0, 0xc87c88],
        [0xf8d470, 0xd0a058],
        [0x98c4e8, 0x7094cc],
        [0xa8deb4, 0x78b09c],
        [0xfff0d0, 0xd8bca8],
    ];
    let rng = &mut Rng(centre as u32);
    let summit = hills.ridge(centre) as i32;
    fill(
        sky,
        &disc(centre, summit - 21, 4).union(&rect(centre, summit - 29, 1, 5)),
        0x2ca6a0,
    );
    fill(sky, &rect(centre - 4, summit - 21, 8, 24), WALLS[4][0]);
    fill(sky, &rect(centre + 2, summit - 21, 2, 24), WALLS[4][1]);
    fill(sky, &rect(centre - 2, summit - 18, 2, 4), 0x70507c);
    for terrace in 0..4 {
        let reach = 18 + 14 * terrace;
        for x in (centre - reach..centre + reach).step_by(11) {
            let (x, [lit, shade]) = (x + rng.between(-2, 2), rng.pick(&WALLS));
            let top = hills.ridge(x) as i32 + 6 * terrace - rng.between(4, 8);
            fill(sky, &rect(x - 5, top, 10, 9), lit);
            fill(sky, &rect(x + 3, top, 2, 9), shade);
            fill(sky, &lathe(x, &[3, -3, 6, 0]).translate(0, top), 0xd0683c);
            fill(sky, &rect(x - 3, top + 2, 1, 2).mirror(x - 1), 0x70507c);
        }
    }
}
