//! Things in flower: the almond tree and a patch of wild flowers.

use super::grass::{GREEN, stalk, tuft};
use crate::canvas::{Canvas, ball_light};
use crate::chance::Dice;
use crate::palette::{blue, fire, leaf, violet, wood};
use crate::shape::{Point, Shape, around, disc, dots, oval, path, polygon};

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

pub fn almond_tree(c: &mut Canvas) {
    let mut dice = Dice(7);
    c.fill(&oval(32, 28, 20, 9), violet(2));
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
        let limb = path(limb).grow(1);
        c.fill(&limb, wood(2));
        c.fill(&limb.edge(-1, 0), wood(4));
    }
    c.column(&trunk, wood(3));
    c.shade(&path(&[31, 54, 33, 61, 32, 68, 30, 73]), -2);
    c.shade(&trunk.keep(|x, y| y < 54 + x % 2), -1);
    for (centre, radii) in BOUGHS {
        bough(c, &mut dice, centre, radii);
    }
}

/// A mass of blossom with a scalloped edge, in three shades, and single flowers upon it.
fn bough(c: &mut Canvas, dice: &mut Dice, (cx, cy): Point, (rx, ry): Point) {
    let mass = scalloped(dice, rx, ry).shift(cx, cy);
    c.shade(&mass.shift(1, 2), -1);
    c.fill(&mass, violet(4));
    c.fill(&mass.edge(1, 2), violet(3));
    let petals = dots(&[0, 0]).grow(1);
    let bounds = mass.bounds();
    let mut highlights = Vec::new();
    for (x, y) in mass
        .shrink(1)
        .keep(|x, y| y % 2 == 0 && (x + y / 2) % 2 == 0)
        .points()
    {
        let light = ball_light(bounds, x, y) + dice.between(-25, 25) as f32 / 100.0;
        if light > 0.6 {
            c.fill(&petals.shift(x, y), violet(5));
        } else if light > 0.1 && dice.one_in(4) {
            c.dot(x, y, violet(5));
        }
        if light > 0.65 && y % 4 == 0 && (x + y) % 6 == 0 {
            highlights.push((x, y));
        }
    }
    for (x, y) in highlights {
        c.stamp(x - 1, y - 1, dice.pick(&[".6. 646 .6.", "... .6."]), violet);
    }
}

/// An oval about the origin with small lobes all round it.
fn scalloped(dice: &mut Dice, rx: i32, ry: i32) -> Shape {
    let lobes = rx + 1;
    (0..lobes).fold(oval(0, 0, rx - 1, ry - 1), |mass, n| {
        let (x, y) = around(0, 0, 100, n as f32 / lobes as f32);
        mass.plus(&disc(
            x * (rx - 1) / 100,
            y * (ry - 1) / 100,
            dice.between(2, 3),
        ))
    })
}

pub fn fallen_petals(c: &mut Canvas) {
    c.fill(
        &dots(&[
            15, 73, 16, 73, 21, 78, 45, 72, 48, 76, 49, 76, 11, 56, 52, 53, 53, 54,
        ]),
        violet(5),
    );
    c.fill(
        &dots(&[19, 70, 39, 78, 40, 78, 53, 73, 12, 77, 46, 62]),
        violet(4),
    );
}

pub fn wild_flowers(c: &mut Canvas) {
    const LUPIN: &str = "..5.. .54.. .453. .543. 45432 .432. 45332 .322.";
    const POPPY: &str = ".44.. 44543 45632 .332.";
    const DAISY: &str = ".7.7. 77677 .757. .7.7.";
    for (x, lean, height) in [(28, -3, 15), (35, 3, 18), (39, 6, 10)] {
        c.fill(&stalk(lean, height).shift(x, 75), leaf(3));
        c.stamp(x + lean - 2, 69 - height, LUPIN, blue);
    }
    let mut dice = Dice(2);
    for x in [26, 38, 32] {
        tuft(c, &mut dice, (x, 76), GREEN);
    }
    for (x, lean, height, head) in [
        (24, -5, 10, POPPY),
        (32, -1, 12, POPPY),
        (27, -2, 6, DAISY),
        (36, 2, 7, DAISY),
    ] {
        c.fill(&stalk(lean, height).shift(x, 75), leaf(4));
        c.stamp(x + lean - 2, 72 - height, head, fire);
    }
}
