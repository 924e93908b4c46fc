//! Reads textures back from the GPU, for screenshots and tests.

use glam::UVec2;
use image::RgbaImage;
use wgpu::{BufferUsages, TextureFormat};

use super::gpu::extent;
use super::{Gpu, GpuError};

/// Rows read back at a time, which keeps the buffer of the largest frame within any limit.
const BAND_ROWS: u32 = 2048;

/// Waits for the device, and returns a texture of four-byte texels as an RGBA image.
pub fn fetch(gpu: &Gpu, texture: &wgpu::Texture) -> Result<RgbaImage, GpuError> {
    let mut bytes = read_back(gpu, texture)?;
    if texture.format().remove_srgb_suffix() == TextureFormat::Bgra8Unorm {
        for texel in bytes.chunks_exact_mut(4) {
            texel.swap(0, 2);
        }
    }
    let picture = RgbaImage::from_raw(texture.width(), texture.height(), bytes);
    Ok(picture.expect("four bytes a pixel"))
}

/// Waits for the device, and returns the bytes of a texture of four-byte texels, with no row
/// padding.
pub fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Vec<u8>, GpuError> {
    let (width, height) = (texture.width(), texture.height());
    let row_bytes = 4 * width as usize;
    let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize);
    let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
    let buffer = gpu.buffer("read-back", stride * height.min(BAND_ROWS) as usize, usage);
    let mut bytes = Vec::with_capacity(row_bytes * height as usize);
    for y in (0..height).step_by(BAND_ROWS as usize) {
        let rows = BAND_ROWS.min(height - y);
        let source = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: 0, y, z: 0 },
            ..texture.as_image_copy()
        };
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout: wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(stride as u32),
                ..Default::default()
            },
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(source, destination, extent(UVec2::new(width, rows), 1));
        gpu.queue.submit([encoder.finish()]);
        gpu.read(&buffer, |band| {
            for row in band.chunks(stride).take(rows as usize) {
                bytes.extend_from_slice(&row[..row_bytes]);
            }
        })?;
    }
    Ok(bytes)
}
