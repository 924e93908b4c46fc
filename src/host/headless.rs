//! Draws one frame with no window.

use image::RgbaImage;

use crate::render::gpu::{self, AdapterChoice, Gpu, GpuError};
use crate::render::{Options, Renderer, cpu};
use crate::scene::Scene;

/// The CPU needs no adapter, and does not look for one.
pub fn draw(
    scene: &Scene,
    renderer: Renderer,
    options: &Options,
    adapter: &AdapterChoice,
) -> Result<RgbaImage, GpuError> {
    let moment = scene.now();
    match renderer {
        Renderer::Gpu => gpu::Raycaster::new(&Gpu::headless(adapter)?)
            .draw(&moment, options)?
            .pixels(),
        Renderer::Cpu => Ok(cpu::Raycaster::new(cpu::Threads::all())
            .draw(&moment, options)
            .pixels()),
    }
}
