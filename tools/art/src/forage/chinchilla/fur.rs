//! The chinchilla's body, a ball of fur that squashes and stretches with every pose.

use super::blank;
use crate::canvas::Canvas;
use crate::creatures::sweep::{Bead, Sweep};
use crate::palette::{Ink, steel};
use crate::shape::{Shape, dots};

/// The row that the outline of the feet rests on.
const GROUND: i32 = 44;

/// Added to the light, tile after tile, so that one shade meets the next in tufts.
const NAP: [&[u8; 8]; 6] = [
    b"11221001",
    b"12210011",
    b"22111111",
    b"10011122",
    b"00111221",
    b"11112211",
];

/// Partings in the fur, from the middle of the rump.
const FLECKS: [i32; 18] = [
    -5, -7, -6, -6, -7, -6, -8, -2, -9, -1, -10, -1, -2, 4, -3, 5, -4, 5,
];

/// The light at a pixel of a form, ruffled by a nap that moves with the form.
fn ruffled(form: &Sweep, x: i32, y: i32) -> f32 {
    let root = form.at(0.0);
    let row = NAP[(y - root.y as i32).rem_euclid(NAP.len() as i32) as usize];
    let nap = row[(x - root.x as i32).rem_euclid(row.len() as i32) as usize] - b'0';
    form.light(x, y) + 0.07 * (f32::from(nap) - 1.0)
}

fn grey(light: f32) -> Ink {
    const BANDS: [(f32, i32); 4] = [(0.82, 7), (0.42, 6), (0.05, 4), (-0.4, 3)];
    let band = BANDS.iter().find(|(least, _)| light > *least);
    steel(band.map_or(2, |&(_, level)| level))
}

/// The body from rump to chest, with its white belly and the thigh of the near hind leg.
pub fn body(spine: &[[i32; 3]; 2], thigh: [i32; 3]) -> Canvas {
    let [rump, chest] = spine.map(Bead::new);
    let middle = rump.towards(chest, 0.5);
    let waist = middle.sized(middle.radius + 2.0);
    let form = Sweep::new(&[rump, waist, chest]);
    let coat = form.shape().keep(|_, y| y < GROUND).worn(1);
    let mut body = blank();
    body.paint(&coat.plus(&tufts(&coat)), |x, y| grey(ruffled(&form, x, y)));

    let leg = Sweep::along(&[thigh]);
    let haunch = leg.shape();
    let belly = Sweep::along(&spine.map(|[x, y, radius]| [x + 6, y + 9, radius - 3]));
    let white = belly.shape().within(&coat).minus(&haunch);
    body.fill(&white, steel(7));
    body.fill(&white.shrink(1).minus(&haunch.grow(2)), steel(8));

    // The thigh melts into the rump behind, and stands out from the belly in front.
    let knee = haunch.grow(1).keep(|x, _| x > thigh[0] + 2);
    body.fill(&knee.within(&coat), steel(3));
    body.paint(&haunch, |x, y| grey(0.8 * ruffled(&leg, x, y)));

    let flank = coat.shrink(1).minus(&white);
    let flecks = dots(&FLECKS).shift(spine[0][0], spine[0][1]);
    body.shade(&flecks.within(&flank), -1);
    body.shade(&flecks.shift(0, -1).within(&flank), 1);
    body
}

/// Wisps that stand out from the back, so that the silhouette is soft.
fn tufts(coat: &Shape) -> Shape {
    let [left, ..] = coat.bounds();
    let back = coat.edge(0, -1).shift(0, -1);
    back.keep(|x, _| matches!(x - left, 2 | 6))
}
