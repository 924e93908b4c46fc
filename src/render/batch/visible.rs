//! The sprite batch's culling: computes each layer's view, and finds the quads that overlap it.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use crate::scene::{CanvasTransform, Quad, SpriteScene};

/// A frame's bounding box, in texels from its pivot.
#[derive(Clone, Copy)]
pub struct Bounds {
    centre: Vec2,
    half_size: Vec2,
    /// The distance from the pivot to the farthest corner, which bounds a rotated quad.
    radius: f32,
}

impl Bounds {
    pub fn new(size: Vec2, pivot: Vec2) -> Self {
        let (centre, half_size) = (size / 2.0 - pivot, size / 2.0);
        Self {
            centre,
            half_size,
            radius: (centre.abs() + half_size).length(),
        }
    }

    /// Returns whether `quad` may overlap the view. `offset` is its pivot, from the view's centre.
    #[inline]
    fn overlaps_view(&self, quad: &Quad, mut offset: Vec2, half_view: Vec2) -> bool {
        let half_size = if quad.angle == 0.0 {
            offset += self.centre * quad.scale;
            self.half_size * quad.scale.abs()
        } else {
            Vec2::splat(self.radius * quad.scale.abs().max_element())
        };
        (offset.abs() - half_size).cmplt(half_view).all()
    }
}

/// One layer's view and settings. Matches `Layer` in `shaders/batch.wgsl`, which documents the
/// fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct LayerUniforms {
    centre: Vec2,
    to_clip: Vec2,
    shadow_offset: Vec2,
    shadow_opacity: f32,
    lag: f32,
    time: f32,
    number: u32,
    padding: [u32; 2],
}

impl LayerUniforms {
    /// For layer `number` in a viewport of `picture` pixels. `blend` runs from 0 at the previous
    /// tick to 1 at the scene's own, and `time` is in seconds.
    pub fn new(scene: &SpriteScene, number: usize, blend: f32, time: f32, picture: UVec2) -> Self {
        let layer = &scene.layers[number];
        let view = CanvasTransform::fit(picture);
        let camera = scene.camera.previous.lerp(scene.camera.present, blend) * layer.parallax;
        // Scroll by whole pixels, so that static sprites are equally sharp wherever the camera
        // stops.
        let scroll = (camera * view.zoom).round();
        let picture = picture.as_vec2();
        Self {
            centre: view.to_canvas(picture / 2.0 + scroll),
            to_clip: Vec2::new(2.0, -2.0) * view.zoom / picture,
            shadow_offset: layer.shadow.offset,
            shadow_opacity: layer.shadow.opacity,
            lag: 1.0 - blend,
            time,
            number: number as u32,
            padding: [0; 2],
        }
    }

    /// Returns half the view's size in texels, with a margin for shadows cast from outside it.
    fn half_view(&self) -> Vec2 {
        self.to_clip.abs().recip() + self.shadow_offset.abs()
    }

    /// Returns the quads that may be visible: `quads` itself if every pivot is in view, or else
    /// copies in `spare`.
    pub fn cull<'a>(
        &self,
        quads: &'a [Quad],
        bounds: &[Bounds],
        spare: &'a mut Vec<Quad>,
    ) -> &'a [Quad] {
        let half_view = self.half_view();
        let offset = |quad: &Quad| quad.position - quad.motion * self.lag - self.centre;
        // The pivot alone settles most quads, without a lookup of their frame's bounds.
        let has_pivot_in_view = |quad: &Quad| offset(quad).abs().cmplt(half_view).all();
        if quads.iter().all(has_pivot_in_view) {
            return quads;
        }
        spare.clear();
        for quad in quads {
            if has_pivot_in_view(quad)
                || bounds[usize::from(quad.frame)].overlaps_view(quad, offset(quad), half_view)
            {
                spare.push(*quad);
            }
        }
        spare
    }
}
