//! Machine parts shared by the themes: pipes and fans.

use crate::canvas::{Canvas, TILE};
use crate::palette::{Ink, steel};
use crate::shape::{Point, bearing, disc, rect};

/// An upright pipe from floor to ceiling, with a flange at each of the given rows.
pub fn pipe(c: &mut Canvas, x: i32, half: i32, ink: Ink, flanges: &[i32]) {
    c.shade(&rect(x + half, 0, half / 2 + 3, TILE), -2);
    c.fill(&rect(x - half - 1, 0, 2 * half + 2, TILE), ink.at_most(1));
    c.column(&rect(x - half, 0, 2 * half, TILE), ink);
    for y in flanges.iter().flat_map(|&y| [y, y + 4]) {
        let flange = rect(x - half - 2, y, 2 * half + 4, 3);
        c.shadow(&flange, 3);
        c.fill(&flange.grow(1), ink.at_most(1));
        c.column(&flange, ink);
        c.shade(&flange.edge(0, -1), 1);
    }
}

/// A dark round duct with `count` curved blades in it.
pub fn impeller(c: &mut Canvas, (cx, cy): Point, radius: i32, count: i32) {
    let duct = disc(cx, cy, radius);
    c.fill(&duct, steel(1));
    c.recess(&duct, 8);
    let sweep = |x: i32, y: i32| {
        let twist = libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5) / 70.0;
        (bearing(cx, cy, x, y) * count as f32 + twist).rem_euclid(1.0)
    };
    let blades = disc(cx, cy, radius - 3)
        .keep(|x, y| sweep(x, y) < 0.7)
        .worn(2);
    c.paint(&blades, |x, y| steel(6 - (sweep(x, y) * 5.0) as i32));
    c.emboss(&blades, 1);
}
