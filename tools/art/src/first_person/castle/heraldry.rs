//! The castle's flag and banner, in its colours of red and gold.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, gold, red, steel, wood};
use crate::draw::shape::{diamond, disc, lathe, polar_point, polygon, rect};
use crate::math::sin_turns;

/// A swallow-tailed pennant on a pole. One wave runs along it as `phase` goes from 0 to 1.
pub fn flag(phase: f32) -> Canvas {
    let mut canvas = Canvas::sprite(48, 96);
    let cloth = polygon(&[0, -11, 40, -6, 29, 0, 40, 6, 0, 11]);
    for (along, across) in cloth.points() {
        let turns = along as f32 / 27.0 - phase;
        let sway = (along as f32 / 7.0).min(3.0) * sin_turns(turns) + along as f32 / 14.0;
        let cross = (-2..2).contains(&across) || (9..13).contains(&along);
        let colour = if cross { gold(4) } else { red(3) };
        let fold = (0.8 * sin_turns(turns + 0.25) - 0.15).round() as i32;
        canvas.set(
            7 + along,
            21 + across + sway.round() as i32,
            colour.step(fold),
        );
    }
    canvas.vertical_cylinder(&rect(4, 6, 3, 86), wood(4));
    for y in [11, 29] {
        canvas.vertical_cylinder(&rect(4, y, 4, 2), gold(4));
    }
    canvas.stamp(3, 1, "..5.. .564. 56543 45432 .332.", gold);
    canvas.vertical_cylinder(&lathe(5, &[2, 86, 3, 92, 4, 93, 4, 95]), steel(3));
    canvas.outlined()
}

/// A long hanging banner that bears a crown over a sun.
pub fn banner() -> Canvas {
    let mut canvas = Canvas::sprite(40, 96);
    canvas.horizontal_cylinder(&rect(3, 3, 34, 3), wood(4));
    let cloth = lathe(20, &[15, 7, 15, 76, 0, 91]);
    canvas.fill(&cloth, red(3));
    canvas.fill(&cloth.filter(|_, y| y < 29), blue(3));
    canvas.fill(
        &cloth.erode(1).border(1).union(&rect(6, 29, 28, 2)),
        gold(4),
    );
    let crown = "5.....55.....4 55...5544...44 455.554444.443 45555444444443
                 .444444444443. .443443344343. .222222222222. .554444444433.";
    canvas.stamp(13, 15, crown, gold);
    for i in 0..8 {
        let at = |radius, turns: f32| polar_point(20, 48, radius, (i as f32 + turns) / 8.0);
        let [a, b, c] = [at(6, -0.5), at(14, 0.0), at(6, 0.5)];
        let ray = polygon(&[a.0, a.1, b.0, b.1, c.0, c.1]).filter(|x, y| x >= 20 && y < 48);
        let below = ray.points().map(|(x, y)| (x, 95 - y)).collect();
        canvas.fill(&ray.union(&below).mirror(20), gold(4));
    }
    canvas.fill(&disc(20, 48, 6), gold(2));
    canvas.sphere(&disc(20, 48, 5), gold(4));
    for (x, y) in [(13, 68), (27, 68), (20, 77)] {
        canvas.bevel(&diamond(x, y, 4, 5), gold(4));
    }
    let folds =
        polygon(&[10, 7, 12, 7, 10, 82, 8, 80]).union(&polygon(&[28, 7, 29, 7, 32, 78, 28, 84]));
    canvas.shade(&folds.union(&cloth.edge(1, 0)).intersection(&cloth), -1);
    for x in [6, 14, 22, 30] {
        canvas.bevel(&rect(x, 2, 4, 5), blue(3));
    }
    for x in [3, 37] {
        canvas.sphere(&disc(x, 4, 2), gold(4));
    }
    canvas.vertical_cylinder(&lathe(20, &[1, 89, 2, 92, 2, 95]), gold(4));
    canvas.outlined()
}
