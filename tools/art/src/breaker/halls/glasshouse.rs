//! The glasshouse: palms under iron tracery by moonlight.

use super::fittings::{chain, flags, night, railing, town};
use super::scene::{layer, rows};
use super::{AXIS, WIDTH};
use crate::canvas::Canvas;
use crate::glassworks::figures::{bow, lancet, limb, on_curve, spokes, union};
use crate::palette::{Ink, blue, jade, steel, teal};
use crate::shape::{
    Point, Shape, arch, around, disc, oval, pairs, path, polygon, rect, ring, turned,
};
use image::RgbaImage;

const FLOOR: i32 = 268;

pub fn glasshouse() -> RgbaImage {
    let mut scene = night(3, teal(3), 250);
    scene.glow((176, 92), (120, 120), teal(5), 40);
    scene.tint(&disc(176, 92, 40).minus(&disc(193, 82, 36)), teal(7), 50);
    scene.tint(&town(8, 250).plus(&rows(250, FLOOR)), blue(1), 55);
    scene.haze(teal(3), 22);
    scene.lay(&ironwork());
    scene.lay(&flags(FLOOR, 190, teal(2)));
    let mut far = layer();
    palm(&mut far, [128, 272, 120, 220, 138, 176], 46, teal(2));
    palm(&mut far, [326, 272, 336, 230, 318, 196], 40, teal(2));
    for x in [76, 134, 322, 378] {
        fern(&mut far, (x, 276), 36, teal(2));
    }
    scene.lay(&far);
    scene.haze(teal(1), 30);
    scene.lay(&fountain());
    for left in [150, 205, 250] {
        scene.tint(
            &polygon(&[left, 120, left + 20, 120, left + 124, 330, left + 80, 330]),
            teal(6),
            8,
        );
    }
    scene.lay(&foreground());
    scene.haze(teal(1), 22);
    scene.haze(steel(0), 28);
    scene.finish()
}

fn ironwork() -> Canvas {
    let hub = (AXIS, 130);
    let fan = union([
        spokes(hub, 30, 112, 24, 0.0),
        ring(AXIS, 130, 31, 28),
        ring(AXIS, 130, 74, 72),
    ]);
    let scallops = union((-6..6).map(|i| {
        let (x, y) = around(AXIS, 130, 98, (i as f32 + 0.5) / 24.0);
        ring(x, y, 13, 12)
    }));
    let lights = union((0..8).map(|i| lancet(AXIS - 98 + 28 * i, 160, 14, FLOOR).rim(1)));
    let nave = arch(AXIS, 130, 116, FLOOR + 5);
    let aisles = union([28, 80].map(|x| {
        union([
            lancet(x, 130, 26, FLOOR).rim(2),
            ring(x, 116, 13, 12),
            rect(x, 129, 1, 140),
        ])
    }));
    let roof = union([140, 170, 204, 240].map(|radius| ring(AXIS, 130, radius, radius - 2)));
    let roof = roof
        .plus(&spokes(hub, 116, 270, 36, 0.0))
        .keep(|_, y| y < 86);
    let mut iron = layer();
    let tracery = [
        fan.plus(&scallops).keep(|_, y| y < 130),
        lights,
        aisles.mirror(AXIS),
        roof,
        rows(205, 206),
    ];
    iron.fill(&union(tracery), teal(0));
    let frame = union([
        nave.rim(5),
        rect(110, 128, 230, 4),
        rows(84, 88).minus(&nave),
        railing(FLOOR - 26),
    ]);
    iron.fill(&frame, teal(0));
    iron.fill(&frame.edge(-1, -1), teal(2));
    for x in [110, WIDTH - 110] {
        let profile = [10, 122, 10, 126, 5, 136, 4, 140, 5, 240, 8, 244, 8, FLOOR];
        iron.column(&turned(x, &profile), teal(1));
    }
    iron
}

