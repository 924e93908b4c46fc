//! The surfaces that ask to be painted. Only their emblem has channels above 235, so it can glow.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{
    azure, blush, brick, fire, flint, gold, ivory, lagoon, mauve, meadow, ochre, red, steel, wood,
};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{
    Shape, diamond, disc, ellipse, lathe, polar_point, polygon, polyline, rect, union_all,
};
use crate::first_person::brickwork::{fixture, whole_tile};
use crate::first_person::masonry::stone;
use crate::first_person::wood_and_metal::{brass_rivet, hoop, plate};
use crate::math::sin_turns;
use image::RgbaImage;

/// Returns each picture, with its path under `assets/pictures/` without `.png`.
pub fn pictures() -> Vec<(&'static str, RgbaImage)> {
    vec![
        ("paint/bridge", bridge().image()),
        ("paint/lift", lift().image()),
        ("paint/canvas", painting().image()),
    ]
}

/// Returns a splash of paint in the middle of a tile, which reaches `radius` texels.
fn splash(radius: i32) -> Shape {
    /// The direction of each arm in turns, and its length as a share of the radius.
    const ARMS: [(f32, f32); 9] = [
        (0.0, 0.86),
        (0.12, 0.95),
        (0.23, 0.74),
        (0.34, 0.92),
        (0.45, 0.76),
        (0.57, 0.96),
        (0.67, 0.74),
        (0.77, 0.88),
        (0.89, 0.8),
    ];
    let arm = |(turns, length): (f32, f32)| {
        let (x, y) = polar_point(64, 64, (0.9 * length * radius as f32) as i32, turns);
        polyline(&[64, 64, x, y])
            .dilate(radius / 16)
            .union(&disc(x, y, radius / 7))
    };
    let body = union_all(ARMS.map(arm)).union(&disc(64, 64, radius * 5 / 9));
    body.dilate(3).erode(3)
}

/// Draws the emblem: a dark brush on a bright splash.
fn emblem(canvas: &mut Canvas, radius: i32) {
    let splash = splash(radius);
    canvas.fill(&splash.dilate(2), mauve(0));
    canvas.fill(&splash, fire(6));
    canvas.fill(&splash.edge(2, 2), fire(5));
    canvas.fill(&splash.edge(-1, -2), fire(7));
    // The brush is designed upright in hundredths of the radius, then leant to the right.
    let part = |profile: &[i32]| {
        let upright = lathe(0, profile);
        let scale = |offset: i32| offset * 71 / radius;
        whole_tile().filter(|x, y| upright.contains(scale(x + y - 127), scale(y - x)))
    };
    let (handle, tuft) = (
        part(&[3, -60, 7, -52, 9, -10, 8, 2]),
        part(&[9, 10, 17, 22, 15, 36, 0, 58]),
    );
    let ferrule = part(&[10, 0, 10, 12]);
    canvas.fill(&handle.union(&tuft).union(&ferrule).dilate(1), mauve(0));
    canvas.bevel(&handle, azure(3));
    canvas.bevel(&tuft, red(2));
    canvas.bevel(&ferrule, steel(6));
}

/// A dark slab with the emblem, in a border of coloured tiles.
fn bridge() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(mauve(1)), &mut Rng(2));
    stone(&mut canvas, rng, &rect(14, 14, 100, 100), mauve(3));
    canvas.recess(&rect(14, 14, 100, 100), 2);
    let colours = [red(3), ochre(4), meadow(6), azure(5)];
    for (i, along) in (13..115).step_by(17).enumerate() {
        let tiles = [
            rect(along, 1, 16, 11),
            rect(116, along, 11, 16),
            rect(127 - along - 16, 116, 16, 11),
            rect(1, 127 - along - 16, 11, 16),
        ];
        for (side, tile) in tiles.iter().enumerate() {
            canvas.bevel(tile, colours[(i + 2 * side) % colours.len()]);
        }
    }
    for (i, j) in rect(0, 0, 2, 2).points() {
        canvas.bevel(&rect(1 + 115 * i, 1 + 115 * j, 11, 11), ivory(4));
    }
    emblem(&mut canvas, 48);
    canvas
}

