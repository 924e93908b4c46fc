//! Renders posed 3D models to sprites, with the hard shading and black outline that set a grey
//! creature off against a grey wall.
//!
//! The models are made of the castle's [`Part`]s. They are sphere traced, because a creature has
//! 64 frames and fixed steps would take minutes.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, ash, cyan, fire};
use crate::draw::shape::rect;
use crate::first_person::castle::model::{Part, Vector, dot, offset};
use std::f32::consts::TAU;

/// The shortest step along a ray, in texels. No part may be thinner.
const SHORTEST_STEP: f32 = 0.3;
/// The share of the distance that a step covers. Pleats and tapers overestimate the distance.
const STEP_SHARE: f32 = 0.7;
/// A part that is this many texels nearer than its neighbour gets a dark line around it.
const CREASE_DEPTH: f32 = 2.0;
/// The diffuse light at which each of the five shades gives way to the next.
const SHADE_LIMITS: [f32; 4] = [-0.05, 0.32, 0.68, 0.93];

/// Where a ray meets a model.
#[derive(Clone, Copy)]
struct Hit {
    part: usize,
    point: Vector,
    /// Texels towards the viewer from the model's axis.
    nearness: f32,
}

/// Draws `parts` orthographically, lit from the viewer's top left. `turns` is how far the viewer
/// has walked round from the front, towards the model's own right-hand side.
pub fn render(parts: &[Part], width: i32, height: i32, turns: f32) -> Canvas {
    let (sin, cos) = libm::sincosf(turns * TAU);
    let (right, near) = ([cos, 0.0, sin], [-sin, 0.0, cos]);
    let light = offset(offset([0.0, 0.55, 0.0], right, -0.55), near, 0.63);
    let reach = width as f32 / 2.0;
    let hits: Vec<_> = (0..width * height)
        .map(|i| {
            let (across, up) = ((i % width) as f32 + 0.5, (height - i / width) as f32 - 1.5);
            let start = offset([0.0, up, 0.0], right, across - reach);
            trace(parts, start, near, reach)
        })
        .collect();
    let hit = |x: i32, y: i32| hits[(y.max(0) * width + x.clamp(0, width - 1)) as usize];

    let mut canvas = Canvas::sprite(width, height);
    for (x, y) in rect(0, 0, width, height).points() {
        let Some(here) = hit(x, y) else { continue };
        let part = &parts[here.part];
        let diffuse = part.diffuse(here.point, light);
        let shade = SHADE_LIMITS.iter().filter(|&&at| diffuse > at).count() as i32 - 2;
        let is_creased = [(-1, 0), (1, 0), (0, -1)]
            .iter()
            .filter_map(|(dx, dy)| hit(x + dx, y + dy))
            .any(|other| other.part != here.part && other.nearness > here.nearness + CREASE_DEPTH);
        let colour = (part.colour)(here.point);
        let shaded = if is_unshaded(colour) {
            colour
        } else {
            colour.step_soft(if is_creased { -3 } else { shade })
        };
        canvas.set(x, y, shaded);
    }
    canvas.fill_behind(&canvas.mask().dilate(1), ash(0));
    canvas
}

/// Returns the nearest hit within `reach` of `start`, on the line that runs along `near`.
fn trace(parts: &[Part], start: Vector, near: Vector, reach: f32) -> Option<Hit> {
    let mut nearest: Option<Hit> = None;
    for (index, part) in parts.iter().enumerate() {
        let end = nearest.map_or(-reach, |hit| hit.nearness);
        let mut point = offset(start, near, reach);
        while dot(point, near) > end {
            let distance = (part.distance)(point);
            if distance < 0.0 {
                nearest = Some(Hit {
                    part: index,
                    point,
                    nearness: dot(point, near),
                });
                break;
            }
            point = offset(point, near, -(STEP_SHARE * distance).max(SHORTEST_STEP));
        }
    }
    nearest
}

/// Black, white and the two ramps of glowing eyes look the same in any light.
fn is_unshaded(colour: Colour) -> bool {
    [ash(0), ash(9)].contains(&colour) || [fire(0), cyan(0)].contains(&colour.at_most(0))
}
