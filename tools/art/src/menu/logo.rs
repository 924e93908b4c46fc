//! The logo: golden letters, bevelled and extruded, before a fan of rays.

use super::lettering::word;
use crate::canvas::Canvas;
use crate::palette::{Ink, blue, fire};
use crate::shape::{Point, Shape, bearing, oval, polygon, rect};

const SIZE: Point = (340, 76);
/// Where the lettering starts.
const ORIGIN: Point = (12, 24);
/// How many rows the letters' sides reach below their faces.
const DEPTH: i32 = 6;

/// The first row of each band of the letters' faces. Thin bands blend one colour into the next.
const BANDS: [(i32, Ink); 9] = [
    (0, fire(6)),
    (14, fire(5)),
    (15, fire(6)),
    (17, fire(5)),
    (19, fire(6)),
    (20, fire(5)),
    (29, fire(4)),
    (30, fire(5)),
    (32, fire(4)),
];

pub fn logo() -> Canvas {
    let mut c = Canvas::sprite(SIZE.0, SIZE.1);
    let face = word().shift(ORIGIN.0, ORIGIN.1);
    let slices: Vec<_> = (1..=DEPTH)
        .map(|depth| face.shift(depth / 3, depth))
        .collect();
    plate(&mut c);
    let solid = slices
        .iter()
        .fold(face.clone(), |all, slice| all.plus(slice));
    c.fill(&solid.grow(2), fire(0));
    for (depth, slice) in slices.iter().enumerate().rev() {
        c.fill(slice, fire(1));
        if depth < 3 {
            c.fill(&slice.edge(0, 1), fire(2));
        }
    }
    letter_faces(&mut c, &face);
    for (x, y) in [(26, 27), (248, 27)] {
        glint(&mut c, x, y);
    }
    c
}

fn letter_faces(c: &mut Canvas, face: &Shape) {
    let band = |y: i32| {
        BANDS
            .iter()
            .rfind(|band| band.0 <= y - ORIGIN.1)
            .map_or(fire(6), |band| band.1)
    };
    c.paint(face, |_, y| band(y));
    c.paint(&face.edge(0, 2).plus(&face.edge(2, 0)), |_, y| {
        band(y).step(-1)
    });
    c.paint(&face.edge(0, -2).plus(&face.edge(-2, 0)), |_, y| {
        band(y).step(1)
    });
    c.paint(&face.edge(0, -1), |_, y| band(y).step(2));
}

/// The dark ground of the letters, with a lit rim. Its dome is filled with rays that spread from
/// one point, as a raycaster's do from the eye.
fn plate(c: &mut Canvas) {
    const EYE: Point = (SIZE.0 / 2 + 2, 40);
    const RAYS_PER_TURN: f32 = 44.0;
    const LAST_RAY: i32 = 9;
    let bar = polygon(&[
        18, 20, 334, 20, 337, 23, 325, 71, 322, 74, 6, 74, 3, 71, 15, 23,
    ]);
    let dome = oval(EYE.0, 46, 112, 44).keep(|_, y| y < ORIGIN.1);
    let plate = bar.plus(&dome);
    c.fill(&plate.grow(2), blue(0));
    c.paint(&plate.grow(1), |_, y| blue(if y < 46 { 5 } else { 4 }));
    c.fill(&plate, blue(0));
    c.paint(&plate.shrink(1), |x, y| {
        let ray = (bearing(EYE.0, EYE.1, x, y) * RAYS_PER_TURN).round() as i32;
        let (across, up) = ((x - EYE.0) as f32 / 2.4, (EYE.1 - y) as f32);
        let rings = [22.0, 27.0, 33.0]
            .iter()
            .filter(|&&radius| across * across + up * up < radius * radius);
        let glow = rings.count() as i32;
        match (y < ORIGIN.1 && ray.abs() <= LAST_RAY, ray % 2 == 0) {
            (true, true) => blue(3 + glow),
            (true, false) => blue(1 + glow / 2),
            (false, _) => blue(1),
        }
    });
}

fn glint(c: &mut Canvas, x: i32, y: i32) {
    let arms = (-4..=4).flat_map(|i| [(i, 0), (0, i)]).collect::<Shape>();
    c.fill(&arms.plus(&rect(-1, -1, 3, 3)).shift(x, y), fire(7));
}
