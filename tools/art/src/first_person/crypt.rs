//! The `crypt` theme's textures: blue-green stone, and landmark walls to navigate by.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::random::{Rng, noise};

use super::masonry::{archway, block, course, door_slot, sill, smooth_stone, stone};
use super::plants;
use super::wood_and_metal::{bar_handle, bars, brass_rivet, hoop, rivet};
use crate::draw::palette::{fire, glow, gold, leaf, sand, steel, teal};
use crate::draw::shape::{
    arch, diamond, disc, ellipse, lathe, polar_angle, polar_point, polyline, rect, ring,
};

/// Irregular courses of stone blocks.
pub fn wall() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(teal(2)), &mut Rng(31));
    let courses: [(_, &[i32]); 7] = [
        ((0, 22), &[10, 52, 92]),
        ((22, 34), &[0, 27, 62, 82, 108]),
        ((34, 56), &[15, 44, 90]),
        ((56, 75), &[30, 70, 118]),
        ((75, 87), &[8, 40, 61, 96]),
        ((87, 109), &[22, 72, 110]),
        ((109, 128), &[0, 38, 63, 100]),
    ];
    for (rows, joints) in courses {
        course(
            &mut canvas,
            rng,
            rows,
            joints,
            &[teal(5), teal(4), teal(5), teal(5), teal(5)],
        );
    }
    canvas
}

/// Square slabs with diamond inlays.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(2)), &mut Rng(17));
    let corners = rect(0, 0, 4, 4);
    for (i, j) in corners.points() {
        let slab = block(rng, 32 * i, 32 * j, 32, 32);
        stone(&mut canvas, rng, &slab, steel(5));
        canvas.fill(&slab.edge(0, -1), steel(6));
    }
    for (i, j) in corners.filter(|i, j| i % 2 == 1 && j % 2 == 1).points() {
        canvas.fill(&diamond(32 * i, 32 * j, 9, 9), steel(2));
        canvas.bevel(&diamond(32 * i, 32 * j, 8, 8), steel(5));
        canvas.bevel(&diamond(32 * i, 32 * j, 5, 5), teal(3));
    }
    canvas
}

/// Four coffers, each with a rosette.
pub fn ceiling() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(teal(2)), &mut Rng(6));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (64 * i, 64 * j);
        stone(&mut canvas, rng, &rect(x, y, 63, 63), teal(5));
        for (inset, level) in [(8, 4), (14, 3)] {
            let coffer = rect(x, y, 64, 64).erode(inset);
            canvas.fill(&coffer, teal(level));
            canvas.emboss(&coffer.dilate(1), -2);
        }
        for (dx, dy) in [(-6, 0), (6, 0), (0, -6), (0, 6)] {
            let petal = disc(x + 32 + dx, y + 32 + dy, 5);
            canvas.shadow(&petal, 2);
            canvas.sphere(&petal, teal(5));
        }
        canvas.shadow(&disc(x + 32, y + 32, 4), 1);
        canvas.sphere(&disc(x + 32, y + 32, 4), gold(3));
    }
    canvas
}