/// A brass platform with chevrons on every side and the emblem on a boss.
fn lift() -> Canvas {
    let mut canvas = Canvas::tile(gold(1));
    plate(&mut canvas, &mut Rng(3), &rect(1, 1, 126, 126), ochre(3));
    let rim = rect(3, 3, 122, 122).border(13);
    canvas.paint(&rim, |x, y| {
        let (u, v) = ((2 * x - 127).abs() / 2, (2 * y - 127).abs() / 2);
        let pointed = u.min(v) + (u.max(v) - 54).abs();
        if pointed % 14 < 7 { gold(4) } else { flint(1) }
    });
    canvas.emboss(&rim, -1);
    for (i, j) in rect(0, 0, 2, 2).points() {
        fixture(
            &mut canvas,
            &rect(2 + 109 * i, 2 + 109 * j, 15, 15),
            gold(3),
            0,
        );
        brass_rivet(&mut canvas, 8 + 109 * i, 8 + 109 * j);
        brass_rivet(&mut canvas, 23 + 79 * i, 23 + 79 * j);
    }
    canvas.fill(&disc(64, 64, 44), mauve(3));
    hoop(&mut canvas, (64, 64), 46, 41, gold(3));
    emblem(&mut canvas, 40);
    canvas
}

/// A sunny landscape in a carved, gilt frame that fills the wall.
fn painting() -> Canvas {
    let mut canvas = landscape();
    let frame = |inset: i32| rect(inset, inset, TILE - 2 * inset, TILE - 2 * inset);
    canvas.recess(&frame(15), 2);
    for (inset, width, level) in [(0, 1, 1), (1, 3, 4), (4, 7, 2), (11, 3, 4), (14, 1, 1)] {
        canvas.bevel(&frame(inset).border(width), gold(level));
    }
    for along in (19..112).step_by(6) {
        for (x, y) in [(along, 7), (along, 120), (7, along), (120, along)] {
            canvas.sphere(&disc(x + 1, y + 1, 2), gold(4));
        }
    }
    for (i, j) in rect(0, 0, 3, 3).points().filter(|&at| at != (1, 1)) {
        let (x, y) = (9 + 55 * i, 9 + 55 * j);
        fixture(
            &mut canvas,
            &diamond(x, y, 9, 9).union(&disc(x, y, 7)),
            gold(4),
            0,
        );
        canvas.sphere(&disc(x, y, 3), red(3));
    }
    canvas
}

/// Hills, a river, a cottage and poppies, in visible brush strokes.
fn landscape() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(azure(6)), &mut Rng(6));
    let stroke = |x, y| noise(1, x + y, y, 7, 2);
    canvas.paint(&whole_tile(), |x, y| {
        azure(4).step((y + (14.0 * stroke(x, y)) as i32) / 15)
    });
    canvas.fill(
        &disc(40, 38, 15).filter(|x, y| stroke(x, y) > 0.35),
        ochre(9),
    );
    canvas.fill(&disc(40, 38, 10), gold(5));
    for [x, y, rx, ry] in [[84, 32, 9, 7], [74, 36, 9, 4], [95, 36, 11, 4]] {
        canvas.sphere(&ellipse(x, y, rx, ry), ivory(9));
    }
    for (level, wave, shift, colour) in [
        (58, 7.0, 0.1, mauve(7)),
        (69, 5.0, 0.55, meadow(7)),
        (82, 6.0, 0.2, ochre(6)),
        (95, 4.0, 0.7, meadow(5)),
    ] {
        let hill = whole_tile()
            .filter(|x, y| (y - level) as f32 > wave * sin_turns(x as f32 / 85.0 + shift));
        canvas.paint(&hill, |x, y| colour.step((2.6 * stroke(x, y)) as i32 - 1));
        canvas.shade(&hill.edge(0, -1), 1);
    }
    let river = rect(0, 68, TILE, 50).filter(|x, y| {
        let down = (y - 66) as f32;
        ((x - 58) as f32 - 0.35 * down * sin_turns(down.sqrt() / 3.4)).abs() < 0.24 * down
    });
    canvas.paint(&river, |x, y| lagoon(6 + (3.0 * stroke(x, y)) as i32));
    canvas.bevel(&rect(80, 66, 18, 11), ivory(8));
    canvas.bevel(&polygon(&[77, 67, 83, 59, 95, 59, 101, 67]), brick(5));
    canvas.fill(&rect(84, 70, 3, 7).union(&rect(91, 70, 4, 3)), azure(3));
    canvas.fill(&rect(28, 78, 3, 18), wood(2));
    for [x, y, radius] in [[29, 68, 9], [23, 76, 7], [36, 76, 7]] {
        canvas.sphere(&disc(x, y, radius), blush(7));
    }
    for _ in 0..40 {
        let poppy = rect(rng.between(15, 112), rng.between(96, 112), 2, 2);
        canvas.fill(&poppy.difference(&river), red(rng.between(3, 4)));
    }
    canvas
}
