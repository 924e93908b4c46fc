//! The `keep` theme's plain textures: sandstone, oak and iron.

use super::masonry::{block, cobbles, course, door_slot, smooth_stone, stone};
use super::plants::grass;
use super::wood_and_metal::{bars, plank, ring_handle, rivet};
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, leaf, rose, sand, steel, teal, wood};
use crate::draw::random::{Rng, noise};
use crate::draw::shape::{arch, diamond, disc, polyline, rect, ring};

const STONES: [Colour; 5] = [sand(5), rose(5), sand(5), sand(6), sand(5)];

/// Sandstone blocks between a coping and a plinth.
pub fn wall() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(sand(2)), &mut Rng(15));
    let courses: [(_, &[i32]); 6] = [
        ((18, 33), &[6, 40, 66, 102]),
        ((33, 49), &[22, 54, 88, 117]),
        ((49, 61), &[9, 35, 71, 98]),
        ((61, 77), &[20, 57, 80, 114]),
        ((77, 91), &[4, 38, 68, 100]),
        ((91, 106), &[23, 52, 87, 119]),
    ];
    for (rows, joints) in courses {
        course(&mut canvas, rng, rows, joints, &STONES);
    }
    coping(&mut canvas, rng);
    plinth(&mut canvas, rng);
    canvas
}

/// Draws the top of the wall: pale capstones on a row of corbels.
fn coping(canvas: &mut Canvas, rng: &mut Rng) {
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
        canvas.stamp(x, 9, CORBEL, sand);
    }
    for (x, width) in [(16, 48), (64, 32), (96, 48)] {
        smooth_stone(canvas, rng, &rect(x, 0, width - 1, 9), sand(6));
        canvas.fill(&rect(x, 0, width - 1, 1), sand(7));
        canvas.fill(&rect(x + 1, 5, width - 2, 1), sand(4));
        canvas.fill(&rect(x, 6, width - 2, 1), sand(7));
    }
}

/// Draws the foot of the wall: large stones under a chamfer.
fn plinth(canvas: &mut Canvas, rng: &mut Rng) {
    course(canvas, rng, (111, TILE), &[12, 56, 97], &[sand(4)]);
    for (x, width) in [(34, 42), (76, 38), (114, 48)] {
        smooth_stone(canvas, rng, &rect(x, 106, width - 1, 5), sand(6));
    }
    canvas.fill(&rect(0, 111, TILE, 1), sand(2));
    let lip = rect(0, 112, TILE, 2).filter(|x, y| canvas.get(x, y) != Some(sand(2)));
    canvas.fill(&lip, sand(3));
    for x in [8, 50, 56] {
        grass(canvas, x, TILE);
    }
}

/// Cobblestones with moss in the joints.
pub fn floor() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(steel(3)), &mut Rng(5));
    let stones = cobbles(rng, 6);
    for shape in &stones {
        let joint = shape.dilate(2);
        let damp = |x: i32, y: i32| noise(3, x.rem_euclid(TILE), y.rem_euclid(TILE), 9, 9);
        canvas.fill(&joint.filter(|x, y| damp(x, y) > 0.58), teal(3));
        canvas.fill(
            &joint.filter(|x, y| damp(x, y) > 0.68 && (x + y) % 3 != 0),
            leaf(3),
        );
    }

    for shape in &stones {
        stone(&mut canvas, rng, shape, steel(5));
        canvas.fill(&shape.edge(1, 2), steel(4));
        canvas.fill(&shape.edge(-1, -1).union(&shape.edge(0, -1)), steel(6));
        canvas.fill(&shape.translate(0, 1).difference(shape), steel(2));
    }
    canvas
}

