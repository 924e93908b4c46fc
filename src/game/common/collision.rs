//! Moves a disc through a grid of obstacles, sliding along what it meets.

use glam::{DVec2, IVec2};

/// An overlap this small is rounding, not contact.
const SLACK: f64 = 1e-9;
/// Pushes that one step may take. Two settle a corner; a wedge may never settle.
const MAX_PUSHES: usize = 4;

/// A box within one cell, grown on all sides by `rounding`. A point so grown is a round post.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub min: DVec2,
    pub max: DVec2,
    pub rounding: f64,
}

impl Obstacle {
    pub fn block(min: DVec2, max: DVec2) -> Self {
        let rounding = 0.0;
        Self { min, max, rounding }
    }

    pub fn post(centre: DVec2, radius: f64) -> Self {
        Self {
            rounding: radius,
            ..Self::block(centre, centre)
        }
    }
}

/// Where a disc at `start` ends when it tries to move by `motion`. `obstacle` gives what stands in
/// a cell, measured from that cell's corner. The radius is under half a cell.
///
/// The disc goes in steps shorter than its radius, so its centre never crosses a surface. It never
/// takes a step that leaves it deeper in an obstacle than it was.
pub fn slide(
    start: DVec2,
    motion: DVec2,
    radius: f64,
    obstacle: impl Fn(IVec2) -> Option<Obstacle>,
) -> DVec2 {
    let steps = (motion.length() / (0.5 * radius)).ceil();
    let mut position = start;
    for _ in 0..steps as u64 {
        let mut next = position + motion / steps;
        // The deepest first: once clear of a wall's face, the disc is also clear of the next
        // block's corner, which would otherwise catch it at every seam.
        for _ in 0..MAX_PUSHES {
            let (depth, outward) = deepest_overlap(next, radius, &obstacle);
            next += outward * depth;
        }
        let [before, after] = [position, next].map(|at| deepest_overlap(at, radius, &obstacle).0);
        if after > before.max(SLACK) || next.distance(position) >= radius {
            break;
        }
        position = next;
    }
    position
}

/// How deep the disc is in the obstacle that it overlaps most, and the way out of it.
fn deepest_overlap(
    centre: DVec2,
    radius: f64,
    obstacle: impl Fn(IVec2) -> Option<Obstacle>,
) -> (f64, DVec2) {
    let [first, last] = [-radius, radius].map(|reach| (centre + reach).floor().as_ivec2());
    let mut deepest = (0.0, DVec2::ZERO);
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            let cell = IVec2::new(x, y);
            let Some(found) = obstacle(cell) else {
                continue;
            };
            let local = centre - cell.as_dvec2();
            let away = local - local.clamp(found.min, found.max);
            let depth = radius + found.rounding - away.length();
            if depth > deepest.0 {
                deepest = (depth, away.normalize_or_zero());
            }
        }
    }
    deepest
}
