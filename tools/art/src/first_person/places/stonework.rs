//! Marble, mosaic and coursed stone.

use crate::draw::canvas::{Canvas, TILE};
use crate::draw::palette::Colour;
use crate::draw::random::Rng;
use crate::draw::shape::{Point, Shape, polar_angle, rect};
use crate::first_person::castle::smooth_noise::tiled;
use crate::math::sin_turns;

/// Draws a polished slab with veins of a second colour.
pub fn marble(canvas: &mut Canvas, seed: u32, shape: &Shape, colour: Colour, vein: Colour) {
    canvas.paint(shape, |x, y| {
        let drift = tiled(seed, x + y, y, 3, 6) + 0.25 * tiled(seed + 20, x, y, 20, 20);
        match drift.abs() {
            ..0.03 => vein,
            ..0.1 => vein.step(1),
            ..0.55 => colour,
            _ => colour.step(1),
        }
    });
    canvas.emboss(shape, 1);
}

/// Turns what is drawn in `area` into a mosaic of square tesserae, 4 texels on a side.
pub fn tessellate(canvas: &mut Canvas, area: &Shape) {
    let (design, rng) = (canvas.clone(), &mut Rng(1));
    for (column, row) in rect(0, 0, TILE / 4, TILE / 4).points() {
        let tessera = rect(4 * column, 4 * row, 4, 4);
        if let Some(colour) = design.get(4 * column + 1, 4 * row + 1) {
            let colour = colour.step_soft(rng.pick(&[0, 0, 0, 1]));
            canvas.fill(&tessera.intersection(area), colour.step(-1));
            canvas.fill(&tessera.without_joint().intersection(area), colour);
        }
    }
}

/// Returns a flower of `count` lobes, whose tips are `radius` from its centre.
pub fn rosette((cx, cy): Point, radius: i32, count: i32) -> Shape {
    rect(cx - radius, cy - radius, 2 * radius, 2 * radius).filter(|x, y| {
        let lobe = sin_turns(count as f32 * polar_angle(cx, cy, x, y) / 2.0 + 0.25).abs();
        libm::hypotf((x - cx) as f32 + 0.5, (y - cy) as f32 + 0.5)
            < radius as f32 * (0.55 + 0.45 * lobe)
    })
}
