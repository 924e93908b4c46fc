//! The castle's torches and candles. Each function draws the frame at `phase`, from 0 to 1.

use crate::draw::canvas::Canvas;
use crate::draw::flame::{draw_fire, halo};
use crate::draw::palette::{fire, gold, sand, steel, wood};
use crate::draw::shape::{disc, ellipse, lathe, polyline, rect};
use crate::math::sin_turns;

/// A torch in an iron wall bracket, seen from the front.
pub fn torch(phase: f32) -> Canvas {
    let mut holder = Canvas::sprite(24, 48);
    holder.bevel(&lathe(12, &[2, 30, 5, 33, 5, 41, 1, 47]), steel(3));
    holder.shadow(&rect(10, 28, 4, 15), 1);
    holder.vertical_cylinder(&lathe(12, &[3, 26, 2, 34, 1, 44]), wood(4));
    holder.vertical_cylinder(&rect(8, 35, 8, 3), steel(4));
    let basket = lathe(12, &[6, 22, 5, 26, 3, 29]);
    holder.paint(&basket, |x, _| {
        fire(4 + sin_turns(phase + x as f32 * 0.3).round() as i32)
    });
    let bars = polyline(&[5, 20, 6, 24, 9, 29]).union(&polyline(&[10, 22, 10, 29]));
    holder.fill(&bars.mirror(12), steel(2));
    holder.vertical_cylinder(&rect(6, 23, 12, 2), steel(3));
    holder.vertical_cylinder(&rect(8, 28, 8, 2), steel(4));
    let mut canvas = Canvas::sprite(24, 48);
    draw_fire(
        &mut canvas,
        23,
        &[[9, 3, 11], [15, 3, 12], [12, 5, 18]],
        phase,
    );
    let flames = canvas.mask();
    canvas.paste(&holder.outlined(), 0, 0);
    halo(&mut canvas, &flames, fire(5));
    for (x, start) in [(7, 0.0), (16, 0.5)] {
        let age = (phase + start).fract();
        let x = x + (1.5 * sin_turns(age)).round() as i32;
        canvas.set(x, 10 - (10.0 * age) as i32, fire(6 - (3.0 * age) as i32));
    }
    canvas
}

/// A brass hoop of candles, on a chain that reaches the top edge.
pub fn chandelier(phase: f32) -> Canvas {
    /// The left column of each candle and the row that it stands on, from back to front.
    const CANDLES: [(i32, i32); 8] = [
        (15, 45),
        (47, 45),
        (5, 48),
        (57, 48),
        (11, 52),
        (51, 52),
        (24, 54),
        (38, 54),
    ];
    let mut canvas = Canvas::sprite(64, 64);
    let hoop = |y| ellipse(32, y, 28, 6).difference(&ellipse(32, y, 26, 5));
    let band = hoop(50).union(&hoop(51)).union(&hoop(52));
    canvas.fill(&band, gold(2));
    canvas.vertical_cylinder(&lathe(32, &[1, 20, 1, 38, 4, 43, 1, 47, 1, 58]), gold(3));
    canvas.sphere(&disc(32, 60, 3), gold(4));
    canvas.sphere(&ellipse(32, 20, 4, 3), gold(4));
    let front = band.filter(|_, y| y > 50);
    canvas.paint(&front, |x, _| {
        gold([3, 4, 5, 4, 4, 3, 3, 2][x as usize / 8])
    });
    canvas.shade(&front.edge(0, 1), -1);
    for (x, y) in CANDLES {
        canvas.stamp(x, y - 7, "87 76 76 76 75 75 64", sand);
        canvas.stamp(x - 1, y, "5443", gold);
    }
    let mut canvas = canvas.outlined();
    let stays = polyline(&[30, 22, 25, 34, 19, 43, 17, 46]).mirror(32);
    for (x, y) in stays.difference(&canvas.mask()).points() {
        canvas.set(x, y, steel(2 + y % 2 * 2));
    }
    for y in [0, 6, 12] {
        canvas.stamp(30, y, ".42. .31. 5432 4..1 3..1 2211", steel);
    }
    for (i, (x, y)) in CANDLES.into_iter().enumerate() {
        let shapes = [
            "5. 65 76 76 54",
            ".. .5 66 76 54",
            ".5 56 67 77 54",
            ".. 5. 66 77 54",
        ];
        canvas.stamp(
            x,
            y - 13,
            shapes[(i * 3 + (phase * 4.0) as usize) % 4],
            fire,
        );
        halo(&mut canvas, &rect(x, y - 12, 2, 4), fire(6));
    }
    canvas
}
