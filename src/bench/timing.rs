//! The timing loop of `raycade bench`. The paths of all its cases take turns on the same poses, so
//! that a drift in the machine's speed meets all alike.
//!
//! A case is one scene at one size. A block is the frames that one path draws of one pose in its turn,
//! and a lap is one block of each pose by each path.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::machine::Machine;
use super::paths::{Conditions, PathSet, RenderPath};
use super::plan::{Cost, MAX_LAPS, Plan, min_laps};
use super::report::PICTURE_SIZE;
use super::results::{CaseTimes, PathTimes, Run};
use super::rig::{Rig, Shared, Shot};
use super::scenes::{BenchScene, Case};
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::gpu::WorkgroupSizes;
use crate::render::{Options, Renderer, ShaderSet};

/// Cases take turns in batches of at most this many cases and pixels, since each keeps several frames
/// in memory. The default run is one batch.
const MAX_BATCH_CASES: usize = 16;
const MAX_BATCH_PIXELS: u64 = 42_000_000;
/// A frame that is quicker than this follows an untimed one, since the other paths have evicted the
/// caches and let the GPU idle. It is also drawn once more to read the GPU's clock, which would add
/// to its time.
const QUICK_FRAME: Duration = Duration::from_millis(30);
/// The fewest frames whose throughput is measured together.
const MIN_FRAMES_IN_FLIGHT: u32 = 2;
/// The per-pixel baseline can take seconds a frame on a software adapter, so its cost is first
/// guessed from a frame with sides this many times shorter.
const PROBE_SHRINK: u32 = 8;
/// A guess is too high, if anything. Unless it is above this, a whole frame is tried.
const MAX_TRIED_FRAME: Duration = Duration::from_millis(1500);
/// A frame of fewer pixels is not probed. Its probe would be all overhead, and guess far too high.
const MIN_PROBED_PIXELS: u32 = 128 * 128;

/// A callback that is told the name of the present step.
pub type Progress<'a> = &'a dyn Fn(&str);

/// The settings of a whole benchmark.
pub struct Benchmark {
    /// `None` if there is no adapter, in which case only the CPU's paths are timed.
    pub gpu: Option<Gpu>,
    /// The mod's shaders, and the mod as the user named it.
    pub shaders: ShaderSet,
    pub mod_name: Option<String>,
    pub paths: PathSet,
    /// The thread counts of the CPU's paths.
    pub threads: Vec<usize>,
    /// When the whole benchmark should end.
    pub deadline: Instant,
    /// Whether to take a picture of each scene.
    pub takes_pictures: bool,
}

/// A case whose paths are being timed.
struct Timed<'a> {
    rig: Rig,
    times: CaseTimes<'a>,
    /// For each of its paths, an estimate of one frame's time.
    estimates: Vec<Duration>,
}

impl Benchmark {
    /// Times all the `cases`.
    pub fn run(
        &self,
        cases: &[Case],
        machine: &Machine,
        progress: Progress,
    ) -> Result<Run, GpuError> {
        let shared = &mut Shared::new(self.gpu.clone(), self.shaders.clone());
        let mut threads: Vec<_> = self
            .threads
            .iter()
            .map(|&count| shared.pool(count).count())
            .collect();
        threads.sort();
        threads.dedup();

        let pixels = |case: &Case| u64::from(case.options.size.element_product());
        // The largest go first, since the first batch decides the number of poses for all.
        let mut waiting: Vec<_> = cases.iter().enumerate().collect();
        waiting.sort_by_key(|(_, case)| Reverse(pixels(case)));
        let mut poses = None;
        let mut finished = Vec::new();
        while !waiting.is_empty() {
            let total =
                |cases: &[(usize, &Case)]| cases.iter().map(|(_, case)| pixels(case)).sum::<u64>();
            let sizes = 2..=waiting.len().min(MAX_BATCH_CASES);
            let count = 1 + sizes
                .take_while(|&count| total(&waiting[..count]) <= MAX_BATCH_PIXELS)
                .count();
            // Neither the pixels nor the count tells what a case costs, so it gets the mean of both.
            let share = (total(&waiting[..count]) as f64 / total(&waiting) as f64
                + count as f64 / waiting.len() as f64)
                / 2.0;
            let end = Instant::now() + time_until(self.deadline).mul_f64(share);
            let (indices, batch): (Vec<_>, Vec<_>) = waiting.drain(..count).unzip();
            let warmed = batch.into_iter().map(|case| {
                progress(&format!("warming up {}", case.heading()));
                self.warm_up(shared, case, &threads, indices[0] as u64)
            });
            let mut batch = warmed.collect::<Result<Vec<_>, _>>()?;
            poses = Some(take_turns(shared, &mut batch, end, poses, progress)?);
            for (
                index,
                Timed {
                    mut rig, mut times, ..
                },
            ) in indices.into_iter().zip(batch)
            {
                if self.takes_pictures {
                    times.picture = rig.picture(times.case.scene.shot(0), PICTURE_SIZE)?;
                }
                finished.push((index, times));
            }
        }
        finished.sort_by_key(|&(index, _)| index);
        let times = finished.into_iter().map(|(_, times)| times).collect();
        Ok(Run::new(
            times,
            poses.unwrap_or(BenchScene::POSES),
            self.mod_name.as_deref(),
            machine,
        ))
    }

