//! Composes the frames of the Moth Queen, the Breaker's boss, and of her projectile.

mod body;
mod wings;

use super::from_ascii_cropped;
use super::glass::{self, Glass};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, glow, gold, red, steel, violet};
use crate::draw::shape::{disc, ellipse, rect};
use crate::draw::sprite::{Ramp, paste_outlined, remap};

const WIDTH: i32 = 144;
const HEIGHT: i32 = 112;
const CENTRE_X: i32 = WIDTH / 2;

/// One quarter of the thorns around her projectile, in two rotations.
const THORNS: [&str; 2] = [
    "......p .p....p ..p..43 ...433. ...33.. ....... .......",
    "....p.. ....p4. ....433 pp4.33. ..433.. ...3... .......",
];

/// Her colours and damage in one phase of the fight.
struct Appearance {
    /// The glass of the wings, from the margin to the root.
    bands: [Glass; 3],
    iris: Glass,
    /// The ramp and level of the light in her eyes and abdomen.
    glow: (Ramp, i32),
    /// How torn the wings are, from 0 to 3.
    wear: usize,
}

const CALM: Appearance = Appearance {
    bands: [glass::VIOLET, glass::BLUE, glass::CYAN],
    iris: glass::ORANGE,
    glow: (glow, 3),
    wear: 0,
};
const ANGRY: Appearance = Appearance {
    bands: [glass::RED, glass::VIOLET, glass::PINK],
    iris: glass::YELLOW,
    glow: (gold, 4),
    wear: 1,
};
const FURIOUS: Appearance = Appearance {
    bands: [glass::EMBER, glass::RED, glass::ORANGE],
    iris: glass::YELLOW,
    glow: (fire, 5),
    wear: 2,
};
const DYING: Appearance = Appearance {
    bands: [glass::VIOLET, glass::SMOKED, glass::PINK],
    iris: glass::RED,
    glow: (fire, 6),
    wear: 3,
};

/// Returns a six-frame wingbeat for each of the three phases, then three frames of dying.
pub fn rows() -> Vec<Vec<Canvas>> {
    let beat =
        |appearance: &Appearance| (0..6).map(|i| frame(appearance, i as f32 / 6.0)).collect();
    let shudder = [0.55, 0.68, 0.8].map(|phase| frame(&DYING, phase));
    vec![beat(&CALM), beat(&ANGRY), beat(&FURIOUS), shudder.into()]
}

/// Returns her calm, with her wings spread.
pub fn portrait() -> Canvas {
    frame(&CALM, 0.0)
}

fn frame(appearance: &Appearance, phase: f32) -> Canvas {
    let mut queen = Canvas::sprite(WIDTH, HEIGHT);
    for part in wings::parts(appearance, phase)
        .iter()
        .chain(&body::parts(appearance, phase))
    {
        paste_outlined(&mut queen, part, steel(0));
    }
    queen.outlined()
}

/// Returns four frames of her projectile, a spinning thorny eye.
pub fn shot() -> Vec<Canvas> {
    let frame = |step: usize| {
        let mut thorns = from_ascii_cropped(THORNS[step % 2], red);
        let mut shot = Canvas::sprite(16, 16);
        for _ in 0..4 {
            shot.paste(&thorns, 1, 1);
            thorns = remap(&thorns, |x, y| (13 - y, x));
        }
        shot.fill(&disc(8, 8, 4), violet(5));
        shot.fill(&disc(8, 8, 4).edge(1, 1), violet(4));
        shot.fill(&ellipse(8, 8, 3, 2), red(3));
        shot.fill(&ellipse(8, 8, 1, 2 + step as i32 / 2), red(0));
        shot.fill_behind(
            &shot.mask().dilate(1).intersection(&rect(1, 1, 14, 14)),
            red(1),
        );
        shot
    };
    (0..4).map(frame).collect()
}
