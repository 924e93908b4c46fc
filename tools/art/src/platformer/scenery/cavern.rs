//! Draws natural rock into the Platformer's parallax layers: cave walls and dripstone pillars.

use super::parallax_layer::{
    HEIGHT, ParallaxLayer, WIDTH, cylinder_light, ellipse_distance, fade, sway,
};
use super::pattern::periodic_noise;
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, rect};
use crate::math::{sin_turns, wrap_offset};

/// Returns, for each column of the layer, the length of the stalactite or stalagmite there.
fn spike_lengths(rng: &mut Rng, longest: i32) -> Vec<i32> {
    let mut lengths = vec![0; WIDTH as usize];
    for _ in 0..60 {
        let (at, length) = (rng.between(0, WIDTH), rng.between(4, longest));
        let length = length * rng.between(1, 3) / 3;
        let half = 4 + length / 5;
        for dx in -half..=half {
            let near = half - dx.abs();
            let here = &mut lengths[(at + dx).rem_euclid(WIDTH) as usize];
            *here = (*here).max(length * near * (near + half) / (2 * half * half));
        }
    }
    lengths
}

/// Draws a rock wall with a ragged hole for each `[x, y, rx, ry]` ellipse in `openings`, scaled by
/// `size`. `tone` is its brightness from 0 to 12.
pub fn wall(layer: &mut ParallaxLayer, seed: u32, openings: &[[i32; 4]], size: f32, tone: f32) {
    let mut rng = Rng(seed);
    let (hanging, standing) = (
        spike_lengths(&mut rng, (64.0 * size) as i32),
        spike_lengths(&mut rng, 36),
    );
    let away = |x: i32, y: i32| {
        let dx = 12.0 * sway(seed, y) + 2.5 * periodic_noise(seed, y, HEIGHT, 9..=13);
        let dy = 12.0 * periodic_noise(seed, x, WIDTH, 3..=7);
        ellipse_distance(openings, x + dx as i32, y + dy as i32) / size
    };
    let is_rock = |x: i32, y: i32| {
        let column = x.rem_euclid(WIDTH) as usize;
        away(x, y - hanging[column]).max(away(x, y + standing[column])) > 1.0
    };
    let rock = rect(0, 0, WIDTH, HEIGHT).filter(is_rock);
    layer.paint(&rock, |x, y| {
        let lit = !rock.contains((x - 2).rem_euclid(WIDTH), y);
        let flutes = periodic_noise(seed, x + (5.0 * sway(seed + 1, y)) as i32, WIDTH, 22..=30);
        let inner = ((away(x, y) - 1.0) * 3.0).clamp(0.0, 1.0);
        tone + f32::from(lit) - inner * (0.6 + 0.6 * flutes)
    });
}

/// Draws a dripstone pillar as tall as the layer, narrowest at row `waist`. `girth` is its largest
/// radius in pixels, and `tone` its brightness from 0 to 12.
pub fn pillar(layer: &mut ParallaxLayer, (cx, waist): (i32, i32), girth: i32, tone: f32) {
    const TIER: i32 = 32;
    let seed = cx as u32;
    let axis = |y: i32| cx + (7.0 * sway(seed, y)) as i32;
    let half = |y: i32| {
        let bulge = sin_turns(wrap_offset(y - waist, HEIGHT) as f32 / (2 * HEIGHT) as f32).powi(2);
        let lumps = periodic_noise(seed, y, HEIGHT, 7..=12);
        (girth as f32 * (0.3 + 0.7 * bulge + 0.07 * lumps)) as i32
    };
    let row = |y: i32| (axis(y) - half(y)..axis(y) + half(y)).map(move |x| (x, y));
    let body: Shape = (0..HEIGHT).flat_map(row).collect();
    let across = |x: i32, y: i32| (x - axis(y) + half(y)) as f32 / (2 * half(y)) as f32;
    layer.paint(&body, |x, y| tone + 1.3 * cylinder_light(across(x, y)));
    let mut rng = Rng(seed);
    for top in (0..HEIGHT / TIER).rev().map(|tier| tier * TIER) {
        let mut x = axis(top) - half(top) + 2;
        while x < axis(top) + half(top) {
            let (radius, length) = (rng.between(2, 3 + girth / 12), rng.between(24, 58));
            let (start, light) = (top + rng.between(-8, 8), cylinder_light(across(x, top)));
            let drip = rect(x - radius, start, 2 * radius + 1, length).filter(|across, down| {
                (across - x).abs() as f32
                    <= radius as f32 * fade(down, start + length, start + length / 2).sqrt()
            });
            let drip = drip.filter(|across, y| y > start + length / 4 + 2 * (across - x).abs());
            let face = (tone + 1.3 * light).round();
            let shadow = drip.translate(1, 3).filter(|_, y| y > start + length / 2);
            layer.paint(&shadow, |_, _| face - 1.0);
            layer.paint(&drip, |across, _| face + f32::from(across < x));
            x += 2 * radius + rng.between(1, 5);
        }
    }
}
