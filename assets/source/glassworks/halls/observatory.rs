//! The observatory: a telescope and an orrery under the open dome.

use super::fittings::{night, railing, town};
use super::scene::{Scene, layer, rows};
use super::{AXIS, HEIGHT, WIDTH};
use crate::canvas::Canvas;
use crate::chance::noise;
use crate::glassworks::figures::{spokes, toothed, union};
use crate::palette::{Ink, blue, gold, red, steel, teal, violet};
use crate::shape::{arch, bearing, disc, dots, oval, path, polygon, rect, ring, turned};
use image::RgbaImage;

/// The row on which the dome rests.
const SILL: i32 = 232;
const FLOOR: i32 = 272;

pub fn observatory() -> RgbaImage {
    let mut scene = night(11, violet(2), SILL + 20);
    heavens(&mut scene);
    scene.tint(
        &town(5, FLOOR - 4).plus(&rows(FLOOR - 4, FLOOR)),
        blue(1),
        70,
    );
    scene.lay(&dome());
    scene.lay(&floor());
    scene.haze(blue(1), 30);
    scene.tint(
        &oval(200, 310, 64, 9).plus(&oval(372, 320, 40, 6)),
        steel(0),
        40,
    );
    scene.lay(&telescope());
    scene.lay(&orrery(366, 250));
    scene.haze(blue(1), 30);
    scene.haze(steel(0), 28);
    scene.finish()
}

fn heavens(scene: &mut Scene) {
    for (breadth, ink) in [(50.0, violet(2)), (32.0, violet(3)), (15.0, violet(4))] {
        let stream = rows(0, SILL).keep(|x, y| {
            let ragged = 44.0 * noise(2, x, y, 26, 20) + 16.0 * noise(3, x, y, 6, 5) - 30.0;
            ((y - x + 130) as f32 * 0.7 + ragged).abs() < breadth
        });
        scene.tint(&stream, ink, 22);
    }
    for figure in [
        &[262, 40, 284, 52, 280, 76, 304, 84, 322, 66][..],
        &[150, 120, 168, 96, 190, 112, 176, 136, 150, 120, 138, 150],
    ] {
        scene.tint(&path(figure), blue(4), 22);
        scene.tint(&dots(figure).grow(1), blue(5), 35);
    }
}

fn dome() -> Canvas {
    // How far round the dome a pixel lies, from 0 at the middle: ribs meet above the picture.
    let meridian = |x: i32, y: i32| {
        let height = (SILL - y).max(0) as f32 / 290.0;
        (x.max(WIDTH - 1 - x) - AXIS) as f32 / (1.0 - height * height).sqrt()
    };
    let shell = rows(0, FLOOR).keep(|x, y| meridian(x, y) > 122.0);
    let mut dome = layer();
    dome.paint(&shell, |x, _| teal(if x < AXIS { 1 } else { 2 }));
    let sag = |x: i32, y: i32| y + (x - AXIS).pow(2) * (SILL - y) / 190_000;
    dome.bevel(&shell.keep(|x, y| y < SILL && sag(x, y) % 38 < 4), teal(2));
    let ribs = shell.keep(|x, y| (meridian(x, y) - 122.0) % 46.0 < 8.0);
    dome.raise(&ribs, steel(2), 2);
    dome.shade(
        &ribs
            .shrink(2)
            .keep(|x, y| y % 9 == 0 && (meridian(x, y) - 122.0) % 46.0 < 4.5),
        2,
    );
    let drum = shell.keep(|_, y| y >= SILL);
    dome.bevel(&railing(FLOOR - 26), steel(2));
    dome.fill(&drum, steel(2));
    for niche in [20, 52, 84].map(|x| arch(x, SILL + 20, 10, FLOOR - 4).mirror(AXIS)) {
        dome.fill(&niche, steel(1));
        dome.emboss(&niche.grow(1), -1);
    }
    dome.bevel(&drum.keep(|x, y| y < SILL + 4 + 3 * (x / 4 % 2)), gold(2));
    dome
}

fn floor() -> Canvas {
    let mut floor = layer();
    floor.paint(&rows(FLOOR, HEIGHT), |x, y| {
        let down = (y - 306) * 6;
        let circle = libm::hypotf((x - AXIS) as f32, down as f32) as i32 / 52;
        let sector = (bearing(AXIS, 0, x, down) * 24.0).floor() as i32;
        steel(1 + (circle + sector * (circle % 2)).rem_euclid(2))
    });
    floor.fill(
        &union([104, 156].map(|radius| oval(AXIS, 306, radius, radius / 6).rim(1))),
        gold(2),
    );
    floor
}

fn telescope() -> Canvas {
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

fn orrery(cx: i32, cy: i32) -> Canvas {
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
        orrery.ball(&disc(cx + out, cy - 12, radius), ink);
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
