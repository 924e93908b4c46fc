//! Stones seen from above and in front: a lit top, a front face and a shaded right side.

use crate::canvas::Canvas;
use crate::chance::Dice;
use crate::palette::Ink;
use crate::shape::{Point, Shape, around, polygon};

/// A many-sided outline about the origin, roughly the size of the oval with these radii.
pub fn slab(dice: &mut Dice, (rx, ry): Point) -> Shape {
    let corners: Vec<_> = (0..8)
        .flat_map(|corner| {
            let turns = (corner * 12 + 6 + dice.between(-3, 3)) as f32 / 96.0;
            let (x, y) = around(0, 0, dice.between(100, 120), turns);
            [(x * rx + 50).div_euclid(100), (y * ry + 50).div_euclid(100)]
        })
        .collect();
    polygon(&corners).worn(1)
}

/// An outlined stone, whose front face is `ink`.
pub fn stone(c: &mut Canvas, dice: &mut Dice, (x, y): Point, (rx, ry): Point, ink: Ink) {
    let body = slab(dice, (rx, ry)).shift(x, y);
    let top = body.within(&body.shift(-rx / 4, -(ry * 3 + 2) / 4)).worn(1);
    let corner = x + dice.between(0, rx / 2);
    c.fill(&body.grow(1), ink.at_most(1));
    c.fill(&body.grow(1).edge(0, 1), ink.at_most(0));
    c.fill(&body, ink);
    c.shade(
        &body
            .keep(|across, down| across > corner + (down - y) / 2)
            .plus(&body.edge(0, 1)),
        -1,
    );
    c.fill(&top, ink.step(1));
    c.fill(
        &top.edge(0, 1)
            .plus(&top.edge(-1, 0))
            .keep(|across, _| across <= corner),
        ink.step(2),
    );
    if rx > 5 {
        let pit = (x + dice.between(-3, 1), y - ry / 2);
        c.shade(&[pit, (pit.0 + 1, pit.1)].into_iter().collect(), -1);
    }
}
