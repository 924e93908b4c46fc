//! The stems, leaves and petals that the plants share.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, leaf, wood};
use crate::draw::shape::{Point, Shape, disc, polar_angle, rect, union_all};
use crate::math::sin_turns;

/// Returns the size that lies `growth` of the way from `withered` to `full`.
pub fn grown(withered: i32, full: i32, growth: f32) -> i32 {
    withered + ((full - withered) as f32 * growth).round() as i32
}

/// Returns a level of green, or of brown if the plant is withered.
pub fn foliage(level: i32, growth: f32) -> Colour {
    if growth > 0.0 {
        leaf(level)
    } else {
        wood(level)
    }
}

/// Returns a stroke along a quadratic Bézier curve. `radius` is given the share of the way along.
pub fn stroke([from, via, to]: [Point; 3], radius: impl Fn(f32) -> f32) -> Shape {
    let samples = 2 * ((to.0 - from.0).abs() + (to.1 - from.1).abs() + 4);
    let dab = |sample: i32| {
        let t = sample as f32 / samples as f32;
        let blend = |a: i32, b: i32, c: i32| {
            (1.0 - t) * (1.0 - t) * a as f32 + 2.0 * t * (1.0 - t) * b as f32 + t * t * c as f32
        };
        let (cx, cy) = (blend(from.0, via.0, to.0), blend(from.1, via.1, to.1));
        let radius = radius(t).max(0.6);
        let reach = radius as i32 + 1;
        let near = rect(
            cx as i32 - reach,
            cy as i32 - reach,
            2 * reach + 1,
            2 * reach + 1,
        );
        near.filter(|x, y| libm::hypotf(x as f32 - cx, y as f32 - cy) < radius)
    };
    union_all((0..=samples).map(dab))
}

/// Draws a pointed leaf along a curve. It is `half` pixels wide to each side at its middle.
pub fn draw_leaf(canvas: &mut Canvas, curve: [Point; 3], half: f32, colour: Colour) {
    let blade = stroke(curve, |t| half * sin_turns(0.05 + 0.45 * t));
    canvas.bevel_with_shadow(&blade, colour, 1);
}

/// Draws a ring of `count` petals that reach `radius` from the centre.
pub fn draw_petals(canvas: &mut Canvas, (cx, cy): Point, radius: i32, count: i32, colour: Colour) {
    let petal = |x, y| sin_turns(count as f32 * polar_angle(cx, cy, x, y) + 0.25);
    let head = disc(cx, cy, radius + 1).filter(|x, y| {
        let out = libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5);
        out < radius as f32 * (0.9 + 0.2 * petal(x, y))
    });
    canvas.bevel_with_shadow(&head, colour, 1);
    canvas.fill(&head.filter(|x, y| petal(x, y) < -0.8), colour.step(-1));
}
