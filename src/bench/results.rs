//! Turns the times of a run of `raycade bench` into records, each with its interval and its ratios.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::machine::Machine;
use super::paths::RenderPath;
use super::record::{FORMAT, Ratio, Record};
use super::scenes::Case;
use super::statistics::{self, Blocks, Estimate, Figure};
use crate::render::{Agreement, Quality, Renderer};

/// A machine is noisy if, for most paths, blocks of the same frames vary by more than this fraction.
const MAX_QUIET_NOISE: f64 = 0.06;
/// The scene that the others are compared with.
const REFERENCE_SCENE: &str = "rooms";

/// The times of one path. They are empty if it was left out.
pub struct PathTimes {
    pub path: RenderPath,
    /// Of single frames, by the wall clock.
    pub latency: Blocks,
    /// For the GPU raycaster only: the time per frame with several in flight, and each pass's time by
    /// the GPU's clock.
    pub throughput: Blocks,
    pub passes: BTreeMap<&'static str, Blocks>,
    /// The machine's noise, if the blocks cannot tell it because they show different frames.
    pub noise: Option<f64>,
}

/// All that was measured of one scene at one size.
pub struct CaseTimes<'a> {
    pub case: &'a Case<'a>,
    /// The same for all cases that took turns.
    pub turn_order: u64,
    pub paths: Vec<PathTimes>,
    /// How closely the GPU's picture matches the CPU's, if both can draw it.
    pub agreement: Option<Agreement>,
    pub picture: Option<RgbaImage>,
}

/// The results of one scene at one size.
pub struct CaseResults {
    pub scene: String,
    /// The scene and the size.
    pub heading: String,
    pub records: Vec<Record>,
    /// The paths for which there was no time.
    pub left_out: Vec<String>,
    pub agreement: Option<Agreement>,
    pub picture: Option<RgbaImage>,
}

/// The results of a whole run.
pub struct Run {
    pub machine: Machine,
    pub cases: Vec<CaseResults>,
}

impl<'a> CaseTimes<'a> {
    /// Returns a case whose `paths` have no times yet.
    pub fn new(case: &'a Case, paths: &[RenderPath], turn_order: u64) -> Self {
        let untimed = |&path| PathTimes {
            path,
            latency: Blocks::default(),
            throughput: Blocks::default(),
            passes: BTreeMap::new(),
            noise: None,
        };
        Self {
            case,
            turn_order,
            paths: paths.iter().map(untimed).collect(),
            agreement: None,
            picture: None,
        }
    }

    /// Returns the paths that were timed, with their figures. Of a baseline's variants only the
    /// fastest is there.
    fn figures(&self, poses: usize) -> Vec<(&PathTimes, Figure)> {
        let mut fastest: Vec<(&PathTimes, Figure)> = Vec::new();
        for times in &self.paths {
            let Some(mut figure) = times.latency.figure(poses, self.turn_order) else {
                continue;
            };
            figure.noise = times.noise.unwrap_or(figure.noise);
            match fastest
                .iter_mut()
                .find(|(other, _)| times.path.is_variant_of(other.path))
            {
                Some(other) if figure.median < other.1.median => *other = (times, figure),
                Some(_) => {}
                None => fastest.push((times, figure)),
            }
        }
        fastest
    }

    /// Returns the record of one path, without its times.
    fn untimed_record(&self, path: RenderPath, machine: &Machine) -> Record {
        let Case {
            scene,
            options,
            sweep,
        } = self.case;
        let adapter = machine.adapter.as_ref().filter(|_| path.needs_adapter());
        let device = adapter.unwrap_or(&machine.cpu);
        let has_quality = matches!(
            path,
            RenderPath::Gpu | RenderPath::GpuSized(_) | RenderPath::Frame(Renderer::Gpu)
        );
        Record {
            format: FORMAT,
            scene: scene.name.clone(),
            width: options.size.x,
            height: options.size.y,
            path: path.name().into(),
            variant: path.variant(),
            threads: path.threads(),
            quality: if has_quality && options.quality == Quality::High {
                "high"
            } else {
                "standard"
            }
            .into(),
            fov: options.is_fov_chosen.then_some(options.fov),
            sweep: sweep.clone(),
            agreement: self.agreement.map(|agreement| agreement.overall),
            device: device.name.clone(),
            backend: match path {
                RenderPath::CpuTextbook => "scalar".into(),
                RenderPath::CpuTuned(_, instructions) => instructions.name().into(),
                _ => device.backend.clone(),
            },
            driver: device.driver.clone(),
            software: device.software,
            system: Some(machine.system.clone()),
            started: Some(machine.time.clone()),
            version: env!("CARGO_PKG_VERSION").into(),
            ..Record::default()
        }
    }

