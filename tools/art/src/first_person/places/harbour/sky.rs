//! The harbour's sky: an aurora and a great moon over mountains and a far shore.

use crate::draw::random::Rng;
use crate::draw::shape::{disc, lathe, rect};
use crate::first_person::castle::sky::gradient;
use crate::first_person::castle::smooth_noise::{fractal, periodic};
use crate::first_person::places::landscape::{
    Range, UNIFORM_ROWS, clear_sky, clouds, fill, hex, orb, posterise,
};
use crate::first_person::skies::panorama::{Sky, WIDTH, gaussian};
use crate::math::{sin_turns, smoothstep};
use image::RgbaImage;

const MOON_ROW: i32 = 112;
const MOON_RADIUS: i32 = 30;

/// Returns the panorama. The moon is at a heading of 60 degrees.
pub fn aurora_night() -> RgbaImage {
    let mut sky = clear_sky(
        60,
        &[0x161468, 0x1c1c80, 0x242898, 0x2c3cac, 0x4050bc, 0x6c60c8],
    );
    stars(&mut sky);
    aurora(&mut sky, 1, 134.0);
    aurora(&mut sky, 6, 180.0);
    moon(&mut sky);
    let banks = [
        [250, 150, 70, 14],
        [430, 166, 84, 16],
        [1000, 204, 110, 20],
        [1700, 200, 100, 22],
    ];
    clouds(&mut sky, &banks, &[0x343c9c, 0x4858b8, 0x7890dc, 0xb0c8f4]);
    let mountains = Range {
        seed: 8,
        mean: 46.0,
        relief: 76.0,
        peaks: 4.5,
        octaves: 5,
        tones: [0x282c88, 0x5468c4, 0x3c48a8],
    };
    let shore = Range {
        seed: 31,
        mean: 18.0,
        relief: 26.0,
        peaks: 3.5,
        octaves: 3,
        tones: [0x141c5c, 0x1c3874, 0x182868],
    };
    mountains.draw(&mut sky);
    shore.draw(&mut sky);
    shore.plant(&mut sky, 90, (2, 5), [0x101850, 0x184470]);
    villages(&mut sky, &shore);
    sky.image()
}

fn stars(sky: &mut Sky) {
    let rng = &mut Rng(17);
    for _ in 0..1100 {
        let (x, y) = (
            rng.between(0, WIDTH - 1),
            rng.between(UNIFORM_ROWS + 4, 200),
        );
        let colour = hex(rng.pick(&[0xaae4f8, 0xfff8e2, 0xfcde78]));
        if rng.one_in(18) {
            for (dx, dy) in [(0, 0), (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                sky.blend(x + dx, y + dy, colour, 0.5);
            }
        }
        sky.blend(x, y, colour, rng.between(1, 4) as f32 / 4.0);
    }
}

/// Draws one curtain, green at its winding hem near row `hem` and violet at the top.
fn aurora(sky: &mut Sky, seed: u32, hem: f32) {
    const TONES: [u32; 4] = [0x90ffc8, 0x30e0a8, 0x38a0e0, 0xc050e0];
    for x in 0..WIDTH {
        let along =
            |seed, cells: i32| periodic(seed, (x * cells) as f32 / WIDTH as f32, 0.0, (cells, 1));
        let fold = sin_turns(x as f32 * 11.0 / WIDTH as f32 + 2.0 * along(seed + 1, 14));
        let foot = hem + 50.0 * (along(seed, 7) - 0.5) + 11.0 * fold;
        let strength =
            smoothstep(2.4 * along(seed + 2, 6) - 0.25) * (1.0 - gaussian(x, sky.light, 150.0));
        let ray = 0.6 * along(seed + 3, 170) + 0.4 * along(seed + 4, 512);
        let height = 44.0 + 36.0 * ray;
        for y in (foot - height) as i32..foot as i32 + 6 {
            let up = (foot - y as f32) / height;
            let amount =
                strength * (0.6 + 0.4 * ray) * smoothstep(1.0 + 12.0 * up) * (1.0 - up).min(1.0);
            if y > UNIFORM_ROWS {
                sky.blend(
                    x,
                    y,
                    gradient(&TONES, posterise(1.25 * up, 9.0)),
                    posterise(amount, 12.0),
                );
            }
        }
    }
}

/// Draws the moon with its seas and craters.
fn moon(sky: &mut Sky) {
    orb(
        sky,
        MOON_ROW,
        MOON_RADIUS as f32 + 0.5,
        104,
        [0x90b8f8, 0xfff8dc],
    );
    let cx = sky.light;
    for (x, y) in disc(cx, MOON_ROW, MOON_RADIUS - 1).points() {
        let sea = fractal(12, (x as f32 / 13.0, y as f32 / 13.0), 3);
        sky.blend(
            x,
            y,
            hex(0xc8c4d4),
            posterise(smoothstep((sea - 0.46) / 0.2), 3.0) * 0.7,
        );
    }
    for [dx, dy, radius] in [[-12, 14, 4], [9, 19, 3], [17, -6, 3], [-4, -17, 2]] {
        let crater = disc(cx + dx, MOON_ROW + dy, radius);
        fill(sky, &crater, 0xe4dcd0);
        fill(sky, &crater.edge(-1, -1), 0xc0b8c8);
    }
}

/// Draws clusters of cottages with lit windows.
fn villages(sky: &mut Sky, shore: &Range) {
    let rng = &mut Rng(4);
    for centre in [120, 520, 860, 1240, 1560, 1880] {
        for _ in 0..11 {
            let x = centre + rng.between(-50, 50);
            let y = shore.ridge(x) as i32 + rng.between(0, 12);
            fill(sky, &lathe(x, &[0, -8, 5, -3]).translate(0, y), 0x4c4ca4);
            fill(sky, &rect(x - 4, y - 3, 8, 5), 0x242870);
            fill(
                sky,
                &rect(x - rng.between(0, 2), y - 2, 2, 2),
                rng.pick(&[0xfcde78, 0xf9a044]),
            );
        }
    }
}
