//! The Moth Queen in each stage of her wear, and what she spits.

mod body;
mod wings;

use super::glass::{self, Glass};
use crate::canvas::Canvas;
use crate::grid::{Ramp, inlay};
use crate::palette::{fire, glow, gold, red, steel, violet};
use crate::shape::{around, disc, polygon};

const WIDTH: i32 = 144;
const HEIGHT: i32 = 112;
const AXIS: i32 = WIDTH / 2;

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
    bands: [glass::VIOLET, glass::RED, glass::ORANGE],
    iris: glass::YELLOW,
    glow: (fire, 4),
    wear: 2,
};
const DYING: Stage = Stage {
    bands: [glass::VIOLET, glass::SMOKED, glass::WHITE],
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
    let mut queen = queen.outlined();
    let (ramp, level) = stage.glow;
    let aura = queen.painted().grow(1 + stage.wear.min(1) as i32);
    queen.behind(&aura, ramp(level).with_alpha(55));
    queen
}

pub fn shot() -> Vec<Canvas> {
    let frame = |step: i32| {
        let corner = |i: i32| {
            let (x, y) = around(
                8,
                8,
                [8, 4][i as usize % 2],
                (i as f32 / 2.0 + step as f32 / 4.0) / 6.0,
            );
            [x + i32::from(x >= 8), y + i32::from(y >= 8)]
        };
        let thorns = polygon(&(0..12).flat_map(corner).collect::<Vec<_>>());
        let mut shot = Canvas::sprite(16, 16);
        shot.fill(&thorns.within(&disc(8, 8, 6)), violet(5));
        shot.ball(&disc(8, 8, 4), red(3));
        shot.fill(&disc(8, 8, 3), red(3));
        shot.fill(&disc(8, 8, 2), red(step % 2));
        let mut shot = shot.outlined();
        shot.behind(&disc(8, 8, 7), red(3).with_alpha(110));
        shot
    };
    (0..4).map(frame).collect()
}
