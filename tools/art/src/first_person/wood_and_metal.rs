//! Wood and metalwork shared by the themes: planks, plates, rivets, bars and handles.

use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::palette::{Ink, gold, steel};
use crate::shape::{Point, Shape, disc, oval, path, rect, ring};

/// A board with grain along its length, parting round a knot.
pub fn plank(c: &mut Canvas, dice: &mut Dice, shape: &Shape, ink: Ink) {
    let [left, top, width, height] = shape.bounds();
    let seed = dice.roll();
    let turn = |(a, b): Point| if width > height { (b, a) } else { (a, b) };
    let (breadth, length) = turn((width, height));
    let knot = (dice.between(4, breadth - 5), dice.between(10, length - 10));
    let knotted = !dice.one_in(3);
    c.paint(shape, |x, y| {
        let (across, along) = turn((x - left, y - top));
        let (u, v) = ((across - knot.0) as f32, (along - knot.1) as f32 / 2.4);
        let near = if knotted { libm::hypotf(u, v) } else { 99.0 };
        let drift = 5.0 * noise(seed, across, along, 14, 30) - u * 4.0 / near.max(4.0);
        let line = (across as f32 + drift).round() as i32;
        let figure = noise(seed + 1, line, along, 1, 19);
        ink.shaded(match near {
            ..1.3 => -2,
            ..2.3 => 0,
            ..3.3 => -1,
            _ if line % 4 == 0 && figure < 0.55 => -1,
            _ if line % 4 == 1 && figure > 0.76 => 1,
            _ => 0,
        })
    });
    c.emboss(shape, 1);
}

/// A sheet of metal, brushed and scuffed.
pub fn plate(c: &mut Canvas, dice: &mut Dice, shape: &Shape, ink: Ink) {
    let [left, top, width, height] = shape.bounds();
    let (seed, sheen) = (dice.roll(), dice.between(width / 3, width / 2 + 4));
    c.paint(shape, |x, y| {
        let brush = (9.0 * noise(seed, x, y, 24, 1)) as i32;
        let slant = x - left + (y - top) * 2 / 3 + brush;
        let dull = slant > width + height / 4;
        ink.step(i32::from((slant - sheen).abs() < 8) - i32::from(dull))
    });
    for _ in 0..width * height / 900 {
        let x = left + dice.between(0, width);
        let y = top + dice.between(0, height);
        let scuff = path(&[x, y, x + dice.between(3, 7), y - dice.between(1, 3)]);
        c.groove(&scuff.within(&shape.shrink(3)), 1);
    }
    c.fill(&shape.rim(1), ink);
    c.emboss(shape, 2);
}

pub fn rivet(c: &mut Canvas, x: i32, y: i32) {
    c.shadow(&rect(x, y, 3, 3), 1);
    c.stamp(x, y, "675 753 532", steel);
}

pub fn brass_rivet(c: &mut Canvas, x: i32, y: i32) {
    c.shadow(&rect(x, y, 3, 3), 1);
    c.stamp(x, y, "454 543 432", gold);
}

/// Upright bars across an opening, `gap` pixels apart.
pub fn bars(c: &mut Canvas, opening: &Shape, gap: i32, thickness: i32) {
    let [left, _, width, _] = opening.bounds();
    let first = left + (width - thickness) / 2;
    let rods = opening.keep(|x, _| (x - first).rem_euclid(gap) < thickness);
    c.column(&rods, steel(3));
}

/// A metal hoop, lit on its outer top left and its inner bottom right.
pub fn hoop(c: &mut Canvas, (cx, cy): Point, outer: i32, inner: i32, ink: Ink) {
    let shape = ring(cx, cy, outer, inner);
    c.shadow(&shape, 2);
    c.paint(&shape, |x, y| {
        let (u, v) = ((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
        let radius = libm::hypotf(u, v);
        let outwards = (2.0 * radius - (outer + inner) as f32) / (outer - inner) as f32;
        let light = -(0.6 * u + 0.8 * v) / radius * (outwards + 0.3);
        ink.shaded([-0.25, 0.18, 0.8].iter().filter(|&&at| light > at).count() as i32 - 1)
    });
}

/// A brass ring on a pointed iron plate, near a door's left edge.
pub fn ring_handle(c: &mut Canvas) {
    let back = disc(17, 60, 7).plus(&oval(17, 60, 3, 11));
    c.fill(&back.grow(1), steel(1));
    c.raise(&back, steel(3), 2);
    c.fill(&ring(17, 69, 10, 5), gold(1));
    hoop(c, (17, 69), 9, 6, gold(3));
    c.shadow(&disc(17, 60, 3), 1);
    c.ball(&disc(17, 60, 3), gold(4));
}

/// An upright brass grip in a hollow, near a door's left edge.
pub fn bar_handle(c: &mut Canvas) {
    let hollow = rect(9, 47, 13, 34).worn(2);
    c.raise(&hollow.grow(2), steel(4), 1);
    c.fill(&hollow, steel(2));
    c.recess(&hollow, 2);
    c.shadow(&rect(13, 51, 5, 26), 3);
    c.column(&rect(13, 51, 5, 26), gold(4));
    for y in [50, 75] {
        c.bevel(&rect(12, y, 7, 3), gold(3));
    }
}
