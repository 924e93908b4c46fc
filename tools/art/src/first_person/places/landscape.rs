//! The parts of the places' skies: clear air, heaped clouds and hills. They are painted in a few
//! flat tones, which keeps the files small.

use crate::draw::canvas::sphere_light;
use crate::draw::palette::blue;
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, ellipse, rect};
use crate::first_person::castle::sky::gradient;
use crate::first_person::castle::smooth_noise::{fractal, periodic};
use crate::first_person::skies::panorama::{HEIGHT, Rgb, Sky, WIDTH, mix};
use std::f32::consts::TAU;

/// The rows at the top that have one colour, because they are stretched when the player looks up.
pub const UNIFORM_ROWS: i32 = 6;

/// Converts `0xRRGGBB` for blending.
pub fn hex(colour: u32) -> Rgb {
    gradient(&[colour; 2], 0.0)
}

/// Rounds `value` to a multiple of `1 / steps`.
pub fn posterise(value: f32, steps: f32) -> f32 {
    (value * steps).round() / steps
}

/// Returns a clear sky with the colours `stops` from the top to the horizon. The sun or moon stands
/// at `heading` degrees.
pub fn clear_sky(heading: i32, stops: &[u32]) -> Sky {
    let mut sky = Sky::new(WIDTH * heading / 360, &[(0, blue(0))], &[(0, blue(0))]);
    for y in 0..HEIGHT {
        let colour = gradient(
            stops,
            (y - UNIFORM_ROWS) as f32 / (HEIGHT - UNIFORM_ROWS) as f32,
        );
        for x in 0..WIDTH {
            sky.blend(x, y, colour, 1.0);
        }
    }
    sky
}

/// Fills `shape` with one `0xRRGGBB` colour.
pub fn fill(sky: &mut Sky, shape: &Shape, colour: u32) {
    for (x, y) in shape.points() {
        sky.blend(x, y, hex(colour), 1.0);
    }
}

/// Draws the disc of the sun or moon on row `y`, in a glow that reaches `reach` pixels.
pub fn orb(sky: &mut Sky, y: i32, radius: f32, reach: i32, [glow, face]: [u32; 2]) {
    for (dx, dy) in rect(-reach, -reach, 2 * reach, 2 * reach).points() {
        let distance = libm::hypotf(dx as f32, dy as f32);
        let haze = (1.0 - distance / reach as f32).max(0.0).powi(2);
        sky.blend(sky.light + dx, y + dy, hex(glow), posterise(haze, 40.0));
        sky.blend(sky.light + dx, y + dy, hex(face), radius - distance);
    }
}

/// Draws a heaped cloud for each `[centre column, base row, half width, height]`. `tones` run from
/// shadow to sunlight.
pub fn clouds(sky: &mut Sky, banks: &[[i32; 4]], tones: &[u32]) {
    let rng = &mut Rng(banks.len() as u32);
    for &[centre, base, half, height] in banks {
        let seed = rng.next_u32() % 1000;
        let mut puffs: Vec<[i32; 3]> = (0..12 + half * height / 34)
            .map(|_| {
                let dx = rng.between(-half, half);
                let taper = 1.0 - (dx as f32 / half as f32).abs();
                let summit =
                    height as f32 * taper * 1.7 * fractal(seed, (dx as f32 / 26.0, 0.0), 2);
                let radius = 3.0 + taper * rng.between(2, 4 + height / 4) as f32;
                [
                    centre + dx,
                    base - rng.between(0, summit as i32),
                    radius as i32,
                ]
            })
            .collect();
        // The lowest puffs are the nearest.
        puffs.sort_by_key(|&[_, y, _]| y);
        let flip = -sky.towards_light(centre);
        for [cx, cy, radius] in puffs {
            let puff = ellipse(0, 0, radius * 3 / 2, radius);
            let bounds = puff.bounds();
            for (dx, dy) in puff.points() {
                let (x, y) = (cx + flip * dx, cy + dy);
                let ragged = fractal(seed + 3, (x as f32 / 7.0, y as f32 / 4.0), 2) - 0.5;
                let rise = ((base - y) as f32 / (0.5 * height as f32)).min(1.0);
                let light =
                    0.12 + 0.34 * rise + 0.55 * sphere_light(bounds, dx, dy) + 0.25 * ragged;
                if ((y - base) as f32) < 2.0 + 4.0 * periodic(seed, x as f32 / 22.0, 0.0, (512, 1))
                {
                    sky.blend(x, y, gradient(tones, posterise(light, 6.0)), 1.0);
                }
            }
        }
    }
}

/// A range of hills that goes all the way round.
pub struct Range {
    pub seed: u32,
    /// The mean height of the ridge in pixels.
    pub mean: f32,
    /// The difference between peaks and valleys in pixels.
    pub relief: f32,
    /// Peaks per radian.
    pub peaks: f32,
    /// The octaves of noise in the ridge: 2 for downs and 5 for crags.
    pub octaves: u32,
    /// The colours of shaded slopes, of lit slopes, and of the haze at the foot.
    pub tones: [u32; 3],
}

impl Range {
    /// Returns the row of the ridge in column `x`.
    pub fn ridge(&self, x: i32) -> f32 {
        let (east, north) = libm::sincosf(x as f32 / WIDTH as f32 * TAU);
        let land = fractal(
            self.seed,
            (east * self.peaks, north * self.peaks),
            self.octaves,
        );
        HEIGHT as f32 - self.mean - self.relief * (land - 0.5)
    }

    /// Draws the range. A slope's light is carried down from the ridge in slanting folds.
    pub fn draw(&self, sky: &mut Sky) {
        let ridges: Vec<f32> = (0..WIDTH).map(|x| self.ridge(x)).collect();
        let ridge = |x: i32| ridges[x.rem_euclid(WIDTH) as usize];
        let [shade, lit, haze] = self.tones;
        for x in 0..WIDTH {
            for y in ridge(x) as i32..HEIGHT {
                let depth = y as f32 + 1.0 - ridge(x);
                let wander = periodic(self.seed, x as f32 / 16.0, y as f32 / 5.0, (WIDTH / 16, 64));
                let (fold, span) = (
                    x + (0.6 * depth + depth.min(5.0) * wander) as i32,
                    2 + depth as i32 / 3,
                );
                let slope = (ridge(fold - span) - ridge(fold + span)) / span as f32;
                let light = posterise(0.5 + 1.6 * slope, 3.0);
                let mist = posterise(0.7 * (1.0 - (HEIGHT - y) as f32 / self.mean), 10.0);
                let colour = mix(gradient(&[shade, lit], light), hex(haze), mist);
                sky.blend(x, y, colour, posterise(depth, 2.0));
            }
        }
    }

    /// Plants `count` copses on the range. `size` is a tree's half width and half height, and the
    /// colours are its shaded and lit sides.
    pub fn plant(&self, sky: &mut Sky, count: i32, (rx, ry): (i32, i32), [shade, lit]: [u32; 2]) {
        let rng = &mut Rng(self.seed + ry as u32);
        for _ in 0..count {
            let (mut x, below) = (rng.between(0, WIDTH), rng.pick(&[0, 0, 5, 9, 14]));
            for _ in 0..rng.between(1, 5) {
                x += rng.between(rx + 1, 2 * rx + 2);
                let tall = ry + rng.between(-1, 1);
                let crown = ellipse(x, self.ridge(x) as i32 + below + 2 - tall, rx, tall);
                fill(sky, &crown, shade);
                fill(sky, &crown.intersection(&crown.translate(-rx / 2, -2)), lit);
            }
        }
    }
}
