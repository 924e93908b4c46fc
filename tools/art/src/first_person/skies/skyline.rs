//! Draws mountains, castles and forest along the horizon of a sky panorama.

use super::panorama::{HEIGHT, Sky, Tint, WIDTH, gaussian, mix, seamless_noise};
use crate::draw::palette::fire;
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Shape, lathe, rect};

impl Sky {
    /// Draws a mountain range with peaks between rows `high` and `low`, lower near the sun or moon.
    /// `tints` colour the rock, its lit faces and the mist at its foot.
    pub fn ridge(&mut self, (high, low): (i32, i32), tints: [Tint; 3]) {
        let [rock, lit, mist] = tints;
        let rng = &mut Rng(high as u32);
        let mut peaks = Vec::new();
        for x in (0..WIDTH).step_by(32) {
            let x = x + rng.between(-14, 14);
            let rise =
                seamless_noise(high as u32, x, 128) * 0.6 + rng.between(0, 45) as f32 / 100.0;
            let rise = rise * (1.0 - 0.75 * gaussian(x, self.light, 60.0));
            peaks.push((x, low - ((low - high) as f32 * rise) as i32));
        }
        peaks.sort_by_key(|peak| peak.1);
        for (px, top) in peaks {
            let (seed, slope) = (rng.next_u32(), rng.between(42, 68) as f32 / 100.0);
            let towards = self.towards_light(px);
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

    /// Draws five castles on crags, with lit windows. `lit` colours the edges that face the light.
    pub fn castles(&mut self, stone: Tint, lit: Tint) {
        let rng = &mut Rng(40);
        for (cx, ground) in [(120, 204), (560, 208), (930, 203), (1380, 207), (1735, 204)] {
            let (seed, towards) = (rng.next_u32(), self.towards_light(cx));
            let crag = rect(cx - 90, 0, 180, 52).filter(|x, y| {
                let ledges =
                    9.0 * noise(seed, y, (x - cx).signum(), 4, 1) * (y as f32 / 6.0).min(1.0);
                (x - cx).abs() < 21 + y * y / 30 + y / 3 + ledges as i32
            });
            let cliffs = crag.filter(|x, y| {
                let outwards = (x - cx) * 30 / (30 + y);
                y > 1 && noise(seed, outwards, y, 3, 8) + (outwards * towards) as f32 / 70.0 > 0.72
            });
            let curtain = rect(cx - 19, -7, 38, 7).filter(|x, y| y > -7 || x % 3 != 0);
            let (mut whole, mut windows) = (crag.union(&curtain), Shape::default());
            for (dx, half, height) in [(-18, 2, 11), (-7, 3, 16), (2, 3, 21), (16, 3, 12)] {
                let (x, top) = (cx + dx, -height - rng.between(-2, 2));
                let roof = lathe(x, &[0, top - 10, half + 2, top]);
                let parapet = rect(x - half - 1, top - 3, 2 * half + 2, 3);
                let parapet = parapet.filter(|column, y| y > top - 3 || (column - x + 9) % 3 != 1);
                let cap = if dx != 2 && rng.one_in(2) {
                    parapet
                } else {
                    roof
                };
                whole = whole
                    .union(&rect(x - half, top, 2 * half, -top))
                    .union(&cap);
                windows = windows.union(&rect(x - 1, top + rng.between(2, 5), 1, 2));
            }
            let whole = whole.translate(0, ground);
            self.fill(&whole, stone, 1.0);
            self.fill(&whole.edge(towards, 0), lit, 0.3);
            self.fill(&cliffs.translate(0, ground), lit, 0.16);
            self.fill(&windows.translate(0, ground), [fire(6); 2], 1.0);
        }
    }

    /// Draws hills of pines whose tips reach row `high`. `haze`, from 0 to 1, is the opacity of
    /// `mist` over them.
    pub fn forest(&mut self, high: i32, tint: Tint, mist: Tint, haze: f32) {
        let rng = &mut Rng(high as u32);
        let mut pines = Vec::new();
        for x in (0..WIDTH).step_by(4) {
            let top = high + (14.0 * seamless_noise(high as u32, x, 64)) as i32 + rng.between(0, 5);
            let cx = x + rng.between(0, 2);
            let boughs = |x: i32, y: i32| (x - cx).abs() <= (y - top) / 3 + (y - top) % 3 / 2;
            pines.extend(rect(cx - 4, top, 9, HEIGHT - top).filter(boughs).points());
        }
        let wrapped = pines.into_iter().map(|(x, y)| (x.rem_euclid(WIDTH), y));
        let trees: Shape = wrapped.collect();
        self.fill(&trees, tint, 1.0);
        self.fill(&trees, mist, haze);
    }
}
