//! Draws a whole scene onto one texture: its world by a raycaster or the sprite batch, then its
//! inset, then its HUD.

use std::time::{Duration, Instant};

use glam::UVec2;
use image::RgbaImage;
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use wgpu::{TextureFormat, TextureUsages};

use super::cpu::{self, Threads};
use super::gpu::{self, Batch, Gpu, GpuError, Method, Presenter, Stopwatch, Uploader, Viewport};
use super::{Options, Quality, Renderer};
use crate::scene::{Moment, Rect, Scene, Stage, View, World, colour};

/// How to draw a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manner {
    pub renderer: Renderer,
    /// Its size gives way to the texture's.
    pub options: Options,
    /// The world is drawn at this share of the texture's width and height, and stretched to fit.
    pub scale: f32,
    /// Wait for each raycaster, and measure it.
    pub timed: bool,
}

impl Manner {
    /// At the texture's own size, and untimed.
    pub fn plain(renderer: Renderer, options: Options) -> Self {
        Self {
            renderer,
            options,
            scale: 1.0,
            timed: false,
        }
    }
}

/// When in a tick a scene is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// From 0 at the tick before to 1 at the scene's own, and a little more if the next is late.
    pub blend: f64,
    /// Degrees that the mouse has turned the view since.
    pub look: f64,
}

impl Timing {
    pub const NOW: Self = Self {
        blend: 1.0,
        look: 0.0,
    };
}

/// How long each raycaster took, where it drew and was timed.
#[derive(Clone, Copy, Debug, Default)]
pub struct RaycastTimes {
    pub gpu: Option<Duration>,
    pub cpu: Option<Duration>,
}

pub struct Compositor {
    gpu: Gpu,
    format: TextureFormat,
    on_gpu: gpu::Raycaster,
    on_cpu: cpu::Raycaster,
    uploader: Uploader,
    presenter: Presenter,
    batch: Batch,
    /// What a 2D world is drawn into when it is not at the texture's own size.
    scaled: Option<(wgpu::TextureView, TextureBlitter)>,
}

