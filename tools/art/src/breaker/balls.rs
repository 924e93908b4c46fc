//! Lamplight: the ball, the gun's bolt and the lantern that stands for a life.

use super::drawn;
use crate::canvas::{Canvas, ball_light};
use crate::grid::framed;
use crate::palette::{Ink, fire, gold, sand};
use crate::shape::{Shape, bearing, disc, rect, wave};

const SIDE: i32 = 24;
const DIAMETERS: [i32; 4] = [10, 13, 16, 19];

const BOLTS: [&str; 2] = [
    "..77.. .6776. 567765 567765 567765 .5665. .4664.
     .4554. ..55.. ..44.. ..4... ...3.. ...... ..3...",
    "..77.. .6776. 567765 567765 .6776. .5665. .4554.
     ..55.. ..54.. ..44.. ...4.. ...... ..3... ...3..",
];

const LANTERN: &str = "
    ....54....
    ...5..3...
    ....43....
    ..565443..
    .55444332.
    ..4ayya2..
    .4aywwya2.
    .4ywwwwy2.
    .4ywwwwy2.
    .4aywwya2.
    ..3aaaa2..
    ..554432..
    .44333222.";

/// Four sizes of pearl, and the same four on fire.
pub fn balls() -> Vec<Canvas> {
    [DIAMETERS.map(pearl), DIAMETERS.map(blazing)].concat()
}

/// The pixels within `beyond` of a ball's surface. An odd ball lies half a pixel up and left.
fn round(diameter: i32, beyond: impl Fn(i32, i32) -> f32) -> Shape {
    let centre = (SIDE - 1 - diameter % 2) as f32 / 2.0;
    rect(1, 1, SIDE - 2, SIDE - 2).keep(|x, y| {
        libm::hypotf(x as f32 - centre, y as f32 - centre) <= diameter as f32 / 2.0 + beyond(x, y)
    })
}

fn pearl(diameter: i32) -> Canvas {
    const TONES: [(f32, Ink); 3] = [(0.62, gold(6)), (0.2, gold(5)), (-0.25, fire(5))];
    let mut pearl = Canvas::sprite(SIDE, SIDE);
    pearl.fill(&round(diameter, |_, _| 2.2), gold(5).with_alpha(50));
    pearl.fill(&round(diameter, |_, _| 1.0), gold(1).with_alpha(210));
    let body = round(diameter, |_, _| 0.0);
    let bounds = body.bounds();
    pearl.paint(&body, |x, y| {
        let tone = TONES
            .iter()
            .find(|(least, _)| ball_light(bounds, x, y) > *least);
        tone.map_or(sand(7), |tone| tone.1)
    });
    pearl
}

fn blazing(diameter: i32) -> Canvas {
    let mut ball = Canvas::sprite(SIDE, SIDE);
    let tongues = (diameter / 2 + 2) as f32;
    let flicker = |x, y| wave(bearing(SIDE / 2, SIDE / 2, x, y) * tongues);
    let room = ((SIDE - diameter) as f32 / 5.0).min(1.5);
    ball.fill(&round(diameter, |_, _| 2.0 * room), fire(3).with_alpha(80));
    ball.fill(
        &round(diameter, |x, y| room * (1.0 + flicker(x, y)).max(0.7)),
        fire(3),
    );
    ball.fill(
        &round(diameter, |x, y| room * flicker(x, y).max(0.0)),
        fire(5),
    );
    ball.fill(&round(diameter, |_, _| -0.8), fire(6));
    ball.fill(&round(diameter, |_, _| -1.8), fire(7));
    ball
}

pub fn bolt() -> Vec<Canvas> {
    let frame = |rows| {
        let mut bolt = Canvas::sprite(8, 16);
        bolt.stamp(1, 1, rows, fire);
        bolt
    };
    BOLTS.map(frame).into()
}

pub fn spare() -> Canvas {
    let mut spare = framed(&drawn(LANTERN, gold), 16, (3, 1));
    spare.behind(&disc(8, 9, 7), fire(5).with_alpha(45));
    spare
}
