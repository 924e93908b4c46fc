//! A cherry tree, whose bare boughs fill with clouds of blossom.

use super::parts::{grown, stroke};
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::{pink, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, disc, ellipse, lathe, rect};

const SIZE: i32 = 128;
/// Each bough's curve and its radius where it starts. A cloud of blossom grows at its end.
const BOUGHS: [([Point; 3], f32); 10] = [
    ([(62, 84), (56, 50), (62, 21)], 4.5),
    ([(60, 58), (44, 46), (38, 27)], 2.6),
    ([(62, 80), (84, 62), (88, 27)], 3.8),
    ([(61, 86), (34, 76), (22, 46)], 4.0),
    ([(78, 62), (98, 60), (103, 46)], 2.4),
    ([(60, 62), (68, 54), (73, 42)], 2.0),
    ([(46, 78), (44, 60), (48, 48)], 2.0),
    ([(66, 88), (90, 86), (104, 68)], 2.8),
    ([(42, 76), (30, 76), (23, 68)], 2.0),
    ([(70, 73), (80, 72), (86, 60)], 1.8),
];

/// Returns the tree at `growth`.
pub fn blossom(growth: f32) -> Canvas {
    let mut canvas = bare_tree();
    if growth == 0.0 {
        return canvas.outlined();
    }
    for (seed, ([.., centre], _)) in (1..).zip(BOUGHS) {
        draw_cloud(&mut canvas, centre, growth, Rng(seed * 77));
    }
    let mut canvas = canvas.outlined();
    let mut rng = Rng(5);
    for i in 0..grown(-20, 20, growth) {
        let y = if i % 2 == 0 {
            rng.between(84, 120)
        } else {
            rng.between(125, 127)
        };
        canvas.fill(
            &rect(rng.between(16, 110), y, 2, 1 + i % 2),
            pink(4 + i % 2),
        );
    }
    canvas
}

fn bare_tree() -> Canvas {
    let mut limbs = lathe(64, &[5, 114, 8, 122, 14, 127]);
    limbs = limbs.union(&stroke([(63, 120), (70, 102), (62, 84)], |t| 6.5 - t));
    for (curve, radius) in BOUGHS {
        limbs = limbs.union(&stroke(curve, |t| radius * (1.0 - 0.7 * t)));
        let (x, y) = curve[2];
        for (dx, dy) in [(-10, -5), (2, -10), (10, -3)] {
            limbs = limbs.union(&stroke([(x, y), (x + dx / 2, y), (x + dx, y + dy)], |_| {
                0.6
            }));
        }
    }
    let mut canvas = Canvas::sprite(SIZE, SIZE);
    canvas.vertical_cylinder(&limbs, wood(3));
    // Cherry bark has short horizontal scars.
    canvas.shade(
        &limbs
            .erode(1)
            .filter(|x, y| y % 5 == 0 && (x + 2 * y) % 9 < 4),
        -1,
    );
    canvas
}

/// Draws tufts of blossom round a bough's end, shaded together as one sphere.
fn draw_cloud(canvas: &mut Canvas, (cx, cy): Point, growth: f32, mut rng: Rng) {
    let (rx, ry) = (grown(10, 15, growth), grown(7, 11, growth));
    let places: Vec<_> = ellipse(cx, cy - 2, rx, ry).points().collect();
    let count = grown(0, 60, growth * growth) + 4;
    let mut tufts: Vec<_> = (0..count).map(|_| rng.pick(&places)).collect();
    tufts.sort_by_key(|&(_, y)| -y);
    if growth > 0.7 {
        canvas.fill(&ellipse(cx, cy, rx, ry), pink(2));
    }
    for &(x, y) in &tufts {
        let light = sphere_light([cx - rx, cy - 2 - ry, 2 * rx, 2 * ry], x, y);
        let level = 3 + i32::from(light > 0.15) + i32::from(light > 0.8);
        let tuft = disc(x, y, grown(2, rng.between(3, 4), growth));
        canvas.fill(&tuft, pink(level));
        canvas.fill(&tuft.edge(1, 1), pink(level - 1));
    }
    for &(x, y) in tufts.iter().step_by(8) {
        canvas.stamp(x - 1, y - 1, ".6. 626 .6.", pink);
    }
}
