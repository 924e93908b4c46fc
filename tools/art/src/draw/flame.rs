//! Animated flames, halos and sparkles.

use super::canvas::Canvas;
use super::palette::{Colour, fire};
use super::shape::{Point, Shape, rect};
use crate::math::sin_turns;

/// Returns one flame whose base is centred on `cx`, `base`. `half` is half its width in pixels. A
/// ripple climbs it once as `phase` goes from 0 to 1.
pub fn flame_shape((cx, base): Point, half: f32, height: f32, phase: f32) -> Shape {
    let reach = half as i32 + 5;
    rect(cx - reach, base - height as i32, 2 * reach, height as i32).filter(|x, y| {
        let up = (base - y) as f32 / height;
        let sway = (0.6 + half * 0.35) * up * sin_turns(up * (height / 28.0).max(0.9) - phase);
        let girth = half * (1.0 - up) * (0.75 + 3.0 * up).min(1.0 + up * 0.7);
        ((x - cx) as f32 + 0.5 - sway).abs() < girth
    })
}

/// Draws a fire on row `base`, brighter towards its core. Each flame is `[x, half width, height]`.
pub fn draw_fire(canvas: &mut Canvas, base: i32, tongues: &[[i32; 3]], phase: f32) {
    for (level, size) in [(3, 1.0), (4, 0.9), (5, 0.72), (6, 0.52), (7, 0.28)] {
        for (i, &[x, half, height]) in tongues.iter().enumerate() {
            let phase = phase + i as f32 * 0.37;
            let height = height as f32 * size * (1.0 + 0.14 * sin_turns(phase + 0.2));
            let half = half as f32 * (0.15 + 0.85 * size);
            canvas.fill(&flame_shape((x, base), half, height, phase), fire(level));
        }
    }
}

/// Draws two translucent bands of light around `shape`, behind what is already drawn.
pub fn halo(canvas: &mut Canvas, shape: &Shape, colour: Colour) {
    canvas.fill_behind(&shape.dilate(1), colour.with_alpha(72));
    canvas.fill_behind(&shape.dilate(3), colour.with_alpha(30));
}

/// Draws a four-pointed star that grows and shrinks once as `phase` goes from 0 to 1.
pub fn twinkle(canvas: &mut Canvas, (x, y): Point, phase: f32, colour: Colour) {
    let arm = (0.8 + 1.5 * sin_turns(phase)).round() as i32;
    if arm >= 0 {
        canvas.fill(&rect(x - arm, y, 2 * arm + 1, 1), colour);
        canvas.fill(&rect(x, y - arm, 1, 2 * arm + 1), colour);
        canvas.set(x, y, colour.step(2));
    }
}
