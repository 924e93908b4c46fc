//! The sky at dusk and at night, with its moon and clouds.
//!
//! Menus show the top of a sky and the game shows only its last rows, so both have stars.

use super::HORIZON;
use super::dither::{covers, gradient};
use crate::canvas::Canvas;
use crate::chance::{Dice, noise};
use crate::palette::{Ink, blue, fire, sand, steel, violet};
use crate::shape::{disc, dots, oval, rect, wave};

const HEIGHT: i32 = 360;

pub fn dusk() -> Canvas {
    let mut c = banded(&[
        (20, blue(0)),
        (70, blue(1)),
        (110, blue(1)),
        (160, violet(2)),
        (220, violet(2)),
        (270, violet(3)),
        (300, violet(3)),
        (310, violet(4)),
        (313, violet(4)),
        (321, fire(4)),
        (324, fire(4)),
        (332, fire(5)),
        (338, fire(5)),
        (350, fire(6)),
    ]);
    stars(&mut c, &mut Dice(5), 150, (3, 200));
    let mut dice = Dice(9);
    for _ in 0..70 {
        c.dot(
            dice.between(0, HORIZON - 1),
            dice.between(200, 310),
            violet(5),
        );
    }
    c
}

pub fn night() -> Canvas {
    let mut c = banded(&[
        (24, blue(0)),
        (124, blue(1)),
        (314, blue(1)),
        (338, blue(2)),
        (346, blue(2)),
        (366, blue(3)),
    ]);
    milky_way(&mut c, &mut Dice(2));
    stars(&mut c, &mut Dice(5), 330, (3, 300));
    stars(&mut c, &mut Dice(8), 90, (305, 336));
    c
}

fn banded(stops: &[(i32, Ink)]) -> Canvas {
    let mut c = Canvas::sprite(HORIZON, HEIGHT);
    c.paint(&rect(0, 0, HORIZON, HEIGHT), |x, y| {
        gradient(stops, y as f32, x, y)
    });
    c
}

/// Noise from -0.5 to 0.5 in three sizes, which meets itself at the sides of the sky.
fn billows(seed: u32, x: i32, y: i32) -> f32 {
    let octave = |size: i32, weight: f32| {
        let overlap = ((x - HORIZON + size) as f32 / size as f32).max(0.0);
        let at = |x| noise(seed + size as u32, x, y, size, size * 2 / 3) - 0.5;
        weight * (at(x) * (1.0 - overlap) + at(x - HORIZON) * overlap)
    };
    octave(40, 0.5) + octave(16, 0.32) + octave(5, 0.18)
}

/// An arch of glowing cloud, split along its length by a lane of dust.
fn milky_way(c: &mut Canvas, dice: &mut Dice) {
    let glow = [
        (10, blue(1)),
        (30, blue(1)),
        (52, violet(2)),
        (62, violet(2)),
        (92, violet(3)),
        (125, violet(4)),
    ];
    for (x, y) in rect(0, 2, HORIZON, 250).points() {
        let turns = x as f32 / HORIZON as f32;
        let across = y as f32 - 104.0 - 50.0 * wave(turns + 0.05);
        let swell = 0.8 + 0.2 * wave(turns - 0.3);
        let body = 1.0 - (across / (54.0 * swell)).abs() + 0.6 * billows(1, x, y);
        let lane = 1.0 - ((across - 3.0 + 44.0 * billows(2, x, y)) / 8.0).abs();
        let light = swell * body - 0.5 * lane.max(0.0);
        if covers(light * 4.0, x, y) {
            c.dot(x, y, gradient(&glow, light * 100.0, x, y));
        }
        if dice.between(0, 999) < (light.max(0.0).powi(2) * 70.0) as i32 {
            c.dot(
                x,
                y,
                dice.pick(&[violet(4), violet(4), violet(5), blue(4), blue(5)]),
            );
        }
    }
}

/// Scatters stars between two rows: most are faint, and a few sparkle.
fn stars(c: &mut Canvas, dice: &mut Dice, count: i32, (top, bottom): (i32, i32)) {
    for n in 0..count {
        let (x, y) = (dice.between(3, HORIZON - 4), dice.between(top, bottom));
        match n % 30 {
            0 => c.stamp(x - 2, y - 2, "..3.. ..5.. 35653 ..5.. ..3..", blue),
            1 | 2 => c.stamp(x - 1, y - 1, ".3. 363 .3.", blue),
            3..9 => c.dot(x, y, dice.pick(&[blue(5), blue(6), sand(7)])),
            _ => c.dot(x, y, dice.pick(&[blue(3), steel(3), steel(5)])),
        }
    }
}

pub fn moon() -> Canvas {
    let mut c = Canvas::sprite(32, 32);
    c.fill(&disc(16, 16, 16), blue(5).with_alpha(22));
    c.fill(&disc(16, 16, 13), blue(5).with_alpha(52));
    let face = disc(16, 16, 10);
    c.fill(&face, sand(8));
    c.fill(&face.minus(&disc(14, 14, 10)), sand(7));
    let seas = oval(18, 12, 3, 2)
        .plus(&oval(20, 15, 2, 3))
        .plus(&oval(15, 10, 2, 1));
    c.fill(
        &seas.plus(&dots(&[10, 13, 16, 17, 17, 22, 18, 22])),
        sand(7),
    );
    c.stamp(10, 17, ".66. 6777 6777 .77.", sand);
    c.fill(&face.minus(&disc(15, 15, 10)), sand(6));
    c
}

pub fn clouds() -> Canvas {
    let mut c = Canvas::sprite(HORIZON, 48);
    let mut dice = Dice(4);
    for (x, base, half) in [
        (76, 13, 56),
        (196, 34, 34),
        (318, 18, 66),
        (452, 42, 44),
        (556, 10, 40),
    ] {
        cloud(&mut c, &mut dice, x, base, half);
    }
    c
}

/// A low heap of puffs on a flat base, with streaks trailing under it.
fn cloud(c: &mut Canvas, dice: &mut Dice, cx: i32, base: i32, half: i32) {
    let mut body = oval(cx, base, half, 2);
    for left in (-half * 2 / 3..half * 2 / 3).step_by(11) {
        let height = 2 + (half - (left + 8).abs()) / 14 + dice.between(0, 2);
        body = body.plus(&oval(cx + left, base, dice.between(8, 13), height));
    }
    let body = body.keep(|_, y| y <= base);
    let streak = oval(cx + half / 3, base + 3, half / 2, 1);
    // The sky shows through, so that the same clouds suit both dusk and night.
    c.fill(&body.plus(&streak), violet(3).with_alpha(170));
    c.fill(
        &body.edge(-3, -2).plus(&streak.edge(0, -1)),
        violet(4).with_alpha(170),
    );
    c.fill(
        &body.edge(0, -1).keep(|x, _| x < cx + half / 4),
        violet(5).with_alpha(170),
    );
}
