//! One effect, compiled, with the pictures of its channels.

use image::RgbaImage;
use wgpu::{BindingType, TextureUsages, TextureView, TextureViewDimension};

use super::noise;
use crate::mods::{self, Problem};
use crate::render::gpu::raster::{PICTURE_FORMAT, Program};
use crate::render::gpu::{Gpu, GpuError, Guard, Viewport, bindings};
use crate::render::shader::{self, EffectShader, Notes, Recipe};

pub struct Effect {
    /// What it was made from.
    pub own: mods::Effect,
    pub guard: Guard,
    pub reads_depth: bool,
    pub covers_hud: bool,
    pub(super) reads_previous: bool,
    pub scale: f32,
    pub(super) channels: Vec<TextureView>,
    pipeline: wgpu::RenderPipeline,
}

impl Effect {
    /// Finds what can be found with no device.
    pub fn verify(own: &mods::Effect) -> Result<(), Problem> {
        translate(own).and_then(|_| pictures(own)).map(drop)
    }

    pub fn new(gpu: &Gpu, own: mods::Effect) -> Result<Self, GpuError> {
        let (shader, notes) = (translate(&own)?, Notes::read(&own.source)?);
        let channels = pictures(&own)?.into_iter().map(|one| upload(gpu, &one));
        let guard = Guard::new(gpu, vec![own.source.clone()])?;
        let entry_point = shader.module.entry_points[0].name.clone();
        let pipeline = guard.compile(gpu, shader.module, &[layout(gpu)], |module, groups| {
            let cover = gpu.stock_module("cover", &Recipe::of(&["effect/cover.wgsl"]));
            let program = Program {
                modules: [&cover, &module],
                format: PICTURE_FORMAT,
                blend: None,
                layout: Some(&groups),
                instances: None,
            };
            program.pipeline(gpu, ["cover", &entry_point], None)
        })?;
        Ok(Self {
            channels: channels.collect::<Result<_, _>>()?,
            own,
            guard,
            reads_depth: shader.reads_depth,
            covers_hud: notes.covers_hud,
            reads_previous: shader.reads_previous,
            scale: notes.scale,
            pipeline,
        })
    }

    pub(super) fn draw(&self, gpu: &Gpu, group: &wgpu::BindGroup, onto: Viewport) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = onto.begin(&mut encoder, Some(wgpu::Color::BLACK), None);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, group, &[]);
        self.guard.bind_for_render(&mut pass);
        pass.draw(0..3, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

fn translate(own: &mods::Effect) -> Result<EffectShader, Problem> {
    shader::shielded(&own.source, || EffectShader::new(&own.source))
}

fn pictures(own: &mods::Effect) -> Result<Vec<RgbaImage>, Problem> {
    let picture = |channel| Ok((own.picture(channel)?).unwrap_or_else(|| noise::new(channel)));
    (0..own.channels.len()).map(picture).collect()
}

fn upload(gpu: &Gpu, picture: &RgbaImage) -> Result<TextureView, GpuError> {
    let size = picture.dimensions().into();
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    let texture = gpu.texture("an effect's picture", size, None, PICTURE_FORMAT, usage)?;
    gpu.write_texels(&texture, [0; 3], size, picture);
    Ok(texture)
}

/// As `shaders/effect/effect.wgsl` declares them.
pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let depth = BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: false },
        view_dimension: TextureViewDimension::D2,
        multisampled: false,
    };
    let entries = [
        &[bindings::UNIFORMS][..],
        &[bindings::SAMPLER; 2],
        &[bindings::filtered(TextureViewDimension::D2); 6],
        &[depth],
    ];
    bindings::layout_for(
        wgpu::ShaderStages::FRAGMENT,
        gpu,
        "effect",
        &entries.concat(),
    )
}
