//! The sprite batch: draws a stage in one pass, with one instanced call a layer and one more for a
//! layer's shadows.

mod pipelines;
mod sheet;
mod visible;

use std::num::NonZeroU64;
use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;
use wgpu::util::StagingBelt;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::{Gpu, GpuError, Recent, Viewport, bindings, keep_or_make};
use crate::scene::{Quad, Stage};
pub use pipelines::ModdedBatch;
use pipelines::{Pipelines, STENCIL_FORMAT};
use sheet::Sheet;
use visible::Sight;

/// A stage numbers its layers with a byte.
const MAX_LAYERS: usize = 256;
/// Quads are gathered and sent so many at a time, which stay in the cache in between.
const QUADS_A_PIECE: usize = 2048;
const STAGING_BYTES: u64 = 1 << 20;

pub struct Batch {
    gpu: Gpu,
    /// The stock ones, for the window and for a canvas.
    pipelines: Recent<wgpu::TextureFormat, Pipelines, 2>,
    stencils: Recent<UVec2, wgpu::TextureView, 2>,
    sights: wgpu::Buffer,
    staging: StagingBelt,
    piece: Vec<Quad>,
    // Each of these is kept for as long as the stages that are drawn fit it.
    sheet: Option<(Sheet, wgpu::BindGroup)>,
    quads: Option<wgpu::Buffer>,
}

/// The visible quads of one layer, on the device.
struct Run {
    layer: u32,
    quads: Range<u32>,
    has_shadows: bool,
}

/// A stage whose quads are on their way to the device.
pub struct Uploaded {
    encoder: wgpu::CommandEncoder,
    runs: Vec<Run>,
}

impl Uploaded {
    pub fn quads(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.quads.end)
    }

    /// Sends the quads without drawing them.
    pub fn submit(self, gpu: &Gpu) {
        gpu.queue.submit([self.encoder.finish()]);
    }
}

impl Batch {
    pub fn new(gpu: &Gpu) -> Self {
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        Self {
            gpu: gpu.clone(),
            pipelines: Recent::default(),
            stencils: Recent::default(),
            sights: gpu.buffer("layers", MAX_LAYERS * bindings::UNIFORMS_STRIDE, usage),
            staging: StagingBelt::new(gpu.device.clone(), STAGING_BYTES),
            piece: Vec::with_capacity(QUADS_A_PIECE),
            sheet: None,
            quads: None,
        }
    }

    /// Draws `stage` as it is `blend` of the way from the tick before to its own, after clearing
    /// the whole texture if `clear` says so. Gives the number of draw calls.
    pub fn draw(
        &mut self,
        stage: &Stage,
        blend: f32,
        onto: Viewport,
        clear: Option<wgpu::Color>,
    ) -> Result<u32, GpuError> {
        self.draw_by(None, stage, blend, onto, clear)
    }

    /// The same, by a mod's shaders if there are any. They come with the seconds of play.
    pub(in crate::render) fn draw_by(
        &mut self,
        modded: Option<(&ModdedBatch, f32)>,
        stage: &Stage,
        blend: f32,
        onto: Viewport,
        clear: Option<wgpu::Color>,
    ) -> Result<u32, GpuError> {
        let seconds = modded.map_or(0.0, |(_, seconds)| seconds);
        let mut uploaded = self.upload(stage, blend, seconds, onto.size)?;
        let (gpu, size) = (&self.gpu, Viewport::whole(onto.texture).size);
        let usage = TextureUsages::RENDER_ATTACHMENT;
        let stencil = (self.stencils).try_get(size, || {
            gpu.texture("the frame", size, None, STENCIL_FORMAT, usage)
        })?;
        let format = onto.texture.format();
        let pipelines = match modded {
            Some((modded, _)) => &modded.pipelines,
            None => (self.pipelines).get(format, || Pipelines::stock(gpu, format)),
        };
        let mut calls = 0;
        let mut pass = onto.begin(&mut uploaded.encoder, clear, Some(stencil));
        if let (Some((_, group)), Some(quads)) = (&self.sheet, &self.quads) {
            modded.inspect(|(modded, _)| modded.guard.bind_for_render(&mut pass));
            pass.set_vertex_buffer(0, quads.slice(..));
            for (run, mark) in uploaded.runs.iter().zip(1..) {
                pass.set_bind_group(0, group, &[run.layer * bindings::UNIFORMS_STRIDE as u32]);
                pass.set_stencil_reference(mark);
                let shadows = run.has_shadows.then_some(&pipelines.shadows);
                for pipeline in shadows.into_iter().chain([&pipelines.sprites]) {
                    pass.set_pipeline(pipeline);
                    pass.draw(0..4, run.quads.clone());
                    calls += 1;
                }
            }
        }
        drop(pass);
        uploaded.submit(gpu);
        gpu.check().map(|()| calls)
    }

