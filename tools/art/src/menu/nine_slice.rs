//! The menus' nine-slice frames. Each is a grid of three by three cells, and only the corner cells
//! may have detail, because the others are stretched.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, gold, red, steel, violet};
use crate::draw::shape::{Shape, rect};

/// A square `inset` pixels inside a picture of this side, with `cut` pixels off each corner.
fn chamfered_square(side: i32, inset: i32, cut: i32) -> Shape {
    let inside = |at: i32| (at - inset).min(side - 1 - inset - at);
    rect(inset, inset, side - 2 * inset, side - 2 * inset)
        .filter(|x, y| inside(x) + inside(y) >= cut)
}

/// Fills a shape, with another colour along its bottom and right edges.
fn fill_two_tone(canvas: &mut Canvas, shape: &Shape, light: Colour, shade: Colour) {
    canvas.fill(shape, light);
    canvas.fill(&shape.edge(0, 1).union(&shape.edge(1, 0)), shade);
}

/// The translucent background of a menu, with gold corners.
pub fn panel() -> Canvas {
    const SIDE: i32 = 24;
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    canvas.fill(&chamfered_square(SIDE, 0, 2), violet(0));
    fill_two_tone(
        &mut canvas,
        &chamfered_square(SIDE, 1, 1),
        violet(3),
        violet(2),
    );
    fill_two_tone(
        &mut canvas,
        &chamfered_square(SIDE, 2, 1),
        violet(2),
        violet(1),
    );
    canvas.fill(&chamfered_square(SIDE, 3, 0), violet(0));
    canvas.fill(&chamfered_square(SIDE, 4, 0), violet(0).with_alpha(235));
    let bracket = rect(1, 1, 6, 2)
        .union(&rect(1, 1, 2, 6))
        .union(&rect(1, 1, 3, 3))
        .intersection(&chamfered_square(SIDE, 1, 1));
    let top = bracket.mirror(SIDE / 2);
    let corners: Shape = top
        .points()
        .flat_map(|(x, y)| [(x, y), (x, SIDE - 1 - y)])
        .collect();
    canvas.fill(&corners.dilate(1), gold(0));
    canvas.bevel(&corners, gold(4));
    canvas
}

/// The bar behind the selected entry.
pub fn highlight() -> Canvas {
    const SIDE: i32 = 12;
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    fill_two_tone(&mut canvas, &chamfered_square(SIDE, 0, 2), red(5), gold(3));
    canvas.fill(&chamfered_square(SIDE, 1, 1), red(2));
    canvas.fill(&chamfered_square(SIDE, 1, 1).edge(0, -1), red(3));
    canvas.fill(&chamfered_square(SIDE, 1, 1).edge(0, 2), red(1));
    canvas
}

/// The keyboard key behind the name of a control.
pub fn keycap() -> Canvas {
    const SIDE: i32 = 12;
    let mut canvas = Canvas::sprite(SIDE, SIDE);
    canvas.fill(&chamfered_square(SIDE, 0, 2), steel(0));
    let cap = chamfered_square(SIDE, 1, 1);
    let top = cap.intersection(&cap.translate(0, -2));
    canvas.fill(&cap, steel(4));
    canvas.fill(&cap.edge(0, 1), steel(3));
    canvas.fill(&top, steel(7));
    canvas.fill(&top.edge(0, -1).union(&top.edge(-1, 0)), steel(8));
    canvas
}
