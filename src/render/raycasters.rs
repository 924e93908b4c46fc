//! Draws a first-person world by the GPU's raycaster, the CPU's, or both side by side.

use std::time::{Duration, Instant};

use super::camera::Camera;
use super::cpu::{self, Threads};
use super::gpu::{self, Depth, Gpu, GpuError, Method, Stopwatch, Uploader};
use super::{Look, Manner, Options, Quality, Renderer};
use crate::scene::Moment;

/// How long each raycaster took, where it drew and was timed.
#[derive(Clone, Copy, Debug, Default)]
pub struct RaycastTimes {
    pub gpu: Option<Duration>,
    pub cpu: Option<Duration>,
}

/// What the raycasters have left on the device.
pub struct Cast {
    /// From each that drew, with a word a pixel.
    pub frames: Vec<wgpu::TextureView>,
    pub depth: Depth,
    pub times: RaycastTimes,
}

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
            on_cpu: cpu::Raycaster::new(Threads::all()),
            uploader: Uploader::default(),
        }
    }

    /// At the size in `manner`'s options.
    pub fn draw(
        &mut self,
        moment: &Moment,
        manner: &Manner,
        look: &Look,
    ) -> Result<Cast, GpuError> {
        let gpu = &self.gpu;
        let renderer = look.renderer(manner.renderer);
        let mut options: Options = look.options(manner.options);
        if renderer == Renderer::Split {
            // The halves are there to be compared, so they draw the same picture.
            options.quality = Quality::Standard;
        }
        if manner.timed {
            gpu.finish()?;
        }
        let (mut frames, mut depths) = (Vec::with_capacity(2), None);
        let mut times = RaycastTimes::default();
        // The GPU goes first, and so works while the CPU does unless they are being timed.
        if renderer != Renderer::Cpu {
            self.on_gpu.use_shaders(look.raycaster.clone());
            let mut stopwatch = manner.timed.then(|| Stopwatch::new(gpu)).flatten();
            let start = Instant::now();
            let drawn =
                (self.on_gpu).draw_by(Method::Columns, moment, &options, stopwatch.as_mut())?;
            frames.push(drawn.image().clone());
            depths = Some(drawn.depth().clone());
            if manner.timed {
                times.gpu = Some(device_time(gpu, stopwatch, start)?);
            }
        }
        if renderer != Renderer::Gpu {
            let start = Instant::now();
            let frame = self.on_cpu.draw(moment, &options);
            times.cpu = manner.timed.then(|| start.elapsed());
            frames.push(self.uploader.upload(gpu, frame)?.clone());
            if depths.is_none() {
                depths = Some(
                    self.uploader
                        .upload_depths(gpu, frame, options.depth)?
                        .clone(),
                );
            }
        }
        let depth = Depth {
            texture: depths.expect("one of the two has drawn"),
            focal: Camera::new(moment, &options).focal,
        };
        Ok(Cast {
            frames,
            depth,
            times,
        })
    }
}

/// By the device's own clock if it has one, and otherwise by ours.
fn device_time(gpu: &Gpu, watch: Option<Stopwatch>, start: Instant) -> Result<Duration, GpuError> {
    gpu.finish()?;
    let by_our_clock = start.elapsed();
    let passes = watch.map_or(Ok(Vec::new()), |watch| watch.read(gpu))?;
    let times = passes.into_iter().map(|(_, time)| time);
    Ok(times.reduce(|sum, time| sum + time).unwrap_or(by_our_clock))
}
