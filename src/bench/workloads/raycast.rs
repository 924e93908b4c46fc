//! The raycasters' workload for the benchmarks in `benches/`: the scenes and render paths of
//! `raycade bench`, one frame at a time.

use std::error::Error;

use glam::UVec2;

use crate::bench::paths::RenderPath;
use crate::bench::rig::{Rig, Shared};
use crate::bench::scenes::{BenchScene, SceneSource};
use crate::files::MAX_FRAME_SIDE;
use crate::render::Options;
use crate::render::device::{AdapterChoice, Gpu};

/// One render path on one built-in scene, whose frames can be timed.
pub struct RaycastBench {
    scene: BenchScene,
    path: RenderPath,
    rig: Rig,
    shared: Shared,
    /// Frames drawn so far, which chooses the next pose.
    frames: usize,
}

impl RaycastBench {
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
        let path =
            RenderPath::named(path, threads.max(1)).ok_or(format!("there is no path `{path}`"))?;
        if !size.iter().all(|side| (1..=MAX_FRAME_SIDE).contains(side)) {
            return Err(format!("each side must be from 1 to {MAX_FRAME_SIDE}").into());
        }
        let gpu = path
            .needs_adapter()
            .then(|| Gpu::headless(&AdapterChoice::default()));
        let mut bench = Self {
            scene: (SceneSource::stock().builtin(scene))
                .ok_or(format!("there is no scene `{scene}`"))??,
            path,
            rig: Rig::new(Options::standard(UVec2::from(size))),
            shared: Shared::new(gpu.transpose()?, Default::default()),
            frames: 0,
        };
        bench.frame()?;
        Ok(bench)
    }

    /// Draws the scene from its next pose, and returns when the frame is finished.
    ///
    /// # Errors
    /// If the device fails.
    pub fn frame(&mut self) -> Result<(), Box<dyn Error>> {
        self.frames += 1;
        self.rig
            .draw(&mut self.shared, self.path, self.scene.shot(self.frames))?;
        Ok(())
    }
}
