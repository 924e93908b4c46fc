//! Cave mushrooms, whose shrivelled caps spread and start to glow.

use super::parts::{grown, stroke};
use crate::draw::canvas::Canvas;
use crate::draw::flame::halo;
use crate::draw::palette::{Colour, blue_paint, glow, steel, teal, violet_paint};
use crate::draw::shape::{Point, Shape, disc, dots, ellipse};

/// Each mushroom's root, the middle of its cap, the cap's radius and its colour, from the back.
const MUSHROOMS: [(i32, Point, i32, Colour); 5] = [
    (28, (25, 17), 13, glow(3)),
    (34, (42, 28), 9, violet_paint(3)),
    (20, (12, 32), 8, blue_paint(3)),
    (25, (24, 39), 5, violet_paint(3)),
    (39, (42, 41), 4, glow(3)),
];

/// Returns the mushrooms at `growth`.
pub fn fungus(growth: f32) -> Canvas {
    const GROUND: i32 = 47;
    let mut canvas = Canvas::sprite(56, GROUND + 1);
    let mut caps = Shape::default();
    for (root, (x, top), size, colour) in MUSHROOMS {
        let y = grown(top + (GROUND - top) / 3, top, growth);
        let (rx, ry) = (grown(size / 2, size, growth), size * 3 / 4);
        let girth = 0.6 + size as f32 * (0.08 + 0.1 * growth);
        let stalk = stroke([(root, GROUND), (root, y + 6), (x, y)], |t| {
            girth * (1.2 - 0.4 * t)
        });
        let (flesh, colour) = if growth > 0.0 {
            (teal(7), colour)
        } else {
            (steel(4), steel(3))
        };
        canvas.vertical_cylinder(&stalk, flesh.step(-1));
        let gills = ellipse(x, y, rx - 1, 1 + size / 5).difference(&stalk);
        canvas.paint(&gills, |x, _| colour.step(-1 - x % 2));
        let cap = ellipse(x, y, rx, ry).filter(|_, row| row < y);
        canvas.bevel(&cap, colour.step(-i32::from(growth == 0.25)));
        if growth >= 0.5 {
            for (across, up) in [(-5, 3), (0, 7), (5, 4)] {
                let spot = disc(x + across * rx / 10, y - up * ry / 10, 1 + rx / 11);
                canvas.fill(&spot.intersection(&cap), colour.step(2));
            }
        }
        caps = caps.union(&cap);
    }
    let mut canvas = canvas.outlined();
    if growth > 0.7 {
        halo(&mut canvas, &caps.dilate(1), glow(3));
    }
    if growth == 1.0 {
        canvas.fill(&dots(&[6, 16, 10, 6, 43, 8, 49, 15, 39, 3, 3, 22]), glow(4));
    }
    canvas
}
