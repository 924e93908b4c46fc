//! The crypt: cool blue-green stone, and the landmarks set into it.

use crate::canvas::{Canvas, TILE};
use crate::chance::{Dice, noise};

use crate::joinery::{bar_handle, bars, brass_rivet, hoop, rivet};
use crate::masonry::{archway, block, course, door_slot, sill, smooth_stone, stone};
use crate::palette::{fire, glow, gold, leaf, sand, steel, teal};
use crate::plants;
use crate::shape::{arch, around, bearing, diamond, disc, oval, path, rect, ring, turned};

pub fn wall() -> Canvas {
    let (mut c, dice) = (Canvas::tile(teal(2)), &mut Dice(31));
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
            &mut c,
            dice,
            rows,
            joints,
            &[teal(5), teal(4), teal(5), teal(5), teal(5)],
        );
    }
    c
}

pub fn floor() -> Canvas {
    let (mut c, dice) = (Canvas::tile(steel(2)), &mut Dice(17));
    let corners = rect(0, 0, 4, 4);
    for (i, j) in corners.points() {
        let slab = block(dice, 32 * i, 32 * j, 32, 32);
        stone(&mut c, dice, &slab, steel(5));
        c.fill(&slab.edge(0, -1), steel(6));
    }
    for (i, j) in corners.keep(|i, j| i % 2 == 1 && j % 2 == 1).points() {
        c.fill(&diamond(32 * i, 32 * j, 9, 9), steel(2));
        c.bevel(&diamond(32 * i, 32 * j, 8, 8), steel(5));
        c.bevel(&diamond(32 * i, 32 * j, 5, 5), teal(3));
    }
    c
}

pub fn ceiling() -> Canvas {
    let (mut c, dice) = (Canvas::tile(teal(2)), &mut Dice(6));
    for (i, j) in rect(0, 0, 2, 2).points() {
        let (x, y) = (64 * i, 64 * j);
        stone(&mut c, dice, &rect(x, y, 63, 63), teal(5));
        for (inset, level) in [(8, 4), (14, 3)] {
            let coffer = rect(x, y, 64, 64).shrink(inset);
            c.fill(&coffer, teal(level));
            c.emboss(&coffer.grow(1), -2);
        }
        for (dx, dy) in [(-6, 0), (6, 0), (0, -6), (0, 6)] {
            let petal = disc(x + 32 + dx, y + 32 + dy, 5);
            c.shadow(&petal, 2);
            c.ball(&petal, teal(5));
        }
        c.shadow(&disc(x + 32, y + 32, 4), 1);
        c.ball(&disc(x + 32, y + 32, 4), gold(3));
    }
    c
}

pub fn door() -> Canvas {
    let (mut c, dice) = (Canvas::tile(steel(2)), &mut Dice(14));
    smooth_stone(&mut c, dice, &rect(0, 0, TILE, TILE), steel(5));
    let panel = arch(68, 52, 40, 116);
    let border = rect(3, 3, 122, 122);
    c.emboss(&rect(0, 0, TILE, TILE), 2);
    c.groove(&border.rim(1), 2);
    c.raise(&arch(68, 52, 44, 120), gold(3), 2);
    c.emboss(&panel.grow(1), -1);
    c.fill(&panel, teal(3));
    let ray = |x, y| (bearing(68, 54, x, y) * 24.0 + 24.5) as i32 % 2 == 0;
    c.shade(&panel.keep(ray), 1);
    c.recess(&panel, 3);
    c.fill(&disc(68, 54, 22), teal(2));
    hoop(&mut c, (68, 54), 24, 21, gold(3));
    let moon = disc(68, 54, 16).minus(&disc(75, 50, 13));
    c.raise(&moon, glow(3), 2);
    c.fill(
        &moon.minus(&disc(71, 53, 15)).keep(|x, y| x + y < 128),
        glow(4),
    );
    c.bevel(&diamond(76, 50, 4, 6), glow(4));
    for (x, size) in [(48, 5), (68, 8), (88, 5)] {
        let stud = diamond(x, 100, size, size + 2);
        c.raise(&stud, gold(3), 2);
        c.shade(&stud.keep(|column, y| column < x && y < 100), 1);
        c.shade(&stud.keep(|column, y| column >= x && y >= 100), -1);
    }
    for y in [7, 28, 97, 118] {
        brass_rivet(&mut c, 13, y);
        brass_rivet(&mut c, 118, y);
    }
    bar_handle(&mut c);
    c
}

