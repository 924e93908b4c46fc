//! Helpers that create wgpu bind groups and their layouts. Bindings are numbered in order, from 0.

use wgpu::{BindingType, StorageTextureAccess, TextureFormat, TextureViewDimension};

use super::Gpu;

pub const UNIFORMS: BindingType = buffer(wgpu::BufferBindingType::Uniform);

pub const SAMPLER: BindingType = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

pub const NEAREST_SAMPLER: BindingType =
    BindingType::Sampler(wgpu::SamplerBindingType::NonFiltering);

/// Bytes from one set of uniforms to the next: the most alignment that any adapter asks for.
pub const UNIFORMS_STRIDE: usize = 256;
/// A uniform buffer with a dynamic offset, which must be a multiple of [`UNIFORMS_STRIDE`].
pub const DYNAMIC_UNIFORMS: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: true,
    min_binding_size: None,
};

/// Binds `resources` in their order.
pub fn bind<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries = resources.into_iter().zip(0..);
    let entries = entries.map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource });
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries.collect::<Vec<_>>(),
    })
}

/// Creates a layout whose bindings are all visible to the same stages.
pub fn layout_for(
    visibility: wgpu::ShaderStages,
    gpu: &Gpu,
    label: &str,
    kinds: &[BindingType],
) -> wgpu::BindGroupLayout {
    let kinds: Vec<_> = kinds.iter().map(|&kind| (kind, visibility)).collect();
    layout_of(gpu, label, &kinds)
}

/// Creates a layout with a visibility for each binding.
pub fn layout_of(
    gpu: &Gpu,
    label: &str,
    kinds: &[(BindingType, wgpu::ShaderStages)],
) -> wgpu::BindGroupLayout {
    let entry = |(&(ty, visibility), binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty,
        count: None,
    };
    (gpu.device).create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: Some(label),
        entries: &kinds.iter().zip(0..).map(entry).collect::<Vec<_>>(),
    })
}

pub fn pipeline_layout(
    gpu: &Gpu,
    groups: &[Option<&wgpu::BindGroupLayout>],
) -> wgpu::PipelineLayout {
    (gpu.device).create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: None,
        bind_group_layouts: groups,
        immediate_size: 0,
    })
}

/// A float texture that a sampler can filter.
pub fn filtered(view_dimension: TextureViewDimension) -> BindingType {
    BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension,
        multisampled: false,
    }
}

/// A flat float texture that no sampler filters.
pub const UNFILTERED: BindingType = BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: false },
    view_dimension: TextureViewDimension::D2,
    multisampled: false,
};

/// A storage buffer.
pub fn storage(read_only: bool) -> BindingType {
    buffer(wgpu::BufferBindingType::Storage { read_only })
}

const fn buffer(ty: wgpu::BufferBindingType) -> BindingType {
    BindingType::Buffer {
        ty,
        has_dynamic_offset: false,
        min_binding_size: None,
    }
}

/// A 2D storage texture.
pub fn image(access: StorageTextureAccess, format: TextureFormat) -> BindingType {
    BindingType::StorageTexture {
        access,
        format,
        view_dimension: TextureViewDimension::D2,
    }
}
