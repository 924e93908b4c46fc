//! The part of a 2D world that follows the mouse, so that a frame can show where the mouse is now
//! rather than where the last tick saw it.

use std::ops::Range;

use glam::Vec2;

use super::{Scene, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Tether {
    pub layer: u8,
    pub quads: Range<usize>,
    /// Where across the canvas they are, and the least and the most that they can be at.
    pub x: f32,
    pub range: [f32; 2],
}

impl Scene {
    /// With what is tethered moved to a pointer at `x` of the canvas, if anything is.
    pub fn pulled_to(&self, x: f32) -> Option<Self> {
        let tether = self.tether.as_ref()?;
        let ([least, most], mut scene) = (tether.range, self.clone());
        if let World::Flat(stage) = &mut scene.world {
            for quad in &mut stage.on(tether.layer).layer.quads[tether.quads.clone()] {
                quad.position.x += x.clamp(least, most) - tether.x;
                quad.motion = Vec2::ZERO;
            }
        }
        Some(scene)
    }
}
