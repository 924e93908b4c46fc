//! The three bind groups that the raycaster's shaders are offered.

use wgpu::{BindingType, StorageTextureAccess, TextureFormat, TextureViewDimension};

use super::Gpu;
use super::bindings::{ONE_OF_UNIFORMS, SAMPLER, UNIFORMS, filtered, image, layout_for, storage};
use crate::render::Quality;

/// Group 0: the frame's numbers, the grid, the walls' looks, the atlas and the nearby sprites.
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
    ];
    layout(gpu, "world", &entries)
}

/// Group 1: the picture, its depths and its columns' hits.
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
        &[storage(true), storage(true), ONE_OF_UNIFORMS],
    )
}

pub fn all(gpu: &Gpu, quality: Quality) -> [wgpu::BindGroupLayout; 3] {
    [world(gpu, quality), target(gpu), sprites(gpu)]
}

fn layout(gpu: &Gpu, label: &str, kinds: &[BindingType]) -> wgpu::BindGroupLayout {
    layout_for(wgpu::ShaderStages::COMPUTE, gpu, label, kinds)
}
