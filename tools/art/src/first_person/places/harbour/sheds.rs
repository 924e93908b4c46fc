//! The harbour's weatherboard walls.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{blush, brick, fire, ivory, lagoon, meadow, ochre, red, steel, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, ellipse, lathe, polygon, polyline, rect};
use crate::first_person::brickwork::{fixture, upright};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::wood_and_metal::plank;
use crate::math::sin_turns;

/// Overlapping teal boards whose paint flakes at the lower edge, between pale posts.
pub fn boards() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(lagoon(2)), &mut Rng(8));
    for (top, level) in (0..TILE).step_by(16).zip([6, 5, 6, 6, 5, 6, 7, 5]) {
        let board = rect(rng.between(20, 108), top, TILE - 1, 16);
        plank(&mut canvas, rng, &board, lagoon(level));
        let flakes = board.filter(|x, y| tiled(3, x, y, 12, 48) + (y - top) as f32 / 22.0 > 1.25);
        canvas.fill(&flakes, ivory(4));
        canvas.fill(&rect(0, top, TILE, 1), lagoon(2));
        canvas.shade(&rect(0, top + 1, TILE, 2), -2);
        canvas.shade(&rect(0, top + 15, TILE, 1), 2);
        for x in [10, 63, 116] {
            canvas.stamp(x, top + 9, "62 21", steel);
        }
    }
    upright(&mut canvas, -4, 8, lagoon(8));
    canvas
}

/// A lamplit window with a cat on its sill, between red shutters. Its panes can glow.
pub fn window() -> Canvas {
    let (mut canvas, rng) = (boards(), &mut Rng(3));
    for x in [15, 96] {
        fixture(&mut canvas, &rect(x, 30, 17, 60), red(2), 3);
        plank(&mut canvas, rng, &rect(x, 30, 17, 60), brick(4));
        canvas.fill(&diamond(x + 9, 46, 4, 6), brick(1));
        for y in [34, 82] {
            canvas.bevel_with_shadow(&rect(x, y, 17, 4), brick(5), 1);
        }
    }
    let pane = rect(39, 33, 50, 54);
    fixture(&mut canvas, &pane.dilate(5), ivory(4), 2);
    canvas.fill(&pane, fire(5));
    canvas.fill(&ellipse(62, 58, 27, 28).intersection(&pane), fire(6));
    canvas.fill(&disc(54, 50, 7), fire(7));
    let curtain = polygon(&[39, 33, 54, 33, 48, 48, 42, 60, 44, 87, 39, 87]).mirror(64);
    canvas.paint(&curtain, |x, _| fire(4 + i32::from(x % 4 == 0)));
    let ears = polygon(&[70, 62, 74, 66, 77, 66, 80, 62, 80, 70, 70, 70]);
    let cat = ellipse(76, 82, 7, 10).union(&disc(75, 70, 5)).union(&ears);
    canvas.fill(&cat.intersection(&pane), blush(1));
    canvas.bevel(
        &pane.filter(|x, y| matches!(x, 62..65) || matches!(y, 56..59)),
        wood(2),
    );
    fixture(&mut canvas, &rect(30, 90, 68, 5), ivory(4), 4);
    fixture(
        &mut canvas,
        &polygon(&[29, 28, 64, 14, 99, 28]),
        ivory(4),
        3,
    );
    canvas.emboss(&polygon(&[44, 25, 64, 18, 84, 25]), -2);
    canvas
}

/// A net hung out to dry, with orange floats and a starfish.
pub fn nets() -> Canvas {
    let mut canvas = boards();
    let sag = |x: i32| (9.0 * sin_turns((x - 14) as f32 / 100.0).abs()) as i32;
    let hem = |x: i32| 70 + (40.0 * sin_turns((x - 14) as f32 / 200.0)) as i32;
    let net = rect(14, 0, 101, TILE).filter(|x, y| (16 + sag(x)..hem(x)).contains(&y));
    canvas.shade(&net, -2);
    let mesh =
        net.filter(|x, y| (x + y - sag(x) / 2) % 8 == 0 || (x - y + sag(x) / 2).rem_euclid(8) == 0);
    canvas.shadow(&mesh, 1);
    canvas.fill(&mesh, ivory(5));
    canvas.shadow(&net.border(2), 2);
    canvas.paint(&net.border(2), |x, y| {
        ochre(if (x + y) % 4 < 2 { 7 } else { 4 })
    });
    for x in [14, 64, 114] {
        fixture(&mut canvas, &disc(x, 16, 3), wood(3), 2);
    }
    for (x, top) in [(28, 44), (58, 68), (98, 38)] {
        canvas.fill(&polyline(&[x, 17 + sag(x), x, top]), ochre(7));
        let buoy = lathe(x, &[2, 0, 3, 4, 9, 10, 10, 18, 7, 26, 2, 30]).translate(0, top);
        fixture(&mut canvas, &buoy, brick(7), 4);
        canvas.paint(&buoy, |u, _| fire(if u > x + 2 { 4 } else { 5 }));
        canvas.fill(&buoy.edge(2, 1), fire(3));
        canvas.vertical_cylinder(&buoy.filter(|_, y| (13..19).contains(&(y - top))), ivory(7));
    }
    let star = polygon(&[
        76, 36, 79, 43, 86, 44, 80, 48, 82, 56, 76, 51, 69, 55, 72, 48, 66, 43, 73, 43,
    ]);
    fixture(&mut canvas, &star, blush(5), 2);
    for (x, y) in [(40, 96), (84, 100), (104, 80)] {
        fixture(&mut canvas, &disc(x, y, 5), meadow(6), 2);
        canvas.sphere(&disc(x, y, 5), meadow(6));
    }
    canvas
}
