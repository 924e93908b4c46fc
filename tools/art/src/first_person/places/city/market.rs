//! The market: a shop front, a stall, bunting and a palm.

use super::houses::plaster;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{
    Colour, azure, blush, brick, fire, gold, ivory, lagoon, mauve, meadow, ochre, red, wood,
};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, disc, ellipse, lathe, polygon, polyline, rect};
use crate::first_person::brickwork::fixture;
use crate::first_person::wood_and_metal::plank;
use crate::math::sin_turns;

/// Draws a striped awning that widens to `half` pixels each side of `cx`, with a scalloped valance.
fn awning(canvas: &mut Canvas, (cx, top): Point, half: i32, colour: Colour) {
    const DROP: i32 = 20;
    const STRIPES: i32 = 9;
    let edge = |i: i32, half: i32| cx - half + 2 * half * i / STRIPES;
    for i in 0..STRIPES {
        let (left, right, hem) = (edge(i, half), edge(i + 1, half), top + DROP);
        let colour = if i % 2 == 0 { colour } else { ivory(9) };
        let slope = polygon(&[
            edge(i, half - 9),
            top,
            edge(i + 1, half - 9),
            top,
            right,
            hem,
            left,
            hem,
        ]);
        let scallop = ellipse((left + right) / 2, hem + 4, (right - left) / 2, 5);
        let valance = rect(left, hem, right - left, 4).union(&scallop);
        canvas.shadow(&valance.filter(|_, y| y > hem + 3), 3);
        canvas.fill(&valance, colour.step(-1));
        canvas.fill(&valance.edge(0, 1), colour.step(-2));
        canvas.fill(&slope, colour);
        canvas.fill(&slope.filter(|_, y| y < top + 2), colour.step(-1));
        canvas.fill(&slope.filter(|_, y| y == hem - 1), colour.step(1));
    }
}

/// Draws a crate 24 pixels wide, heaped with fruit. `left`, `top` is the corner of the crate.
fn fruit_crate(canvas: &mut Canvas, (left, top): Point, colour: Colour) {
    for row in (0..3).rev() {
        for i in 0..4 - row {
            let fruit = disc(left + 3 + 3 * row + 6 * i, top - 1 - 4 * row, 3);
            canvas.fill(&fruit.dilate(1), colour.at_most(2));
            canvas.sphere(&fruit, colour);
        }
    }
    fixture(canvas, &rect(left, top + 1, 24, 9), ochre(4), 1);
    canvas.groove(&rect(left + 2, top + 5, 20, 1), 2);
}

/// A grocer's front, with jars on a shelf and fruit on a blue counter.
pub fn shop() -> Canvas {
    let (mut canvas, rng) = (plaster(60, ochre(7)), &mut Rng(3));
    let opening = rect(14, 30, 100, 66);
    fixture(&mut canvas, &opening.dilate(4), azure(4), 2);
    canvas.fill(&opening, blush(1));
    for (i, x) in (22..110).step_by(12).enumerate() {
        let jar = lathe(x, &[2, -15, 2, -11, 4, -9, 4, 0]).translate(0, 66 + i as i32 % 2 * 3);
        let colour = [lagoon(6), ochre(6), blush(5), meadow(6), mauve(6)][i % 5];
        canvas.vertical_cylinder(&jar.filter(|_, y| y < 66), colour);
        canvas.fill(&rect(x - 2, 61, 4, 3), ivory(8));
    }
    canvas.bevel(&rect(14, 66, 100, 3), wood(5));
    fixture(&mut canvas, &rect(10, 96, 108, 24), azure(4), 0);
    for x in (14..110).step_by(26) {
        canvas.emboss(&rect(x, 103, 22, 13), -2);
    }
    plank(&mut canvas, rng, &rect(7, 92, 114, 9), wood(5));
    for (x, colour) in (13..)
        .step_by(26)
        .zip([fire(5), meadow(7), red(3), gold(5)])
    {
        fruit_crate(&mut canvas, (x, 85), colour);
    }
    awning(&mut canvas, (64, 12), 59, red(3));
    canvas
}

