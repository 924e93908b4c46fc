//! Wheels, dials, bolts and chains, shared by Wayout's walls and machines.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, gold, ivory, red, steel};
use crate::draw::shape::{
    Point, Shape, disc, ellipse, polar_angle, polar_point, polyline, rect, ring, union_all,
};
use crate::first_person::wood_and_metal::hoop;

/// Returns the line from `centre` to the point at `radius`, `turns` clockwise from straight up.
pub fn spoke((cx, cy): Point, radius: i32, turns: f32) -> Shape {
    let (x, y) = polar_point(cx, cy, radius, turns);
    polyline(&[cx, cy, x, y])
}

/// Draws a wheel of six spokes, turned clockwise by `turns`.
pub fn wheel(canvas: &mut Canvas, centre: Point, radius: i32, turns: f32, colour: Colour) {
    let (cx, cy) = centre;
    let spokes = union_all((0..6).map(|i| spoke(centre, radius - 3, turns + i as f32 / 6.0)));
    canvas.bevel_with_shadow(&spokes.dilate(1), colour, 3);
    canvas.fill(&ring(cx, cy, radius + 1, radius - 6), colour.at_most(1));
    hoop(canvas, centre, radius, radius - 5, colour);
    canvas.fill(&disc(cx, cy, 6), colour.at_most(1));
    canvas.sphere(&disc(cx, cy, 5), gold(3));
}

/// Draws a pressure gauge whose needle is `turns` clockwise from straight up.
pub fn dial(canvas: &mut Canvas, centre: Point, radius: i32, turns: f32) {
    let (cx, cy) = centre;
    canvas.fill(&disc(cx, cy, radius + 1), gold(1));
    hoop(canvas, centre, radius, radius - 3, gold(3));
    let face = disc(cx, cy, radius - 2);
    canvas.fill(&face, ivory(8));
    canvas.recess(&face, 1);
    let danger = |x, y| (0.12..0.36).contains(&polar_angle(cx, cy, x, y));
    canvas.fill(&ring(cx, cy, radius - 3, radius - 5).filter(danger), red(3));
    for i in -3..1 {
        let (x, y) = polar_point(cx, cy, radius - 4, i as f32 / 9.0);
        canvas.set(x, y, steel(2));
    }
    canvas.fill(&spoke(centre, radius - 4, turns), steel(0));
}

/// Draws `count` bolts on a circle.
pub fn bolt_circle(canvas: &mut Canvas, (cx, cy): Point, radius: i32, count: i32, colour: Colour) {
    for i in 0..count {
        let (x, y) = polar_point(cx, cy, radius, (i as f32 + 0.5) / count as f32);
        canvas.bevel_with_shadow(&rect(x - 1, y - 1, 3, 3), colour, 1);
    }
}

/// Draws a chain that hangs in column `x`, between rows `top` and `bottom`.
pub fn chain(canvas: &mut Canvas, x: i32, top: i32, bottom: i32) {
    for y in (top..bottom).step_by(8) {
        canvas.bevel_with_shadow(&ellipse(x, y + 3, 3, 4).border(1), steel(5), 2);
        canvas.vertical_cylinder(&rect(x - 1, y + 5, 2, 5), steel(5));
    }
}
