//! Seamless noise, dithering, paving and corner shapes for the Platformer's scenery.

use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, disc, rect};
use crate::math::{sin_turns, wrap_offset};
use std::ops::RangeInclusive;

/// Returns 1D noise, from about -1 to 1, that repeats every `period`. It sums a sine of random
/// phase for each number of cycles in `waves`.
pub fn periodic_noise(seed: u32, at: i32, period: i32, waves: RangeInclusive<i32>) -> f32 {
    let mut rng = Rng(seed);
    let scale = 1.2 * (waves.clone().count() as f32).sqrt();
    let height = |count: i32| {
        let phase = rng.between(0, 99) as f32 / 100.0;
        sin_turns((count * at).rem_euclid(period) as f32 / period as f32 + phase)
    };
    waves.map(height).sum::<f32>() / scale
}

/// Rounds `level` to a whole number, with a narrow band of 2x2 ordered dither between neighbouring
/// numbers.
pub fn dithered(level: f32, x: i32, y: i32) -> i32 {
    const NUDGES: [[f32; 2]; 2] = [[-0.21, 0.07], [0.21, -0.07]];
    (level + NUDGES[(y & 1) as usize][(x & 1) as usize]).round() as i32
}

/// Returns Voronoi cells that cover a square of `side` pixels seamlessly, in staggered rows of
/// `across` by `down`.
pub fn paving(rng: &mut Rng, side: i32, (across, down): Point) -> Vec<Shape> {
    let (wide, tall) = (side / across, side / down);
    let centre = |i: i32| {
        let (column, row) = (i % across, i / across);
        let x = column * wide + row % 2 * wide / 2 + rng.between(-wide / 3, wide / 3);
        (x, row * tall + rng.between(-tall / 3, tall / 3))
    };
    let centres: Vec<_> = (0..across * down).map(centre).collect();
    let owner = |x: i32, y: i32| {
        centres.iter().copied().min_by_key(|(cx, cy)| {
            (wrap_offset(x - cx, side) * tall).pow(2) + (wrap_offset(y - cy, side) * wide).pow(2)
        })
    };
    let stone = |&(cx, cy): &Point| {
        let near = rect(cx - wide, cy - tall, 2 * wide, 2 * tall);
        near.filter(|x, y| owner(x, y) == Some((cx, cy)))
            .without_joint()
    };
    centres.iter().map(stone).collect()
}

/// Returns the morphological opening of `shape`: all that `brush` can cover without leaving it.
fn opened(shape: &Shape, brush: &Shape) -> Shape {
    let fits = shape.filter(|x, y| {
        brush
            .points()
            .all(|(dx, dy)| shape.contains(x + dx, y + dy))
    });
    let dab = |(x, y): Point| brush.points().map(move |(dx, dy)| (x + dx, y + dy));
    fits.points().flat_map(dab).collect()
}

/// Rounds the corners of `shape`, with the largest radius up to `radius` that keeps over 70% of its
/// area.
pub fn rounded(shape: &Shape, radius: i32) -> Shape {
    let mut sizes = (2..=radius)
        .rev()
        .map(|radius| opened(shape, &disc(0, 0, radius)));
    let most = |kept: &Shape| 10 * kept.points().count() > 7 * shape.points().count();
    sizes.find(most).unwrap_or_else(|| shape.round_corners(1))
}

/// Cuts the corners of `shape` off diagonally.
pub fn chamfered(shape: &Shape) -> Shape {
    opened(
        shape,
        &rect(-2, -2, 5, 5).filter(|x, y| x.abs() + y.abs() <= 2),
    )
}

/// Returns the pixels from which any step of the line to offset `dx`, `dy` leaves the shape.
pub fn thick_edge(shape: &Shape, dx: i32, dy: i32) -> Shape {
    let steps = dx.abs().max(dy.abs());
    shape
        .filter(|x, y| (1..=steps).any(|i| !shape.contains(x + dx * i / steps, y + dy * i / steps)))
}
