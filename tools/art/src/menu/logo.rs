//! The logo: bevelled, extruded gold letters in front of a fan of rays.

use super::lettering::word;
use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, blue, fire};
use crate::draw::shape::{Point, Shape, ellipse, polar_angle, polygon, rect};

const SIZE: Point = (340, 76);
/// Where the lettering starts.
const ORIGIN: Point = (12, 24);
/// How many rows the letters' sides reach below their faces.
const DEPTH: i32 = 6;

/// The first row of each band of the letters' faces. Thin bands blend one colour into the next.
const BANDS: [(i32, Colour); 9] = [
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

/// Draws the logo.
pub fn logo() -> Canvas {
    let mut canvas = Canvas::sprite(SIZE.0, SIZE.1);
    backplate(&mut canvas);
    extruded(
        &mut canvas,
        &word().translate(ORIGIN.0, ORIGIN.1),
        ORIGIN.1,
        DEPTH,
    );
    for (x, y) in [(26, 27), (248, 27)] {
        glint(&mut canvas, x, y);
    }
    canvas
}

/// Draws letters whose first row is `top`, with sides that reach `depth` rows below their faces.
pub fn extruded(canvas: &mut Canvas, face: &Shape, top: i32, depth: i32) {
    let slices: Vec<_> = (1..=depth)
        .map(|depth| face.translate(depth / 3, depth))
        .collect();
    let solid = slices
        .iter()
        .fold(face.clone(), |all, slice| all.union(slice));
    canvas.fill(&solid.dilate(2), fire(0));
    for (depth, slice) in slices.iter().enumerate().rev() {
        canvas.fill(slice, fire(1));
        if depth < 3 {
            canvas.fill(&slice.edge(0, 1), fire(2));
        }
    }
    letter_faces(canvas, face, top);
}

fn letter_faces(canvas: &mut Canvas, face: &Shape, top: i32) {
    let band = |y: i32| {
        BANDS
            .iter()
            .rfind(|band| band.0 <= y - top)
            .map_or(fire(6), |band| band.1)
    };
    canvas.paint(face, |_, y| band(y));
    canvas.paint(&face.edge(0, 2).union(&face.edge(2, 0)), |_, y| {
        band(y).step(-1)
    });
    canvas.paint(&face.edge(0, -2).union(&face.edge(-2, 0)), |_, y| {
        band(y).step(1)
    });
    canvas.paint(&face.edge(0, -1), |_, y| band(y).step(2));
}

/// Draws the dark plate behind the letters. Its dome is filled with rays that spread from one
/// point.
fn backplate(canvas: &mut Canvas) {
    const EYE: Point = (SIZE.0 / 2 + 2, 40);
    const RAYS_PER_TURN: f32 = 44.0;
    const LAST_RAY: i32 = 9;
    let bar = polygon(&[
        18, 20, 334, 20, 337, 23, 325, 71, 322, 74, 6, 74, 3, 71, 15, 23,
    ]);
    let dome = ellipse(EYE.0, 46, 112, 44).filter(|_, y| y < ORIGIN.1);
    let plate = bar.union(&dome);
    canvas.fill(&plate.dilate(2), blue(0));
    canvas.paint(&plate.dilate(1), |_, y| blue(if y < 46 { 5 } else { 4 }));
    canvas.fill(&plate, blue(0));
    canvas.paint(&plate.erode(1), |x, y| {
        let ray = (polar_angle(EYE.0, EYE.1, x, y) * RAYS_PER_TURN).round() as i32;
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

fn glint(canvas: &mut Canvas, x: i32, y: i32) {
    let arms = (-4..=4).flat_map(|i| [(i, 0), (0, i)]).collect::<Shape>();
    canvas.fill(&arms.union(&rect(-1, -1, 3, 3)).translate(x, y), fire(7));
}
