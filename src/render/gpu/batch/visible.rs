//! Finds what a layer's camera sees, and which of its quads are in that view.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use crate::scene::{Layer, Quad, Stage, View};

/// The box around a frame, from its pivot.
#[derive(Clone, Copy)]
pub struct Bounds {
    centre: Vec2,
    half_size: Vec2,
    /// How far its farthest corner is.
    reach: f32,
}

impl Bounds {
    pub fn new(size: Vec2, pivot: Vec2) -> Self {
        let (centre, half_size) = (size / 2.0 - pivot, size / 2.0);
        Self {
            centre,
            half_size,
            reach: (centre.abs() + half_size).length(),
        }
    }
}

/// `Layer` in `shaders/batch.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Sight {
    centre: Vec2,
    to_clip: Vec2,
    shadow_offset: Vec2,
    shadow_opacity: f32,
    lag: f32,
}

impl Sight {
    /// `blend` is how far the frame is from the tick before to the stage's own.
    pub fn new(stage: &Stage, layer: &Layer, blend: f32, picture: UVec2) -> Self {
        let view = View::of(picture);
        let camera = stage.camera.previous.lerp(stage.camera.present, blend) * layer.parallax;
        // By whole pixels, so that what stands still is as sharp wherever the camera stops.
        let scroll = (camera * view.zoom).round();
        let picture = picture.as_vec2();
        Self {
            centre: view.to_canvas(picture / 2.0 + scroll),
            to_clip: Vec2::new(2.0, -2.0) * view.zoom / picture,
            shadow_offset: layer.shadow.offset,
            shadow_opacity: layer.shadow.opacity,
            lag: 1.0 - blend,
        }
    }

    /// Tells whether any of a quad or of its shadow may be seen.
    pub fn test(self, bounds: &[Bounds]) -> impl Fn(&Quad) -> bool {
        let half_view = self.to_clip.abs().recip() + self.shadow_offset.abs();
        move |quad| {
            let bounds = &bounds[usize::from(quad.frame)];
            let mut away = quad.position - quad.motion * self.lag - self.centre;
            let half_size = if quad.angle == 0.0 {
                away += bounds.centre * quad.scale;
                bounds.half_size * quad.scale.abs()
            } else {
                Vec2::splat(bounds.reach * quad.scale.abs().max_element())
            };
            (away.abs() - half_size).cmplt(half_view).all()
        }
    }
}
