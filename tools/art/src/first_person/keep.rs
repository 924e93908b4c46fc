//! The keep's plain surfaces: sandstone courtyards, oak and iron.

use crate::canvas::{Canvas, TILE};
use crate::chance::{Dice, noise};
use crate::joinery::{bars, plank, ring_handle, rivet};
use crate::masonry::{block, cobbles, course, door_slot, smooth_stone, stone};
use crate::palette::{Ink, leaf, rose, sand, steel, teal, wood};
use crate::plants::grass;
use crate::shape::{arch, diamond, disc, path, rect, ring};

const STONES: [Ink; 5] = [sand(5), rose(5), sand(5), sand(6), sand(5)];

pub fn wall() -> Canvas {
    let (mut c, dice) = (Canvas::tile(sand(2)), &mut Dice(15));
    let courses: [(_, &[i32]); 6] = [
        ((18, 33), &[6, 40, 66, 102]),
        ((33, 49), &[22, 54, 88, 117]),
        ((49, 61), &[9, 35, 71, 98]),
        ((61, 77), &[20, 57, 80, 114]),
        ((77, 91), &[4, 38, 68, 100]),
        ((91, 106), &[23, 52, 87, 119]),
    ];
    for (rows, joints) in courses {
        course(&mut c, dice, rows, joints, &STONES);
    }
    coping(&mut c, dice);
    plinth(&mut c, dice);
    c
}

/// Pale capstones on a row of corbels.
fn coping(c: &mut Canvas, dice: &mut Dice) {
    const CORBEL: &str = "
        1111111111111111
        2224544444312222
        3326766665412223
        3337766665412233
        4436766655412234
        4443666554122234
        4444355441222344
        4555411112223454
        2222222222222222";
    for x in (0..TILE).step_by(16) {
        c.stamp(x, 9, CORBEL, sand);
    }
    for (x, width) in [(16, 48), (64, 32), (96, 48)] {
        smooth_stone(c, dice, &rect(x, 0, width - 1, 9), sand(6));
        c.fill(&rect(x, 0, width - 1, 1), sand(7));
        c.fill(&rect(x + 1, 5, width - 2, 1), sand(4));
        c.fill(&rect(x, 6, width - 2, 1), sand(7));
    }
}

/// Big footing stones under a chamfer.
fn plinth(c: &mut Canvas, dice: &mut Dice) {
    course(c, dice, (111, TILE), &[12, 56, 97], &[sand(4)]);
    for (x, width) in [(34, 42), (76, 38), (114, 48)] {
        smooth_stone(c, dice, &rect(x, 106, width - 1, 5), sand(6));
    }
    c.fill(&rect(0, 111, TILE, 1), sand(2));
    let lip = rect(0, 112, TILE, 2).keep(|x, y| c.get(x, y) != Some(sand(2)));
    c.fill(&lip, sand(3));
    for x in [8, 50, 56] {
        grass(c, x, TILE);
    }
}

pub fn floor() -> Canvas {
    let (mut c, dice) = (Canvas::tile(steel(3)), &mut Dice(5));
    let stones = cobbles(dice, 6);
    for shape in &stones {
        let joint = shape.grow(2);
        let damp = |x: i32, y: i32| noise(3, x.rem_euclid(TILE), y.rem_euclid(TILE), 9, 9);
        c.fill(&joint.keep(|x, y| damp(x, y) > 0.58), teal(3));
        c.fill(
            &joint.keep(|x, y| damp(x, y) > 0.68 && (x + y) % 3 != 0),
            leaf(3),
        );
    }

    for shape in &stones {
        stone(&mut c, dice, shape, steel(5));
        c.fill(&shape.edge(1, 2), steel(4));
        c.fill(&shape.edge(-1, -1).plus(&shape.edge(0, -1)), steel(6));
        c.fill(&shape.shift(0, 1).minus(shape), steel(2));
    }
    c
}

pub fn ceiling() -> Canvas {
    let (mut c, dice) = (Canvas::tile(wood(1)), &mut Dice(8));
    for x in (0..TILE).step_by(16) {
        let ink = dice.pick(&[wood(4), wood(5)]);
        plank(&mut c, dice, &rect(x, 32 + x % 32 * 4, 15, TILE), ink);
    }
    for y in [23, 87] {
        let beam = rect(y, y, TILE, 18);
        c.shade(&rect(0, y - 2, TILE, 24), -2);
        c.fill(&rect(0, y - 1, TILE, 20), wood(1));
        plank(&mut c, dice, &beam, wood(4));
        c.fill(&rect(0, y, TILE, 2), wood(6));
        c.fill(&rect(0, y + 16, TILE, 2), wood(2));
        c.raise(&rect(y - 4, y - 1, 9, 20), steel(3), 1);
        rivet(&mut c, y - 1, y + 2);
        rivet(&mut c, y - 1, y + 12);
    }
    c
}

/// Upright boards in an iron frame.
pub fn boarded_door(inks: &[Ink]) -> Canvas {
    let (mut c, dice) = (Canvas::tile(inks[0].at_most(1)), &mut Dice(21));
    for x in (5..120).step_by(17) {
        let ink = dice.pick(inks);
        plank(&mut c, dice, &rect(x, 0, 16, TILE), ink);
    }
    let boards = rect(4, 5, 120, 115);
    c.recess(&boards, 2);
    c.bevel(&rect(0, 0, TILE, TILE).minus(&boards), steel(3));
    for x in (11..120).step_by(17) {
        rivet(&mut c, x, 122);
    }
    c
}

pub fn door() -> Canvas {
    let mut c = boarded_door(&[wood(4), wood(4), wood(5)]);
    for y in [24, 100] {
        let mut strap = rect(22, y - 4, 101, 8).plus(&diamond(19, y, 11, 8));
        for side in [-1, 1] {
            let centre = y + side * 9;
            let curl = ring(107, centre, 7, 4).keep(|x, row| x > 105 || (row - y) * side > 9);
            strap = strap.plus(&curl).plus(&disc(103, centre + side, 3));
        }
        c.fill(&strap.grow(1), steel(1));
        c.raise(&strap, steel(3), 3);
        c.shade(&path(&[30, y - 4, 70, y - 4]), 2);
        for x in (18..118).step_by(14) {
            rivet(&mut c, x, y - 2);
        }
    }
    let hatch = arch(64, 51, 11, 68);
    c.fill(&hatch.grow(5), steel(1));
    c.raise(&hatch.grow(4), steel(3), 3);
    c.fill(&hatch, steel(0));
    c.fill(&hatch.within(&hatch.shift(3, 6)), steel(1));
    c.roller(&rect(53, 55, 22, 2), steel(3));
    bars(&mut c, &hatch, 6, 2);
    for (x, y) in [(50, 48), (75, 48), (50, 66), (75, 66)] {
        c.stamp(x + 1, y, "7 2", steel);
    }
    for x in (45..100).step_by(17) {
        rivet(&mut c, x, 80);
    }
    ring_handle(&mut c);
    c
}

pub fn jamb() -> Canvas {
    let (mut c, dice) = (wall(), &mut Dice(4));
    for (i, y) in (0..).zip([18, 33, 49, 61, 77, 91, 106].windows(2)) {
        let (half, height) = (44 - 12 * (i % 2), y[1] - y[0]);
        c.fill(&rect(63 - half, y[0], 2 * half + 1, height), sand(2));
        for x in [64 - half, 64] {
            let shape = block(dice, x, y[0], half, height);
            stone(&mut c, dice, &shape, sand(6));
        }
    }
    door_slot(&mut c, steel(3), rivet);
    c
}
