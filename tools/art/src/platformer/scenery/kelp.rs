//! Kelp shapes for the Platformer's scenery: blades, stalks and beds of them.

use super::parallax_layer::{HEIGHT, ParallaxLayer, fade};
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape};
use crate::math::sin_turns;

/// Returns a leaf that starts at the origin and curves `reach` pixels sideways and `rise` pixels
/// up. `girth` is its half width.
pub fn blade(reach: i32, rise: i32, girth: f32) -> Shape {
    let row = |up: i32| {
        let t = up as f32 / rise as f32;
        let middle = reach as f32 * t * (2.0 - t)
            + 1.1 * sin_turns(up as f32 / (rise * 3 / 4).max(13) as f32);
        let half = 0.5 + girth * sin_turns(t / 2.0);
        ((middle - half).round() as i32..=(middle + half).floor() as i32).map(move |x| (x, -up))
    };
    (0..=rise).flat_map(row).collect()
}

/// Returns a leafy stalk that grows up from `x`, `root`, with a leaf every `size` pixels. One that
/// is as tall as a layer tiles vertically.
pub fn stalk((x, root): Point, height: i32, size: i32) -> Shape {
    let mut rng = Rng(x as u32);
    let phase = rng.between(0, 9) as f32 / 10.0;
    let axis =
        |y: i32| x + (4.0 * sin_turns(3.0 * y as f32 / HEIGHT as f32 + phase)).round() as i32;
    let stem = (root - height..root).flat_map(|y| (0..=size / 8).map(move |dx| (axis(y) + dx, y)));
    let mut points: Vec<_> = stem.collect();
    for (i, up) in (1..=height).rev().step_by(size as usize).enumerate() {
        let (y, side) = (root - up, if i % 2 == 0 { 1 } else { -1 });
        let reach = side * rng.between(size * 2 / 3, size);
        let leaf = blade(reach, rng.between(2 * size, 3 * size), size as f32 / 4.5);
        points.extend(leaf.translate(axis(y), y).points());
    }
    points.into_iter().collect()
}

/// Draws `count` stalks around `cx`, `root`, tallest in the middle and fading out at the bottom.
/// `tone` is their brightness from 0 to 12.
pub fn bed(layer: &mut ParallaxLayer, (cx, root): Point, count: i32, size: i32, tone: f32) {
    let mut rng = Rng(cx as u32);
    for i in 0..count {
        let offset = 2 * i - count + 1;
        let x = cx + offset * size + rng.between(-3, 3);
        let height = size * (rng.between(15, 22) - offset.abs());
        let plant = stalk((x, root), height, size);
        layer.paint_translucent(&plant, |x, y| {
            let lit = f32::from(!plant.contains(x - 1, y - 1));
            (tone - (i % 2) as f32 + lit, fade(y, root, root - 7 * size))
        });
    }
}
