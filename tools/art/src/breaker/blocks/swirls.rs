//! The two blocks that a ball passes through: the portal and the whirlpool.

use super::{HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, cyan, violet_paint};
use crate::draw::shape::rect;
use std::f32::consts::TAU;

/// Returns a closed ring round a dark hole. Two lights chase each other half way round as `phase`
/// goes from 0 to 1.
pub fn portal(phase: f32) -> Canvas {
    oval(|radius, turns| {
        let tail = (2.0 * turns - phase).rem_euclid(1.0);
        let wisp = (2.0 * turns + 1.2 * radius - phase).rem_euclid(1.0);
        Some(match radius {
            0.9.. => violet_paint(2).with_alpha(110),
            0.66.. => violet_paint(2 + (3.3 * tail * tail) as i32),
            0.3.. if wisp > 0.7 => violet_paint(2).with_alpha(200),
            0.52.. => violet_paint(1).with_alpha(200),
            _ => violet_paint(0).with_alpha(150),
        })
    })
}

/// Returns two open arms that wind into a bright eye, half a turn as `phase` goes from 0 to 1.
pub fn whirlpool(phase: f32) -> Canvas {
    oval(|radius, turns| {
        let across = (2.0 * turns + 1.7 * radius + phase).rem_euclid(1.0);
        // An arm narrows to a point at the rim.
        let width = (2.6 * (1.04 - radius)).min(0.56);
        match across / width {
            _ if radius < 0.15 => Some(cyan(8)),
            ..0.35 => Some(cyan(7)),
            ..0.7 => Some(cyan(4)),
            ..1.0 => Some(cyan(3).with_alpha(210)),
            _ => (radius < 0.75).then_some(cyan(2).with_alpha(90)),
        }
    })
}

/// Paints the oval that fits a block. `colour_at` is given a radius from 0 to 1 and an angle in
/// turns.
fn oval(colour_at: impl Fn(f32, f32) -> Option<Colour>) -> Canvas {
    let mut oval = Canvas::sprite(WIDTH, HEIGHT);
    for (x, y) in rect(0, 0, WIDTH, HEIGHT).points() {
        let u = (2 * x + 1 - WIDTH) as f32 / (WIDTH - 2) as f32;
        let v = (2 * y + 1 - HEIGHT) as f32 / HEIGHT as f32;
        let radius = libm::hypotf(u, v);
        if radius < 1.0
            && let Some(colour) = colour_at(radius, libm::atan2f(v, u) / TAU)
        {
            oval.set(x, y, colour);
        }
    }
    oval
}
