//! Draws one scene at one size by any render path, and times blocks of its frames.

use std::collections::{BTreeMap, VecDeque};
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use glam::UVec2;
use image::RgbaImage;

use super::baselines::fill::fill;
use super::baselines::textbook::Textbook;
use super::baselines::tuned::Tuned;
use super::paths::RenderPath;
use crate::render::device::{BudgetCheck, Gpu, GpuError, GpuTimer, keep_or_make};
use crate::render::present::Uploader;
use crate::render::raycast::cpu::{Frame, Threads};
use crate::render::raycast::gpu::WorkgroupSizes;
use crate::render::raycast::{cpu, gpu};
use crate::render::{
    Agreement, Compositor, Options, Quality, RenderSettings, Renderer, ShaderSet, Timing,
};
use crate::scene::{FirstPersonScene, Scene};

/// The most frames that are submitted and not yet finished while throughput is measured, as in a
/// triple-buffered swap chain.
const FRAMES_IN_FLIGHT: usize = 3;

/// Each pass's name and its time by the GPU's clock.
type PassTimes = Vec<(&'static str, Duration)>;

/// What is drawn from one pose.
#[derive(Clone)]
pub struct Shot {
    /// All that a window would show.
    pub whole: Scene,
    /// Its first-person world with no colour grade, if it has one.
    pub world: Option<FirstPersonScene>,
}

/// What the rigs of a run share.
#[derive(Default)]
pub struct Shared {
    /// `None` if there is no adapter.
    pub gpu: Option<Gpu>,
    /// The mod's shaders.
    pub shaders: ShaderSet,
    /// The thread pools, by their size.
    pools: BTreeMap<usize, Threads>,
    /// The frame that the CPU's baselines draw into.
    frame: Frame,
}

impl Shared {
    pub fn new(gpu: Option<Gpu>, shaders: ShaderSet) -> Self {
        Self {
            gpu,
            shaders,
            ..Self::default()
        }
    }

    /// Returns a pool of `count` threads, or of one if the system refuses to start them.
    pub fn pool(&mut self, count: usize) -> Threads {
        let start = || Threads::new(NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN));
        self.pools.entry(count).or_insert_with(start).clone()
    }

    fn gpu(&self) -> Result<&Gpu, GpuError> {
        self.gpu.as_ref().ok_or(GpuError::NoAdapter(None))
    }
}

/// The renderers of one scene at one size. Each keeps its resources from one frame to the next, and
/// is made when it is first needed.
pub struct Rig {
    pub options: Options,
    on_gpu: Option<gpu::Raycaster>,
    on_cpu: cpu::Raycaster,
    /// With the texture that stands for the window.
    compositor: Option<(Compositor, wgpu::TextureView)>,
    uploader: Uploader,
    textbook: Textbook,
    tuned: Tuned,
}

