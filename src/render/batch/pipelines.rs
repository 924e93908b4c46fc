//! The sprite batch's bindings and its two pipelines, from the stock shaders or from a mod's.

use wgpu::TextureFormat;

use crate::mods::{Mod, Problem};
use crate::render::gpu::raster::{PICTURE_FORMAT, Program};
use crate::render::gpu::{Gpu, Guard, bindings};
use crate::render::shader::{self, Recipe, Replacements};
use crate::scene::Quad;

pub const STENCIL_FORMAT: TextureFormat = TextureFormat::Stencil8;
const REPLACEABLE: [&str; 2] = ["batch.wgsl", "hooks/sprite2d.wgsl"];

fn recipe() -> Recipe {
    Recipe::of(&[&REPLACEABLE[..], &["srgb.wgsl"]].concat())
}

pub struct Pipelines {
    pub sprites: wgpu::RenderPipeline,
    pub shadows: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn stock(gpu: &Gpu, format: TextureFormat) -> Self {
        let groups = bindings::pipeline_layout(gpu, &[Some(&layout(gpu))]);
        Self::new(gpu, format, gpu.stock_module("batch", &recipe()), &groups)
    }

    fn new(
        gpu: &Gpu,
        format: TextureFormat,
        module: wgpu::ShaderModule,
        groups: &wgpu::PipelineLayout,
    ) -> Self {
        let program = Program {
            modules: [&module; 2],
            format,
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            layout: Some(groups),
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
        }
    }
}

/// It draws onto textures of [`PICTURE_FORMAT`].
pub struct ModdedBatch {
    pub own: Replacements,
    pub guard: Guard,
    pub(super) pipelines: Pipelines,
}

impl ModdedBatch {
    pub fn files_of(from: &Mod) -> Option<Replacements> {
        Replacements::of(from, REPLACEABLE)
    }

    pub fn translate(own: &Replacements) -> Result<naga::Module, Problem> {
        shader::shielded(own.first(), || recipe().with(own))
    }

    pub fn new(gpu: &Gpu, own: Replacements) -> Result<Self, Problem> {
        let module = Self::translate(&own)?;
        let guard = Guard::new(gpu, own.sources())?;
        let pipelines = guard.compile(gpu, module, &[layout(gpu)], |module, groups| {
            Pipelines::new(gpu, PICTURE_FORMAT, module, &groups)
        })?;
        Ok(Self {
            own,
            guard,
            pipelines,
        })
    }
}

/// A layer's numbers, the table of frames, the atlas and its sampler.
pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entries = [
        bindings::ONE_OF_UNIFORMS,
        bindings::storage(true),
        bindings::filtered(wgpu::TextureViewDimension::D2),
        bindings::SAMPLER,
    ];
    bindings::layout_for(wgpu::ShaderStages::VERTEX_FRAGMENT, gpu, "batch", &entries)
}
