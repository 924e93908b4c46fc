//! The textures and the buffer that the GPU raycaster draws a frame into.

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureFormat, TextureUsages};

use super::groups;
use crate::render::device::{Gpu, GpuError, bindings};

/// The bytes of one list's `Column`, and of each of its spans: see `shaders/raycast/spans.wgsl`.
const COLUMN_BYTES: usize = 16;
const SPAN_BYTES: usize = 48;

/// What a [`Target`] must hold.
#[derive(Clone, Copy, PartialEq)]
pub struct TargetShape {
    pub size: UVec2,
    pub has_depth: bool,
    pub is_hdr: bool,
    /// The lists of spans for each column: 2 at high quality, and else 1.
    pub lists: u32,
    pub max_spans: u32,
}

/// The raycaster's outputs at one size, with bind group 1, which holds them and the spans.
pub struct Target {
    pub shape: TargetShape,
    /// One `u32` per pixel, with the bytes red, green, blue and 255. With HDR, two per pixel.
    pub image: wgpu::TextureView,
    /// Depths in cells. The texture is 1x1 unless the shape has depths.
    pub depth: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

impl Target {
    pub fn new(gpu: &Gpu, shape: TargetShape) -> Result<Self, GpuError> {
        let TargetShape {
            size, has_depth, ..
        } = shape;
        let usage = TextureUsages::STORAGE_BINDING
            | TextureUsages::TEXTURE_BINDING
            | TextureUsages::COPY_SRC;
        let texels = size.with_y(size.y << u32::from(shape.is_hdr));
        let image = gpu.texture("the frame", texels, None, TextureFormat::R32Uint, usage)?;
        let depth_size = if has_depth { size } else { UVec2::ONE };
        let depth = gpu.texture(
            "the depths",
            depth_size,
            None,
            TextureFormat::R32Float,
            usage,
        )?;
        let list_bytes = COLUMN_BYTES + shape.max_spans as usize * SPAN_BYTES;
        let spans = gpu.buffer(
            "spans",
            (shape.lists * size.x) as usize * list_bytes,
            BufferUsages::STORAGE,
        );
        let resources = [
            BindingResource::TextureView(&image),
            BindingResource::TextureView(&depth),
            spans.as_entire_binding(),
        ];
        Ok(Self {
            shape,
            group: bindings::bind(gpu, &groups::target(gpu), resources),
            image,
            depth,
        })
    }
}
