//! The results of the title screen's benchmark, in which both raycasters draw each frame of a flight.
//!
//! The flight is cut into stretches that stand for poses, and each stretch into blocks of consecutive
//! frames. So every stretch counts alike, however many frames a machine draws of it. The view changes
//! from block to block, which makes the intervals wider than the machine's noise alone would.

use std::time::Duration;

use image::RgbaImage;

use super::machine::Machine;
use super::paths::RenderPath;
use super::plan::MIN_LAPS;
use super::results::{CaseTimes, Run};
use super::scenes::{BenchScene, Case};
use super::statistics;
use crate::render::Options;

/// The flight's name as a scene.
pub const SCENE: &str = "flight";
/// The most blocks in a stretch.
const MAX_BLOCKS: usize = 10;

/// The GPU's and the CPU's time for each frame of each stretch.
#[derive(Default)]
pub struct FlightTimes {
    stretches: [Vec<[Duration; 2]>; BenchScene::POSES],
    /// The options of the first frame, and whether any other had another size.
    options: Option<Options>,
    was_resized: bool,
}

impl FlightTimes {
    /// Adds a frame that is `progress` of the way through the flight, from 0 to 1.
    pub fn push(&mut self, progress: f32, options: Options, times: [Duration; 2]) {
        self.was_resized |= self.options.get_or_insert(options).size != options.size;
        let stretch = (progress * BenchScene::POSES as f32) as usize;
        self.stretches[stretch.min(BenchScene::POSES - 1)].push(times);
    }

    /// Returns the results, or why there are none. The CPU drew with this many `threads`.
    pub fn finish(
        self,
        machine: &Machine,
        threads: usize,
        picture: RgbaImage,
    ) -> Result<Run, &'static str> {
        let laps = self
            .stretches
            .iter()
            .map(Vec::len)
            .fold(MAX_BLOCKS, usize::min);
        if self.was_resized {
            return Err("The window changed its size, so the frames do not compare.");
        }
        let Some(options) = self.options.filter(|_| laps >= MIN_LAPS as usize) else {
            return Err("Too few frames were drawn. Try a smaller window.");
        };
        let scene = &BenchScene::without_shots(SCENE);
        let case = Case {
            scene,
            options,
            sweep: None,
        };
        let mut times = CaseTimes::new(&case, &[RenderPath::Gpu, RenderPath::Cpu(threads)], 0);
        for (index, path) in times.paths.iter_mut().enumerate() {
            for lap in 0..laps {
                for frames in &self.stretches {
                    let block = &frames[lap * frames.len() / laps..(lap + 1) * frames.len() / laps];
                    path.latency.push(block.iter().map(|both| both[index]));
                }
            }
            let all: Vec<_> = self
                .stretches
                .iter()
                .flatten()
                .map(|both| both[index])
                .collect();
            path.noise = Some(statistics::noise_between_neighbours(&all));
        }
        times.picture = Some(picture);
        Ok(Run::new(vec![times], BenchScene::POSES, None, machine))
    }
}
