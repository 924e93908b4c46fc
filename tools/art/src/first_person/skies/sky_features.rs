//! Draws the sun or moon, stars, aurora and clouds into a sky panorama.

use super::panorama::{Sky, Tint, WIDTH, gaussian, mix, rgb};
use crate::draw::palette::{Colour, blue, fire, glow, violet};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Shape, diamond, disc, ellipse, rect};
use crate::math::sin_turns;

impl Sky {
    /// Draws a bright disc on row `cy` of the light's column, with a glow whose `strength` is from
    /// 0 to 1.
    pub fn sun_or_moon(&mut self, cy: i32, radius: i32, glow: Colour, strength: f32) {
        for (dx, dy) in rect(-200, -100, 400, 200).points() {
            let fade = (1.0 - libm::hypotf(dx as f32 / 200.0, dy as f32 / 100.0)).max(0.0);
            let amount = strength * fade * fade * fade;
            self.blend(self.light + dx, cy + dy, rgb(glow), amount);
        }
        for reach in [2, 6] {
            self.fill(
                &disc(self.light, cy, radius + reach),
                [glow; 2],
                0.25 * strength,
            );
        }
        self.fill(&disc(self.light, cy, radius), [fire(7); 2], 1.0);
    }

    /// Draws `count` stars, which fade out towards row `lowest` and near the sun or moon.
    pub fn stars(&mut self, count: i32, lowest: i32) {
        let rng = &mut Rng(77);
        for _ in 0..count {
            let (x, y) = (rng.between(0, WIDTH - 1), rng.between(12, lowest));
            let dark = 1.0 - gaussian(x, self.light, 150.0);
            let clear = ((lowest - y) as f32 / 45.0).min(1.0) * dark;
            let colour = rgb(rng.pick(&[blue(5), blue(5), fire(7), fire(6)]));
            if rng.one_in(22) {
                for (dx, dy) in [(0, 0), (0, 0), (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                    self.blend(x + dx, y + dy, colour, 0.4 * clear);
                }
            }
            self.blend(x, y, colour, clear * rng.between(20, 85) as f32 / 100.0);
        }
    }

    /// Draws curtains of green light between columns 1500 and 2300.
    pub fn aurora(&mut self) {
        for (x, up) in rect(1500, -3, 800, 70).points() {
            let hem = 158.0 + 10.0 * sin_turns(x as f32 / 310.0) + 4.0 * sin_turns(x as f32 / 97.0);
            let length = 10.0 + 9.0 * noise(1, x, 0, 5, 1) + 12.0 * noise(2, x, 0, 37, 1);
            let fade = libm::expf(-(up as f32 / if up < 0 { -1.5 } else { length }));
            let colour = mix(rgb(glow(3)), rgb(violet(3)), up as f32 / 45.0);
            let amount = 0.55 * fade * (70 - up) as f32 / 70.0 * gaussian(x, 1900, 180.0);
            self.blend(x, hem as i32 - up, colour, amount);
        }
    }

    /// Draws one cloud as tiers of ellipses. The light is low in the sky, so higher tiers are
    /// darker.
    fn cloud(&mut self, rng: &mut Rng, [cx, base, half]: [i32; 3], tints: [Tint; 3]) {
        const TIERS: usize = 5;
        let [body, flank, underside] = tints;
        let (seed, towards) = (rng.next_u32(), self.towards_light(cx));
        let summit = rng.between(-half / 2, half / 2);
        let mut tiers: [Shape; TIERS] = Default::default();
        for dx in (-half..half).step_by(5) {
            let side = if dx < summit {
                half + summit
            } else {
                half - summit
            };
            let taper = 1.0 - (dx - summit).abs() as f32 / side as f32;
            let heap =
                (taper * 1.5).min(1.0) * (0.4 + noise(seed, dx, 0, 11, 1)) * half as f32 * 0.24;
            for up in (0..=heap as i32).step_by(4) {
                let radius = (2 + up / 4).min(3) + rng.between(0, 2) * (up + 4).min(8) / 8;
                let (x, y) = (
                    cx + dx + rng.between(-2, 2),
                    base - 3 - up + rng.between(-1, 1),
                );
                let puff = ellipse(x, y, radius + 3 + (6 - up).max(0), radius);
                let shelter = up - dx * towards * 5 / half + rng.between(-1, 1);
                let tier = [2, 5, 10, 15].iter().filter(|&&at| shelter > at).count();
                tiers[tier] = tiers[tier].union(&puff);
            }
        }
        for i in 0..3 {
            let x = cx + rng.between(-half, half) * 2 / 3;
            tiers[0] = tiers[0].union(&ellipse(x, base + 1 + 2 * i, half * (5 - i) / 7, 2));
        }
        // Each tier spills into the one below, so that no puff floats alone.
        for i in (1..TIERS).rev() {
            let spill = tiers[i].translate(2 * towards, 3).union(&tiers[i]);
            tiers[i - 1] = tiers[i - 1].union(&spill);
        }
        let whole = tiers[0].dilate(2).erode(2);
        self.fill(&whole, underside, 1.0);
        self.fill(&whole.difference(&whole.edge(towards, 2)), flank, 0.5);
        let streaks = whole
            .erode(2)
            .filter(|x, y| noise(seed, x, y, 22, 2) > 0.56);
        self.fill(&streaks, flank, 0.6);
        self.fill(&tiers[1], flank, 0.85);
        self.fill(&tiers[1].difference(&streaks.translate(3, -2)), body, 0.2);
        for tier in &tiers[2..] {
            self.fill(tier, body, 0.36);
        }
        self.fill(&whole.edge(towards, -1).intersection(&tiers[1]), flank, 0.6);
    }

    /// Draws thin streaks, then a cloud for each `[x, base row, half width]`. `tints` colour a
    /// cloud's body, flank and underside.
    pub fn clouds(&mut self, banks: &[[i32; 3]], tints: [Tint; 3]) {
        let rng = &mut Rng(banks.len() as u32);
        for _ in 0..2 * banks.len() {
            let (x, y) = (rng.between(0, WIDTH), rng.between(120, 196));
            let half = rng.between(18, 60);
            let streak = diamond(x, y, half, 2).union(&diamond(x + half / 2, y + 2, half, 3));
            self.fill(&streak, tints[1], 0.35);
        }
        for &bank in banks {
            self.cloud(rng, bank, tints);
        }
    }
}
