//! Walls with a light set into them. The renderer makes a texel glow if one of its channels is 235
//! or more, so only fire and lamplight have such colours. All other texels stay below 215.

use super::walls::{ashlar, plaster};
use crate::draw::canvas::Canvas;
use crate::draw::flame::draw_fire;
use crate::draw::palette::{buff, fire, flint, gold, limestone, red, rose, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, arch, disc, ellipse, lathe, polar_angle, polygon, rect};
use crate::first_person::masonry::smooth_stone;
use crate::math::sin_turns;

/// Draws `stones` standing out of the wall, with mortar between them.
fn dressings(canvas: &mut Canvas, stones: &[Shape]) {
    let all: Shape = stones.iter().flat_map(Shape::points).collect();
    canvas.shadow(&all, 2);
    canvas.fill(&all.union(&all.translate(-1, -1)), limestone(2));
    for (seed, stone) in (0..).zip(stones) {
        smooth_stone(canvas, &mut Rng(seed), &stone.without_joint(), buff(8));
    }
}

/// The outer wall with a narrow, lamplit window.
pub fn slit() -> Canvas {
    let mut canvas = ashlar().shaded();
    let reveal = arch(64, 47, 11, 90);
    let head = disc(64, 47, 20).filter(|_, y| y < 47).difference(&reveal);
    let wedge = |i| head.filter(|x, y| (polar_angle(64, 47, x, y) * 10.0).round() as i32 == i);
    let mut stones: Vec<_> = (-2..=2).map(wedge).collect();
    for (top, height, width) in [(47, 17, 14), (64, 13, 9), (77, 13, 13)] {
        let jamb = rect(75, top, width, height);
        stones.extend([jamb.flip(64), jamb]);
    }
    stones.push(rect(42, 90, 44, 6));
    dressings(&mut canvas, &stones);
    canvas.fill(&reveal, rose(3));
    canvas.recess(&reveal, 2);
    let opening = arch(64, 47, 7, 87);
    canvas.fill(&opening.dilate(1), wood(1));
    canvas.fill(&opening, fire(5));
    canvas.fill(&ellipse(64, 73, 7, 24).intersection(&opening), fire(6));
    canvas.fill(&ellipse(64, 78, 3, 7), fire(7));
    let lattice = opening.filter(|x, y| (x + y) % 10 == 0 || (127 - x + y) % 10 == 0);
    canvas.fill(&lattice, wood(3));
    canvas
}

/// The inner wall with a log fire under a carved mantel.
pub fn hearth(phase: f32) -> Canvas {
    let mut canvas = plaster();
    let opening = rect(28, 78, 72, 44).union(&ellipse(64, 78, 36, 14));
    let lintel = rect(16, 52, 96, 28).difference(&opening);
    let wedge = |i| lintel.filter(|x, y| (polar_angle(64, 130, x, y) * 30.0).round() as i32 == i);
    let mut stones: Vec<_> = (-4..=4)
        .map(wedge)
        .filter(|s| s.points().count() > 20)
        .collect();
    for top in [80, 94, 108] {
        stones.extend([rect(16, top, 12, 14), rect(100, top, 12, 14)]);
    }
    stones.extend([
        rect(13, 48, 102, 4),
        rect(9, 42, 110, 6),
        rect(10, 122, 108, 6),
    ]);
    stones.extend([
        lathe(64, &[30, 6, 36, 24]),
        lathe(64, &[36, 24, 42, 42]),
        rect(31, 2, 66, 5),
    ]);
    dressings(&mut canvas, &stones);
    let shield = lathe(64, &[10, 13, 10, 26, 7, 32, 1, 37]);
    canvas.shadow(&shield, 2);
    canvas.fill(&shield.dilate(1), gold(2));
    canvas.bevel(&shield, red(2));
    let chevron = polygon(&[54, 26, 64, 17, 74, 26, 71, 30, 64, 23, 57, 30]);
    canvas.fill(&chevron.intersection(&shield), gold(3));

    canvas.paint(&opening, |x, y| {
        let distance = libm::hypotf(x as f32 - 63.5, 1.1 * (y - 116) as f32);
        let brick = [wood(0), wood(1), wood(2), wood(4), wood(5)];
        let joint = y % 6 == 0 || (x + y / 6 * 6) % 12 == 0;
        let warmth = (58.0 + sin_turns(phase) - distance) / 8.5 - f32::from(joint);
        brick[(warmth as usize).min(4)]
    });
    canvas.recess(&opening, 3);
    let tongues = [
        [47, 7, 20],
        [81, 7, 23],
        [56, 9, 33],
        [73, 9, 31],
        [64, 11, 42],
    ];
    draw_fire(&mut canvas, 117, &tongues, phase);
    let ashes = ellipse(64, 122, 28, 5).filter(|_, y| y < 122);
    canvas.paint(&ashes, |x, y| {
        fire(3 + (1.6 * sin_turns(phase + (x / 2 * 7 + y * 13) as f32 * 0.137)) as i32)
    });
    for log in [
        polygon(&[42, 115, 70, 108, 72, 113, 44, 120]),
        polygon(&[62, 111, 87, 115, 86, 120, 61, 117]),
    ] {
        canvas.fill(&log.dilate(1), wood(0));
        canvas.horizontal_cylinder(&log, wood(1));
        canvas.fill(&log.edge(0, -1).filter(|x, _| x % 7 < 4), fire(4));
    }
    let andirons = lathe(38, &[1, 106, 1, 117, 4, 122]).union(&disc(38, 104, 3));
    canvas.bevel(&andirons.mirror(64), flint(1));
    canvas
}
