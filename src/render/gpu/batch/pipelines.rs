//! The sprite batch's bindings and its two pipelines.

use wgpu::{BindingType, TextureFormat};

use crate::render::gpu::raster::{Program, module};
use crate::render::gpu::{Gpu, bindings};
use crate::scene::Quad;

pub const STENCIL_FORMAT: TextureFormat = TextureFormat::Stencil8;

pub struct Pipelines {
    pub layout: wgpu::BindGroupLayout,
    pub sprites: wgpu::RenderPipeline,
    pub shadows: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let layout = layout(gpu);
        let groups = (gpu.device).create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("batch"),
            bind_group_layouts: &[Some(&layout)],
            immediate_size: 0,
        });
        let program = Program {
            module: module(gpu, "batch", include_str!("../../../../shaders/batch.wgsl")),
            format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            layout: Some(&groups),
            instances: Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Quad>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![
                    0 => Float32x2, 1 => Float32x2, 2 => Float32x2,
                    3 => Float32, 4 => Unorm8x4, 5 => Uint16x2,
                ],
            }),
        };
        // A shadow marks its pixels with its layer's number, and skips those so marked already.
        let once = wgpu::StencilFaceState {
            compare: wgpu::CompareFunction::NotEqual,
            pass_op: wgpu::StencilOperation::Replace,
            ..wgpu::StencilFaceState::IGNORE
        };
        let once = wgpu::StencilState {
            front: once,
            back: once,
            read_mask: 0xff,
            write_mask: 0xff,
        };
        let pipeline = |entry_points, stencil| {
            let stencil = wgpu::DepthStencilState::stencil(STENCIL_FORMAT, stencil);
            program.pipeline(gpu, entry_points, Some(stencil))
        };
        Self {
            sprites: pipeline(["place_sprite", "draw_sprite"], Default::default()),
            shadows: pipeline(["place_shadow", "draw_shadow"], once),
            layout,
        }
    }
}

/// A layer's numbers, the table of frames, the atlas and its sampler.
fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entries = [
        bindings::ONE_OF_UNIFORMS,
        bindings::storage(true),
        bindings::filtered(wgpu::TextureViewDimension::D2),
        BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
    ];
    bindings::layout_for(wgpu::ShaderStages::VERTEX_FRAGMENT, gpu, "batch", &entries)
}
