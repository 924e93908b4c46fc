//! How a scene is to be drawn, and at what moment.

use super::{Options, Renderer};

/// How to draw a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    pub renderer: Renderer,
    /// Its size gives way to the texture's.
    pub options: Options,
    /// The world is drawn at this share of the texture's width and height, and stretched to fit.
    pub scale: f32,
    pub pixels: Pixels,
    /// Wait for each raycaster, and measure it.
    pub timed: bool,
}

/// How a 2D world's texels are enlarged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pixels {
    Crisp,
    Smooth,
    Scanlines,
}

impl Manner {
    /// At the texture's own size, and untimed.
    pub fn plain(renderer: Renderer, options: Options) -> Self {
        Self {
            renderer,
            options,
            scale: 1.0,
            pixels: Pixels::Crisp,
            timed: false,
        }
    }
}

/// When in a tick a scene is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// From 0 at the tick before to 1 at the scene's own, and a little more if the next is late.
    pub blend: f64,
    /// Degrees that the mouse has turned the view since.
    pub look: f64,
}

impl Timing {
    pub const NOW: Self = Self {
        blend: 1.0,
        look: 0.0,
    };
}
