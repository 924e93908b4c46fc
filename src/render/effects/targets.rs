//! The textures that the passes of a chain draw on: those that a pass keeps from frame to frame, and
//! a pool of those that it only hands on.

use wgpu::TextureView;

use crate::art::stand_ins::Shape;
use crate::render::device::{Gpu, GpuError, extent};
use crate::render::mod_program::TextureShape;

/// The most textures of one shape that are on loan at once: the picture so far, the newest one of full
/// size, and the one being drawn.
pub const MAX_LOANS: usize = 3;

/// The output of a pass that is read by name or in the next frame.
pub struct Kept {
    pub shape: TextureShape,
    /// One texture, or a ping-pong pair. The first is the last one that was finished.
    textures: Vec<TextureView>,
}

impl Kept {
    /// Creates `count` textures. Each starts with the texels of its forerunner in `old`, if any.
    pub fn new(
        gpu: &Gpu,
        shape: TextureShape,
        count: usize,
        old: Option<Self>,
    ) -> Result<Self, GpuError> {
        let textures = (0..count).map(|_| shape.create(gpu));
        let textures: Vec<_> = textures.collect::<Result<_, _>>()?;
        if let Some(old) = old.filter(|old| old.shape.shape == Shape::Flat) {
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            let size = extent(old.shape.size.min(shape.size), 1);
            for pair in old.textures.iter().zip(&textures) {
                let [from, to] = <[_; 2]>::from(pair).map(|it| it.texture().as_image_copy());
                encoder.copy_texture_to_texture(from, to, size);
            }
            gpu.queue.submit([encoder.finish()]);
        }
        Ok(Self { shape, textures })
    }

    /// Returns the last finished output.
    pub fn newest(&self) -> &TextureView {
        &self.textures[0]
    }

    /// Returns the texture to draw on next, which from now on counts as the newest.
    pub fn swap(&mut self) -> TextureView {
        self.textures.reverse();
        self.textures[0].clone()
    }
}

/// Textures that are lent for part of a frame.
#[derive(Default)]
pub struct Pool {
    /// Each with whether it has been lent in this frame.
    textures: Vec<(TextureShape, TextureView, bool)>,
}

impl Pool {
    /// Frees the textures that the last frame did not use.
    pub fn begin_frame(&mut self) {
        self.textures
            .retain_mut(|(.., was_lent)| std::mem::take(was_lent));
    }

    /// Returns a texture of `shape` that is not one of those `in_use`.
    pub fn lend(
        &mut self,
        gpu: &Gpu,
        shape: TextureShape,
        in_use: &[&TextureView],
    ) -> Result<TextureView, GpuError> {
        let mut all = self.textures.iter_mut();
        if let Some((_, view, is_lent)) = all.find(|it| it.0 == shape && !in_use.contains(&&it.1)) {
            *is_lent = true;
            return Ok(view.clone());
        }
        let view = shape.create(gpu)?;
        self.textures.push((shape, view.clone(), true));
        Ok(view)
    }
}
