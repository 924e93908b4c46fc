//! The timing loop of `raycade bench`. It times every render path on the same poses, and plans the
//! number of poses and samples so that the run ends by its deadline.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::measurement::{Measurement, Samples, SceneResults};
use super::paths::{RenderPath, Runner};
use super::scenes::BenchScene;
use crate::render::device::{Gpu, GpuError, GpuTimer};
use crate::render::raycast::{cpu, gpu};
use crate::render::{Agreement, Options};

/// The paths take turns this many times, so that a drift in the machine's speed affects all alike.
const TURNS: u32 = 5;
/// The most frames that a path is timed for in one turn.
const MAX_SAMPLES_PER_TURN: usize = 400;
/// A path whose frame is this quick is measured even when time is up. A slower one is skipped
/// unless there is time for it.
const ALWAYS_AFFORDABLE: Duration = Duration::from_millis(150);
/// The per-pixel baseline can take seconds a frame on a software adapter, so its cost is first
/// guessed from a frame with sides this many times shorter.
const PROBE_SHRINK: u32 = 8;
/// A frame of fewer pixels is not probed. Its probe would be all overhead, and guess far too high.
const MIN_PROBED_PIXELS: u32 = 128 * 128;
/// The fraction of the available time that is planned for, since the estimates are rough.
const PLANNED_FRACTION: f64 = 0.85;

/// The time is divided as if there were this many more runs, in case the last one overruns.
const SPARE_RUNS: f64 = 0.4;

/// A callback that is told the name of the present step.
pub type Progress<'a> = &'a dyn Fn(&str);

/// The settings of a whole benchmark.
pub struct Benchmark {
    /// `None` if there is no adapter, in which case only the CPU's paths are timed.
    pub gpu: Option<Gpu>,
    /// The thread count of the multithreaded CPU paths.
    pub threads: NonZeroUsize,
    /// When the whole benchmark must end.
    pub deadline: Instant,
}

/// A render path that is being timed, and its samples so far.
struct TimedPath {
    runner: Runner,
    /// An estimate of one frame's time.
    cost: Duration,
    times: Vec<Duration>,
}

impl Benchmark {
    /// Measures one scene at one size. `runs_left` counts this run and those after it, which share
    /// the remaining time.
    pub fn measure(
        &self,
        scene: &BenchScene,
        options: &Options,
        runs_left: u32,
        progress: Progress,
    ) -> Result<SceneResults, GpuError> {
        let end =
            Instant::now() + time_until(self.deadline).div_f64(f64::from(runs_left) + SPARE_RUNS);
        progress("comparing the pictures");
        let mut raycaster = self.gpu.as_ref().map(gpu::Raycaster::new);
        let agreement = raycaster
            .as_mut()
            .map(|on_gpu| self.compare(on_gpu, scene, options));
        let agreement = agreement.transpose()?;

        progress("warming up");
        let (mut timed_paths, mut left_out) = (Vec::new(), Vec::new());
        for mut runner in self.runners() {
            let cost = warm_up(&mut runner, scene, options)?;
            if cost > ALWAYS_AFFORDABLE.max(time_until(self.deadline) / (runs_left + 1)) {
                left_out.push(runner.path);
            } else {
                let times = Vec::new();
                timed_paths.push(TimedPath {
                    runner,
                    cost,
                    times,
                });
            }
        }
        let one_pose: Duration = timed_paths.iter().map(|timed| timed.cost).sum();
        let affordable = time_until(end).div_duration_f64(one_pose) * PLANNED_FRACTION;
        let poses = (affordable as usize).clamp(1, BenchScene::POSES);

        let mut passes = match self.gpu.as_ref().zip(raycaster) {
            Some((gpu, raycaster)) => time_passes(gpu, raycaster, scene, options, poses)?,
            None => Vec::new(),
        };
        // The time left after one lap of the poses by every path is shared out evenly.
        let spare = time_until(end)
            .mul_f64(PLANNED_FRACTION)
            .saturating_sub(one_pose * poses as u32);
        let allowance = spare / TURNS / timed_paths.len().max(1) as u32;
        for turn in 0..TURNS {
            for timed in &mut timed_paths {
                progress(timed.runner.path.name());
                timed.take_turn(scene, options, poses, allowance, turn == 0)?;
            }
        }
        let measurement = |TimedPath { runner, times, .. }| {
            Some(Measurement {
                path: runner.path,
                threads: runner.threads,
                times: Samples::new(times)?,
                passes: if runner.path == RenderPath::GPU {
                    std::mem::take(&mut passes)
                } else {
                    Vec::new()
                },
            })
        };
        Ok(SceneResults {
            scene: scene.name.clone(),
            size: options.size,
            poses,
            agreement,
            measurements: timed_paths.into_iter().filter_map(measurement).collect(),
            left_out,
        })
    }

