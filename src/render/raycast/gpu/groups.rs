//! The layouts of the GPU raycaster's three bind groups.

use wgpu::{BindingType, StorageTextureAccess, TextureFormat, TextureViewDimension};

use crate::render::Quality;
use crate::render::device::Gpu;
use crate::render::device::bindings::{
    DYNAMIC_UNIFORMS, SAMPLER, UNIFORMS, filtered, image, layout_for, storage,
};

/// Group 0: the frame's uniforms, the grid, the materials, the atlas, a sampler, the nearby sprites,
/// the light map, where its faces lie, and the moving lamps.
pub fn world(gpu: &Gpu, quality: Quality) -> wgpu::BindGroupLayout {
    let atlas = match quality {
        Quality::Standard => BindingType::StorageTexture {
            access: StorageTextureAccess::ReadOnly,
            format: TextureFormat::Rgba8Unorm,
            view_dimension: TextureViewDimension::D2Array,
        },
        Quality::High => filtered(TextureViewDimension::D2Array),
    };
    let entries = [
        UNIFORMS,
        image(StorageTextureAccess::ReadOnly, TextureFormat::R32Uint),
        storage(true),
        atlas,
        SAMPLER,
        UNIFORMS,
        filtered(TextureViewDimension::D2Array),
        BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Uint,
            view_dimension: TextureViewDimension::D2,
            multisampled: false,
        },
        UNIFORMS,
    ];
    layout(gpu, "world", &entries)
}

/// Group 1: the picture, its depths and its columns' spans.
pub fn target(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entries = [
        image(StorageTextureAccess::ReadWrite, TextureFormat::R32Uint),
        image(StorageTextureAccess::WriteOnly, TextureFormat::R32Float),
        storage(false),
    ];
    layout(gpu, "target", &entries)
}

/// Group 2: the sprites, their lists by tile, and the number of the layer that is being drawn.
pub fn sprites(gpu: &Gpu) -> wgpu::BindGroupLayout {
    layout(
        gpu,
        "sprites",
        &[storage(true), storage(true), DYNAMIC_UNIFORMS],
    )
}

pub fn all(gpu: &Gpu, quality: Quality) -> [wgpu::BindGroupLayout; 3] {
    [world(gpu, quality), target(gpu), sprites(gpu)]
}

fn layout(gpu: &Gpu, label: &str, kinds: &[BindingType]) -> wgpu::BindGroupLayout {
    layout_for(wgpu::ShaderStages::COMPUTE, gpu, label, kinds)
}
