//! Forage's skies at dusk and at night, its moon, its sun and its clouds.
//!
//! Menus show the top of a sky and the game shows only its last rows, so both parts have stars.

use super::LAYER_WIDTH;
use super::dither::{covers, gradient};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, fire, sand, steel, violet};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{disc, dots, ellipse, rect};
use crate::math::sin_turns;

const HEIGHT: i32 = 360;

/// A dithered gradient from dark blue to orange, with stars.
pub fn dusk() -> Canvas {
    let mut canvas = vertical_gradient(&[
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
    stars(&mut canvas, &mut Rng(5), 150, (3, 200));
    let mut rng = Rng(9);
    for _ in 0..70 {
        canvas.set(
            rng.between(0, LAYER_WIDTH - 1),
            rng.between(200, 310),
            violet(5),
        );
    }
    canvas
}

/// A dark blue sky with stars and the Milky Way.
pub fn night() -> Canvas {
    let mut canvas = vertical_gradient(&[
        (24, blue(0)),
        (124, blue(1)),
        (314, blue(1)),
        (338, blue(2)),
        (346, blue(2)),
        (366, blue(3)),
    ]);
    milky_way(&mut canvas, &mut Rng(2));
    stars(&mut canvas, &mut Rng(5), 330, (3, 300));
    stars(&mut canvas, &mut Rng(8), 90, (305, 336));
    canvas
}

fn vertical_gradient(stops: &[(i32, Colour)]) -> Canvas {
    let mut canvas = Canvas::sprite(LAYER_WIDTH, HEIGHT);
    canvas.paint(&rect(0, 0, LAYER_WIDTH, HEIGHT), |x, y| {
        gradient(stops, y as f32, x, y)
    });
    canvas
}

/// Returns three octaves of value noise, from -0.5 to 0.5, that tile horizontally.
fn fractal_noise(seed: u32, x: i32, y: i32) -> f32 {
    let octave = |size: i32, weight: f32| {
        let overlap = ((x - LAYER_WIDTH + size) as f32 / size as f32).max(0.0);
        let at = |x| noise(seed + size as u32, x, y, size, size * 2 / 3) - 0.5;
        weight * (at(x) * (1.0 - overlap) + at(x - LAYER_WIDTH) * overlap)
    };
    octave(40, 0.5) + octave(16, 0.32) + octave(5, 0.18)
}

/// An arch of glowing cloud, split along its length by a lane of dust.
fn milky_way(canvas: &mut Canvas, rng: &mut Rng) {
    let glow = [
        (10, blue(1)),
        (30, blue(1)),
        (52, violet(2)),
        (62, violet(2)),
        (92, violet(3)),
        (125, violet(4)),
    ];
    for (x, y) in rect(0, 2, LAYER_WIDTH, 250).points() {
        let turns = x as f32 / LAYER_WIDTH as f32;
        let across = y as f32 - 104.0 - 50.0 * sin_turns(turns + 0.05);
        let swell = 0.8 + 0.2 * sin_turns(turns - 0.3);
        let body = 1.0 - (across / (54.0 * swell)).abs() + 0.6 * fractal_noise(1, x, y);
        let lane = 1.0 - ((across - 3.0 + 44.0 * fractal_noise(2, x, y)) / 8.0).abs();
        let light = swell * body - 0.5 * lane.max(0.0);
        if covers(light * 4.0, x, y) {
            canvas.set(x, y, gradient(&glow, light * 100.0, x, y));
        }
        if rng.between(0, 999) < (light.max(0.0).powi(2) * 70.0) as i32 {
            canvas.set(
                x,
                y,
                rng.pick(&[violet(4), violet(4), violet(5), blue(4), blue(5)]),
            );
        }
    }
}

/// Scatters stars between two rows: most are faint, and a few sparkle.
fn stars(canvas: &mut Canvas, rng: &mut Rng, count: i32, (top, bottom): (i32, i32)) {
    for n in 0..count {
        let (x, y) = (rng.between(3, LAYER_WIDTH - 4), rng.between(top, bottom));
        match n % 30 {
            0 => canvas.stamp(x - 2, y - 2, "..3.. ..5.. 35653 ..5.. ..3..", blue),
            1 | 2 => canvas.stamp(x - 1, y - 1, ".3. 363 .3.", blue),
            3..9 => canvas.set(x, y, rng.pick(&[blue(5), blue(6), sand(7)])),
            _ => canvas.set(x, y, rng.pick(&[blue(3), steel(3), steel(5)])),
        }
    }
}

/// The full moon with a halo.
pub fn moon() -> Canvas {
    let mut canvas = Canvas::sprite(32, 32);
    canvas.fill(&disc(16, 16, 16), blue(5).with_alpha(22));
    canvas.fill(&disc(16, 16, 13), blue(5).with_alpha(52));
    let face = disc(16, 16, 10);
    canvas.fill(&face, sand(8));
    canvas.fill(&face.difference(&disc(14, 14, 10)), sand(7));
    let seas = ellipse(18, 12, 3, 2)
        .union(&ellipse(20, 15, 2, 3))
        .union(&ellipse(15, 10, 2, 1));
    canvas.fill(
        &seas.union(&dots(&[10, 13, 16, 17, 17, 22, 18, 22])),
        sand(7),
    );
    canvas.stamp(10, 17, ".66. 6777 6777 .77.", sand);
    canvas.fill(&face.difference(&disc(15, 15, 10)), sand(6));
    canvas
}

/// The rising sun with a halo.
pub fn sun() -> Canvas {
    let mut canvas = Canvas::sprite(48, 48);
    canvas.fill(&disc(24, 24, 23), fire(6).with_alpha(60));
    canvas.fill(&disc(24, 24, 18), fire(6).with_alpha(130));
    canvas.fill(&disc(24, 24, 14), fire(6));
    canvas.fill(&disc(24, 24, 12), fire(7));
    canvas
}

/// A strip of five translucent clouds.
pub fn clouds() -> Canvas {
    let mut canvas = Canvas::sprite(LAYER_WIDTH, 48);
    let mut rng = Rng(4);
    for (x, base, half) in [
        (76, 13, 56),
        (196, 34, 34),
        (318, 18, 66),
        (452, 42, 44),
        (556, 10, 40),
    ] {
        cloud(&mut canvas, &mut rng, x, base, half);
    }
    canvas
}

/// A low heap of puffs on a flat base, with streaks trailing under it.
fn cloud(canvas: &mut Canvas, rng: &mut Rng, cx: i32, base: i32, half: i32) {
    let mut body = ellipse(cx, base, half, 2);
    for left in (-half * 2 / 3..half * 2 / 3).step_by(11) {
        let height = 2 + (half - (left + 8).abs()) / 14 + rng.between(0, 2);
        body = body.union(&ellipse(cx + left, base, rng.between(8, 13), height));
    }
    let body = body.filter(|_, y| y <= base);
    let streak = ellipse(cx + half / 3, base + 3, half / 2, 1);
    // The sky shows through, so that the same clouds suit both dusk and night.
    canvas.fill(&body.union(&streak), violet(3).with_alpha(170));
    canvas.fill(
        &body.edge(-3, -2).union(&streak.edge(0, -1)),
        violet(4).with_alpha(170),
    );
    canvas.fill(
        &body.edge(0, -1).filter(|x, _| x < cx + half / 4),
        violet(5).with_alpha(170),
    );
}
