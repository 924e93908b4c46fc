//! The cover of Last Way Out: a runner races fire and flood to a gate that is coming down.

use super::titles::{Style, draw_title};
use super::{HEIGHT, MIDDLE, WIDTH, add_part, blank, framed, whole};
use crate::draw::canvas::Canvas;
use crate::draw::curves::tapered_bezier;
use crate::draw::flame::draw_fire;
use crate::draw::palette::{
    azure, blue, brick, fire, glow, red, red_paint, rose, steel, wood, yellow,
};
use crate::draw::random::Rng;
use crate::draw::shading::{distance, gradient};
use crate::draw::shape::{arch, disc, ellipse, polygon, rect, union_all};

/// The row of the vanishing point.
const HORIZON: i32 = 74;
/// Half the width and half the height of the wall at the end of the corridor.
const END_WALL: (f32, f32) = (20.0, 20.0);

const DIGITS: [&str; 3] = [
    "4444 4..4 4..4 4..4 4..4 4..4 4444",
    ". . 4 . 4",
    "4444 ...4 ...4 .444 ...4 ...4 4444",
];

/// Draws the cover.
pub fn cover() -> Canvas {
    let mut cover = blank();
    corridor(&mut cover);
    exit(&mut cover);
    clock(&mut cover);
    blaze(&mut cover);
    flood(&mut cover);
    cover.paste(&runner(), 0, 0);
    let small = Style {
        size: (7, 10),
        pen: rect(0, 0, 3, 2),
        gap: 2,
        lean: 0,
    };
    let large = Style {
        size: (15, 14),
        pen: rect(0, 0, 6, 4),
        gap: 2,
        lean: 5,
    };
    draw_title(
        &mut cover,
        &small.line("LAST WAY", 5),
        &[steel(8), steel(8), steel(7)],
        red(2),
        1,
    );
    draw_title(
        &mut cover,
        &large.line("OUT", 20),
        &[yellow(5), yellow(4), fire(5), fire(4)],
        red(2),
        2,
    );
    framed(cover, fire(5))
}

/// Draws a brick corridor in perspective, lit by the fire on the left and the water on the right.
fn corridor(cover: &mut Canvas) {
    let vanishing = |x: i32, y: i32| {
        let across = ((x - MIDDLE) as f32 + 0.5) / END_WALL.0;
        (across, ((y - HORIZON) as f32 + 0.5) / END_WALL.1)
    };
    // Returns the surface at a pixel, and the course and the brick on it.
    let brick_at = |x: i32, y: i32| {
        let (u, v) = vanishing(x, y);
        let (surface, course, along) = match (u.abs(), v.abs()) {
            (..1.0, ..1.0) => (0, 4.0 * v, 2.0 * u),
            (wide, tall) if wide > tall => (1, 4.0 * v / wide, 6.0 / wide),
            (_, tall) => (2, 8.0 / tall, 2.0 * u / tall),
        };
        let course = course.floor() as i32;
        (
            surface,
            course,
            (along + 0.5 * course as f32).floor() as i32,
        )
    };
    cover.paint(&whole(), |x, y| {
        let here @ (surface, course, along) = brick_at(x, y);
        let joint = here != brick_at(x + 1, y) || here != brick_at(x, y + 1);
        let mottle = i32::from((course * 7 + along * 3).rem_euclid(4) == 0);
        let (ramp, level): (fn(i32) -> _, _) = match (surface, x < MIDDLE, y < HORIZON) {
            (0, ..) => (steel, 2),
            (1, true, _) => (brick, 1 + (y - 30).clamp(0, 50) / 26),
            (1, false, _) => (azure, 1 + (y - 30).clamp(0, 50) / 24),
            (_, _, true) => (steel, 1),
            _ if vanishing(x, y).0.abs() < 0.62 * vanishing(x, y).1 => (glow, 4 - (y - 94) / 18),
            _ => (steel, 2),
        };
        let shade = if surface == 2 { 0 } else { mottle };
        ramp(level).step(if joint {
            -1 - i32::from(level > 4)
        } else {
            shade
        })
    });
}

/// Draws the bright doorway, and the portcullis in its upper half.
fn exit(cover: &mut Canvas) {
    let doorway = arch(MIDDLE, 71, 13, 94);
    cover.bevel(&arch(MIDDLE, 71, 16, 94), glow(2));
    cover.paint(&doorway, |x, y| {
        gradient(
            &[glow(5), glow(5), glow(4), glow(3)],
            distance(MIDDLE, 86, x, y) / 26.0,
            x,
            y,
        )
    });
    let bars = doorway.filter(|x, y| (x % 4 == 1 && y < 72) || (y % 5 == 3 && y < 70));
    cover.fill(&bars, glow(1));
}

