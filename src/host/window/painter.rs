//! Draws the scene onto the window's texture with the GPU raycaster, the CPU's, or half with each.

use glam::UVec2;

use crate::render::cpu::{self, Threads};
use crate::render::gpu::{self, Gpu, GpuError, Presenter, Uploader};
use crate::render::{Options, Quality, Renderer};
use crate::scene::Moment;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    One(Renderer),
    /// The GPU's picture on the left and the CPU's on the right.
    Split,
}

impl Mode {
    pub fn next(self) -> Self {
        match self {
            Self::One(Renderer::Gpu) => Self::One(Renderer::Cpu),
            Self::One(Renderer::Cpu) => Self::Split,
            Self::Split => Self::One(Renderer::Gpu),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::One(Renderer::Gpu) => "GPU",
            Self::One(Renderer::Cpu) => "CPU",
            Self::Split => "GPU | CPU",
        }
    }
}

pub struct Painter {
    pub mode: Mode,
    options: Options,
    on_gpu: gpu::Raycaster,
    on_cpu: cpu::Raycaster,
    uploader: Uploader,
    presenter: Presenter,
}

impl Painter {
    /// The size in `options` gives way to the window's.
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        renderer: Renderer,
        options: Options,
    ) -> Self {
        Self {
            mode: Mode::One(renderer),
            options,
            on_gpu: gpu::Raycaster::new(gpu),
            on_cpu: cpu::Raycaster::new(Threads::all()),
            uploader: Uploader::default(),
            presenter: Presenter::new(gpu, format),
        }
    }

    pub fn paint(
        &mut self,
        gpu: &Gpu,
        moment: &Moment,
        onto: &wgpu::Texture,
    ) -> Result<(), GpuError> {
        let mut options = self.options;
        options.size = UVec2::new(onto.width(), onto.height());
        if self.mode == Mode::Split {
            // The halves are there to be compared, so they draw the same picture.
            options.quality = Quality::Standard;
        }
        let mut frames = Vec::with_capacity(2);
        // The GPU goes first, and so works while the CPU does.
        if self.mode != Mode::One(Renderer::Cpu) {
            frames.push(self.on_gpu.draw(moment, &options)?.image());
        }
        if self.mode != Mode::One(Renderer::Gpu) {
            frames.push(
                self.uploader
                    .upload(gpu, self.on_cpu.draw(moment, &options))?,
            );
        }
        self.presenter.copy(gpu, &frames, onto);
        gpu.check()
    }
}
