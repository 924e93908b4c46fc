//! Draws the chinchilla's furry body, which squashes and stretches with each pose.

use super::blank;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel};
use crate::draw::shape::{Shape, dots};
use crate::forage::sweep::{Sphere, Sweep};

/// The row that the outline of the feet rests on.
const GROUND: i32 = 44;

/// A repeating pattern that is added to the light, so that the borders between shades look like
/// tufts.
const FUR_PATTERN: [&[u8; 8]; 6] = [
    b"11221001",
    b"12210011",
    b"22111111",
    b"10011122",
    b"00111221",
    b"11112211",
];

/// Dark flecks in the fur, as `[x, y, ...]` relative to the centre of the rump.
const FLECKS: [i32; 18] = [
    -5, -7, -6, -6, -7, -6, -8, -2, -9, -1, -10, -1, -2, 4, -3, 5, -4, 5,
];

/// Returns the light at a pixel, varied by [`FUR_PATTERN`], which moves with `form`.
fn fur_light(form: &Sweep, x: i32, y: i32) -> f32 {
    let root = form.at(0.0);
    let row = FUR_PATTERN[(y - root.y as i32).rem_euclid(FUR_PATTERN.len() as i32) as usize];
    let offset = row[(x - root.x as i32).rem_euclid(row.len() as i32) as usize] - b'0';
    form.light(x, y) + 0.07 * (f32::from(offset) - 1.0)
}

fn grey(light: f32) -> Colour {
    const BANDS: [(f32, i32); 4] = [(0.82, 7), (0.42, 6), (0.05, 4), (-0.4, 3)];
    let band = BANDS.iter().find(|(least, _)| light > *least);
    steel(band.map_or(2, |&(_, level)| level))
}

/// Draws the body with its white belly and near thigh. `spine` is the rump and the chest, and each
/// of these and `thigh` is `[x, y, radius]`.
pub fn body(spine: &[[i32; 3]; 2], thigh: [i32; 3]) -> Canvas {
    let [rump, chest] = spine.map(Sphere::new);
    let middle = rump.lerp(chest, 0.5);
    let waist = middle.with_radius(middle.radius + 2.0);
    let form = Sweep::new(&[rump, waist, chest]);
    let coat = form.shape().filter(|_, y| y < GROUND).round_corners(1);
    let mut body = blank();
    body.paint(&coat.union(&tufts(&coat)), |x, y| {
        grey(fur_light(&form, x, y))
    });

    let leg = Sweep::along(&[thigh]);
    let haunch = leg.shape();
    let belly = Sweep::along(&spine.map(|[x, y, radius]| [x + 6, y + 9, radius - 3]));
    let white = belly.shape().intersection(&coat).difference(&haunch);
    body.fill(&white, steel(7));
    body.fill(&white.erode(1).difference(&haunch.dilate(2)), steel(8));

    // Outline only the front of the thigh, so that its back blends into the rump.
    let knee = haunch.dilate(1).filter(|x, _| x > thigh[0] + 2);
    body.fill(&knee.intersection(&coat), steel(3));
    body.paint(&haunch, |x, y| grey(0.8 * fur_light(&leg, x, y)));

    let flank = coat.erode(1).difference(&white);
    let flecks = dots(&FLECKS).translate(spine[0][0], spine[0][1]);
    body.shade(&flecks.intersection(&flank), -1);
    body.shade(&flecks.translate(0, -1).intersection(&flank), 1);
    body
}

/// Wisps that stand out from the back, so that the silhouette is soft.
fn tufts(coat: &Shape) -> Shape {
    let [left, ..] = coat.bounds();
    let back = coat.edge(0, -1).translate(0, -1);
    back.filter(|x, _| matches!(x - left, 2 | 6))
}