impl Compositor {
    /// The format of a picture that is only to be read back.
    pub const PICTURE_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        Self {
            gpu: gpu.clone(),
            format,
            on_gpu: gpu::Raycaster::new(gpu),
            on_cpu: cpu::Raycaster::new(Threads::all()),
            uploader: Uploader::default(),
            presenter: Presenter::new(gpu, format),
            batch: Batch::new(gpu, format),
            scaled: None,
        }
    }

    pub fn draw(
        &mut self,
        scene: &Scene,
        timing: Timing,
        manner: &Manner,
        onto: &wgpu::Texture,
    ) -> Result<RaycastTimes, GpuError> {
        let whole = Viewport::whole(onto);
        let world_timing = if scene.paused { Timing::NOW } else { timing };
        let mut times = self.world(&scene.world, world_timing, manner, whole)?;
        if let Some((area, world)) = &scene.inset
            && let Some(part) = part_of(whole, *area)
        {
            times = self.world(world, timing, manner, part)?;
        }
        self.overlay(&scene.hud, world_timing.blend, onto)?;
        Ok(times)
    }

    /// Draws `stage` over what is there.
    pub fn overlay(
        &mut self,
        stage: &Stage,
        blend: f64,
        onto: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        if !stage.is_empty() {
            (self.batch).draw(stage, blend as f32, Viewport::whole(onto), None)?;
        }
        Ok(())
    }

    /// Draws a scene as it is at its tick, at the size that `manner` gives, and fetches it.
    pub fn picture(&mut self, scene: &Scene, manner: &Manner) -> Result<RgbaImage, GpuError> {
        let plain = self.format.remove_srgb_suffix();
        if !matches!(plain, TextureFormat::Rgba8Unorm | TextureFormat::Bgra8Unorm) {
            return Self::new(&self.gpu, Self::PICTURE_FORMAT).picture(scene, manner);
        }
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let frame =
            (self.gpu).texture("the frame", manner.options.size, None, self.format, usage)?;
        self.draw(scene, Timing::NOW, manner, frame.texture())?;
        gpu::fetch(&self.gpu, frame.texture())
    }

    fn world(
        &mut self,
        world: &World,
        timing: Timing,
        manner: &Manner,
        onto: Viewport,
    ) -> Result<RaycastTimes, GpuError> {
        let wanted = onto.size.as_vec2() * manner.scale;
        let shrink = (self.gpu.max_frame_side() as f32 / wanted.max_element()).min(1.0);
        let size = (wanted * shrink).round().as_uvec2().max(UVec2::ONE);
        match world {
            World::FirstPerson(vista) => {
                let mut moment = vista.between_ticks(timing.blend);
                moment.eye.heading += timing.look;
                self.raycast(&moment, size, manner, onto)
            }
            World::Flat(stage) => {
                self.flat(stage, timing.blend as f32, size, onto)?;
                Ok(RaycastTimes::default())
            }
        }
    }

    fn flat(
        &mut self,
        stage: &Stage,
        blend: f32,
        size: UVec2,
        onto: Viewport,
    ) -> Result<(), GpuError> {
        let (gpu, format) = (&self.gpu, self.format);
        let ground = Some(gpu::clear_colour(colour::NIGHT, format));
        if !onto.is_whole() {
            return self.batch.draw(stage, blend, onto, None).map(drop);
        }
        if size == onto.size {
            return self.batch.draw(stage, blend, onto, ground).map(drop);
        }
        let (scaled, blitter) = gpu::keep_or_make(
            &mut self.scaled,
            |(scaled, _)| Viewport::whole(scaled.texture()).size == size,
            || {
                let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
                let blitter = TextureBlitterBuilder::new(&gpu.device, format);
                let blitter = blitter.sample_type(wgpu::FilterMode::Linear).build();
                Ok((
                    gpu.texture("the frame", size, None, format, usage)?,
                    blitter,
                ))
            },
        )?;
        (self.batch).draw(stage, blend, Viewport::whole(scaled.texture()), ground)?;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let window = onto.texture.create_view(&Default::default());
        blitter.copy(&gpu.device, &mut encoder, scaled, &window);
        gpu.queue.submit([encoder.finish()]);
        gpu.check()
    }

    fn raycast(
        &mut self,
        moment: &Moment,
        size: UVec2,
        manner: &Manner,
        onto: Viewport,
    ) -> Result<RaycastTimes, GpuError> {
        let gpu = &self.gpu;
        let mut options = Options {
            size,
            ..manner.options
        };
        if manner.renderer == Renderer::Split {
            // The halves are there to be compared, so they draw the same picture.
            options.quality = Quality::Standard;
        }
        if manner.timed {
            gpu.finish()?;
        }
        let mut times = RaycastTimes::default();
        let mut frames = Vec::with_capacity(2);
        // The GPU goes first, and so works while the CPU does unless they are being timed.
        if manner.renderer != Renderer::Cpu {
            let mut stopwatch = manner.timed.then(|| Stopwatch::new(gpu)).flatten();
            let start = Instant::now();
            let drawn =
                (self.on_gpu).draw_by(Method::Columns, moment, &options, stopwatch.as_mut());
            frames.push(drawn?.image());
            if manner.timed {
                times.gpu = Some(device_time(gpu, stopwatch, start)?);
            }
        }
        if manner.renderer != Renderer::Gpu {
            let start = Instant::now();
            let frame = self.on_cpu.draw(moment, &options);
            times.cpu = manner.timed.then(|| start.elapsed());
            frames.push(self.uploader.upload(gpu, frame)?);
        }
        self.presenter.copy(gpu, &frames, onto);
        gpu.check().map(|()| times)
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

/// The pixels that show `area` of the canvas, if there are any.
fn part_of(whole: Viewport, area: Rect) -> Option<Viewport> {
    let view = View::of(whole.size);
    let pixel = |at| view.to_pixels(at).round().as_uvec2().min(whole.size);
    let (corner, size) = (pixel(area.min), pixel(area.max) - pixel(area.min));
    (size.min_element() > 0).then_some(Viewport {
        corner,
        size,
        ..whole
    })
}
