//! The Breaker's crypt background: burial niches on both sides of a passage, behind a tomb.

use super::compositor::{Compositor, layer, rows};
use super::shared::{ashlar, chain, tiled_floor};
use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, pointed_arch, spokes};
use crate::draw::flame::flame_shape;
use crate::draw::palette::{fire, flint, glow, sand, steel, violet, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{
    Point, arch, disc, ellipse, lathe, polygon, polyline, rect, ring, union_all,
};
use image::RgbaImage;

const FLOOR: i32 = 272;
/// The row of the vanishing point.
const EYE: i32 = 200;
/// The foot of each candle's holder, and its height.
const CANDLES: [(Point, i32); 8] = [
    ((128, 316), 20),
    ((119, 320), 11),
    ((137, 321), 7),
    ((322, 316), 16),
    ((332, 320), 9),
    ((56, 154), 9),
    ((118, 246), 8),
    ((394, 108), 10),
];

const SKULL: &str = "
    ..344433..
    .34444332.
    3444433332
    3004330022
    3003300022
    .333023222
    .23300222.
    ..333322..
    ..313131..";

const BONE: &str = "43..........43 .344444433332. 32..........22";

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = Compositor::new(steel(0));
    scene.draw(&tiled_floor(EYE + 20, EYE, flint(3)));
    scene.glow((CENTRE_X, EYE), (60, 90), glow(2), 80);
    for percent in [28, 42, 60, 80] {
        scene.haze(glow(1), 22);
        scene.draw(&passage_arch(percent));
    }
    scene.haze(steel(0), 20);
    scene.draw(&wall());
    scene.haze(violet(1), 22);
    scene.draw(&tomb());
    for (top, percent) in [(262, 7), (300, 7)] {
        let mist = rows(top - 20, HEIGHT)
            .filter(|x, y| noise(top as u32, x, y, 70, 9) + (y - top) as f32 / 70.0 > 0.6);
        scene.tint(&mist, glow(3), percent);
    }
    let mut candles = layer();
    for ((x, foot), height) in CANDLES {
        scene.glow((x, foot - height), (26, 26), fire(5), 10);
        candles.vertical_cylinder(&rect(x - 2, foot - height, 4, height), sand(3));
        candles.fill(&ellipse(x, foot, 4, 1), sand(2));
        candles.fill(&ellipse(x, foot - height - 3, 1, 3), fire(5));
    }
    scene.draw(&candles);
    scene.haze(violet(1), 26);
    scene.haze(steel(0), 36);
    scene.finish()
}

/// Draws one rib of the passage, at `percent` of the size of its mouth.
fn passage_arch(percent: i32) -> Canvas {
    let size = |pixels: i32| pixels * percent / 100;
    let foot = EYE + size(FLOOR - EYE);
    let opening = pointed_arch(CENTRE_X, EYE - size(36), size(62), foot + 12);
    let stone = rect(CENTRE_X - 70, 0, 140, foot).difference(&opening);
    let mut rib = layer();
    ashlar(&mut rib, &stone, (size(26), size(14).max(4)), flint(2));
    rib.bevel(&opening.dilate(size(8)).intersection(&stone), flint(4));
    rib
}

fn wall() -> Canvas {
    let mut wall = layer();
    let opening = pointed_arch(CENTRE_X, EYE - 36, 62, FLOOR + 40);
    let stone = rows(0, FLOOR).difference(&opening);
    ashlar(&mut wall, &stone, (26, 13), flint(3));
    let surround = pointed_arch(CENTRE_X, EYE - 36, 82, FLOOR).intersection(&stone);
    wall.bevel_with_shadow(&surround, flint(5), 3);
    wall.fill(&surround.erode(3), flint(1));
    // Skulls line the arch, along the circle that each side of it is drawn with.
    for i in -7..9 {
        let (sin, cos) = libm::sincosf(i.max(0) as f32 * 0.108);
        let x = CENTRE_X + 72 - (144.0 * cos) as i32;
        let y = EYE - 36 - (144.0 * sin) as i32 - 14 * i.min(0);
        for x in [x, WIDTH - x] {
            wall.stamp(x - 5, y - 4, SKULL, sand);
        }
    }
    wall.bevel_with_shadow(&lathe(CENTRE_X, &[12, 20, 7, 58]), flint(5), 2);
    let mut rng = Rng(12);
    for x in [36, 98, WIDTH - 98, WIDTH - 36] {
        for foot in [62, 108, 154, 200, 246] {
            niche(&mut wall, (x, foot), &mut rng);
        }
    }
    for left in [0, WIDTH - 140] {
        wall.bevel(&rect(left, FLOOR - 10, 140, 12), flint(4));
    }
    for x in [158, WIDTH - 158] {
        wall.fill(&chain(x, 30), steel(0));
        wall.fill(&polyline(&[x - 10, 52, x - 1, 34]).mirror(x), steel(0));
        wall.fill(&flame_shape((x, 53), 4.0, 13.0, 0.3), glow(3));
        wall.vertical_cylinder(&lathe(x, &[11, 52, 9, 57, 3, 60, 1, 64]), wood(2));
    }
    let threads = [18, 30, 42].map(|reach| bezier_line([0, reach, reach / 3, reach / 3, reach, 0]));
    let web = union_all(threads).union(&spokes((0, 0), 1, 46, 16, 0.0));
    wall.fill(&web.mirror(CENTRE_X), flint(7));
    wall
}

