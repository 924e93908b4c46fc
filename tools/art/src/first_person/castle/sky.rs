//! The castle's sky: a sunset behind ranges of hills, with night rising opposite.

use super::clouds;
use super::smooth_noise::{fractal, periodic};
use crate::draw::palette::{blue, fire};
use crate::draw::random::Rng;
use crate::draw::shape::rect;
use crate::first_person::skies::panorama::{HEIGHT, Rgb, Sky, WIDTH, gaussian, mix, rgb};
use crate::math::{smoothstep, wrap_offset};
use image::RgbaImage;
use std::f32::consts::TAU;

/// The sun's column, at a heading of 250 degrees, and its row.
pub const SUN: (i32, i32) = (WIDTH * 250 / 360, 207);
/// The moon's column and row.
pub const MOON: (i32, i32) = (60, 72);
/// The rows at the top that have one colour, because they are stretched when the player looks up.
const UNIFORM_ROWS: i32 = 6;
const ZENITH: u32 = 0x24235c;

/// Returns the colour at `position`, from 0 to 1, along evenly spaced `0xRRGGBB` stops.
pub fn gradient(stops: &[u32], position: f32) -> Rgb {
    let scaled = position.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let i = (scaled as usize).min(stops.len() - 2);
    let colour = |i: usize| [16, 8, 0].map(|shift| (stops[i] >> shift & 0xff) as f32);
    mix(colour(i), colour(i + 1), scaled - i as f32)
}

/// Returns the east and north parts of the heading of column `x`.
fn heading(x: i32) -> (f32, f32) {
    libm::sincosf(x as f32 / WIDTH as f32 * TAU)
}

/// Returns the distance from the sun in pixels, with rows counted `squash` times.
pub fn from_sun(x: i32, y: i32, squash: f32) -> f32 {
    libm::hypotf(
        wrap_offset(x - SUN.0, WIDTH) as f32,
        squash * (y - SUN.1) as f32,
    )
}

/// Returns the colour of the clear sky.
fn air(x: i32, y: i32) -> Rgb {
    const AWAY: [u32; 8] = [
        ZENITH, 0x23245f, 0x242868, 0x292f76, 0x343a86, 0x4c4894, 0x7c5a9e, 0x8a6498,
    ];
    const BESIDE: [u32; 8] = [
        ZENITH, 0x2c2d72, 0x393c88, 0x524c9a, 0x7c5ca4, 0xb46ea0, 0xe88a8c, 0xf8a070,
    ];
    const SUNWARD: [u32; 8] = [
        ZENITH, 0x383480, 0x5c4898, 0x9a5ca0, 0xd87488, 0xf89a68, 0xffc468, 0xffb050,
    ];
    let down = (y + 1 - UNIFORM_ROWS) as f32 / (HEIGHT - UNIFORM_ROWS) as f32;
    let dusk = mix(
        gradient(&AWAY, down),
        gradient(&BESIDE, down),
        gaussian(x, SUN.0, 640.0),
    );
    mix(dusk, gradient(&SUNWARD, down), gaussian(x, SUN.0, 290.0))
}

