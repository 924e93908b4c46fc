//! Tests of the benchmark: that its scenes and baselines are as documented, and its statistics, plans
//! and reports. None of them times anything.

mod comparison;
mod plan;
mod results;
mod scenes;
mod statistics;

use std::time::Duration;

use glam::UVec2;

use super::paths::RenderPath;
use super::results::CaseTimes;
use super::*;
use crate::render::{Agreement, Options};

fn millis(count: f64) -> Duration {
    Duration::from_secs_f64(count / 1e3)
}

/// Returns a run of four laps. In each of its `cases` every path takes the given milliseconds, give or
/// take the fraction `noise`.
fn run_of(cases: &[(&Case, &[(RenderPath, f64)])], noise: f64) -> Run {
    let times = cases.iter().map(|&(case, paths)| {
        let kinds: Vec<_> = paths.iter().map(|&(path, _)| path).collect();
        let mut times = CaseTimes::new(case, &kinds, 0);
        times.agreement = Some(Agreement {
            overall: 0.995,
            worst_tile: 0.9,
        });
        for (index, (timed, &(_, time))) in times.paths.iter_mut().zip(paths).enumerate() {
            for block in (0..4 * BenchScene::POSES).filter(|_| time > 0.0) {
                let wave = (block as f64 * (1.0 + index as f64 * 0.37)).sin();
                timed.latency.push([millis(time * (1.0 + noise * wave))]);
            }
        }
        times
    });
    Run::new(
        times.collect(),
        BenchScene::POSES,
        None,
        &Machine::find(None),
    )
}

fn case_of(scene: &BenchScene) -> Case<'_> {
    Case {
        scene,
        options: Options::standard(UVec2::new(64, 36)),
        sweep: None,
    }
}

/// Returns all that a report prints.
fn text_of(report: &report::Report) -> String {
    [
        &report.machine[..],
        &report.section_lines(),
        &report.conclusions,
    ]
    .concat()
    .join("\n")
}
