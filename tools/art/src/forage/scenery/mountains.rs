//! Forage's two mountain background layers, both of which tile horizontally.

use super::dither::gradient;
use super::{LAYER_WIDTH, wrap_x};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, steel, violet};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{Point, Shape, dots, polygon, rect};
use crate::math::sin_turns;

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

/// Returns the corners of a line from a point to the bottom of the layer. Its segments alternate
/// between two slopes, in tenths of a column per row.
fn zigzag_down(rng: &mut Rng, (mut x, mut y): Point, slopes: [i32; 2]) -> Vec<Point> {
    let mut corners = vec![(x, y)];
    while y < HEIGHT {
        let drop = rng.between(3, 6) + corners.len() as i32 / 2;
        (x, y) = (x + drop * slopes[corners.len() % 2] / 10, y + drop);
        corners.push((x, y));
    }
    corners
}

/// Returns the area between two lines that descend from the same point.
fn area_between(left: &[Point], right: &[Point]) -> Shape {
    let corners = left.iter().chain(right.iter().rev());
    polygon(&corners.flat_map(|&(x, y)| [x, y]).collect::<Vec<_>>())
}

/// A mountain's outline, and the part of it that faces away from the light.
fn mountain(rng: &mut Rng, summit: Point) -> (Shape, Shape) {
    let left = zigzag_down(rng, summit, [-20, -9]);
    let right = zigzag_down(rng, summit, [19, 9]);
    let spine = zigzag_down(rng, summit, [8, -5]);
    let mut shade = area_between(&spine, &right);
    // Ridges run down from the skyline, with a shaded gully beside each one on the lit face.
    for &top in left.iter().skip(1).step_by(3).take(3) {
        let lean = 3 + (top.0 - summit.0) / 9;
        let ridge = zigzag_down(rng, top, [lean, lean - 13]);
        let gully = zigzag_down(rng, top, [lean + 2, lean - 8]);
        shade = shade.union(&area_between(&ridge, &gully));
    }
    // On the shaded face, the ridges that branch from the spine catch the light.
    for &(x, y) in spine.iter().skip(3).step_by(4).take(2) {
        let [gully, ridge] = [[9, 2], [14, 4]].map(|slopes| zigzag_down(rng, (x - 1, y), slopes));
        shade = shade.difference(&area_between(&gully, &ridge));
    }
    (area_between(&left, &right), shade)
}

/// Returns how many rows below the summit the snow ends in column `x`: a zigzag about `snow`.
fn snowline(seed: u32, x: i32, snow: i32) -> i32 {
    const TONGUE: i32 = 8;
    let length = 0.5 + 1.6 * noise(seed, x.div_euclid(TONGUE), 0, 1, 1);
    let point = TONGUE / 2 - (x.rem_euclid(TONGUE) - TONGUE / 2).abs();
    snow - 5 + (point as f32 * length) as i32
}

/// The far layer: faceted, snowy peaks.
pub fn peaks() -> Canvas {
    let haze = [(46, violet(3)), (76, violet(2))];
    let mut canvas = Canvas::sprite(LAYER_WIDTH, HEIGHT);
    let mut rng = Rng(12);
    for (summit, top, snow) in SUMMITS {
        let (body, shade) = mountain(&mut rng, (summit, top));
        let seed = rng.next_u32();
        for (x, y) in body.points() {
            // The zigzag of the snow line fans out from the summit.
            let fanned = (x - summit) * 34 / (y - top + 16);
            let above_snowline = top + snowline(seed, fanned, snow) - y;
            let colour = match (above_snowline, shade.contains(x, y)) {
                (4.., false) => violet(6),
                (1.., false) => violet(5),
                (4.., true) => steel(6),
                (1.., true) => steel(4),
                (_, false) if y < 50 && shade.contains(x + 1, y) => violet(4),
                (_, false) => gradient(&haze, y as f32, x, y),
                (_, true) => violet(2),
            };
            canvas.set(x.rem_euclid(LAYER_WIDTH), y, colour);
        }
    }
    canvas
}

/// The near layer: three lines of dark hills.
pub fn hills() -> Canvas {
    let mut canvas = Canvas::sprite(LAYER_WIDTH, HEIGHT);
    let mut rng = Rng(6);
    hill_line(
        &mut canvas,
        &mut rng,
        12,
        0.1,
        [blue(2), blue(1), violet(2)],
    );
    hill_line(
        &mut canvas,
        &mut rng,
        46,
        0.43,
        [violet(1), violet(1), blue(1)],
    );
    hill_line(&mut canvas, &mut rng, 80, 0.77, [violet(0); 3]);
    canvas
}

/// One line of rolling hills about row `middle`, with cacti along its crest and mist at its foot.
fn hill_line(
    canvas: &mut Canvas,
    rng: &mut Rng,
    middle: i32,
    phase: f32,
    [rim, body, foot]: [Colour; 3],
) {
    let crest = |x: i32| {
        let turns = x as f32 / LAYER_WIDTH as f32 + phase;
        let roll = |count: f32| sin_turns(count * (turns + phase * count));
        middle + (4.0 * roll(3.0) + 2.6 * roll(7.0) + 0.9 * roll(16.0)).round() as i32
    };
    let land = rect(0, 0, LAYER_WIDTH, HEIGHT).filter(|x, y| y >= crest(x));
    let fade = [(12, body), (30, foot)];
    canvas.paint(&land, |x, y| gradient(&fade, (y - crest(x)) as f32, x, y));
    canvas.fill(
        &land.filter(|x, y| y < crest(x - 5) + 1 || y == crest(x)),
        rim,
    );
    for slot in (0..LAYER_WIDTH).step_by(64) {
        let x = slot + rng.between(0, 52);
        let height = rng.between(4, 7) + middle / 6;
        if height <= crest(x) {
            canvas.fill(
                &wrap_x(&cactus(height).translate(x, crest(x)), LAYER_WIDTH),
                body,
            );
        }
    }
}

/// The silhouette of a far cactus, standing on the origin.
fn cactus(height: i32) -> Shape {
    let (girth, elbow) = (1 + height / 8, -height / 2);
    let limb = (girth - 1).max(1);
    let arm = rect(0, 0, 2 * limb, limb)
        .union(&rect(limb, -height / 3, limb, height / 3))
        .difference(&dots(&[2 * limb - 1, limb - 1]));
    let arms = arm
        .translate(girth, elbow)
        .union(&arm.flip(0).translate(0, elbow + limb));
    rect(0, -height, girth, height + 3).union(&arms)
}
