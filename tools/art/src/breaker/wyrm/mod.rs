//! The Furnace Wyrm, the Breaker's second boss: a serpent of molten glass, seen from above.
//!
//! The game turns every part, so each faces right, is lit from straight overhead, and is drawn as
//! its upper half and reflected.

pub mod body;
pub mod head;

use super::glass::Glass;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{fire, red};
use crate::draw::shape::{Shape, disc, polar_point, polyline};

/// The number of frames in each animation.
const FRAMES: i32 = 6;

/// Returns one animation. `frame` is given the phase, from 0 up to but not including 1.
fn animate(frame: impl Fn(f32) -> Canvas) -> Vec<Canvas> {
    (0..FRAMES)
        .map(|i| frame(i as f32 / FRAMES as f32))
        .collect()
}

/// Outlines the upper half of a frame of `side` pixels square, and adds its reflection.
fn reflected(half: Canvas, side: i32) -> Canvas {
    let half = half.outlined();
    let mut whole = Canvas::sprite(side, side);
    for (x, y) in half.mask().points() {
        if let Some(colour) = half.get(x, y) {
            whole.set(x, y, colour);
            whole.set(x, side - 1 - y, colour);
        }
    }
    whole
}

/// Draws a pane of glass that is hottest in its middle, with lead between it and what lies under.
fn pane(part: &mut Canvas, shape: &Shape, glass: &Glass) {
    part.fill(&shape.dilate(1).intersection(&part.mask()), red(1));
    part.fill(shape, glass.shade);
    part.fill(
        &shape.erode(1).union(&shape.edge(1, 0).edge(0, 1)),
        glass.body,
    );
    part.fill(&shape.erode(2), glass.light);
    part.fill(&shape.erode(4), glass.shine);
}

/// Returns four frames of its projectile: a spinning gob of molten glass, which has no front.
pub fn shot() -> Vec<Canvas> {
    let frame = |step: i32| {
        let mut shot = Canvas::sprite(16, 16);
        for arm in 0..3 {
            let turns = (arm as f32 + step as f32 / 4.0) / 3.0;
            let [(x0, y0), (x1, y1), (x2, y2)] = [(4, 0.0), (6, -0.08), (6, -0.19)]
                .map(|(radius, lag)| polar_point(8, 8, radius, turns + lag));
            shot.fill(&polyline(&[x1, y1, x2, y2]), fire(4));
            shot.fill(&polyline(&[x0, y0, x1, y1]), fire(5));
        }
        shot.fill(&disc(8, 8, 4), fire(5));
        shot.fill_behind(&shot.mask().dilate(1), fire(2));
        shot.fill(&disc(8, 8, 3), fire(6));
        shot.fill(&disc(8, 8, 2), fire(7));
        shot
    };
    (0..4).map(frame).collect()
}