    /// Draws the first pose with both raycasters, and compares the pictures.
    fn compare(
        &self,
        on_gpu: &mut gpu::Raycaster,
        scene: &BenchScene,
        options: &Options,
    ) -> Result<Agreement, GpuError> {
        let view = scene.view(0);
        let by_gpu = on_gpu.draw(&view, options)?.pixels()?;
        let by_cpu = cpu::Raycaster::new(self.threads)
            .draw(&view, options)
            .to_image();
        Ok(Agreement::between(&by_gpu, &by_cpu))
    }

    fn runners(&self) -> impl Iterator<Item = Runner> {
        let (one, all) = (NonZeroUsize::MIN, self.threads);
        let mut paths = vec![
            (RenderPath::GPU, one),
            (RenderPath::GPU_PER_PIXEL, one),
            (RenderPath::GPU_FILL, one),
            (RenderPath::Cpu, one),
            (RenderPath::Cpu, all),
            (RenderPath::CpuUpload, one),
            (RenderPath::CpuTextbook, one),
            (RenderPath::CpuFill, one),
            (RenderPath::CpuFill, all),
        ];
        paths.dedup();
        (paths.into_iter())
            .filter_map(|(path, threads)| Runner::new(path, threads, self.gpu.as_ref()))
    }
}

impl TimedPath {
    /// Times whole laps of the poses, so that each pose has equal weight: as many laps as fit in
    /// `allowance`, and one more in the first turn.
    fn take_turn(
        &mut self,
        scene: &BenchScene,
        options: &Options,
        poses: usize,
        allowance: Duration,
        is_first: bool,
    ) -> Result<(), GpuError> {
        let mut end = Instant::now() + allowance;
        if is_first {
            end += self.cost * poses as u32;
        }
        // Draw an untimed frame, since the other paths have evicted the caches and let the GPU
        // idle.
        if 4 * self.cost < allowance {
            self.runner.frame(&scene.view(0), options)?;
        }
        for _ in 0..MAX_SAMPLES_PER_TURN / poses {
            if !self.times.is_empty() && self.cost * poses as u32 > time_until(end) {
                break;
            }
            let lap = Instant::now();
            for pose in 0..poses {
                self.times
                    .push(time_frame(&mut self.runner, scene, pose, options)?);
            }
            self.cost = lap.elapsed() / poses as u32;
        }
        Ok(())
    }
}

/// Compiles the shaders, uploads the level and touches the frame's memory. Returns an estimate of
/// one frame's time.
fn warm_up(
    runner: &mut Runner,
    scene: &BenchScene,
    options: &Options,
) -> Result<Duration, GpuError> {
    if runner.path == RenderPath::GPU_PER_PIXEL
        && options.size.element_product() >= MIN_PROBED_PIXELS
    {
        let size = (options.size / PROBE_SHRINK).max(UVec2::ONE);
        let small = Options { size, ..*options };
        runner.frame(&scene.view(0), &small)?;
        let guess = time_frame(runner, scene, 0, &small)? * PROBE_SHRINK.pow(2);
        // With so long a frame, the extra cost of the first one is negligible.
        if guess > ALWAYS_AFFORDABLE {
            return Ok(guess);
        }
    }
    runner.frame(&scene.view(0), options)?;
    time_frame(runner, scene, 0, options)
}

fn time_frame(
    runner: &mut Runner,
    scene: &BenchScene,
    pose: usize,
    options: &Options,
) -> Result<Duration, GpuError> {
    let view = scene.view(pose);
    let start = Instant::now();
    runner.frame(&view, options)?;
    Ok(start.elapsed())
}

/// Times each pass with GPU timestamps, or returns nothing if the adapter has none. It draws
/// separate frames, so that the queries do not affect the wall-clock times.
fn time_passes(
    gpu: &Gpu,
    mut raycaster: gpu::Raycaster,
    scene: &BenchScene,
    options: &Options,
    poses: usize,
) -> Result<Vec<(&'static str, Samples)>, GpuError> {
    let mut passes: Vec<(&str, Vec<Duration>)> = Vec::new();
    for pose in 0..poses {
        let Some(mut stopwatch) = GpuTimer::new(gpu) else {
            break;
        };
        raycaster.draw_timed(&scene.view(pose), options, Some(&mut stopwatch))?;
        for (pass, time) in stopwatch.read(gpu)? {
            match passes.iter_mut().find(|(known, _)| *known == pass) {
                Some((_, times)) => times.push(time),
                None => passes.push((pass, vec![time])),
            }
        }
    }
    let summary = |(pass, times)| Some((pass, Samples::new(times)?));
    Ok(passes.into_iter().filter_map(summary).collect())
}

fn time_until(end: Instant) -> Duration {
    end.saturating_duration_since(Instant::now())
}