/// A stone door with a glowing crescent moon.
pub fn door() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(2)), &mut Rng(14));
    smooth_stone(&mut canvas, rng, &rect(0, 0, TILE, TILE), steel(5));
    let panel = arch(68, 52, 40, 116);
    let border = rect(3, 3, 122, 122);
    canvas.emboss(&rect(0, 0, TILE, TILE), 2);
    canvas.groove(&border.border(1), 2);
    canvas.bevel_with_shadow(&arch(68, 52, 44, 120), gold(3), 2);
    canvas.emboss(&panel.dilate(1), -1);
    canvas.fill(&panel, teal(3));
    let ray = |x, y| (polar_angle(68, 54, x, y) * 24.0 + 24.5) as i32 % 2 == 0;
    canvas.shade(&panel.filter(ray), 1);
    canvas.recess(&panel, 3);
    canvas.fill(&disc(68, 54, 22), teal(2));
    hoop(&mut canvas, (68, 54), 24, 21, gold(3));
    let moon = disc(68, 54, 16).difference(&disc(75, 50, 13));
    canvas.bevel_with_shadow(&moon, glow(3), 2);
    canvas.fill(
        &moon
            .difference(&disc(71, 53, 15))
            .filter(|x, y| x + y < 128),
        glow(4),
    );
    canvas.bevel(&diamond(76, 50, 4, 6), glow(4));
    for (x, size) in [(48, 5), (68, 8), (88, 5)] {
        let stud = diamond(x, 100, size, size + 2);
        canvas.bevel_with_shadow(&stud, gold(3), 2);
        canvas.shade(&stud.filter(|column, y| column < x && y < 100), 1);
        canvas.shade(&stud.filter(|column, y| column >= x && y >= 100), -1);
    }
    for y in [7, 28, 97, 118] {
        brass_rivet(&mut canvas, 13, y);
        brass_rivet(&mut canvas, 118, y);
    }
    bar_handle(&mut canvas);
    canvas
}

/// The wall beside a door, with the slot that the door slides into.
pub fn jamb() -> Canvas {
    let mut canvas = wall();
    door_slot(&mut canvas, steel(4), brass_rivet);
    canvas
}

const SKULL: &str = "
    .....22222222.....
    ...227777776622...
    ..27788777776652..
    .2778877777766542.
    .2788777777266542.
    277777777727665442
    277777777777665442
    276322377763223442
    262100126621001242
    261000016610000142
    261000166661000142
    276111667166111442
    .2776677100665542.
    ..22467710065422..
    ...226777666522...
    ....2727272622....
    ....2727262522....
    ....2322222232....
    ....2667665542....
    .....22222222.....";

const CANDLE_FLAME: &str = "...5.. ...5.. ..56.. ..665. .5665. .6776. 567765 567765 .5765. ..41..";

/// The wall with a skull and two candles in a niche.
pub fn niche() -> Canvas {
    let mut canvas = wall();
    let opening = archway(&mut canvas, 52, 25, 92, teal(6));
    canvas.fill(&opening, teal(2));
    for (x, top) in [(47, 70), (81, 76)] {
        canvas.fill(&disc(x, top - 4, 15).intersection(&opening), teal(3));
        canvas.fill(&disc(x, top - 4, 9).intersection(&opening), teal(5));
    }
    for y in (40..92).step_by(11) {
        let joints = opening.filter(|x, row| (y..y + 11).contains(&row) && (x + y * 9) % 18 == 0);
        canvas.shade(
            &rect(0, y, TILE, 1).intersection(&opening).union(&joints),
            -1,
        );
    }
    canvas.recess(&opening, 4);
    canvas.stamp(55, 71, SKULL, sand);
    for (x, top) in [(47, 70), (81, 76)] {
        let wax = lathe(x, &[3, top, 3, 88, 5, 91]);
        canvas.fill(&wax.dilate(1), teal(1));
        canvas.vertical_cylinder(&wax, sand(6));
        canvas.stamp(x - 3, top, "888877 88.87. 8..8.. 8.....", sand);
        canvas.stamp(x - 3, top - 11, CANDLE_FLAME, fire);
    }
    sill(&mut canvas, 92, 39, teal(6));
    canvas
}