pub fn jamb() -> Canvas {
    let mut c = wall();
    door_slot(&mut c, steel(4), brass_rivet);
    c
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

pub fn niche() -> Canvas {
    let mut c = wall();
    let opening = archway(&mut c, 52, 25, 92, teal(6));
    c.fill(&opening, teal(2));
    for (x, top) in [(47, 70), (81, 76)] {
        c.fill(&disc(x, top - 4, 15).within(&opening), teal(3));
        c.fill(&disc(x, top - 4, 9).within(&opening), teal(5));
    }
    for y in (40..92).step_by(11) {
        let joints = opening.keep(|x, row| (y..y + 11).contains(&row) && (x + y * 9) % 18 == 0);
        c.shade(&rect(0, y, TILE, 1).within(&opening).plus(&joints), -1);
    }
    c.recess(&opening, 4);
    c.stamp(55, 71, SKULL, sand);
    for (x, top) in [(47, 70), (81, 76)] {
        let wax = turned(x, &[3, top, 3, 88, 5, 91]);
        c.fill(&wax.grow(1), teal(1));
        c.column(&wax, sand(6));
        c.stamp(x - 3, top, "888877 88.87. 8..8.. 8.....", sand);
        c.stamp(x - 3, top - 11, CANDLE_FLAME, fire);
    }
    sill(&mut c, 92, 39, teal(6));
    c
}

pub fn runes() -> Canvas {
    const GLYPHS: [&[i32]; 6] = [
        &[3, 8, 3, 6, 0, 3, 3, 0, 6, 3, 3, 6, 3, 8, 0, 8, 6, 8],
        &[0, 0, 6, 0, 6, 8, 0, 8, 0, 3, 3, 3, 3, 5],
        &[0, 0, 6, 6, 3, 8, 0, 6, 6, 0, 3, 3, 3, 0],
        &[0, 8, 0, 3, 3, 0, 6, 3, 6, 8, 6, 3, 3, 6, 0, 3],
        &[0, 0, 0, 4, 6, 4, 6, 0, 6, 4, 3, 4, 3, 0, 3, 8, 1, 8, 5, 8],
        &[0, 1, 6, 1, 0, 7, 6, 7, 0, 1],
    ];
    let mut c = wall();
    let tablet = disc(64, 64, 46);
    c.shadow(&tablet.grow(1), 3);
    c.fill(&tablet.grow(1), teal(1));
    hoop(&mut c, (64, 64), 46, 41, teal(5));
    c.fill(&disc(64, 64, 41), teal(2));
    c.recess(&disc(64, 64, 41), 2);
    hoop(&mut c, (64, 64), 24, 20, teal(5));
    let eye = disc(64, 75, 20).within(&disc(64, 53, 20));
    let mut lines = eye
        .rim(1)
        .plus(&ring(64, 64, 6, 2).minus(&oval(64, 64, 2, 4)));
    for i in 0..12 {
        let (x, y) = around(64, 64, 33, i as f32 / 12.0);
        lines = lines.plus(&path(GLYPHS[i * 5 % 6]).shift(x - 3, y - 4));
    }
    c.fill(&lines.grow(1), glow(2));
    c.fill(&lines, glow(4));
    c
}

pub fn moss() -> Canvas {
    let (mut c, dice) = (wall(), &mut Dice(7));
    let damp = disc(64, 66, 58).keep(|x, y| {
        let reach = libm::hypotf(x as f32 - 64.0, y as f32 - 68.0) / 56.0;
        0.6 * noise(5, x, y, 13, 18) + 0.25 * noise(6, x, y, 3, 9) + 0.5 > reach
    });
    c.shade(&damp, -1);
    let joints = damp.keep(|x, y| c.get(x, y) == Some(teal(1)));
    for (x, y) in joints.keep(|x, y| noise(7, x, y, 9, 9) > 0.3).points() {
        if dice.one_in(2) {
            let tuft = dice.pick(&[".4. 333 .2.", "43 32", "33 22 .2", ".43. 3332 .22."]);
            c.stamp(x - dice.between(0, 2), y - dice.between(0, 2), tuft, leaf);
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
        plants::moss(&mut c, dice, (x, y), half);
    }
    let toadstool = "..11111.. .1454331. 144334331 133333221 .1114111. ...141... ...131...";
    for (x, y) in [(40, 77), (48, 80), (100, 66), (55, 13), (26, 47)] {
        c.stamp(x, y, toadstool, glow);
    }
    c
}

pub fn grate() -> Canvas {
    let mut c = wall();
    let opening = archway(&mut c, 58, 31, 104, teal(6));
    c.fill(&opening, teal(0));
    for (radius, ink) in [(24, teal(1)), (16, teal(2)), (10, glow(2))] {
        c.fill(&arch(64, 90 - radius, radius, 104), ink);
    }
    let ripples = opening.keep(|x, y| y > 92 && y % 3 == 0 && (x + y * 5) % 13 < 8);
    c.shade(&ripples, 1);
    bars(&mut c, &opening, 11, 4);
    for y in [50, 80] {
        let band = rect(33, y, 62, 5).within(&opening);
        c.raise(&band, steel(3), 1);
        for x in (40..90).step_by(11) {
            rivet(&mut c, x, y + 1);
        }
    }
    sill(&mut c, 104, 44, teal(6));
    plants::moss(&mut c, &mut Dice(4), (52, 105), 14);
    c
}