/// Draws the clock over the door, with three seconds left.
fn clock(cover: &mut Canvas) {
    let case = rect(MIDDLE - 13, 44, 26, 12);
    cover.fill(&case.dilate(1), steel(0));
    cover.bevel(&case, steel(3));
    cover.fill(&case.erode(1), steel(0));
    for (x, digit) in [(-10, 0), (-4, 1), (-1, 0), (5, 2)] {
        cover.stamp(MIDDLE + x, 46, DIGITS[digit], |_| red_paint(3));
    }
}

fn blaze(cover: &mut Canvas) {
    draw_fire(cover, 106, &[[27, 4, 26], [19, 6, 42]], 0.2);
    draw_fire(
        cover,
        HEIGHT + 6,
        &[[3, 12, 92], [15, 9, 58], [27, 6, 30]],
        0.6,
    );
    let mut rng = Rng(8);
    for _ in 0..16 {
        let spark = rect(
            rng.between(4, 32),
            rng.between(44, 90),
            1,
            rng.between(1, 2),
        );
        cover.fill(&spark, fire(rng.between(5, 6)));
    }
}

/// Draws a wave that breaks from the right.
fn flood(cover: &mut Canvas) {
    let mut water = blank();
    let hollow = ellipse(76, 104, 14, 15);
    let swell = ellipse(94, 100, 22, 24).union(&polygon(&[
        WIDTH, 100, WIDTH, HEIGHT, 62, HEIGHT, 70, 124, 84, 114,
    ]));
    let wave = swell.difference(&hollow);
    water.paint(&wave, |x, y| {
        let out = distance(76, 104, x, y);
        let streak = i32::from(out as i32 % 5 == 0);
        gradient(
            &[blue(2), blue(3), blue(3), blue(4)],
            (out - 12.0) / 20.0,
            x,
            y,
        )
        .step(streak)
    });
    let crest = [
        [102, 78, 4],
        [96, 76, 4],
        [89, 77, 5],
        [82, 80, 4],
        [77, 85, 4],
        [75, 91, 2],
        [81, 88, 2],
        [64, 134, 4],
        [68, 128, 3],
        [73, 123, 3],
        [79, 120, 2],
    ];
    let foam = union_all(crest.map(|[x, y, radius]| disc(x, y, radius)));
    water.fill(&foam, blue(5));
    water.fill(&foam.intersection(&foam.translate(-1, -2)), blue(6));
    cover.paste(&water.outlined(), 0, 0);
    for (x, y) in [
        (73, 78),
        (80, 71),
        (88, 67),
        (97, 68),
        (72, 97),
        (76, 102),
        (93, 61),
    ] {
        cover.fill(&disc(x, y, 1), blue(5));
    }
}

/// Draws the runner from behind, in mid stride, with the firelight on one side.
fn runner() -> Canvas {
    let mut figure = blank();
    let limb = tapered_bezier;
    add_part(
        &mut figure,
        &limb([57, 92, 68, 96, 65, 84], 3, 2),
        red(3),
        2,
    );
    add_part(&mut figure, &disc(65, 82, 2), rose(5), 1);
    add_part(
        &mut figure,
        &limb([54, 107, 61, 112, 57, 120], 4, 2),
        blue(2),
        2,
    );
    add_part(&mut figure, &ellipse(57, 122, 3, 3), wood(2), 1);
    add_part(
        &mut figure,
        &limb([48, 107, 46, 118, 43, 122], 4, 3),
        blue(2),
        2,
    );
    add_part(&mut figure, &ellipse(42, 126, 4, 6), wood(3), 2);
    figure.fill(&rect(40, 123, 4, 8).filter(|_, y| y % 2 == 0), wood(1));
    add_part(
        &mut figure,
        &polygon(&[45, 90, 52, 87, 60, 90, 58, 100, 59, 108, 43, 107, 46, 99]),
        red(3),
        3,
    );
    add_part(
        &mut figure,
        &limb([46, 92, 34, 95, 36, 105], 3, 2),
        red(3),
        2,
    );
    add_part(&mut figure, &disc(36, 106, 2), rose(5), 1);
    add_part(
        &mut figure,
        &rect(47, 93, 10, 11).round_corners(2),
        wood(5),
        2,
    );
    figure.stamp(48, 97, "22222222 ...77...", wood);
    add_part(&mut figure, &disc(53, 83, 5), wood(2), 2);
    figure.fill(&rect(48, 82, 10, 2), yellow(4));
    figure.stamp(50, 82, "..33. ..44. .4..4 4...4", yellow);
    figure.outlined()
}
