//! The packed earth of the playing field. Every mark is close to the ground's own colour, so that
//! none is taken for food or for an obstacle.

use super::dither::gradient;
use super::rocks::slab;
use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::palette::{Ink, leaf, sand, wood};
use crate::shape::{Point, Shape, around, dots, oval, path};

const DAMP: Ink = wood(2);
const SOIL: Ink = wood(3);
const DUST: Ink = wood(4);
/// The ground by how worn it is, in hundredths: damp under the rim and dusty in the open.
const WEAR: [(i32, Ink); 4] = [(80, DAMP), (88, SOIL), (141, SOIL), (148, DUST)];
/// The field is divided into squares of this side, each with one mark, to spread them evenly.
const PLOT: i32 = 48;

/// Paints the ground and everything that lies flat on it.
pub fn earth(c: &mut Canvas, dice: &mut Dice, ground: &Shape) {
    let [left, top, width, height] = ground.bounds();
    let seed = dice.roll();
    c.paint(ground, |x, y| {
        let inset = (x - left)
            .min(left + width + 6 - x)
            .min(y - top)
            .min(top + height + 6 - y);
        let trodden = (inset as f32 / 44.0).min(1.0);
        let broad = noise(seed, x + y / 2, y, 84, 44) + 0.4 * noise(seed + 1, x - y, y, 30, 16);
        let wear = trodden + 0.6 * broad + 0.07 * noise(seed + 2, x, y, 7, 2);
        gradient(&WEAR, wear * 100.0, x, y)
    });
    let (columns, rows) = ((width - 40) / PLOT, (height - 40) / PLOT);
    for (column, row) in (0..columns * rows).map(|n| (n % columns, n / columns)) {
        let x = left + 20 + (width - 40) * column / columns + dice.between(10, 40);
        let y = top + 20 + (height - 40) * row / rows + dice.between(10, 40);
        let marks = [
            cracks, sprouts, ripples, flagstones, ripples, sprouts, cracks,
        ];
        marks[(column + 3 * row) as usize % marks.len()](c, dice, (x, y));
    }
    for n in 0..width / 170 {
        let start = (left + 60 + n * 170, top + 90 + n % 2 * 110);
        tracks(c, start, 0.36 - (n % 2) as f32 * 0.22);
    }
    for _ in 0..width * height / 520 {
        let (x, y) = (
            left + dice.between(12, width - 14),
            top + dice.between(12, height - 14),
        );
        let grit = path(&[x, y, x + dice.between(0, 2), y]);
        c.shade(&grit, 1);
        if dice.one_in(2) {
            c.shade(&grit.shift(0, 1), -1);
        }
    }
}

/// Dried mud: crooked lines that fork as they run out from a point.
fn cracks(c: &mut Canvas, dice: &mut Dice, start: Point) {
    let first = dice.between(0, 99) as f32 / 100.0;
    for arm in 0..3 {
        crack(c, dice, start, first + arm as f32 / 3.0, 3);
    }
}

fn crack(c: &mut Canvas, dice: &mut Dice, (x, y): Point, turns: f32, legs: i32) {
    let (dx, dy) = around(0, 0, dice.between(5, 9), turns);
    let end = (x + dx, y + dy * 2 / 3);
    let line = path(&[x, y, end.0, end.1]);
    if legs > 1 {
        c.fill(&line.shift(0, 1), DUST);
    }
    c.fill(&line, DAMP);
    for bend in [-0.13, 0.13] {
        if legs > 1 && !dice.one_in(3) {
            crack(c, dice, end, turns + bend, legs - 1);
        }
    }
}

/// Low ridges of dust left by the wind.
fn ripples(c: &mut Canvas, dice: &mut Dice, (x, y): Point) {
    for row in 0..3 {
        let (x, y) = (x + dice.between(-7, 7), y + 4 * row - 4);
        let ridge = oval(x, y, dice.between(6, 11), 2).edge(0, -1);
        c.shade(&ridge, 1);
    }
}

/// Flat stones trodden level with the ground.
fn flagstones(c: &mut Canvas, dice: &mut Dice, (x, y): Point) {
    let side = dice.pick(&[-1, 1]);
    let stones = [
        (0, 0, (dice.between(6, 10), 4)),
        (14 * side, 5, (5, 3)),
        (-3 * side, 9, (4, 2)),
    ];
    for &(dx, dy, size) in &stones[..dice.between(1, 3) as usize] {
        let stone = slab(dice, size).shift(x + dx, y + dy);
        c.shade(&stone.shift(1, 1).plus(&stone.shift(0, 1)), -1);
        c.fill(&stone, sand(2));
        c.fill(
            &stone.edge(0, -1).keep(|across, _| across < x + dx),
            sand(3),
        );
        let split = path(&[
            dice.between(-6, 6),
            -5,
            dice.between(-3, 3),
            0,
            dice.between(-9, 9),
            2,
        ]);
        c.fill(&split.shift(x, y).within(&stone), DAMP);
    }
}

fn sprouts(c: &mut Canvas, dice: &mut Dice, (x, y): Point) {
    const SPROUTS: [&str; 3] = [
        "...4... 4..3..4 .3.3.3. ..222..",
        ".4...4. ..3.3.. ..332.. ..22...",
        "..4.... ..3..4. 3.3.3.. .2222..",
    ];
    let places = [(0, 0), (dice.between(6, 9), dice.between(-6, 6)), (-5, 6)];
    for &(dx, dy) in &places[..dice.between(1, 3) as usize] {
        c.fill(&oval(x + dx + 3, y + dy + 4, 4, 1), DAMP);
        c.stamp(x + dx, y + dy, dice.pick(&SPROUTS), leaf);
    }
}

/// A curving trail of paw prints, which sets off `turns` clockwise from straight up.
fn tracks(c: &mut Canvas, (mut x, mut y): Point, turns: f32) {
    let paw = dots(&[0, 1, 2, 0, 4, 1, 2, 2, 1, 3, 2, 3, 3, 3, 1, 4, 2, 4, 3, 4]);
    for step in 0..8 {
        let (dx, dy) = around(0, 0, 11, turns + (step - 4) as f32 * 0.02);
        (x, y) = (x + dx, y + dy);
        c.shade(&paw.shift(x, y + step % 2 * 6), -1);
    }
}
