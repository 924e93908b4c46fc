//! Draws one frame with no window.

use image::RgbaImage;

use crate::render::gpu::{AdapterChoice, Gpu, GpuError};
use crate::render::{Compositor, Manner, Renderer, cpu};
use crate::scene::{Scene, World};

/// A first-person world with no HUD needs no adapter on the CPU, and none is looked for.
pub fn draw(
    scene: &Scene,
    manner: &Manner,
    adapter: &AdapterChoice,
) -> Result<RgbaImage, GpuError> {
    match &scene.world {
        World::FirstPerson(vista) if manner.renderer == Renderer::Cpu && scene.hud.is_empty() => {
            let mut raycaster = cpu::Raycaster::new(cpu::Threads::all());
            Ok(raycaster.draw(&vista.now(), &manner.options).pixels())
        }
        _ => Compositor::new(&Gpu::headless(adapter)?, Compositor::PICTURE_FORMAT)
            .picture(scene, manner),
    }
}