/// Draws an arched niche that holds skulls, a stack of bones, an urn or a sealing slab.
fn niche(wall: &mut Canvas, (x, foot): Point, rng: &mut Rng) {
    let hollow = ellipse(x, foot - 16, 23, 17).filter(|_, y| y < foot - 16);
    let hollow = hollow.union(&rect(x - 23, foot - 16, 46, 16));
    wall.bevel(&hollow.dilate(3), flint(4));
    wall.fill(&hollow, flint(1));
    wall.fill(&hollow.edge(-4, -5), flint(0));
    wall.bevel_with_shadow(&rect(x - 27, foot, 54, 4), flint(5), 2);
    match rng.between(0, 4) {
        0 | 1 => {
            let pile = [(-16, 9), (-5, 9), (6, 9), (-10, 17), (1, 17)];
            for (dx, up) in &pile[..rng.between(2, 5) as usize] {
                wall.stamp(x + dx, foot - up, SKULL, sand);
            }
        }
        2 => {
            for (dx, up) in [(-19, 3), (-4, 3), (-12, 6), (3, 6), (-6, 9)] {
                wall.stamp(x + dx, foot - up, BONE, sand);
            }
            wall.stamp(x - 4, foot - 18, SKULL, sand);
        }
        3 => {
            let urn = lathe(x - 8, &[2, -24, 6, -21, 4, -18, 9, -13, 8, -7, 3, -2, 6, 0]);
            wall.vertical_cylinder(&urn.translate(0, foot), wood(2));
        }
        _ => {
            wall.bevel(&hollow.erode(1), flint(4));
            wall.groove(&ring(x, foot - 22, 5, 4), 2);
            for (up, half) in [(12, 14), (7, 10)] {
                let words = rect(x - half, foot - up, 2 * half, 1).filter(|x, _| (x + up) % 6 != 0);
                wall.groove(&words, 2);
            }
        }
    }
}

/// Draws a chest tomb with a knight's effigy lying on it.
fn tomb() -> Canvas {
    let mut tomb = layer();
    tomb.fill(&ellipse(CENTRE_X + 4, 317, 90, 7), flint(1));
    let robe = polygon(&[
        186, 270, 187, 258, 198, 253, 212, 256, 232, 258, 246, 257, 266, 263, 271, 262, 274, 252,
        278, 252, 280, 270,
    ]);
    tomb.bevel(&rect(166, 263, 22, 8).round_corners(2), flint(4));
    tomb.horizontal_cylinder(&robe, flint(6));
    tomb.sphere(&disc(179, 258, 7).union(&rect(179, 249, 2, 3)), flint(7));
    let arm = polygon(&[
        191, 258, 204, 261, 203, 246, 206, 244, 210, 264, 206, 267, 191, 263,
    ]);
    tomb.bevel_with_shadow(&arm, flint(7), 1);
    tomb.groove(&bezier_line([216, 262, 240, 261, 264, 267]), 2);
    tomb.bevel(&rect(CENTRE_X - 64, 276, 128, 34), flint(4));
    for x in (-2..=2).map(|i| CENTRE_X + 24 * i) {
        let panel = arch(x, 291, 8, 305);
        tomb.fill(&panel, flint(3));
        tomb.recess(&panel, 2);
    }
    tomb.bevel_with_shadow(&rect(CENTRE_X - 70, 270, 140, 7), flint(6), 2);
    tomb.bevel(&rect(CENTRE_X - 72, 308, 144, 9), flint(5));
    tomb
}
