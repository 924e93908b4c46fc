//! Two ranges: far snowy peaks cut into facets, and the dark hills before them.

use super::dither::gradient;
use super::{HORIZON, wrapped};
use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::palette::{Ink, blue, steel, violet};
use crate::shape::{Point, Shape, dots, polygon, rect, wave};

const HEIGHT: i32 = 128;

/// The column and row of each summit, and how many rows its snow reaches down; farthest first.
const SUMMITS: [(i32, i32, i32); 11] = [
    (8, 17, 12),
    (128, 17, 12),
    (240, 18, 12),
    (404, 18, 11),
    (512, 17, 12),
    (300, 13, 15),
    (186, 8, 19),
    (462, 10, 17),
    (66, 2, 24),
    (352, 1, 25),
    (584, 5, 21),
];

/// The corners of a crooked line down to the bottom, whose legs take turns at two slopes, given
/// in tenths of a column to a row.
fn descent(dice: &mut Dice, (mut x, mut y): Point, slopes: [i32; 2]) -> Vec<Point> {
    let mut corners = vec![(x, y)];
    while y < HEIGHT {
        let drop = dice.between(3, 6) + corners.len() as i32 / 2;
        (x, y) = (x + drop * slopes[corners.len() % 2] / 10, y + drop);
        corners.push((x, y));
    }
    corners
}

/// What lies between two lines that descend from the same point.
fn between(left: &[Point], right: &[Point]) -> Shape {
    let corners = left.iter().chain(right.iter().rev());
    polygon(&corners.flat_map(|&(x, y)| [x, y]).collect::<Vec<_>>())
}

/// A mountain's outline, and the part of it that faces away from the light.
fn mountain(dice: &mut Dice, summit: Point) -> (Shape, Shape) {
    let left = descent(dice, summit, [-20, -9]);
    let right = descent(dice, summit, [19, 9]);
    let spine = descent(dice, summit, [8, -5]);
    let mut shade = between(&spine, &right);
    // Ridges run down from the skyline, with a shaded gully beside each one on the lit face.
    for &top in left.iter().skip(1).step_by(3).take(3) {
        let lean = 3 + (top.0 - summit.0) / 9;
        let ridge = descent(dice, top, [lean, lean - 13]);
        let gully = descent(dice, top, [lean + 2, lean - 8]);
        shade = shade.plus(&between(&ridge, &gully));
    }
    // On the shaded face, the ridges that branch from the spine catch the light.
    for &(x, y) in spine.iter().skip(3).step_by(4).take(2) {
        let [gully, ridge] = [[9, 2], [14, 4]].map(|slopes| descent(dice, (x - 1, y), slopes));
        shade = shade.minus(&between(&gully, &ridge));
    }
    (between(&left, &right), shade)
}

/// How far down the snow reaches in a column: in pointed tongues, each of its own length.
fn snowline(seed: u32, x: i32, snow: i32) -> i32 {
    const TONGUE: i32 = 8;
    let length = 0.5 + 1.6 * noise(seed, x.div_euclid(TONGUE), 0, 1, 1);
    let point = TONGUE / 2 - (x.rem_euclid(TONGUE) - TONGUE / 2).abs();
    snow - 5 + (point as f32 * length) as i32
}

pub fn peaks() -> Canvas {
    let haze = [(46, violet(3)), (76, violet(2))];
    let mut c = Canvas::sprite(HORIZON, HEIGHT);
    let mut dice = Dice(12);
    for (summit, top, snow) in SUMMITS {
        let (body, shade) = mountain(&mut dice, (summit, top));
        let seed = dice.roll();
        for (x, y) in body.points() {
            // The tongues fan out from the summit.
            let fanned = (x - summit) * 34 / (y - top + 16);
            let above_snowline = top + snowline(seed, fanned, snow) - y;
            let ink = match (above_snowline, shade.has(x, y)) {
                (4.., false) => violet(6),
                (1.., false) => violet(5),
                (4.., true) => steel(6),
                (1.., true) => steel(4),
                (_, false) if y < 50 && shade.has(x + 1, y) => violet(4),
                (_, false) => gradient(&haze, y as f32, x, y),
                (_, true) => violet(2),
            };
            c.dot(x.rem_euclid(HORIZON), y, ink);
        }
    }
    c
}

pub fn hills() -> Canvas {
    let mut c = Canvas::sprite(HORIZON, HEIGHT);
    let mut dice = Dice(6);
    swell(&mut c, &mut dice, 12, 0.1, [blue(2), blue(1), violet(2)]);
    swell(&mut c, &mut dice, 46, 0.43, [violet(1), violet(1), blue(1)]);
    swell(&mut c, &mut dice, 80, 0.77, [violet(0); 3]);
    c
}

/// One line of rolling hills about row `middle`, with cacti along its crest and mist at its foot.
fn swell(c: &mut Canvas, dice: &mut Dice, middle: i32, phase: f32, [rim, body, foot]: [Ink; 3]) {
    let crest = |x: i32| {
        let turns = x as f32 / HORIZON as f32 + phase;
        let roll = |count: f32| wave(count * (turns + phase * count));
        middle + (4.0 * roll(3.0) + 2.6 * roll(7.0) + 0.9 * roll(16.0)).round() as i32
    };
    let land = rect(0, 0, HORIZON, HEIGHT).keep(|x, y| y >= crest(x));
    let fade = [(12, body), (30, foot)];
    c.paint(&land, |x, y| gradient(&fade, (y - crest(x)) as f32, x, y));
    c.fill(
        &land.keep(|x, y| y < crest(x - 5) + 1 || y == crest(x)),
        rim,
    );
    for slot in (0..HORIZON).step_by(64) {
        let x = slot + dice.between(0, 52);
        let height = dice.between(4, 7) + middle / 6;
        if height <= crest(x) {
            c.fill(&wrapped(&cactus(height).shift(x, crest(x)), HORIZON), body);
        }
    }
}

/// The silhouette of a far cactus, standing on the origin.
fn cactus(height: i32) -> Shape {
    let (girth, elbow) = (1 + height / 8, -height / 2);
    let limb = (girth - 1).max(1);
    let arm = rect(0, 0, 2 * limb, limb)
        .plus(&rect(limb, -height / 3, limb, height / 3))
        .minus(&dots(&[2 * limb - 1, limb - 1]));
    let arms = arm
        .shift(girth, elbow)
        .plus(&arm.flip(0).shift(0, elbow + limb));
    rect(0, -height, girth, height + 3).plus(&arms)
}
