//! Natural rock in the distance: walls that open on further walls, and pillars of dripstone.

use super::murk::{HEIGHT, Murk, WIDTH, fade, remoteness, roundness, sway};
use super::pattern::meander;
use crate::chance::Dice;
use crate::shape::{Shape, nearest, rect, wave};

/// For each column, the length of the spike that stands or hangs there.
fn teeth(dice: &mut Dice, longest: i32) -> Vec<i32> {
    let mut lengths = vec![0; WIDTH as usize];
    for _ in 0..60 {
        let (at, length) = (dice.between(0, WIDTH), dice.between(4, longest));
        let length = length * dice.between(1, 3) / 3;
        let half = 4 + length / 5;
        for dx in -half..=half {
            let near = half - dx.abs();
            let here = &mut lengths[(at + dx).rem_euclid(WIDTH) as usize];
            *here = (*here).max(length * near * (near + half) / (2 * half * half));
        }
    }
    lengths
}

/// A wall with ragged holes, which are the openings scaled by `size`.
pub fn wall(m: &mut Murk, seed: u32, openings: &[[i32; 4]], size: f32, tone: f32) {
    let mut dice = Dice(seed);
    let (hanging, standing) = (teeth(&mut dice, (64.0 * size) as i32), teeth(&mut dice, 36));
    let away = |x: i32, y: i32| {
        let dx = 12.0 * sway(seed, y) + 2.5 * meander(seed, y, HEIGHT, 9..=13);
        let dy = 12.0 * meander(seed, x, WIDTH, 3..=7);
        remoteness(openings, x + dx as i32, y + dy as i32) / size
    };
    let is_rock = |x: i32, y: i32| {
        let column = x.rem_euclid(WIDTH) as usize;
        away(x, y - hanging[column]).max(away(x, y + standing[column])) > 1.0
    };
    let rock = rect(0, 0, WIDTH, HEIGHT).keep(is_rock);
    m.paint(&rock, |x, y| {
        let lit = !rock.has((x - 2).rem_euclid(WIDTH), y);
        let flutes = meander(seed, x + (5.0 * sway(seed + 1, y)) as i32, WIDTH, 22..=30);
        let inner = ((away(x, y) - 1.0) * 3.0).clamp(0.0, 1.0);
        tone + f32::from(lit) - inner * (0.6 + 0.6 * flutes)
    });
}

/// A pillar as tall as the layer, of drooping tiers that narrow to a waist at row `waist`.
pub fn pillar(m: &mut Murk, (cx, waist): (i32, i32), girth: i32, tone: f32) {
    const TIER: i32 = 32;
    let seed = cx as u32;
    let axis = |y: i32| cx + (7.0 * sway(seed, y)) as i32;
    let half = |y: i32| {
        let bulge = wave(nearest(y - waist, HEIGHT) as f32 / (2 * HEIGHT) as f32).powi(2);
        let lumps = meander(seed, y, HEIGHT, 7..=12);
        (girth as f32 * (0.3 + 0.7 * bulge + 0.07 * lumps)) as i32
    };
    let row = |y: i32| (axis(y) - half(y)..axis(y) + half(y)).map(move |x| (x, y));
    let body: Shape = (0..HEIGHT).flat_map(row).collect();
    let across = |x: i32, y: i32| (x - axis(y) + half(y)) as f32 / (2 * half(y)) as f32;
    m.paint(&body, |x, y| tone + 1.3 * roundness(across(x, y)));
    let mut dice = Dice(seed);
    for top in (0..HEIGHT / TIER).rev().map(|tier| tier * TIER) {
        let mut x = axis(top) - half(top) + 2;
        while x < axis(top) + half(top) {
            let (radius, length) = (dice.between(2, 3 + girth / 12), dice.between(24, 58));
            let (start, light) = (top + dice.between(-8, 8), roundness(across(x, top)));
            let drip = rect(x - radius, start, 2 * radius + 1, length).keep(|across, down| {
                (across - x).abs() as f32
                    <= radius as f32 * fade(down, start + length, start + length / 2).sqrt()
            });
            let drip = drip.keep(|across, y| y > start + length / 4 + 2 * (across - x).abs());
            let face = (tone + 1.3 * light).round();
            let shadow = drip.shift(1, 3).keep(|_, y| y > start + length / 2);
            m.paint(&shadow, |_, _| face - 1.0);
            m.paint(&drip, |across, _| face + f32::from(across < x));
            x += 2 * radius + dice.between(1, 5);
        }
    }
}