fn fountain() -> Canvas {
    let mut fountain = layer();
    fountain.column(
        &oval(AXIS, 292, 66, 12).plus(&rect(AXIS - 66, 283, 132, 9)),
        teal(2),
    );
    fountain.bevel(&oval(AXIS, 282, 68, 11), teal(3));
    fountain.fill(&oval(AXIS, 282, 61, 8), blue(1));
    fountain.fill(
        &oval(AXIS, 282, 40, 5).rim(1).keep(|x, _| x % 9 > 2),
        teal(3),
    );
    let stem = [
        0, 212, 4, 220, 2, 227, 16, 228, 12, 234, 3, 238, 4, 248, 32, 249, 26, 257, 5, 263, 4, 274,
        11, 283,
    ];
    fountain.column(&turned(AXIS, &stem), teal(2));
    let jets = bow([194, 250, 186, 254, 186, 282]).plus(&bow([209, 229, 203, 232, 203, 248]));
    fountain.fill(&jets.mirror(AXIS).keep(|_, y| y % 6 > 0), teal(4));
    fountain
}

fn foreground() -> Canvas {
    let mut near = layer();
    palm(&mut near, [44, 310, 26, 210, 62, 128], 78, jade(2));
    palm(&mut near, [408, 310, 428, 220, 392, 150], 72, jade(2));
    for x in [44, 408] {
        let urn = [24, 296, 24, 300, 19, 302, 21, 312, 14, 324, 7, 328, 14, 334];
        near.column(&turned(x, &urn), steel(2));
    }
    for (x, y) in pairs(&[0, 336, 92, 346, 362, 348, 452, 334]) {
        fern(&mut near, (x, y), 50, jade(2));
    }
    for (x, y) in pairs(&[318, 62, 390, 30]) {
        near.fill(&chain(x, y), teal(0));
        near.column(&turned(x, &[14, y + 6, 11, y + 14, 2, y + 20]), steel(1));
        fern(&mut near, (x, y + 6), 22, jade(2));
    }
    near
}

fn palm(picture: &mut Canvas, trunk: [i32; 6], reach: i32, ink: Ink) {
    let stem = limb(trunk, reach / 11, reach / 18);
    picture.column(&stem, steel(1));
    picture.shade(&stem.keep(|x, y| (y + x / 3) % 6 == 0), -1);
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
        frond(picture, spine, reach / 5, ink.step(-i32::from(fall > 5)));
    }
}

fn fern(picture: &mut Canvas, (x, y): Point, reach: i32, ink: Ink) {
    for (out, rise) in pairs(&[-3, 11, 3, 12, -8, 8, 8, 8, -11, 3, 11, 3]) {
        let (dx, dy) = (out * reach / 10, rise * reach / 10);
        frond(
            picture,
            [x, y, x + dx / 3, y - dy - reach / 4, x + dx, y - dy],
            reach / 5,
            ink,
        );
    }
}

/// A spine with drooping leaflets on both sides.
fn frond(picture: &mut Canvas, spine: [i32; 6], breadth: i32, ink: Ink) {
    let at = |i: i32| on_curve(spine, i as f32 / (breadth + 2) as f32);
    let leaflets = |side: f32| -> Shape {
        union((2..breadth + 2).map(|i| {
            let ((x, y), (next_x, next_y)) = (at(i), at(i + 1));
            let (dx, dy) = ((next_x - x) as f32, (next_y - y) as f32);
            let length = (breadth + 2 - i * 2 / 3) as f32 / libm::hypotf(dx, dy).max(1.0);
            let tip_x = x + (length * (0.8 * dx - side * dy)) as i32;
            let tip_y = y + (length * (0.8 * dy + side * dx)) as i32 + breadth / 3;
            polygon(&[x, y, next_x, next_y, tip_x, tip_y]).plus(&path(&[x, y, tip_x, tip_y]))
        }))
    };
    let blade = leaflets(1.0).plus(&leaflets(-1.0));
    picture.fill(&blade.shift(0, 1), teal(1));
    picture.fill(&blade, ink);
    picture.fill(&bow(spine), ink.step(1));
}
