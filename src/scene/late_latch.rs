//! Late latching for 2D scenes. Sprites that follow the mouse, such as Breaker's paddle, are moved
//! just before a frame is drawn, so that they show where the mouse is now and not where the last
//! tick saw it.

use std::ops::Range;

use glam::Vec2;

use super::{Scene, World};

/// The quads of a scene's world that follow the mouse horizontally.
#[derive(Clone, Debug, PartialEq)]
pub struct LateLatch {
    /// The index of their layer.
    pub layer: u8,
    /// Their indices in that layer.
    pub quads: Range<usize>,
    /// The canvas x at which the tick drew them.
    pub x: f32,
    /// The minimum and maximum of `x`.
    pub range: [f32; 2],
}

impl Scene {
    /// Returns a copy with the late-latched quads moved to a pointer at canvas `x`, or `None` if
    /// the scene has no late latch.
    pub fn late_latched(&self, x: f32) -> Option<Self> {
        let latch = self.late_latch.as_ref()?;
        let [min_x, max_x] = latch.range;
        let mut scene = self.clone();
        if let World::Sprites(sprite_scene) = &mut scene.world {
            for quad in &mut sprite_scene.on(latch.layer).layer.quads[latch.quads.clone()] {
                quad.position.x += x.clamp(min_x, max_x) - latch.x;
                quad.motion = Vec2::ZERO;
            }
        }
        Some(scene)
    }
}
