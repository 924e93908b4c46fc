//! The two panoramas: a gradient, lights in the sky, clouds, then ridges and far towers.

use crate::chance::{Dice, noise};
use crate::palette::{Ink, blue, fire, glow, steel, violet};
use crate::shape::{Shape, disc, oval, rect, turned, wave};
use image::{Rgba, RgbaImage};

const WIDTH: i32 = 2048;
const HEIGHT: i32 = 256;

type Colour = [f32; 3];

fn colour(ink: Ink) -> Colour {
    let [red, green, blue, _] = ink.rgba();
    [red, green, blue].map(f32::from)
}

fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * amount.clamp(0.0, 1.0))
}

/// The colour at row `y` of a gradient with the given `(row, ink)` stops.
fn gradient(stops: &[(i32, Ink)], y: i32) -> Colour {
    stops.windows(2).fold(colour(stops[0].1), |above, pair| {
        let amount = (y - pair[0].0) as f32 / (pair[1].0 - pair[0].0) as f32;
        mix(above, colour(pair[1].1), amount)
    })
}

/// The columns from `from` to `x`, the short way round.
fn offset(x: i32, from: i32) -> i32 {
    (x - from + WIDTH / 2).rem_euclid(WIDTH) - WIDTH / 2
}

/// A bell curve that is 1 at column `centre`.
fn nearness(x: i32, centre: i32, spread: f32) -> f32 {
    let distance = offset(x, centre) as f32 / spread;
    libm::expf(-distance * distance)
}

/// Noise along the horizon that meets itself at north; `size` must divide the width.
fn round_noise(seed: u32, x: i32, size: i32) -> f32 {
    let x = x.rem_euclid(WIDTH);
    let overlap = ((x - (WIDTH - size)) as f32 / size as f32).max(0.0);
    let at = |x| noise(seed, x, 0, size, 1);
    at(x) * (1.0 - overlap) + at(x - WIDTH) * overlap
}

/// The inks of a cloud or a ridge, far from the light and close to it.
type Tint = [Ink; 2];

struct Sky {
    pixels: Vec<Colour>,
    /// The column of the sun or the moon.
    light: i32,
}

impl Sky {
    fn new(light: i32, far: &[(i32, Ink)], near: &[(i32, Ink)]) -> Self {
        let pixel = |i| {
            let (x, y) = (i % WIDTH, i / WIDTH);
            mix(
                gradient(far, y),
                gradient(near, y),
                nearness(x, light, 430.0),
            )
        };
        let pixels = (0..WIDTH * HEIGHT).map(pixel).collect();
        Self { pixels, light }
    }

    fn blend(&mut self, x: i32, y: i32, over: Colour, amount: f32) {
        if (0..HEIGHT).contains(&y) {
            let pixel = &mut self.pixels[(y * WIDTH + x.rem_euclid(WIDTH)) as usize];
            *pixel = mix(*pixel, over, amount);
        }
    }

    fn tint(&self, [far, near]: Tint, x: i32) -> Colour {
        mix(colour(far), colour(near), nearness(x, self.light, 380.0))
    }

    fn wash(&mut self, shape: &Shape, tint: Tint, amount: f32) {
        for (x, y) in shape.points() {
            self.blend(x, y, self.tint(tint, x), amount);
        }
    }

    /// The sun or the moon, in its glow.
    fn orb(&mut self, cy: i32, radius: i32, glow: Ink, strength: f32) {
        for (dx, dy) in rect(-200, -100, 400, 200).points() {
            let fade = (1.0 - libm::hypotf(dx as f32 / 200.0, dy as f32 / 100.0)).max(0.0);
            let amount = strength * fade * fade * fade;
            self.blend(self.light + dx, cy + dy, colour(glow), amount);
        }
        for reach in [2, 6] {
            self.wash(
                &disc(self.light, cy, radius + reach),
                [glow; 2],
                0.25 * strength,
            );
        }
        self.wash(&disc(self.light, cy, radius), [fire(7); 2], 1.0);
    }

