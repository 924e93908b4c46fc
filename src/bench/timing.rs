//! Times every path on the same poses, within the time that is given.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use glam::UVec2;

use super::measurement::{Measurement, Round, Samples};
use super::paths::{Path, Runner};
use super::scenes::Tour;
use crate::render::gpu::{self, Gpu, GpuError, Method, Stopwatch};
use crate::render::{Agreement, Options, cpu};

/// The paths take turns this many times, so that a machine whose speed drifts treats all alike.
const TURNS: u32 = 5;
/// A path has been timed well enough after this many samples in one turn.
const MAX_SAMPLES_A_TURN: usize = 400;
/// A frame this quick is drawn even when time is up; a slower one only if there is room for it.
const ALWAYS_AFFORDABLE: Duration = Duration::from_millis(150);
/// The per-pixel baseline can take seconds a frame on a software adapter, so its cost is first
/// guessed from a frame with sides this many times shorter.
const PROBE_SHRINK: u32 = 8;
/// A frame of fewer pixels is simply drawn. Its probe would be all overhead, and guess far too high.
const LEAST_PROBED: u32 = 128 * 128;
/// The share of a round's time that is planned for; estimates are rough.
const PLANNED_SHARE: f64 = 0.85;

/// The time is shared out as if there were this much more of a round, in case the last runs over.
const SPARE_ROUNDS: f64 = 0.4;

/// Told what is being measured.
pub type Progress<'a> = &'a dyn Fn(&str);

pub struct Benchmark {
    pub gpu: Option<Gpu>,
    /// For the paths that are timed on more threads than one.
    pub threads: NonZeroUsize,
    /// When the whole run must end.
    pub deadline: Instant,
}

/// A path in one round.
struct Entrant {
    runner: Runner,
    /// Roughly what a frame takes.
    cost: Duration,
    times: Vec<Duration>,
}

impl Benchmark {
    /// Measures one scene at one size, in its share of the time for `rounds_left` rounds.
    pub fn round(
        &self,
        tour: &Tour,
        options: &Options,
        rounds_left: u32,
        progress: Progress,
    ) -> Result<Round, GpuError> {
        let end = Instant::now()
            + time_until(self.deadline).div_f64(f64::from(rounds_left) + SPARE_ROUNDS);
        progress("comparing the pictures");
        let mut raycaster = self.gpu.as_ref().map(gpu::Raycaster::new);
        let agreement = raycaster
            .as_mut()
            .map(|on_gpu| self.compare(on_gpu, tour, options));
        let agreement = agreement.transpose()?;

        progress("warming up");
        let (mut entrants, mut left_out) = (Vec::new(), Vec::new());
        for mut runner in self.runners() {
            let cost = warm_up(&mut runner, tour, options)?;
            if cost > ALWAYS_AFFORDABLE.max(time_until(self.deadline) / (rounds_left + 1)) {
                left_out.push(runner.path);
            } else {
                let times = Vec::new();
                entrants.push(Entrant {
                    runner,
                    cost,
                    times,
                });
            }
        }
        let one_pose: Duration = entrants.iter().map(|entrant| entrant.cost).sum();
        let affordable = time_until(end).div_duration_f64(one_pose) * PLANNED_SHARE;
        let poses = (affordable as usize).clamp(1, Tour::POSES);

        let mut passes = match self.gpu.as_ref().zip(raycaster) {
            Some((gpu, raycaster)) => time_passes(gpu, raycaster, tour, options, poses)?,
            None => Vec::new(),
        };
        // What is left after every path's first lap of the poses is shared out evenly.
        let spare = time_until(end)
            .mul_f64(PLANNED_SHARE)
            .saturating_sub(one_pose * poses as u32);
        let allowance = spare / TURNS / entrants.len().max(1) as u32;
        for turn in 0..TURNS {
            for entrant in &mut entrants {
                progress(entrant.runner.path.name());
                entrant.take_turn(tour, options, poses, allowance, turn == 0)?;
            }
        }
        let measurement = |Entrant { runner, times, .. }| {
            Some(Measurement {
                path: runner.path,
                threads: runner.threads,
                times: Samples::new(times)?,
                passes: if runner.path == Path::GPU {
                    std::mem::take(&mut passes)
                } else {
                    Vec::new()
                },
            })
        };
        Ok(Round {
            scene: tour.name.clone(),
            size: options.size,
            poses,
            agreement,
            measurements: entrants.into_iter().filter_map(measurement).collect(),
            left_out,
        })
    }

