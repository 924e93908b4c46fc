//! The Breaker's glasshouse background: palms and a fountain under moonlit ironwork.

use super::compositor::{layer, rows};
use super::shared::{chain, night_sky, railing, tiled_floor, town};
use super::{CENTRE_X, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, bezier_point, pointed_arch, spokes, tapered_bezier};
use crate::draw::palette::{Colour, blue, jade, steel, teal};
use crate::draw::shape::{
    Point, Shape, arch, disc, ellipse, lathe, pairs, polar_point, polygon, polyline, rect, ring,
    union_all,
};
use image::RgbaImage;

const FLOOR: i32 = 268;

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = night_sky(3, teal(3), 250);
    scene.glow((176, 92), (120, 120), teal(5), 40);
    scene.tint(
        &disc(176, 92, 40).difference(&disc(193, 82, 36)),
        teal(7),
        50,
    );
    scene.tint(&town(8, 250).union(&rows(250, FLOOR)), blue(1), 55);
    scene.haze(teal(3), 22);
    scene.draw(&ironwork());
    scene.draw(&tiled_floor(FLOOR, 190, teal(2)));
    let mut far = layer();
    palm(&mut far, [128, 272, 120, 220, 138, 176], 46, teal(2));
    palm(&mut far, [326, 272, 336, 230, 318, 196], 40, teal(2));
    for x in [76, 134, 322, 378] {
        fern(&mut far, (x, 276), 36, teal(2));
    }
    scene.draw(&far);
    scene.haze(teal(1), 30);
    scene.draw(&fountain());
    for left in [150, 205, 250] {
        scene.tint(
            &polygon(&[left, 120, left + 20, 120, left + 124, 330, left + 80, 330]),
            teal(6),
            8,
        );
    }
    scene.draw(&foreground());
    scene.haze(teal(1), 22);
    scene.haze(steel(0), 28);
    scene.finish()
}

fn ironwork() -> Canvas {
    let hub = (CENTRE_X, 130);
    let fan = union_all([
        spokes(hub, 30, 112, 24, 0.0),
        ring(CENTRE_X, 130, 31, 28),
        ring(CENTRE_X, 130, 74, 72),
    ]);
    let scallops = union_all((-6..6).map(|i| {
        let (x, y) = polar_point(CENTRE_X, 130, 98, (i as f32 + 0.5) / 24.0);
        ring(x, y, 13, 12)
    }));
    let lights =
        union_all((0..8).map(|i| pointed_arch(CENTRE_X - 98 + 28 * i, 160, 14, FLOOR).border(1)));
    let nave = arch(CENTRE_X, 130, 116, FLOOR + 5);
    let aisles = union_all([28, 80].map(|x| {
        union_all([
            pointed_arch(x, 130, 26, FLOOR).border(2),
            ring(x, 116, 13, 12),
            rect(x, 129, 1, 140),
        ])
    }));
    let roof =
        union_all([140, 170, 204, 240].map(|radius| ring(CENTRE_X, 130, radius, radius - 2)));
    let roof = roof
        .union(&spokes(hub, 116, 270, 36, 0.0))
        .filter(|_, y| y < 86);
    let mut iron = layer();
    let tracery = [
        fan.union(&scallops).filter(|_, y| y < 130),
        lights,
        aisles.mirror(CENTRE_X),
        roof,
        rows(205, 206),
    ];
    iron.fill(&union_all(tracery), teal(0));
    let frame = union_all([
        nave.border(5),
        rect(110, 128, 230, 4),
        rows(84, 88).difference(&nave),
        railing(FLOOR - 26),
    ]);
    iron.fill(&frame, teal(0));
    iron.fill(&frame.edge(-1, -1), teal(2));
    for x in [110, WIDTH - 110] {
        let profile = [10, 122, 10, 126, 5, 136, 4, 140, 5, 240, 8, 244, 8, FLOOR];
        iron.vertical_cylinder(&lathe(x, &profile), teal(1));
    }
    iron
}

