//! The background of the Breaker's boss fight: the lamp room of a lighthouse, hung with silk and
//! cocoons.

use super::compositor::{Compositor, layer, rows};
use super::shared::{night_sky, railing, tiled_floor};
use super::{CENTRE_X, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::bezier_line;
use crate::draw::palette::{gold, red, steel, teal, violet};
use crate::draw::shape::{
    Point, Shape, disc, ellipse, lathe, pairs, polar_point, polyline, rect, ring, union_all,
};
use image::RgbaImage;

const FLOOR: i32 = 280;
/// The row of the centre of the lighthouse lens.
const FOCUS: i32 = 178;

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = night_sky(21, red(2), FLOOR - 10);
    scene.draw(&glazing());
    scene.draw(&tiled_floor(FLOOR, 200, steel(2)));
    scene.haze(violet(1), 42);
    scene.draw(&lens());
    scene.glow((CENTRE_X, FOCUS), (110, 120), gold(3), 14);
    scene.haze(violet(1), 22);
    drapes(&mut scene);
    let webs = [
        ((0, 0), 170, 0.25),
        ((WIDTH, 0), 150, 0.5),
        ((0, 342), 120, 0.0),
        ((WIDTH, 342), 140, 0.75),
    ];
    scene.tint(
        &union_all(webs.map(|(corner, reach, turns)| web(corner, reach, turns))),
        steel(6),
        38,
    );
    scene.draw(&cocoons());
    scene.haze(violet(1), 30);
    scene.haze(steel(0), 20);
    scene.finish()
}

fn glazing() -> Canvas {
    let posts = [-20, 44, 126, CENTRE_X];
    let mut iron = layer();
    for bay in posts.windows(2) {
        let (left, right) = (bay[0], bay[1]);
        let bars = polyline(&[left, 40, right, 110, left, 180, right, 250])
            .union(&polyline(&[right, 40, left, 110, right, 180, left, 250]));
        iron.fill(
            &bars.union(&bars.translate(0, 1)).mirror(CENTRE_X),
            steel(0),
        );
    }
    let eaves = |x: i32| 54 - (x - CENTRE_X).pow(2) / 1700;
    iron.fill(&rows(0, 60).filter(|x, y| y < eaves(x)), steel(1));
    for x in [44, 126, WIDTH - 126, WIDTH - 44] {
        iron.bevel(
            &bezier_line([x, eaves(x), x, 10, (x + CENTRE_X) / 2, -14]).dilate(2),
            steel(2),
        );
        iron.vertical_cylinder(&rect(x - 4, eaves(x), 8, FLOOR - eaves(x)), steel(1));
    }
    iron.horizontal_cylinder(
        &rows(0, 60).filter(|x, y| (y - eaves(x)).abs() < 4),
        gold(2),
    );
    iron.bevel(&railing(FLOOR - 26), steel(1));
    iron
}

fn lens() -> Canvas {
    let mut lens = layer();
    let barrel = lathe(
        CENTRE_X,
        &[18, 92, 38, 106, 54, 130, 62, 160, 62, 196, 56, 224, 44, 246],
    );
    lens.vertical_cylinder(&barrel, teal(2));
    let prism = |x: i32, y: i32| (y + (x - CENTRE_X).pow(2) * (FOCUS - y) / 30_000) % 8;
    lens.shade(&barrel.filter(|x, y| prism(x, y) == 0), 1);
    lens.shade(&barrel.filter(|x, y| prism(x, y) > 5), -1);
    let stays = bezier_line([
        CENTRE_X - 10,
        92,
        CENTRE_X - 72,
        FOCUS - 10,
        CENTRE_X - 30,
        246,
    ])
    .dilate(1)
    .mirror(CENTRE_X);
    lens.bevel(&barrel.border(3).union(&stays), gold(2));
    lens.bevel(&ring(CENTRE_X, FOCUS, 38, 34), gold(2));
    for radius in [34, 27, 20, 13] {
        let step = disc(CENTRE_X, FOCUS, radius);
        lens.fill(&step, teal(1));
        lens.fill(&step.edge(2, 2), teal(3));
        lens.fill(&step.edge(-1, -1), teal(0));
    }
    lens.vertical_cylinder(
        &lathe(CENTRE_X, &[1, 62, 5, 72, 2, 78, 12, 84, 22, 92, 22, 96]),
        gold(2),
    );
    lens.vertical_cylinder(
        &lathe(
            CENTRE_X,
            &[
                50, 244, 50, 251, 30, 258, 18, 270, 20, 286, 42, 294, 46, 304,
            ],
        ),
        steel(2),
    );
    lens.horizontal_cylinder(&rect(CENTRE_X - 52, 243, 104, 6), gold(2));
    lens
}

/// Draws hanging sheets of translucent silk with threads in them.
fn drapes(scene: &mut Compositor) {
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
            bezier_line([
                swag[0],
                swag[1] + sag / 4,
                swag[2],
                swag[3] + sag,
                swag[4],
                swag[5] + sag / 8,
            ])
        };
        scene.tint(&union_all((0..44).map(sagging)).dilate(1), steel(6), 20);
        scene.tint(&union_all([0, 9, 24, 33, 44].map(sagging)), steel(7), 22);
    }
}

/// Returns a quarter of a spider's web, whose first edge is `turns` clockwise from straight up.
fn web((x, y): Point, reach: i32, turns: f32) -> Shape {
    let knot = |ray: f32, radius: i32| polar_point(x, y, radius, turns + ray / 24.0);
    let rays = (1..6).map(|ray| {
        let (end_x, end_y) = knot(ray as f32, reach);
        polyline(&[x, y, end_x, end_y])
    });
    let threads = (24..reach).step_by(17).flat_map(|radius| {
        (0..6).map(move |ray| {
            let [a, b, c] = [(0.0, radius), (0.5, radius * 7 / 8), (1.0, radius)]
                .map(|(on, out)| knot(ray as f32 + on, out));
            bezier_line([a.0, a.1, b.0, b.1, c.0, c.1])
        })
    });
    union_all(rays.chain(threads))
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
        brood.fill(&polyline(&[x, 0, x, y]), steel(3));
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
        draw_cocoon(&mut brood, &lathe(x, &profile));
    }
    for (x, y) in pairs(&[
        150, 292, 132, 298, 166, 302, 296, 294, 316, 298, 284, 304, 30, 300, 52, 308, 410, 304,
    ]) {
        brood.fill_behind(&ellipse(x + 3, y + 11, 13, 4), steel(0));
        draw_cocoon(&mut brood, &ellipse(x, y, 9, 13));
    }
    brood
}

/// Shades a shape as a bundle wound with silk.
fn draw_cocoon(picture: &mut Canvas, bundle: &Shape) {
    picture.fill(&bundle.dilate(1), steel(1));
    picture.vertical_cylinder(bundle, steel(3));
    picture.shade(
        &bundle.filter(|x, y| (y + x / 2) % 7 == 0 || (y - x / 2).rem_euclid(17) == 0),
        -1,
    );
}
