//! Wayout's exit sprite: a yellow diamond that hovers and rotates over a pool of light.
//!
//! It uses the `yellow` ramp, because the game's blue fog turns `gold` grey.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{halo, twinkle};
use crate::draw::palette::yellow;
use crate::draw::shape::{Point, Shape, ellipse, polygon, polyline, rect};
use crate::math::sin_turns;

const CENTRE_X: i32 = 32;
/// The row of the middle of the pool.
const GROUND: i32 = 88;
/// The number of facets around the diamond's waist.
const SIDES: i32 = 6;
const HALF_WIDTH: f32 = 24.0;
const HALF_HEIGHT: i32 = 32;
/// How far the near side of the waist hangs below its middle, seen from a little above.
const DIP: f32 = 4.0;

/// Draws one frame. The diamond rotates by one facet and bobs once as `phase` goes from 0 to 1.
pub fn frame(phase: f32) -> Canvas {
    let mut canvas = gem(39 + (2.0 * sin_turns(phase)).round() as i32, phase);
    let body = canvas.mask();
    canvas.fill_behind(&body.dilate(1), yellow(2));
    halo(&mut canvas, &body.dilate(2), yellow(5));
    pool(&mut canvas, phase);
    rays(&mut canvas, phase);
    for (x, y, start) in [
        (10, 18, 0.0),
        (53, 13, 0.4),
        (57, 56, 0.15),
        (6, 54, 0.6),
        (13, 68, 0.3),
        (47, 66, 0.8),
    ] {
        twinkle(&mut canvas, (x, y), phase + start, yellow(5));
    }
    canvas
}

/// Two pyramids that meet at row `waist`.
fn gem(waist: i32, phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(2 * CENTRE_X, 96);
    let turns = |corner: f32| (corner + phase) / SIDES as f32;
    for i in -SIDES / 2..SIDES / 2 {
        let [(x, y), (u, v)] = [i, i + 1].map(|it| corner(waist, turns(it as f32)));
        if u <= x {
            continue;
        }
        // Brightest when it faces a little to the left.
        let light = sin_turns(turns(i as f32 + 0.5) + 0.32);
        for (tip, lift) in [(waist - HALF_HEIGHT, 0.3), (waist + HALF_HEIGHT, -0.3)] {
            let shape = polygon(&[CENTRE_X, tip, x, y, u, v]);
            facet(&mut canvas, &shape, light + lift);
        }
        canvas.fill(
            &polyline(&[x, y, u, v]).intersection(&canvas.mask()),
            yellow(6),
        );
    }
    canvas
}

/// The corner of the waist that is `turns` to the right of the nearest point.
fn corner(waist: i32, turns: f32) -> Point {
    let (across, near) = (HALF_WIDTH * sin_turns(turns), DIP * sin_turns(turns + 0.25));
    (
        CENTRE_X + across.round() as i32,
        waist + near.round() as i32,
    )
}

/// A face that is lighter towards its top, with a lit left edge.
fn facet(canvas: &mut Canvas, shape: &Shape, light: f32) {
    let [_, top, _, height] = shape.bounds();
    canvas.paint(shape, |x, y| {
        let down = (y - top + x - CENTRE_X) as f32 / height as f32;
        let passed = [-0.2, 0.5, 1.2]
            .iter()
            .filter(|&&at| light - 0.4 * down > at);
        yellow(3 + passed.count() as i32)
    });
    canvas.fill(&shape.edge(-1, 0), yellow(5 + i32::from(light > 0.5)));
}

/// A bright ring on the floor, in which a ripple spreads.
fn pool(canvas: &mut Canvas, phase: f32) {
    let spread = |radius: i32| ellipse(CENTRE_X, GROUND, radius, (radius + 2) / 4);
    let hoop = |radius: i32| spread(radius).difference(&spread(radius - 4));
    canvas.fill_behind(&hoop(27), yellow(5));
    canvas.fill_behind(&hoop(6 + (20.0 * phase) as i32), yellow(6));
    for (radius, alpha) in [(14, 240), (27, 200), (31, 90)] {
        canvas.fill_behind(&spread(radius), yellow(4).with_alpha(alpha));
    }
}

/// Thin rays that rise from the rim of the pool, lengthening and shortening in turn.
fn rays(canvas: &mut Canvas, phase: f32) {
    for (i, x) in (CENTRE_X - 25..CENTRE_X + 25).step_by(6).enumerate() {
        let length = 15.0 + 6.0 * sin_turns(phase + 0.37 * i as f32);
        for (share, alpha) in [(0.5, 190), (0.75, 120), (1.0, 60)] {
            let height = (share * length) as i32;
            let ray = rect(x, GROUND - height, 2, height);
            canvas.fill_behind(&ray, yellow(5).with_alpha(alpha));
        }
    }
}
