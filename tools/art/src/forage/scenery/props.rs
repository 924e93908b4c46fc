//! The sprite sheet of plants and rocks that stand around Forage's playing field.

use super::grass::{DRY, GREEN, tuft, tussock};
use super::rocks::stone;
use super::{blossom, cacti};
use crate::draw::canvas::{Canvas, sphere_light};
use crate::draw::palette::{leaf, steel};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, dots, ellipse, polygon, polyline};

/// The width and height of one prop's frame, in pixels.
const FRAME_SIZE: Point = (64, 80);
/// Where a prop meets the ground in its frame.
const BASE: Point = (32, 76);

type Draw = fn(&mut Canvas);

/// For each prop: the part that gets a dark outline, the details that are drawn over it with none,
/// and the horizontal radius of its shadow in pixels.
const PROPS: [(Option<Draw>, Option<Draw>, i32); 8] = [
    (Some(blossom::almond_tree), Some(blossom::fallen_petals), 23),
    (Some(cacti::tall_cactus), Some(weeds), 14),
    (Some(cacti::prickly_pear), None, 16),
    (Some(boulder), Some(weeds), 26),
    (None, Some(rock_cluster), 22),
    (Some(cushion_plant), None, 23),
    (None, Some(tall_grass), 15),
    (None, Some(blossom::wild_flowers), 14),
];

/// Draws all the props side by side.
pub fn props() -> Canvas {
    let mut sheet = Canvas::sprite(FRAME_SIZE.0 * PROPS.len() as i32, FRAME_SIZE.1);
    for (n, (body, details, shadow)) in (0..).zip(PROPS) {
        let mut canvas = Canvas::sprite(FRAME_SIZE.0, FRAME_SIZE.1);
        if let Some(draw) = body {
            draw(&mut canvas);
            canvas = canvas.outlined();
        }
        if let Some(draw) = details {
            draw(&mut canvas);
        }
        canvas.fill_behind(
            &ellipse(BASE.0 + 3, BASE.1 - 1, shadow, 3 + shadow / 10),
            steel(0).with_alpha(110),
        );
        sheet.paste(&canvas, n * FRAME_SIZE.0, 0);
    }
    sheet
}

fn weeds(canvas: &mut Canvas) {
    let mut rng = Rng(4);
    tuft(canvas, &mut rng, (24, 77), DRY);
    tuft(canvas, &mut rng, (41, 77), GREEN);
}

fn boulder(canvas: &mut Canvas) {
    // Each facet's level on the `steel` ramp, and its corners as `[x, y, x, y, ...]`. The first
    // facet is the whole silhouette.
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
        canvas.fill(&polygon(corners), steel(level));
    }
    // A highlight along the top facet's edge, then a crack and some pits.
    canvas.fill(&polyline(&[17, 45, 22, 52, 30, 55]), steel(7));
    canvas.groove(
        &polyline(&[38, 46, 35, 51, 36, 56, 32, 62, 34, 67, 32, 71]),
        2,
    );
    canvas.groove(
        &dots(&[
            25, 67, 26, 67, 14, 63, 15, 63, 47, 60, 48, 61, 26, 44, 27, 44,
        ]),
        1,
    );
    // A patch of moss, as ASCII art with spaces between its rows.
    canvas.stamp(
        37,
        41,
        "4554...... .445443... 4.3444433. ...33.3433 ...3...33. ........3.",
        leaf,
    );
}

fn rock_cluster(canvas: &mut Canvas) {
    let mut rng = Rng(11);
    for (centre, radii, colour) in [
        ((30, 63), (11, 9), steel(4)),
        ((44, 70), (8, 6), steel(3)),
        ((19, 71), (7, 5), steel(4)),
        ((32, 74), (5, 3), steel(3)),
    ] {
        stone(canvas, &mut rng, centre, radii, colour);
    }
    canvas.groove(&polyline(&[33, 56, 31, 59, 32, 62]), 2);
    tuft(canvas, &mut rng, (13, 77), GREEN);
    tuft(canvas, &mut rng, (50, 78), DRY);
}

/// Draws a yareta, a plant of the Andes that grows as bright green domes of tiny rosettes.
fn cushion_plant(canvas: &mut Canvas) {
    let mut rng = Rng(5);
    for (x, y, rx, ry) in [
        (30, 62, 12, 10),
        (43, 68, 10, 8),
        (19, 69, 9, 7),
        (32, 72, 9, 5),
    ] {
        let dome = ellipse(x, y, rx, ry);
        let bounds = dome.bounds();
        canvas.shade(&dome.dilate(1), -1);
        canvas.paint(&dome, |x, y| {
            let rosette = y % 2 == 0 && (x + y) % 4 == 0;
            let light = sphere_light(bounds, x, y) + if rosette { 0.25 } else { 0.0 };
            leaf(2 + [-0.15, 0.4, 0.88].iter().filter(|&&at| light > at).count() as i32)
        });
        for _ in 0..3 {
            canvas.set(
                x + rng.between(-rx / 2, rx / 2),
                y - rng.between(0, ry - 2),
                leaf(6),
            );
        }
    }
}

fn tall_grass(canvas: &mut Canvas) {
    tussock(canvas, &mut Rng(3), (BASE.0 - 1, BASE.1 - 1));
}
