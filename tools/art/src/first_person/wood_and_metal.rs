//! Wood and metal parts shared by the first-person themes: planks, plates, rivets, bars and
//! handles.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, gold, steel};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, disc, ellipse, polyline, rect, ring};

/// Draws a wooden board with grain along its length, usually with a knot.
pub fn plank(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    let [left, top, width, height] = shape.bounds();
    let seed = rng.next_u32();
    let turn = |(a, b): Point| if width > height { (b, a) } else { (a, b) };
    let (breadth, length) = turn((width, height));
    let knot = (rng.between(4, breadth - 5), rng.between(10, length - 10));
    let knotted = !rng.one_in(3);
    canvas.paint(shape, |x, y| {
        let (across, along) = turn((x - left, y - top));
        let (u, v) = ((across - knot.0) as f32, (along - knot.1) as f32 / 2.4);
        let near = if knotted { libm::hypotf(u, v) } else { 99.0 };
        let drift = 5.0 * noise(seed, across, along, 14, 30) - u * 4.0 / near.max(4.0);
        let line = (across as f32 + drift).round() as i32;
        let figure = noise(seed + 1, line, along, 1, 19);
        colour.step_soft(match near {
            ..1.3 => -2,
            ..2.3 => 0,
            ..3.3 => -1,
            _ if line % 4 == 0 && figure < 0.55 => -1,
            _ if line % 4 == 1 && figure > 0.76 => 1,
            _ => 0,
        })
    });
    canvas.emboss(shape, 1);
}

/// Draws a sheet of brushed, scuffed metal.
pub fn plate(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    let [left, top, width, height] = shape.bounds();
    let (seed, sheen) = (rng.next_u32(), rng.between(width / 3, width / 2 + 4));
    canvas.paint(shape, |x, y| {
        let brush = (9.0 * noise(seed, x, y, 24, 1)) as i32;
        let slant = x - left + (y - top) * 2 / 3 + brush;
        let dull = slant > width + height / 4;
        colour.step(i32::from((slant - sheen).abs() < 8) - i32::from(dull))
    });
    for _ in 0..width * height / 900 {
        let x = left + rng.between(0, width);
        let y = top + rng.between(0, height);
        let scuff = polyline(&[x, y, x + rng.between(3, 7), y - rng.between(1, 3)]);
        canvas.groove(&scuff.intersection(&shape.erode(3)), 1);
    }
    canvas.fill(&shape.border(1), colour);
    canvas.emboss(shape, 2);
}

/// Draws a 3x3 steel rivet whose top left pixel is `x`, `y`.
pub fn rivet(canvas: &mut Canvas, x: i32, y: i32) {
    canvas.shadow(&rect(x, y, 3, 3), 1);
    canvas.stamp(x, y, "675 753 532", steel);
}

/// Draws a 3x3 brass rivet whose top left pixel is `x`, `y`.
pub fn brass_rivet(canvas: &mut Canvas, x: i32, y: i32) {
    canvas.shadow(&rect(x, y, 3, 3), 1);
    canvas.stamp(x, y, "454 543 432", gold);
}

/// Draws vertical bars across `opening`, one every `gap` pixels.
pub fn bars(canvas: &mut Canvas, opening: &Shape, gap: i32, thickness: i32) {
    let [left, _, width, _] = opening.bounds();
    let first = left + (width - thickness) / 2;
    let rods = opening.filter(|x, _| (x - first).rem_euclid(gap) < thickness);
    canvas.vertical_cylinder(&rods, steel(3));
}

/// Draws a metal ring between two radii, shaded as a torus.
pub fn hoop(canvas: &mut Canvas, (cx, cy): Point, outer: i32, inner: i32, colour: Colour) {
    let shape = ring(cx, cy, outer, inner);
    canvas.shadow(&shape, 2);
    canvas.paint(&shape, |x, y| {
        let (u, v) = ((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
        let radius = libm::hypotf(u, v);
        let outwards = (2.0 * radius - (outer + inner) as f32) / (outer - inner) as f32;
        let light = -(0.6 * u + 0.8 * v) / radius * (outwards + 0.3);
        colour.step_soft([-0.25, 0.18, 0.8].iter().filter(|&&at| light > at).count() as i32 - 1)
    });
}

/// Draws a brass ring handle near the left edge of a door texture.
pub fn ring_handle(canvas: &mut Canvas) {
    let back = disc(17, 60, 7).union(&ellipse(17, 60, 3, 11));
    canvas.fill(&back.dilate(1), steel(1));
    canvas.bevel_with_shadow(&back, steel(3), 2);
    canvas.fill(&ring(17, 69, 10, 5), gold(1));
    hoop(canvas, (17, 69), 9, 6, gold(3));
    canvas.shadow(&disc(17, 60, 3), 1);
    canvas.sphere(&disc(17, 60, 3), gold(4));
}

/// Draws a recessed brass grip near the left edge of a door texture.
pub fn bar_handle(canvas: &mut Canvas) {
    let hollow = rect(9, 47, 13, 34).round_corners(2);
    canvas.bevel_with_shadow(&hollow.dilate(2), steel(4), 1);
    canvas.fill(&hollow, steel(2));
    canvas.recess(&hollow, 2);
    canvas.shadow(&rect(13, 51, 5, 26), 3);
    canvas.vertical_cylinder(&rect(13, 51, 5, 26), gold(4));
    for y in [50, 75] {
        canvas.bevel(&rect(12, y, 7, 3), gold(3));
    }
}
