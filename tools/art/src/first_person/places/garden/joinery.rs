//! The garden's glasshouse and gate.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{azure, blush, gold, ivory, lagoon, meadow, mint};
use crate::draw::random::Rng;
use crate::draw::shape::{arch, disc, polar_angle, polar_point, rect, ring};
use crate::first_person::brickwork::{fixture, whole_tile};
use crate::first_person::places::flowers::{leaf, rose};
use crate::first_person::wood_and_metal::{brass_rivet, hoop, plank};

/// Two arched bays of white iron and faintly tinted glass, on a verdigris plinth.
pub fn glasshouse() -> Canvas {
    let mut canvas = Canvas::sprite(TILE, TILE);
    canvas.paint(&whole_tile(), |x, y| match (x % 64 + y) % 72 {
        0..7 | 11..13 => ivory(9).with_alpha(84),
        _ => lagoon(9).with_alpha(36),
    });
    for cx in [32, 96] {
        let bay = arch(cx, 40, 29, 112);
        let spandrel = rect(cx - 32, 6, 64, 34).difference(&bay);
        canvas.fill(&spandrel, blush(7).with_alpha(120));
        canvas.fill(
            &disc(cx, 40, 11).filter(|_, y| y < 40),
            gold(5).with_alpha(140),
        );
        let rays = ring(cx, 40, 29, 11).filter(|x, y| {
            y < 40 && ((polar_angle(cx, 40, x, y) * 10.0).rem_euclid(1.0) - 0.5).abs() > 0.42
        });
        let bars = bay.filter(|x, y| {
            y >= 39
                && (matches!((2 * (x - cx) + 1).abs(), 19 | 21) || matches!(y, 39 | 40 | 74 | 75))
        });
        let hub = ring(cx, 40, 12, 10).filter(|_, y| y < 40);
        let frame = bay.border(3).union(&rays).union(&bars).union(&hub);
        canvas.fill(&frame, ivory(9));
        canvas.fill(&frame.edge(1, 1).difference(&rays), mint(7));
    }
    for x in [-3, 61, 125] {
        canvas.vertical_cylinder(&rect(x, 0, 6, TILE), mint(5));
        canvas.bevel(&rect(x - 2, 38, 10, 4), mint(6));
    }
    canvas.bevel(&rect(-1, 0, TILE + 2, 7), mint(5));
    canvas.bevel(&rect(-1, 108, TILE + 2, 20), mint(4));
    for x in (4..TILE).step_by(32) {
        canvas.emboss(&rect(x, 113, 24, 10), -2);
    }
    canvas
}

/// A blue boarded door with a carved sunburst and a wreath of roses.
pub fn gate() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(azure(2)), &mut Rng(6));
    for x in (0..TILE).step_by(16) {
        plank(&mut canvas, rng, &rect(x, 0, 15, TILE), azure(5));
    }
    let fan = disc(64, 46, 36).filter(|_, y| y < 46);
    fixture(&mut canvas, &fan.dilate(3), ivory(8), 2);
    canvas.paint(&fan, |x, y| {
        gold(5 - ((polar_angle(64, 46, x, y) * 22.0).rem_euclid(1.0) * 3.0) as i32)
    });
    canvas.recess(&fan, 1);
    canvas.bevel(&disc(64, 46, 11).intersection(&fan), gold(4));
    fixture(&mut canvas, &whole_tile().border(8).erode(1), ivory(8), 2);
    for y in [52, 106] {
        fixture(
            &mut canvas,
            &rect(88, y, 38, 5).union(&disc(88, y + 2, 5)),
            gold(3),
            2,
        );
        for x in [87, 102, 117] {
            brass_rivet(&mut canvas, x, y + 1);
        }
    }
    for i in 0..18 {
        let turns = i as f32 / 18.0;
        let at = polar_point(64, 82, 15 + 4 * (i % 2), turns);
        leaf(&mut canvas, at, 6, turns + 0.2, meadow(5 + i % 2));
    }
    for i in 0..5 {
        rose(
            &mut canvas,
            polar_point(64, 82, 17, i as f32 / 5.0),
            5,
            blush(7),
        );
    }
    fixture(&mut canvas, &disc(20, 68, 5), gold(3), 1);
    hoop(&mut canvas, (20, 76), 8, 5, gold(4));
    canvas
}
