//! The `foundry` theme's textures: riveted steel and brass, and landmark walls with machines.

use super::machinery::{impeller, pipe};
use super::masonry::{block, door_slot, smooth_stone};
use super::wood_and_metal::{bar_handle, bars, brass_rivet, hoop, plate, rivet};
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::flame::draw_fire;
use crate::draw::palette::{Colour, blue, fire, gold, leaf, red, rose, sand, steel, teal, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{
    Point, Shape, arch, disc, polar_angle, polar_point, polyline, rect, ring,
};

/// Riveted steel plates with a brass rail.
pub fn wall() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(1)), &mut Rng(11));
    for (left, top, height) in [(0, 0, 42), (32, 42, 42), (0, 94, 34)] {
        for x in [left, left + 64] {
            plate(&mut canvas, rng, &rect(x, top, 63, height - 1), steel(5));
            for column in (x + 3..x + 60).step_by(9) {
                rivet(&mut canvas, column, top + 3);
                rivet(&mut canvas, column, top + height - 8);
                if (column + top) % 7 == 0 && rng.one_in(2) {
                    rust(&mut canvas, rng, column, top + 7);
                }
            }
        }
    }
    canvas.shade(&rect(0, 93, TILE, 3), -2);
    canvas.horizontal_cylinder(&rect(0, 84, TILE, 9), gold(3));
    for x in (6..TILE).step_by(16) {
        brass_rivet(&mut canvas, x, 87);
    }
    canvas
}

/// A stain running down from a rivet.
fn rust(canvas: &mut Canvas, rng: &mut Rng, x: i32, y: i32) {
    let length = rng.between(5, 12);
    canvas.shade(&rect(x, y, 3, length), -1);
    canvas.shade(&rect(x + 1, y + length, 1, 4), -1);
    canvas.fill(&rect(x + 1, y, 1, length - 1), sand(3));
    canvas.fill(&rect(x + 1, y, 2, length / 3), sand(2));
}

/// Firebricks in a basket weave.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(rose(2)), &mut Rng(19));
    for (i, j) in rect(0, 0, 4, 4).points() {
        for half in [0, 16] {
            let brick = match (i + j) % 2 {
                0 => block(rng, 32 * i, 32 * j + half, 32, 16),
                _ => block(rng, 32 * i + half, 32 * j, 16, 32),
            };
            smooth_stone(&mut canvas, rng, &brick, rose(4));
            canvas.fill(&brick.edge(0, 1), rose(3));
        }
    }
    canvas
}

/// Corrugated steel under two trusses.
pub fn ceiling() -> Canvas {
    let mut canvas = Canvas::tile(steel(4));
    let corrugation = |x: i32, _| steel([5, 5, 4, 4, 3, 3, 4, 4][x as usize % 8]);
    canvas.paint(&rect(0, 0, TILE, TILE), corrugation);
    for y in [22, 86] {
        canvas.shade(&rect(0, y - 1, TILE, 24), -2);
        canvas.fill(&rect(0, y, TILE, 20), steel(2));
        for x in (0..TILE).step_by(32) {
            let brace = polyline(&[x, y + 3, x + 16, y + 16, x + 32, y + 3]);
            canvas.bevel(&brace.dilate(1), steel(4));
        }
        for flange in [y, y + 15] {
            canvas.horizontal_cylinder(&rect(0, flange, TILE, 5), steel(5));
        }
        for x in (0..TILE).step_by(32) {
            brass_rivet(&mut canvas, x - 1, y + 1);
            brass_rivet(&mut canvas, x + 15, y + 16);
        }
    }
    canvas
}

/// A riveted steel box on a wall.
fn housing(canvas: &mut Canvas, [x, y, width, height]: [i32; 4], colour: Colour) {
    let shape = rect(x, y, width, height).round_corners(2);
    canvas.shadow(&shape.dilate(1), 3);
    canvas.fill(&shape.dilate(1), steel(1));
    plate(canvas, &mut Rng(x as u32), &shape, colour);
    for (i, j) in rect(0, 0, 2, 2).points() {
        brass_rivet(canvas, x + 3 + i * (width - 10), y + 3 + j * (height - 10));
    }
}

