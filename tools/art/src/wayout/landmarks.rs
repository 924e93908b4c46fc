//! Wayout's landmark textures: its plain wall, each with a feature of a distinct shape and colour
//! to navigate by.

use super::surfaces::wall;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, blue, fire, glow, leaf, red, steel, violet};
use crate::draw::random::Rng;
use crate::draw::shape::{
    Point, Shape, diamond, disc, ellipse, polar_point, polygon, polyline, rect,
};
use crate::first_person::machinery::{impeller, pipe};
use crate::first_person::wood_and_metal::{hoop, rivet};
use crate::math::sin_turns;

/// The centre of the round landmarks.
const CENTRE: Point = (64, 56);

/// Draws an outlined, bevelled box with a drop shadow.
fn casing(canvas: &mut Canvas, shape: &Shape, colour: Colour) {
    canvas.shadow(&shape.dilate(1), 3);
    canvas.fill(&shape.dilate(1), colour.at_most(1));
    canvas.bevel(shape, colour);
    canvas.emboss(&shape.erode(1), 1);
}

/// Draws eight rivets in a circle about [`CENTRE`].
fn bolt_circle(canvas: &mut Canvas, radius: i32) {
    for i in 0..8 {
        let (x, y) = polar_point(CENTRE.0, CENTRE.1, radius, (i as f32 + 0.5) / 8.0);
        rivet(canvas, x - 1, y - 1);
    }
}

fn bubble(canvas: &mut Canvas, x: i32, y: i32, ramp: fn(i32) -> Colour) {
    canvas.stamp(x, y, ".55. 5..4 5..4 .44.", ramp);
}

/// The wall with a white porthole that shows water and a fish.
pub fn porthole() -> Canvas {
    let (mut canvas, (cx, cy)) = (wall(), CENTRE);
    let glass = disc(cx, cy, 31);
    casing(&mut canvas, &disc(cx, cy, 41), steel(7));
    canvas.paste(&water(&glass), 0, 0);
    canvas.recess(&glass, 3);
    hoop(&mut canvas, CENTRE, 33, 29, steel(5));
    bolt_circle(&mut canvas, 37);
    canvas
}

/// The view through `glass`: water that darkens with depth, weed and a fish.
fn water(glass: &Shape) -> Canvas {
    let mut canvas = Canvas::sprite(TILE, TILE);
    canvas.paint(glass, |x, y| {
        let depth = y + (2.0 * sin_turns(x as f32 / 24.0)).round() as i32;
        blue(3 - i32::from(depth > 44) - i32::from(depth > 70))
    });
    for (root, height) in [(46, 24), (53, 18), (76, 16), (83, 26)] {
        let sway = |y: i32| (root + (1.8 * sin_turns((y + root) as f32 / 14.0)) as i32, y);
        let frond: Shape = (88 - height..88).map(sway).collect();
        canvas.bevel(&frond.dilate(1).intersection(glass), glow(3));
    }
    canvas.paste(&fish(), 47, 42);
    for (x, y) in [(46, 43), (51, 35)] {
        bubble(&mut canvas, x, y, blue);
    }
    canvas
}

fn fish() -> Canvas {
    let mut canvas = Canvas::sprite(36, 24);
    canvas.bevel(&polygon(&[22, 12, 33, 4, 30, 12, 33, 20]), red(3));
    canvas.bevel(&polygon(&[9, 7, 18, 1, 21, 9]), red(3));
    let body = ellipse(14, 12, 12, 7);
    canvas.horizontal_cylinder(&body, red(4));
    canvas.fill(&body.filter(|x, _| matches!(x, 11..=13 | 20..=21)), red(7));
    canvas.stamp(6, 9, "70 00", red);
    canvas.outlined()
}

/// The wall with an extractor fan in a red octagon.
pub fn fan() -> Canvas {
    let (mut canvas, (cx, cy)) = (wall(), CENTRE);
    let cowl = rect(cx - 41, cy - 41, 82, 82).intersection(&diamond(cx, cy, 59, 59));
    casing(&mut canvas, &cowl, red(3));
    impeller(&mut canvas, CENTRE, 32, 4);
    hoop(&mut canvas, CENTRE, 34, 31, red(2));
    bolt_circle(&mut canvas, 39);
    canvas.fill(&disc(cx, cy, 8), red(1));
    canvas.sphere(&disc(cx, cy, 7), red(3));
    canvas
}

/// The wall with a violet oscilloscope.
pub fn console() -> Canvas {
    let mut canvas = wall();
    for x in [40, 88] {
        pipe(&mut canvas, x, 2, steel(6), &[]);
    }
    casing(
        &mut canvas,
        &rect(22, 24, 84, 72).round_corners(3),
        violet(3),
    );
    oscilloscope(&mut canvas, &rect(29, 31, 70, 42).round_corners(4));
    for (x, colour) in [(30, glow(3)), (40, fire(4)), (50, glow(3)), (60, violet(5))] {
        canvas.bevel_with_shadow(&rect(x, 81, 7, 7), colour, 1);
    }
    for x in [79, 93] {
        canvas.shadow(&disc(x, 84, 5), 2);
        canvas.sphere(&disc(x, 84, 5), steel(6));
        canvas.fill(&polyline(&[x - 1, 83, x + 1, 80]), steel(1));
    }
    canvas
}

fn oscilloscope(canvas: &mut Canvas, screen: &Shape) {
    let [left, top, width, height] = screen.bounds();
    canvas.emboss(&screen.dilate(1), -2);
    canvas.fill(screen, violet(0));
    canvas.fill(&screen.filter(|x, y| x % 8 == 0 || y % 8 == 4), violet(1));
    let plot = |i: i32| {
        let swell = 15.0 * sin_turns(i as f32 / (2 * width) as f32);
        let rise = (swell * sin_turns(i as f32 / 20.0)).round() as i32;
        [left + i, top + height / 2 - rise]
    };
    let trace = polyline(&(0..width).flat_map(plot).collect::<Vec<_>>());
    for (spread, level) in [(2, 2), (1, 4), (0, 6)] {
        canvas.fill(&trace.dilate(spread).intersection(screen), violet(level));
    }
}

/// The wall with three glass pipes of bubbling green liquid.
pub fn tubes() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(4));
    for (x, level) in [(35, 40), (64, 29), (93, 51)] {
        pipe(&mut canvas, x, 9, steel(6), &[12, 104]);
        let glass = rect(x - 9, 22, 18, 81);
        canvas.vertical_cylinder(&glass, glow(2));
        let liquid = glass.filter(|_, y| y > level);
        canvas.vertical_cylinder(&liquid, leaf(4));
        // The top of the ramp is yellow, which is kept for the exit.
        canvas.fill(
            &liquid.filter(|column, _| (x - 7..x + 3).contains(&column)),
            leaf(5),
        );
        canvas.fill(&rect(x - 6, 25, 1, 75), glow(4));
        canvas.fill(&glass.filter(|_, y| y == level), leaf(7));
        for y in (level + 6..96).step_by(11) {
            bubble(
                &mut canvas,
                x + rng.between(-3, 3),
                y + rng.between(0, 3),
                glow,
            );
        }
    }
    canvas
}
