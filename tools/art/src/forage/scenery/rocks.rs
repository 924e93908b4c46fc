//! Stones in three-quarter view for Forage's scenery: a lit top, a front face and a shaded right
//! side.

use crate::draw::canvas::Canvas;
use crate::draw::palette::Colour;
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, polar_point, polygon};

/// Returns a random octagon about the origin, roughly the size of the ellipse with these radii.
pub fn slab(rng: &mut Rng, (rx, ry): Point) -> Shape {
    let corners: Vec<_> = (0..8)
        .flat_map(|corner| {
            let turns = (corner * 12 + 6 + rng.between(-3, 3)) as f32 / 96.0;
            let (x, y) = polar_point(0, 0, rng.between(100, 120), turns);
            [(x * rx + 50).div_euclid(100), (y * ry + 50).div_euclid(100)]
        })
        .collect();
    polygon(&corners).round_corners(1)
}

/// Draws an outlined stone centred on `x`, `y`. `colour` is that of its front face.
pub fn stone(canvas: &mut Canvas, rng: &mut Rng, (x, y): Point, (rx, ry): Point, colour: Colour) {
    let body = slab(rng, (rx, ry)).translate(x, y);
    let top = body
        .intersection(&body.translate(-rx / 4, -(ry * 3 + 2) / 4))
        .round_corners(1);
    let corner = x + rng.between(0, rx / 2);
    canvas.fill(&body.dilate(1), colour.at_most(1));
    canvas.fill(&body.dilate(1).edge(0, 1), colour.at_most(0));
    canvas.fill(&body, colour);
    canvas.shade(
        &body
            .filter(|across, down| across > corner + (down - y) / 2)
            .union(&body.edge(0, 1)),
        -1,
    );
    canvas.fill(&top, colour.step(1));
    canvas.fill(
        &top.edge(0, 1)
            .union(&top.edge(-1, 0))
            .filter(|across, _| across <= corner),
        colour.step(2),
    );
    if rx > 5 {
        let pit = (x + rng.between(-3, 1), y - ry / 2);
        canvas.shade(&[pit, (pit.0 + 1, pit.1)].into_iter().collect(), -1);
    }
}