/// The wall with a disc of glowing runes.
pub fn runes() -> Canvas {
    const GLYPHS: [&[i32]; 6] = [
        &[3, 8, 3, 6, 0, 3, 3, 0, 6, 3, 3, 6, 3, 8, 0, 8, 6, 8],
        &[0, 0, 6, 0, 6, 8, 0, 8, 0, 3, 3, 3, 3, 5],
        &[0, 0, 6, 6, 3, 8, 0, 6, 6, 0, 3, 3, 3, 0],
        &[0, 8, 0, 3, 3, 0, 6, 3, 6, 8, 6, 3, 3, 6, 0, 3],
        &[0, 0, 0, 4, 6, 4, 6, 0, 6, 4, 3, 4, 3, 0, 3, 8, 1, 8, 5, 8],
        &[0, 1, 6, 1, 0, 7, 6, 7, 0, 1],
    ];
    let mut canvas = wall();
    let tablet = disc(64, 64, 46);
    canvas.shadow(&tablet.dilate(1), 3);
    canvas.fill(&tablet.dilate(1), teal(1));
    hoop(&mut canvas, (64, 64), 46, 41, teal(5));
    canvas.fill(&disc(64, 64, 41), teal(2));
    canvas.recess(&disc(64, 64, 41), 2);
    hoop(&mut canvas, (64, 64), 24, 20, teal(5));
    let eye = disc(64, 75, 20).intersection(&disc(64, 53, 20));
    let mut lines = eye
        .border(1)
        .union(&ring(64, 64, 6, 2).difference(&ellipse(64, 64, 2, 4)));
    for i in 0..12 {
        let (x, y) = polar_point(64, 64, 33, i as f32 / 12.0);
        lines = lines.union(&polyline(GLYPHS[i * 5 % 6]).translate(x - 3, y - 4));
    }
    canvas.fill(&lines.dilate(1), glow(2));
    canvas.fill(&lines, glow(4));
    canvas
}

/// The wall with damp patches, moss and toadstools.
pub fn moss() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(7));
    let damp = disc(64, 66, 58).filter(|x, y| {
        let reach = libm::hypotf(x as f32 - 64.0, y as f32 - 68.0) / 56.0;
        0.6 * noise(5, x, y, 13, 18) + 0.25 * noise(6, x, y, 3, 9) + 0.5 > reach
    });
    canvas.shade(&damp, -1);
    let joints = damp.filter(|x, y| canvas.get(x, y) == Some(teal(1)));
    for (x, y) in joints.filter(|x, y| noise(7, x, y, 9, 9) > 0.3).points() {
        if rng.one_in(2) {
            let tuft = rng.pick(&[".4. 333 .2.", "43 32", "33 22 .2", ".43. 3332 .22."]);
            canvas.stamp(x - rng.between(0, 2), y - rng.between(0, 2), tuft, leaf);
        }
    }
    let cushions = [
        [48, 22, 24],
        [84, 34, 18],
        [38, 56, 22],
        [92, 75, 22],
        [48, 87, 28],
        [76, 109, 12],
    ];
    for [x, y, half] in cushions {
        plants::moss(&mut canvas, rng, (x, y), half);
    }
    let toadstool = "..11111.. .1454331. 144334331 133333221 .1114111. ...141... ...131...";
    for (x, y) in [(40, 77), (48, 80), (100, 66), (55, 13), (26, 47)] {
        canvas.stamp(x, y, toadstool, glow);
    }
    canvas
}

/// The wall with a barred drain.
pub fn grate() -> Canvas {
    let mut canvas = wall();
    let opening = archway(&mut canvas, 58, 31, 104, teal(6));
    canvas.fill(&opening, teal(0));
    for (radius, colour) in [(24, teal(1)), (16, teal(2)), (10, glow(2))] {
        canvas.fill(&arch(64, 90 - radius, radius, 104), colour);
    }
    let ripples = opening.filter(|x, y| y > 92 && y % 3 == 0 && (x + y * 5) % 13 < 8);
    canvas.shade(&ripples, 1);
    bars(&mut canvas, &opening, 11, 4);
    for y in [50, 80] {
        let band = rect(33, y, 62, 5).intersection(&opening);
        canvas.bevel_with_shadow(&band, steel(3), 1);
        for x in (40..90).step_by(11) {
            rivet(&mut canvas, x, y + 1);
        }
    }
    sill(&mut canvas, 104, 44, teal(6));
    plants::moss(&mut canvas, &mut Rng(4), (52, 105), 14);
    canvas
}
