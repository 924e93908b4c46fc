//! The scene data of a 2D world or a HUD: layers of sprite quads, and a camera. Also maps between
//! the canvas, which is their coordinate system, and a window's pixels.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};

use super::{Colour, Interpolated, SpriteWriter, colour};
use crate::art::{FrameId, SpriteLibrary};

/// The size in texels of the virtual screen that every window shows whole. A window that is not
/// 16:9 shows more at the sides, or above and below.
pub const CANVAS: Vec2 = Vec2::new(640.0, 360.0);

/// One sprite instance, laid out as `shaders/batch.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// The position of the sprite's pivot, in texels.
    pub position: Vec2,
    /// How far it moved in the last tick, in texels. Frames interpolate along this.
    pub motion: Vec2,
    /// A negative component mirrors the sprite about its pivot.
    pub scale: Vec2,
    /// Clockwise rotation about the pivot, in radians.
    pub angle: f32,
    /// Multiplies the sprite's colour and alpha.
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
            tint: colour::NO_TINT,
            frame,
            flags: 0,
        }
    }

    /// Returns a quad that is interpolated between two ticks.
    #[inline]
    pub fn moving(frame: FrameId, position: Interpolated<Vec2>) -> Self {
        Self {
            motion: position.present - position.previous,
            ..Self::new(frame, position.present)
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

    /// Mirrors the quad left to right if `flip` is true.
    pub fn flipped(self, flip: bool) -> Self {
        self.scaled(Vec2::new(if flip { -1.0 } else { 1.0 }, 1.0))
    }

    /// Sets the clockwise rotation, in radians.
    pub fn rotated(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    /// Draws the quad with additive blending, not alpha blending.
    pub fn additive(mut self) -> Self {
        self.flags |= Self::ADDITIVE;
        self
    }

    /// Makes the quad cast its layer's drop shadow.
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

/// A layer's drop shadow. Shadows lie under all of the layer's quads, and are no darker where they
/// overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    /// In texels.
    pub offset: Vec2,
    /// From 0 to 1.
    pub opacity: f32,
}

/// Quads that share a parallax factor and a drop shadow.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Scales the camera's motion: 0 is fixed to the screen, and 1 is fixed to the world.
    pub parallax: f32,
    pub shadow: Shadow,
    /// In drawing order, back to front.
    pub quads: Vec<Quad>,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            parallax: 1.0,
            // The default shadow suits text.
            shadow: Shadow {
                offset: Vec2::ONE,
                opacity: 0.9,
            },
            quads: Vec::new(),
        }
    }
}

/// A 2D world or a HUD at one tick.
#[derive(Clone, Debug)]
pub struct SpriteScene {
    /// The library that the quads' frames belong to.
    pub art: Arc<SpriteLibrary>,
    /// The world position of the canvas's top left corner, in texels.
    pub camera: Interpolated<Vec2>,
    /// In drawing order, back to front.
    pub layers: Vec<Layer>,
    /// How many of the first layers are only scenery, which a mod's backdrop replaces.
    pub backdrop_layers: u8,
}

impl SpriteScene {
    pub fn new(art: &Arc<SpriteLibrary>) -> Self {
        Self {
            art: art.clone(),
            camera: Interpolated::stationary(Vec2::ZERO),
            layers: Vec::new(),
            backdrop_layers: 0,
        }
    }

    /// Returns a writer for the layer with this index, and creates the layer if it is new.
    pub fn on(&mut self, layer: u8) -> SpriteWriter<'_> {
        let layer = usize::from(layer);
        if self.layers.len() <= layer {
            self.layers.resize_with(layer + 1, Layer::default);
        }
        SpriteWriter {
            art: &self.art,
            layer: &mut self.layers[layer],
        }
    }

    /// Appends the layers of `other` whose indices are above all of this scene's, and drops the
    /// rest.
    pub fn append_front_layers(&mut self, other: Self) {
        let own = self.layers.len();
        self.layers.extend(other.layers.into_iter().skip(own));
    }

    /// Returns two copies: one with the layers behind `layer`, and one with `layer` and those in
    /// front.
    pub fn split_at_layer(&self, layer: u8) -> (Self, Self) {
        let mut behind = self.clone();
        let layers = (behind.layers).split_off(self.layers.len().min(layer.into()));
        let in_front = Self {
            art: self.art.clone(),
            camera: self.camera,
            layers,
            backdrop_layers: 0,
        };
        (behind, in_front)
    }

    /// Empties the layers that are only scenery.
    pub fn remove_backdrop(&mut self) {
        let scenery = self.layers.iter_mut().take(self.backdrop_layers.into());
        scenery.for_each(|layer| layer.quads.clear());
    }

    /// Returns whether there are no quads to draw.
    pub fn is_empty(&self) -> bool {
        self.layers.iter().all(|layer| layer.quads.is_empty())
    }
}

/// The mapping between canvas texels and a render target's pixels. The canvas is centred, and as
/// large as fits.
#[derive(Clone, Copy, Debug)]
pub struct CanvasTransform {
    /// Pixels per texel.
    pub zoom: f32,
    /// The position of the canvas's top left corner, in pixels.
    pub corner: Vec2,
}

impl CanvasTransform {
    /// Fits the canvas into a target of `target_size` pixels.
    pub fn fit(target_size: UVec2) -> Self {
        let target_size = target_size.max(UVec2::ONE).as_vec2();
        let zoom = (target_size / CANVAS).min_element();
        let corner = ((target_size - CANVAS * zoom) / 2.0).round();
        Self { zoom, corner }
    }

    pub fn to_pixels(self, on_canvas: Vec2) -> Vec2 {
        self.corner + on_canvas * self.zoom
    }

    pub fn to_canvas(self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner) / self.zoom
    }
}
