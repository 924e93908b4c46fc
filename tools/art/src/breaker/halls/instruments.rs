//! The observatory's telescope and orrery.

use super::scene::layer;
use crate::canvas::Canvas;
use crate::glassworks::figures::{spokes, toothed, union};
use crate::palette::{Ink, blue, gold, red, steel, teal, violet};
use crate::shape::{disc, oval, path, polygon, rect, ring, turned};

pub fn telescope() -> Canvas {
    /// Each length of tube: where it starts and ends along the axis, its radius and its metal.
    const TUBE: [(i32, i32, i32, Ink); 9] = [
        (-104, -84, 4, gold(2)),
        (-86, -62, 8, gold(2)),
        (-64, 10, 14, teal(3)),
        (10, 110, 17, teal(3)),
        (104, 138, 21, gold(2)),
        (-68, -60, 16, gold(2)),
        (-14, 14, 19, gold(2)),
        (58, 64, 19, gold(2)),
        (134, 140, 23, gold(2)),
    ];
    let (cx, cy) = (186, 196);
    let mut scope = layer();
    scope.column(
        &turned(
            cx,
            &[
                13, cy, 11, 246, 18, 250, 14, 256, 18, 288, 34, 296, 34, 302, 44, 304, 44, 311,
            ],
        ),
        steel(2),
    );
    scope.bevel(
        &toothed((cx, cy), 42, 3, 30, 0.0).minus(&disc(cx, cy, 32)),
        gold(2),
    );
    let finder = [(-30, 40, 3, gold(2)), (34, 48, 5, gold(2))].map(|length| (length, -26));
    scope.fill(
        &polygon(&[156, 190, 160, 187, 172, 204, 168, 207])
            .plus(&polygon(&[192, 161, 196, 158, 208, 175, 204, 178])),
        steel(2),
    );
    for ((from, to, radius, ink), aside) in TUBE.map(|length| (length, 0)).into_iter().chain(finder)
    {
        for (x, y) in rect(cx - 100, cy - 120, 240, 200).points() {
            let along = (4 * (x - cx) - 3 * (y - cy)).div_euclid(5);
            let across = (3 * (x - cx) + 4 * (y - cy)).div_euclid(5) - aside;
            if (from..to).contains(&along) && (-radius..radius).contains(&across) {
                let light = [0, 1, 1, 0, 0, -1, -1, -2][((across + radius) * 4 / radius) as usize];
                scope.dot(x, y, ink.step(light - i32::from(along == from)));
            }
        }
    }
    scope.raise(
        &ring(cx, cy, 13, 9).plus(&spokes((cx, cy), 1, 11, 6, 0.0).grow(1)),
        steel(3),
        2,
    );
    scope
}

pub fn orrery(cx: i32, cy: i32) -> Canvas {
    let mut orrery = layer();
    let stand = [
        2,
        cy - 20,
        2,
        cy + 26,
        9,
        cy + 30,
        4,
        cy + 38,
        7,
        cy + 54,
        4,
        cy + 58,
        24,
        cy + 68,
        24,
        cy + 72,
    ];
    orrery.fill(
        &union([(66, 16), (44, 10)].map(|(rx, ry)| oval(cx, cy + 8, rx, ry).rim(2))),
        gold(2),
    );
    orrery.column(&turned(cx, &stand), gold(2));
    for (out, drop, radius, ink) in [
        (-58, 22, 7, teal(2)),
        (-30, 14, 4, red(2)),
        (36, 18, 5, blue(2)),
        (60, 26, 8, violet(2)),
    ] {
        let arm = path(&[cx, cy + drop, cx + out, cy + drop, cx + out, cy - 8]);
        orrery.fill(&arm.plus(&arm.shift(-1, 1)), steel(3));
        let planet = disc(cx + out, cy - 12, radius);
        orrery.fill(&planet, ink);
        orrery.shade(&planet.edge(3, 2), -1);
    }
    orrery.fill(
        &oval(cx + 60, cy - 11, 14, 3)
            .rim(1)
            .keep(|x, y| y > cy - 12 || (x - cx - 60).abs() > 8),
        steel(4),
    );
    let sun = (cx, cy - 30);
    orrery.bevel(
        &union([
            ring(sun.0, sun.1, 22, 19),
            oval(sun.0, sun.1, 10, 21).rim(2),
            oval(sun.0, sun.1, 21, 7).rim(2),
        ]),
        gold(2),
    );
    orrery
}
