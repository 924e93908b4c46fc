//! Warms up a software adapter's shader cache. Such an adapter generates machine code at the first
//! draw, which takes seconds. Drawing one frame on a second device first lets the window's device
//! find that code in the driver's cache.

use crate::mods::Mod;
use crate::render::device::{Gpu, GpuError};
use crate::render::{Compositor, RenderSettings};
use crate::scene::Scene;

/// Draws `scene` once with the mod's shaders on a second device, and discards the picture.
pub fn warm_up(
    gpu: &Gpu,
    contents: &Mod,
    scene: &Scene,
    render_settings: &RenderSettings,
) -> Result<(), GpuError> {
    let second_device = gpu.open_another()?;
    let mut compositor = Compositor::new(&second_device);
    compositor.shaders = compositor.shaders.recompiled(&second_device, contents)?;
    compositor.picture(scene, render_settings).map(drop)
}
