//! Animated billboard sprites that decorate first-person levels. Each function draws the frame at
//! `phase`, which runs from 0 to 1 over one loop.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{draw_fire, flame_shape, halo, twinkle};
use crate::draw::palette::{blue, fire, glow, gold, steel, violet};
use crate::draw::shape::{Point, disc, ellipse, lathe, polygon, polyline, rect, ring};
use crate::math::sin_turns;

/// A fire in an iron bowl on a tripod.
pub fn brazier(phase: f32) -> Canvas {
    let mut stand = Canvas::sprite(32, 64);
    let leg = polyline(&[12, 42, 13, 48, 11, 54, 7, 59, 6, 62, 4, 62]);
    let legs = leg.union(&leg.translate(1, 0)).mirror(16);
    stand.fill(&legs, steel(3));
    stand.fill(&legs.edge(-1, 0), steel(5));
    stand.vertical_cylinder(&lathe(16, &[2, 42, 1, 54, 2, 63]), steel(3));
    stand.vertical_cylinder(&rect(11, 48, 10, 3), gold(3));
    stand.vertical_cylinder(&lathe(16, &[12, 35, 11, 38, 8, 42, 4, 44]), steel(3));
    stand.vertical_cylinder(&rect(3, 32, 26, 3), gold(4));
    stand.shade(&rect(3, 35, 26, 1), -1);
    for (i, x) in [8, 13, 18, 23].into_iter().enumerate() {
        let ember = 5 + sin_turns(phase + i as f32 * 0.3).round() as i32;
        stand.fill(&rect(x, 37, 1, 2), fire(ember));
    }
    let mut canvas = Canvas::sprite(32, 64);
    draw_fire(
        &mut canvas,
        32,
        &[[10, 5, 15], [22, 5, 17], [16, 8, 25]],
        phase,
    );
    let flames = canvas.mask();
    canvas.paste(&stand.outlined(), 0, 0);
    halo(&mut canvas, &flames, fire(5));
    for (x, start) in [(8, 0.0), (23, 0.35), (13, 0.7)] {
        let age = (phase + start).fract();
        let x = x + (1.5 * sin_turns(age)).round() as i32;
        canvas.set(x, 15 - (14.0 * age) as i32, fire(6 - (3.0 * age) as i32));
    }
    canvas
}

/// A street lamp with a flickering flame.
pub fn lamp(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(24, 80);
    let post = [2, 28, 2, 60, 3, 62, 3, 70, 5, 73, 5, 76, 7, 77, 7, 79];
    canvas.vertical_cylinder(&lathe(12, &post), steel(3));
    canvas.bevel(
        &ring(7, 31, 4, 2).filter(|x, y| y > 30 || x > 6).mirror(12),
        steel(3),
    );
    for (half, y) in [(3, 37), (4, 60), (5, 71)] {
        canvas.shade(&rect(0, y + 2, 24, 1), -1);
        canvas.vertical_cylinder(&rect(12 - half, y, 2 * half, 2), gold(3));
    }
    let glass = lathe(12, &[7, 11, 5, 25]);
    canvas.fill(&glass, fire(5));
    canvas.fill(
        &ellipse(12, 19, 4, 6 + sin_turns(phase).round() as i32),
        fire(6),
    );
    canvas.fill(
        &flame_shape((12, 23), 2.3, 9.0 + sin_turns(phase), phase),
        fire(7),
    );
    canvas.fill(&rect(11, 23, 2, 2), gold(2));
    canvas.fill(&glass.edge(-1, 0), steel(3));
    canvas.fill(&glass.edge(1, 0), steel(2));
    canvas.vertical_cylinder(&lathe(12, &[2, 4, 4, 7, 9, 10, 9, 12]), steel(3));
    canvas.vertical_cylinder(&rect(3, 11, 18, 1), gold(3));
    canvas.vertical_cylinder(&lathe(12, &[6, 25, 6, 27, 2, 29]), steel(3));
    canvas.sphere(&disc(12, 3, 2), gold(4));
    let mut canvas = canvas.outlined();
    halo(&mut canvas, &disc(12, 18, 9), fire(6));
    canvas
}

