//! The cover of Axolotl Gold: the axolotl holds up a coin on a hoard, unaware of the anglerfish.

use super::titles::{Style, draw_title};
use super::{HEIGHT, WIDTH, add_part, blank, framed, whole};
use crate::draw::canvas::Canvas;
use crate::draw::curves::{bezier_line, bezier_point, tapered_bezier};
use crate::draw::flame::twinkle;
use crate::draw::palette::{blue, blush, glow, gold, lagoon, pink, red, steel, wood};
use crate::draw::random::Rng;
use crate::draw::shading::{distance, gradient, recolour, volume};
use crate::draw::shape::{
    Point, diamond, disc, ellipse, lathe, polar_angle, rect, ring, union_all,
};
use crate::platformer::sprites::{angler, gem};

/// The centre of the anglerfish's lure, from which the light comes.
const LURE: Point = (67, 55);
/// The centre of the coin that the axolotl holds.
const COIN: Point = (32, 119);
/// The centre of the axolotl's head.
const HEAD: Point = (71, 106);

/// Draws the cover.
pub fn cover() -> Canvas {
    let mut cover = blank();
    cave(&mut cover);
    let mut monster = angler::portrait();
    // The lure's translucent halo would leave a hole in the cover.
    recolour(&mut monster, |colour| {
        if colour.rgba()[3] == u8::MAX {
            colour
        } else {
            lagoon(8)
        }
    });
    cover.paste(&monster, -36, 28);
    hoard(&mut cover, 126);
    cover.paste(&axolotl(), 0, 0);
    hoard(&mut cover, 135);
    cover.paste(&gem::gem(), 0, 112);
    for (at, phase) in [((24, 109), 0.25), ((9, 112), 0.1), ((21, 131), 0.25)] {
        twinkle(&mut cover, at, phase, gold(6));
    }
    let small = Style {
        size: (8, 9),
        pen: rect(0, 0, 3, 3),
        gap: 2,
        lean: 0,
    };
    let large = Style {
        size: (14, 13),
        pen: rect(0, 0, 4, 4).round_corners(1),
        gap: 2,
        lean: 0,
    };
    draw_title(
        &mut cover,
        &small.line("AXOLOTL", 5),
        &[pink(5), pink(4), pink(3)],
        pink(1),
        1,
    );
    draw_title(
        &mut cover,
        &large.line("GOLD", 20),
        &[gold(5), gold(5), gold(6), gold(3), gold(4), gold(5)],
        gold(2),
        2,
    );
    framed(cover, gold(4))
}

/// Draws the water, with rays from the lure, stalactites and bubbles.
fn cave(cover: &mut Canvas) {
    let water = [7, 6, 5, 4, 3, 2, 1].map(lagoon);
    cover.paint(&whole(), |x, y| {
        let ray = (polar_angle(LURE.0, LURE.1, x, y) * 14.0).rem_euclid(1.0) < 0.5;
        gradient(&water, distance(LURE.0, LURE.1, x, y) / 75.0, x, y).step_soft(i32::from(ray) - 1)
    });
    for (x, half, length) in [
        (0, 12, 50),
        (22, 9, 26),
        (50, 12, 18),
        (80, 9, 30),
        (103, 12, 52),
    ] {
        cover.fill(
            &lathe(x, &[half, 0, half / 2, length / 2, 0, length]),
            lagoon(0),
        );
    }
    for (x, y, radius) in [(91, 68, 4), (85, 58, 2), (97, 78, 2), (90, 49, 3)] {
        cover.fill(&ring(x, y, radius, radius - 1), blue(5));
        cover.set(x - radius / 2, y - radius / 2, blue(6));
    }
}

/// Draws a heap of coins whose top is near row `top`.
fn hoard(cover: &mut Canvas, top: i32) {
    let mut rng = Rng(top as u32);
    for y in (top..HEIGHT + 8).step_by(3) {
        for x in (-4..WIDTH + 8).step_by(8) {
            let rise = (x - WIDTH / 2).pow(2) / 500;
            let coin = ellipse(x + rng.between(-3, 3), y - rise + rng.between(-1, 1), 5, 2);
            cover.fill(&coin.union(&coin.translate(0, 1)).dilate(1), gold(2));
            cover.fill(&coin.translate(0, 1), gold(3));
            cover.fill(&coin, gold(rng.between(4, 5)));
            cover.fill(
                &coin.edge(0, -1).intersection(&coin.translate(-3, -1)),
                gold(6),
            );
        }
    }
}

