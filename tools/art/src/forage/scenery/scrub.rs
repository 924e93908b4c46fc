//! The dark scrubland around Forage's playing field.

use super::grass::{SAGE, stalk, tuft};
use super::wrap_x;
use crate::draw::canvas::{Canvas, TILE, sphere_light};
use crate::draw::palette::{Colour, leaf, teal};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, disc, ellipse, polygon, rect};
use crate::math::sin_turns;

const TURF: Colour = leaf(2);

/// The seamless ground texture, with grass and bushes.
pub fn scrub() -> Canvas {
    let mut canvas = Canvas::tile(TURF);
    let mut rng = Rng(21);
    for (column, row) in rect(0, 0, 8, 10).points() {
        let x = column * 16 + row % 2 * 8 + rng.between(-4, 4);
        let y = row * TILE / 10 + rng.between(-3, 3);
        let sprigs = [
            "..3.. 3.3.3 .3.3.",
            "3..3 .3.3",
            "1..1. 1.1.1 .111.",
            ".1.. .1.1 1.1.",
            "1...1 .1.1.",
        ];
        canvas.stamp(x, y, rng.pick(&sprigs), leaf);
    }
    for centre in [(84, 20), (12, 60), (66, 66), (104, 100), (28, 118)] {
        grass_patch(&mut canvas, &mut rng, centre);
    }
    for foot in [(90, 18), (60, 64), (20, 114)] {
        tuft(&mut canvas, &mut rng, foot, SAGE);
    }
    for centre in [(34, 22), (110, 58), (62, 100)] {
        bush(&mut canvas, &mut rng, centre);
    }
    canvas
}

/// A patch of longer grass: rows of blades, each over a line of its own shadow.
fn grass_patch(canvas: &mut Canvas, rng: &mut Rng, (cx, cy): Point) {
    for (dy, half) in [(-5, 6), (0, 13), (5, 8)] {
        let middle = cx + rng.between(-5, 5);
        for x in (middle - half..middle + half).step_by(3) {
            let (y, tall) = (cy + dy + rng.between(0, 1), rng.between(2, 4));
            canvas.fill(&rect(x, y - 1, 2, 2), leaf(1));
            canvas.fill(
                &stalk(rng.between(-1, 1), tall).translate(x, y - 1),
                rng.pick(&[teal(2), teal(2), leaf(3)]),
            );
        }
    }
}

/// Draws a low bush of small leaves, with its shadow.
fn bush(canvas: &mut Canvas, rng: &mut Rng, (cx, cy): Point) {
    let radius = rng.between(6, 9);
    let mound = ellipse(cx, cy, radius, 4).union(&disc(cx - 1, cy - 2, radius - 3));
    let bounds = mound.bounds();
    canvas.fill(
        &ellipse(cx + 2, cy + 3, radius + 2, 3).union(&mound.dilate(1)),
        teal(1),
    );
    for (x, y) in mound
        .filter(|x, y| y % 2 == 0 && (x + y / 2) % 3 == 0)
        .points()
    {
        let light = sphere_light(bounds, x, y) + rng.between(-15, 15) as f32 / 100.0;
        let leaves = match light {
            ..0.0 => "... .2.",
            ..0.65 => ".22 22.",
            _ => ".33 322",
        };
        canvas.stamp(x - 1, y - 1, leaves, teal);
    }
}

/// The scrubland's far edge against the hills, which tiles horizontally.
pub fn ridge() -> Canvas {
    const HEIGHT: i32 = 16;
    let mut canvas = Canvas::sprite(TILE, HEIGHT);
    let mut rng = Rng(3);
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
        canvas.fill(&rock.translate(x, 0), teal(1));
        canvas.fill(
            &rock.filter(|x, y| x < (12 - y) / 3).translate(x, 0),
            teal(2),
        );
        canvas.fill(
            &rock.edge(0, -1).filter(|x, _| x < 1).translate(x, 0),
            teal(3),
        );
    }
    for (x, tall) in [(6, 6), (44, 5), (58, 8), (72, 4), (102, 7), (117, 5)] {
        for n in -2..=2 {
            let stalk = stalk(2 * n, tall - n.abs() + rng.between(0, 1));
            canvas.fill(
                &wrap_x(&stalk.translate(x + n, 11), TILE),
                if n < 0 { leaf(3) } else { TURF },
            );
        }
    }
    let crest =
        |x: i32| 11.0 + sin_turns(x as f32 / 64.0) + 0.7 * sin_turns(x as f32 * 5.0 / 128.0);
    let bank = rect(0, 0, TILE, HEIGHT).filter(|x, y| y as f32 >= crest(x));
    canvas.fill(&bank, TURF);
    canvas.fill(&bank.edge(0, -1).filter(|_, y| y < 12), leaf(3));
    canvas
}
