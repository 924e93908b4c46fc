//! Fire, and the halos and glints of things that shine.

use crate::canvas::Canvas;
use crate::palette::{Ink, fire};
use crate::shape::{Point, Shape, rect, wave};

/// One tongue of flame standing on `foot`. A ripple climbs it once as `phase` goes from 0 to 1.
pub fn tongue((cx, base): Point, half: f32, height: f32, phase: f32) -> Shape {
    let reach = half as i32 + 5;
    rect(cx - reach, base - height as i32, 2 * reach, height as i32).keep(|x, y| {
        let up = (base - y) as f32 / height;
        let sway = (0.6 + half * 0.35) * up * wave(up * (height / 28.0).max(0.9) - phase);
        let girth = half * (1.0 - up) * (0.75 + 3.0 * up).min(1.0 + up * 0.7);
        ((x - cx) as f32 + 0.5 - sway).abs() < girth
    })
}

/// A fire of several tongues, each `[x, half width, height]`, hotter towards its heart.
pub fn blaze(c: &mut Canvas, base: i32, tongues: &[[i32; 3]], phase: f32) {
    for (level, size) in [(3, 1.0), (4, 0.9), (5, 0.72), (6, 0.52), (7, 0.28)] {
        for (i, &[x, half, height]) in tongues.iter().enumerate() {
            let phase = phase + i as f32 * 0.37;
            let height = height as f32 * size * (1.0 + 0.14 * wave(phase + 0.2));
            let half = half as f32 * (0.15 + 0.85 * size);
            c.fill(&tongue((x, base), half, height, phase), fire(level));
        }
    }
}

/// Two faint bands of light round a shape, behind whatever is already painted.
pub fn halo(c: &mut Canvas, shape: &Shape, ink: Ink) {
    c.behind(&shape.grow(1), ink.with_alpha(72));
    c.behind(&shape.grow(3), ink.with_alpha(30));
}

/// A four-pointed glint that swells and fades once as `phase` goes from 0 to 1.
pub fn glint(c: &mut Canvas, (x, y): Point, phase: f32, ink: Ink) {
    let arm = (0.8 + 1.5 * wave(phase)).round() as i32;
    if arm >= 0 {
        c.fill(&rect(x - arm, y, 2 * arm + 1, 1), ink);
        c.fill(&rect(x, y - arm, 1, 2 * arm + 1), ink);
        c.dot(x, y, ink.step(2));
    }
}
