//! Water and lava. Each function draws the seamless frame at `phase`, from 0 to 1 over one loop.

use super::smooth_noise::tiled;
use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::{fire, flint, moat};
use crate::draw::random::Rng;
use crate::draw::shape::rect;
use crate::math::{sin_turns, smoothstep};

/// Ripples whose crests catch the sunset.
pub fn water(phase: f32) -> Canvas {
    /// Waves across the tile, waves down it, direction of travel, and height in ramp levels.
    const WAVES: [[f32; 4]; 6] = [
        [1.0, 5.0, 1.0, 0.6],
        [-2.0, 7.0, 1.0, 0.55],
        [3.0, 4.0, -1.0, 0.4],
        [-4.0, 3.0, 1.0, 0.3],
        [3.0, 11.0, 1.0, 0.45],
        [-5.0, 13.0, -1.0, 0.35],
    ];
    let mut canvas = Canvas::tile(moat(4));
    canvas.paint(&rect(0, 0, TILE, TILE), |x, y| {
        let wave = |(seed, [across, down, direction, height]): (u32, [f32; 4])| {
            let turns = (across * x as f32 + down * y as f32) / TILE as f32;
            height * sin_turns(turns + 0.45 * tiled(seed, x, y, 4, 4) - direction * phase)
        };
        let slope: f32 = (0..).zip(WAVES).map(wave).sum();
        // Glints are short dashes, which light up as a crest passes under them.
        let crest = smoothstep((slope - 0.1) / 0.9);
        let glint = 3.8 * crest * smoothstep((tiled(9, x, y, 14, 64) - 0.3) / 0.5);
        moat(4).step((0.7 + 0.9 * slope + glint).round() as i32)
    });
    canvas
}

/// Plates of dark crust that sway on molten rock.
pub fn lava(phase: f32) -> Canvas {
    let rng = &mut Rng(6);
    let mut plate = |(column, row): (i32, i32)| {
        let x = (32 * column + 16 * (row % 2) + rng.between(-10, 10)) as f32;
        let y = (32 * row + rng.between(-10, 10)) as f32;
        let turns = phase + rng.between(0, 99) as f32 / 100.0;
        (
            x + 1.3 * sin_turns(turns),
            y + 1.3 * sin_turns(turns + 0.25),
        )
    };
    let centres: Vec<_> = rect(0, 0, 4, 4).points().map(&mut plate).collect();
    let side = TILE as f32;
    let wrap = |offset: f32| offset - side * (offset / side).round();
    let mut canvas = Canvas::tile(fire(4));
    canvas.paint(&rect(0, 0, TILE, TILE), |x, y| {
        let u = x as f32 + 3.5 * tiled(1, x, y, 10, 10);
        let v = y as f32 + 3.5 * tiled(2, x, y, 10, 10);
        let distance = |&(cx, cy): &(f32, f32)| libm::hypotf(wrap(u - cx), wrap(v - cy));
        let mut distances: Vec<_> = centres.iter().map(distance).collect();
        distances.sort_by(f32::total_cmp);
        // The third plate's distance rounds the corners, and leaves a pool where cracks meet.
        let nearness = |i: usize| libm::expf((distances[0] - distances[i]) / 4.0);
        let shore = -4.0 * libm::logf(nearness(1) + nearness(2));
        let crust = shore + 1.1 * sin_turns(phase + tiled(3, x, y, 3, 3)) + tiled(4, x, y, 32, 32);
        match crust {
            ..0.3 => fire(6),
            ..2.6 => fire(5),
            ..4.8 => fire(4),
            ..6.6 => fire(3),
            ..8.8 => fire(2),
            ..12.5 => fire(1),
            _ if tiled(5, x, y, 14, 14).abs() < 0.08 => fire(2),
            _ => flint(2 + i32::from(tiled(5, x, y + 2, 14, 14) > 0.25)),
        }
    });
    canvas
}
