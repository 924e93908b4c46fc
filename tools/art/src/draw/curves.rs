//! Bézier curves, spokes, gears and pointed arches. A curve is the x and y of
//! its start, control point and end.

use crate::draw::shape::{
    Point, Shape, disc, polar_angle, polar_point, polyline, rect, ring, union_all,
};

/// Returns the point at `along`, from 0 to 1, on a quadratic Bézier curve.
pub fn bezier_point([x0, y0, x1, y1, x2, y2]: [i32; 6], along: f32) -> Point {
    let rest = 1.0 - along;
    let mix = |from: i32, pull: i32, to: i32| {
        let bent = rest * rest * from as f32 + 2.0 * rest * along * pull as f32;
        (bent + along * along * to as f32).round() as i32
    };
    (mix(x0, x1, x2), mix(y0, y1, y2))
}

/// Returns a quadratic Bézier curve, one pixel wide.
pub fn bezier_line(curve: [i32; 6]) -> Shape {
    let steps = (((curve[4] - curve[0]).abs() + (curve[5] - curve[1]).abs()) / 8).clamp(4, 24);
    let points = (0..=steps).map(|i| bezier_point(curve, i as f32 / steps as f32));
    polyline(&points.flat_map(<[i32; 2]>::from).collect::<Vec<_>>())
}

/// Returns a thick curve whose radius goes from `from` pixels at its start to `to` at its end.
pub fn tapered_bezier(curve: [i32; 6], from: i32, to: i32) -> Shape {
    const STEPS: i32 = 200;
    union_all((0..=STEPS).map(|i| {
        let (x, y) = bezier_point(curve, i as f32 / STEPS as f32);
        disc(x, y, from + ((to - from) * i + STEPS / 2).div_euclid(STEPS))
    }))
}

/// Returns `count` evenly spaced radial lines between two radii. The first is `turns` clockwise
/// from straight up.
pub fn spokes((cx, cy): Point, inner: i32, outer: i32, count: i32, turns: f32) -> Shape {
    union_all((0..count).map(|i| {
        let turns = turns + i as f32 / count as f32;
        let (from, to) = (
            polar_point(cx, cy, inner, turns),
            polar_point(cx, cy, outer, turns),
        );
        polyline(&[from.0, from.1, to.0, to.1])
    }))
}

/// Returns a solid gear with teeth `depth` pixels deep. `rotation` is in teeth, so 1 looks the same
/// as 0.
pub fn gear((cx, cy): Point, radius: i32, depth: i32, teeth: i32, rotation: f32) -> Shape {
    let tooth = |x, y| (polar_angle(cx, cy, x, y) * teeth as f32 - rotation).rem_euclid(1.0) < 0.5;
    let crown = ring(cx, cy, radius, radius - depth).filter(tooth);
    crown.union(&disc(cx, cy, radius - depth))
}

/// Returns a Gothic arch that reaches `half` pixels to each side. Its curves start at row `spring`,
/// and its sides end at row `bottom`.
pub fn pointed_arch(cx: i32, spring: i32, half: i32, bottom: i32) -> Shape {
    let head = disc(cx + half, spring, 2 * half).filter(|x, y| x < cx && y < spring);
    head.mirror(cx)
        .union(&rect(cx - half, spring, 2 * half, bottom - spring))
}
