//! Brings a frame that the CPU has drawn to the device, in the form of the GPU's own frames.

use wgpu::{TextureFormat, TextureUsages};

use super::device::extent;
use super::{Gpu, GpuError, keep_or_make};
use crate::render::cpu::Frame;

const PIECE_BYTES: usize = 2 << 20;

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
        // wgpu stages a write in memory of its own. It keeps small pieces for the next frame, but
        // takes a large one from the system anew.
        let row_bytes = 4 * frame.stride();
        let rows = PIECE_BYTES / row_bytes;
        let pieces = bytemuck::cast_slice(frame.words()).chunks(rows * row_bytes);
        for (piece, top) in pieces.zip((0..).step_by(rows)) {
            let size = frame.size().with_y((piece.len() / row_bytes) as u32);
            gpu.write_texels(image, [0, top, 0], size, piece);
        }
        Ok(image)
    }
}
