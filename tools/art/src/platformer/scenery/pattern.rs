//! Curves and pavings that repeat, so that what is drawn from them has no seam.

use crate::chance::Dice;
use crate::shape::{Point, Shape, disc, nearest, rect, wave};
use std::ops::RangeInclusive;

/// A wandering curve from about -1 to 1, made of waves that each fit so many times into `period`.
pub fn meander(seed: u32, at: i32, period: i32, waves: RangeInclusive<i32>) -> f32 {
    let mut dice = Dice(seed);
    let scale = 1.2 * (waves.clone().count() as f32).sqrt();
    let height = |count: i32| {
        let phase = dice.between(0, 99) as f32 / 100.0;
        wave((count * at).rem_euclid(period) as f32 / period as f32 + phase)
    };
    waves.map(height).sum::<f32>() / scale
}

/// Rounds a level, with a narrow dithered band between each whole number and the next.
pub fn dithered(level: f32, x: i32, y: i32) -> i32 {
    const NUDGES: [[f32; 2]; 2] = [[-0.21, 0.07], [0.21, -0.07]];
    (level + NUDGES[(y & 1) as usize][(x & 1) as usize]).round() as i32
}

/// Many-sided stones that pave a square, in staggered rows of `across` by `down`.
pub fn paving(dice: &mut Dice, side: i32, (across, down): Point) -> Vec<Shape> {
    let (wide, tall) = (side / across, side / down);
    let centre = |i: i32| {
        let (column, row) = (i % across, i / across);
        let x = column * wide + row % 2 * wide / 2 + dice.between(-wide / 3, wide / 3);
        (x, row * tall + dice.between(-tall / 3, tall / 3))
    };
    let centres: Vec<_> = (0..across * down).map(centre).collect();
    let owner = |x: i32, y: i32| {
        centres.iter().copied().min_by_key(|(cx, cy)| {
            (nearest(x - cx, side) * tall).pow(2) + (nearest(y - cy, side) * wide).pow(2)
        })
    };
    let stone = |&(cx, cy): &Point| {
        let near = rect(cx - wide, cy - tall, 2 * wide, 2 * tall);
        parted(&near.keep(|x, y| owner(x, y) == Some((cx, cy))))
    };
    centres.iter().map(stone).collect()
}

/// The shape less a joint along its right and bottom.
pub fn parted(shape: &Shape) -> Shape {
    shape.keep(|x, y| shape.has(x + 1, y) && shape.has(x, y + 1))
}

/// All of the shape that a brush can paint without leaving it.
fn brushed(shape: &Shape, brush: &Shape) -> Shape {
    let fits = shape.keep(|x, y| brush.points().all(|(dx, dy)| shape.has(x + dx, y + dy)));
    let dab = |(x, y): Point| brush.points().map(move |(dx, dy)| (x + dx, y + dy));
    fits.points().flat_map(dab).collect()
}

/// The shape with round corners, as large up to `radius` as leaves most of it.
pub fn rounded(shape: &Shape, radius: i32) -> Shape {
    let mut sizes = (2..=radius)
        .rev()
        .map(|radius| brushed(shape, &disc(0, 0, radius)));
    let most = |kept: &Shape| 10 * kept.points().count() > 7 * shape.points().count();
    sizes.find(most).unwrap_or_else(|| shape.worn(1))
}

/// The shape with its corners cut off straight.
pub fn chamfered(shape: &Shape) -> Shape {
    brushed(
        shape,
        &rect(-2, -2, 5, 5).keep(|x, y| x.abs() + y.abs() <= 2),
    )
}

/// The pixels of the shape that lie within a move of `dx`, `dy` of leaving it.
pub fn margin(shape: &Shape, dx: i32, dy: i32) -> Shape {
    let steps = dx.abs().max(dy.abs());
    shape.keep(|x, y| (1..=steps).any(|i| !shape.has(x + dx * i / steps, y + dy * i / steps)))
}