    /// Stars, which fade out on the way down to row `lowest`.
    fn stars(&mut self, count: i32, lowest: i32) {
        let dice = &mut Dice(77);
        for _ in 0..count {
            let (x, y) = (dice.between(0, WIDTH - 1), dice.between(12, lowest));
            let dark = 1.0 - nearness(x, self.light, 150.0);
            let clear = ((lowest - y) as f32 / 45.0).min(1.0) * dark;
            let ink = colour(dice.pick(&[blue(5), blue(5), fire(7), fire(6)]));
            if dice.one_in(22) {
                for (dx, dy) in [(0, 0), (0, 0), (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                    self.blend(x + dx, y + dy, ink, 0.4 * clear);
                }
            }
            self.blend(x, y, ink, clear * dice.between(20, 85) as f32 / 100.0);
        }
    }

    /// Curtains of green light in the north-west.
    fn aurora(&mut self) {
        for (x, up) in rect(1500, -3, 800, 70).points() {
            let hem = 158.0 + 10.0 * wave(x as f32 / 310.0) + 4.0 * wave(x as f32 / 97.0);
            let length = 10.0 + 9.0 * noise(1, x, 0, 5, 1) + 12.0 * noise(2, x, 0, 37, 1);
            let fade = libm::expf(-(up as f32 / if up < 0 { -1.5 } else { length }));
            let ink = mix(colour(glow(3)), colour(violet(3)), up as f32 / 45.0);
            let amount = 0.55 * fade * (70 - up) as f32 / 70.0 * nearness(x, 1900, 180.0);
            self.blend(x, hem as i32 - up, ink, amount);
        }
    }

    /// A bank of billows on a streaky base, lit from below.
    fn cloud(&mut self, dice: &mut Dice, [cx, base, half]: [i32; 3], tints: [Tint; 3]) {
        let [body, flank, underside] = tints;
        let towards = -offset(cx, self.light).signum();
        let mut billows = Vec::new();
        for tier in [2, 1, 0] {
            let reach = half * (4 - tier) / 4;
            let mut x = -reach;
            while x < reach {
                let swell = (reach - x.abs()) * half / (reach * 9);
                let radius = 2 + swell * dice.between(50, 100) / 100;
                let y = base - radius / 2 - tier * half / 15 + dice.between(-1, 1);
                billows.push((tier, oval(cx + x, y, radius * 2 + 2, radius)));
                x += radius * 2 + 1;
            }
        }
        let layer = |tier| -> Shape {
            let chosen = billows.iter().filter(|billow| billow.0 >= tier);
            chosen.flat_map(|billow| billow.1.points()).collect()
        };
        let mut whole = layer(0).keep(|_, y| y < base + 2);
        for i in 0..4 {
            let x = cx + dice.between(-half, half) * 2 / 3;
            whole = whole.plus(&oval(x, base - 2 + 2 * i, half * (6 - i) / 8, 2));
        }
        self.wash(&whole, body, 0.85);
        self.wash(&whole.edge(towards, -2), flank, 0.3);
        let upper = layer(1);
        self.wash(&upper.edge(2 * towards, 2).within(&whole), flank, 0.3);
        let lower = whole.minus(&upper);
        self.wash(&lower, flank, 0.35);
        self.wash(&whole.edge(3 * towards, 5).within(&lower), flank, 0.8);
        self.wash(&whole.edge(2 * towards, 2), underside, 0.75);
    }

    fn clouds(&mut self, banks: &[[i32; 3]], tints: [Tint; 3]) {
        let dice = &mut Dice(banks.len() as u32);
        for _ in 0..3 * banks.len() {
            let (x, y) = (dice.between(0, WIDTH), dice.between(120, 196));
            let half = dice.between(18, 60);
            let streak = oval(x, y, half, 1).plus(&oval(x + half / 2, y + 2, half * 2 / 3, 2));
            self.wash(&streak, tints[2], 0.25);
        }
        for &bank in banks {
            self.cloud(dice, bank, tints);
        }
    }

    /// A range of peaks between rows `high` and `low`, which sinks to let the light through.
    /// Each is split along a crooked spur into a lit and a shaded face, and fades into mist.
    fn ridge(&mut self, (high, low): (i32, i32), tints: [Tint; 3]) {
        let [rock, lit, mist] = tints;
        let dice = &mut Dice(high as u32);
        let mut peaks = Vec::new();
        for x in (0..WIDTH).step_by(32) {
            let x = x + dice.between(-14, 14);
            let rise = round_noise(high as u32, x, 128) * 0.6 + dice.between(0, 45) as f32 / 100.0;
            let rise = rise * (1.0 - 0.75 * nearness(x, self.light, 60.0));
            peaks.push((x, low - ((low - high) as f32 * rise) as i32));
        }
        peaks.sort_by_key(|peak| peak.1);
        for (px, top) in peaks {
            let (seed, slope) = (dice.roll(), dice.between(42, 68) as f32 / 100.0);
            let towards = -offset(px, self.light).signum();
            for dx in -150..150_i32 {
                let rough = 5.0 * noise(seed, dx, 0, 11, 1) + 2.0 * noise(seed, dx, 1, 4, 1) - 3.5;
                let drop = dx.abs() as f32 * slope + rough * (dx.abs() as f32 / 8.0).min(1.0);
                let x = px + dx;
                let [rock, lit, mist] = [rock, lit, mist].map(|tint| self.tint(tint, x));
                for y in top + drop as i32..HEIGHT {
                    let depth = (y - top) as f32;
                    let spur = (noise(seed, y, 2, 5, 1) - 0.4) * depth.min(16.0);
                    let gully = noise(seed, dx - towards * (y - top), y, 4, 12) > 0.72;
                    let faces = (dx * towards) as f32 > spur && !gully;
                    let face = mix(rock, lit, if faces { 0.42 - depth / 110.0 } else { 0.0 });
                    let haze = (y - high) as f32 / (low + 34 - high) as f32;
                    self.blend(x, y, mix(face, mist, 0.15 + 0.7 * haze.min(1.0)), 1.0);
                }
            }
        }
    }

    /// Castles on crags, each with a few lit windows, and the forest below them.
    fn castles(&mut self, stone: Tint, lit: Tint) {
        let dice = &mut Dice(40);
        for (cx, ground) in [(120, 204), (560, 208), (930, 203), (1380, 207), (1735, 204)] {
            let crag = turned(cx, &[21, 0, 25, 6, 33, 10, 40, 19, 64, 28, 110, 52]);
            let curtain = rect(cx - 19, -7, 38, 7).keep(|x, y| y > -7 || x % 3 != 0);
            let (mut whole, mut windows) = (crag.plus(&curtain), Shape::default());
            for (dx, half, height) in [(-18, 2, 11), (-7, 3, 16), (2, 3, 21), (16, 3, 12)] {
                let (x, top) = (cx + dx, -height - dice.between(-2, 2));
                let roof = turned(x, &[0, top - 10, half + 2, top]);
                let parapet = rect(x - half - 1, top - 3, 2 * half + 2, 3);
                let parapet = parapet.keep(|column, y| y > top - 3 || (column - x + 9) % 3 != 1);
                let cap = if dx != 2 && dice.one_in(2) {
                    parapet
                } else {
                    roof
                };
                whole = whole.plus(&rect(x - half, top, 2 * half, -top)).plus(&cap);
                windows = windows.plus(&rect(x - 1, top + dice.between(2, 5), 1, 2));
            }
            let whole = whole.shift(0, ground);
            self.wash(&whole, stone, 1.0);
            self.wash(&whole.edge(-offset(cx, self.light).signum(), 0), lit, 0.4);
            self.wash(&windows.shift(0, ground), [fire(6); 2], 1.0);
        }
        for x in (0..WIDTH).step_by(4) {
            let top = 214 + (18.0 * round_noise(9, x, 64)) as i32 + dice.between(0, 4);
            let pine = turned(x, &[0, top, 4, top + 10, 4, HEIGHT]);
            self.wash(&pine, [blue(1), violet(1)], 0.6);
        }
    }

    fn image(&self) -> RgbaImage {
        RgbaImage::from_fn(WIDTH as u32, HEIGHT as u32, |x, y| {
            let pixel = self.pixels[(y * WIDTH as u32 + x) as usize];
            let [red, green, blue] = pixel.map(|channel| channel.round() as u8);
            Rgba([red, green, blue, u8::MAX])
        })
    }
}

pub fn dusk() -> RgbaImage {
    let far = [
        (0, blue(1)),
        (80, blue(2)),
        (135, blue(3)),
        (190, violet(5)),
        (225, fire(5)),
    ];
    let near = [
        (0, blue(1)),
        (75, blue(2)),
        (122, violet(4)),
        (162, fire(4)),
        (195, fire(5)),
    ];
    let mut sky = Sky::new(1850, &far, &near);
    sky.stars(420, 125);
    sky.orb(181, 12, fire(6), 1.0);
    let banks = [
        [40, 138, 80],
        [230, 162, 46],
        [380, 132, 70],
        [600, 156, 88],
        [790, 126, 48],
        [960, 150, 66],
        [1180, 134, 90],
        [1350, 166, 42],
        [1520, 140, 76],
        [1690, 160, 50],
        [1790, 130, 64],
        [1935, 162, 52],
        [200, 88, 60],
        [1000, 84, 70],
        [1620, 92, 54],
    ];
    let cloud = [
        [violet(3), violet(2)],
        [violet(4), fire(4)],
        [violet(5), fire(6)],
    ];
    sky.clouds(&banks, cloud);
    let light = [violet(5), fire(5)];
    sky.ridge((170, 204), [[violet(3); 2], light, [violet(4), fire(4)]]);
    sky.ridge(
        (192, 218),
        [[blue(2), violet(2)], light, [violet(3), violet(3)]],
    );
    sky.castles([violet(2); 2], light);
    sky.image()
}

pub fn night() -> RgbaImage {
    let far = [
        (0, blue(0)),
        (70, blue(0)),
        (150, blue(1)),
        (215, violet(2)),
    ];
    let near = [(0, blue(0)), (50, blue(0)), (125, blue(1)), (205, blue(2))];
    let mut sky = Sky::new(330, &far, &near);
    sky.stars(3000, 205);
    sky.aurora();
    sky.orb(140, 14, blue(4), 0.6);
    for [x, y, radius] in [
        [325, 135, 4],
        [329, 138, 3],
        [336, 145, 3],
        [325, 147, 2],
        [336, 134, 2],
    ] {
        sky.wash(&disc(x, y, radius), [steel(7); 2], 0.6);
    }
    sky.wash(
        &disc(330, 140, 14).minus(&disc(328, 138, 14)),
        [steel(7); 2],
        0.8,
    );
    let banks = [
        [215, 150, 52],
        [385, 160, 58],
        [640, 136, 72],
        [900, 162, 50],
        [1160, 142, 80],
        [1440, 160, 54],
    ];
    sky.clouds(
        &banks,
        [[blue(1); 2], [violet(2), blue(2)], [steel(3), blue(4)]],
    );
    let light = [blue(3), blue(5)];
    sky.ridge((171, 204), [[blue(1); 2], light, [violet(2), blue(2)]]);
    sky.ridge((193, 218), [[blue(0); 2], [blue(2), blue(3)], [blue(1); 2]]);
    sky.castles([blue(0); 2], light);
    sky.image()
}
