//! Brings a frame that the CPU has drawn to the device, in the form of the GPU's own frames.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use super::device::extent;
use super::{Gpu, GpuError, keep_or_make};
use crate::render::cpu::Frame;

const PIECE_BYTES: usize = 2 << 20;

/// Each copy is made with the next work that is submitted.
#[derive(Default)]
pub struct Uploader {
    image: Option<TextureView>,
    depths: Option<TextureView>,
}

impl Uploader {
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame) -> Result<&TextureView, GpuError> {
        let image = texture(gpu, &mut self.image, frame.size(), TextureFormat::R32Uint)?;
        write(gpu, image, frame, frame.words());
        Ok(image)
    }

    /// A single texel, unless they `are_wanted`.
    pub fn upload_depths(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        are_wanted: bool,
    ) -> Result<&TextureView, GpuError> {
        let words = if are_wanted { frame.depth_words() } else { &[] };
        let size = if words.is_empty() {
            UVec2::ONE
        } else {
            frame.size()
        };
        let depths = texture(gpu, &mut self.depths, size, TextureFormat::R32Float)?;
        write(gpu, depths, frame, words);
        Ok(depths)
    }
}

fn texture<'a>(
    gpu: &Gpu,
    slot: &'a mut Option<TextureView>,
    size: UVec2,
    format: TextureFormat,
) -> Result<&'a mut TextureView, GpuError> {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    keep_or_make(
        slot,
        |old| old.texture().size() == extent(size, 1),
        || gpu.texture("the frame", size, None, format, usage),
    )
}

/// wgpu stages a write in memory of its own. It keeps small pieces for the next frame, but takes a
/// large one from the system anew.
fn write(gpu: &Gpu, to: &TextureView, frame: &Frame, words: &[u32]) {
    let row_bytes = 4 * frame.stride();
    let rows = PIECE_BYTES / row_bytes;
    let pieces = bytemuck::cast_slice(words).chunks(rows * row_bytes);
    for (piece, top) in pieces.zip((0..).step_by(rows)) {
        let size = frame.size().with_y((piece.len() / row_bytes) as u32);
        gpu.write_texels(to, [0, top, 0], size, piece);
    }
}
