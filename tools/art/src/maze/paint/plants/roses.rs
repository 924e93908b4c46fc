//! A rose bush: bare thorny canes that put out leaves, buds and roses.

use super::parts::{draw_leaf, grown, stroke};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{leaf, pink, red_paint, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, disc, ellipse};

const ROSE: &str = "
    ..44443..
    .4432233.
    443244232
    432423232
    432322132
    343222322
    233443321
    .2233221.
    ..22211..";

/// Where each cane ends and its rose opens.
const TIPS: [Point; 9] = [
    (23, 9),
    (38, 11),
    (11, 20),
    (49, 23),
    (29, 22),
    (18, 33),
    (39, 33),
    (8, 37),
    (51, 39),
];

/// Returns the bush at `growth`.
pub fn roses(growth: f32) -> Canvas {
    let mut canvas = Canvas::sprite(60, 54);
    for (x, y) in TIPS {
        let cane = stroke([(26 + x / 8, 53), (22 + x / 4, y + 4), (x, y)], |t| 1.4 - t);
        canvas.fill(&cane, wood(3));
        let thorns = cane.filter(|x, y| (x + 3 * y) % 11 == 0).translate(1, -1);
        canvas.fill_behind(&thorns, wood(5));
    }
    if growth >= 0.5 {
        canvas.fill(
            &ellipse(30, 30, grown(10, 23, growth), grown(8, 19, growth)),
            leaf(2),
        );
    }
    let mut rng = Rng(11);
    let places: Vec<_> = ellipse(30, 30, 22, 20).points().collect();
    for _ in 0..grown(0, 150, growth * growth.sqrt()) {
        let (x, y) = rng.pick(&places);
        let (dx, dy) = (rng.pick(&[-5, 5]), rng.between(-4, 3));
        let colour = leaf(if x + 2 * y < 90 { 4 } else { 3 });
        draw_leaf(
            &mut canvas,
            [(x, y), (x + dx / 2, y + dy / 2), (x + dx, y + dy)],
            2.0,
            colour,
        );
    }
    for (i, (x, y)) in (0..).zip(TIPS) {
        let ramp = if i % 3 == 1 { pink } else { red_paint };
        match grown(0, 4, growth) + i % 2 {
            _ if growth == 0.0 => canvas.sphere(&disc(x, y + 1, 2), wood(2)),
            size @ ..4 => canvas.sphere(&disc(x, y, size), ramp(3)),
            _ => {
                canvas.shadow(&disc(x, y, 5), 1);
                canvas.stamp(x - 4, y - 4, ROSE, ramp);
            }
        }
    }
    canvas.outlined()
}
