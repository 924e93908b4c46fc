//! The render paths that `raycade bench` times: the two raycasters, and the baselines that they are
//! compared with.

use std::hint::black_box;
use std::num::NonZeroUsize;

use super::gpu_baselines::{FILL_PIXELS, FILL_STRIPS, PER_PIXEL};
use super::textbook::Textbook;
use crate::render::Options;
use crate::render::device::{Gpu, GpuError};
use crate::render::present::Uploader;
use crate::render::raycast::cpu::{Frame, Threads};
use crate::render::raycast::gpu::CustomPasses;
use crate::render::raycast::{cpu, gpu};
use crate::scene::InterpolatedView;

/// The packed pixel that the CPU's fill path writes.
const FILL_COLOUR: u32 = 0xff60_4020;
/// Rows that a thread fills in one go.
const FILL_ROWS: usize = 64;

/// A way of producing a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RenderPath {
    /// The GPU raycaster, or one of its baselines.
    Gpu(Option<&'static CustomPasses>),
    /// The CPU raycaster.
    Cpu,
    /// Only the upload of a finished CPU frame to the adapter.
    CpuUpload,
    /// The classic raycaster, as a baseline.
    CpuTextbook,
    /// Only filling the frame with one colour, which is the lower bound for any CPU path.
    CpuFill,
}

const NAMES: [(RenderPath, &str); 8] = [
    (RenderPath::Gpu(None), "gpu"),
    (RenderPath::Gpu(Some(&PER_PIXEL)), "gpu-per-pixel"),
    (RenderPath::Gpu(Some(&FILL_STRIPS)), "gpu-fill"),
    (RenderPath::Gpu(Some(&FILL_PIXELS)), "gpu-fill-pixels"),
    (RenderPath::Cpu, "cpu"),
    (RenderPath::CpuUpload, "cpu-upload"),
    (RenderPath::CpuTextbook, "cpu-textbook"),
    (RenderPath::CpuFill, "cpu-fill"),
];

impl RenderPath {
    pub const GPU: Self = Self::Gpu(None);
    pub const GPU_PER_PIXEL: Self = Self::Gpu(Some(&PER_PIXEL));
    pub const GPU_FILL: Self = Self::Gpu(Some(&FILL_STRIPS));

    /// Finds a path by its name in the reports.
    pub fn named(name: &str) -> Option<Self> {
        NAMES
            .iter()
            .find(|(_, known)| *known == name)
            .map(|(path, _)| *path)
    }

    pub fn name(self) -> &'static str {
        NAMES
            .iter()
            .find(|(path, _)| *path == self)
            .map_or("", |(_, name)| name)
    }

    pub fn needs_adapter(self) -> bool {
        matches!(self, Self::Gpu(_) | Self::CpuUpload)
    }
}

/// Draws frames by one render path, and keeps its resources between them.
pub struct Runner {
    pub path: RenderPath,
    /// CPU threads that draw. 0 for a path that runs on the adapter.
    pub threads: usize,
    work: Work,
}

/// The resources of each kind of path.
enum Work {
    Gpu(Gpu, Box<gpu::Raycaster>),
    Cpu(Box<cpu::Raycaster>),
    Upload(Gpu, Uploader, Frame),
    Textbook(Box<Textbook>),
    Fill(Threads, Frame),
}

impl Runner {
    /// Returns `None` if the path needs an adapter and there is none.
    pub fn new(path: RenderPath, threads: NonZeroUsize, gpu: Option<&Gpu>) -> Option<Self> {
        let work = match path {
            RenderPath::Gpu(baseline) => {
                let raycaster = match baseline {
                    Some(passes) => gpu::Raycaster::with_passes(gpu?, passes),
                    None => gpu::Raycaster::new(gpu?),
                };
                Work::Gpu(gpu?.clone(), raycaster.into())
            }
            RenderPath::Cpu => Work::Cpu(cpu::Raycaster::new(threads).into()),
            RenderPath::CpuUpload => {
                Work::Upload(gpu?.clone(), Uploader::default(), Frame::default())
            }
            RenderPath::CpuTextbook => Work::Textbook(Box::default()),
            RenderPath::CpuFill => Work::Fill(Threads::new(threads), Frame::default()),
        };
        let threads = match &work {
            Work::Gpu(..) | Work::Upload(..) => 0,
            Work::Cpu(raycaster) => raycaster.thread_count(),
            Work::Textbook(_) => 1,
            Work::Fill(threads, _) => threads.count(),
        };
        Some(Self {
            path,
            threads,
            work,
        })
    }

    /// Draws one frame, and returns when it is finished rather than when it is submitted.
    pub fn frame(&mut self, view: &InterpolatedView, options: &Options) -> Result<(), GpuError> {
        match &mut self.work {
            Work::Gpu(gpu, raycaster) => {
                raycaster.draw(view, options)?;
                gpu.finish()?;
            }
            Work::Cpu(raycaster) => _ = black_box(raycaster.draw(view, options)),
            Work::Upload(gpu, uploader, frame) => {
                frame.resize(options.size, false);
                uploader.upload(gpu, frame)?;
                gpu.queue.submit([]);
                gpu.finish()?;
            }
            Work::Textbook(textbook) => _ = black_box(textbook.draw(view, options)),
            Work::Fill(threads, frame) => {
                frame.resize(options.size, false);
                let length = FILL_ROWS * frame.stride();
                threads.for_each(frame.raw_pixels_mut().chunks_mut(length), |rows| {
                    rows.fill(FILL_COLOUR)
                });
                black_box(frame);
            }
        }
        Ok(())
    }
}
