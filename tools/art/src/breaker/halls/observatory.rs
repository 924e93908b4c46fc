//! The observatory: a telescope and an orrery under the open dome.

use super::fittings::{night, railing, town};
use super::instruments::{orrery, telescope};
use super::scene::{Scene, layer, rows};
use super::{AXIS, HEIGHT, WIDTH};
use crate::canvas::Canvas;
use crate::chance::noise;
use crate::glassworks::figures::union;
use crate::palette::{blue, gold, steel, teal, violet};
use crate::shape::{arch, bearing, dots, oval, path};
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
    scene.haze(steel(1), 34);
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