fn warning_stripes(canvas: &mut Canvas, band: &Shape) {
    canvas.paint(band, |x, y| [gold(4), steel(1)][(x + y) as usize / 8 % 2]);
    canvas.emboss(band, 1);
}

/// A steel door with a porthole and warning stripes.
pub fn door() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(1)), &mut Rng(2));
    plate(&mut canvas, rng, &rect(0, 0, TILE, TILE), steel(4));
    housing(&mut canvas, [29, 9, 88, 66], teal(4));
    housing(&mut canvas, [29, 81, 88, 22], teal(4));
    for x in (42..104).step_by(7) {
        canvas.fill(&rect(x, 86, 3, 12), teal(1));
        canvas.shade(&rect(x + 3, 86, 1, 12), 2);
    }
    warning_stripes(&mut canvas, &rect(2, 111, 124, 14));
    let glass = disc(73, 42, 18);
    canvas.fill(&glass, blue(3));
    let streak = |x: i32, y: i32| matches!(x + y, 100..=107 | 111..=112);
    canvas.shade(&glass.filter(streak), 1);
    canvas.recess(&glass, 4);
    canvas.fill(&ring(73, 42, 26, 16), gold(1));
    hoop(&mut canvas, (73, 42), 25, 17, gold(3));
    for i in 0..8 {
        let (x, y) = polar_point(73, 42, 22, i as f32 / 8.0);
        brass_rivet(&mut canvas, x - 1, y - 1);
    }
    for y in [8, 21, 34, 89, 102] {
        rivet(&mut canvas, 14, y);
    }
    bar_handle(&mut canvas);
    canvas
}

/// The wall beside a door, with the slot that the door slides into.
pub fn jamb() -> Canvas {
    let mut canvas = wall();
    let band = rect(38, 0, 52, TILE);
    canvas.fill(&rect(37, 0, 54, TILE), steel(1));
    warning_stripes(&mut canvas, &band);
    door_slot(&mut canvas, steel(4), rivet);
    canvas
}

/// The wall with three pipes and a valve wheel.
pub fn pipes() -> Canvas {
    let mut canvas = wall();
    for y in [32, 100] {
        canvas.shadow(&rect(28, y - 1, 70, 10), 4);
        canvas.fill(&rect(28, y - 1, 70, 10), wood(1));
        canvas.horizontal_cylinder(&rect(28, y, 70, 8), wood(4));
    }
    pipe(&mut canvas, 26, 6, wood(4), &[20, 70, 112]);
    pipe(&mut canvas, 62, 11, gold(3), &[10, 38, 82, 114]);
    pipe(&mut canvas, 100, 7, steel(5), &[18, 60, 112]);
    let spokes = rect(60, 50, 4, 28).union(&rect(48, 62, 28, 4));
    let wheel = ring(62, 64, 17, 12).union(&spokes);
    canvas.shadow(&wheel.dilate(1), 3);
    canvas.fill(&wheel.dilate(1), red(1));
    canvas.bevel(&spokes, red(3));
    hoop(&mut canvas, (62, 64), 17, 12, red(3));
    canvas.fill(&disc(62, 64, 5), red(1));
    canvas.sphere(&disc(62, 64, 4), gold(4));
    canvas
}

