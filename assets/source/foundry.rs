//! The foundry: riveted steel and brass, and the machines set into it.

use crate::canvas::{Canvas, TILE};
use crate::chance::Dice;
use crate::flame::blaze;
use crate::joinery::{bar_handle, bars, brass_rivet, hoop, plate, rivet};
use crate::machinery::{impeller, pipe};
use crate::masonry::{block, door_slot, smooth_stone};
use crate::palette::{Ink, blue, fire, gold, leaf, red, rose, sand, steel, teal, wood};
use crate::shape::{Point, Shape, arch, around, bearing, disc, path, rect, ring};

pub fn wall() -> Canvas {
    let (mut c, dice) = (Canvas::tile(steel(1)), &mut Dice(11));
    for (left, top, height) in [(0, 0, 42), (32, 42, 42), (0, 94, 34)] {
        for x in [left, left + 64] {
            plate(&mut c, dice, &rect(x, top, 63, height - 1), steel(5));
            for column in (x + 3..x + 60).step_by(9) {
                rivet(&mut c, column, top + 3);
                rivet(&mut c, column, top + height - 8);
                if (column + top) % 7 == 0 && dice.one_in(2) {
                    rust(&mut c, dice, column, top + 7);
                }
            }
        }
    }
    c.shade(&rect(0, 93, TILE, 3), -2);
    c.roller(&rect(0, 84, TILE, 9), gold(3));
    for x in (6..TILE).step_by(16) {
        brass_rivet(&mut c, x, 87);
    }
    c
}

/// A stain running down from a rivet.
fn rust(c: &mut Canvas, dice: &mut Dice, x: i32, y: i32) {
    let length = dice.between(5, 12);
    c.shade(&rect(x, y, 3, length), -1);
    c.shade(&rect(x + 1, y + length, 1, 4), -1);
    c.fill(&rect(x + 1, y, 1, length - 1), sand(3));
    c.fill(&rect(x + 1, y, 2, length / 3), sand(2));
}

/// Firebricks in a basket weave.
pub fn floor() -> Canvas {
    let (mut c, dice) = (Canvas::tile(rose(2)), &mut Dice(19));
    for (i, j) in rect(0, 0, 4, 4).points() {
        for half in [0, 16] {
            let brick = match (i + j) % 2 {
                0 => block(dice, 32 * i, 32 * j + half, 32, 16),
                _ => block(dice, 32 * i + half, 32 * j, 16, 32),
            };
            smooth_stone(&mut c, dice, &brick, rose(4));
            c.fill(&brick.edge(0, 1), rose(3));
        }
    }
    c
}

pub fn ceiling() -> Canvas {
    let mut c = Canvas::tile(steel(4));
    let corrugation = |x: i32, _| steel([5, 5, 4, 4, 3, 3, 4, 4][x as usize % 8]);
    c.paint(&rect(0, 0, TILE, TILE), corrugation);
    for y in [22, 86] {
        c.shade(&rect(0, y - 1, TILE, 24), -2);
        c.fill(&rect(0, y, TILE, 20), steel(2));
        for x in (0..TILE).step_by(32) {
            let brace = path(&[x, y + 3, x + 16, y + 16, x + 32, y + 3]);
            c.bevel(&brace.grow(1), steel(4));
        }
        for flange in [y, y + 15] {
            c.roller(&rect(0, flange, TILE, 5), steel(5));
        }
        for x in (0..TILE).step_by(32) {
            brass_rivet(&mut c, x - 1, y + 1);
            brass_rivet(&mut c, x + 15, y + 16);
        }
    }
    c
}

/// A riveted steel box on a wall.
fn housing(c: &mut Canvas, [x, y, width, height]: [i32; 4], ink: Ink) {
    let shape = rect(x, y, width, height).worn(2);
    c.shadow(&shape.grow(1), 3);
    c.fill(&shape.grow(1), steel(1));
    plate(c, &mut Dice(x as u32), &shape, ink);
    for (i, j) in rect(0, 0, 2, 2).points() {
        brass_rivet(c, x + 3 + i * (width - 10), y + 3 + j * (height - 10));
    }
}

fn warning_stripes(c: &mut Canvas, band: &Shape) {
    c.paint(band, |x, y| [gold(4), steel(1)][(x + y) as usize / 8 % 2]);
    c.emboss(band, 1);
}

pub fn door() -> Canvas {
    let (mut c, dice) = (Canvas::tile(steel(1)), &mut Dice(2));
    plate(&mut c, dice, &rect(0, 0, TILE, TILE), steel(4));
    housing(&mut c, [29, 9, 88, 66], teal(4));
    housing(&mut c, [29, 81, 88, 22], teal(4));
    for x in (42..104).step_by(7) {
        c.fill(&rect(x, 86, 3, 12), teal(1));
        c.shade(&rect(x + 3, 86, 1, 12), 2);
    }
    warning_stripes(&mut c, &rect(2, 111, 124, 14));
    let glass = disc(73, 42, 18);
    c.fill(&glass, blue(3));
    let streak = |x: i32, y: i32| matches!(x + y, 100..=107 | 111..=112);
    c.shade(&glass.keep(streak), 1);
    c.recess(&glass, 4);
    c.fill(&ring(73, 42, 26, 16), gold(1));
    hoop(&mut c, (73, 42), 25, 17, gold(3));
    for i in 0..8 {
        let (x, y) = around(73, 42, 22, i as f32 / 8.0);
        brass_rivet(&mut c, x - 1, y - 1);
    }
    for y in [8, 21, 34, 89, 102] {
        rivet(&mut c, 14, y);
    }
    bar_handle(&mut c);
    c
}

