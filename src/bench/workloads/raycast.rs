//! What `benches/` may use of the benchmark.

use std::error::Error;
use std::num::NonZeroUsize;

use glam::UVec2;

use super::paths::{Path, Runner};
use super::scenes::Tour;
use crate::level::MAX_FRAME_SIDE;
use crate::render::Options;
use crate::render::gpu::{AdapterChoice, Gpu};

/// One way of drawing one of the benchmark's scenes, ready to be timed.
pub struct Kernel {
    tour: Tour,
    options: Options,
    runner: Runner,
    frames: usize,
}

impl Kernel {
    /// Prepares `path` to draw `scene`, both named as in `docs/performance.md`, at `size` (width
    /// and height), and warms it up. Only the CPU's paths use `threads`.
    ///
    /// # Errors
    /// If a name is unknown, a number is out of range, or the path needs an adapter and there is
    /// none.
    pub fn new(
        scene: &str,
        path: &str,
        size: [u32; 2],
        threads: usize,
    ) -> Result<Self, Box<dyn Error>> {
        let path = Path::named(path).ok_or(format!("there is no path `{path}`"))?;
        let threads = NonZeroUsize::new(threads).ok_or("there must be a thread")?;
        if !size.iter().all(|side| (1..=MAX_FRAME_SIDE).contains(side)) {
            return Err(format!("each side must be from 1 to {MAX_FRAME_SIDE}").into());
        }
        let gpu = path
            .needs_adapter()
            .then(|| Gpu::headless(&AdapterChoice::default()));
        let mut kernel = Self {
            tour: Tour::builtin(scene).ok_or(format!("there is no scene `{scene}`"))?,
            options: Options::standard(UVec2::from(size)),
            runner: Runner::new(path, threads, gpu.transpose()?.as_ref()).ok_or("no adapter")?,
            frames: 0,
        };
        kernel.frame()?;
        Ok(kernel)
    }

    /// Draws the scene from its next pose, and returns when the frame is finished.
    ///
    /// # Errors
    /// If the device fails.
    pub fn frame(&mut self) -> Result<(), Box<dyn Error>> {
        self.frames += 1;
        Ok(self
            .runner
            .frame(&self.tour.moment(self.frames), &self.options)?)
    }
}
