//! The Breaker's observatory background: a telescope and an orrery under an open dome.

use super::compositor::{Compositor, layer, rows};
use super::instruments::{orrery, telescope};
use super::shared::{night_sky, railing, town};
use super::{CENTRE_X, HEIGHT, WIDTH};
use crate::draw::canvas::Canvas;
use crate::draw::palette::{blue, gold, steel, teal, violet};
use crate::draw::random::noise;
use crate::draw::shape::{arch, dots, ellipse, polar_angle, polyline, union_all};
use image::RgbaImage;

/// The row on which the dome rests.
const SILL: i32 = 232;
const FLOOR: i32 = 272;

/// Draws the background.
pub fn draw() -> RgbaImage {
    let mut scene = night_sky(11, violet(2), SILL + 20);
    galaxy_and_constellations(&mut scene);
    scene.tint(
        &town(5, FLOOR - 4).union(&rows(FLOOR - 4, FLOOR)),
        blue(1),
        70,
    );
    scene.draw(&dome());
    scene.draw(&floor());
    scene.haze(blue(1), 30);
    scene.tint(
        &ellipse(200, 310, 64, 9).union(&ellipse(372, 320, 40, 6)),
        steel(0),
        40,
    );
    scene.draw(&telescope());
    scene.draw(&orrery(366, 250));
    scene.haze(blue(1), 30);
    scene.haze(steel(1), 34);
    scene.finish()
}

fn galaxy_and_constellations(scene: &mut Compositor) {
    for (breadth, colour) in [(50.0, violet(2)), (32.0, violet(3)), (15.0, violet(4))] {
        let stream = rows(0, SILL).filter(|x, y| {
            let ragged = 44.0 * noise(2, x, y, 26, 20) + 16.0 * noise(3, x, y, 6, 5) - 30.0;
            ((y - x + 130) as f32 * 0.7 + ragged).abs() < breadth
        });
        scene.tint(&stream, colour, 22);
    }
    for figure in [
        &[262, 40, 284, 52, 280, 76, 304, 84, 322, 66][..],
        &[150, 120, 168, 96, 190, 112, 176, 136, 150, 120, 138, 150],
    ] {
        scene.tint(&polyline(figure), blue(4), 22);
        scene.tint(&dots(figure).dilate(1), blue(5), 35);
    }
}

fn dome() -> Canvas {
    // How far around the dome a pixel lies, from 0 at the middle: ribs meet above the picture.
    let meridian = |x: i32, y: i32| {
        let height = (SILL - y).max(0) as f32 / 290.0;
        (x.max(WIDTH - 1 - x) - CENTRE_X) as f32 / (1.0 - height * height).sqrt()
    };
    let shell = rows(0, FLOOR).filter(|x, y| meridian(x, y) > 122.0);
    let mut dome = layer();
    dome.paint(&shell, |x, _| teal(if x < CENTRE_X { 1 } else { 2 }));
    let sag = |x: i32, y: i32| y + (x - CENTRE_X).pow(2) * (SILL - y) / 190_000;
    dome.bevel(
        &shell.filter(|x, y| y < SILL && sag(x, y) % 38 < 4),
        teal(2),
    );
    let ribs = shell.filter(|x, y| (meridian(x, y) - 122.0) % 46.0 < 8.0);
    dome.bevel_with_shadow(&ribs, steel(2), 2);
    dome.shade(
        &ribs
            .erode(2)
            .filter(|x, y| y % 9 == 0 && (meridian(x, y) - 122.0) % 46.0 < 4.5),
        2,
    );
    let drum = shell.filter(|_, y| y >= SILL);
    dome.bevel(&railing(FLOOR - 26), steel(2));
    dome.fill(&drum, steel(2));
    for niche in [20, 52, 84].map(|x| arch(x, SILL + 20, 10, FLOOR - 4).mirror(CENTRE_X)) {
        dome.fill(&niche, steel(1));
        dome.emboss(&niche.dilate(1), -1);
    }
    dome.bevel(&drum.filter(|x, y| y < SILL + 4 + 3 * (x / 4 % 2)), gold(2));
    dome
}

fn floor() -> Canvas {
    let mut floor = layer();
    floor.paint(&rows(FLOOR, HEIGHT), |x, y| {
        let down = (y - 306) * 6;
        let circle = libm::hypotf((x - CENTRE_X) as f32, down as f32) as i32 / 52;
        let sector = (polar_angle(CENTRE_X, 0, x, down) * 24.0).floor() as i32;
        steel(1 + (circle + sector * (circle % 2)).rem_euclid(2))
    });
    floor.fill(
        &union_all([104, 156].map(|radius| ellipse(CENTRE_X, 306, radius, radius / 6).border(1))),
        gold(2),
    );
    floor
}
