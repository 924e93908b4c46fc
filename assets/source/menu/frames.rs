//! Nine-slice frames. Each is a grid of three by three cells, and only the corner cells may have
//! detail, because the others are stretched.

use crate::canvas::Canvas;
use crate::palette::{Ink, gold, red, steel, violet};
use crate::shape::{Shape, rect};

/// A square `inset` pixels inside a picture of this side, with `cut` pixels off each corner.
fn plate(side: i32, inset: i32, cut: i32) -> Shape {
    let inside = |at: i32| (at - inset).min(side - 1 - inset - at);
    rect(inset, inset, side - 2 * inset, side - 2 * inset).keep(|x, y| inside(x) + inside(y) >= cut)
}

/// Fills a shape, with another ink along its bottom and right edges.
fn lit(c: &mut Canvas, shape: &Shape, light: Ink, shade: Ink) {
    c.fill(shape, light);
    c.fill(&shape.edge(0, 1).plus(&shape.edge(1, 0)), shade);
}

pub fn panel() -> Canvas {
    const SIDE: i32 = 24;
    let mut c = Canvas::sprite(SIDE, SIDE);
    c.fill(&plate(SIDE, 0, 2), violet(0));
    lit(&mut c, &plate(SIDE, 1, 1), violet(3), violet(2));
    lit(&mut c, &plate(SIDE, 2, 1), violet(2), violet(1));
    c.fill(&plate(SIDE, 3, 0), violet(0));
    c.fill(&plate(SIDE, 4, 0), violet(0).with_alpha(235));
    let bracket = rect(1, 1, 6, 2)
        .plus(&rect(1, 1, 2, 6))
        .plus(&rect(1, 1, 3, 3))
        .within(&plate(SIDE, 1, 1));
    let top = bracket.mirror(SIDE / 2);
    let corners: Shape = top
        .points()
        .flat_map(|(x, y)| [(x, y), (x, SIDE - 1 - y)])
        .collect();
    c.fill(&corners.grow(1), gold(0));
    c.bevel(&corners, gold(4));
    c
}

pub fn highlight() -> Canvas {
    const SIDE: i32 = 12;
    let mut c = Canvas::sprite(SIDE, SIDE);
    lit(&mut c, &plate(SIDE, 0, 2), red(5), gold(3));
    c.fill(&plate(SIDE, 1, 1), red(2));
    c.fill(&plate(SIDE, 1, 1).edge(0, -1), red(3));
    c.fill(&plate(SIDE, 1, 1).edge(0, 2), red(1));
    c
}

pub fn keycap() -> Canvas {
    const SIDE: i32 = 12;
    let mut c = Canvas::sprite(SIDE, SIDE);
    c.fill(&plate(SIDE, 0, 2), steel(0));
    let cap = plate(SIDE, 1, 1);
    let top = cap.within(&cap.shift(0, -2));
    c.fill(&cap, steel(4));
    c.fill(&cap.edge(0, 1), steel(3));
    c.fill(&top, steel(7));
    c.fill(&top.edge(0, -1).plus(&top.edge(-1, 0)), steel(8));
    c
}
