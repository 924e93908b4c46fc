//! The nest: the lantern room, its great lens dark and wrapped in silk.

use super::fittings::{flags, night, railing};
use super::scene::{Scene, layer, rows};
use super::{AXIS, WIDTH};
use crate::canvas::Canvas;
use crate::glassworks::figures::{bow, union};
use crate::palette::{gold, red, steel, teal, violet};
use crate::shape::{Point, Shape, around, disc, oval, pairs, path, rect, ring, turned};
use image::RgbaImage;

const FLOOR: i32 = 280;
/// The row of the lens's bull's-eye.
const FOCUS: i32 = 178;

pub fn nest() -> RgbaImage {
    let mut scene = night(21, red(2), FLOOR - 10);
    scene.lay(&glazing());
    scene.lay(&flags(FLOOR, 200, steel(2)));
    scene.haze(violet(1), 42);
    scene.lay(&lens());
    scene.glow((AXIS, FOCUS), (110, 120), gold(3), 14);
    scene.haze(violet(1), 22);
    drapes(&mut scene);
    let webs = [
        ((0, 0), 170, 0.25),
        ((WIDTH, 0), 150, 0.5),
        ((0, 342), 120, 0.0),
        ((WIDTH, 342), 140, 0.75),
    ];
    scene.tint(
        &union(webs.map(|(corner, reach, turns)| web(corner, reach, turns))),
        steel(6),
        38,
    );
    scene.lay(&cocoons());
    scene.haze(violet(1), 30);
    scene.haze(steel(0), 20);
    scene.finish()
}

fn glazing() -> Canvas {
    let posts = [-20, 44, 126, AXIS];
    let mut iron = layer();
    for bay in posts.windows(2) {
        let (left, right) = (bay[0], bay[1]);
        let bars = path(&[left, 40, right, 110, left, 180, right, 250])
            .plus(&path(&[right, 40, left, 110, right, 180, left, 250]));
        iron.fill(&bars.plus(&bars.shift(0, 1)).mirror(AXIS), steel(0));
    }
    let eaves = |x: i32| 54 - (x - AXIS).pow(2) / 1700;
    iron.fill(&rows(0, 60).keep(|x, y| y < eaves(x)), steel(1));
    for x in [44, 126, WIDTH - 126, WIDTH - 44] {
        iron.bevel(
            &bow([x, eaves(x), x, 10, (x + AXIS) / 2, -14]).grow(2),
            steel(2),
        );
        iron.column(&rect(x - 4, eaves(x), 8, FLOOR - eaves(x)), steel(1));
    }
    iron.roller(&rows(0, 60).keep(|x, y| (y - eaves(x)).abs() < 4), gold(2));
    iron.bevel(&railing(FLOOR - 26), steel(1));
    iron
}

fn lens() -> Canvas {
    let mut lens = layer();
    let barrel = turned(
        AXIS,
        &[18, 92, 38, 106, 54, 130, 62, 160, 62, 196, 56, 224, 44, 246],
    );
    lens.column(&barrel, teal(2));
    let prism = |x: i32, y: i32| (y + (x - AXIS).pow(2) * (FOCUS - y) / 30_000) % 8;
    lens.shade(&barrel.keep(|x, y| prism(x, y) == 0), 1);
    lens.shade(&barrel.keep(|x, y| prism(x, y) > 5), -1);
    let stays = bow([AXIS - 10, 92, AXIS - 72, FOCUS - 10, AXIS - 30, 246])
        .grow(1)
        .mirror(AXIS);
    lens.bevel(&barrel.rim(3).plus(&stays), gold(2));
    lens.bevel(&ring(AXIS, FOCUS, 38, 34), gold(2));
    for radius in [34, 27, 20, 13] {
        let step = disc(AXIS, FOCUS, radius);
        lens.fill(&step, teal(1));
        lens.fill(&step.edge(2, 2), teal(3));
        lens.fill(&step.edge(-1, -1), teal(0));
    }
    lens.column(
        &turned(AXIS, &[1, 62, 5, 72, 2, 78, 12, 84, 22, 92, 22, 96]),
        gold(2),
    );
    lens.column(
        &turned(
            AXIS,
            &[
                50, 244, 50, 251, 30, 258, 18, 270, 20, 286, 42, 294, 46, 304,
            ],
        ),
        steel(2),
    );
    lens.roller(&rect(AXIS - 52, 243, 104, 6), gold(2));
    lens
}

/// Swags of silk, each a sheer sheet with threads running through it.
fn drapes(scene: &mut Scene) {
    const SWAGS: [[i32; 6]; 7] = [
        [-4, 70, 90, 170, 194, 102],
        [454, 56, 370, 176, 256, 102],
        [-4, 196, 80, 256, 166, 196],
        [454, 180, 370, 262, 282, 210],
        [170, 128, 214, 124, 256, 102],
        [166, 196, 220, 250, 282, 210],
        [60, -4, 225, 70, 390, -4],
    ];
    for swag in SWAGS {
        let sagging = |sag: i32| {
            bow([
                swag[0],
                swag[1] + sag / 4,
                swag[2],
                swag[3] + sag,
                swag[4],
                swag[5] + sag / 8,
            ])
        };
        scene.tint(&union((0..44).map(sagging)).grow(1), steel(6), 20);
        scene.tint(&union([0, 9, 24, 33, 44].map(sagging)), steel(7), 22);
    }
}

/// A quarter of a web, which starts `turns` clockwise from the top.
fn web((x, y): Point, reach: i32, turns: f32) -> Shape {
    let knot = |ray: f32, radius: i32| around(x, y, radius, turns + ray / 24.0);
    let rays = (1..6).map(|ray| {
        let (end_x, end_y) = knot(ray as f32, reach);
        path(&[x, y, end_x, end_y])
    });
    let threads = (24..reach).step_by(17).flat_map(|radius| {
        (0..6).map(move |ray| {
            let [a, b, c] = [(0.0, radius), (0.5, radius * 7 / 8), (1.0, radius)]
                .map(|(on, out)| knot(ray as f32 + on, out));
            bow([a.0, a.1, b.0, b.1, c.0, c.1])
        })
    });
    union(rays.chain(threads))
}

fn cocoons() -> Canvas {
    let mut brood = layer();
    for (x, y, half) in [
        (34, 168, 13),
        (78, 214, 10),
        (112, 132, 12),
        (146, 60, 8),
        (312, 70, 9),
        (346, 178, 14),
        (388, 112, 10),
        (420, 212, 12),
    ] {
        brood.fill(&path(&[x, 0, x, y]), steel(3));
        let profile = [
            1,
            y - 3 * half,
            half / 2,
            y - 2 * half,
            half - 1,
            y - half,
            half,
            y,
            half - 2,
            y + half,
            half / 2,
            y + 5 * half / 3,
            1,
            y + 2 * half,
        ];
        wrap(&mut brood, &turned(x, &profile));
    }
    for (x, y) in pairs(&[
        150, 292, 132, 298, 166, 302, 296, 294, 316, 298, 284, 304, 30, 300, 52, 308, 410, 304,
    ]) {
        brood.behind(&oval(x + 3, y + 11, 13, 4), steel(0));
        wrap(&mut brood, &oval(x, y, 9, 13));
    }
    brood
}

/// Shades a shape as a bundle wound with silk.
fn wrap(picture: &mut Canvas, bundle: &Shape) {
    picture.fill(&bundle.grow(1), steel(1));
    picture.column(bundle, steel(3));
    picture.shade(
        &bundle.keep(|x, y| (y + x / 2) % 7 == 0 || (y - x / 2).rem_euclid(17) == 0),
        -1,
    );
}
