//! Single leaves and blossoms, and places to strew them.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, gold, mauve, meadow};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, disc, polar_angle, rect};
use crate::math::sin_turns;

/// Draws a pointed leaf that reaches `half` pixels each way along the direction `turns`.
pub fn leaf(canvas: &mut Canvas, (cx, cy): Point, half: i32, turns: f32, colour: Colour) {
    let (sin, cos) = (sin_turns(turns), sin_turns(turns + 0.25));
    let across = |x: i32, y: i32| (x - cx) as f32 * cos + (y - cy) as f32 * sin;
    let blade = rect(cx - half, cy - half, 2 * half + 1, 2 * half + 1).filter(|x, y| {
        let along = ((x - cx) as f32 * sin - (y - cy) as f32 * cos) / half as f32;
        across(x, y).abs() < 0.55 * half as f32 * (1.0 - along * along)
    });
    canvas.shadow(&blade, 1);
    canvas.paint(&blade, |x, y| {
        colour.step(i32::from(across(x, y) * (cos + sin) < 0.0))
    });
}

/// Draws a rose, whose petals spiral out from its heart.
pub fn rose(canvas: &mut Canvas, (cx, cy): Point, radius: i32, colour: Colour) {
    let distance = |x: i32, y: i32| libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
    let bloom = disc(cx, cy, radius + 1).filter(|x, y| {
        distance(x, y) < radius as f32 + 0.7 * sin_turns(5.0 * polar_angle(cx, cy, x, y))
    });
    canvas.shadow(&bloom, 2);
    canvas.paint(&bloom, |x, y| {
        let fold = (distance(x, y) / 3.2 + polar_angle(cx, cy, x, y)).rem_euclid(1.0) < 0.3;
        colour.step(i32::from(x - cx + y - cy < 0) - 2 * i32::from(fold))
    });
}

/// Draws a small flower with a yellow eye.
pub fn daisy(canvas: &mut Canvas, (x, y): Point, colour: Colour) {
    canvas.shade(&rect(x - 1, y + 1, 4, 3), -2);
    canvas.stamp(x - 2, y - 2, ".1.1. 11111 .1.1. 11110 .0.0.", |lit| {
        colour.step(lit - 1)
    });
    canvas.set(x, y, gold(4));
}

/// Draws a cluster of wisteria that hangs from `x`, `top` and tapers to a point.
pub fn raceme(canvas: &mut Canvas, rng: &mut Rng, (x, top): Point, length: i32) {
    for down in (0..length).step_by(2).rev() {
        let half = (7 * (length - down) / length).min(down + 2);
        for dx in (-half..=half).rev().step_by(3) {
            let floret = disc(x + dx, top + down + rng.between(0, 1), 2);
            canvas.shadow(&floret, 1);
            canvas.fill(
                &floret,
                mauve(8 - i32::from(dx > 1 || 3 * down > 2 * length)),
            );
            canvas.fill(&floret.edge(0, -1), mauve(9));
        }
    }
    for (dx, turns) in [(-4, 0.2), (4, 0.8), (0, 0.05)] {
        leaf(canvas, (x + dx, top - 2), 5, turns, meadow(6));
    }
}

/// Returns a point within `jitter` texels of each node of a grid of `across` by `across` on a tile.
pub fn strew(rng: &mut Rng, across: i32, jitter: i32) -> Vec<Point> {
    let place = |i: i32| {
        // Stepping by a prime shuffles the points, so that no row of overlaps marks the seam.
        let node = i * 277 % (across * across);
        [node % across, node / across]
            .map(|cell| cell * TILE / across + rng.between(-jitter, jitter))
            .into()
    };
    (0..across * across).map(place).collect()
}
