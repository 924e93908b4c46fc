//! The stone basins that hold paint: the well and the fountain.

use super::pigments::{pigment, rainbow};
use crate::draw::canvas::Canvas;
use crate::draw::flame::twinkle;
use crate::draw::palette::{gold, sand};
use crate::draw::shape::{Shape, disc, ellipse, lathe, polar_angle, polyline, rect, union_all};
use crate::math::sin_turns;

/// A basin that brims with paint, under a twisting plume that shows from afar.
pub fn well(phase: f32) -> Canvas {
    const AXIS: i32 = 32;
    let mut canvas = Canvas::sprite(2 * AXIS, 80);
    let pool = basin(&mut canvas, AXIS, 57, 27, 16);
    swirl(&mut canvas, &pool, phase);
    for (i, (x, y, run)) in (0..).zip([
        (11, 59, 9),
        (20, 61, 6),
        (29, 62, 11),
        (41, 61, 7),
        (50, 59, 10),
    ]) {
        let run = run + (1.5 * sin_turns(phase + i as f32 * 0.4)).round() as i32;
        let drip = rect(x, y, 2, run)
            .union(&rect(x - 1, y, 5, 3))
            .union(&disc(x + 1, y + run, 2));
        canvas.bevel(&drip, pigment(i + i / 4));
    }
    let plume = rect(0, 12, 2 * AXIS, 46).filter(|x, y| {
        let up = (58 - y) as f32 / 46.0;
        let middle = AXIS as f32 + 4.0 * up * sin_turns(1.3 * up - phase);
        let half = 6.0 * (1.0 - up * up) + 6.0 * (1.0 - 5.0 * up).max(0.0);
        (x as f32 + 0.5 - middle).abs() < half
    });
    for (x, y) in plume.points() {
        let colour = rainbow((y + x / 2) as f32 / 30.0 + phase);
        let shade = i32::from(!plume.contains(x - 2, y)) - i32::from(!plume.contains(x + 2, y));
        canvas.set(x, y, colour.step(shade));
    }
    let mut canvas = canvas.outlined();
    for (i, x) in (0..).zip([12, 44, 20, 52, 25, 39]) {
        let age = (phase + i as f32 * 0.37).fract();
        let y = 44 - 4 * i - (18.0 * age) as i32;
        canvas.sphere(&disc(x, y, if age < 0.7 { 2 } else { 1 }), pigment(i));
    }
    twinkle(&mut canvas, (AXIS, 6), phase, pigment(2).step(1));
    canvas
}

/// A fountain of two tiers. It is dry if `phase` is `None`.
pub fn fountain(phase: Option<f32>) -> Canvas {
    const AXIS: i32 = 40;
    let mut canvas = Canvas::sprite(2 * AXIS, 80);
    let pool = basin(&mut canvas, AXIS, 63, 37, 10);
    match phase {
        Some(phase) => swirl(&mut canvas, &pool, phase),
        None => canvas.fill(&polyline(&[14, 64, 21, 62, 25, 65, 31, 64]), sand(1)),
    }
    let stem = [5, 46, 3, 50, 6, 55, 4, 59, 8, 62, 8, 64];
    canvas.vertical_cylinder(&lathe(AXIS, &stem), sand(5));
    canvas.vertical_cylinder(&lathe(AXIS, &[17, 40, 14, 44, 5, 48]), sand(4));
    canvas.bevel(&ellipse(AXIS, 39, 19, 4), sand(6));
    let dish = ellipse(AXIS, 39, 16, 2);
    canvas.paint(&dish, |x, _| {
        phase.map_or(sand(2), |phase| rainbow(x as f32 / 32.0 + phase))
    });
    canvas.vertical_cylinder(&lathe(AXIS, &[2, 28, 4, 33, 2, 37, 4, 40]), sand(5));
    canvas.vertical_cylinder(&lathe(AXIS, &[4, 23, 2, 26, 3, 29]), gold(4));
    let mut canvas = canvas.outlined();
    if let Some(phase) = phase {
        for (i, reach) in (0..).zip([-31, -22, -12, 12, 22, 31]) {
            jet(&mut canvas, AXIS, reach, i, phase);
        }
    }
    canvas
}

/// Draws a round basin of stone blocks, `wall` pixels high, whose rim is centred on `axis`, `rim`.
/// Returns its inside.
fn basin(canvas: &mut Canvas, axis: i32, rim: i32, radius: i32, wall: i32) -> Shape {
    let slice = |drop| ellipse(axis, rim + drop, radius - 1, 6);
    let side = union_all((0..=wall).map(slice));
    canvas.vertical_cylinder(&side, sand(4));
    for (course, drop) in (0..).zip((2..wall).step_by(5)) {
        let blocks = slice(drop + 5).difference(&slice(drop));
        canvas.shade(&slice(drop).edge(0, 1), -2);
        canvas.shade(&blocks.filter(|x, _| (x + 5 * course) % 11 == 0), -2);
    }
    canvas.bevel(&ellipse(axis, rim, radius + 1, 7), sand(6));
    let pool = ellipse(axis, rim, radius - 3, 5);
    canvas.fill(&pool, sand(3));
    canvas.recess(&pool, 2);
    pool
}

/// Fills `pool` with a turning spiral of all the pigments.
fn swirl(canvas: &mut Canvas, pool: &Shape, phase: f32) {
    let [left, top, width, height] = pool.bounds();
    canvas.paint(pool, |x, y| {
        let (dx, dy) = (
            x - left - width / 2,
            (y - top - height / 2) * width / height,
        );
        let out = ((dx * dx + dy * dy) as f32).sqrt() / width as f32;
        rainbow(polar_angle(0, 0, dx, dy) + 1.2 * out - phase)
    });
    canvas.shade(&pool.edge(0, -1), -1);
}

/// Draws an arc of one pigment from the fountain's spout, which lands `reach` pixels to the right.
fn jet(canvas: &mut Canvas, axis: i32, reach: i32, index: i32, phase: f32) {
    const SPOUT: f32 = 23.0;
    const SAMPLES: i32 = 90;
    let landing = if reach.abs() > 16 { 62 } else { 38 };
    let rise = 60.0 + 1.5 * reach.abs() as f32;
    let fall = rise + landing as f32 - SPOUT;
    for sample in 0..SAMPLES {
        let t = sample as f32 / SAMPLES as f32;
        let x = axis + (reach as f32 * t * (1.3 - 0.3 * t)).round() as i32;
        let y = (SPOUT - rise * t + fall * t * t) as i32;
        let (shade, size) = match (3.0 * t - phase + 0.3 * index as f32).rem_euclid(1.0) {
            ..0.2 if t > 0.6 => continue,
            0.75.. => (1, 3),
            _ => (0, 2),
        };
        canvas.fill(&rect(x - 1, y - 1, size, size), pigment(index).step(shade));
    }
    let splash = (axis + reach, landing - 1);
    twinkle(
        canvas,
        splash,
        phase + 0.3 * index as f32,
        pigment(index).step(1),
    );
}
