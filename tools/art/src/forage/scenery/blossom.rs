//! Forage's flowering props: the almond tree and a patch of wild flowers. Each draws into a 64x80
//! prop frame.

use super::grass::{GREEN, stalk, tuft};
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::{blue, fire, leaf, violet, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, disc, dots, ellipse, polar_point, polygon, polyline};

/// The centre and radii of each mass of blossom, farthest first.
const BOUGHS: [(Point, Point); 8] = [
    ((29, 13), (11, 8)),
    ((44, 17), (10, 8)),
    ((17, 21), (10, 8)),
    ((51, 28), (8, 6)),
    ((33, 25), (11, 8)),
    ((13, 34), (8, 6)),
    ((46, 38), (9, 6)),
    ((22, 38), (7, 5)),
];

/// Draws the tree in blossom.
pub fn almond_tree(canvas: &mut Canvas) {
    let mut rng = Rng(7);
    canvas.fill(&ellipse(32, 28, 20, 9), violet(2));
    let trunk = polygon(&[
        23, 76, 28, 71, 30, 63, 27, 54, 30, 49, 36, 51, 37, 62, 36, 70, 41, 76, 34, 75, 31, 77, 28,
        75,
    ]);
    let limbs: [&[i32]; 4] = [
        &[30, 55, 23, 50, 19, 45, 13, 38],
        &[34, 54, 41, 47, 49, 41],
        &[32, 52, 33, 42, 30, 32],
        &[40, 47, 42, 33],
    ];
    for limb in limbs {
        let limb = polyline(limb).dilate(1);
        canvas.fill(&limb, wood(2));
        canvas.fill(&limb.edge(-1, 0), wood(4));
    }
    canvas.vertical_cylinder(&trunk, wood(3));
    canvas.shade(&polyline(&[31, 54, 33, 61, 32, 68, 30, 73]), -2);
    canvas.shade(&trunk.filter(|x, y| y < 54 + x % 2), -1);
    for (centre, radii) in BOUGHS {
        bough(canvas, &mut rng, centre, radii);
    }
}

/// A mass of blossom with a scalloped edge, in three shades, and single flowers upon it.
fn bough(canvas: &mut Canvas, rng: &mut Rng, (cx, cy): Point, (rx, ry): Point) {
    let mass = scalloped(rng, rx, ry).translate(cx, cy);
    canvas.shade(&mass.translate(1, 2), -1);
    canvas.fill(&mass, violet(4));
    canvas.fill(&mass.edge(1, 2), violet(3));
    let petals = dots(&[0, 0]).dilate(1);
    let bounds = mass.bounds();
    let mut highlights = Vec::new();
    for (x, y) in mass
        .erode(1)
        .filter(|x, y| y % 2 == 0 && (x + y / 2) % 2 == 0)
        .points()
    {
        let light = sphere_light(bounds, x, y) + rng.between(-25, 25) as f32 / 100.0;
        if light > 0.6 {
            canvas.fill(&petals.translate(x, y), violet(5));
        } else if light > 0.1 && rng.one_in(4) {
            canvas.set(x, y, violet(5));
        }
        if light > 0.65 && y % 4 == 0 && (x + y) % 6 == 0 {
            highlights.push((x, y));
        }
    }
    for (x, y) in highlights {
        canvas.stamp(x - 1, y - 1, rng.pick(&[".6. 646 .6.", "... .6."]), violet);
    }
}

/// An oval about the origin with small lobes all around it.
fn scalloped(rng: &mut Rng, rx: i32, ry: i32) -> Shape {
    let lobes = rx + 1;
    (0..lobes).fold(ellipse(0, 0, rx - 1, ry - 1), |mass, n| {
        let (x, y) = polar_point(0, 0, 100, n as f32 / lobes as f32);
        mass.union(&disc(
            x * (rx - 1) / 100,
            y * (ry - 1) / 100,
            rng.between(2, 3),
        ))
    })
}

/// Draws loose petals under the tree.
pub fn fallen_petals(canvas: &mut Canvas) {
    canvas.fill(
        &dots(&[
            15, 73, 16, 73, 21, 78, 45, 72, 48, 76, 49, 76, 11, 56, 52, 53, 53, 54,
        ]),
        violet(5),
    );
    canvas.fill(
        &dots(&[19, 70, 39, 78, 40, 78, 53, 73, 12, 77, 46, 62]),
        violet(4),
    );
}

/// Draws lupins, poppies and daisies in grass.
pub fn wild_flowers(canvas: &mut Canvas) {
    const LUPIN: &str = "..5.. .54.. .453. .543. 45432 .432. 45332 .322.";
    const POPPY: &str = ".44.. 44543 45632 .332.";
    const DAISY: &str = ".7.7. 77677 .757. .7.7.";
    for (x, lean, height) in [(28, -3, 15), (35, 3, 18), (39, 6, 10)] {
        canvas.fill(&stalk(lean, height).translate(x, 75), leaf(3));
        canvas.stamp(x + lean - 2, 69 - height, LUPIN, blue);
    }
    let mut rng = Rng(2);
    for x in [26, 38, 32] {
        tuft(canvas, &mut rng, (x, 76), GREEN);
    }
    for (x, lean, height, head) in [
        (24, -5, 10, POPPY),
        (32, -1, 12, POPPY),
        (27, -2, 6, DAISY),
        (36, 2, 7, DAISY),
    ] {
        canvas.fill(&stalk(lean, height).translate(x, 75), leaf(4));
        canvas.stamp(x + lean - 2, 72 - height, head, fire);
    }
}
