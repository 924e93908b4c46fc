//! A second device of a software adapter, which draws one frame with new hooks before the window's
//! does. Such an adapter makes its machine code only as it first draws, which takes seconds, and
//! the window's device then finds that code in the driver's cache.

use crate::mods::Mod;
use crate::render::gpu::{Gpu, GpuError};
use crate::render::{Compositor, Manner};
use crate::scene::Scene;

pub fn rehearse(gpu: &Gpu, own: &Mod, scene: &Scene, manner: &Manner) -> Result<(), GpuError> {
    let twin = gpu.twin()?;
    let mut compositor = Compositor::new(&twin);
    compositor.look = compositor.look.revised(&twin, own)?;
    compositor.picture(scene, manner).map(drop)
}