/// Planks under two beams.
pub fn ceiling() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(wood(1)), &mut Rng(8));
    for x in (0..TILE).step_by(16) {
        let colour = rng.pick(&[wood(4), wood(5)]);
        plank(
            &mut canvas,
            rng,
            &rect(x, 32 + x % 32 * 4, 15, TILE),
            colour,
        );
    }
    for y in [23, 87] {
        let beam = rect(y, y, TILE, 18);
        canvas.shade(&rect(0, y - 2, TILE, 24), -2);
        canvas.fill(&rect(0, y - 1, TILE, 20), wood(1));
        plank(&mut canvas, rng, &beam, wood(4));
        canvas.fill(&rect(0, y, TILE, 2), wood(6));
        canvas.fill(&rect(0, y + 16, TILE, 2), wood(2));
        canvas.bevel_with_shadow(&rect(y - 4, y - 1, 9, 20), steel(3), 1);
        rivet(&mut canvas, y - 1, y + 2);
        rivet(&mut canvas, y - 1, y + 12);
    }
    canvas
}

/// A plain door of vertical boards in an iron frame. Each board takes one of `colours` at random.
pub fn boarded_door(colours: &[Colour]) -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(colours[0].at_most(1)), &mut Rng(21));
    for x in (5..120).step_by(17) {
        let colour = rng.pick(colours);
        plank(&mut canvas, rng, &rect(x, 0, 16, TILE), colour);
    }
    let boards = rect(4, 5, 120, 115);
    canvas.recess(&boards, 2);
    canvas.bevel(&rect(0, 0, TILE, TILE).difference(&boards), steel(3));
    for x in (11..120).step_by(17) {
        rivet(&mut canvas, x, 122);
    }
    canvas
}

/// An oak door with strap hinges and a barred hatch.
pub fn door() -> Canvas {
    let mut canvas = boarded_door(&[wood(4), wood(4), wood(5)]);
    for y in [24, 100] {
        let mut strap = rect(22, y - 4, 101, 8).union(&diamond(19, y, 11, 8));
        for side in [-1, 1] {
            let centre = y + side * 9;
            let curl = ring(107, centre, 7, 4).filter(|x, row| x > 105 || (row - y) * side > 9);
            strap = strap.union(&curl).union(&disc(103, centre + side, 3));
        }
        canvas.fill(&strap.dilate(1), steel(1));
        canvas.bevel_with_shadow(&strap, steel(3), 3);
        canvas.shade(&polyline(&[30, y - 4, 70, y - 4]), 2);
        for x in (18..118).step_by(14) {
            rivet(&mut canvas, x, y - 2);
        }
    }
    let hatch = arch(64, 51, 11, 68);
    canvas.fill(&hatch.dilate(5), steel(1));
    canvas.bevel_with_shadow(&hatch.dilate(4), steel(3), 3);
    canvas.fill(&hatch, steel(0));
    canvas.fill(&hatch.intersection(&hatch.translate(3, 6)), steel(1));
    canvas.horizontal_cylinder(&rect(53, 55, 22, 2), steel(3));
    bars(&mut canvas, &hatch, 6, 2);
    for (x, y) in [(50, 48), (75, 48), (50, 66), (75, 66)] {
        canvas.stamp(x + 1, y, "7 2", steel);
    }
    for x in (45..100).step_by(17) {
        rivet(&mut canvas, x, 80);
    }
    ring_handle(&mut canvas);
    canvas
}

/// The wall beside a door, with the slot that the door slides into.
pub fn jamb() -> Canvas {
    let (mut canvas, rng) = (wall(), &mut Rng(4));
    for (i, y) in (0..).zip([18, 33, 49, 61, 77, 91, 106].windows(2)) {
        let (half, height) = (44 - 12 * (i % 2), y[1] - y[0]);
        canvas.fill(&rect(63 - half, y[0], 2 * half + 1, height), sand(2));
        for x in [64 - half, 64] {
            let shape = block(rng, x, y[0], half, height);
            stone(&mut canvas, rng, &shape, sand(6));
        }
    }
    door_slot(&mut canvas, steel(3), rivet);
    canvas
}