    fn compare(
        &self,
        on_gpu: &mut gpu::Raycaster,
        tour: &Tour,
        options: &Options,
    ) -> Result<Agreement, GpuError> {
        let moment = tour.moment(0);
        let by_gpu = on_gpu.draw(&moment, options)?.pixels()?;
        let by_cpu = cpu::Raycaster::new(self.threads)
            .draw(&moment, options)
            .pixels();
        Ok(Agreement::between(&by_gpu, &by_cpu))
    }

    fn runners(&self) -> impl Iterator<Item = Runner> {
        let (one, all) = (NonZeroUsize::MIN, self.threads);
        let mut paths = vec![
            (Path::GPU, one),
            (Path::GPU_PER_PIXEL, one),
            (Path::GPU_FILL, one),
            (Path::Cpu, one),
            (Path::Cpu, all),
            (Path::CpuUpload, one),
            (Path::CpuTextbook, one),
            (Path::CpuFill, one),
            (Path::CpuFill, all),
        ];
        paths.dedup();
        (paths.into_iter())
            .filter_map(|(path, threads)| Runner::new(path, threads, self.gpu.as_ref()))
    }
}

impl Entrant {
    /// Times whole laps of the poses, so that each counts alike: as many as fit in `allowance`, and
    /// one more in the first turn.
    fn take_turn(
        &mut self,
        tour: &Tour,
        options: &Options,
        poses: usize,
        allowance: Duration,
        is_first: bool,
    ) -> Result<(), GpuError> {
        let mut end = Instant::now() + allowance;
        if is_first {
            end += self.cost * poses as u32;
        }
        // The paths before it have emptied the caches and let the GPU doze.
        if 4 * self.cost < allowance {
            self.runner.frame(&tour.moment(0), options)?;
        }
        for _ in 0..MAX_SAMPLES_A_TURN / poses {
            if !self.times.is_empty() && self.cost * poses as u32 > time_until(end) {
                break;
            }
            let lap = Instant::now();
            for pose in 0..poses {
                self.times
                    .push(time_frame(&mut self.runner, tour, pose, options)?);
            }
            self.cost = lap.elapsed() / poses as u32;
        }
        Ok(())
    }
}

/// Has the shaders compiled, the level uploaded and the frame's memory touched, and gives roughly
/// what a frame costs.
fn warm_up(runner: &mut Runner, tour: &Tour, options: &Options) -> Result<Duration, GpuError> {
    if runner.path == Path::GPU_PER_PIXEL && options.size.element_product() >= LEAST_PROBED {
        let size = (options.size / PROBE_SHRINK).max(UVec2::ONE);
        let small = Options { size, ..*options };
        runner.frame(&tour.moment(0), &small)?;
        let guess = time_frame(runner, tour, 0, &small)? * PROBE_SHRINK.pow(2);
        // Beside so long a frame, what a first one costs extra is lost in the noise.
        if guess > ALWAYS_AFFORDABLE {
            return Ok(guess);
        }
    }
    runner.frame(&tour.moment(0), options)?;
    time_frame(runner, tour, 0, options)
}

fn time_frame(
    runner: &mut Runner,
    tour: &Tour,
    pose: usize,
    options: &Options,
) -> Result<Duration, GpuError> {
    let moment = tour.moment(pose);
    let start = Instant::now();
    runner.frame(&moment, options)?;
    Ok(start.elapsed())
}

/// In frames of their own, so that reading the GPU's clock costs the wall-clock figures nothing.
fn time_passes(
    gpu: &Gpu,
    mut raycaster: gpu::Raycaster,
    tour: &Tour,
    options: &Options,
    poses: usize,
) -> Result<Vec<(&'static str, Samples)>, GpuError> {
    let mut passes: Vec<(&str, Vec<Duration>)> = Vec::new();
    for pose in 0..poses {
        let Some(mut stopwatch) = Stopwatch::new(gpu) else {
            break;
        };
        raycaster.draw_by(
            Method::Columns,
            &tour.moment(pose),
            options,
            Some(&mut stopwatch),
        )?;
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
