//! The kiln: red and orange firebrick, strapped with scorched iron.

use super::fittings::{bolt_circle, chain, dial};
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::flame::draw_fire;
use crate::draw::palette::{azure, brick, fire, flint, glaze, gold, ivory, ochre, steel, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{arch, disc, ellipse, lathe, polyline, rect, ring};
use crate::first_person::brickwork::{band, bricks, fixture, streak, upright, whole_tile};
use crate::first_person::castle::smooth_noise::tiled;
use crate::first_person::machinery::pipe;
use crate::first_person::masonry::archway;
use crate::first_person::wood_and_metal::{hoop, plate, rivet};

/// Sooty firebrick, held by a riveted stay at each side and a tie between them.
pub fn wall() -> Canvas {
    let colours = [brick(5), brick(6), brick(6), brick(7), brick(7), brick(8)];
    let mut canvas = bricks(21, (32, 16), brick(2), &colours);
    band(&mut canvas, 108, 8, flint(4));
    upright(&mut canvas, -7, 14, flint(4));
    upright(&mut canvas, -2, 4, flint(6));
    streak(&mut canvas, 11, &whole_tile(), 0.4);
    for x in (22..112).step_by(20) {
        rivet(&mut canvas, x, 110);
    }
    fixture(&mut canvas, &rect(-10, 103, 20, 18), flint(5), 2);
    bolt_circle(&mut canvas, (0, 112), 8, 4, steel(5));
    canvas
}

/// A shut, round-headed iron door under a flue.
pub fn hatch() -> Canvas {
    let mut canvas = wall();
    pipe(&mut canvas, 64, 9, flint(5), &[4]);
    fixture(&mut canvas, &arch(64, 58, 38, 103), flint(4), 4);
    let leaf = arch(64, 58, 32, 98);
    canvas.fill(&leaf.dilate(1), flint(0));
    plate(&mut canvas, &mut Rng(3), &leaf, steel(3));
    streak(&mut canvas, 2, &leaf, 0.5);
    for y in [52, 82] {
        fixture(&mut canvas, &rect(24, y, 42, 6), flint(6), 2);
        fixture(&mut canvas, &rect(22, y - 3, 6, 12), steel(4), 2);
        for x in [36, 47, 58] {
            rivet(&mut canvas, x, y + 1);
        }
    }
    fixture(&mut canvas, &rect(74, 68, 30, 4), gold(3), 3);
    canvas.sphere(&disc(76, 70, 5), gold(3));
    dial(&mut canvas, (64, 39), 10, 0.27);
    canvas
}

/// A stoker's shovel, tongs, ladle and hook on a rail.
pub fn tools() -> Canvas {
    let mut canvas = wall();
    fixture(&mut canvas, &rect(14, 13, 100, 7), wood(2), 3);
    fixture(&mut canvas, &rect(28, 22, 4, 50), ivory(5), 4);
    let blade = lathe(30, &[3, 64, 4, 70, 12, 72, 12, 92, 6, 100]);
    fixture(&mut canvas, &blade, steel(5), 4);
    canvas.shade(&blade.filter(|x, _| x >= 30), -1);
    let arm = polyline(&[52, 22, 54, 50, 58, 66, 65, 76, 65, 84, 60, 92]).dilate(1);
    fixture(&mut canvas, &arm.mirror(58), steel(4), 4);
    rivet(&mut canvas, 56, 64);
    fixture(&mut canvas, &rect(82, 22, 3, 54), steel(4), 4);
    fixture(&mut canvas, &disc(84, 84, 11), gold(3), 4);
    canvas.fill(&disc(84, 84, 8), gold(2));
    canvas.recess(&disc(84, 84, 8), 3);
    chain(&mut canvas, 105, 18, 58);
    let hook = ring(105, 66, 8, 4).filter(|x, y| x > 103 || y > 64);
    fixture(&mut canvas, &hook, steel(5), 3);
    for x in [30, 58, 84] {
        hoop(&mut canvas, (x, 19), 5, 2, steel(5));
    }
    canvas
}

/// An alcove of newly fired pots.
pub fn pots() -> Canvas {
    const JAR: &[i32] = &[6, -28, 4, -24, 5, -21, 10, -16, 10, -9, 5, 0];
    const BOTTLE: &[i32] = &[3, -31, 2, -19, 7, -12, 7, -4, 4, 0];
    const BOWL: &[i32] = &[12, -13, 11, -7, 5, -2, 6, 0];
    let mut canvas = wall();
    let alcove = rect(20, 16, 88, 82);
    fixture(&mut canvas, &alcove.dilate(4), flint(4), 2);
    canvas.fill(&alcove, brick(2));
    canvas.recess(&alcove, 5);
    let shelves = [
        (54, [(JAR, azure(5)), (BOWL, ivory(6)), (BOTTLE, glaze(5))]),
        (95, [(BOTTLE, ivory(6)), (JAR, ochre(6)), (BOWL, azure(5))]),
    ];
    for (base, wares) in shelves {
        for (x, (profile, colour)) in [37, 65, 92].into_iter().zip(wares) {
            let pot = lathe(x, profile).translate(0, base);
            canvas.shadow(&pot, 4);
            canvas.vertical_cylinder(&pot, colour);
            canvas.shade(&pot.filter(|_, y| matches!(base - y, 7 | 10 | 11)), -3);
            canvas.shade(&pot.edge(0, -1), 1);
        }
        fixture(&mut canvas, &rect(18, base, 92, 4), ivory(4), 3);
    }
    canvas
}

/// An open fire behind an arch, whose flames can glow.
pub fn fire_mouth() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(4));
    let opening = archway(&mut canvas, 56, 31, 100, ochre(4));
    let mut inside = Canvas::tile(fire(1));
    inside.fill(&ellipse(64, 96, 38, 56), fire(2));
    let tongues = [[42, 10, 42], [86, 10, 46], [55, 12, 62], [72, 13, 56]];
    draw_fire(&mut inside, 99, &tongues, 0.1);
    for x in (34..98).step_by(7) {
        let coal = ellipse(x, rng.between(95, 99), 5, 4);
        inside.fill(&coal.dilate(1), fire(4));
        inside.sphere(&coal, brick(2));
    }
    canvas.paint(&opening, |x, y| inside.get(x, y).unwrap_or(fire(1)));
    canvas.fill(&opening.edge(-2, -2), brick(1));
    fixture(&mut canvas, &rect(18, 100, 92, 6), flint(5), 3);
    canvas
}

