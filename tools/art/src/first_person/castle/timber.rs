//! The castle's wooden floors and ceilings.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{flint, gold, red, sand, wood};
use crate::draw::random::Rng;
use crate::draw::shape::{diamond, disc, rect};
use crate::first_person::wood_and_metal::{plank, rivet};

/// The drawbridge: weathered boards from left to right, bolted to two iron straps.
pub fn planks() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(wood(1)), &mut Rng(12));
    for row in 0..8 {
        // Each board ends under a strap, which hides its joint.
        let board = rect(32 + 64 * (row % 2), 16 * row, TILE, 15);
        plank(
            &mut canvas,
            rng,
            &board,
            wood([5, 4, 5, 5, 4, 5, 4, 5][row as usize]),
        );
    }
    for x in [28, 92] {
        canvas.shade(&rect(x - 1, 0, 11, TILE), -2);
        canvas.fill(&rect(x, 0, 8, TILE), flint(5));
        canvas.shade(&rect(x, 0, 1, TILE), 3);
        canvas.shade(&rect(x + 7, 0, 1, TILE), -2);
        for row in 0..8 {
            rivet(&mut canvas, x + 2, 16 * row + 6);
        }
    }
    canvas
}

/// A ceiling of pale boards on oak joists, with a painted boss where a joist meets the main beam.
pub fn beams() -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(sand(2)), &mut Rng(17));
    for row in 0..8 {
        plank(
            &mut canvas,
            rng,
            &rect(32 + 64 * (row % 2), 16 * row, TILE, 15),
            wood(5),
        );
    }
    let joists = [24, 88].map(|x| rect(x, 64, 16, TILE));
    for beam in joists.iter().chain([&rect(32, 52, TILE, 24)]) {
        canvas.shade(&beam.dilate(4), -1);
        canvas.fill(&beam.dilate(1), wood(1));
        plank(&mut canvas, rng, beam, wood(3));
    }
    for y in [55, 71] {
        canvas.groove(&rect(0, y, TILE, 1), 1);
    }
    for x in [32, 96] {
        canvas.fill(&diamond(x, 64, 12, 12), wood(1));
        canvas.bevel(&diamond(x, 64, 10, 10), gold(3));
        canvas.fill(&diamond(x, 64, 7, 7), red(2));
        canvas.sphere(&disc(x, 64, 3), gold(3));
    }
    canvas
}