fn fountain() -> Canvas {
    let mut fountain = layer();
    fountain.vertical_cylinder(
        &ellipse(CENTRE_X, 292, 66, 12).union(&rect(CENTRE_X - 66, 283, 132, 9)),
        teal(2),
    );
    fountain.bevel(&ellipse(CENTRE_X, 282, 68, 11), teal(3));
    fountain.fill(&ellipse(CENTRE_X, 282, 61, 8), blue(1));
    fountain.fill(
        &ellipse(CENTRE_X, 282, 40, 5)
            .border(1)
            .filter(|x, _| x % 9 > 2),
        teal(3),
    );
    let stem = [
        0, 212, 4, 220, 2, 227, 16, 228, 12, 234, 3, 238, 4, 248, 32, 249, 26, 257, 5, 263, 4, 274,
        11, 283,
    ];
    fountain.vertical_cylinder(&lathe(CENTRE_X, &stem), teal(2));
    let jets = bezier_line([194, 250, 186, 254, 186, 282])
        .union(&bezier_line([209, 229, 203, 232, 203, 248]));
    fountain.fill(&jets.mirror(CENTRE_X).filter(|_, y| y % 6 > 0), teal(4));
    fountain
}

fn foreground() -> Canvas {
    let mut near = layer();
    palm(&mut near, [44, 310, 26, 210, 62, 128], 78, jade(2));
    palm(&mut near, [408, 310, 428, 220, 392, 150], 72, jade(2));
    for x in [44, 408] {
        let urn = [24, 296, 24, 300, 19, 302, 21, 312, 14, 324, 7, 328, 14, 334];
        near.vertical_cylinder(&lathe(x, &urn), steel(2));
    }
    for (x, y) in pairs(&[0, 336, 92, 346, 362, 348, 452, 334]) {
        fern(&mut near, (x, y), 50, jade(2));
    }
    for (x, y) in pairs(&[318, 62, 390, 30]) {
        near.fill(&chain(x, y), teal(0));
        near.vertical_cylinder(&lathe(x, &[14, y + 6, 11, y + 14, 2, y + 20]), steel(1));
        fern(&mut near, (x, y + 6), 22, jade(2));
    }
    near
}

fn palm(picture: &mut Canvas, trunk: [i32; 6], reach: i32, colour: Colour) {
    let stem = tapered_bezier(trunk, reach / 11, reach / 18);
    picture.vertical_cylinder(&stem, steel(1));
    picture.shade(&stem.filter(|x, y| (y + x / 3) % 6 == 0), -1);
    let (x, y) = (trunk[4], trunk[5]);
    for (out, fall) in pairs(&[
        -4, 7, 5, 7, -3, -8, 4, -8, -9, 5, 9, 4, -8, -5, 8, -5, -11, 0, 11, -1,
    ]) {
        let (dx, dy) = (out * reach / 10, fall * reach / 10);
        let spine = [
            x,
            y,
            x + dx * 6 / 10,
            y + dy / 2 - reach * 4 / 10,
            x + dx,
            y + dy,
        ];
        frond(picture, spine, reach / 5, colour.step(-i32::from(fall > 5)));
    }
}

fn fern(picture: &mut Canvas, (x, y): Point, reach: i32, colour: Colour) {
    for (out, rise) in pairs(&[-3, 11, 3, 12, -8, 8, 8, 8, -11, 3, 11, 3]) {
        let (dx, dy) = (out * reach / 10, rise * reach / 10);
        frond(
            picture,
            [x, y, x + dx / 3, y - dy - reach / 4, x + dx, y - dy],
            reach / 5,
            colour,
        );
    }
}

/// A spine with drooping leaflets on both sides.
fn frond(picture: &mut Canvas, spine: [i32; 6], breadth: i32, colour: Colour) {
    let at = |i: i32| bezier_point(spine, i as f32 / (breadth + 2) as f32);
    let leaflets = |side: f32| -> Shape {
        union_all((2..breadth + 2).map(|i| {
            let ((x, y), (next_x, next_y)) = (at(i), at(i + 1));
            let (dx, dy) = ((next_x - x) as f32, (next_y - y) as f32);
            let length = (breadth + 2 - i * 2 / 3) as f32 / libm::hypotf(dx, dy).max(1.0);
            let tip_x = x + (length * (0.8 * dx - side * dy)) as i32;
            let tip_y = y + (length * (0.8 * dy + side * dx)) as i32 + breadth / 3;
            polygon(&[x, y, next_x, next_y, tip_x, tip_y]).union(&polyline(&[x, y, tip_x, tip_y]))
        }))
    };
    let blade = leaflets(1.0).union(&leaflets(-1.0));
    picture.fill(&blade.translate(0, 1), teal(1));
    picture.fill(&blade, colour);
    picture.fill(&bezier_line(spine), colour.step(1));
}
