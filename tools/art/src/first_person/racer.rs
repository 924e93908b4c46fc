//! The ghost of a recorded run in the first-person games: a translucent runner, seen from behind.

use crate::draw::canvas::Canvas;
use crate::draw::curves::tapered_bezier;
use crate::draw::flame::halo;
use crate::draw::palette::blue;
use crate::draw::shading::{recolour, volume};
use crate::draw::shape::{Shape, disc, ellipse, lathe};
use crate::draw::sprite::paste_shadowed;
use crate::math::sin_turns;

const MIDDLE: i32 = 16;
const ALPHA: u8 = 176;

/// Draws the runner at `phase`, from 0 to 1, of two strides.
pub fn racer(phase: f32) -> Canvas {
    let wave = |reach: f32, phase: f32| (reach * sin_turns(phase)).round() as i32;
    let bob = wave(1.0, 2.0 * phase);
    let leg = |phase: f32| {
        let foot = 38 - wave(6.0, phase);
        let shin = tapered_bezier([13, 27, 11, 36, 13, foot], 3, 2);
        shin.union(&ellipse(13, foot + 1, 2, 3))
    };
    let arm = |phase: f32| {
        let (elbow, hand) = (24 + wave(2.0, phase), 21 + wave(6.0, phase));
        tapered_bezier([11, 16, 2 + wave(1.0, phase), elbow, 8, hand], 2, 2)
    };
    let flutter = wave(3.0, phase + 0.2);
    let parts: [(Shape, i32); 7] = [
        (arm(phase), 4),
        (arm(phase + 0.5).flip(MIDDLE), 4),
        (leg(phase), 4),
        (leg(phase + 0.5).flip(MIDDLE), 4),
        (lathe(MIDDLE, &[3, 13, 6, 15, 6, 19, 4, 25, 5, 30]), 5),
        (disc(MIDDLE, 8, 5), 5),
        (tapered_bezier([13, 13, 20, 16, 25, 10 + flutter], 2, 1), 6),
    ];
    let mut canvas = Canvas::sprite(2 * MIDDLE, 48);
    for (shape, level) in parts {
        let mut part = Canvas::sprite(2 * MIDDLE, 48);
        volume(&mut part, &shape.translate(0, bob), blue(level), 2);
        paste_shadowed(&mut canvas, &part, 1);
    }
    recolour(&mut canvas, |colour| colour.with_alpha(ALPHA));
    let figure = canvas.mask();
    canvas.fill_behind(&figure.dilate(1), blue(2).with_alpha(ALPHA));
    halo(&mut canvas, &figure, blue(5));
    canvas
}
