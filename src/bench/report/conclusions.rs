//! What follows from the records of one run as a whole: its settings, its noise, where the GPU
//! overtakes the CPU, and the best workgroup sizes. It also holds the description of the method.

use std::cmp::Ordering;

use super::words::{self, verdict};
use super::{Bar, Sweep};
use crate::bench::record::Record;
use crate::bench::scenes::BenchScene;
use crate::bench::statistics;
use crate::files::printable;

pub const METHOD: &str = "Every path draws the same poses of a scene at every size. In its turn a path \
    draws a short block of frames of one pose, so that a drift in the machine's speed meets all alike. A \
    figure is the median of the blocks' medians. Its 95% interval comes from a bootstrap over the blocks, \
    and covers the noise during the run. A ratio whose interval holds 1 is reported as no difference.";
pub const METHOD_OF_PATHS: &str = "gpu and cpu are Raycade's raycasters, timed until the frame is \
    finished. frame is all that a window draws: the world, colour grade, effects and HUD. The rest are \
    baselines. gpu-per-pixel casts a ray for each pixel. cpu-textbook is the classic unlit raycaster, and \
    cpu-tuned the same when it is vectorised and threaded. The fills store one colour, and cpu-upload \
    copies a finished frame to the adapter.";
pub const METHOD_OF_FLIGHT: &str = "Both raycasters draw every frame of a 30 s flight at the window's \
    size and standard quality, one after the other. The GPU is timed by its own clock, if it has one. The \
    flight is cut into eight stretches, and each of those into blocks. A figure is the median of the \
    blocks' medians, and its 95% interval comes from a bootstrap over the blocks.";

/// Returns a line with the version, quality, mod and poses of a run.
pub fn settings(records: &[&Record]) -> String {
    let Some(first) = records.first() else {
        return "Nothing was measured".into();
    };
    let quality = records
        .iter()
        .map(|record| &record.quality)
        .find(|&quality| quality != "standard");
    let with_mod =
        (first.mod_name.as_deref()).map_or("no mod".into(), |name| format!("mod {name}"));
    let poses = records.iter().map(|record| record.poses);
    let poses = match (poses.clone().min(), poses.max()) {
        (Some(least), Some(most)) if least < most => format!("{least} to {most} poses"),
        (Some(1), _) => "1 pose".into(),
        _ => format!("{} poses", first.poses),
    };
    let quality = quality.unwrap_or(&first.quality);
    let fov = first
        .fov
        .map_or(String::new(), |fov| format!(", field of view {fov}"));
    printable(&format!(
        "Raycade {}, {quality} quality, {with_mod}, {poses}{fov}",
        first.version
    ))
}

/// Returns the conclusions and the warnings.
pub fn of_run(records: &[&Record]) -> Vec<String> {
    let mut lines: Vec<_> = axes(records)
        .map(|(axis, points)| crossover(axis, &points))
        .collect();
    let by_case = records.chunk_by(|one, other| one.heading() == other.heading());
    lines.extend(by_case.filter_map(best_workgroups));
    let has_other_picture = |record: &&Record| {
        record.quality != "standard"
            || record
                .mod_name
                .as_deref()
                .is_some_and(|name| name != "none")
    };
    if records.iter().any(has_other_picture) && records.iter().any(|record| record.path == "cpu") {
        lines.push("The CPU's paths draw at standard quality and run no shaders, so they may have less to do.".into());
    }
    if let Some(record) = records
        .iter()
        .find(|record| record.poses < BenchScene::POSES)
    {
        lines.push(format!(
            "There was time for only {} of the {} poses. Give more --seconds, or compare only with a run of as many.",
            record.poses,
            BenchScene::POSES
        ));
    }
    lines.extend(noise(records));
    lines
}

/// Returns a warning if the run's machine was noisy.
pub fn noise(records: &[&Record]) -> Option<String> {
    let noises: Vec<_> = records
        .iter()
        .filter(|one| one.noisy)
        .filter_map(|one| one.noise)
        .collect();
    (!noises.is_empty()).then(|| {
        format!(
            "This machine is noisy: the same frames varied by {:.0}% from turn to turn. Trust ratios \
             more than times, and close other programs.",
            100.0 * statistics::median(noises)
        )
    })
}

