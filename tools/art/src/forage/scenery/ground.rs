//! Draws the ground of Forage's playing field. Every detail is close to the soil's colour, so that
//! none is mistaken for food or an obstacle. Lengths are in pixels, and a turn is 360 degrees.

use super::dither::gradient;
use super::rocks::slab;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, leaf, sand, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, dots, ellipse, polar_point, polyline};

const DAMP: Colour = wood(2);
const SOIL: Colour = wood(3);
const DUST: Colour = wood(4);
/// The gradient stops of the soil's colour, by a pixel's wear times 100. Wear rises from 0 at the
/// border to 1 further in, and noise is added to it, so the border is damp and the middle dusty.
const WEAR: [(i32, Colour); 4] = [(80, DAMP), (88, SOIL), (141, SOIL), (148, DUST)];
/// The side of the grid cells that each get one detail, so that details are spread evenly.
const DETAIL_CELL: i32 = 48;

/// Fills `ground` with soil, cracks, sprouts, flat stones and paw prints.
pub fn draw_ground(canvas: &mut Canvas, rng: &mut Rng, ground: &Shape) {
    let [left, top, width, height] = ground.bounds();
    let seed = rng.next_u32();
    canvas.paint(ground, |x, y| {
        let inset = (x - left)
            .min(left + width + 6 - x)
            .min(y - top)
            .min(top + height + 6 - y);
        let trodden = (inset as f32 / 44.0).min(1.0);
        let broad = noise(seed, x + y / 2, y, 84, 44) + 0.4 * noise(seed + 1, x - y, y, 30, 16);
        let wear = trodden + 0.6 * broad + 0.07 * noise(seed + 2, x, y, 7, 2);
        gradient(&WEAR, wear * 100.0, x, y)
    });
    let (columns, rows) = ((width - 40) / DETAIL_CELL, (height - 40) / DETAIL_CELL);
    for (column, row) in (0..columns * rows).map(|n| (n % columns, n / columns)) {
        let x = left + 20 + (width - 40) * column / columns + rng.between(10, 40);
        let y = top + 20 + (height - 40) * row / rows + rng.between(10, 40);
        let details = [
            cracks, sprouts, ripples, flagstones, ripples, sprouts, cracks,
        ];
        details[(column + 3 * row) as usize % details.len()](canvas, rng, (x, y));
    }
    for n in 0..width / 170 {
        let start = (left + 60 + n * 170, top + 90 + n % 2 * 110);
        tracks(canvas, start, 0.36 - (n % 2) as f32 * 0.22);
    }
    for _ in 0..width * height / 520 {
        let (x, y) = (
            left + rng.between(12, width - 14),
            top + rng.between(12, height - 14),
        );
        let grit = polyline(&[x, y, x + rng.between(0, 2), y]);
        canvas.shade(&grit, 1);
        if rng.one_in(2) {
            canvas.shade(&grit.translate(0, 1), -1);
        }
    }
}

/// Draws cracks in dried mud: three crooked lines that fork as they run out from `start`.
fn cracks(canvas: &mut Canvas, rng: &mut Rng, start: Point) {
    let first = rng.between(0, 99) as f32 / 100.0;
    for arm in 0..3 {
        crack(canvas, rng, start, first + arm as f32 / 3.0, 3);
    }
}

/// Draws one segment of a crack, heading `turns` clockwise from straight up, and then its branches.
/// `segments` is the most that can follow one another, this one included.
fn crack(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point, turns: f32, segments: i32) {
    let (dx, dy) = polar_point(0, 0, rng.between(5, 9), turns);
    let end = (x + dx, y + dy * 2 / 3);
    let line = polyline(&[x, y, end.0, end.1]);
    if segments > 1 {
        canvas.fill(&line.translate(0, 1), DUST);
    }
    canvas.fill(&line, DAMP);
    for bend in [-0.13, 0.13] {
        if segments > 1 && !rng.one_in(3) {
            crack(canvas, rng, end, turns + bend, segments - 1);
        }
    }
}

/// Draws low ridges of dust left by the wind.
fn ripples(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point) {
    for row in 0..3 {
        let (x, y) = (x + rng.between(-7, 7), y + 4 * row - 4);
        let ridge = ellipse(x, y, rng.between(6, 11), 2).edge(0, -1);
        canvas.shade(&ridge, 1);
    }
}

/// Draws one to three flat stones that lie level with the ground.
fn flagstones(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point) {
    let side = rng.pick(&[-1, 1]);
    let stones = [
        (0, 0, (rng.between(6, 10), 4)),
        (14 * side, 5, (5, 3)),
        (-3 * side, 9, (4, 2)),
    ];
    for &(dx, dy, size) in &stones[..rng.between(1, 3) as usize] {
        let stone = slab(rng, size).translate(x + dx, y + dy);
        canvas.shade(&stone.translate(1, 1).union(&stone.translate(0, 1)), -1);
        canvas.fill(&stone, sand(2));
        canvas.fill(
            &stone.edge(0, -1).filter(|across, _| across < x + dx),
            sand(3),
        );
        let split = polyline(&[
            rng.between(-6, 6),
            -5,
            rng.between(-3, 3),
            0,
            rng.between(-9, 9),
            2,
        ]);
        canvas.fill(&split.translate(x, y).intersection(&stone), DAMP);
    }
}

fn sprouts(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point) {
    const SPROUTS: [&str; 3] = [
        "...4... 4..3..4 .3.3.3. ..222..",
        ".4...4. ..3.3.. ..332.. ..22...",
        "..4.... ..3..4. 3.3.3.. .2222..",
    ];
    let places = [(0, 0), (rng.between(6, 9), rng.between(-6, 6)), (-5, 6)];
    for &(dx, dy) in &places[..rng.between(1, 3) as usize] {
        canvas.fill(&ellipse(x + dx + 3, y + dy + 4, 4, 1), DAMP);
        canvas.stamp(x + dx, y + dy, rng.pick(&SPROUTS), leaf);
    }
}

/// Draws a curving trail of paw prints, which sets off `turns` clockwise from straight up.
fn tracks(canvas: &mut Canvas, (mut x, mut y): Point, turns: f32) {
    let paw = dots(&[0, 1, 2, 0, 4, 1, 2, 2, 1, 3, 2, 3, 3, 3, 1, 4, 2, 4, 3, 4]);
    for step in 0..8 {
        let (dx, dy) = polar_point(0, 0, 11, turns + (step - 4) as f32 * 0.02);
        (x, y) = (x + dx, y + dy);
        canvas.shade(&paw.translate(x, y + step % 2 * 6), -1);
    }
}
