//! A round's figures as text for a person.

use glam::UVec2;

use super::measurement::{Measurement, Round};
use super::paths::Path;
use crate::level::printable;

/// Such as `rooms, 1920x1080`.
pub fn heading(scene: &str, size: UVec2) -> String {
    format!("{}, {}x{}", printable(scene), size.x, size.y)
}

/// Three digits, or all before the point.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}

pub fn lines(round: &Round) -> Vec<String> {
    let plural = if round.poses == 1 { "" } else { "s" };
    let mut lines = vec![format!(
        "{}, {} pose{plural}",
        heading(&round.scene, round.size),
        round.poses
    )];
    if let Some(agreement) = round.agreement {
        let verdict = if agreement.holds() {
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
    for measurement in &round.measurements {
        let times = &measurement.times;
        lines.push(row([
            measurement.label(),
            figure(times.median()),
            format!(
                "{}-{}",
                figure(times.quantile(0.25)),
                figure(times.quantile(0.75))
            ),
            times.count().to_string(),
            figure(1e3 / times.median()),
            ratios(round, measurement).join("; "),
        ]));
    }
    for Measurement { passes, .. } in round
        .measurements
        .iter()
        .filter(|one| !one.passes.is_empty())
    {
        let parts = passes
            .iter()
            .map(|(pass, times)| format!("{pass} {}", figure(times.median())));
        lines.push(format!(
            "  gpu by its own clock, ms: {}",
            parts.collect::<Vec<_>>().join(", ")
        ));
    }
    lines.extend(omissions(round));
    lines
}

pub fn omissions(round: &Round) -> impl Iterator<Item = String> {
    let names = round.left_out.iter().map(|path| path.name());
    names.map(|name| format!("  {name} is left out: one frame of it needs more --seconds"))
}

fn row([path, median, spread, samples, fps, ratios]: [String; 6]) -> String {
    let row = format!("  {path:<22}{median:>10}{spread:>16}{samples:>9}{fps:>8}  {ratios}");
    row.trim_end().into()
}

/// How a raycaster stands against its floor, its baseline and its rival.
fn ratios(round: &Round, own: &Measurement) -> Vec<String> {
    let find = |path: Path, threads: Option<usize>| {
        let mut last_first = round.measurements.iter().rev();
        last_first.find(|one| one.path == path && threads.is_none_or(|count| one.threads == count))
    };
    let (floor, rivals) = match (own.path, own.threads) {
        (Path::GPU, _) => (
            find(Path::GPU_FILL, None),
            [
                (find(Path::GPU_PER_PIXEL, None), "per-pixel"),
                (find(Path::Cpu, None), "cpu"),
            ],
        ),
        (Path::Cpu, threads) => (
            find(Path::CpuFill, Some(threads)),
            [
                (find(Path::CpuTextbook, None), "textbook"),
                (find(Path::Cpu, Some(1)).filter(|_| threads > 1), "1 thread"),
            ],
        ),
        _ => return Vec::new(),
    };
    let over = |other: &Measurement| own.times.median() / other.times.median();
    let against = rivals.into_iter().filter_map(|(rival, name)| {
        Some(match over(rival?) {
            ratio if ratio <= 1.0 => format!("{:.2}x faster than {name}", ratio.recip()),
            ratio => format!("{ratio:.2}x slower than {name}"),
        })
    });
    let floor = floor.map(|floor| format!("{:.2}x fill", over(floor)));
    floor.into_iter().chain(against).collect()
}
