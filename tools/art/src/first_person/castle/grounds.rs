//! The billboard sprites of the castle's courtyard.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{limestone, red, sand, steel, turf, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{ellipse, lathe, polyline, rect};
use crate::first_person::plants::grass;

/// A round stone well with a windlass, a bucket and a tiled roof.
pub fn well() -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(64, 80), &mut Rng(4));
    let drum = rect(7, 55, 50, 20).union(&ellipse(32, 75, 25, 4));
    for (x, y) in drum.points() {
        // The stones narrow and their courses rise towards the sides, as on a cylinder.
        let angle = libm::asinf((x as f32 - 31.5) / 25.5);
        let down = y - (4.0 * libm::cosf(angle)).round() as i32 + 3;
        let along = (angle * 24.0) as i32 + 60 + down / 6 % 2 * 6;
        let tone = Rng((along / 12 * 31 + down / 6) as u32).between(0, 1);
        let joint = down % 6 == 0 || along % 12 == 0;
        let relief = if joint {
            -4
        } else {
            tone + i32::from(down % 6 == 1)
        };
        canvas.set(
            x,
            y,
            limestone(6).step(relief - (2.4 * angle).round().max(-1.0) as i32),
        );
    }
    canvas.fill(&ellipse(32, 58, 26, 6), limestone(2));
    canvas.fill(&ellipse(32, 56, 27, 6), limestone(6));
    canvas.bevel(&ellipse(32, 54, 27, 5), limestone(9));
    canvas.fill(&ellipse(32, 54, 19, 3), limestone(2));
    canvas.fill(&ellipse(32, 55, 16, 2), limestone(0));
    canvas.horizontal_cylinder(&rect(12, 29, 40, 4), wood(3));
    for x in [8, 52] {
        canvas.vertical_cylinder(&rect(x, 20, 4, 35), wood(4));
    }
    canvas.fill(&polyline(&[56, 31, 59, 31, 59, 37, 62, 37]), steel(5));
    canvas.paint(&rect(26, 28, 12, 6), |x, y| {
        sand(6 - x % 2 * 2 - (y - 28) / 3)
    });
    canvas.fill(&rect(32, 34, 1, 5), sand(5));
    canvas.fill(&polyline(&[27, 42, 29, 39, 35, 39, 36, 42]), steel(5));
    canvas.vertical_cylinder(&lathe(32, &[5, 42, 4, 50]), wood(4));
    canvas.vertical_cylinder(&rect(27, 44, 10, 1).union(&rect(28, 48, 8, 1)), steel(4));
    canvas.shade(&rect(0, 20, 64, 5), -2);
    for row in (0..4).rev() {
        let half = 20 + 3 * row;
        for x in (32 - half..32 + half - 2).step_by(6) {
            let tile = rect(x, 2 + 4 * row, 6, 7).round_corners(1);
            canvas.shadow(&tile, 1);
            canvas.bevel(&tile, red(rng.pick(&[2, 2, 3])));
        }
    }
    canvas.horizontal_cylinder(&rect(11, 1, 43, 3), wood(4));
    let mut canvas = canvas.outlined();
    for x in [4, 14, 49] {
        grass(&mut canvas, x, 80);
    }
    canvas
}

/// A tall, dark cypress, made of upswept sprays that are lit from the left.
pub fn cypress() -> Canvas {
    let (mut canvas, rng) = (Canvas::sprite(48, 128), &mut Rng(7));
    canvas.vertical_cylinder(&lathe(24, &[3, 108, 3, 122, 6, 127]), wood(2));
    let crown = lathe(24, &[1, 6, 4, 20, 10, 42, 15, 70, 17, 90, 14, 104, 7, 114]);
    canvas.fill(&crown, turf(1));
    for y in (11..112).step_by(5) {
        let row = crown.filter(|_, row| row == y);
        let [left, _, width, _] = row.bounds();
        let count = (width + 3) / 5;
        for i in 0..count {
            let x =
                left + width * (2 * i + 1) / (2 * count) + rng.between(-1, 1) * (count - 1).min(1);
            let side = (x - 24) as f32 / (width as f32 / 2.0 + 1.0);
            let level =
                (3.4 - 1.8 * side - side * side + rng.between(-9, 9) as f32 / 10.0).round() as i32;
            let (y, length) = (y + rng.between(-2, 2), rng.between(7, 10));
            let upright = lathe(0, &[0, -length, 3, -1, 3, 2, 1, 6]);
            let lean = |(dx, dy): (i32, i32)| {
                (
                    x + dx - (0.25 * side * dy as f32).round() as i32,
                    y + dy + 2,
                )
            };
            let spray = upright.points().map(lean).collect();
            canvas.fill(&spray, turf(level.max(1)));
            canvas.shade(&spray.edge(1, 0), -1);
            canvas.shade(&spray.edge(-1, 0).filter(|_, row| row < y + 2), 1);
        }
    }
    let mut canvas = canvas.outlined();
    grass(&mut canvas, 14, 128);
    grass(&mut canvas, 27, 128);
    canvas
}
