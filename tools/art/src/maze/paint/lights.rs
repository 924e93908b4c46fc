//! The lamp and the brazier, which paint lights. Each takes its flame's phase, or `None` if unlit.

use super::pigments::pigment;
use crate::draw::canvas::Canvas;
use crate::draw::flame::{draw_fire, halo};
use crate::draw::palette::{fire, gold, sand, steel, teal, wood};
use crate::draw::shape::{diamond, disc, ellipse, lathe, polyline, rect, ring};
use crate::math::sin_turns;

/// A garden lantern of green copper on a post.
pub fn lamp(phase: Option<f32>) -> Canvas {
    const AXIS: i32 = 18;
    let mut canvas = Canvas::sprite(2 * AXIS, 80);
    let scroll = ring(12, 39, 4, 3).union(&disc(12, 40, 1));
    canvas.fill(&scroll.mirror(AXIS), gold(3));
    let post = [8, 31, 3, 35, 2, 37, 2, 60, 4, 63, 4, 72, 7, 76, 7, 79];
    canvas.vertical_cylinder(&lathe(AXIS, &post), teal(2));
    for (half, y) in [(3, 44), (4, 60), (5, 71), (8, 30)] {
        canvas.vertical_cylinder(&rect(AXIS - half, y, 2 * half, 2), gold(3));
    }
    canvas.vertical_cylinder(&lathe(AXIS, &[2, 5, 5, 9, 12, 12, 12, 14]), teal(3));
    canvas.sphere(&disc(AXIS, 3, 2), gold(4));

    let glass = lathe(AXIS, &[10, 14, 7, 30]);
    match phase {
        Some(phase) => {
            canvas.fill(&glass, fire(5));
            canvas.fill(&ellipse(AXIS, 22, 7, 7).intersection(&glass), fire(6));
            let mut flame = Canvas::sprite(2 * AXIS, 30);
            draw_fire(&mut flame, 27, &[[AXIS, 4, 12]], phase);
            canvas.fill(&flame.mask(), fire(4));
            canvas.fill(&flame.mask().erode(1), fire(7));
        }
        None => {
            canvas.fill(&glass, steel(1));
            canvas.fill(&polyline(&[11, 20, 14, 16]), steel(4));
            canvas.fill(&polyline(&[18, 25, 18, 22, 19, 20]), steel(7));
        }
    }
    canvas.vertical_cylinder(&rect(AXIS - 2, 26, 4, 4), sand(6));
    canvas.fill(&glass.edge(-1, 0), teal(4));
    canvas.fill(&glass.edge(1, 0), teal(2));
    let mut canvas = canvas.outlined();
    if phase.is_some() {
        halo(&mut canvas, &disc(AXIS, 21, 13), fire(6));
    }
    canvas
}

/// A brass bowl of logs on a stone foot. Its sparks have the colours of paint.
pub fn brazier(phase: Option<f32>) -> Canvas {
    const AXIS: i32 = 22;
    let mut canvas = Canvas::sprite(2 * AXIS, 64);
    for ends in [[11, 35, 24, 26], [32, 35, 19, 25], [15, 34, 30, 32]] {
        canvas.bevel(&polyline(&ends).dilate(2), wood(2));
    }
    let mut bowl = Canvas::sprite(2 * AXIS, 64);
    bowl.vertical_cylinder(
        &lathe(AXIS, &[6, 46, 4, 50, 5, 56, 10, 59, 10, 63]),
        sand(4),
    );
    bowl.fill(&ring(6, 43, 4, 2).mirror(AXIS), gold(2));
    bowl.vertical_cylinder(&lathe(AXIS, &[15, 37, 14, 41, 10, 45, 5, 48]), gold(3));
    bowl.shade(&rect(0, 38, 2 * AXIS, 1), -2);
    bowl.vertical_cylinder(&rect(AXIS - 17, 35, 34, 3), gold(4));
    bowl.vertical_cylinder(&rect(AXIS - 6, 51, 12, 2), gold(3));
    for (i, x) in [(4, 14), (0, 22), (3, 30)] {
        bowl.sphere(&diamond(x, 42, 3, 3), pigment(i));
    }
    let mut canvas = canvas.outlined();
    if let Some(phase) = phase {
        let tongues = [[13, 5, 17], [31, 5, 19], [AXIS, 9, 29]];
        draw_fire(&mut canvas, 36, &tongues, phase);
        let flames = canvas.mask().filter(|_, y| y < 33);
        halo(&mut canvas, &flames, fire(5));
        for i in 0..6 {
            let age = (phase + i as f32 * 0.41).fract();
            let x = 8 + 5 * i + (2.0 * sin_turns(age)) as i32;
            let size = if age < 0.6 { 2 } else { 1 };
            canvas.fill(&rect(x, 20 - (20.0 * age) as i32, size, size), pigment(i));
        }
    }
    canvas.paste(&bowl.outlined(), 0, 0);
    canvas
}
