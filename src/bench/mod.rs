//! The benchmark: its scenes, and the kernels that are timed on them.

mod scenes;

use std::error::Error;

use glam::UVec2;

use crate::render::Options;
use crate::render::gpu::{AdapterChoice, Gpu, Method, Raycaster};
use scenes::Tour;

const PATHS: [(&str, Method); 4] = [
    ("gpu", Method::Columns),
    ("gpu-per-pixel", Method::PerPixel),
    ("gpu-fill", Method::FillStrips),
    ("gpu-fill-pixels", Method::FillPixels),
];

/// One way of drawing one of the benchmark's scenes, ready to be timed.
pub struct Kernel {
    tour: Tour,
    options: Options,
    method: Method,
    gpu: Gpu,
    raycaster: Raycaster,
    frames: usize,
}

impl Kernel {
    /// Prepares `path` to draw `scene`, both named as in `docs/performance.md`, and warms it up.
    ///
    /// # Errors
    /// If a name is unknown, or the path needs an adapter and there is none.
    pub fn new(scene: &str, path: &str, width: u32, height: u32) -> Result<Self, Box<dyn Error>> {
        let found = PATHS.iter().find(|(name, _)| *name == path);
        let gpu = Gpu::headless(&AdapterChoice::default())?;
        let mut kernel = Self {
            tour: Tour::builtin(scene).ok_or(format!("there is no scene `{scene}`"))?,
            options: Options::standard(UVec2::new(width, height)),
            method: found.ok_or(format!("there is no path `{path}`"))?.1,
            raycaster: Raycaster::new(&gpu),
            gpu,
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
        let moment = self.tour.moment(self.frames);
        self.frames += 1;
        (self.raycaster).draw_by(self.method, &moment, &self.options)?;
        Ok(self.gpu.finish()?)
    }
}
