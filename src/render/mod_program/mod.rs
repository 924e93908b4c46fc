//! What the three kinds of program of a mod share, be it the raycaster, the sprite batch or an effect:
//! a compile that cannot fail the device, and one bind group with the sliders, the loop watchdog's
//! alarm, the state of play and the textures.

mod mipmaps;
mod noise;
mod pictures;
mod play;

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use wgpu::{BindingResource, BufferUsages, ErrorFilter, Features, ShaderStages, TextureView};

use super::device::{BudgetCheck, Gpu, GpuError, LoopWatchdog, bindings};
use super::shader::texture_table::{TextureInput, TextureTable};
use super::shader::{self, Hooks, MAX_SLIDERS, watchdog};
use crate::files::printable;
use crate::mods::{FileDiagnostic, Filter, Slider, SliderValues, Source, Wrap};
pub use mipmaps::{Mipmapper, TextureShape};
pub use pictures::PictureCache;
pub use play::Play;

/// How many samples a hook's lookup may take along a slanted surface.
const HOOK_ANISOTROPY: u16 = 8;

/// The files of a program, and what they read.
pub struct ProgramSpec<'a> {
    /// In the order in which the loop watchdog numbers them.
    pub sources: Vec<Source>,
    /// The file that gets the errors which have no place.
    pub main: &'a Source,
    pub textures: &'a TextureTable,
    pub reads_play: bool,
}

impl<'a> From<&'a Hooks> for ProgramSpec<'a> {
    fn from(hooks: &'a Hooks) -> Self {
        Self {
            sources: hooks.sources(),
            main: hooks.replacements.first(),
            textures: &hooks.textures,
            reads_play: hooks.reads_play,
        }
    }
}

/// The resources of one program of a mod.
pub struct ModProgram {
    pub inputs: Vec<TextureInput>,
    pub reads_play: bool,
    sources: Vec<Source>,
    main: Source,
    sliders: Vec<Slider>,
    watchdog: LoopWatchdog,
    slider_values: wgpu::Buffer,
    play: wgpu::Buffer,
    /// For each of `inputs`, its sampler and its picture. One that is drawn in each frame has a blank
    /// in place of a picture.
    textures: Vec<(TextureView, wgpu::Sampler)>,
    layout: wgpu::BindGroupLayout,
    group: Mutex<Option<wgpu::BindGroup>>,
}

impl ModProgram {
    pub fn new(
        gpu: &Gpu,
        spec: ProgramSpec,
        pictures: &mut PictureCache,
    ) -> Result<Self, GpuError> {
        let writers = match lets_vertices_write(gpu) {
            true => ShaderStages::COMPUTE | ShaderStages::VERTEX_FRAGMENT,
            false => ShaderStages::COMPUTE | ShaderStages::FRAGMENT,
        };
        let readers = writers | ShaderStages::VERTEX;
        let mut kinds = vec![
            (bindings::storage(true), readers),
            (bindings::storage(false), writers),
            (bindings::storage(true), readers),
        ];
        let mut textures = Vec::new();
        for input in &spec.textures.inputs {
            let dimension = mipmaps::view_dimension(input.texture.shape());
            let is_manual = spec.textures.is_filtered_manually(input);
            let pair = match is_manual {
                true => [bindings::UNFILTERED, bindings::NEAREST_SAMPLER],
                false => [bindings::filtered(dimension), bindings::SAMPLER],
            };
            kinds.extend(pair.map(|kind| (kind, readers)));
            let is_nearest = is_manual || input.filter == Some(Filter::Nearest);
            let sampler = sampler(gpu, input, is_nearest, !spec.textures.reader.is_effect);
            textures.push((pictures.get(gpu, input)?, sampler));
        }
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        let program = Self {
            inputs: spec.textures.inputs.clone(),
            reads_play: spec.reads_play,
            sliders: shader::sliders(std::slice::from_ref(&spec.sources))?,
            sources: spec.sources,
            main: spec.main.clone(),
            watchdog: LoopWatchdog::new(gpu),
            slider_values: gpu.buffer("sliders", MAX_SLIDERS * size_of::<f32>(), usage),
            play: gpu.buffer_of("play", &[Play::default()], usage),
            textures,
            layout: bindings::layout_of(gpu, "mod", &kinds),
            group: Mutex::default(),
        };
        program.set_textures(gpu, |_| None);
        Ok(program)
    }

    /// Creates the shader module, and calls `build` with it and a pipeline layout of `groups` plus
    /// the program's own group. A device error becomes a diagnostic, and the device stays usable.
    pub fn compile<T: Send>(
        &self,
        gpu: &Gpu,
        mut module: naga::Module,
        groups: &[wgpu::BindGroupLayout],
        build: impl FnOnce(wgpu::ShaderModule, wgpu::PipelineLayout) -> T + Send,
    ) -> Result<T, FileDiagnostic> {
        shader::compile_isolated(&self.main, || {
            if watchdog::has_loops(&module) {
                self.watchdog.arm();
            }
            if !lets_vertices_write(gpu) {
                watchdog::remove_vertex_alarms(&mut module);
            }
            let mut groups: Vec<_> = groups.iter().map(Some).collect();
            groups.resize(watchdog::GROUP as usize, None);
            groups.push(Some(&self.layout));

            let filters = [
                ErrorFilter::Internal,
                ErrorFilter::OutOfMemory,
                ErrorFilter::Validation,
            ];
            let scopes = filters.map(|filter| gpu.device.push_error_scope(filter));
            let module = (gpu.device).create_shader_module(wgpu::ShaderModuleDescriptor {
                label: Some("mod"),
                source: wgpu::ShaderSource::Naga(Cow::Owned(module)),
            });
            let built = build(module, bindings::pipeline_layout(gpu, &groups));
            let errors = scopes
                .into_iter()
                .rev()
                .map(|scope| pollster::block_on(scope.pop()));
            match Vec::from_iter(errors.flatten()).first() {
                Some(error) => Err(self.adapter_error(&error.to_string())),
                None => Ok(built),
            }
        })
    }

