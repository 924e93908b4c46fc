//! Machine parts shared by the foundry and Wayout textures: pipes and fans.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{Colour, steel};
use crate::draw::shape::{Point, disc, polar_angle, rect};

/// Draws a vertical pipe of radius `half` down a whole tile, with a flange at each y in `flanges`.
pub fn pipe(canvas: &mut Canvas, x: i32, half: i32, colour: Colour, flanges: &[i32]) {
    canvas.shade(&rect(x + half, 0, half / 2 + 3, TILE), -2);
    canvas.fill(
        &rect(x - half - 1, 0, 2 * half + 2, TILE),
        colour.at_most(1),
    );
    canvas.vertical_cylinder(&rect(x - half, 0, 2 * half, TILE), colour);
    for y in flanges.iter().flat_map(|&y| [y, y + 4]) {
        let flange = rect(x - half - 2, y, 2 * half + 4, 3);
        canvas.shadow(&flange, 3);
        canvas.fill(&flange.dilate(1), colour.at_most(1));
        canvas.vertical_cylinder(&flange, colour);
        canvas.shade(&flange.edge(0, -1), 1);
    }
}

/// Draws a dark round duct that holds a fan of `count` curved blades.
pub fn impeller(canvas: &mut Canvas, (cx, cy): Point, radius: i32, count: i32) {
    let duct = disc(cx, cy, radius);
    canvas.fill(&duct, steel(1));
    canvas.recess(&duct, 8);
    let sweep = |x: i32, y: i32| {
        let twist = libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5) / 70.0;
        (polar_angle(cx, cy, x, y) * count as f32 + twist).rem_euclid(1.0)
    };
    let blades = disc(cx, cy, radius - 3)
        .filter(|x, y| sweep(x, y) < 0.7)
        .round_corners(2);
    canvas.paint(&blades, |x, y| steel(6 - (sweep(x, y) * 5.0) as i32));
    canvas.emboss(&blades, 1);
}