    /// Stages the quads that a picture of `size` shows. This is all the CPU's work that grows with
    /// their number.
    pub fn upload(
        &mut self,
        stage: &Stage,
        blend: f32,
        seconds: f32,
        size: UVec2,
    ) -> Result<Uploaded, GpuError> {
        let gpu = &self.gpu;
        let (sheet, _) = keep_or_make(
            &mut self.sheet,
            |(sheet, _)| Arc::ptr_eq(&sheet.art, &stage.art),
            || bind(gpu, Sheet::upload(gpu, &stage.art)?, &self.sights),
        )?;
        let count: usize = stage.layers.iter().map(|layer| layer.quads.len()).sum();
        let bytes = count.next_power_of_two() * size_of::<Quad>();
        let quads = keep_or_make(
            &mut self.quads,
            |quads| quads.size() >= bytes as u64,
            || {
                Ok(gpu.buffer(
                    "quads",
                    bytes,
                    BufferUsages::VERTEX | BufferUsages::COPY_DST,
                ))
            },
        )?;
        gpu.check()?;

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut send = |to: &wgpu::Buffer, offset: usize, bytes: &[u8]| {
            if let Some(length) = NonZeroU64::new(bytes.len() as u64) {
                let mut staged =
                    (self.staging).write_buffer(&mut encoder, to, offset as u64, length);
                staged.copy_from_slice(bytes);
            }
        };
        let mut sights = vec![0; stage.layers.len() * bindings::UNIFORMS_STRIDE];
        let (mut runs, mut sent) = (Vec::new(), 0);
        for (number, layer) in stage.layers.iter().enumerate() {
            let sight = Sight::new(stage, number, blend, seconds, size);
            let slot = &mut sights[number * bindings::UNIFORMS_STRIDE..][..size_of::<Sight>()];
            slot.copy_from_slice(bytemuck::bytes_of(&sight));
            let (first, mut has_shadows) = (sent, false);
            for piece in layer.quads.chunks(QUADS_A_PIECE) {
                let seen = sight.cull(piece, &sheet.bounds, &mut self.piece);
                has_shadows = has_shadows || seen.iter().any(Quad::is_shadowed);
                send(quads, sent * size_of::<Quad>(), bytemuck::cast_slice(seen));
                sent += seen.len();
            }
            if sent > first {
                runs.push(Run {
                    layer: number as u32,
                    quads: first as u32..sent as u32,
                    has_shadows,
                });
            }
        }
        send(&self.sights, 0, &sights);
        self.staging.finish_and_recall_on_submit(&encoder);
        Ok(Uploaded { encoder, runs })
    }
}

fn bind(
    gpu: &Gpu,
    sheet: Sheet,
    sights: &wgpu::Buffer,
) -> Result<(Sheet, wgpu::BindGroup), GpuError> {
    let bilinear = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
    let resources = [
        BindingResource::Buffer(wgpu::BufferBinding {
            buffer: sights,
            offset: 0,
            size: NonZeroU64::new(size_of::<Sight>() as u64),
        }),
        sheet.frames.as_entire_binding(),
        BindingResource::TextureView(&sheet.texture),
        BindingResource::Sampler(&bilinear),
    ];
    let group = bindings::bind(gpu, &pipelines::layout(gpu), resources);
    gpu.check().map(|()| (sheet, group))
}

#[cfg(test)]
mod tests;
