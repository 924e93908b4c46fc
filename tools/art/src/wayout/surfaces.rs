//! Wayout's plain wall, floor and ceiling textures.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, blue, cyan, jade, steel};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, diamond, disc, ellipse, polyline, rect};
use crate::first_person::wood_and_metal::rivet;

/// The wall: glazed tiles above a strip light and blue panels, with a steel rib at each side.
pub fn wall() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(cyan(3)), &mut Rng(7));
    for (i, j) in rect(0, 0, 5, 3).points() {
        let shape = rect(9 + 22 * i, 11 + 24 * j, 21, 23).round_corners(1);
        let colour = cyan(5 + i32::from((i + 2 * j) % 3 == 0));
        glazed_tile(&mut canvas, rng, &shape, colour);
    }
    lower_panels(&mut canvas, rng);
    canvas.shade(&rect(0, 10, TILE, 3), -1);
    rail(&mut canvas, 0, 10, blue(3));
    rail(&mut canvas, 119, 9, blue(2));
    strip_light(&mut canvas, 82);
    rib(&mut canvas);
    canvas
}

/// A tile with a gleam across one corner and, now and then, a chip or a crack.
fn glazed_tile(canvas: &mut Canvas, rng: &mut Rng, shape: &Shape, colour: Colour) {
    let [left, top, width, height] = shape.bounds();
    let (face, gleam) = (shape.erode(2), left + top + rng.between(8, 13));
    canvas.fill(shape, colour);
    canvas.shade(&face.filter(|x, y| matches!(x + y - gleam, 0..=3 | 6)), 1);
    canvas.shade(&shape.edge(1, 0).union(&shape.edge(0, 2)), -1);
    canvas.shade(&shape.edge(-1, 0).union(&shape.edge(0, -1)), 2);
    if rng.one_in(5) {
        let chip = ellipse(left + width, top + height, rng.between(3, 5), 3);
        canvas.fill(&chip.intersection(shape), cyan(3));
    }
    if rng.one_in(12) {
        let foot = (left + rng.between(6, width - 8), top + height);
        let crack = polyline(&[0, 0, 2, -5, 1, -8, 5, -12]).translate(foot.0, foot.1);
        canvas.groove(&crack.intersection(shape), 2);
    }
}

/// Draws the louvred panels at the foot of the wall.
fn lower_panels(canvas: &mut Canvas, rng: &mut Rng) {
    canvas.fill(&rect(0, 91, TILE, 28), blue(1));
    for left in [9, 64] {
        canvas.bevel(&rect(left, 92, 54, 26), blue(3));
        for y in [99, 104, 109] {
            canvas.groove(&rect(left + 8, y, 38, 2), 2);
        }
        for _ in 0..3 {
            let scuff = rect(rng.between(3, 46), rng.between(113, 115), 4, 1);
            canvas.shade(&scuff.translate(left, 0), -1);
        }
    }
}

/// A moulding that runs the length of the wall.
fn rail(canvas: &mut Canvas, top: i32, height: i32, colour: Colour) {
    canvas.fill(&rect(0, top, TILE, height), colour);
    canvas.shade(&rect(0, top, TILE, 1), 1);
    canvas.shade(&rect(0, top + height - 3, TILE, 3), -1);
    canvas.shade(&rect(0, top + height - 1, TILE, 1), -1);
}

fn strip_light(canvas: &mut Canvas, top: i32) {
    for (y, level) in (top..).zip([2, 1, 4, 7, 8, 8, 7, 4, 1]) {
        canvas.fill(&rect(0, y, TILE, 1), cyan(level));
    }
}

/// A bolted upright, half at each edge of the picture.
fn rib(canvas: &mut Canvas) {
    let upright = |x, width| rect(x, 0, width, TILE);
    canvas.shade(&upright(9, 2), -1);
    canvas.fill(&upright(-10, 19), blue(1));
    canvas.fill(&upright(-9, 17), blue(3));
    canvas.shade(&upright(-9, 1), 1);
    canvas.shade(&upright(6, 2), -1);
    for y in (14..TILE).step_by(32) {
        for x in [-6, 2] {
            canvas.stamp(x, y, "54 42 21", blue);
        }
    }
}

/// The floor: octagonal slabs in two greens, with a drain between their corners.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(jade(2)), &mut Rng(3));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (64 * i, 64 * j);
        let slab = rect(x + 1, y + 1, 62, 62).intersection(&diamond(x + 32, y + 32, 53, 53));
        floor_slab(&mut canvas, rng, &slab, jade(4 + (i + j) % 2));
        canvas.bevel(&diamond(x, y, 9, 9), jade(3));
        let holes =
            rect(x - 3, y - 3, 6, 6).filter(|u, v| (u - x + 3) % 4 < 2 && (v - y + 3) % 4 < 2);
        canvas.fill(&holes, jade(1));
    }
    canvas
}

/// A slab with a sunken, studded middle that boots have scuffed.
fn floor_slab(canvas: &mut Canvas, rng: &mut Rng, slab: &Shape, colour: Colour) {
    let [left, top, ..] = slab.bounds();
    canvas.bevel(slab, colour);
    canvas.emboss(&slab.erode(1), 1);
    canvas.emboss(&slab.erode(7), -1);
    for (i, j) in rect(0, 0, 4, 4).points() {
        canvas.emboss(&disc(left + 16 + 10 * i, top + 16 + 10 * j, 3), 1);
    }
    for _ in 0..4 {
        let (x, y) = (left + rng.between(6, 52), top + rng.between(6, 56));
        canvas.shade(&polyline(&[x, y, x + rng.between(2, 5), y - 2]), -1);
    }
}

/// The ceiling: perforated panels around a lamp.
pub fn ceiling() -> Canvas {
    let mut canvas = Canvas::tile(steel(3));
    for (i, j) in rect(0, 0, 2, 2).points() {
        canvas.bevel(&rect(64 * i, 64 * j, 63, 63), steel(6));
        let holes = rect(12, 12, 38, 38).filter(|x, y| x % 6 < 2 && y % 6 < 2);
        canvas.shade(&holes.translate(64 * i, 64 * j), -2);
        for (u, v) in rect(0, 0, 2, 2).points() {
            rivet(&mut canvas, 64 * i + 4 + 52 * u, 64 * j + 4 + 52 * v);
        }
    }
    light_panel(&mut canvas, &rect(42, 42, 44, 44).round_corners(4));
    canvas
}

fn light_panel(canvas: &mut Canvas, pane: &Shape) {
    canvas.fill(&pane.dilate(6), steel(3));
    canvas.bevel(&pane.dilate(5), steel(7));
    canvas.fill(&pane.dilate(1), cyan(5));
    canvas.fill(pane, cyan(7));
    let lamps = pane.erode(3).filter(|x, _| (x - 45) % 10 < 8);
    canvas.fill(&lamps, cyan(8));
}
