//! The archive: violet stacks of drawers and ledgers, with brass fittings.

use super::fittings::{bolt_circle, dial, spoke, wheel};
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::flame::twinkle;
use crate::draw::palette::{azure, blue, blush, gold, ivory, mauve, red, steel, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, pairs, polyline, rect, ring};
use crate::first_person::brickwork::{band, fixture, upright};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::machinery::pipe;
use crate::first_person::wood_and_metal::{brass_rivet, hoop, plate};

/// Shelves of ledgers alternating with drawers, between brass-beaded uprights.
pub fn wall() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(mauve(1)), &mut Rng(13));
    for top in [0, 64] {
        ledgers(&mut canvas, rng, top + 30);
        for (column, row) in rect(0, 0, 4, 2).points() {
            drawer(&mut canvas, rng, 8 + 28 * column, top + 34 + 14 * row);
        }
        band(&mut canvas, top + 30, 4, mauve(5));
        band(&mut canvas, top + 62, 3, gold(3));
    }
    upright(&mut canvas, -7, 14, mauve(5));
    canvas.vertical_cylinder(&rect(-2, 0, 4, TILE), gold(3));
    for y in [31, 95] {
        canvas.bevel_with_shadow(&diamond(0, y, 6, 7), gold(3), 1);
    }
    canvas
}

/// Fills the shelf on row `base` with sets of matching volumes.
fn ledgers(canvas: &mut Canvas, rng: &mut Rng, base: i32) {
    let mut x = 9;
    while x < 116 {
        let colour = rng.pick(&[mauve(4), mauve(6), mauve(7), violet(3), azure(3), blush(3)]);
        let (width, height) = (rng.between(5, 7), rng.between(19, 26));
        for _ in 0..rng.between(2, 4) {
            if x + width < 122 {
                canvas.bevel(&rect(x, base - height, width - 1, height), colour);
                for y in [base - height + 3, base - 4] {
                    canvas.fill(&rect(x, y, width - 1, 1), gold(3));
                }
                canvas.fill(&rect(x + 1, base - height + 7, width - 3, 4), ivory(5));
            }
            x += width;
        }
        x += rng.pick(&[0, 0, 1, 4]);
    }
}

/// Draws a card drawer with a label and a pull.
fn drawer(canvas: &mut Canvas, rng: &mut Rng, x: i32, y: i32) {
    canvas.bevel(&rect(x, y, 27, 13), mauve(rng.pick(&[5, 6, 6, 7])));
    canvas.bevel_with_shadow(&rect(x + 8, y + 2, 11, 5), gold(3), 1);
    canvas.fill(&rect(x + 9, y + 3, 9, 3), ivory(6));
    canvas.fill(&rect(x + 10, y + 4, rng.between(3, 7), 1), ivory(2));
    canvas.bevel_with_shadow(&rect(x + 11, y + 9, 5, 2), gold(3), 1);
}

/// Returns the wall with a brass-edged panel over its shelves.
fn panelled() -> Canvas {
    let mut canvas = wall();
    canvas.fill(&rect(8, 0, 112, TILE), mauve(3));
    let panel = rect(12, 8, 104, 112);
    fixture(&mut canvas, &panel, gold(3), 2);
    plate(&mut canvas, &mut Rng(2), &panel.erode(2), mauve(4));
    for (i, j) in rect(0, 0, 2, 2).points() {
        brass_rivet(&mut canvas, 18 + 89 * i, 14 + 97 * j);
    }
    canvas
}

/// The round door of a strongroom.
pub fn safe() -> Canvas {
    let mut canvas = panelled();
    fixture(&mut canvas, &disc(64, 64, 46), gold(2), 3);
    hoop(&mut canvas, (64, 64), 46, 38, gold(3));
    bolt_circle(&mut canvas, (64, 64), 42, 16, gold(4));
    canvas.fill(&disc(64, 64, 38), steel(1));
    plate(&mut canvas, &mut Rng(5), &disc(64, 64, 36), steel(4));
    for i in 0..8 {
        let bolt = spoke((64, 64), 38, i as f32 / 8.0).dilate(2);
        fixture(
            &mut canvas,
            &bolt.difference(&disc(64, 64, 26)),
            steel(6),
            1,
        );
    }
    wheel(&mut canvas, (64, 64), 20, 0.0, gold(3));
    for y in [42, 74] {
        fixture(&mut canvas, &rect(14, y, 18, 12), gold(3), 2);
        canvas.vertical_cylinder(&rect(15, y - 2, 6, 16), gold(3));
    }
    canvas
}