fn axolotl() -> Canvas {
    let (x, y) = HEAD;
    let mut figure = blank();
    add_part(
        &mut figure,
        &tapered_bezier([78, 134, 96, 136, 97, 122], 6, 2),
        pink(3),
        2,
    );
    add_part(
        &mut figure,
        &tapered_bezier([62, 125, 52, 130, 43, 125], 3, 2),
        pink(4),
        2,
    );
    add_part(&mut figure, &ellipse(x, 134, 13, 17), pink(4), 3);
    volume(&mut figure, &ellipse(x - 1, 137, 7, 11), pink(6), 2);
    add_part(
        &mut figure,
        &tapered_bezier([81, 126, 87, 131, 81, 133], 3, 3),
        pink(4),
        2,
    );
    add_part(&mut figure, &ellipse(x, y + 15, 14, 4), glow(3), 2);
    add_part(
        &mut figure,
        &tapered_bezier([66, 123, 62, 126, 63, 130], 3, 1),
        glow(3),
        1,
    );
    for curve in [
        [-15, -7, -24, -10, -24, -21],
        [-18, -2, -26, -2, -31, -10],
        [-18, 4, -25, 7, -31, 3],
    ] {
        let fronds = (2..=6).map(|step| {
            let (x, y) = bezier_point(curve, step as f32 / 6.0);
            diamond(x, y, 4, 4)
        });
        add_part(
            &mut figure,
            &union_all(fronds).mirror(0).translate(x, y),
            red(3),
            1,
        );
        figure.fill(
            &tapered_bezier(curve, 2, 1).mirror(0).translate(x, y),
            pink(3),
        );
    }
    let head = ellipse(x, y - 1, 19, 13).union(&ellipse(x, y + 3, 21, 11));
    add_part(&mut figure, &head, pink(4), 3);
    face(&mut figure);
    let dome = ellipse(x, y - 9, 15, 11).filter(|_, row| row < y - 9);
    add_part(&mut figure, &dome, gold(4), 3);
    add_part(&mut figure, &ellipse(x, y - 9, 19, 2), gold(4), 1);
    add_part(&mut figure, &disc(x + 2, y - 15, 5), wood(3), 1);
    figure.fill(&disc(x + 2, y - 15, 4), gold(5));
    figure.fill(&disc(x + 2, y - 15, 3), gold(6));
    add_part(&mut figure, &disc(COIN.0, COIN.1, 10), gold(5), 2);
    figure.fill(&disc(COIN.0, COIN.1, 7), gold(4));
    figure.recess(&disc(COIN.0, COIN.1, 7), 1);
    let star = diamond(0, 0, 3, 7).union(&diamond(0, 0, 7, 3));
    figure.bevel_with_shadow(&star.translate(COIN.0, COIN.1), gold(6), 1);
    add_part(&mut figure, &ellipse(41, 124, 3, 3), pink(4), 1);
    figure.outlined()
}

fn face(figure: &mut Canvas) {
    let (x, y) = HEAD;
    for side in [-10, 12] {
        figure.fill(&ellipse(x + side, y, 3, 4), steel(0));
        figure.fill(&disc(x + side, y - 2, 1), steel(8));
        figure.set(x + side + 1, y + 2, blue(4));
        figure.fill(&ellipse(x + side * 4 / 3, y + 6, 3, 1), blush(5));
    }
    let mouth = ellipse(x + 1, y + 4, 6, 6).filter(|_, row| row > y + 4);
    figure.fill(&mouth, red(1));
    figure.fill(&mouth.intersection(&disc(x + 2, y + 11, 4)), blush(5));
    figure.fill(&bezier_line([x - 6, y + 3, x, y + 6, x + 7, y + 3]), red(1));
}
