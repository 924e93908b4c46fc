//! Brings a frame that the CPU has drawn to the device, in the form of the GPU's own frames.

use wgpu::{TextureFormat, TextureUsages};

use super::device::extent;
use super::raycaster::keep_or_make;
use super::{Gpu, GpuError};
use crate::render::cpu::Frame;

#[derive(Default)]
pub struct Uploader {
    image: Option<wgpu::TextureView>,
}

impl Uploader {
    /// The copy is made with the next work that is submitted.
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame) -> Result<&wgpu::TextureView, GpuError> {
        let size = extent(frame.size(), 1);
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let image = keep_or_make(
            &mut self.image,
            |image| image.texture().size() == size,
            || {
                gpu.texture(
                    "the frame",
                    frame.size(),
                    None,
                    TextureFormat::R32Uint,
                    usage,
                )
            },
        )?;
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * frame.stride() as u32),
            ..Default::default()
        };
        let bytes = bytemuck::cast_slice(frame.words());
        (gpu.queue).write_texture(image.texture().as_image_copy(), bytes, layout, size);
        Ok(image)
    }
}
