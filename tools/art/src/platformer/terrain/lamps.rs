//! The Platformer's lamps: the checkpoint's lantern post, and the lamp that hangs in dark caves.

use super::CELL;
use crate::draw::canvas::Canvas;
use crate::draw::curves::spokes;
use crate::draw::flame::{flame_shape, halo};
use crate::draw::palette::{fire, glow, gold, steel, teal};
use crate::draw::shape::{disc, lathe, rect, ring};
use crate::math::sin_turns;

const POST_SIZE: (i32, i32) = (32, 44);
const POST_X: i32 = POST_SIZE.0 / 2;
const LANTERN_Y: i32 = 13;

/// Returns the checkpoint unlit, four frames of it lighting, and four of it lit.
pub fn checkpoint() -> Vec<Canvas> {
    let lighting = (1..=4).map(|step| {
        let mut canvas = post(step, 0.0);
        let rays = spokes((POST_X, LANTERN_Y), 8 + step, 12 + step, 8, 0.06);
        canvas.fill(&rays, gold(5));
        canvas
    });
    let lit = (0..4).map(|frame| post(4, frame as f32 / 4.0));
    [post(0, 0.0)]
        .into_iter()
        .chain(lighting)
        .chain(lit)
        .collect()
}

/// Draws the lantern post. As `lit` goes from 0 to 4 its flame grows and its pennant unfurls.
fn post(lit: i32, phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(POST_SIZE.0, POST_SIZE.1);
    let metal = if lit > 0 { gold(3) } else { steel(5) };
    let length = 3 + 9 * lit / 4;
    for out in 0..length {
        let wave = sin_turns(out as f32 / 9.0 - phase);
        let (droop, height) = ((4 - lit) * out / 2, 8 - 7 * out / length);
        let top = 27 - height / 2 + droop + (wave * out as f32 / 8.0).round() as i32;
        let cloth = if lit > 0 { glow(3) } else { teal(3) };
        canvas.fill(
            &rect(POST_X + 1 + out, top, 1, height),
            cloth.step(i32::from(wave > 0.3)),
        );
    }
    canvas.vertical_cylinder(
        &lathe(POST_X, &[4, 19, 1, 22, 1, 37, 3, 39, 3, 41, 6, 42, 6, 44]),
        metal,
    );
    let glass = lathe(POST_X, &[6, 8, 4, 19]);
    canvas.fill(&glass, metal.step(-1));
    canvas.fill(&glass.erode(1), if lit > 0 { fire(5) } else { teal(1) });
    if lit > 0 {
        let height = 2.0 + 2.0 * lit as f32;
        canvas.fill(&flame_shape((POST_X, 18), 3.4, height, phase), fire(6));
        canvas.fill(
            &flame_shape((POST_X, 18), 2.0, height * 0.7, phase),
            fire(7),
        );
    } else {
        canvas.stamp(POST_X - 3, 10, ".4 4. 3.", teal);
        canvas.fill(&rect(POST_X - 1, 15, 2, 3), steel(6));
    }
    canvas.vertical_cylinder(&lathe(POST_X, &[1, 2, 1, 4, 7, 7, 7, 9]), metal);
    let mut canvas = canvas.outlined();
    if lit > 0 {
        halo(&mut canvas, &disc(POST_X, LANTERN_Y, 9), fire(6));
    }
    canvas
}

/// Returns four frames of a round, caged lamp on a short chain.
pub fn hanging_lamp() -> Canvas {
    const X: i32 = CELL / 2;
    const Y: i32 = 14;
    Canvas::strip(4, |phase| {
        let mut canvas = Canvas::sprite(CELL, CELL);
        canvas.paint(&rect(X - 1, 0, 2, 7), |x, y| {
            steel(3 + 2 * ((x + y / 2) % 2))
        });
        canvas.fill(&disc(X, Y, 6), fire(5));
        canvas.fill(&ring(X, Y, 6, 5), fire(4));
        canvas.fill(&flame_shape((X, Y + 4), 3.6, 9.0, phase), fire(6));
        canvas.fill(&flame_shape((X, Y + 4), 2.0, 6.0, phase), fire(7));
        canvas.vertical_cylinder(&lathe(X, &[2, 6, 6, 9, 6, 10]), steel(3));
        canvas.vertical_cylinder(&lathe(X, &[4, 18, 3, 20, 1, 21]), steel(3));
        let mut canvas = canvas.outlined();
        halo(&mut canvas, &disc(X, Y, 7), fire(5));
        canvas
    })
}