/// Draws the first stars and a crescent moon, away from the sun.
fn night(sky: &mut Sky) {
    let rng = &mut Rng(41);
    for _ in 0..620 {
        let (x, y) = (
            rng.between(0, WIDTH - 1),
            rng.between(UNIFORM_ROWS + 4, 170),
        );
        let dark = (1.0 - 1.5 * gaussian(x, SUN.0, 480.0) - y as f32 / 230.0).max(0.0);
        let colour = rgb(rng.pick(&[blue(5), blue(6), fire(6)]));
        if rng.one_in(16) {
            for (dx, dy) in [(0, 0), (0, 0), (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                sky.blend(x + dx, y + dy, colour, 0.4 * dark);
            }
        }
        sky.blend(x, y, colour, dark * rng.between(25, 100) as f32 / 100.0);
    }
    for (dx, dy) in rect(-40, -40, 80, 80).points() {
        let from = |x: f32, y: f32| libm::hypotf(dx as f32 - x, dy as f32 - y);
        let halo = 0.16 * smoothstep(1.0 - from(0.0, 0.0) / 40.0).powi(2);
        let crescent = (10.0 - from(0.0, 0.0)).min(from(4.0, -2.5) - 8.6);
        sky.blend(MOON.0 + dx, MOON.1 + dy, rgb(blue(5)), halo);
        sky.blend(MOON.0 + dx, MOON.1 + dy, rgb(fire(7)), crescent);
    }
}

/// Draws the sun's disc, its glow and the faint rays that fan out from it.
fn sun(sky: &mut Sky) {
    for (dx, y) in rect(-320, UNIFORM_ROWS, 640, HEIGHT - UNIFORM_ROWS).points() {
        let x = SUN.0 + dx;
        let (round, flat) = (from_sun(x, y, 1.0), from_sun(x, y, 1.9));
        let angle = libm::atan2f(dx as f32, (SUN.1 - y) as f32);
        let ray = smoothstep(2.0 * periodic(5, angle * 6.5, 0.0, (64, 1)) - 0.6);
        sky.blend(
            x,
            y,
            rgb(fire(6)),
            0.2 * ray * smoothstep(1.0 - round / 195.0),
        );
        sky.blend(
            x,
            y,
            rgb(fire(6)),
            0.8 * (1.0 - flat / 190.0).max(0.0).powi(3),
        );
        sky.blend(x, y, rgb(fire(7)), (1.0 - round / 44.0).max(0.0).powi(2));
        sky.blend(x, y, rgb(fire(7)), 11.5 - round);
    }
}

/// Draws four ranges of hills, each nearer and darker than the last. They dip under the sun.
fn hills(sky: &mut Sky) {
    /// Mean height and relief in pixels, peaks per radian, and colours away from and under the sun.
    const RANGES: [(f32, f32, f32, [u32; 3]); 4] = [
        (39.0, 50.0, 4.5, [0x484484, 0x8c5c98, 0xee8c64]),
        (27.0, 36.0, 3.5, [0x383874, 0x684888, 0xc0606c]),
        (16.0, 24.0, 3.0, [0x2a2c60, 0x463670, 0x7c4068]),
        (7.0, 13.0, 3.5, [0x1e2048, 0x2a2650, 0x442c54]),
    ];
    for (seed, (mean, relief, peaks, colours)) in (0..).zip(RANGES) {
        for x in 0..WIDTH {
            let (east, north) = heading(x);
            let land = fractal(
                60 + 10 * seed,
                (east * peaks, north * peaks),
                6 - seed.min(2),
            );
            let valley = gaussian(x, SUN.0, 110.0);
            let trees = if seed > 1 {
                1.4 * seed as f32 * periodic(seed, x as f32 / 2.0, 0.0, (WIDTH / 2, 1))
            } else {
                0.0
            };
            let height =
                mean * (1.0 - 0.16 * valley) + relief * (land - 0.5) * (1.0 - 0.7 * valley) + trees;
            let warmth = 0.5 * gaussian(x, SUN.0, 620.0) + 0.5 * gaussian(x, SUN.0, 150.0);
            for up in 0..=height as i32 {
                let (y, depth) = (HEIGHT - 1 - up, height - up as f32);
                let mist = 0.4 * smoothstep((mean + 8.0 - up as f32) / 26.0);
                let colour = mix(
                    gradient(&colours, warmth),
                    air(x, 215),
                    mist * (1.0 - 0.25 * seed as f32),
                );
                sky.blend(x, y, colour, depth);
            }
        }
    }
}

/// Returns the panorama.
pub fn sunset() -> RgbaImage {
    let mut sky = Sky::new(SUN.0, &[(0, blue(0))], &[(0, blue(0))]);
    for i in 0..WIDTH * HEIGHT {
        let (x, y) = (i % WIDTH, i / WIDTH);
        sky.blend(x, y, air(x, y), 1.0);
    }
    night(&mut sky);
    clouds::high_sheet(&mut sky);
    clouds::banks(&mut sky);
    sun(&mut sky);
    hills(&mut sky);
    sky.image()
}
