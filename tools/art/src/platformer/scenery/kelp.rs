//! Kelp: a swaying stalk with long blades, alone or in a bed that rises from the haze.

use super::murk::{HEIGHT, Murk, fade};
use crate::chance::Dice;
use crate::shape::{Point, Shape, wave};

/// A blade that leaves the origin sideways by `reach` and curves upward by `rise`.
pub fn blade(reach: i32, rise: i32, girth: f32) -> Shape {
    let row = |up: i32| {
        let t = up as f32 / rise as f32;
        let middle =
            reach as f32 * t * (2.0 - t) + 1.1 * wave(up as f32 / (rise * 3 / 4).max(13) as f32);
        let half = 0.5 + girth * wave(t / 2.0);
        ((middle - half).round() as i32..=(middle + half).floor() as i32).map(move |x| (x, -up))
    };
    (0..=rise).flat_map(row).collect()
}

/// A stalk that grows up from its root. One as tall as a layer meets its own end.
pub fn stalk((x, root): Point, height: i32, size: i32) -> Shape {
    let mut dice = Dice(x as u32);
    let phase = dice.between(0, 9) as f32 / 10.0;
    let axis = |y: i32| x + (4.0 * wave(3.0 * y as f32 / HEIGHT as f32 + phase)).round() as i32;
    let stem = (root - height..root).flat_map(|y| (0..=size / 8).map(move |dx| (axis(y) + dx, y)));
    let mut points: Vec<_> = stem.collect();
    for (i, up) in (1..=height).rev().step_by(size as usize).enumerate() {
        let (y, side) = (root - up, if i % 2 == 0 { 1 } else { -1 });
        let reach = side * dice.between(size * 2 / 3, size);
        let leaf = blade(reach, dice.between(2 * size, 3 * size), size as f32 / 4.5);
        points.extend(leaf.shift(axis(y), y).points());
    }
    points.into_iter().collect()
}

/// Several stalks about a point, the tallest in the middle.
pub fn bed(m: &mut Murk, (cx, root): Point, count: i32, size: i32, tone: f32) {
    let mut dice = Dice(cx as u32);
    for i in 0..count {
        let offset = 2 * i - count + 1;
        let x = cx + offset * size + dice.between(-3, 3);
        let height = size * (dice.between(15, 22) - offset.abs());
        let plant = stalk((x, root), height, size);
        m.wash(&plant, |x, y| {
            let lit = f32::from(!plant.has(x - 1, y - 1));
            (tone - (i % 2) as f32 + lit, fade(y, root, root - 7 * size))
        });
    }
}