/// One six-sided spike of crystal, leaning from its foot to its tip.
fn spike(canvas: &mut Canvas, foot: Point, tip: Point, half: i32) {
    let ((x, y), (tx, ty)) = (foot, tip);
    let (sx, sy) = (tx + (x - tx) / 5, ty + half + 2);
    let face = |left: i32, right: i32| {
        let (a, b) = (left * 2 / 3, right * 2 / 3);
        polygon(&[x + a, y, sx + left, sy, tx, ty, sx + right, sy, x + b, y])
    };
    let whole = face(-half, half);
    canvas.fill(&whole.dilate(1).intersection(&canvas.mask()), violet(1));
    canvas.fill(&whole, violet(2));
    canvas.fill(&face(-half, half / 2), violet(3));
    canvas.fill(&face(-half, -half / 3), violet(4));
    canvas.shade(&whole.filter(|_, row| row < sy), 1);
    let arris = face(-half, -half / 3).edge(1, 0);
    canvas.paint(&arris, |_, row| {
        violet(5 + i32::from((sy - 2..sy + 5).contains(&row)))
    });
}

/// A cluster of violet crystals with a moving highlight.
pub fn crystal(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(32, 48);
    spike(&mut canvas, (16, 43), (17, 4), 6);
    spike(&mut canvas, (12, 44), (4, 19), 4);
    spike(&mut canvas, (20, 44), (28, 23), 4);
    spike(&mut canvas, (15, 45), (13, 30), 3);
    let gem = canvas.mask();
    let crest = 52 - (phase * 44.0) as i32;
    canvas.shade(
        &gem.filter(|x, y| (crest - 5..crest).contains(&(y + x / 2))),
        1,
    );
    for [x, y, rx, ry] in [[7, 45, 5, 4], [24, 45, 6, 4], [15, 46, 5, 3]] {
        canvas.sphere(&ellipse(x, y, rx, ry).filter(|_, y| y < 47), steel(4));
    }
    let mut canvas = canvas.outlined();
    for (at, start) in [((7, 10), 0.0), ((26, 14), 0.5), ((15, 10), 0.25)] {
        twinkle(&mut canvas, at, phase + start, violet(5));
    }
    canvas
}

/// A small hovering ghost.
pub fn wisp(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(32, 48);
    let y = 22 + (1.6 * sin_turns(phase)).round() as i32;
    let tail = flame_shape((16, 0), 8.5, 44.0 - y as f32, phase);
    let tail = tail.points().map(|(x, up)| (x, y + 1 - up)).collect();
    let flap = (1.4 * sin_turns(phase + 0.25)).round() as i32;
    let body = ellipse(16, y, 10, 9)
        .union(&flame_shape((16, y - 4), 6.0, 14.0, phase))
        .union(&tail)
        .union(&ellipse(6, y + 6 + flap, 3, 2).mirror(16));
    canvas.fill(&body, glow(4));
    canvas.fill(
        &body
            .edge(2, 2)
            .union(&body.filter(|x, row| row > y + 13 + x % 2)),
        glow(3),
    );
    canvas.fill(&polyline(&[8, y - 3, 9, y - 5, 12, y - 7]), glow(5));
    canvas.set(14, y - 8, glow(5));
    for x in [10, 19] {
        canvas.stamp(x, y - 2, ".1. 161 111 121 .1.", blue);
    }
    canvas.stamp(14, y + 3, "1..1 .11.", blue);
    canvas.fill(&rect(8, y + 3, 3, 1).mirror(16), violet(5));
    let mut canvas = canvas.outlined();
    halo(&mut canvas, &body, glow(3));
    canvas.fill_behind(&ellipse(16, 47, 6, 1), glow(3).with_alpha(72));
    twinkle(&mut canvas, (4, 9), phase, glow(4));
    twinkle(&mut canvas, (27, 38), phase + 0.5, glow(4));
    canvas
}