/// Returns the times along each axis of a sweep.
pub fn sweeps(records: &[&Record]) -> Vec<Sweep> {
    let sweep = |(axis, points): (&str, Vec<Point>)| {
        let point = |(value, label, records): Point| {
            (
                value,
                printable(label),
                records
                    .iter()
                    .map(|one| Bar::of(one, one.label()))
                    .collect(),
            )
        };
        Sweep {
            axis: printable(axis),
            points: points.into_iter().map(point).collect(),
        }
    };
    axes(records).map(sweep).collect()
}

/// A value along an axis of a sweep, its label, and the records there.
type Point<'a> = (f64, &'a str, &'a [&'a Record]);

/// Returns each axis of a sweep, with its points in ascending order.
fn axes<'a>(records: &'a [&'a Record]) -> impl Iterator<Item = (&'a str, Vec<Point<'a>>)> {
    let axis = |record: &'a Record| record.sweep.as_ref().map(|point| point.axis.as_str());
    records
        .chunk_by(move |one, other| axis(one) == axis(other))
        .filter_map(move |along| {
            let cases = along.chunk_by(|one, other| one.sweep == other.sweep);
            let point = |case: &'a [&'a Record]| {
                case[0]
                    .sweep
                    .as_ref()
                    .map(|at| (at.value, at.label.as_str(), case))
            };
            let mut points: Vec<_> = cases.filter_map(point).collect();
            points.sort_by(|one, other| one.0.total_cmp(&other.0));
            Some((axis(along[0])?, points))
        })
}

/// Says where along an axis the GPU overtakes the CPU, and which is faster where.
fn crossover(axis: &str, points: &[Point]) -> String {
    let judged = points.iter().filter_map(|(_, label, records)| {
        let gpu = records.iter().find(|record| record.path == "gpu")?;
        Some((*label, verdict(gpu.ratio_to("cpu")?)))
    });
    let judged: Vec<_> = judged.collect();
    let headline = match judged.iter().position(|(_, verdict)| verdict.is_lt()) {
        _ if judged.is_empty() => {
            "with no GPU figures, there is no telling where the GPU overtakes the CPU".into()
        }
        None => "the GPU does not overtake the CPU".into(),
        Some(0) => "the GPU has overtaken the CPU from the start".into(),
        Some(index) => format!(
            "the GPU overtakes the CPU between {} and {}",
            judged[index - 1].0,
            judged[index].0
        ),
    };
    let stretches = judged
        .chunk_by(|one, other| one.1 == other.1)
        .map(|stretch| {
            let ((first, verdict), (last, _)) = (stretch[0], stretch[stretch.len() - 1]);
            let subject = match verdict {
                Ordering::Less => "The GPU is faster",
                Ordering::Equal => "There is no difference",
                Ordering::Greater => "The CPU is faster",
            };
            match stretch.len() {
                1 => format!(" {subject} at {first}."),
                _ => format!(" {subject} from {first} to {last}."),
            }
        });
    printable(&format!(
        "By {axis}, {headline}.{}",
        stretches.collect::<String>()
    ))
}

/// Names the best workgroup sizes of a case, if it has tried several.
fn best_workgroups(case: &[&Record]) -> Option<String> {
    let tried = case
        .iter()
        .filter_map(|one| Some((one.extra_variant()?, one.ratio_to("the usual sizes")?)));
    let tried: Vec<_> = tried.collect();
    let faster = tried.iter().filter(|(_, ratio)| verdict(*ratio).is_lt());
    let best = match faster.min_by(|one, other| one.1.value.total_cmp(&other.1.value)) {
        _ if tried.is_empty() => return None,
        Some((sizes, ratio)) => format!(
            "{}, {}",
            printable(sizes),
            words::difference_from(*ratio, "the usual ones")
        ),
        None => "the usual ones; no others are measurably faster".into(),
    };
    Some(format!(
        "The best workgroup sizes for {} are {best}.",
        case[0].heading()
    ))
}
