//! The GPU sprite batch, for 2D games, menus and HUDs. It draws a [`SpriteScene`] in one render
//! pass, with one instanced draw call per layer and one more for a layer's shadows.

pub(super) mod pipelines;
mod sheet;
mod visible;

use std::num::NonZeroU64;
use std::ops::Range;
use std::sync::Arc;

use glam::UVec2;
use wgpu::util::StagingBelt;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::device::{Gpu, GpuError, LruCache, Viewport, bindings, keep_or_make};
use crate::scene::{Quad, SpriteScene};
pub use pipelines::ModdedBatch;
use pipelines::{Pipelines, STENCIL_FORMAT};
use sheet::Sheet;
use visible::LayerUniforms;

/// A layer's number is a `u8`.
const MAX_LAYERS: usize = 256;
/// Quads are culled and staged this many at a time, so that they stay in the CPU's cache in
/// between.
const QUADS_PER_CHUNK: usize = 2048;
const STAGING_BYTES: u64 = 1 << 20;

/// Draws [`SpriteScene`]s, and keeps their atlas and buffers from frame to frame.
pub struct Batch {
    gpu: Gpu,
    /// The stock pipelines, for the window's format and for those of offscreen textures.
    pipelines: LruCache<wgpu::TextureFormat, Pipelines, 3>,
    stencils: LruCache<UVec2, wgpu::TextureView, 2>,
    /// One [`LayerUniforms`] per layer.
    layer_uniforms: wgpu::Buffer,
    staging: StagingBelt,
    /// Scratch space for culling.
    culled: Vec<Quad>,
    // Each of these is reused for as long as it suits the scenes that are drawn.
    sheet: Option<(Sheet, wgpu::BindGroup)>,
    quads: Option<wgpu::Buffer>,
}

/// The range of the instance buffer that holds the visible quads of one layer.
struct LayerRange {
    layer: u32,
    quads: Range<u32>,
    has_shadows: bool,
}

/// A scene's visible quads, with the commands that copy them to the GPU, not yet submitted.
pub struct Uploaded {
    encoder: wgpu::CommandEncoder,
    runs: Vec<LayerRange>,
}

impl Uploaded {
    /// Returns the number of quads that survived culling.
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
            pipelines: LruCache::default(),
            stencils: LruCache::default(),
            layer_uniforms: gpu.buffer("layers", MAX_LAYERS * bindings::UNIFORMS_STRIDE, usage),
            staging: StagingBelt::new(gpu.device.clone(), STAGING_BYTES),
            culled: Vec::with_capacity(QUADS_PER_CHUNK),
            sheet: None,
            quads: None,
        }
    }

    /// Draws `scene`, interpolated by `blend` from the previous tick (0) to its own (1). If `clear`
    /// is given, the whole texture is cleared first. Returns the number of draw calls.
    pub fn draw(
        &mut self,
        scene: &SpriteScene,
        blend: f32,
        onto: Viewport,
        clear: Option<wgpu::Color>,
    ) -> Result<u32, GpuError> {
        self.draw_with(None, scene, blend, onto, clear)
    }

    /// Like [`Self::draw`]. `modded` is a mod's shaders, and the time in seconds that they are
    /// given.
    pub(in crate::render) fn draw_with(
        &mut self,
        modded: Option<(&ModdedBatch, f32)>,
        scene: &SpriteScene,
        blend: f32,
        onto: Viewport,
        clear: Option<wgpu::Color>,
    ) -> Result<u32, GpuError> {
        let seconds = modded.map_or(0.0, |(_, seconds)| seconds);
        let mut uploaded = self.upload(scene, blend, seconds, onto.size)?;
        let gpu = &self.gpu;
        let size = Viewport::whole(onto.texture).size;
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
            if let Some((modded, _)) = modded {
                modded.program.bind_for_render(&mut pass);
            }
            pass.set_vertex_buffer(0, quads.slice(..));
            for (run, stencil_value) in uploaded.runs.iter().zip(1..) {
                pass.set_bind_group(0, group, &[run.layer * bindings::UNIFORMS_STRIDE as u32]);
                pass.set_stencil_reference(stencil_value);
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
        gpu.check()?;
        Ok(calls)
    }

    /// Culls the quads for a viewport of `size` pixels, and stages the rest for upload. This is all
    /// of the CPU work that grows with the number of quads.
    pub fn upload(
        &mut self,
        scene: &SpriteScene,
        blend: f32,
        seconds: f32,
        size: UVec2,
    ) -> Result<Uploaded, GpuError> {
        let gpu = &self.gpu;
        let (sheet, _) = keep_or_make(
            &mut self.sheet,
            |(sheet, _)| Arc::ptr_eq(&sheet.art, &scene.art),
            || bind(gpu, Sheet::upload(gpu, &scene.art)?, &self.layer_uniforms),
        )?;
        let count: usize = scene.layers.iter().map(|layer| layer.quads.len()).sum();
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
        let mut layer_uniforms = vec![0; scene.layers.len() * bindings::UNIFORMS_STRIDE];
        let mut runs = Vec::new();
        let mut sent = 0;
        for (number, layer) in scene.layers.iter().enumerate() {
            let uniforms = LayerUniforms::new(scene, number, blend, seconds, size);
            let slot = &mut layer_uniforms[number * bindings::UNIFORMS_STRIDE..]
                [..size_of::<LayerUniforms>()];
            slot.copy_from_slice(bytemuck::bytes_of(&uniforms));
            let first = sent;
            let mut has_shadows = false;
            for chunk in layer.quads.chunks(QUADS_PER_CHUNK) {
                let visible = uniforms.cull(chunk, &sheet.bounds, &mut self.culled);
                has_shadows = has_shadows || visible.iter().any(Quad::is_shadowed);
                send(
                    quads,
                    sent * size_of::<Quad>(),
                    bytemuck::cast_slice(visible),
                );
                sent += visible.len();
            }
            if sent > first {
                runs.push(LayerRange {
                    layer: number as u32,
                    quads: first as u32..sent as u32,
                    has_shadows,
                });
            }
        }
        send(&self.layer_uniforms, 0, &layer_uniforms);
        self.staging.finish_and_recall_on_submit(&encoder);
        Ok(Uploaded { encoder, runs })
    }
}

fn bind(
    gpu: &Gpu,
    sheet: Sheet,
    layer_uniforms: &wgpu::Buffer,
) -> Result<(Sheet, wgpu::BindGroup), GpuError> {
    let bilinear = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
    let resources = [
        BindingResource::Buffer(wgpu::BufferBinding {
            buffer: layer_uniforms,
            offset: 0,
            size: NonZeroU64::new(size_of::<LayerUniforms>() as u64),
        }),
        sheet.frames.as_entire_binding(),
        BindingResource::TextureView(&sheet.texture),
        BindingResource::Sampler(&bilinear),
    ];
    let group = bindings::bind(gpu, &pipelines::layout(gpu), resources);
    gpu.check()?;
    Ok((sheet, group))
}

#[cfg(test)]
mod tests;
