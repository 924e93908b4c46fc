//! Drawing helpers shared by the Platformer's sprites.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, cyan, gold};
use crate::draw::shape::{Point, disc, polar_point, rect};
use crate::draw::sprite::remap;

/// Returns `picture` reflected in the vertical line x = `axis`.
pub fn flipped(picture: &Canvas, axis: i32) -> Canvas {
    remap(picture, |x, y| (2 * axis - 1 - x, y))
}

/// Adds two points.
pub fn add(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

/// Draws a gold four-pointed star whose rays are `reach` pixels long.
pub fn glint(canvas: &mut Canvas, (x, y): Point, reach: i32) {
    let square = rect(-reach, -reach, 2 * reach + 1, 2 * reach + 1);
    let star = square.filter(|u, v| u * v == 0 || 2 * (u.abs() + v.abs()) <= reach);
    canvas.fill(&star.translate(x, y), gold(5));
    let heart = star.filter(|u, v| u.abs() + v.abs() < reach);
    canvas.fill(&heart.translate(x, y), gold(6));
}

/// Draws a round cloud, one level lighter than `colour` at the top left and one darker underneath.
pub fn puff(canvas: &mut Canvas, (x, y): Point, radius: i32, colour: Colour) {
    let cloud = disc(x, y, radius);
    let slant = (radius + 2) / 4;
    canvas.fill(&cloud, colour.step(-1));
    canvas.fill(
        &cloud.intersection(&cloud.translate(-slant, -slant)),
        colour,
    );
    let light = disc(x - slant, y - slant, radius * 3 / 5);
    canvas.fill(&light, colour.step(1));
}

/// Returns four frames of `size` in which a ring of puffs spreads from `centre` and shrinks.
pub fn vanish((width, height): Point, centre: Point, reach: i32) -> [Canvas; 4] {
    // For each frame: the spread and the radius of the puffs, in twelfths of `reach`.
    [(5, 5), (8, 4), (10, 2), (12, 1)].map(|(spread, radius)| {
        let mut frame = Canvas::sprite(width, height);
        for i in 0..7 {
            let at = polar_point(centre.0, centre.1, spread * reach / 12, i as f32 / 7.0);
            puff(
                &mut frame,
                at,
                (radius * reach / 12 - i % 2).max(1),
                cyan(7),
            );
        }
        frame
    })
}
