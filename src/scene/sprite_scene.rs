//! A 2D world or a HUD: layers of quads, and the camera that looks at them.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::{Brush, Colour, Moving, colour};
use crate::level::{Art, FrameId};

/// The texels that every window shows. One of another shape shows more at its sides, or above and
/// below.
pub const CANVAS: Vec2 = Vec2::new(640.0, 360.0);

/// One sprite, laid out as `shaders/batch.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// Where its pivot is, in texels.
    pub position: Vec2,
    /// How far it moved in the last tick.
    pub motion: Vec2,
    /// A negative side flips it about its pivot.
    pub scale: Vec2,
    /// Clockwise about its pivot, in radians.
    pub angle: f32,
    pub tint: Colour,
    pub frame: FrameId,
    flags: u16,
}

impl Quad {
    const ADDITIVE: u16 = 1;
    const SHADOWED: u16 = 2;

    #[inline]
    pub fn new(frame: FrameId, position: Vec2) -> Self {
        Self {
            position,
            motion: Vec2::ZERO,
            scale: Vec2::ONE,
            angle: 0.0,
            tint: colour::PLAIN,
            frame,
            flags: 0,
        }
    }

    #[inline]
    pub fn moving(frame: FrameId, place: Moving<Vec2>) -> Self {
        Self {
            motion: place.present - place.previous,
            ..Self::new(frame, place.present)
        }
    }

    pub fn shifted(mut self, by: Vec2) -> Self {
        self.position += by;
        self
    }

    pub fn scaled(mut self, by: Vec2) -> Self {
        self.scale *= by;
        self
    }

    /// Mirrored left to right, if `flip`.
    pub fn flipped(self, flip: bool) -> Self {
        self.scaled(Vec2::new(if flip { -1.0 } else { 1.0 }, 1.0))
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    /// Adds its light to what is behind it, rather than covering it.
    pub fn additive(mut self) -> Self {
        self.flags |= Self::ADDITIVE;
        self
    }

    /// Drops its layer's shadow.
    pub fn shadowed(mut self) -> Self {
        self.flags |= Self::SHADOWED;
        self
    }

    pub fn is_additive(&self) -> bool {
        self.flags & Self::ADDITIVE != 0
    }

    #[inline]
    pub fn is_shadowed(&self) -> bool {
        self.flags & Self::SHADOWED != 0
    }
}

/// A layer's shadows lie under all its quads, and are no darker where they overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub offset: Vec2,
    pub opacity: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// How much of the camera's motion it shows: 0 stays on the screen, and 1 in the world.
    pub parallax: f32,
    pub shadow: Shadow,
    /// From the back to the front.
    pub quads: Vec<Quad>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            parallax: 1.0,
            // What sets text off from its ground.
            shadow: Shadow {
                offset: Vec2::ONE,
                opacity: 0.9,
            },
            quads: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub art: Arc<Art>,
    /// Where in the world the top left corner of the canvas is.
    pub camera: Moving<Vec2>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
}

impl Stage {
    pub fn new(art: &Arc<Art>) -> Self {
        Self {
            art: art.clone(),
            camera: Moving::resting(Vec2::ZERO),
            layers: Vec::new(),
        }
    }

    /// Draws on the layer of this number, which need not have been used yet.
    pub fn on(&mut self, layer: u8) -> Brush<'_> {
        let layer = usize::from(layer);
        if self.layers.len() <= layer {
            self.layers.resize_with(layer + 1, Layer::default);
        }
        Brush {
            art: &self.art,
            layer: &mut self.layers[layer],
        }
    }

    /// Takes the layers of `other` that are in front of all its own.
    pub fn cover_with(&mut self, other: Self) {
        let own = self.layers.len();
        self.layers.extend(other.layers.into_iter().skip(own));
    }

    /// The layers behind the one of this number, and the rest.
    pub fn parted_at(&self, layer: u8) -> (Self, Self) {
        let mut behind = self.clone();
        let layers = (behind.layers).split_off(self.layers.len().min(layer.into()));
        let (art, camera) = (self.art.clone(), self.camera);
        (
            behind,
            Self {
                art,
                camera,
                layers,
            },
        )
    }

    pub fn is_empty(&self) -> bool {
        self.layers.iter().all(|layer| layer.quads.is_empty())
    }
}

/// How the canvas lies in a picture: in its middle, and as large as fits.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Pixels to a texel.
    pub zoom: f32,
    /// The pixel of the canvas's top left corner.
    pub corner: Vec2,
}

impl View {
    pub fn of(picture: UVec2) -> Self {
        let picture = picture.max(UVec2::ONE).as_vec2();
        let zoom = (picture / CANVAS).min_element();
        let corner = ((picture - CANVAS * zoom) / 2.0).round();
        Self { zoom, corner }
    }

    pub fn to_pixels(self, on_canvas: Vec2) -> Vec2 {
        self.corner + on_canvas * self.zoom
    }

    pub fn to_canvas(self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner) / self.zoom
    }
}