pub fn jamb() -> Canvas {
    let mut c = wall();
    let band = rect(38, 0, 52, TILE);
    c.fill(&rect(37, 0, 54, TILE), steel(1));
    warning_stripes(&mut c, &band);
    door_slot(&mut c, steel(4), rivet);
    c
}

pub fn pipes() -> Canvas {
    let mut c = wall();
    for y in [32, 100] {
        c.shadow(&rect(28, y - 1, 70, 10), 4);
        c.fill(&rect(28, y - 1, 70, 10), wood(1));
        c.roller(&rect(28, y, 70, 8), wood(4));
    }
    pipe(&mut c, 26, 6, wood(4), &[20, 70, 112]);
    pipe(&mut c, 62, 11, gold(3), &[10, 38, 82, 114]);
    pipe(&mut c, 100, 7, steel(5), &[18, 60, 112]);
    let spokes = rect(60, 50, 4, 28).plus(&rect(48, 62, 28, 4));
    let wheel = ring(62, 64, 17, 12).plus(&spokes);
    c.shadow(&wheel.grow(1), 3);
    c.fill(&wheel.grow(1), red(1));
    c.bevel(&spokes, red(3));
    hoop(&mut c, (62, 64), 17, 12, red(3));
    c.fill(&disc(62, 64, 5), red(1));
    c.ball(&disc(62, 64, 4), gold(4));
    c
}

pub fn furnace() -> Canvas {
    let (mut c, dice) = (wall(), &mut Dice(5));
    pipe(&mut c, 64, 13, steel(3), &[6]);
    housing(&mut c, [18, 22, 92, 101], steel(3));
    let mouth = arch(64, 62, 28, 96);
    c.fill(&mouth.grow(6), gold(1));
    c.raise(&mouth.grow(5), gold(3), 3);
    c.emboss(&mouth.grow(1), -1);
    c.fill(&mouth, fire(1));
    c.fill(&disc(64, 84, 38).within(&mouth), fire(2));
    c.recess(&mouth, 3);
    let tongues = [
        [42, 6, 27],
        [51, 6, 41],
        [57, 9, 26],
        [64, 7, 50],
        [72, 9, 25],
        [77, 6, 39],
        [86, 5, 29],
    ];
    blaze(&mut c, 94, &tongues, 0.1);
    for x in (38..92).step_by(5) {
        let coal = disc(x, dice.between(92, 95), 4).within(&mouth);
        c.fill(&coal.grow(1).within(&mouth), fire(5));
        c.bevel(&coal, fire(dice.between(1, 2)));
    }
    bars(&mut c, &mouth.keep(|_, y| y > 78), 10, 2);
    c.roller(&rect(36, 81, 56, 3), steel(2));
    for x in (38..90).step_by(7) {
        c.fill(&rect(x, 108, 4, 10), fire(1));
        c.fill(&rect(x + 1, 112, 3, 6), fire(4));
        c.fill(&rect(x + 1, 116, 3, 2), fire(5));
    }
    c
}

/// A dial whose needle points `reading` turns clockwise from the top.
fn gauge(c: &mut Canvas, (cx, cy): Point, radius: i32, reading: f32) {
    let face = disc(cx, cy, radius - 3);
    c.fill(&disc(cx, cy, radius + 1), gold(1));
    hoop(c, (cx, cy), radius, radius - 3, gold(3));
    c.fill(&face, sand(8));
    c.recess(&face, 2);
    let scale = ring(cx, cy, radius - 4, radius - 7);
    let danger = |x, y| (0.2..0.38).contains(&bearing(cx, cy, x, y));
    c.fill(&scale.keep(danger), red(4));
    let marks = radius / 4;
    for i in -marks..=marks {
        let turns = 0.375 * i as f32 / marks as f32;
        let [(x, y), (u, v)] = [5, 7].map(|inset| around(cx, cy, radius - inset, turns));
        c.fill(&path(&[x, y, u, v]), steel(2));
    }
    let (x, y) = around(cx, cy, radius - 6, reading);
    let needle = path(&[cx, cy, x, y]);

    c.fill(&needle.plus(&needle.shift(-1, 0)), red(2));
    c.bevel(&disc(cx, cy, 2), steel(2));
}

pub fn gauges() -> Canvas {
    let mut c = wall();
    for x in [40, 88] {
        pipe(&mut c, x, 3, gold(3), &[8, 112]);
    }
    housing(&mut c, [15, 22, 98, 82], steel(3));
    gauge(&mut c, (46, 51), 22, 0.125);
    gauge(&mut c, (89, 43), 14, -0.125);
    gauge(&mut c, (89, 77), 14, 0.25);
    for (x, ink) in [(31, leaf(4)), (46, gold(4)), (61, red(3))] {
        hoop(&mut c, (x, 83), 6, 4, steel(6));
        c.ball(&disc(x, 83, 4), ink);
        c.raise(&rect(x - 5, 93, 10, 4), gold(3), 1);
    }
    c
}

pub fn vent() -> Canvas {
    let mut c = wall();
    housing(&mut c, [19, 15, 90, 90], steel(4));
    impeller(&mut c, (64, 60), 36, 6);
    hoop(&mut c, (64, 60), 40, 35, gold(3));
    let guard = rect(28, 59, 72, 2).plus(&rect(63, 24, 2, 72));
    c.raise(&guard, gold(3), 2);
    c.fill(&disc(64, 60, 9), gold(1));
    c.ball(&disc(64, 60, 8), gold(3));
    c
}
