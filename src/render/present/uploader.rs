//! Uploads a frame of the CPU raycaster, in the same texture formats as the GPU raycaster's frames.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use crate::render::device::{Gpu, GpuError, extent, keep_or_make};
use crate::render::raycast::cpu::Frame;

const PIECE_BYTES: usize = 2 << 20;

/// The textures that CPU frames are uploaded to. Each upload happens at the queue's next
/// submission.
#[derive(Default)]
pub struct Uploader {
    image: Option<TextureView>,
    depths: Option<TextureView>,
}

impl Uploader {
    /// Uploads the frame's colours, and returns their texture.
    pub fn upload(&mut self, gpu: &Gpu, frame: &Frame) -> Result<&TextureView, GpuError> {
        let image = texture(gpu, &mut self.image, frame.size(), TextureFormat::R32Uint)?;
        write(gpu, image, frame, frame.raw_pixels());
        Ok(image)
    }

    /// Uploads the frame's depths if they `are_wanted`. Otherwise the returned texture is 1x1.
    pub fn upload_depths(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        are_wanted: bool,
    ) -> Result<&TextureView, GpuError> {
        let words = if are_wanted { frame.raw_depths() } else { &[] };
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

/// Uploads in pieces, because wgpu reuses small staging buffers from frame to frame but allocates a
/// large one anew each time.
fn write(gpu: &Gpu, to: &TextureView, frame: &Frame, words: &[u32]) {
    let row_bytes = 4 * frame.stride();
    let rows = PIECE_BYTES / row_bytes;
    let pieces = bytemuck::cast_slice(words).chunks(rows * row_bytes);
    for (piece, top) in pieces.zip((0..).step_by(rows)) {
        let size = frame.size().with_y((piece.len() / row_bytes) as u32);
        gpu.write_texels(to, [0, top, 0], size, piece);
    }
}
