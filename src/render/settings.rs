//! The compositor's parameters: how to draw a scene, and at what time between two ticks.

use super::Options;
use crate::scene::{FirstPersonScene, InterpolatedView, Pixels, Renderer};

/// How to draw a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenderSettings {
    pub renderer: Renderer,
    /// Raycaster options. `size` is ignored when drawing to a texture: the texture's size is used.
    pub options: Options,
    /// The world is drawn at this fraction of the texture's width and height, and stretched to fit.
    pub scale: f32,
    /// How a 2D world is enlarged.
    pub pixels: Pixels,
    /// Wait for each raycaster, and measure it.
    pub timed: bool,
}

impl RenderSettings {
    /// Returns settings for full scale and crisp pixels, with no timing.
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
    /// From 0 at the previous tick to 1 at the scene's own, and a little more if the next is late.
    pub blend: f64,
    /// Degrees that the mouse has turned the view since the scene's tick.
    pub turn_degrees: f64,
    /// Degrees that the mouse has raised the view since the scene's tick.
    pub pitch_degrees: f64,
}

impl Timing {
    /// Returns `scene` as a frame with this timing shows it.
    pub fn view_of(self, scene: &FirstPersonScene) -> InterpolatedView<'_> {
        let mut view = scene.between_ticks(self.blend);
        view.eye.heading += self.turn_degrees;
        view.eye.add_pitch(self.pitch_degrees);
        view
    }

    /// Exactly at the scene's own tick.
    pub const NOW: Self = Self {
        blend: 1.0,
        turn_degrees: 0.0,
        pitch_degrees: 0.0,
    };
}
