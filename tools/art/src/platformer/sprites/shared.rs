//! What the cave's sprites share: placed and mirrored parts, glints and billows.

use crate::canvas::Canvas;
use crate::grid::moved;
use crate::palette::{Ink, gold};
use crate::shape::{Point, disc, rect};

/// The reflection in the upright line at `axis`.
pub fn flipped(picture: &Canvas, axis: i32) -> Canvas {
    moved(picture, |x, y| (2 * axis - 1 - x, y))
}

pub fn plus(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

/// Draws a four-pointed star whose rays are `reach` long.
pub fn glint(canvas: &mut Canvas, (x, y): Point, reach: i32) {
    let square = rect(-reach, -reach, 2 * reach + 1, 2 * reach + 1);
    let star = square.keep(|u, v| u * v == 0 || 2 * (u.abs() + v.abs()) <= reach);
    canvas.fill(&star.shift(x, y), gold(5));
    let heart = star.keep(|u, v| u.abs() + v.abs() < reach);
    canvas.fill(&heart.shift(x, y), gold(6));
}

/// Draws a round cloud, a step lighter than `ink` at the top left and a step darker underneath.
pub fn billow(canvas: &mut Canvas, (x, y): Point, radius: i32, ink: Ink) {
    let cloud = disc(x, y, radius);
    let slant = (radius + 2) / 4;
    canvas.fill(&cloud, ink.step(-1));
    canvas.fill(&cloud.within(&cloud.shift(-slant, -slant)), ink);
    let light = disc(x - slant, y - slant, radius * 3 / 5);
    canvas.fill(&light, ink.step(1));
}
