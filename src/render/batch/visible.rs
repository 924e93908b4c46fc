//! Finds what a layer's camera sees, and which of its quads are in that view.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use crate::scene::{Quad, Stage, View};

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

    /// Whether `quad`, whose pivot is `away` from the middle of the view, reaches into it.
    #[inline]
    fn reach_in(&self, quad: &Quad, mut away: Vec2, half_view: Vec2) -> bool {
        let half_size = if quad.angle == 0.0 {
            away += self.centre * quad.scale;
            self.half_size * quad.scale.abs()
        } else {
            Vec2::splat(self.reach * quad.scale.abs().max_element())
        };
        (away.abs() - half_size).cmplt(half_view).all()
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
    time: f32,
    number: u32,
    padding: [u32; 2],
}

impl Sight {
    /// `blend` is how far the frame is from the tick before to the stage's own.
    pub fn new(stage: &Stage, number: usize, blend: f32, time: f32, picture: UVec2) -> Self {
        let (layer, view) = (&stage.layers[number], View::of(picture));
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
            time,
            number: number as u32,
            padding: [0; 2],
        }
    }

    /// Half the width and height of what is seen, with room for a shadow to reach in.
    fn half_view(&self) -> Vec2 {
        self.to_clip.abs().recip() + self.shadow_offset.abs()
    }

    /// Those of `quads` of which something may be seen: the slice itself if that is all of them, or
    /// else copies in `spare`.
    pub fn cull<'a>(
        &self,
        quads: &'a [Quad],
        bounds: &[Bounds],
        spare: &'a mut Vec<Quad>,
    ) -> &'a [Quad] {
        let half_view = self.half_view();
        let away = |quad: &Quad| quad.position - quad.motion * self.lag - self.centre;
        // Most quads are settled by their pivot alone, with no look at their frame.
        let has_pivot_in_view = |quad: &Quad| away(quad).abs().cmplt(half_view).all();
        if quads.iter().all(has_pivot_in_view) {
            return quads;
        }
        spare.clear();
        for quad in quads {
            if has_pivot_in_view(quad)
                || bounds[usize::from(quad.frame)].reach_in(quad, away(quad), half_view)
            {
                spare.push(*quad);
            }
        }
        spare
    }
}
