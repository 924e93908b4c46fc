//! The textures that a frame is drawn into.

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::uniforms::HIT_BYTES;
use super::{Gpu, GpuError, bindings, groups};

pub struct Target {
    pub size: UVec2,
    pub has_depth: bool,
    /// A word a pixel: the bytes red, green, blue and 255.
    pub image: wgpu::TextureView,
    pub depth: wgpu::TextureView,
    pub columns: wgpu::Buffer,
    pub group: wgpu::BindGroup,
}

impl Target {
    pub fn new(gpu: &Gpu, size: UVec2, has_depth: bool) -> Result<Self, GpuError> {
        let usage = TextureUsages::STORAGE_BINDING
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC;
        let image = gpu.texture("the frame", size, None, TextureFormat::R32Uint, usage)?;
        let depth_size = if has_depth { size } else { UVec2::ONE };
        let depth = gpu.texture(
            "the depths",
            depth_size,
            None,
            TextureFormat::R32Float,
            usage,
        )?;
        let hits = 2 * size.x as usize;
        let columns = gpu.buffer("columns", hits * HIT_BYTES, BufferUsages::STORAGE);
        let resources = [
            BindingResource::TextureView(&image),
            BindingResource::TextureView(&depth),
            columns.as_entire_binding(),
        ];
        Ok(Self {
            size,
            has_depth,
            group: bindings::bind(gpu, &groups::target(gpu), resources),
            image,
            depth,
            columns,
        })
    }
}
