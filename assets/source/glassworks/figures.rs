//! Curves, wheels and pointed arches.

use crate::shape::{Point, Shape, around, bearing, disc, path, rect, ring};

/// The point from 0 to 1 `along` a curve, which is a start, a point that pulls it, and an end.
pub fn on_curve([x0, y0, x1, y1, x2, y2]: [i32; 6], along: f32) -> Point {
    let rest = 1.0 - along;
    let mix = |from: i32, pull: i32, to: i32| {
        let bent = rest * rest * from as f32 + 2.0 * rest * along * pull as f32;
        (bent + along * along * to as f32).round() as i32
    };
    (mix(x0, x1, x2), mix(y0, y1, y2))
}

/// A curve one pixel wide.
pub fn bow(curve: [i32; 6]) -> Shape {
    let steps = (((curve[4] - curve[0]).abs() + (curve[5] - curve[1]).abs()) / 8).clamp(4, 24);
    let points = (0..=steps).map(|i| on_curve(curve, i as f32 / steps as f32));
    path(&points.flat_map(<[i32; 2]>::from).collect::<Vec<_>>())
}

/// A curve whose radius tapers from one end to the other.
pub fn limb(curve: [i32; 6], from: i32, to: i32) -> Shape {
    const STEPS: i32 = 200;
    union((0..=STEPS).map(|i| {
        let (x, y) = on_curve(curve, i as f32 / STEPS as f32);
        disc(x, y, from + ((to - from) * i + STEPS / 2).div_euclid(STEPS))
    }))
}

pub fn union(shapes: impl IntoIterator<Item = Shape>) -> Shape {
    let shapes: Vec<_> = shapes.into_iter().collect();
    shapes.iter().flat_map(Shape::points).collect()
}

/// `count` lines between two radii, the first of them `turns` clockwise from the top.
pub fn spokes((cx, cy): Point, inner: i32, outer: i32, count: i32, turns: f32) -> Shape {
    union((0..count).map(|i| {
        let turns = turns + i as f32 / count as f32;
        let (from, to) = (around(cx, cy, inner, turns), around(cx, cy, outer, turns));
        path(&[from.0, from.1, to.0, to.1])
    }))
}

/// A solid wheel with teeth `depth` deep, turned by a share of one tooth.
pub fn toothed((cx, cy): Point, radius: i32, depth: i32, teeth: i32, turned: f32) -> Shape {
    let tooth = |x, y| (bearing(cx, cy, x, y) * teeth as f32 - turned).rem_euclid(1.0) < 0.5;
    let crown = ring(cx, cy, radius, radius - depth).keep(tooth);
    crown.plus(&disc(cx, cy, radius - depth))
}

/// A pointed opening, twice `half` wide, whose curves start at row `spring`.
pub fn lancet(cx: i32, spring: i32, half: i32, bottom: i32) -> Shape {
    let head = disc(cx + half, spring, 2 * half).keep(|x, y| x < cx && y < spring);
    head.mirror(cx)
        .plus(&rect(cx - half, spring, 2 * half, bottom - spring))
}
