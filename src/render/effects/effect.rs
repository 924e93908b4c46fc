//! One pass of a mod's chain, compiled.

use glam::UVec2;
use wgpu::{TextureFormat, TextureView};

use crate::art::stand_ins::Shape;
use crate::mods::{self, Draws, FileDiagnostic, Format, Input, Size, Texture};
use crate::render::device::raster::{self, Program};
use crate::render::device::{FLOAT_FORMAT, Gpu, GpuError, PICTURE_FORMAT, bindings};
use crate::render::mod_program::{ModProgram, PictureCache, ProgramSpec};
use crate::render::shader::{self, EffectShader, Notes, ShaderSources};

/// The side of a cube's faces unless the manifest gives one. It is that of Shadertoy's.
const CUBE_SIDE: u32 = 1024;

/// A compiled full-screen pass.
pub struct Effect {
    /// The mod's description of the effect, which is compared to detect edits.
    pub spec: mods::Effect,
    pub program: ModProgram,
    pub reads_depth: bool,
    /// The game's HUD is drawn before this effect.
    pub covers_hud: bool,
    pub(super) discards: bool,
    pub(super) size: Size,
    pub(super) format: TextureFormat,
    /// The shader's large constant arrays.
    pub(super) tables: wgpu::Buffer,
    pipeline: wgpu::RenderPipeline,
}

impl Effect {
    /// Reports the errors that can be found without a device.
    pub fn verify(spec: &mods::Effect) -> Result<(), FileDiagnostic> {
        let inputs = translate(spec, true)?.needs.textures.inputs;
        inputs.iter().try_for_each(PictureCache::verify)
    }

    pub fn new(
        gpu: &Gpu,
        spec: mods::Effect,
        pictures: &mut PictureCache,
    ) -> Result<Self, GpuError> {
        let EffectShader {
            module,
            sources,
            needs,
            mut tables,
        } = translate(&spec, gpu.filters_floats())?;
        let notes = Notes::read(&sources)?;
        let program_spec = ProgramSpec {
            sources,
            main: &spec.source,
            textures: &needs.textures,
            reads_play: needs.reads_play,
        };
        let program = ModProgram::new(gpu, program_spec, pictures)?;
        let format = format(gpu, &spec, reads(&program, Input::Previous))?;
        let entry_point = module.entry_points[0].name.clone();
        let pipeline = program.compile(gpu, module, &[layout(gpu)], |module, groups| {
            let vertex_module = gpu.stock_module(
                "full screen",
                &ShaderSources::of(&["effect/full_screen.wgsl"]),
            );
            let program = Program {
                modules: [&vertex_module, &module],
                format,
                blend: None,
                layout: Some(&groups),
                instances: None,
            };
            program.pipeline(gpu, ["full_screen_triangle", &entry_point], None)
        })?;
        // An empty buffer cannot be bound.
        tables.push(0);
        let default_size = match spec.output.draws {
            Draws::Cube => Size::Pixels([CUBE_SIDE; 2]),
            _ => Size::Scale(notes.scale),
        };
        Ok(Self {
            size: spec.output.size.clone().unwrap_or(default_size),
            covers_hud: notes.covers_hud,
            spec,
            program,
            reads_depth: needs.reads_depth,
            discards: needs.discards,
            format,
            tables: gpu.buffer_of("tables", &tables, wgpu::BufferUsages::STORAGE),
            pipeline,
        })
    }

    pub fn draws(&self) -> Draws {
        self.spec.output.draws
    }

    pub(super) fn shape(&self) -> Shape {
        self.spec.texture().shape()
    }

    /// Whether it draws the picture at the world's full size.
    pub fn draws_whole_picture(&self) -> bool {
        self.draws() == Draws::Picture && self.size == Size::Scale(1.0)
    }

    pub(super) fn reads(&self, input: Input) -> bool {
        reads(&self.program, input)
    }

    /// Whether it would see light above 1 in the game's picture.
    pub fn reads_hdr_picture(&self) -> bool {
        (self.program.inputs.iter()).any(|input| input.is_picture() && !input.is_clamped)
    }

    /// Returns the size of its output over a world of `full` pixels. `slider` gives the value of an
    /// ISF input.
    pub(super) fn size_for(&self, full: UVec2, slider: impl Fn(&str) -> Option<f64>) -> UVec2 {
        match &self.size {
            Size::Scale(scale) => (full.as_vec2() * scale).ceil().as_uvec2(),
            &Size::Pixels(sides) => sides.into(),
            Size::Formulas(formulas) => {
                let variable = |name: &str| match name {
                    "WIDTH" => Some(full.x.into()),
                    "HEIGHT" => Some(full.y.into()),
                    _ => slider(name),
                };
                formulas.each_ref().map(|it| it.pixels(variable)).into()
            }
        }
    }

    /// Draws one face of `onto`. A buffer is not cleared, so a discarded pixel keeps what it had.
    pub(super) fn draw(&self, gpu: &Gpu, group: &wgpu::BindGroup, onto: &TextureView, face: u32) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let keeps_pixels = self.discards && self.draws() != Draws::Picture;
        let clear = (!keeps_pixels).then_some(wgpu::Color::BLACK);
        let onto = raster::level_view(onto.texture(), 0, face);
        let mut pass = raster::begin(&mut encoder, &onto, clear, None);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, group, &[]);
        self.program.bind_for_render(&mut pass);
        pass.draw(0..3, 0..1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

fn reads(program: &ModProgram, wanted: Input) -> bool {
    (program.inputs.iter()).any(|input| input.texture == Texture::Input(wanted))
}

fn translate(spec: &mods::Effect, filters_floats: bool) -> Result<EffectShader, FileDiagnostic> {
    shader::compile_isolated(&spec.source, || EffectShader::new(spec, filters_floats))
}

/// Returns the format of a pass's output. Under contract 1 the default is 8 bits, unless a later frame
/// may read it: feedback in 8 bits never fades out.
fn format(
    gpu: &Gpu,
    spec: &mods::Effect,
    reads_previous: bool,
) -> Result<TextureFormat, FileDiagnostic> {
    // The readers of a flat buffer can filter it themselves.
    let can_filter = gpu.filters_floats() || spec.output.draws == Draws::Buffer;
    Ok(match spec.output.format {
        Some(Format::Rgba8) => PICTURE_FORMAT,
        Some(Format::Rgba16f) => FLOAT_FORMAT,
        Some(Format::Rgba32f) if !gpu.can_draw_on(TextureFormat::Rgba32Float) => {
            let message = "this adapter cannot draw in 32-bit floats";
            let problem = FileDiagnostic::of(spec.source.path.clone(), message);
            return Err(problem.with_help(
                "choose a `--backend` other than gl, or give the pass the format \"rgba16f\" in mod.toml",
            ));
        }
        Some(Format::Rgba32f) if can_filter => TextureFormat::Rgba32Float,
        Some(Format::Rgba32f) => {
            let message = "this adapter cannot filter a picture or a cube of 32-bit floats";
            let problem = FileDiagnostic::of(spec.source.path.clone(), message);
            return Err(problem.with_help("give the pass the format \"rgba16f\" in mod.toml"));
        }
        None if spec.is_hdr || spec.name.is_some() || reads_previous => FLOAT_FORMAT,
        None => PICTURE_FORMAT,
    })
}

/// Returns the layout of group 0: the frame's uniforms, the depth buffer and the tables.
pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let entries = [
        bindings::UNIFORMS,
        bindings::UNFILTERED,
        bindings::storage(true),
    ];
    bindings::layout_for(wgpu::ShaderStages::FRAGMENT, gpu, "effect", &entries)
}
