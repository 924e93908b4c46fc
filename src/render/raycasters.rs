//! Draws a first-person world into textures with the GPU's raycaster, the CPU's, or both for a
//! split-screen comparison.

use std::time::{Duration, Instant};

use super::device::{Gpu, GpuError, GpuTimer};
use super::present::Uploader;
use super::raycast::cpu::Threads;
use super::raycast::{cpu, gpu};
use super::{Options, Quality, RenderSettings, Renderer, ShaderSet};
use crate::scene::InterpolatedView;

/// How long each raycaster took. `None` if it did not draw, or was not timed.
#[derive(Clone, Copy, Debug, Default)]
pub struct RaycastTimes {
    pub gpu: Option<Duration>,
    pub cpu: Option<Duration>,
}

/// The textures that the raycasters have drawn, and their times.
pub struct RaycastOutput {
    /// One per raycaster that drew, the GPU's first, with RGBA packed into a `u32` per pixel.
    pub frames: Vec<wgpu::TextureView>,
    /// The depth buffer of the first frame, for a mod's effects.
    pub depth: wgpu::TextureView,
    /// The frame holds floats instead: see [`Options::hdr`].
    pub is_hdr: bool,
    pub times: RaycastTimes,
}

/// Both raycasters, and the uploader for the CPU's frames.
pub struct Raycasters {
    gpu: Gpu,
    on_gpu: gpu::Raycaster,
    on_cpu: cpu::Raycaster,
    uploader: Uploader,
}

impl Raycasters {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            on_gpu: gpu::Raycaster::new(gpu),
            on_cpu: cpu::Raycaster::new(Threads::available()),
            uploader: Uploader::default(),
        }
    }

    /// Draws a frame at the size in `render_settings.options`. A mod's `shaders` may override the
    /// settings: they can force the GPU's raycaster, and turn the depth buffer on.
    pub fn draw(
        &mut self,
        view: &InterpolatedView,
        render_settings: &RenderSettings,
        shaders: &ShaderSet,
    ) -> Result<RaycastOutput, GpuError> {
        let gpu = &self.gpu;
        let renderer = shaders.renderer(render_settings.renderer);
        let mut options: Options = shaders.options(render_settings.options);
        options.hdr &= renderer == Renderer::Gpu;
        if renderer == Renderer::Split {
            // The two halves of the screen must match, and the CPU draws only standard quality.
            options.quality = Quality::Standard;
        }
        // Earlier work on the GPU must not be counted in this frame's time.
        if render_settings.timed {
            gpu.finish()?;
        }
        let mut frames = Vec::with_capacity(2);
        let mut depths = None;
        let mut times = RaycastTimes::default();
        // The GPU goes first, so that the two work in parallel unless they are being timed.
        if renderer != Renderer::Cpu {
            self.on_gpu.use_shaders(shaders);
            let mut timer = render_settings.timed.then(|| GpuTimer::new(gpu)).flatten();
            let start = Instant::now();
            let drawn = (self.on_gpu).draw_timed(view, &options, timer.as_mut())?;
            frames.push(drawn.image().clone());
            depths = Some(drawn.depth().clone());
            if render_settings.timed {
                times.gpu = Some(device_time(gpu, timer, start)?);
            }
        }
        if renderer != Renderer::Gpu {
            let start = Instant::now();
            let frame = self.on_cpu.draw(view, &options);
            times.cpu = render_settings.timed.then(|| start.elapsed());
            frames.push(self.uploader.upload(gpu, frame)?.clone());
            if depths.is_none() {
                depths = Some(
                    self.uploader
                        .upload_depths(gpu, frame, options.depth)?
                        .clone(),
                );
            }
        }
        Ok(RaycastOutput {
            frames,
            depth: depths.expect("one of the two has drawn"),
            is_hdr: options.hdr,
            times,
        })
    }
}

/// Waits for the GPU and returns how long it worked: the sum of its passes' timestamp queries, or
/// without those the wall-clock time since `start`.
fn device_time(gpu: &Gpu, timer: Option<GpuTimer>, start: Instant) -> Result<Duration, GpuError> {
    gpu.finish()?;
    let wall_clock_time = start.elapsed();
    let passes = timer.map_or(Ok(Vec::new()), |timer| timer.read(gpu))?;
    let times = passes.into_iter().map(|(_, time)| time);
    Ok(times
        .reduce(|sum, time| sum + time)
        .unwrap_or(wall_clock_time))
}