    /// Converts a wgpu error to a diagnostic. wgpu gives no source location, but it names the
    /// pipeline, whose label is an entry point's name.
    fn adapter_error(&self, report: &str) -> FileDiagnostic {
        let causes = report
            .lines()
            .skip_while(|line| !line.contains("label ="))
            .skip(1);
        let causes: Vec<_> = causes
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let cause = if causes.is_empty() {
            report.into()
        } else {
            causes.join(": ")
        };
        let message = format!("the adapter refuses it: {}", printable(&cause));
        let entry = report.split('\'').nth(1).unwrap_or_default();
        let found = self.sources.iter().find_map(|source| {
            let at = source.text.find(&format!("fn {entry}("))? + "fn ".len();
            Some((source, at..at + entry.len()))
        });
        let (source, at) = found.unwrap_or((&self.main, 0..0));
        source.error(at, message)
    }

    pub fn set_sliders(&self, gpu: &Gpu, slider_values: &SliderValues) {
        let values = self
            .sliders
            .iter()
            .map(|one| slider_values.value(one) as f32);
        let values: Vec<_> = values.collect();
        (gpu.queue).write_buffer(&self.slider_values, 0, bytemuck::cast_slice(&values));
    }

    pub fn set_play(&self, gpu: &Gpu, play: &Play) {
        (gpu.queue).write_buffer(&self.play, 0, bytemuck::bytes_of(play));
    }

    /// Returns the value of the slider that stands for the ISF input `name`.
    pub fn isf_input(&self, name: &str, slider_values: &SliderValues) -> Option<f64> {
        let ending = format!("_{name}");
        let matches = self
            .sliders
            .iter()
            .filter(|one| one.name.ends_with(&ending));
        Some(slider_values.value(matches.min_by_key(|one| one.name.len())?))
    }

    /// Sets the textures that are drawn in each frame. `drawn` returns `None` for any other.
    pub fn set_textures(&self, gpu: &Gpu, drawn: impl FnMut(&TextureInput) -> Option<TextureView>) {
        let drawn: Vec<_> = self.inputs.iter().map(drawn).collect();
        let buffers = [&self.slider_values, &self.watchdog.alarm, &self.play];
        let mut resources = Vec::from(buffers.map(wgpu::Buffer::as_entire_binding));
        for (drawn, (picture, sampler)) in drawn.iter().zip(&self.textures) {
            resources.push(BindingResource::TextureView(
                drawn.as_ref().unwrap_or(picture),
            ));
            resources.push(BindingResource::Sampler(sampler));
        }
        let group = bindings::bind(gpu, &self.layout, resources);
        *self.group.lock().unwrap_or_else(PoisonError::into_inner) = Some(group);
    }

    pub fn bind_for_compute(&self, pass: &mut wgpu::ComputePass) {
        let group = self.group.lock().unwrap_or_else(PoisonError::into_inner);
        pass.set_bind_group(watchdog::GROUP, &*group, &[]);
    }

    pub fn bind_for_render(&self, pass: &mut wgpu::RenderPass) {
        let group = self.group.lock().unwrap_or_else(PoisonError::into_inner);
        pass.set_bind_group(watchdog::GROUP, &*group, &[]);
    }

    /// Fails if a loop has exceeded the budget. The alarm stays set until it has been reported.
    pub fn check_budget(&self, gpu: &Gpu, check: BudgetCheck) -> Result<(), GpuError> {
        match self.watchdog.take_alarm(gpu, check)? {
            Some(site) => Err(watchdog::budget_error(site, &self.sources, &self.main).into()),
            None => Ok(()),
        }
    }
}

fn sampler(gpu: &Gpu, input: &TextureInput, is_nearest: bool, is_for_hooks: bool) -> wgpu::Sampler {
    let wrap = match input.wrap {
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
    };
    let filter = match is_nearest {
        true => wgpu::FilterMode::Nearest,
        false => wgpu::FilterMode::Linear,
    };
    let blends_levels = input.has_levels && !is_nearest;
    // On a software adapter, anisotropic filtering costs more than all the rest of a hook.
    let is_anisotropic = is_for_hooks && blends_levels && !gpu.is_software();
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: wrap,
        address_mode_v: wrap,
        address_mode_w: wrap,
        mag_filter: filter,
        min_filter: filter,
        mipmap_filter: match blends_levels {
            true => wgpu::MipmapFilterMode::Linear,
            false => wgpu::MipmapFilterMode::Nearest,
        },
        anisotropy_clamp: if is_anisotropic { HOOK_ANISOTROPY } else { 1 },
        ..Default::default()
    })
}

fn lets_vertices_write(gpu: &Gpu) -> bool {
    (gpu.device.features()).contains(Features::VERTEX_WRITABLE_STORAGE)
}
