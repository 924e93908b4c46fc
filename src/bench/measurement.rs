//! The results of `raycade bench`, their statistics, and their JSON form.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::UVec2;
use serde::Serialize;

use super::machine::Machine;
use super::paths::RenderPath;
use crate::render::Agreement;

/// The version of the JSON. Fields may be added without raising it.
const FORMAT: u32 = 1;

/// Times in milliseconds, sorted. Never empty.
#[derive(Clone, Debug)]
pub struct Samples(Vec<f64>);

impl Samples {
    /// Returns `None` if `times` is empty.
    pub fn new(mut times: Vec<Duration>) -> Option<Self> {
        times.sort();
        let millis = times.iter().map(|time| time.as_secs_f64() * 1e3);
        (!times.is_empty()).then(|| Self(millis.collect()))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns the median, in milliseconds.
    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// Returns the time, in milliseconds, that `fraction` of the samples are under. It interpolates
    /// between the two nearest samples.
    pub fn quantile(&self, fraction: f64) -> f64 {
        let index = fraction * (self.0.len() - 1) as f64;
        let [below, above] = [index.floor(), index.ceil()].map(|at| self.0[at as usize]);
        below + (above - below) * index.fract()
    }
}

/// The frame times of one render path.
#[derive(Clone, Debug)]
pub struct Measurement {
    pub path: RenderPath,
    /// CPU threads that drew. 0 for a path that runs on the adapter.
    pub threads: usize,
    /// Whole frames, by the wall clock.
    pub times: Samples,
    /// Each pass's name and its times by GPU timestamps, in running order. Empty unless this is the
    /// main GPU path and the adapter has timestamps.
    pub passes: Vec<(&'static str, Samples)>,
}

impl Measurement {
    /// Returns the path's name, with its thread count where that can vary.
    pub fn label(&self) -> String {
        match (self.path, self.threads) {
            (RenderPath::Cpu | RenderPath::CpuFill, 1) => format!("{}, 1 thread", self.path.name()),
            (RenderPath::Cpu | RenderPath::CpuFill, count) => {
                format!("{}, {count} threads", self.path.name())
            }
            (path, _) => path.name().into(),
        }
    }
}

/// The results of every render path on one scene at one size.
#[derive(Clone, Debug)]
pub struct SceneResults {
    pub scene: String,
    /// The frame size in pixels.
    pub size: UVec2,
    /// How many poses each path drew.
    pub poses: usize,
    /// How closely the GPU's picture matches the CPU's. `None` if there is no adapter.
    pub agreement: Option<Agreement>,
    pub measurements: Vec<Measurement>,
    /// The paths that were skipped because a single frame would not fit in the time.
    pub left_out: Vec<RenderPath>,
}

/// The JSON object that `--json` prints for one measurement. `docs/command-line.md` describes its
/// fields.
#[derive(Serialize)]
pub struct JsonLine<'a> {
    format: u32,
    scene: &'a str,
    width: u32,
    height: u32,
    path: &'static str,
    threads: usize,
    poses: usize,
    samples: usize,
    median_ms: f64,
    p25_ms: f64,
    p75_ms: f64,
    p99_ms: f64,
    pass_ms: Option<BTreeMap<&'static str, f64>>,
    agreement: Option<f64>,
    device: &'a str,
    backend: &'a str,
    driver: &'a str,
    software: bool,
    version: &'static str,
}

impl SceneResults {
    /// Returns whether the GPU's and the CPU's pictures match, or there is no GPU.
    pub fn pictures_agree(&self) -> bool {
        self.agreement.is_none_or(|agreement| agreement.passes())
    }

    /// Returns one JSON object for each measurement.
    pub fn json_lines<'a>(&'a self, machine: &'a Machine) -> impl Iterator<Item = JsonLine<'a>> {
        self.measurements.iter().map(
            |Measurement {
                 path,
                 threads,
                 times,
                 passes,
             }| {
                let adapter = machine.adapter.as_ref().filter(|_| path.needs_adapter());
                let device = adapter.unwrap_or(&machine.cpu);
                let pass_medians = passes.iter().map(|(pass, times)| (*pass, times.median()));
                JsonLine {
                    format: FORMAT,
                    scene: &self.scene,
                    width: self.size.x,
                    height: self.size.y,
                    path: path.name(),
                    threads: *threads,
                    poses: self.poses,
                    samples: times.count(),
                    median_ms: times.median(),
                    p25_ms: times.quantile(0.25),
                    p75_ms: times.quantile(0.75),
                    p99_ms: times.quantile(0.99),
                    pass_ms: (!passes.is_empty()).then(|| pass_medians.collect()),
                    agreement: self.agreement.map(|agreement| agreement.overall),
                    device: &device.name,
                    backend: if *path == RenderPath::CpuTextbook {
                        "scalar"
                    } else {
                        &device.backend
                    },
                    driver: &device.driver,
                    software: device.software,
                    version: env!("CARGO_PKG_VERSION"),
                }
            },
        )
    }
}
