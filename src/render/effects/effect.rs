//! One post-processing effect of a mod: its compiled pipeline and the textures of its channels.

use image::RgbaImage;
use wgpu::{BindingType, TextureUsages, TextureView, TextureViewDimension};

use super::noise;
use crate::mods::{self, FileDiagnostic};
use crate::render::device::raster::Program;
use crate::render::device::{Gpu, GpuError, LoopWatchdog, PICTURE_FORMAT, Viewport, bindings};
use crate::render::shader::{self, EffectShader, Notes, ShaderSources};

/// A compiled full-screen pass.
pub struct Effect {
    /// The mod's description of the effect, which is compared to detect edits.
    pub spec: mods::Effect,
    pub watchdog: LoopWatchdog,
    pub reads_depth: bool,
    /// The game's HUD is drawn before this effect.
    pub covers_hud: bool,
    /// The effect samples its own output of the last frame.
    pub(super) reads_previous: bool,
    /// The size of its output, as a fraction of the world's width and height.
    pub scale: f32,
    /// The pictures of channels 1 to 3.
    pub(super) channels: Vec<TextureView>,
    pipeline: wgpu::RenderPipeline,
}

impl Effect {
    /// Reports the errors that can be found without a device.
    pub fn verify(spec: &mods::Effect) -> Result<(), FileDiagnostic> {
        pictures(spec, &translate(spec)?).map(drop)
    }

    pub fn new(gpu: &Gpu, spec: mods::Effect) -> Result<Self, GpuError> {
        let shader = translate(&spec)?;
        let notes = Notes::read(&spec.source)?;
        let channels = pictures(&spec, &shader)?
            .into_iter()
            .map(|one| upload(gpu, &one));
        let watchdog = LoopWatchdog::new(gpu, vec![spec.source.clone()])?;
        let entry_point = shader.module.entry_points[0].name.clone();
        let pipeline = watchdog.compile(gpu, shader.module, &[layout(gpu)], |module, groups| {
            let vertex_module = gpu.stock_module(
                "full screen",
                &ShaderSources::of(&["effect/full_screen.wgsl"]),
            );
            let program = Program {
                modules: [&vertex_module, &module],
                format: PICTURE_FORMAT,
                blend: None,
                layout: Some(&groups),
                instances: None,
            };
            program.pipeline(gpu, ["full_screen_triangle", &entry_point], None)
        })?;
        Ok(Self {
            channels: channels.collect::<Result<_, _>>()?,
            spec,
            watchdog,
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
        self.watchdog.bind_for_render(&mut pass);
        pass.draw(0..3, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

fn translate(spec: &mods::Effect) -> Result<EffectShader, FileDiagnostic> {
    shader::compile_isolated(&spec.source, || EffectShader::new(&spec.source))
}

/// Returns each channel's picture: the manifest's, or else noise.
fn pictures(spec: &mods::Effect, shader: &EffectShader) -> Result<Vec<RgbaImage>, FileDiagnostic> {
    let noise = |channel| noise::new(channel, shader.expects_flipped_noise);
    let picture = |channel| Ok(spec.picture(channel)?.unwrap_or_else(|| noise(channel)));
    (0..spec.channels.len()).map(picture).collect()
}

fn upload(gpu: &Gpu, picture: &RgbaImage) -> Result<TextureView, GpuError> {
    let size = picture.dimensions().into();
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    let texture = gpu.texture("an effect's picture", size, None, PICTURE_FORMAT, usage)?;
    gpu.write_texels(&texture, [0; 3], size, picture);
    Ok(texture)
}

/// Returns the layout of the bindings that `shaders/effect/effect.wgsl` declares.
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