/// The wall with a burning furnace.
pub fn furnace() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(5));
    pipe(&mut canvas, 64, 13, steel(3), &[6]);
    housing(&mut canvas, [18, 22, 92, 101], steel(3));
    let mouth = arch(64, 62, 28, 96);
    canvas.fill(&mouth.dilate(6), gold(1));
    canvas.bevel_with_shadow(&mouth.dilate(5), gold(3), 3);
    canvas.emboss(&mouth.dilate(1), -1);
    canvas.fill(&mouth, fire(1));
    canvas.fill(&disc(64, 84, 38).intersection(&mouth), fire(2));
    canvas.recess(&mouth, 3);
    let tongues = [
        [42, 6, 27],
        [51, 6, 41],
        [57, 9, 26],
        [64, 7, 50],
        [72, 9, 25],
        [77, 6, 39],
        [86, 5, 29],
    ];
    draw_fire(&mut canvas, 94, &tongues, 0.1);
    for x in (38..92).step_by(5) {
        let coal = disc(x, rng.between(92, 95), 4).intersection(&mouth);
        canvas.fill(&coal.dilate(1).intersection(&mouth), fire(5));
        canvas.bevel(&coal, fire(rng.between(1, 2)));
    }
    bars(&mut canvas, &mouth.filter(|_, y| y > 78), 10, 2);
    canvas.horizontal_cylinder(&rect(36, 81, 56, 3), steel(2));
    for x in (38..90).step_by(7) {
        canvas.fill(&rect(x, 108, 4, 10), fire(1));
        canvas.fill(&rect(x + 1, 112, 3, 6), fire(4));
        canvas.fill(&rect(x + 1, 116, 3, 2), fire(5));
    }
    canvas
}

/// A dial whose needle points `reading` turns clockwise from the top.
fn gauge(canvas: &mut Canvas, (cx, cy): Point, radius: i32, reading: f32) {
    let face = disc(cx, cy, radius - 3);
    canvas.fill(&disc(cx, cy, radius + 1), gold(1));
    hoop(canvas, (cx, cy), radius, radius - 3, gold(3));
    canvas.fill(&face, sand(8));
    canvas.recess(&face, 2);
    let scale = ring(cx, cy, radius - 4, radius - 7);
    let danger = |x, y| (0.2..0.38).contains(&polar_angle(cx, cy, x, y));
    canvas.fill(&scale.filter(danger), red(4));
    let marks = radius / 4;
    for i in -marks..=marks {
        let turns = 0.375 * i as f32 / marks as f32;
        let [(x, y), (u, v)] = [5, 7].map(|inset| polar_point(cx, cy, radius - inset, turns));
        canvas.fill(&polyline(&[x, y, u, v]), steel(2));
    }
    let (x, y) = polar_point(cx, cy, radius - 6, reading);
    let needle = polyline(&[cx, cy, x, y]);

    canvas.fill(&needle.union(&needle.translate(-1, 0)), red(2));
    canvas.bevel(&disc(cx, cy, 2), steel(2));
}

/// The wall with a panel of three gauges.
pub fn gauges() -> Canvas {
    let mut canvas = wall();
    for x in [40, 88] {
        pipe(&mut canvas, x, 3, gold(3), &[8, 112]);
    }
    housing(&mut canvas, [15, 22, 98, 82], steel(3));
    gauge(&mut canvas, (46, 51), 22, 0.125);
    gauge(&mut canvas, (89, 43), 14, -0.125);
    gauge(&mut canvas, (89, 77), 14, 0.25);
    for (x, colour) in [(31, leaf(4)), (46, gold(4)), (61, red(3))] {
        hoop(&mut canvas, (x, 83), 6, 4, steel(6));
        canvas.sphere(&disc(x, 83, 4), colour);
        canvas.bevel_with_shadow(&rect(x - 5, 93, 10, 4), gold(3), 1);
    }
    canvas
}

/// The wall with an extractor fan.
pub fn vent() -> Canvas {
    let mut canvas = wall();
    housing(&mut canvas, [19, 15, 90, 90], steel(4));
    impeller(&mut canvas, (64, 60), 36, 6);
    hoop(&mut canvas, (64, 60), 40, 35, gold(3));
    let guard = rect(28, 59, 72, 2).union(&rect(63, 24, 2, 72));
    canvas.bevel_with_shadow(&guard, gold(3), 2);
    canvas.fill(&disc(64, 60, 9), gold(1));
    canvas.sphere(&disc(64, 60, 8), gold(3));
    canvas
}
