//! The sprite batch's bindings and its two pipelines, from the stock shaders or from a mod's.

use wgpu::TextureFormat;

use crate::mods::{FileDiagnostic, Mod};
use crate::render::device::raster::Program;
use crate::render::device::{FLOAT_FORMAT, Gpu, GpuError, bindings};
use crate::render::mod_program::{ModProgram, PictureCache};
use crate::render::shader::texture_table::TextureTable;
use crate::render::shader::{self, Hooks, Replacements, ShaderSources};
use crate::scene::Quad;

pub const STENCIL_FORMAT: TextureFormat = TextureFormat::Stencil8;
const REPLACEABLE: [&str; 2] = ["batch.wgsl", "hooks/sprite2d.wgsl"];

/// Returns the shader files of the sprite batch, for a target of `format` and a mod's `textures`.
pub fn sources(format: TextureFormat, textures: &TextureTable) -> ShaderSources {
    let files = [&REPLACEABLE[..], &["srgb.wgsl", "mod_inputs.wgsl"]].concat();
    let constants = textures.wgsl();
    ShaderSources { constants, files }.with_hdr(format == FLOAT_FORMAT)
}

/// The pipelines that draw a layer's sprites and their drop shadows.
pub struct Pipelines {
    pub sprites: wgpu::RenderPipeline,
    pub shadows: wgpu::RenderPipeline,
}

impl Pipelines {
    pub fn stock(gpu: &Gpu, format: TextureFormat) -> Self {
        let groups = bindings::pipeline_layout(gpu, &[Some(&layout(gpu))]);
        let module = gpu.stock_module("batch", &sources(format, &TextureTable::default()));
        Self::new(gpu, format, module, &groups)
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
        // A shadow writes its layer's number to the stencil, and skips pixels that already hold it.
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

/// The sprite batch's pipelines, compiled with a mod's files.
pub struct ModdedBatch {
    pub hooks: Hooks,
    /// The one format that they draw onto.
    pub format: TextureFormat,
    pub program: ModProgram,
    pub(super) pipelines: Pipelines,
}

impl ModdedBatch {
    /// Returns what a mod changes in the batch, or `None` if it changes nothing.
    pub fn hooks_of(from: &Mod) -> Result<Option<Hooks>, FileDiagnostic> {
        let files = Replacements::of(from, REPLACEABLE);
        (files.map(|files| Hooks::new(files, from, false))).transpose()
    }

    /// Compiles the files to a validated module. Needs no device.
    pub fn translate(hooks: &Hooks, format: TextureFormat) -> Result<naga::Module, FileDiagnostic> {
        shader::compile_isolated(hooks.replacements.first(), || {
            sources(format, &hooks.textures).compile_with(&hooks.replacements)
        })
    }

    pub fn new(
        gpu: &Gpu,
        hooks: Hooks,
        format: TextureFormat,
        pictures: &mut PictureCache,
    ) -> Result<Self, GpuError> {
        let module = Self::translate(&hooks, format)?;
        let program = ModProgram::new(gpu, (&hooks).into(), pictures)?;
        let pipelines = program.compile(gpu, module, &[layout(gpu)], |module, groups| {
            Pipelines::new(gpu, format, module, &groups)
        })?;
        Ok(Self {
            hooks,
            format,
            program,
            pipelines,
        })
    }
}

/// Returns the layout of group 0: a layer's uniforms, the table of frames, the atlas and its
/// sampler.
pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entries = [
        bindings::DYNAMIC_UNIFORMS,
        bindings::storage(true),
        bindings::filtered(wgpu::TextureViewDimension::D2),
        bindings::SAMPLER,
    ];
    bindings::layout_for(wgpu::ShaderStages::VERTEX_FRAGMENT, gpu, "batch", &entries)
}
