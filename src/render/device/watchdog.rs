//! The device's side of one program of a mod: compiles it without risk to the device, gives it the
//! values of its sliders, and hears when its loops have spent their budget.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::{BufferUsages, ErrorFilter, Features, ShaderStages};

use super::{Gpu, GpuError, bindings};
use crate::level::printable;
use crate::mods::{Dials, Problem, Slider, Source};
use crate::render::shader::{self, guard};

pub struct Guard {
    pub sources: Vec<Source>,
    sliders: Vec<Slider>,
    layout: wgpu::BindGroupLayout,
    group: wgpu::BindGroup,
    values: wgpu::Buffer,
    alarm: wgpu::Buffer,
    /// What the alarm is copied to in order to be read.
    echo: wgpu::Buffer,
    has_budget: AtomicBool,
}

impl Guard {
    pub fn new(gpu: &Gpu, sources: Vec<Source>) -> Result<Self, Problem> {
        let mut stages = ShaderStages::COMPUTE | ShaderStages::FRAGMENT;
        stages.set(ShaderStages::VERTEX, lets_vertices_write(gpu));
        let kinds = [
            (bindings::storage(true), stages | ShaderStages::VERTEX),
            (bindings::storage(false), stages),
        ];
        let layout = bindings::layout_of(gpu, "guard", &kinds);
        let buffer = |what, bytes, usage| gpu.buffer(what, bytes, usage | BufferUsages::COPY_DST);
        let values = buffer("sliders", 4 * guard::MAX_SLIDERS, BufferUsages::STORAGE);
        let alarm = buffer("alarm", 4, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let resources = [values.as_entire_binding(), alarm.as_entire_binding()];
        Ok(Self {
            sliders: shader::sliders(&sources)?,
            sources,
            group: bindings::bind(gpu, &layout, resources),
            echo: buffer("echo", 4, BufferUsages::MAP_READ),
            layout,
            values,
            alarm,
            has_budget: AtomicBool::new(false),
        })
    }

    /// Gives `module` to the device, and has `build` make pipelines of it that are offered
    /// `groups` and the guard's own.
    pub fn compile<T: Send>(
        &self,
        gpu: &Gpu,
        mut module: naga::Module,
        groups: &[wgpu::BindGroupLayout],
        build: impl FnOnce(wgpu::ShaderModule, wgpu::PipelineLayout) -> T + Send,
    ) -> Result<T, Problem> {
        shader::shielded(&self.sources[0], || {
            (self.has_budget).fetch_or(guard::has_loops(&module), Ordering::Relaxed);
            if !lets_vertices_write(gpu) {
                guard::silence_vertex_shaders(&mut module);
            }
            let mut groups: Vec<_> = groups.iter().map(Some).collect();
            groups.resize(guard::GROUP as usize, None);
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
                Some(error) => Err(self.refusal(&error.to_string())),
                None => Ok(built),
            }
        })
    }

    /// wgpu tells of no place, but it names the pipeline, and that is named after an entry point.
    fn refusal(&self, report: &str) -> Problem {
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
        let (source, at) = found.unwrap_or((&self.sources[0], 0..0));
        source.problem(at, message)
    }

    pub fn bind_for_compute(&self, pass: &mut wgpu::ComputePass) {
        pass.set_bind_group(guard::GROUP, &self.group, &[]);
    }

    pub fn bind_for_render(&self, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(guard::GROUP, &self.group, &[]);
    }

    pub fn set_sliders(&self, gpu: &Gpu, dials: &Dials) {
        let values: Vec<_> = (self.sliders.iter().map(|one| dials.value(one) as f32)).collect();
        (gpu.queue).write_buffer(&self.values, 0, bytemuck::cast_slice(&values));
    }

    /// Fails if a loop has spent the budget since this was last asked. If there are any loops, it
    /// waits for the device, so that such a frame is never shown.
    pub fn check_budget(&self, gpu: &Gpu) -> Result<(), GpuError> {
        if !self.has_budget.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(&self.alarm, 0, &self.echo, 0, None);
        encoder.clear_buffer(&self.alarm, 0, None);
        gpu.queue.submit([encoder.finish()]);
        match gpu.read(&self.echo, bytemuck::pod_read_unaligned)? {
            0 => Ok(()),
            site => Err(guard::spent(site, &self.sources).into()),
        }
    }
}

fn lets_vertices_write(gpu: &Gpu) -> bool {
    (gpu.device.features()).contains(Features::VERTEX_WRITABLE_STORAGE)
}
