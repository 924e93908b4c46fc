//! Walls to find one's way by, each with a shape and a colour of its own.

use super::surfaces::wall;
use crate::canvas::{Canvas, TILE};
use crate::chance::Dice;
use crate::joinery::{hoop, rivet};
use crate::machinery::{impeller, pipe};
use crate::palette::{Ink, blue, fire, glow, leaf, red, steel, violet};
use crate::shape::{Point, Shape, around, diamond, disc, oval, path, polygon, rect, wave};

/// The middle of a round landmark.
const HUB: Point = (64, 56);

/// An outlined box that stands proud of the wall.
fn casing(c: &mut Canvas, shape: &Shape, ink: Ink) {
    c.shadow(&shape.grow(1), 3);
    c.fill(&shape.grow(1), ink.at_most(1));
    c.bevel(shape, ink);
    c.emboss(&shape.shrink(1), 1);
}

/// Eight rivets in a circle about the hub.
fn bolt_circle(c: &mut Canvas, radius: i32) {
    for i in 0..8 {
        let (x, y) = around(HUB.0, HUB.1, radius, (i as f32 + 0.5) / 8.0);
        rivet(c, x - 1, y - 1);
    }
}

fn bubble(c: &mut Canvas, x: i32, y: i32, ramp: fn(i32) -> Ink) {
    c.stamp(x, y, ".55. 5..4 5..4 .44.", ramp);
}

/// A white ring round deep water.
pub fn porthole() -> Canvas {
    let (mut c, (cx, cy)) = (wall(), HUB);
    let glass = disc(cx, cy, 31);
    casing(&mut c, &disc(cx, cy, 41), steel(7));
    c.paste(&water(&glass), 0, 0);
    c.recess(&glass, 3);
    hoop(&mut c, HUB, 33, 29, steel(5));
    bolt_circle(&mut c, 37);
    c
}

/// The view through `glass`: water that darkens with depth, weed and a fish.
fn water(glass: &Shape) -> Canvas {
    let mut c = Canvas::sprite(TILE, TILE);
    c.paint(glass, |x, y| {
        let depth = y + (2.0 * wave(x as f32 / 24.0)).round() as i32;
        blue(3 - i32::from(depth > 44) - i32::from(depth > 70))
    });
    for (root, height) in [(46, 24), (53, 18), (76, 16), (83, 26)] {
        let sway = |y: i32| (root + (1.8 * wave((y + root) as f32 / 14.0)) as i32, y);
        let frond: Shape = (88 - height..88).map(sway).collect();
        c.bevel(&frond.grow(1).within(glass), glow(3));
    }
    c.paste(&fish(), 47, 42);
    for (x, y) in [(46, 43), (51, 35)] {
        bubble(&mut c, x, y, blue);
    }
    c
}

fn fish() -> Canvas {
    let mut c = Canvas::sprite(36, 24);
    c.bevel(&polygon(&[22, 12, 33, 4, 30, 12, 33, 20]), red(3));
    c.bevel(&polygon(&[9, 7, 18, 1, 21, 9]), red(3));
    let body = oval(14, 12, 12, 7);
    c.roller(&body, red(4));
    c.fill(&body.keep(|x, _| matches!(x, 11..=13 | 20..=21)), red(7));
    c.stamp(6, 9, "70 00", red);
    c.outlined()
}

/// A red octagon round an extractor.
pub fn fan() -> Canvas {
    let (mut c, (cx, cy)) = (wall(), HUB);
    let cowl = rect(cx - 41, cy - 41, 82, 82).within(&diamond(cx, cy, 59, 59));
    casing(&mut c, &cowl, red(3));
    impeller(&mut c, HUB, 32, 4);
    hoop(&mut c, HUB, 34, 31, red(2));
    bolt_circle(&mut c, 39);
    c.fill(&disc(cx, cy, 8), red(1));
    c.ball(&disc(cx, cy, 7), red(3));
    c
}

/// A violet cabinet with a glowing trace on its screen.
pub fn console() -> Canvas {
    let mut c = wall();
    for x in [40, 88] {
        pipe(&mut c, x, 2, steel(6), &[]);
    }
    casing(&mut c, &rect(22, 24, 84, 72).worn(3), violet(3));
    oscilloscope(&mut c, &rect(29, 31, 70, 42).worn(4));
    for (x, ink) in [(30, glow(3)), (40, fire(4)), (50, glow(3)), (60, violet(5))] {
        c.raise(&rect(x, 81, 7, 7), ink, 1);
    }
    for x in [79, 93] {
        c.shadow(&disc(x, 84, 5), 2);
        c.ball(&disc(x, 84, 5), steel(6));
        c.fill(&path(&[x - 1, 83, x + 1, 80]), steel(1));
    }
    c
}

fn oscilloscope(c: &mut Canvas, screen: &Shape) {
    let [left, top, width, height] = screen.bounds();
    c.emboss(&screen.grow(1), -2);
    c.fill(screen, violet(0));
    c.fill(&screen.keep(|x, y| x % 8 == 0 || y % 8 == 4), violet(1));
    let plot = |i: i32| {
        let swell = 15.0 * wave(i as f32 / (2 * width) as f32);
        let rise = (swell * wave(i as f32 / 20.0)).round() as i32;
        [left + i, top + height / 2 - rise]
    };
    let trace = path(&(0..width).flat_map(plot).collect::<Vec<_>>());
    for (spread, level) in [(2, 2), (1, 4), (0, 6)] {
        c.fill(&trace.grow(spread).within(screen), violet(level));
    }
}

/// Three pipes with long sight glasses, in which something green bubbles.
pub fn tubes() -> Canvas {
    let (mut c, dice) = (wall(), &mut Dice(4));
    for (x, level) in [(35, 40), (64, 29), (93, 51)] {
        pipe(&mut c, x, 9, steel(6), &[12, 104]);
        let glass = rect(x - 9, 22, 18, 81);
        c.column(&glass, glow(2));
        let liquid = glass.keep(|_, y| y > level);
        c.column(&liquid, leaf(4));
        // The top of the ramp is yellow, which is kept for the exit.
        c.fill(
            &liquid.keep(|column, _| (x - 7..x + 3).contains(&column)),
            leaf(5),
        );
        c.fill(&rect(x - 6, 25, 1, 75), glow(4));
        c.fill(&glass.keep(|_, y| y == level), leaf(7));
        for y in (level + 6..96).step_by(11) {
            bubble(
                &mut c,
                x + dice.between(-3, 3),
                y + dice.between(0, 3),
                glow,
            );
        }
    }
    c
}
