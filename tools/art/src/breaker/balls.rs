//! The Breaker's balls, the gun's projectile and the icon of a spare life.

use super::from_ascii_cropped;
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::{Colour, fire, gold, sand};
use crate::draw::shape::{Shape, disc, polar_angle, rect};
use crate::draw::sprite::outlined_frame;
use crate::math::sin_turns;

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

/// Returns the ball in four sizes, then the same four on fire.
pub fn balls() -> Vec<Canvas> {
    [DIAMETERS.map(plain_ball), DIAMETERS.map(fireball)].concat()
}

/// Returns a disc whose radius is extended, at each pixel, by what `beyond` returns. A disc of odd
/// diameter lies half a pixel up and left.
fn ball_shape(diameter: i32, beyond: impl Fn(i32, i32) -> f32) -> Shape {
    let centre = (SIDE - 1 - diameter % 2) as f32 / 2.0;
    rect(1, 1, SIDE - 2, SIDE - 2).filter(|x, y| {
        libm::hypotf(x as f32 - centre, y as f32 - centre) <= diameter as f32 / 2.0 + beyond(x, y)
    })
}

fn plain_ball(diameter: i32) -> Canvas {
    const TONES: [(f32, Colour); 3] = [(0.62, gold(6)), (0.2, gold(5)), (-0.25, fire(5))];
    let mut plain_ball = Canvas::sprite(SIDE, SIDE);
    plain_ball.fill(&ball_shape(diameter, |_, _| 2.2), gold(5).with_alpha(50));
    plain_ball.fill(&ball_shape(diameter, |_, _| 1.0), gold(1).with_alpha(210));
    let body = ball_shape(diameter, |_, _| 0.0);
    let bounds = body.bounds();
    plain_ball.paint(&body, |x, y| {
        let tone = TONES
            .iter()
            .find(|(least, _)| sphere_light(bounds, x, y) > *least);
        tone.map_or(sand(7), |tone| tone.1)
    });
    plain_ball
}

fn fireball(diameter: i32) -> Canvas {
    let mut ball = Canvas::sprite(SIDE, SIDE);
    let tongues = (diameter / 2 + 2) as f32;
    let flicker = |x, y| sin_turns(polar_angle(SIDE / 2, SIDE / 2, x, y) * tongues);
    let room = ((SIDE - diameter) as f32 / 5.0).min(1.5);
    ball.fill(
        &ball_shape(diameter, |_, _| 2.0 * room),
        fire(3).with_alpha(80),
    );
    ball.fill(
        &ball_shape(diameter, |x, y| room * (1.0 + flicker(x, y)).max(0.7)),
        fire(3),
    );
    ball.fill(
        &ball_shape(diameter, |x, y| room * flicker(x, y).max(0.0)),
        fire(5),
    );
    ball.fill(&ball_shape(diameter, |_, _| -0.8), fire(6));
    ball.fill(&ball_shape(diameter, |_, _| -1.8), fire(7));
    ball
}

/// Returns two frames of the gun's projectile.
pub fn bolt() -> Vec<Canvas> {
    let frame = |rows| {
        let mut bolt = Canvas::sprite(8, 16);
        bolt.stamp(1, 1, rows, fire);
        bolt
    };
    BOLTS.map(frame).into()
}

/// The HUD's icon of a spare life: a lantern.
pub fn spare() -> Canvas {
    let mut spare = outlined_frame(&from_ascii_cropped(LANTERN, gold), 16, (3, 1));
    spare.fill_behind(&disc(8, 9, 7), fire(5).with_alpha(45));
    spare
}
