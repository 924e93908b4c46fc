//! Draws one frame with no window.

use image::RgbaImage;

use crate::render::Options;
use crate::render::gpu::{AdapterChoice, Gpu, GpuError, Raycaster};
use crate::scene::Scene;

pub fn draw(
    scene: &Scene,
    options: &Options,
    choice: &AdapterChoice,
) -> Result<RgbaImage, GpuError> {
    let gpu = Gpu::headless(choice)?;
    Raycaster::new(&gpu).draw(&scene.now(), options)?.pixels()
}
