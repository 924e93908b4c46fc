//! The side of a ledge. It has a hazard stripe every 32 texels, the height of one step.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, flint, gold, steel};
use crate::draw::random::Rng;
use crate::draw::shape::rect;
use crate::first_person::brickwork::band;
use crate::first_person::wood_and_metal::{plate, rivet};

/// Four courses of plates painted in `colour`, each under a worn, striped nosing.
pub fn riser(colour: Colour) -> Canvas {
    let (mut canvas, rng) = (Canvas::tile(colour.at_most(1)), &mut Rng(9));
    for (column, row) in rect(0, 0, 2, 4).points() {
        let (x, y) = (64 * column + 32 * (row % 2), 32 * row);
        plate(&mut canvas, rng, &rect(x, y + 10, 63, 21), colour);
        rivet(&mut canvas, x + 5, y + 20);
        rivet(&mut canvas, x + 55, y + 20);
    }
    for top in (0..TILE).step_by(32) {
        band(&mut canvas, top, 12, steel(4));
        canvas.paint(&rect(0, top + 2, TILE, 9), |x, y| {
            let paint = if (x + y) % 16 < 8 { gold(4) } else { flint(1) };
            paint.step(i32::from(y == top + 2))
        });
        for _ in 0..9 {
            let (x, y) = (rng.between(0, TILE), top + rng.pick(&[2, 2, 3, 6, 10]));
            canvas.fill(&rect(x, y, rng.between(1, 4), 1), steel(4));
        }
    }
    canvas
}
