//! The telescope and the orrery in the Breaker's observatory background.

use super::compositor::layer;
use crate::draw::canvas::Canvas;
use crate::draw::curves::{gear, spokes};
use crate::draw::palette::{Colour, blue, gold, red, steel, teal, violet};
use crate::draw::shape::{disc, ellipse, lathe, polygon, polyline, rect, ring, union_all};

/// Draws the telescope on a layer of its own.
pub fn telescope() -> Canvas {
    /// Each length of tube: where it starts and ends along the axis, its radius and its metal.
    const TUBE: [(i32, i32, i32, Colour); 9] = [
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
    scope.vertical_cylinder(
        &lathe(
            cx,
            &[
                13, cy, 11, 246, 18, 250, 14, 256, 18, 288, 34, 296, 34, 302, 44, 304, 44, 311,
            ],
        ),
        steel(2),
    );
    scope.bevel(
        &gear((cx, cy), 42, 3, 30, 0.0).difference(&disc(cx, cy, 32)),
        gold(2),
    );
    let finder = [(-30, 40, 3, gold(2)), (34, 48, 5, gold(2))].map(|length| (length, -26));
    scope.fill(
        &polygon(&[156, 190, 160, 187, 172, 204, 168, 207])
            .union(&polygon(&[192, 161, 196, 158, 208, 175, 204, 178])),
        steel(2),
    );
    for ((from, to, radius, colour), aside) in
        TUBE.map(|length| (length, 0)).into_iter().chain(finder)
    {
        for (x, y) in rect(cx - 100, cy - 120, 240, 200).points() {
            let along = (4 * (x - cx) - 3 * (y - cy)).div_euclid(5);
            let across = (3 * (x - cx) + 4 * (y - cy)).div_euclid(5) - aside;
            if (from..to).contains(&along) && (-radius..radius).contains(&across) {
                let light = [0, 1, 1, 0, 0, -1, -1, -2][((across + radius) * 4 / radius) as usize];
                scope.set(x, y, colour.step(light - i32::from(along == from)));
            }
        }
    }
    scope.bevel_with_shadow(
        &ring(cx, cy, 13, 9).union(&spokes((cx, cy), 1, 11, 6, 0.0).dilate(1)),
        steel(3),
        2,
    );
    scope
}

/// Draws a brass model of the planets, centred on `cx`, `cy`, on a layer of its own.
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
        &union_all([(66, 16), (44, 10)].map(|(rx, ry)| ellipse(cx, cy + 8, rx, ry).border(2))),
        gold(2),
    );
    orrery.vertical_cylinder(&lathe(cx, &stand), gold(2));
    for (out, drop, radius, colour) in [
        (-58, 22, 7, teal(2)),
        (-30, 14, 4, red(2)),
        (36, 18, 5, blue(2)),
        (60, 26, 8, violet(2)),
    ] {
        let arm = polyline(&[cx, cy + drop, cx + out, cy + drop, cx + out, cy - 8]);
        orrery.fill(&arm.union(&arm.translate(-1, 1)), steel(3));
        let planet = disc(cx + out, cy - 12, radius);
        orrery.fill(&planet, colour);
        orrery.shade(&planet.edge(3, 2), -1);
    }
    orrery.fill(
        &ellipse(cx + 60, cy - 11, 14, 3)
            .border(1)
            .filter(|x, y| y > cy - 12 || (x - cx - 60).abs() > 8),
        steel(4),
    );
    let sun = (cx, cy - 30);
    orrery.bevel(
        &union_all([
            ring(sun.0, sun.1, 22, 19),
            ellipse(sun.0, sun.1, 10, 21).border(2),
            ellipse(sun.0, sun.1, 21, 7).border(2),
        ]),
        gold(2),
    );
    orrery
}
