//! The sheet of plants and rocks that stand round the clearing.

use super::grass::{DRY, GREEN, tuft, tussock};
use super::rocks::stone;
use super::{blossom, cacti};
use crate::canvas::{Canvas, ball_light};
use crate::chance::Dice;
use crate::palette::{leaf, steel};
use crate::shape::{Point, dots, oval, path, polygon};

const FRAME: Point = (64, 80);
/// Where a prop meets the ground in its frame.
const BASE: Point = (32, 76);

type Brush = fn(&mut Canvas);

/// For each frame: what is outlined, the finer things added afterwards, and its shadow's radius.
const PROPS: [(Option<Brush>, Option<Brush>, i32); 8] = [
    (Some(blossom::almond_tree), Some(blossom::fallen_petals), 23),
    (Some(cacti::cardon), Some(weeds), 14),
    (Some(cacti::prickly_pear), None, 16),
    (Some(boulder), Some(weeds), 26),
    (None, Some(rock_cluster), 22),
    (Some(yareta), None, 23),
    (None, Some(ichu), 15),
    (None, Some(blossom::wild_flowers), 14),
];

pub fn props() -> Canvas {
    let mut sheet = Canvas::sprite(FRAME.0 * PROPS.len() as i32, FRAME.1);
    for (n, (body, details, shadow)) in (0..).zip(PROPS) {
        let mut c = Canvas::sprite(FRAME.0, FRAME.1);
        if let Some(draw) = body {
            draw(&mut c);
            c = c.outlined();
        }
        if let Some(draw) = details {
            draw(&mut c);
        }
        c.behind(
            &oval(BASE.0 + 3, BASE.1 - 1, shadow, 3 + shadow / 10),
            steel(0).with_alpha(110),
        );
        sheet.paste(&c, n * FRAME.0, 0);
    }
    sheet
}

fn weeds(c: &mut Canvas) {
    let mut dice = Dice(4);
    tuft(c, &mut dice, (24, 77), DRY);
    tuft(c, &mut dice, (41, 77), GREEN);
}

fn boulder(c: &mut Canvas) {
    // The level of grey and the corners of each facet, the first being the whole outline.
    const FACETS: [(i32, &[i32]); 6] = [
        (
            3,
            &[
                9, 70, 10, 57, 17, 44, 28, 39, 42, 41, 51, 50, 56, 64, 54, 73, 42, 77, 17, 76,
            ],
        ),
        (
            2,
            &[
                42, 53, 47, 46, 51, 50, 56, 64, 54, 73, 42, 77, 38, 76, 44, 65,
            ],
        ),
        (4, &[10, 57, 17, 44, 23, 53, 20, 66, 9, 70]),
        (2, &[20, 68, 30, 72, 44, 70, 42, 77, 17, 76, 9, 70]),
        (5, &[17, 44, 28, 39, 42, 41, 47, 46, 42, 53, 31, 56, 22, 53]),
        (6, &[17, 44, 28, 39, 37, 41, 31, 47, 21, 50]),
    ];
    for (level, corners) in FACETS {
        c.fill(&polygon(corners), steel(level));
    }
    c.fill(&path(&[17, 45, 22, 52, 30, 55]), steel(7));
    c.groove(&path(&[38, 46, 35, 51, 36, 56, 32, 62, 34, 67, 32, 71]), 2);
    c.groove(
        &dots(&[
            25, 67, 26, 67, 14, 63, 15, 63, 47, 60, 48, 61, 26, 44, 27, 44,
        ]),
        1,
    );
    c.stamp(
        37,
        41,
        "4554...... .445443... 4.3444433. ...33.3433 ...3...33. ........3.",
        leaf,
    );
}

fn rock_cluster(c: &mut Canvas) {
    let mut dice = Dice(11);
    for (centre, radii, ink) in [
        ((30, 63), (11, 9), steel(4)),
        ((44, 70), (8, 6), steel(3)),
        ((19, 71), (7, 5), steel(4)),
        ((32, 74), (5, 3), steel(3)),
    ] {
        stone(c, &mut dice, centre, radii, ink);
    }
    c.groove(&path(&[33, 56, 31, 59, 32, 62]), 2);
    tuft(c, &mut dice, (13, 77), GREEN);
    tuft(c, &mut dice, (50, 78), DRY);
}

/// A cushion plant: bright domes of tiny tight rosettes.
fn yareta(c: &mut Canvas) {
    let mut dice = Dice(5);
    for (x, y, rx, ry) in [
        (30, 62, 12, 10),
        (43, 68, 10, 8),
        (19, 69, 9, 7),
        (32, 72, 9, 5),
    ] {
        let dome = oval(x, y, rx, ry);
        let bounds = dome.bounds();
        c.shade(&dome.grow(1), -1);
        c.paint(&dome, |x, y| {
            let rosette = y % 2 == 0 && (x + y) % 4 == 0;
            let light = ball_light(bounds, x, y) + if rosette { 0.25 } else { 0.0 };
            leaf(2 + [-0.15, 0.4, 0.88].iter().filter(|&&at| light > at).count() as i32)
        });
        for _ in 0..3 {
            c.dot(
                x + dice.between(-rx / 2, rx / 2),
                y - dice.between(0, ry - 2),
                leaf(6),
            );
        }
    }
}

fn ichu(c: &mut Canvas) {
    tussock(c, &mut Dice(3), (BASE.0 - 1, BASE.1 - 1));
}