/// Pneumatic tubes with a message in each glass section.
pub fn message_tubes() -> Canvas {
    let mut canvas = panelled();
    for (x, capsule) in [(32, 40), (64, 58), (96, 47)] {
        pipe(&mut canvas, x, 8, gold(3), &[24, 82]);
        canvas.vertical_cylinder(&rect(x - 8, 33, 16, 48), azure(4));
        canvas.vertical_cylinder(&rect(x - 5, capsule, 10, 18).round_corners(2), red(3));
        canvas.vertical_cylinder(&rect(x - 5, capsule + 5, 10, 8), ivory(6));
        canvas.fill(&rect(x - 5, 35, 1, 44), azure(8));
        dial(&mut canvas, (x, 105), 10, (capsule - 50) as f32 / 40.0);
    }
    canvas
}

/// A diagonal rack of scrolls, with a ladder.
pub fn scrolls() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(7));
    let rack = rect(9, 0, 111, TILE);
    canvas.fill(&rack, mauve(1));
    for (column, row) in rect(0, 0, 4, 8).points() {
        let (cx, cy) = (16 + 32 * column + 16 * (row % 2), 16 * row);
        for (dx, dy) in [(0, 7), (-5, 1), (5, 1), (0, -5)] {
            if cx < 120 && !rng.one_in(5) {
                canvas.bevel(&disc(cx + dx, cy + dy, 4), ivory(rng.between(5, 7)));
                canvas.fill(&disc(cx + dx, cy + dy, 2).border(1), ivory(2));
            }
        }
    }
    let slat = |along: i32| along.rem_euclid(32) < 3;
    let lattice = rack.filter(|x, y| slat(x + y + 2) || slat(x - y + 1));
    canvas.bevel_with_shadow(&lattice, mauve(6), 1);
    for y in (6..TILE).step_by(16) {
        fixture(&mut canvas, &rect(78, y, 26, 3), gold(3), 3);
    }
    for x in [76, 104] {
        pipe(&mut canvas, x, 2, wood(4), &[]);
    }
    canvas
}

/// A backlit chart of the night sky, whose stars and moon can glow.
pub fn star_chart() -> Canvas {
    const FIGURES: [&[i32]; 3] = [
        &[34, 60, 42, 46, 54, 42, 60, 52, 50, 58, 42, 46],
        &[42, 82, 54, 76, 64, 88, 78, 82, 74, 96],
        &[84, 72, 96, 64, 92, 78],
    ];
    let (mut canvas, rng) = (panelled(), &mut Rng(3));
    fixture(&mut canvas, &disc(64, 64, 47), gold(2), 3);
    hoop(&mut canvas, (64, 64), 47, 42, gold(3));
    canvas.fill(&disc(64, 64, 42), blue(1));
    for i in 0..12 {
        canvas.fill(&spoke((64, 64), 42, i as f32 / 12.0), blue(2));
    }
    canvas.fill(&ring(64, 64, 29, 28).union(&ring(64, 64, 15, 14)), blue(2));
    for _ in 0..30 {
        canvas.set(rng.between(35, 93), rng.between(35, 93), blue(5));
    }
    for figure in FIGURES {
        canvas.fill(&polyline(figure), blue(5));
        for star in pairs(figure) {
            twinkle(&mut canvas, star, 0.25, gold(5));
        }
    }
    canvas.fill(&disc(78, 46, 12).difference(&disc(73, 43, 10)), gold(6));
    canvas
}

/// Marble lozenges in two violets, with brass studs.
pub fn floor() -> Canvas {
    let mut canvas = Canvas::tile(gold(2));
    for (column, row) in rect(0, 0, 2, 4).points() {
        let (cx, cy) = (64 * column + 32 * (row % 2), 32 * row);
        let (slab, colour) = (diamond(cx, cy, 31, 31), mauve(4 + 3 * (row % 2)));
        let seed = (4 * column + row) as u32;
        canvas.paint(&slab, |x, y| {
            let drift = tiled(seed, x + y, y, 4, 7) + 0.3 * tiled(seed + 20, x, y, 20, 20);
            colour.step(i32::from(drift.abs() < 0.09))
        });
        canvas.emboss(&slab, 1);
    }
    for (column, row) in rect(0, 0, 2, 4).points() {
        let x = 64 * column + 32 * (1 - row % 2);
        canvas.bevel(&diamond(x, 32 * row, 5, 5), gold(3));
    }
    canvas
}

/// Deep coffers, each with a brass star.
pub fn ceiling() -> Canvas {
    let mut canvas = Canvas::tile(mauve(5));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (32 + 64 * i, 32 + 64 * j);
        for (half, colour) in [(27, gold(3)), (25, mauve(4)), (21, mauve(3)), (17, blue(1))] {
            let coffer = rect(x - half, y - half, 2 * half, 2 * half);
            canvas.fill(&coffer, colour);
            canvas.emboss(&coffer, -1);
        }
        canvas.bevel(&diamond(x, y, 12, 4).union(&diamond(x, y, 4, 12)), gold(3));
        canvas.sphere(&disc(x + 32, y + 32, 3), gold(3));
    }
    canvas
}
