//! The clouds of the castle's sky, lit from below by the setting sun.

use super::sky::{MOON, SUN, from_sun, gradient};
use super::smooth_noise::{fractal, periodic};
use crate::draw::random::Rng;
use crate::first_person::skies::panorama::{Rgb, Sky, WIDTH, gaussian, mix};
use crate::math::{smoothstep, wrap_offset};

/// Rounds `value` to a multiple of `1 / steps`. Flat tones look painted, and compress well.
fn posterise(value: f32, steps: f32) -> f32 {
    (value * steps).round() / steps
}

/// Returns the colour of cloud at a pixel. `light` is 0 in shadow and 1 in full sun.
fn cloud_colour(x: i32, y: i32, light: f32) -> Rgb {
    const FAR: [u32; 4] = [0x2e2e6c, 0x443c80, 0x6c5094, 0xa06ca4];
    const MIDDLE: [u32; 4] = [0x483878, 0x844c8c, 0xd86884, 0xfca088];
    const NEAR: [u32; 4] = [0x8c4474, 0xd85c64, 0xfc9c54, 0xffe8a0];
    let distance = from_sun(x, y, 1.9);
    let dusk = mix(
        gradient(&MIDDLE, light),
        gradient(&FAR, light),
        smoothstep((distance - 380.0) / 560.0),
    );
    mix(
        gradient(&NEAR, light),
        dusk,
        smoothstep((distance - 90.0) / 380.0),
    )
}

/// Draws long streaks of high cloud. They thin out before the top rows.
pub fn high_sheet(sky: &mut Sky) {
    let density = |x: i32, y: f32| {
        // Rows crowd towards the horizon, and the streaks sweep up on either side of the sun.
        let sweep = 0.1 * (230.0 - y) * (1.0 - gaussian(x, SUN.0, 260.0));
        let depth = -libm::logf(330.0 - y - 2.0 * sweep);
        let layer = |seed, columns: i32, rows: f32| {
            let across = x.rem_euclid(WIDTH) as f32 * columns as f32 / WIDTH as f32;
            let shear = 2.0
                * periodic(
                    seed + 9,
                    across / 2.0,
                    depth * rows / 4.0,
                    (columns / 2, 4096),
                );
            periodic(seed, across, depth * rows + shear, (columns, 4096)) - 0.5
        };
        let shape = 0.42 * layer(31, 12, 8.0)
            + 0.26 * layer(2, 28, 17.0)
            + 0.16 * layer(3, 70, 30.0)
            + 0.11 * layer(4, 170, 48.0)
            + 0.06 * layer(5, 380, 85.0);
        let cover = 0.15 * gaussian(x, SUN.0, 560.0)
            - 0.36 * smoothstep((66.0 - y) / 60.0)
            - 0.25 * smoothstep((y - 135.0) / 70.0)
            - 0.2 * gaussian(x, MOON.0, 90.0);
        shape + cover - 0.1
    };
    for y in 10..225 {
        for x in 0..WIDTH {
            let here = density(x, y as f32);
            if here > 0.0 {
                // Where the cloud thins towards the horizon, it shows its lit underside.
                let facing = here - density(x, y as f32 + 3.0);
                let light = 0.66 + 3.8 * facing - 1.7 * here;
                let opacity = posterise(smoothstep(here / 0.09), 6.0) * 0.9;
                sky.blend(x, y, cloud_colour(x, y, posterise(light, 10.0)), opacity);
            }
        }
    }
}

/// Draws one heaped cloud as overlapping puffs.
fn bank(sky: &mut Sky, rng: &mut Rng, [centre, base, half, height]: [i32; 4]) {
    let sunward = -wrap_offset(centre - SUN.0, WIDTH).signum() as f32;
    let seed = rng.next_u32() % 1000;
    let puffs: Vec<[f32; 3]> = (0..half * height / 36)
        .map(|_| {
            let dx = rng.between(-half, half) as f32;
            let taper = 1.0 - (dx / half as f32).abs();
            let summit = height as f32 * taper * 2.0 * fractal(seed, (dx / 30.0, 0.0), 2);
            let up = summit * rng.between(0, 100) as f32 / 100.0;
            [
                dx,
                up,
                2.0 + taper.sqrt() * rng.between(2, 12).min(height / 3) as f32,
            ]
        })
        .collect();
    // The depth inside the nearest puff, in pixels. It is negative outside the cloud.
    let depth = |dx: f32, up: f32| {
        let ragged = 4.0 * (fractal(seed + 5, (dx / 11.0, up / 6.0), 3) - 0.5);
        let inside = |&[x, y, radius]: &[f32; 3]| {
            let (u, v) = ((dx - x) / 1.6, up - y);
            radius - (u * u + v * v).sqrt()
        };
        let floor = up + 7.0 * fractal(seed + 9, (dx / 40.0, up / 3.0), 2) - 2.0;
        (puffs.iter().map(inside).fold(-9.0, f32::max) + ragged).min(floor)
    };
    for dx in -half - 24..half + 24 {
        for up in -8..2 * height + 16 {
            let (u, v) = (dx as f32, up as f32);
            let here = depth(u, v);
            if here > 0.0 {
                let facing = here - depth(u + 4.0 * sunward, v - 0.5);
                let underside = 0.62 * libm::expf(-v.max(0.0) / 9.0);
                let rim = 0.3 * smoothstep(1.0 - here / 2.5);
                let light = 0.17 + 0.055 * facing + underside + rim;
                let (x, y) = (centre + dx, base - up);
                sky.blend(
                    x,
                    y,
                    cloud_colour(x, y, posterise(light, 9.0)),
                    posterise(here, 2.0),
                );
            }
        }
    }
}

/// Draws the heaped clouds that stand above the hills.
pub fn banks(sky: &mut Sky) {
    /// `[centre column, base row, half width, height]` in pixels.
    const BANKS: [[i32; 4]; 8] = [
        [1250, 190, 120, 38],
        [1600, 186, 125, 42],
        [1730, 202, 90, 22],
        [1090, 204, 100, 24],
        [1950, 196, 180, 26],
        [860, 196, 120, 40],
        [560, 204, 130, 28],
        [230, 202, 140, 34],
    ];
    let rng = &mut Rng(23);
    for placement in BANKS {
        bank(sky, rng, placement);
    }
}
