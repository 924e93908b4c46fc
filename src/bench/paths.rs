//! The ways of making a frame that are timed.

use std::hint::black_box;
use std::num::NonZeroUsize;

use super::textbook::Textbook;
use crate::render::Options;
use crate::render::cpu::{self, Frame, Threads};
use crate::render::gpu::{self, Gpu, GpuError, Method, Uploader};
use crate::scene::Moment;

const FILL_COLOUR: u32 = 0xff60_4020;
/// Rows that a thread fills in one go.
const FILL_ROWS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Path {
    Gpu(Method),
    Cpu,
    CpuUpload,
    CpuTextbook,
    CpuFill,
}

const NAMES: [(Path, &str); 8] = [
    (Path::Gpu(Method::Columns), "gpu"),
    (Path::Gpu(Method::PerPixel), "gpu-per-pixel"),
    (Path::Gpu(Method::FillStrips), "gpu-fill"),
    (Path::Gpu(Method::FillPixels), "gpu-fill-pixels"),
    (Path::Cpu, "cpu"),
    (Path::CpuUpload, "cpu-upload"),
    (Path::CpuTextbook, "cpu-textbook"),
    (Path::CpuFill, "cpu-fill"),
];

impl Path {
    pub const GPU: Self = Self::Gpu(Method::Columns);
    pub const GPU_PER_PIXEL: Self = Self::Gpu(Method::PerPixel);
    pub const GPU_FILL: Self = Self::Gpu(Method::FillStrips);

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

/// A path with all that it keeps from frame to frame.
pub struct Runner {
    pub path: Path,
    /// How many of the CPU's threads draw: none on a path of the adapter's.
    pub threads: usize,
    work: Work,
}

enum Work {
    Gpu(Gpu, Box<gpu::Raycaster>, Method),
    Cpu(Box<cpu::Raycaster>),
    Upload(Gpu, Uploader, Frame),
    Textbook(Box<Textbook>),
    Fill(Threads, Frame),
}

impl Runner {
    /// `None` if the path needs an adapter and there is none.
    pub fn new(path: Path, threads: NonZeroUsize, gpu: Option<&Gpu>) -> Option<Self> {
        let work = match path {
            Path::Gpu(method) => Work::Gpu(gpu?.clone(), gpu::Raycaster::new(gpu?).into(), method),
            Path::Cpu => Work::Cpu(cpu::Raycaster::new(threads).into()),
            Path::CpuUpload => Work::Upload(gpu?.clone(), Uploader::default(), Frame::default()),
            Path::CpuTextbook => Work::Textbook(Box::default()),
            Path::CpuFill => Work::Fill(Threads::new(threads), Frame::default()),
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

    /// Returns when the frame is finished, not when it is submitted.
    pub fn frame(&mut self, moment: &Moment, options: &Options) -> Result<(), GpuError> {
        match &mut self.work {
            Work::Gpu(gpu, raycaster, method) => {
                raycaster.draw_by(*method, moment, options, None)?;
                gpu.finish()?;
            }
            Work::Cpu(raycaster) => _ = black_box(raycaster.draw(moment, options)),
            Work::Upload(gpu, uploader, frame) => {
                frame.resize(options.size, false);
                uploader.upload(gpu, frame)?;
                gpu.queue.submit([]);
                gpu.finish()?;
            }
            Work::Textbook(textbook) => _ = black_box(textbook.draw(moment, options)),
            Work::Fill(threads, frame) => {
                frame.resize(options.size, false);
                let length = FILL_ROWS * frame.stride();
                threads.share(frame.words_mut().chunks_mut(length), |rows| {
                    rows.fill(FILL_COLOUR)
                });
                black_box(frame);
            }
        }
        Ok(())
    }
}
