//! Renders a small 3D model of signed distance fields to a sprite, from any side.
//!
//! Units are texels. Seen from the front, x is right, y is up from the ground and z is nearer.

use crate::draw::canvas::Canvas;
use crate::draw::palette::{Colour, steel};
use crate::draw::shape::rect;
use std::f32::consts::TAU;

/// An x, a y and a z.
pub type Vector = [f32; 3];

/// One solid of a model.
pub struct Part {
    /// The distance from a point to the surface, negative inside.
    pub distance: Box<dyn Fn(Vector) -> f32>,
    /// The colour of the surface at a point, before shading.
    pub colour: Box<dyn Fn(Vector) -> Colour>,
}

/// Returns the dot product.
pub fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// Returns `point` moved by `times` the vector `direction`.
pub fn offset(point: Vector, direction: Vector, times: f32) -> Vector {
    [0, 1, 2].map(|i| point[i] + direction[i] * times)
}

impl Part {
    /// Returns a solid of one colour.
    pub fn new(colour: Colour, distance: impl Fn(Vector) -> f32 + 'static) -> Self {
        Self {
            distance: Box::new(distance),
            colour: Box::new(move |_| colour),
        }
    }

    /// Returns an ellipsoid with the given centre and radii.
    pub fn ellipsoid(centre: Vector, radii: Vector, colour: Colour) -> Self {
        Self::new(colour, move |point| {
            let scaled = [0, 1, 2].map(|i| (point[i] - centre[i]) / radii[i]);
            (dot(scaled, scaled).sqrt() - 1.0) * radii[0].min(radii[1]).min(radii[2])
        })
    }

    /// Returns a rod with round ends. Each end is a centre and a radius.
    pub fn rod((from, first): (Vector, f32), (to, last): (Vector, f32), colour: Colour) -> Self {
        let axis = offset(to, from, -1.0);
        Self::new(colour, move |point| {
            let relative = offset(point, from, -1.0);
            let along = (dot(relative, axis) / dot(axis, axis)).clamp(0.0, 1.0);
            let gap = offset(relative, axis, -along);
            dot(gap, gap).sqrt() - first - (last - first) * along
        })
    }

    /// Returns the same solid with a pattern in place of its colour.
    pub fn painted(self, pattern: impl Fn(Vector) -> Colour + 'static) -> Self {
        Self {
            colour: Box::new(pattern),
            ..self
        }
    }

    /// Returns the cosine of the angle between the surface's normal and the unit vector `light`.
    pub fn diffuse(&self, point: Vector, light: Vector) -> f32 {
        let rise = |axis| {
            (self.distance)(offset(point, axis, 0.1)) - (self.distance)(offset(point, axis, -0.1))
        };
        let normal = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(rise);
        dot(normal, light) / dot(normal, normal).sqrt()
    }
}

/// Draws `parts` orthographically, lit from the viewer's top left and outlined. `turns` is how far
/// the viewer has walked round from the front, towards the model's own right-hand side.
pub fn render(parts: &[Part], width: i32, height: i32, turns: f32) -> Canvas {
    /// The distance between samples along a ray, in texels. No part may be thinner.
    const STEP: f32 = 0.25;
    let (sin, cos) = libm::sincosf(turns * TAU);
    let (right, near) = ([cos, 0.0, sin], [-sin, 0.0, cos]);
    let light = offset(offset([0.0, 0.55, 0.0], right, -0.55), near, 0.63);
    let reach = width as f32 / 2.0;
    let trace = |x: i32, y: i32| {
        let start = offset(
            [0.0, (height - y) as f32 - 1.5, 0.0],
            right,
            x as f32 + 0.5 - reach,
        );
        (0..(2.0 * reach / STEP) as i32).find_map(|i| {
            let point = offset(start, near, reach - i as f32 * STEP);
            let part = parts.iter().position(|part| (part.distance)(point) < 0.0)?;
            Some((part, point))
        })
    };
    let hits: Vec<_> = (0..width * height)
        .map(|i| trace(i % width, i / width))
        .collect();
    let hit = |x: i32, y: i32| hits[(y.max(0) * width + x.clamp(0, width - 1)) as usize];
    let mut canvas = Canvas::sprite(width, height);
    for (x, y) in rect(0, 0, width, height).points() {
        let Some((part, point)) = hit(x, y) else {
            continue;
        };
        let diffuse = parts[part].diffuse(point, light);
        let steps = [-0.1, 0.25, 0.55, 0.76, 0.9]
            .iter()
            .filter(|&&at| diffuse > at)
            .count() as i32
            - 3;
        // A dark line separates each part from a nearer one beside or above it.
        let is_behind = [(-1, 0), (1, 0), (0, -1)].iter().any(|(dx, dy)| {
            hit(x + dx, y + dy)
                .is_some_and(|(other, at)| other != part && dot(at, near) > dot(point, near) + 0.9)
        });
        let steps = if is_behind { steps.min(0) - 3 } else { steps };
        let colour = (parts[part].colour)(point);
        // Only metal has highlights. Other ramps are shorter, so they take half the steps.
        let is_metal = colour.at_most(2) == steel(2);
        canvas.set(
            x,
            y,
            colour.step_soft(if is_metal { steps } else { steps / 2 }),
        );
    }
    canvas.outlined()
}
