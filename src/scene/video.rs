//! The choices of how a scene is drawn that the settings and the renderers share.

/// Which raycaster draws a first-person world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    Gpu,
    Cpu,
    /// The GPU's picture on the left and the CPU's on the right.
    Split,
}

/// How well the GPU raycaster draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quality {
    /// Each pixel is one unfiltered texel of one surface.
    Standard,
    /// Smooth edges, filtered textures and dithered fog.
    High,
}

/// How a 2D world's texels are enlarged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pixels {
    Crisp,
    Smooth,
    /// Smooth, with a television's scanlines.
    Scanlines,
}
