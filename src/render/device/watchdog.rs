//! The GPU side of a mod's loop watchdog. For one shader program it catches compile errors before
//! they can fail the device, uploads the sliders' values, and reads back the alarm that the shader
//! sets when its loops exceed their budget.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use wgpu::{BufferUsages, ErrorFilter, Features, ShaderStages};

use super::{Gpu, GpuError, bindings};
use crate::files::printable;
use crate::mods::{FileDiagnostic, Slider, SliderValues, Source};
use crate::render::shader::{self, watchdog};

/// How a frame finds out whether a loop has exceeded its budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BudgetCheck {
    /// Wait for the device, so that a bad frame is never shown.
    Wait,
    /// Read the alarm of an earlier frame, so that the CPU and the GPU work in parallel.
    Poll,
}

/// The slider and alarm buffers of one program of a mod: its raycaster, its batch or an effect.
pub struct LoopWatchdog {
    /// The mod's files in this program. The alarm names a file by its index here.
    pub sources: Vec<Source>,
    sliders: Vec<Slider>,
    layout: wgpu::BindGroupLayout,
    group: wgpu::BindGroup,
    values: wgpu::Buffer,
    /// One `u32`: 0, or the site of the loop that exceeded the budget.
    alarm: wgpu::Buffer,
    /// The mappable buffer that the alarm is copied to.
    readback: wgpu::Buffer,
    /// While `readback` is being mapped, a flag that is set when it is ready.
    mapping: Mutex<Option<Arc<AtomicBool>>>,
    /// Whether any compiled module has a loop. If not, the alarm is never read.
    has_loops: AtomicBool,
}

impl LoopWatchdog {
    pub fn new(gpu: &Gpu, sources: Vec<Source>) -> Result<Self, FileDiagnostic> {
        let mut stages = ShaderStages::COMPUTE | ShaderStages::FRAGMENT;
        stages.set(ShaderStages::VERTEX, lets_vertices_write(gpu));
        let kinds = [
            (bindings::storage(true), stages | ShaderStages::VERTEX),
            (bindings::storage(false), stages),
        ];
        let layout = bindings::layout_of(gpu, "watchdog", &kinds);
        let buffer = |what, bytes, usage| gpu.buffer(what, bytes, usage | BufferUsages::COPY_DST);
        let values = buffer(
            "sliders",
            4 * crate::render::shader::MAX_SLIDERS,
            BufferUsages::STORAGE,
        );
        let alarm = buffer("alarm", 4, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let resources = [values.as_entire_binding(), alarm.as_entire_binding()];
        Ok(Self {
            sliders: shader::sliders(&sources)?,
            sources,
            group: bindings::bind(gpu, &layout, resources),
            readback: buffer("alarm read-back", 4, BufferUsages::MAP_READ),
            layout,
            values,
            alarm,
            mapping: Mutex::default(),
            has_loops: AtomicBool::new(false),
        })
    }

    /// Creates the shader module, and calls `build` with it and a pipeline layout of `groups` plus
    /// the watchdog's own group. A device error becomes a diagnostic, and the device stays usable.
    pub fn compile<T: Send>(
        &self,
        gpu: &Gpu,
        mut module: naga::Module,
        groups: &[wgpu::BindGroupLayout],
        build: impl FnOnce(wgpu::ShaderModule, wgpu::PipelineLayout) -> T + Send,
    ) -> Result<T, FileDiagnostic> {
        shader::compile_isolated(&self.sources[0], || {
            (self.has_loops).fetch_or(watchdog::has_loops(&module), Ordering::Relaxed);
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
        let (source, at) = found.unwrap_or((&self.sources[0], 0..0));
        source.error(at, message)
    }

    pub fn bind_for_compute(&self, pass: &mut wgpu::ComputePass) {
        pass.set_bind_group(watchdog::GROUP, &self.group, &[]);
    }

    pub fn bind_for_render(&self, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(watchdog::GROUP, &self.group, &[]);
    }

    pub fn set_sliders(&self, gpu: &Gpu, slider_values: &SliderValues) {
        let values: Vec<_> = (self
            .sliders
            .iter()
            .map(|one| slider_values.value(one) as f32))
        .collect();
        (gpu.queue).write_buffer(&self.values, 0, bytemuck::cast_slice(&values));
    }

    /// Fails if a loop has exceeded the budget. The alarm stays set until it has been reported.
    pub fn check_budget(&self, gpu: &Gpu, check: BudgetCheck) -> Result<(), GpuError> {
        if !self.has_loops.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut mapping = self.mapping.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(is_ready) = &*mapping {
            match check {
                BudgetCheck::Wait => gpu.finish()?,
                // wgpu runs the callbacks of finished work whenever more work is submitted.
                BudgetCheck::Poll if !is_ready.load(Ordering::Acquire) => return Ok(()),
                BudgetCheck::Poll => {}
            }
            *mapping = None;
            self.read_alarm(gpu)?;
        }
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(&self.alarm, 0, &self.readback, 0, None);
        gpu.queue.submit([encoder.finish()]);
        let is_ready = Arc::new(AtomicBool::new(false));
        *mapping = (check == BudgetCheck::Poll).then(|| is_ready.clone());
        // A failure to map is reported by `get_mapped_range`.
        let on_mapped = move |_| is_ready.store(true, Ordering::Release);
        self.readback.map_async(wgpu::MapMode::Read, .., on_mapped);
        if check == BudgetCheck::Wait {
            gpu.finish()?;
            self.read_alarm(gpu)?;
        }
        Ok(())
    }

    /// Reads and unmaps `readback`. If the alarm was set, resets it and fails.
    fn read_alarm(&self, gpu: &Gpu) -> Result<(), GpuError> {
        let site: u32 = bytemuck::pod_read_unaligned(
            &self
                .readback
                .get_mapped_range(..)
                .map_err(GpuError::failed)?,
        );
        self.readback.unmap();
        if site == 0 {
            return Ok(());
        }
        gpu.queue.write_buffer(&self.alarm, 0, &[0; 4]);
        Err(watchdog::budget_error(site, &self.sources).into())
    }
}

fn lets_vertices_write(gpu: &Gpu) -> bool {
    (gpu.device.features()).contains(Features::VERTEX_WRITABLE_STORAGE)
}
