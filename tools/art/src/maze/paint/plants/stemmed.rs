//! Flowers on single stems, which straighten as they open: a low clump, sunflowers and irises.

use super::parts::{draw_leaf, draw_petals, foliage, grown, stroke};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue_paint, gold, orange_paint, violet_paint, wood, yellow_paint};
use crate::draw::shape::{Point, disc, ellipse, rect};
use crate::maze::paint::pigments::pigment;

/// Draws a stem from `root` that ends at `top` when grown, and hangs its head when withered.
/// Returns where it ends.
fn draw_stem(canvas: &mut Canvas, root: Point, top: Point, radius: f32, growth: f32) -> Point {
    let (height, side) = (root.1 - top.1, if top.0 < root.0 { -1 } else { 1 });
    let upright = (1.4 * growth).min(1.0);
    let end = (
        grown(top.0 + side * height / 10, top.0, upright),
        grown(top.1 + height / 2, top.1, upright),
    );
    let via = (root.0, grown(top.1, top.1 + height / 3, upright));
    canvas.fill(&stroke([root, via, end], |_| radius), foliage(4, growth));
    end
}

/// Draws a fan of blades from `root`. Each has its tip at an offset to the right and a height.
fn draw_blades(canvas: &mut Canvas, (x, y): Point, tips: &[Point], half: f32, growth: f32) {
    for (i, &(dx, height)) in (0..).zip(tips) {
        let root = x + dx / 3;
        let tip = (x + dx, y - grown(height / 3, height, growth));
        let curve = [(root, y), (root, y - height * 3 / 4), tip];
        draw_leaf(
            canvas,
            curve,
            half * (0.5 + 0.5 * growth),
            foliage(3 + i % 2, growth),
        );
    }
}

/// A low clump of flowers in every pigment.
pub fn flowers(growth: f32) -> Canvas {
    const HEADS: [(Point, i32); 7] = [
        ((18, 7), 0),
        ((30, 8), 4),
        ((8, 14), 5),
        ((40, 15), 1),
        ((24, 16), 2),
        ((14, 22), 4),
        ((33, 22), 0),
    ];
    let mut canvas = Canvas::sprite(48, 34);
    let heads = HEADS.map(|(top, colour)| {
        let root = (16 + top.0 / 3, 33);
        (
            draw_stem(&mut canvas, root, top, 0.6, growth),
            pigment(colour),
        )
    });
    let tips = [(-20, 8), (20, 9), (-12, 15), (12, 15), (-4, 13), (5, 11)];
    draw_blades(&mut canvas, (24, 33), &tips, 2.4, growth);
    for ((x, y), colour) in heads {
        if growth < 0.5 {
            let bud = if growth > 0.0 { colour } else { wood(4) };
            canvas.sphere(&disc(x, y, 2), bud);
        } else {
            draw_petals(&mut canvas, (x, y), grown(1, 5, growth), 5, colour);
            let eye = if colour == pigment(2) {
                orange_paint(2)
            } else {
                yellow_paint(4)
            };
            canvas.fill(&disc(x, y, grown(0, 2, growth)), eye);
        }
    }
    canvas.outlined()
}

/// Three sunflowers of different heights.
pub fn sunflowers(growth: f32) -> Canvas {
    let mut canvas = Canvas::sprite(60, 80);
    let heads = [(30, (31, 14), 11), (25, (14, 33), 10), (35, (46, 40), 9)];
    let heads =
        heads.map(|(x, top, size)| (draw_stem(&mut canvas, (x, 79), top, 1.3, growth), size));
    for (x, y, dx) in [
        (30, 44, 11),
        (30, 54, -12),
        (35, 64, 17),
        (24, 62, -17),
        (34, 75, 15),
        (25, 74, -15),
    ] {
        let tip = (x + grown(dx / 2, dx, growth), y + grown(5, -3, growth));
        let curve = [(x, y), (x + dx / 2, y - 6), tip];
        draw_leaf(&mut canvas, curve, 1.6 + 2.4 * growth, foliage(4, growth));
    }
    for ((x, y), size) in heads {
        let petals = if growth > 0.0 {
            yellow_paint(3)
        } else {
            wood(4)
        };
        let (radius, heart) = (grown(5, size, growth), grown(3, size / 2, growth));
        draw_petals(&mut canvas, (x, y), radius, 11, petals);
        if growth > 0.5 {
            canvas.fill(&disc(x, y, heart + 1), orange_paint(3));
        }
        let seeds = disc(x, y, heart);
        canvas.sphere(&seeds, wood(2));
        canvas.shade(&seeds.erode(1).filter(|x, y| (x + y) % 2 == 0), -1);
    }
    canvas.outlined()
}

/// Irises and bulrushes among sword-shaped leaves.
pub fn reeds(growth: f32) -> Canvas {
    let mut canvas = Canvas::sprite(48, 60);
    for (x, top) in [(21, (14, 7)), (27, (36, 9))] {
        let (x, y) = draw_stem(&mut canvas, (x, 59), top, 0.6, growth);
        canvas.vertical_cylinder(&ellipse(x, y, 2, 5), wood(3));
    }
    let tips = [(-21, 24), (21, 26), (-12, 38), (13, 36), (-4, 34), (5, 30)];
    draw_blades(&mut canvas, (24, 59), &tips, 2.3, growth);
    let irises = [
        (24, (25, 15), violet_paint(3)),
        (20, (11, 28), blue_paint(3)),
        (28, (37, 31), violet_paint(3)),
    ];
    for (x, top, colour) in irises {
        let (x, y) = draw_stem(&mut canvas, (x, 59), top, 0.6, growth);
        let colour = if growth > 0.0 { colour } else { wood(3) };
        let (span, half) = (grown(0, 7, growth), 1.4 + 1.3 * growth);
        draw_leaf(
            &mut canvas,
            [(x, y), (x, y - 3), (x, y - 3 - span)],
            half,
            colour.step(1),
        );
        if growth >= 0.5 {
            for side in [-1, 1, 0] {
                let fall = [
                    (x, y),
                    (x + side * span, y - 3 * side.abs()),
                    (x + side * span, y + span - 1),
                ];
                draw_leaf(&mut canvas, fall, half, colour);
            }
            canvas.fill(&rect(x - 2, y, 5, 1).union(&rect(x, y, 1, 3)), gold(5));
        }
    }
    canvas.outlined()
}
