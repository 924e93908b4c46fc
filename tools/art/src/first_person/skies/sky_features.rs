//! What is in the sky: the sun or moon, stars, aurora and clouds.

use crate::chance::{Dice, noise};
use crate::palette::{Ink, blue, fire, glow, violet};
use crate::panorama::{Sky, Tint, WIDTH, colour, mix, nearness};
use crate::shape::{Shape, diamond, disc, oval, rect, wave};

impl Sky {
    /// The sun or the moon, in its glow.
    pub fn orb(&mut self, cy: i32, radius: i32, glow: Ink, strength: f32) {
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
    pub fn stars(&mut self, count: i32, lowest: i32) {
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
    pub fn aurora(&mut self) {
        for (x, up) in rect(1500, -3, 800, 70).points() {
            let hem = 158.0 + 10.0 * wave(x as f32 / 310.0) + 4.0 * wave(x as f32 / 97.0);
            let length = 10.0 + 9.0 * noise(1, x, 0, 5, 1) + 12.0 * noise(2, x, 0, 37, 1);
            let fade = libm::expf(-(up as f32 / if up < 0 { -1.5 } else { length }));
            let ink = mix(colour(glow(3)), colour(violet(3)), up as f32 / 45.0);
            let amount = 0.55 * fade * (70 - up) as f32 / 70.0 * nearness(x, 1900, 180.0);
            self.blend(x, hem as i32 - up, ink, amount);
        }
    }

    /// A heap of puffs on a streaky base. The light is low, so the higher a puff, the darker.
    fn cloud(&mut self, dice: &mut Dice, [cx, base, half]: [i32; 3], tints: [Tint; 3]) {
        const TIERS: usize = 5;
        let [body, flank, underside] = tints;
        let (seed, towards) = (dice.roll(), self.towards_light(cx));
        let summit = dice.between(-half / 2, half / 2);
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
                let radius = (2 + up / 4).min(3) + dice.between(0, 2) * (up + 4).min(8) / 8;
                let (x, y) = (
                    cx + dx + dice.between(-2, 2),
                    base - 3 - up + dice.between(-1, 1),
                );
                let puff = oval(x, y, radius + 3 + (6 - up).max(0), radius);
                let shelter = up - dx * towards * 5 / half + dice.between(-1, 1);
                let tier = [2, 5, 10, 15].iter().filter(|&&at| shelter > at).count();
                tiers[tier] = tiers[tier].plus(&puff);
            }
        }
        for i in 0..3 {
            let x = cx + dice.between(-half, half) * 2 / 3;
            tiers[0] = tiers[0].plus(&oval(x, base + 1 + 2 * i, half * (5 - i) / 7, 2));
        }
        // Each tier spills into the one below, so that no puff floats alone.
        for i in (1..TIERS).rev() {
            let spill = tiers[i].shift(2 * towards, 3).plus(&tiers[i]);
            tiers[i - 1] = tiers[i - 1].plus(&spill);
        }
        let whole = tiers[0].grow(2).shrink(2);
        self.wash(&whole, underside, 1.0);
        self.wash(&whole.minus(&whole.edge(towards, 2)), flank, 0.5);
        let streaks = whole.shrink(2).keep(|x, y| noise(seed, x, y, 22, 2) > 0.56);
        self.wash(&streaks, flank, 0.6);
        self.wash(&tiers[1], flank, 0.85);
        self.wash(&tiers[1].minus(&streaks.shift(3, -2)), body, 0.2);
        for tier in &tiers[2..] {
            self.wash(tier, body, 0.36);
        }
        self.wash(&whole.edge(towards, -1).within(&tiers[1]), flank, 0.6);
    }

    pub fn clouds(&mut self, banks: &[[i32; 3]], tints: [Tint; 3]) {
        let dice = &mut Dice(banks.len() as u32);
        for _ in 0..2 * banks.len() {
            let (x, y) = (dice.between(0, WIDTH), dice.between(120, 196));
            let half = dice.between(18, 60);
            let streak = diamond(x, y, half, 2).plus(&diamond(x + half / 2, y + 2, half, 3));
            self.wash(&streak, tints[1], 0.35);
        }
        for &bank in banks {
            self.cloud(dice, bank, tints);
        }
    }
}
