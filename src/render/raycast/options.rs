//! Which raycaster draws a frame, and how.

use glam::UVec2;

use crate::scene::{DEFAULT_FOV, Vista};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    Gpu,
    Cpu,
    /// The GPU's picture on the left and the CPU's on the right.
    Split,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quality {
    /// One whole texel of one surface a pixel.
    Standard,
    /// Smooth edges, filtered textures and dithered fog.
    High,
}

/// How to draw a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// In pixels.
    pub size: UVec2,
    /// The horizontal angle, in degrees, of a 16:9 picture of the same height.
    pub fov: f64,
    /// By the player, so that it goes before a level's own angles.
    pub is_fov_chosen: bool,
    pub quality: Quality,
    /// Plain texels and colours: no fog, shading or gradient.
    pub flat: bool,
    /// Show each wall face the picture of the opposite one.
    pub swap_faces: bool,
    /// Keep each pixel's depth as well as its colour.
    pub depth: bool,
}

impl Options {
    pub fn standard(size: UVec2) -> Self {
        Self {
            size,
            fov: DEFAULT_FOV,
            is_fov_chosen: false,
            quality: Quality::Standard,
            flat: false,
            swap_faces: false,
            depth: false,
        }
    }

    /// Those that the GPU draws `vista` with: a mood, even a plain one, needs depths.
    pub(super) fn on_gpu(self, vista: &Vista) -> Self {
        let depth = self.depth || vista.mood.is_some();
        Self { depth, ..self }
    }
}