/// A trestle of fruit under a blue awning.
pub fn stall() -> Canvas {
    let mut canvas = Canvas::sprite(96, 96);
    for x in [8, 85] {
        canvas.vertical_cylinder(&rect(x, 20, 3, 75), wood(4));
    }
    for (x, colour) in [(22, ivory(8)), (73, red(3))] {
        canvas.fill(&rect(x, 28, 1, 18), ochre(4));
        for i in 0..4 {
            canvas.sphere(&disc(x + 2 - 3 * (i % 2), 36 + 4 * i, 3), colour);
        }
    }
    let cloth = rect(6, 70, 84, 19);
    canvas.paint(&cloth, |x, y| match (y - 70, x % 12) {
        (13 | 14, _) => ochre(7),
        (_, 0 | 1) => blush(3),
        (_, 2) => blush(5),
        _ => blush(4),
    });
    canvas.bevel_with_shadow(&rect(4, 68, 88, 4), wood(5), 2);
    for (x, colour) in [(11, fire(5)), (36, mauve(6)), (61, meadow(7))] {
        fruit_crate(&mut canvas, (x, 58), colour);
    }
    awning(&mut canvas, (48, 2), 45, azure(5));
    canvas.outlined()
}

/// A string of pennants across the top of a cell.
pub fn bunting() -> Canvas {
    let mut canvas = Canvas::sprite(TILE, TILE);
    let cord = |x: i32| 2 + (10.0 * sin_turns(x as f32 / 256.0)).round() as i32;
    let colours = [
        red(3),
        ochre(7),
        lagoon(6),
        ivory(9),
        azure(4),
        blush(7),
        meadow(6),
        mauve(6),
    ];
    for (x, colour) in (1..TILE).step_by(16).zip(colours) {
        let pennant = polygon(&[x, cord(x), x + 14, cord(x + 14), x + 7, cord(x + 7) + 20]);
        canvas.bevel(&pennant, colour);
    }
    let line: Shape = (0..TILE).map(|x| (x, cord(x))).collect();
    canvas.fill(&line, ivory(8));
    canvas.fill(&line.translate(0, 1), wood(2));
    canvas
}

/// A date palm in a tiled tub.
pub fn palm() -> Canvas {
    /// Where each frond ends, how far it arches, and its level on the ramp, from back to front.
    const FRONDS: [[i32; 4]; 11] = [
        [-24, 28, 12, 3],
        [25, 27, 12, 3],
        [-13, -25, 5, 4],
        [15, -24, 5, 4],
        [-40, 14, 14, 4],
        [40, 15, 14, 4],
        [1, -29, 0, 6],
        [-32, -14, 10, 6],
        [33, -13, 10, 5],
        [-36, 4, 13, 7],
        [34, 5, 13, 6],
    ];
    let (mut canvas, (cx, cy)) = (Canvas::sprite(96, 144), (48, 36));
    for y in (cy..126).step_by(5).rev() {
        let x = cx + (4.0 * sin_turns((y - cy) as f32 / 170.0)) as i32;
        let half = 3 + (y - cy) / 40;
        let scale = lathe(x, &[half + 1, 0, half, 6]).translate(0, y);
        canvas.vertical_cylinder(&scale, wood(4));
        canvas.shade(&scale.edge(0, 1), -2);
    }
    for [dx, dy, bow, level] in FRONDS {
        let at = |i: i32| (cx + dx * i / 16, cy + dy * i / 16 - bow * i * (16 - i) / 64);
        for i in 2..16 {
            let ((x, y), (next_x, next_y)) = (at(i), at(i + 1));
            let length = 4 + i * (17 - i) / 11;
            let (ahead, spread) = (next_x - x, if dx.abs() < 20 { length * 2 / 3 } else { 0 });
            for side in [-1, 1] {
                let drop = if spread > 0 {
                    -2
                } else {
                    side * length * (2 + side) / 3
                };
                let leaflet = polygon(&[
                    x - 1,
                    y - 1,
                    x + 2,
                    y + 1,
                    x + ahead + side * spread,
                    y + drop,
                ]);
                let rib = polyline(&[x, y, x + ahead + side * spread, y + drop]);
                canvas.fill(
                    &leaflet.union(&rib),
                    meadow(level - i32::from(side > 0) - i % 2),
                );
            }
            canvas.fill(&polyline(&[x, y, next_x, next_y]), meadow(level + 2));
        }
    }
    for (dx, dy) in [(-4, 3), (4, 4), (0, 6)] {
        canvas.sphere(&disc(cx + dx, cy + dy, 3), fire(5));
    }
    let tub = lathe(cx, &[14, 126, 11, 143]);
    canvas.vertical_cylinder(&tub, brick(6));
    canvas.paint(&tub.filter(|_, y| (131..137).contains(&y)), |x, y| {
        if (x / 3 + (y + 1) / 3) % 2 == 0 {
            azure(4)
        } else {
            ivory(8)
        }
    });
    canvas.vertical_cylinder(&rect(cx - 16, 123, 32, 4), brick(7));
    canvas.outlined()
}
