//! Formats the results of `raycade bench` as a text table.

use glam::UVec2;

use super::measurement::{Measurement, SceneResults};
use super::paths::RenderPath;
use crate::files::printable;

/// Returns a heading such as `rooms, 1920x1080`.
pub fn heading(scene: &str, size: UVec2) -> String {
    format!("{}, {}x{}", printable(scene), size.x, size.y)
}

/// Formats a number with three significant digits, but keeps all digits before the point.
pub fn format_number(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}

/// Returns the table for one scene at one size, line by line.
pub fn lines(results: &SceneResults) -> Vec<String> {
    let plural = if results.poses == 1 { "" } else { "s" };
    let mut lines = vec![format!(
        "{}, {} pose{plural}",
        heading(&results.scene, results.size),
        results.poses
    )];
    if let Some(agreement) = results.agreement {
        let verdict = if agreement.passes() {
            "agree"
        } else {
            "DO NOT AGREE"
        };
        let (overall, worst) = (100.0 * agreement.overall, 100.0 * agreement.worst_tile);
        lines.push(format!("  GPU and CPU pictures {verdict}: {overall:.2}% of pixels, {worst:.0}% in the worst tile"));
    }
    lines.push(row([
        "path",
        "median ms",
        "middle half",
        "samples",
        "fps",
        "ratios",
    ]
    .map(Into::into)));
    for measurement in &results.measurements {
        let times = &measurement.times;
        lines.push(row([
            measurement.label(),
            format_number(times.median()),
            format!(
                "{}-{}",
                format_number(times.quantile(0.25)),
                format_number(times.quantile(0.75))
            ),
            times.count().to_string(),
            format_number(1e3 / times.median()),
            ratios(results, measurement).join("; "),
        ]));
    }
    for Measurement { passes, .. } in results
        .measurements
        .iter()
        .filter(|one| !one.passes.is_empty())
    {
        let parts = passes
            .iter()
            .map(|(pass, times)| format!("{pass} {}", format_number(times.median())));
        lines.push(format!(
            "  gpu by its own clock, ms: {}",
            parts.collect::<Vec<_>>().join(", ")
        ));
    }
    lines.extend(omissions(results));
    lines
}

/// Returns a line for each path that was skipped for lack of time.
pub fn omissions(results: &SceneResults) -> impl Iterator<Item = String> {
    let names = results.left_out.iter().map(|path| path.name());
    names.map(|name| format!("  {name} is left out: one frame of it needs more --seconds"))
}

fn row([path, median, spread, samples, fps, ratios]: [String; 6]) -> String {
    let row = format!("  {path:<22}{median:>10}{spread:>16}{samples:>9}{fps:>8}  {ratios}");
    row.trim_end().into()
}

/// Returns how a raycaster's median compares with its fill path, its baseline and the other
/// raycaster or thread count. Empty for the other paths.
fn ratios(results: &SceneResults, measurement: &Measurement) -> Vec<String> {
    let find = |path: RenderPath, threads: Option<usize>| {
        let mut last_first = results.measurements.iter().rev();
        last_first.find(|one| one.path == path && threads.is_none_or(|count| one.threads == count))
    };
    let (floor, others) = match (measurement.path, measurement.threads) {
        (RenderPath::GPU, _) => (
            find(RenderPath::GPU_FILL, None),
            [
                (find(RenderPath::GPU_PER_PIXEL, None), "per-pixel"),
                (find(RenderPath::Cpu, None), "cpu"),
            ],
        ),
        (RenderPath::Cpu, threads) => (
            find(RenderPath::CpuFill, Some(threads)),
            [
                (find(RenderPath::CpuTextbook, None), "textbook"),
                (
                    find(RenderPath::Cpu, Some(1)).filter(|_| threads > 1),
                    "1 thread",
                ),
            ],
        ),
        _ => return Vec::new(),
    };
    let over = |other: &Measurement| measurement.times.median() / other.times.median();
    let against = others.into_iter().filter_map(|(other, name)| {
        Some(match over(other?) {
            ratio if ratio <= 1.0 => format!("{:.2}x faster than {name}", ratio.recip()),
            ratio => format!("{ratio:.2}x slower than {name}"),
        })
    });
    let floor = floor.map(|floor| format!("{:.2}x fill", over(floor)));
    floor.into_iter().chain(against).collect()
}
