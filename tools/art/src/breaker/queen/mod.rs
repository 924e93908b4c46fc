//! The Moth Queen in each stage of her wear, and what she spits.

mod body;
mod wings;

use super::drawn;
use super::glass::{self, Glass};
use crate::canvas::Canvas;
use crate::grid::{Ramp, inlay, moved};
use crate::palette::{fire, glow, gold, red, steel, violet};
use crate::shape::{disc, oval, rect};

const WIDTH: i32 = 144;
const HEIGHT: i32 = 112;
const AXIS: i32 = WIDTH / 2;

/// A quarter of the thorns round her shot, in two positions.
const THORNS: [&str; 2] = [
    "......p .p....p ..p..43 ...433. ...33.. ....... .......",
    "....p.. ....p4. ....433 pp4.33. ..433.. ...3... .......",
];

struct Stage {
    /// The glass of the wings, from the margin to the root.
    bands: [Glass; 3],
    iris: Glass,
    /// The light in her eyes and abdomen, and its level on that ramp.
    glow: (Ramp, i32),
    /// How torn the wings are, from 0 to 3.
    wear: usize,
}

const CALM: Stage = Stage {
    bands: [glass::VIOLET, glass::BLUE, glass::CYAN],
    iris: glass::ORANGE,
    glow: (glow, 3),
    wear: 0,
};
const ANGRY: Stage = Stage {
    bands: [glass::RED, glass::VIOLET, glass::PINK],
    iris: glass::YELLOW,
    glow: (gold, 4),
    wear: 1,
};
const FURIOUS: Stage = Stage {
    bands: [glass::EMBER, glass::RED, glass::ORANGE],
    iris: glass::YELLOW,
    glow: (fire, 5),
    wear: 2,
};
const DYING: Stage = Stage {
    bands: [glass::VIOLET, glass::SMOKED, glass::PINK],
    iris: glass::RED,
    glow: (fire, 6),
    wear: 3,
};

/// A wing beat for each stage, and then her shudder as she dies.
pub fn rows() -> Vec<Vec<Canvas>> {
    let beat = |stage: &Stage| (0..6).map(|i| frame(stage, i as f32 / 6.0)).collect();
    let shudder = [0.55, 0.68, 0.8].map(|phase| frame(&DYING, phase));
    vec![beat(&CALM), beat(&ANGRY), beat(&FURIOUS), shudder.into()]
}

fn frame(stage: &Stage, phase: f32) -> Canvas {
    let mut queen = Canvas::sprite(WIDTH, HEIGHT);
    for part in wings::parts(stage, phase)
        .iter()
        .chain(&body::parts(stage, phase))
    {
        inlay(&mut queen, part, steel(0));
    }
    queen.outlined()
}

pub fn shot() -> Vec<Canvas> {
    let frame = |step: usize| {
        let mut thorns = drawn(THORNS[step % 2], red);
        let mut shot = Canvas::sprite(16, 16);
        for _ in 0..4 {
            shot.paste(&thorns, 1, 1);
            thorns = moved(&thorns, |x, y| (13 - y, x));
        }
        shot.fill(&disc(8, 8, 4), violet(5));
        shot.fill(&disc(8, 8, 4).edge(1, 1), violet(4));
        shot.fill(&oval(8, 8, 3, 2), red(3));
        shot.fill(&oval(8, 8, 1, 2 + step as i32 / 2), red(0));
        shot.behind(&shot.painted().grow(1).within(&rect(1, 1, 14, 14)), red(1));
        shot
    };
    (0..4).map(frame).collect()
}
