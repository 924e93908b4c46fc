//! Collision for the first-person games: moves a circle through a grid of obstacles, and slides it
//! along those that it hits. All lengths are in cells.

use glam::{DVec2, IVec2};

/// An overlap this small is a rounding error, not contact.
const EPSILON: f64 = 1e-9;
/// How often one step may push the circle out of an obstacle. Two pushes resolve a corner; a wedge
/// may never be resolved.
const MAX_PUSHES: usize = 4;

/// An axis-aligned box from `min` to `max` within one cell, grown on all sides by `corner_radius`.
/// Coordinates are relative to the cell's corner, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub min: DVec2,
    pub max: DVec2,
    pub corner_radius: f64,
}

impl Obstacle {
    /// A box with sharp corners.
    pub fn block(min: DVec2, max: DVec2) -> Self {
        Self {
            min,
            max,
            corner_radius: 0.0,
        }
    }

    /// A round post.
    pub fn post(centre: DVec2, radius: f64) -> Self {
        Self {
            corner_radius: radius,
            ..Self::block(centre, centre)
        }
    }
}

/// Tries to move a circle from `start` by `motion`, and returns where its centre ends up.
/// `obstacle_at` returns the obstacle in a cell. `radius` must be under half a cell.
///
/// The circle moves in steps shorter than its radius, so its centre never tunnels through a
/// surface. It never takes a step that leaves it deeper in an obstacle than it was.
pub fn slide(
    start: DVec2,
    motion: DVec2,
    radius: f64,
    obstacle_at: impl Fn(IVec2) -> Option<Obstacle>,
) -> DVec2 {
    let steps = (motion.length() / (0.5 * radius)).ceil();
    let mut position = start;
    for _ in 0..steps as u64 {
        let mut next = position + motion / steps;
        // Resolve the deepest overlap first: once clear of a wall's face, the circle is also clear
        // of the next block's corner, which would otherwise catch it at every seam.
        for _ in 0..MAX_PUSHES {
            let (depth, normal) = deepest_overlap(next, radius, &obstacle_at);
            next += normal * depth;
        }
        let (depth_before, _) = deepest_overlap(position, radius, &obstacle_at);
        let (depth_after, _) = deepest_overlap(next, radius, &obstacle_at);
        if depth_after > depth_before.max(EPSILON) || next.distance(position) >= radius {
            break;
        }
        position = next;
    }
    position
}

/// Returns the circle's greatest penetration depth, and the unit normal that leads out of that
/// obstacle. Both are zero if it overlaps nothing.
fn deepest_overlap(
    centre: DVec2,
    radius: f64,
    obstacle_at: impl Fn(IVec2) -> Option<Obstacle>,
) -> (f64, DVec2) {
    let [first, last] = [-radius, radius].map(|reach| (centre + reach).floor().as_ivec2());
    let mut deepest = (0.0, DVec2::ZERO);
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let cell = IVec2::new(x, y);
            let Some(shape) = obstacle_at(cell) else {
                continue;
            };
            let local = centre - cell.as_dvec2();
            let away = local - local.clamp(shape.min, shape.max);
            let depth = radius + shape.corner_radius - away.length();
            if depth > deepest.0 {
                deepest = (depth, away.normalize_or_zero());
            }
        }
    }
    deepest
}
