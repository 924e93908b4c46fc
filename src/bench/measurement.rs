//! What was measured, and its form as JSON.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::UVec2;
use serde::Serialize;

use super::machine::Machine;
use super::paths::Path;
use crate::render::Agreement;

/// The version of the JSON. Fields may be added without raising it.
const FORMAT: u32 = 1;

/// Times in milliseconds, sorted. Never empty.
#[derive(Clone, Debug)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn new(mut times: Vec<Duration>) -> Option<Self> {
        times.sort();
        let millis = times.iter().map(|time| time.as_secs_f64() * 1e3);
        (!times.is_empty()).then(|| Self(millis.collect()))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// The time that `share` of the samples are under, between the two that are nearest.
    pub fn quantile(&self, share: f64) -> f64 {
        let place = share * (self.0.len() - 1) as f64;
        let [below, above] = [place.floor(), place.ceil()].map(|at| self.0[at as usize]);
        below + (above - below) * place.fract()
    }
}

#[derive(Clone, Debug)]
pub struct Measurement {
    pub path: Path,
    pub threads: usize,
    /// By the wall clock.
    pub times: Samples,
    /// By the GPU's own clock, in the order in which they run. Empty where it has none.
    pub passes: Vec<(&'static str, Samples)>,
}

impl Measurement {
    pub fn label(&self) -> String {
        match (self.path, self.threads) {
            (Path::Cpu | Path::CpuFill, 1) => format!("{}, 1 thread", self.path.name()),
            (Path::Cpu | Path::CpuFill, count) => format!("{}, {count} threads", self.path.name()),
            (path, _) => path.name().into(),
        }
    }
}

/// Every path on one scene at one size.
#[derive(Clone, Debug)]
pub struct Round {
    pub scene: String,
    pub size: UVec2,
    /// How many poses each path drew.
    pub poses: usize,
    /// Between the GPU's picture and the CPU's, if there is a GPU.
    pub agreement: Option<Agreement>,
    pub measurements: Vec<Measurement>,
    /// The paths of which not one frame fitted in the time.
    pub left_out: Vec<Path>,
}

#[derive(Serialize)]
pub struct Line<'a> {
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

impl Round {
    pub fn pictures_agree(&self) -> bool {
        self.agreement.is_none_or(|agreement| agreement.holds())
    }

    pub fn json_lines<'a>(&'a self, machine: &'a Machine) -> impl Iterator<Item = Line<'a>> {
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
                Line {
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
                    backend: if *path == Path::CpuTextbook {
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