    /// Returns the record of one path, without its ratios.
    fn record(
        &self,
        (times, figure): &(&PathTimes, Figure),
        poses: usize,
        machine: &Machine,
    ) -> Record {
        let estimate = |blocks: &Blocks| Some(blocks.figure(poses, self.turn_order)?.estimate());
        let (frames, throughput) = (times.latency.sorted_frames(), estimate(&times.throughput));
        // A pass that only some poses need has no whole laps, so its blocks count as of one pose.
        let of_pass = |blocks: &Blocks| {
            let poses = if blocks.count() == times.latency.count() {
                poses
            } else {
                1
            };
            Some(blocks.figure(poses, self.turn_order)?.estimate())
        };
        let passes = times
            .passes
            .iter()
            .filter_map(|(&pass, blocks)| Some((pass, of_pass(blocks)?)));
        let passes: Vec<_> = passes.collect();
        let by_pass = |part: fn(&Estimate) -> f64| {
            let parts = passes
                .iter()
                .map(|(pass, estimate)| (pass.to_string(), part(estimate)));
            (!passes.is_empty()).then(|| parts.collect())
        };
        let latency = figure.estimate();
        Record {
            poses,
            samples: frames.len(),
            median_ms: latency.value,
            low_ms: Some(latency.low),
            high_ms: Some(latency.high),
            p25_ms: statistics::quantile(&frames, 0.25),
            p75_ms: statistics::quantile(&frames, 0.75),
            p99_ms: statistics::quantile(&frames, 0.99),
            throughput_ms: throughput.map(|one| one.value),
            throughput_low_ms: throughput.map(|one| one.low),
            throughput_high_ms: throughput.map(|one| one.high),
            pass_ms: by_pass(|one| one.value),
            pass_low_ms: by_pass(|one| one.low),
            pass_high_ms: by_pass(|one| one.high),
            noise: Some(figure.noise),
            ..self.untimed_record(times.path, machine)
        }
    }
}

impl Run {
    /// Works out the results of `all` the cases, each of whose paths drew this many `poses`.
    pub(super) fn new(
        mut all: Vec<CaseTimes>,
        poses: usize,
        mod_name: Option<&str>,
        machine: &Machine,
    ) -> Self {
        let pictures: Vec<_> = all.iter_mut().map(|times| times.picture.take()).collect();
        let figures: Vec<_> = all.iter().map(|times| times.figures(poses)).collect();
        let noises: Vec<_> = figures
            .iter()
            .flatten()
            .map(|(_, figure)| figure.noise)
            .collect();
        let noisy = !noises.is_empty() && statistics::median(noises) > MAX_QUIET_NOISE;
        let mut cases = Vec::new();
        for ((times, own), picture) in all.iter().zip(&figures).zip(pictures) {
            let is_reference = |other: &CaseTimes| {
                other.case.scene.name == REFERENCE_SCENE
                    && other.case.options.size == times.case.options.size
                    && times.case.scene.name != REFERENCE_SCENE
                    && times.case.sweep.is_none()
            };
            let reference = all
                .iter()
                .position(is_reference)
                .map_or(&[][..], |index| &figures[index]);
            let records = own.iter().map(|timed| Record {
                mod_name: mod_name.map(Into::into),
                ratios: ratios(timed, own, reference),
                noisy,
                ..times.record(timed, poses, machine)
            });
            let records: Vec<_> = records.collect();
            let labels = times
                .paths
                .iter()
                .map(|one| times.untimed_record(one.path, machine).label());
            let mut left_out: Vec<_> = labels
                .filter(|label| records.iter().all(|one| one.label() != *label))
                .collect();
            left_out.dedup();
            cases.push(CaseResults {
                scene: times.case.scene.name.clone(),
                heading: times.case.heading(),
                records,
                left_out,
                agreement: times.agreement,
                picture,
            });
        }
        Self {
            machine: machine.clone(),
            cases,
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.cases.iter().flat_map(|case| &case.records)
    }

    /// Whether the GPU's and the CPU's pictures match wherever both drew.
    pub fn pictures_agree(&self) -> bool {
        (self.cases.iter()).all(|case| case.agreement.is_none_or(|agreement| agreement.passes()))
    }
}

/// Returns the ratios of one path: to others of its `case`, and to itself on the `reference` scene.
fn ratios(
    (times, figure): &(&PathTimes, Figure),
    case: &[(&PathTimes, Figure)],
    reference: &[(&PathTimes, Figure)],
) -> Vec<Ratio> {
    // Each is the ratio's name, and the other path's name and threads. With no threads given, it is
    // the one with the most.
    let others = match times.path {
        RenderPath::Gpu => vec![
            ("fill", "gpu-fill", None),
            ("per-pixel", "gpu-per-pixel", None),
            ("cpu", "cpu", None),
        ],
        RenderPath::GpuSized(_) => vec![("the usual sizes", "gpu", None)],
        RenderPath::Frame(Renderer::Cpu) => vec![("cpu", "cpu", None)],
        RenderPath::Frame(_) => vec![("gpu", "gpu", None)],
        RenderPath::Cpu(threads) => vec![
            ("fill", "cpu-fill", Some(threads)),
            ("tuned", "cpu-tuned", Some(threads)),
            ("textbook", "cpu-textbook", Some(threads)),
            ("1 thread", "cpu", Some(1)),
        ],
        RenderPath::CpuTuned(threads, _) => vec![
            ("textbook", "cpu-textbook", Some(threads)),
            ("1 thread", "cpu-tuned", Some(1)),
        ],
        _ => Vec::new(),
    };
    let within_case = others.into_iter().map(|(to, name, threads)| {
        let is_wanted = |other: RenderPath| {
            other.name() == name
                && other != times.path
                && !matches!(other, RenderPath::GpuSized(_))
                && threads.is_none_or(|count| other.threads() == count)
        };
        (to, case.iter().rfind(|(other, _)| is_wanted(other.path)))
    });
    let has_reference = matches!(times.path, RenderPath::Gpu | RenderPath::Cpu(_));
    let on_reference = reference
        .iter()
        .find(|(other, _)| has_reference && other.path == times.path);
    let ratio = |(to, other): (&str, Option<&(_, Figure)>)| {
        let Estimate { value, low, high } = figure.over(&other?.1);
        Some(Ratio {
            to: to.into(),
            value,
            low,
            high,
        })
    };
    within_case
        .chain([(REFERENCE_SCENE, on_reference)])
        .filter_map(ratio)
        .collect()
}