    /// Compares the two raycasters' pictures. Then it has each path compile its shaders, upload the
    /// level and touch its memory, and estimates its cost.
    fn warm_up<'a>(
        &self,
        shared: &mut Shared,
        case: &'a Case<'a>,
        threads: &[usize],
        turn_order: u64,
    ) -> Result<Timed<'a>, GpuError> {
        let (mut rig, shot) = (Rig::new(case.options), case.scene.shot(0));
        let paths = self.paths.paths(&Conditions {
            sizes: self.gpu.as_ref().map(WorkgroupSizes::best_for),
            threads,
            quality: case.options.quality,
            has_hooks: self.shaders.needs_gpu(),
            is_first_person: shot.world.is_some(),
        });
        let mut times = CaseTimes::new(case, &paths, turn_order);
        if let (Some(world), Some(_)) = (&shot.world, &self.gpu) {
            times.agreement = Some(rig.agreement(shared, world)?);
        }
        if !self.shaders.is_stock() {
            // A whole frame sets the mod's sliders, and fails if one of its loops does not end.
            rig.draw(shared, RenderPath::Frame(Renderer::Gpu), shot)?;
        }
        let estimates = paths
            .into_iter()
            .map(|path| estimate(&mut rig, shared, path, shot));
        let estimates = estimates.collect::<Result<_, _>>()?;
        Ok(Timed {
            rig,
            times,
            estimates,
        })
    }
}

/// Warms `path` up, and returns an estimate of one frame's time.
fn estimate(
    rig: &mut Rig,
    shared: &mut Shared,
    path: RenderPath,
    shot: &Shot,
) -> Result<Duration, GpuError> {
    let options = rig.options;
    if path == RenderPath::GPU_PER_PIXEL && options.size.element_product() >= MIN_PROBED_PIXELS {
        let size = (options.size / PROBE_SHRINK).max(UVec2::ONE);
        rig.options = Options { size, ..options };
        rig.draw(shared, path, shot)?;
        let quicker = rig
            .draw(shared, path, shot)?
            .min(rig.draw(shared, path, shot)?);
        let guess = quicker * PROBE_SHRINK.pow(2);
        rig.options = options;
        // This makes the textures large again, which no timed frame must be left to do.
        rig.draw(shared, RenderPath::GPU_FILL, shot)?;
        if guess > MAX_TRIED_FRAME {
            return Ok(guess);
        }
        return rig.draw(shared, path, shot);
    }
    rig.draw(shared, path, shot)?;
    rig.draw(shared, path, shot)
}

/// Times whole laps of a batch until `end`. Returns the number of poses, which it chooses unless
/// `poses` is given.
fn take_turns(
    shared: &mut Shared,
    batch: &mut [Timed],
    end: Instant,
    poses: Option<usize>,
    progress: Progress,
) -> Result<usize, GpuError> {
    let costs: Vec<_> = batch.iter().flat_map(Timed::costs).collect();
    let Plan { poses, frames } = Plan::new(&costs, batch.len(), time_until(end), poses);
    let mut lap_time = Duration::ZERO;
    for lap in 1..=MAX_LAPS {
        if lap > min_laps(poses) && lap_time > time_until(end) {
            break;
        }
        progress(&format!("lap {lap}"));
        let start = Instant::now();
        for pose in (0..BenchScene::POSES).step_by(BenchScene::POSES / poses) {
            let mut frames = frames.iter().copied();
            for timed in batch.iter_mut() {
                for (index, frames) in (0..timed.estimates.len()).zip(&mut frames) {
                    if frames > 0 {
                        timed.time_block(shared, index, pose, frames)?;
                    }
                }
            }
        }
        lap_time = start.elapsed();
    }
    Ok(poses)
}

impl Timed<'_> {
    /// Whether the path at `index` draws an untimed frame before each block. From one pose of a game
    /// to the next, the light map has seconds of play to catch up with.
    fn leads_in(&self, index: usize) -> bool {
        self.estimates[index] < QUICK_FRAME || self.times.case.scene.is_played
    }

    fn costs(&self) -> impl Iterator<Item = Cost> {
        self.times
            .paths
            .iter()
            .zip(&self.estimates)
            .enumerate()
            .map(|(index, (times, &frame))| {
                let mut frames = 1 + u32::from(self.leads_in(index));
                if times.path == RenderPath::Gpu {
                    frames += MIN_FRAMES_IN_FLIGHT + u32::from(frame < QUICK_FRAME);
                }
                Cost {
                    frame,
                    shortest_block: frame * frames,
                    is_baseline: times.path.is_baseline(),
                }
            })
    }

    /// Times a block of this many `frames` by the path at `index`.
    fn time_block(
        &mut self,
        shared: &mut Shared,
        index: usize,
        pose: usize,
        frames: u32,
    ) -> Result<(), GpuError> {
        let (shot, leads_in) = (self.times.case.scene.shot(pose), self.leads_in(index));
        let (
            rig,
            PathTimes {
                path,
                latency,
                throughput,
                passes,
                ..
            },
        ) = (&mut self.rig, &mut self.times.paths[index]);
        if leads_in {
            rig.draw(shared, *path, shot)?;
        }
        let gpu_world = shot.world.as_ref().filter(|_| *path == RenderPath::Gpu);
        let is_stamped = gpu_world.is_some() && self.estimates[index] >= QUICK_FRAME;
        let times = (u32::from(is_stamped)..frames).map(|_| rig.draw(shared, *path, shot));
        let mut times = times.collect::<Result<Vec<_>, _>>()?;
        if let Some(world) = gpu_world {
            let (time, by_pass) = rig.draw_with_timestamps(shared, world)?;
            times.extend(is_stamped.then_some(time));
            for (pass, time) in by_pass {
                passes.entry(pass).or_default().push([time]);
            }
            throughput.push([rig.draw_in_flight(
                shared,
                world,
                frames.max(MIN_FRAMES_IN_FLIGHT),
            )?]);
        }
        latency.push(times);
        Ok(())
    }
}

fn time_until(end: Instant) -> Duration {
    end.saturating_duration_since(Instant::now())
}