impl Rig {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            on_gpu: None,
            on_cpu: cpu::Raycaster::new(NonZeroUsize::MIN),
            compositor: None,
            uploader: Uploader::default(),
            textbook: Textbook::default(),
            tuned: Tuned::default(),
        }
    }

    /// Draws one frame by any path but `frame`, and returns the time until it was finished.
    pub fn draw_world(
        &mut self,
        shared: &mut Shared,
        path: RenderPath,
        world: &FirstPersonScene,
    ) -> Result<Duration, GpuError> {
        let (view, threads) = (&world.now(), &shared.pool(path.threads()));
        let options = &match path {
            RenderPath::GpuBaseline(..) => Options {
                quality: Quality::Standard,
                ..self.options
            },
            _ => self.options,
        };
        shared.frame.resize(options.size, false);
        if path.needs_adapter() {
            // Switching from another path's shaders or sizes is no part of a frame.
            self.raycaster(shared, path)?;
        }
        let start = Instant::now();
        match path {
            RenderPath::Cpu(_) => {
                self.on_cpu.threads = threads.clone();
                black_box(self.on_cpu.draw(view, options));
            }
            RenderPath::CpuTuned(_, instructions) => {
                (self.tuned).draw(view, options, (threads, instructions), &mut shared.frame);
            }
            RenderPath::CpuTextbook => self.textbook.draw(view, options, &mut shared.frame),
            RenderPath::CpuFill(_, streams) => fill(&mut shared.frame, threads, streams),
            RenderPath::CpuUpload => {
                self.uploader.upload(shared.gpu()?, &shared.frame)?;
                shared.gpu()?.queue.submit([]);
            }
            _ => _ = self.raycaster(shared, path)?.draw(view, options)?,
        }
        if path.needs_adapter() {
            shared.gpu()?.finish()?;
        }
        black_box(&shared.frame);
        Ok(start.elapsed())
    }

    /// Draws one frame by any path, and returns the time until it was finished.
    pub fn draw(
        &mut self,
        shared: &mut Shared,
        path: RenderPath,
        shot: &Shot,
    ) -> Result<Duration, GpuError> {
        let renderer = match (path, &shot.world) {
            (RenderPath::Frame(renderer), _) => renderer,
            (_, Some(world)) => return self.draw_world(shared, path, world),
            (_, None) => Renderer::Gpu,
        };
        let settings = RenderSettings::plain(renderer, self.options);
        let (compositor, window) = self.compositor(shared)?;
        let start = Instant::now();
        compositor.draw(&shot.whole, Timing::NOW, &settings, window.texture())?;
        shared.gpu()?.finish()?;
        // The first frame has shown that the mod's loops end. A window then stops waiting to know.
        compositor.budget_check = BudgetCheck::Poll;
        Ok(start.elapsed())
    }

    /// Draws `frames` frames with the GPU raycaster, without waiting for each. Returns the time per
    /// frame.
    pub fn draw_in_flight(
        &mut self,
        shared: &Shared,
        world: &FirstPersonScene,
        frames: u32,
    ) -> Result<Duration, GpuError> {
        let (gpu, options) = (shared.gpu()?, self.options);
        let raycaster = self.raycaster(shared, RenderPath::Gpu)?;
        let (start, mut in_flight) = (Instant::now(), VecDeque::new());
        for _ in 0..frames {
            if in_flight.len() == FRAMES_IN_FLIGHT {
                gpu.wait_for(in_flight.pop_front().flatten())?;
            }
            in_flight.push_back(raycaster.draw(&world.now(), &options)?.submission);
        }
        gpu.finish()?;
        Ok(start.elapsed() / frames)
    }

    /// Draws a frame with the GPU raycaster. Returns its time by the wall clock, and each pass's name
    /// and time by the GPU's, if that has a clock.
    pub fn draw_with_timestamps(
        &mut self,
        shared: &Shared,
        world: &FirstPersonScene,
    ) -> Result<(Duration, PassTimes), GpuError> {
        let (gpu, options) = (shared.gpu()?, self.options);
        let (mut timer, raycaster) = (GpuTimer::new(gpu), self.raycaster(shared, RenderPath::Gpu)?);
        let start = Instant::now();
        raycaster.draw_timed(&world.now(), &options, timer.as_mut())?;
        gpu.finish()?;
        let time = start.elapsed();
        Ok((time, timer.map_or(Ok(Vec::new()), |timer| timer.read(gpu))?))
    }

    /// Compares the pictures of the two raycasters, at standard quality and with the stock shaders.
    pub fn agreement(
        &mut self,
        shared: &mut Shared,
        world: &FirstPersonScene,
    ) -> Result<Agreement, GpuError> {
        let options = Options {
            quality: Quality::Standard,
            ..self.options
        };
        let stock = RenderPath::GpuSized(WorkgroupSizes::best_for(shared.gpu()?));
        let by_gpu = self
            .raycaster(shared, stock)?
            .draw(&world.now(), &options)?
            .pixels()?;
        let by_cpu = self.on_cpu.draw(&world.now(), &options).to_image();
        Ok(Agreement::between(&by_gpu, &by_cpu))
    }

    /// Returns a picture of `size` pixels: the whole frame if that has been timed, and else the CPU
    /// raycaster's. `None` if neither can draw it.
    pub fn picture(&mut self, shot: &Shot, size: UVec2) -> Result<Option<RgbaImage>, GpuError> {
        let options = Options {
            size,
            ..self.options
        };
        match &mut self.compositor {
            Some((compositor, _)) => {
                let settings = RenderSettings::plain(Renderer::Gpu, options);
                compositor.picture(&shot.whole, &settings).map(Some)
            }
            None => Ok((shot.world.as_ref())
                .map(|world| self.on_cpu.draw(&world.now(), &options).to_image())),
        }
    }

    /// Returns the GPU raycaster, set up for `path`.
    fn raycaster(
        &mut self,
        shared: &Shared,
        path: RenderPath,
    ) -> Result<&mut gpu::Raycaster, GpuError> {
        let (gpu, stock) = (shared.gpu()?, ShaderSet::default());
        let raycaster = self.on_gpu.get_or_insert_with(|| gpu::Raycaster::new(gpu));
        raycaster.use_shaders(if path == RenderPath::Gpu {
            &shared.shaders
        } else {
            &stock
        });
        raycaster.use_sizes(match path {
            RenderPath::GpuSized(sizes) => sizes,
            _ => WorkgroupSizes::best_for(gpu),
        });
        raycaster.custom = match path {
            RenderPath::GpuBaseline(_, passes) => Some(passes),
            _ => None,
        };
        Ok(raycaster)
    }

    fn compositor(
        &mut self,
        shared: &Shared,
    ) -> Result<&mut (Compositor, wgpu::TextureView), GpuError> {
        let (gpu, size) = (shared.gpu()?, self.options.size);
        keep_or_make(
            &mut self.compositor,
            |_| true,
            || {
                let mut compositor = Compositor::new(gpu);
                compositor.shaders = shared.shaders.clone();
                Ok((compositor, gpu.canvas(size)?))
            },
        )
    }
}