/// Iron tread plates, rusted at the edges.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(brick(1)), &mut Rng(6));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (left, top) = (64 * i, 64 * j);
        let sheet = rect(left, top, 63, 63);
        plate(&mut canvas, rng, &sheet, flint(5 + (i + j) % 2));
        canvas.paint(&sheet.erode(1).filter(|x, y| rust(x, y) > 0.0), |x, y| {
            brick(3 + i32::from(rust(x, y) > 0.3))
        });
        for (u, v) in rect(0, 0, 5, 5).points() {
            let lean = if (u + v) % 2 == 0 { 2 } else { -2 };
            let rib =
                polyline(&[-2, -lean, 2, lean]).translate(left + 11 + 10 * u, top + 11 + 10 * v);
            canvas.shadow(&rib, 1);
            canvas.shade(&rib, 3);
        }
        for (u, v) in rect(0, 0, 2, 2).points() {
            rivet(&mut canvas, left + 3 + 54 * u, top + 3 + 54 * v);
        }
    }
    canvas
}

/// Returns how rusty the floor is at a texel. Above 0 is rust, which spreads from the joints.
fn rust(x: i32, y: i32) -> f32 {
    let inset = |at: i32| (at % 64).min(63 - at % 64) as f32;
    0.5 * tiled(1, x, y, 8, 8) + 0.2 * tiled(2, x, y, 40, 40) + 0.25 - inset(x).min(inset(y)) / 18.0
}

/// Blackened brick between crossed girders.
pub fn ceiling() -> Canvas {
    let mut canvas = bricks(
        9,
        (16, 8),
        brick(1),
        &[brick(3), brick(4), brick(4), brick(5)],
    );
    canvas.shade(&whole_tile().filter(|x, y| tiled(5, x, y, 4, 4) > 0.15), -1);
    upright(&mut canvas, -5, 10, flint(3));
    band(&mut canvas, -8, 16, flint(4));
    for x in (6..TILE).step_by(16) {
        rivet(&mut canvas, x, -2);
    }
    canvas
}
