//! The dark scrubland round the clearing, and its far edge against the hills.

use super::grass::{SAGE, stalk, tuft};
use super::wrapped;
use crate::canvas::{Canvas, TILE, ball_light};
use crate::chance::Dice;
use crate::palette::{Ink, leaf, teal};
use crate::shape::{Point, disc, oval, polygon, rect, wave};

const TURF: Ink = leaf(2);

pub fn scrub() -> Canvas {
    let mut c = Canvas::tile(TURF);
    let mut dice = Dice(21);
    for (column, row) in rect(0, 0, 8, 10).points() {
        let x = column * 16 + row % 2 * 8 + dice.between(-4, 4);
        let y = row * TILE / 10 + dice.between(-3, 3);
        let sprigs = [
            "..3.. 3.3.3 .3.3.",
            "3..3 .3.3",
            "1..1. 1.1.1 .111.",
            ".1.. .1.1 1.1.",
            "1...1 .1.1.",
        ];
        c.stamp(x, y, dice.pick(&sprigs), leaf);
    }
    for centre in [(84, 20), (12, 60), (66, 66), (104, 100), (28, 118)] {
        swathe(&mut c, &mut dice, centre);
    }
    for foot in [(90, 18), (60, 64), (20, 114)] {
        tuft(&mut c, &mut dice, foot, SAGE);
    }
    for centre in [(34, 22), (110, 58), (62, 100)] {
        bush(&mut c, &mut dice, centre);
    }
    c
}

/// A patch of longer grass: rows of blades, each over a line of its own shadow.
fn swathe(c: &mut Canvas, dice: &mut Dice, (cx, cy): Point) {
    for (dy, half) in [(-5, 6), (0, 13), (5, 8)] {
        let middle = cx + dice.between(-5, 5);
        for x in (middle - half..middle + half).step_by(3) {
            let (y, tall) = (cy + dy + dice.between(0, 1), dice.between(2, 4));
            c.fill(&rect(x, y - 1, 2, 2), leaf(1));
            c.fill(
                &stalk(dice.between(-1, 1), tall).shift(x, y - 1),
                dice.pick(&[teal(2), teal(2), leaf(3)]),
            );
        }
    }
}

/// A low tola bush: a mound of small leaves on a pool of shade.
fn bush(c: &mut Canvas, dice: &mut Dice, (cx, cy): Point) {
    let radius = dice.between(6, 9);
    let mound = oval(cx, cy, radius, 4).plus(&disc(cx - 1, cy - 2, radius - 3));
    let bounds = mound.bounds();
    c.fill(
        &oval(cx + 2, cy + 3, radius + 2, 3).plus(&mound.grow(1)),
        teal(1),
    );
    for (x, y) in mound
        .keep(|x, y| y % 2 == 0 && (x + y / 2) % 3 == 0)
        .points()
    {
        let light = ball_light(bounds, x, y) + dice.between(-15, 15) as f32 / 100.0;
        let leaves = match light {
            ..0.0 => "... .2.",
            ..0.65 => ".22 22.",
            _ => ".33 322",
        };
        c.stamp(x - 1, y - 1, leaves, teal);
    }
}

pub fn ridge() -> Canvas {
    const HEIGHT: i32 = 16;
    let mut c = Canvas::sprite(TILE, HEIGHT);
    let mut dice = Dice(3);
    for (x, size) in [(22, 7), (31, 4), (88, 5)] {
        let rock = polygon(&[
            -size,
            14,
            1 - size,
            12 - size,
            0,
            10 - size,
            size - 1,
            12 - size,
            size + 2,
            14,
        ]);
        c.fill(&rock.shift(x, 0), teal(1));
        c.fill(&rock.keep(|x, y| x < (12 - y) / 3).shift(x, 0), teal(2));
        c.fill(&rock.edge(0, -1).keep(|x, _| x < 1).shift(x, 0), teal(3));
    }
    for (x, tall) in [(6, 6), (44, 5), (58, 8), (72, 4), (102, 7), (117, 5)] {
        for n in -2..=2 {
            let stalk = stalk(2 * n, tall - n.abs() + dice.between(0, 1));
            c.fill(
                &wrapped(&stalk.shift(x + n, 11), TILE),
                if n < 0 { leaf(3) } else { TURF },
            );
        }
    }
    let crest = |x: i32| 11.0 + wave(x as f32 / 64.0) + 0.7 * wave(x as f32 * 5.0 / 128.0);
    let bank = rect(0, 0, TILE, HEIGHT).keep(|x, y| y as f32 >= crest(x));
    c.fill(&bank, TURF);
    c.fill(&bank.edge(0, -1).keep(|_, y| y < 12), leaf(3));
    c
}
