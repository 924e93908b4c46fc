//! The choice of raycaster, and the options with which it draws a first-person frame.

use glam::UVec2;

use crate::scene::{DEFAULT_FOV, FirstPersonScene, Quality};

/// The options of either raycaster for one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The frame's size in pixels.
    pub size: UVec2,
    /// The horizontal field of view, in degrees, that a 16:9 frame of the same height would have.
    pub fov: f64,
    /// The player set `fov`, so it overrides the level's own field of view.
    pub is_fov_chosen: bool,
    pub quality: Quality,
    /// Draws unlit textures and colours: no fog, shading or gradient.
    pub flat: bool,
    /// Swaps the north and south wall textures, and the east and west ones.
    pub swap_faces: bool,
    /// Keeps a depth buffer as well as the colours.
    pub depth: bool,
    /// Keeps light above 1, which only the GPU raycaster can: see `shaders/hdr_pixel.wgsl`.
    pub hdr: bool,
}

impl Options {
    /// Returns the default options for a frame of `size` pixels.
    pub fn standard(size: UVec2) -> Self {
        Self {
            size,
            fov: DEFAULT_FOV,
            is_fov_chosen: false,
            quality: Quality::Standard,
            flat: false,
            swap_faces: false,
            depth: false,
            hdr: false,
        }
    }

    /// Returns the options with which the GPU draws `scene`. A colour grade needs the depth buffer
    /// there, even if it is the identity.
    pub(in crate::render) fn on_gpu(self, scene: &FirstPersonScene) -> Self {
        let depth = self.depth || scene.grade.is_some();
        Self { depth, ..self }
    }
}
