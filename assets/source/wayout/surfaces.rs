//! The plain wall, the floor and the ceiling.

use crate::canvas::{Canvas, TILE};
use crate::chance::Dice;
use crate::joinery::rivet;
use crate::palette::{Ink, blue, cyan, jade, steel};
use crate::shape::{Shape, diamond, disc, oval, path, rect};

/// Glazed tiles above a strip of light and blue panels, with a rib where two walls meet.
pub fn wall() -> Canvas {
    let (mut c, dice) = (Canvas::tile(cyan(3)), &mut Dice(7));
    for (i, j) in rect(0, 0, 5, 3).points() {
        let shape = rect(9 + 22 * i, 11 + 24 * j, 21, 23).worn(1);
        let ink = cyan(5 + i32::from((i + 2 * j) % 3 == 0));
        glazed_tile(&mut c, dice, &shape, ink);
    }
    dado(&mut c, dice);
    c.shade(&rect(0, 10, TILE, 3), -1);
    rail(&mut c, 0, 10, blue(3));
    rail(&mut c, 119, 9, blue(2));
    strip_light(&mut c, 82);
    rib(&mut c);
    c
}

/// A tile with a gleam across one corner and, now and then, a chip or a crack.
fn glazed_tile(c: &mut Canvas, dice: &mut Dice, shape: &Shape, ink: Ink) {
    let [left, top, width, height] = shape.bounds();
    let (face, gleam) = (shape.shrink(2), left + top + dice.between(8, 13));
    c.fill(shape, ink);
    c.shade(&face.keep(|x, y| matches!(x + y - gleam, 0..=3 | 6)), 1);
    c.shade(&shape.edge(1, 0).plus(&shape.edge(0, 2)), -1);
    c.shade(&shape.edge(-1, 0).plus(&shape.edge(0, -1)), 2);
    if dice.one_in(5) {
        let chip = oval(left + width, top + height, dice.between(3, 5), 3);
        c.fill(&chip.within(shape), cyan(3));
    }
    if dice.one_in(12) {
        let foot = (left + dice.between(6, width - 8), top + height);
        let crack = path(&[0, 0, 2, -5, 1, -8, 5, -12]).shift(foot.0, foot.1);
        c.groove(&crack.within(shape), 2);
    }
}

/// The louvred panels at the foot of the wall.
fn dado(c: &mut Canvas, dice: &mut Dice) {
    c.fill(&rect(0, 91, TILE, 28), blue(1));
    for left in [9, 64] {
        c.bevel(&rect(left, 92, 54, 26), blue(3));
        for y in [99, 104, 109] {
            c.groove(&rect(left + 8, y, 38, 2), 2);
        }
        for _ in 0..3 {
            let scuff = rect(dice.between(3, 46), dice.between(113, 115), 4, 1);
            c.shade(&scuff.shift(left, 0), -1);
        }
    }
}

/// A moulding that runs the length of the wall.
fn rail(c: &mut Canvas, top: i32, height: i32, ink: Ink) {
    c.fill(&rect(0, top, TILE, height), ink);
    c.shade(&rect(0, top, TILE, 1), 1);
    c.shade(&rect(0, top + height - 3, TILE, 3), -1);
    c.shade(&rect(0, top + height - 1, TILE, 1), -1);
}

fn strip_light(c: &mut Canvas, top: i32) {
    for (y, level) in (top..).zip([2, 1, 4, 7, 8, 8, 7, 4, 1]) {
        c.fill(&rect(0, y, TILE, 1), cyan(level));
    }
}

/// A bolted upright, half at each edge of the picture.
fn rib(c: &mut Canvas) {
    let upright = |x, width| rect(x, 0, width, TILE);
    c.shade(&upright(9, 2), -1);
    c.fill(&upright(-10, 19), blue(1));
    c.fill(&upright(-9, 17), blue(3));
    c.shade(&upright(-9, 1), 1);
    c.shade(&upright(6, 2), -1);
    for y in (14..TILE).step_by(32) {
        for x in [-6, 2] {
            c.stamp(x, y, "54 42 21", blue);
        }
    }
}

/// Eight-sided slabs in two greens, with a drain between their corners.
pub fn floor() -> Canvas {
    let (mut c, dice) = (Canvas::tile(jade(2)), &mut Dice(3));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (64 * i, 64 * j);
        let slab = rect(x + 1, y + 1, 62, 62).within(&diamond(x + 32, y + 32, 53, 53));
        floor_slab(&mut c, dice, &slab, jade(4 + (i + j) % 2));
        c.bevel(&diamond(x, y, 9, 9), jade(3));
        let holes =
            rect(x - 3, y - 3, 6, 6).keep(|u, v| (u - x + 3) % 4 < 2 && (v - y + 3) % 4 < 2);
        c.fill(&holes, jade(1));
    }
    c
}

/// A slab with a sunken, studded middle that boots have scuffed.
fn floor_slab(c: &mut Canvas, dice: &mut Dice, slab: &Shape, ink: Ink) {
    let [left, top, ..] = slab.bounds();
    c.bevel(slab, ink);
    c.emboss(&slab.shrink(1), 1);
    c.emboss(&slab.shrink(7), -1);
    for (i, j) in rect(0, 0, 4, 4).points() {
        c.emboss(&disc(left + 16 + 10 * i, top + 16 + 10 * j, 3), 1);
    }
    for _ in 0..4 {
        let (x, y) = (left + dice.between(6, 52), top + dice.between(6, 56));
        c.shade(&path(&[x, y, x + dice.between(2, 5), y - 2]), -1);
    }
}

/// Perforated panels round a lamp.
pub fn ceiling() -> Canvas {
    let mut c = Canvas::tile(steel(3));
    for (i, j) in rect(0, 0, 2, 2).points() {
        c.bevel(&rect(64 * i, 64 * j, 63, 63), steel(6));
        let holes = rect(12, 12, 38, 38).keep(|x, y| x % 6 < 2 && y % 6 < 2);
        c.shade(&holes.shift(64 * i, 64 * j), -2);
        for (u, v) in rect(0, 0, 2, 2).points() {
            rivet(&mut c, 64 * i + 4 + 52 * u, 64 * j + 4 + 52 * v);
        }
    }
    light_panel(&mut c, &rect(42, 42, 44, 44).worn(4));
    c
}

fn light_panel(c: &mut Canvas, pane: &Shape) {
    c.fill(&pane.grow(6), steel(3));
    c.bevel(&pane.grow(5), steel(7));
    c.fill(&pane.grow(1), cyan(5));
    c.fill(pane, cyan(7));
    let lamps = pane.shrink(3).keep(|x, _| (x - 45) % 10 < 8);
    c.fill(&lamps, cyan(8));
}
