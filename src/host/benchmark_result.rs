//! Saves the report of the title screen's benchmark, and puts its result into words for the shell.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::console::printable_path;
use crate::bench::report::{Report, words};
use crate::bench::{Record, Run};
use crate::shell::{BenchmarkResult, RaycasterResult};
use crate::store::atomic;

/// Saves the run of a flight in `folder`. The result says where, or why it could not.
pub fn save(run: &Run, folder: &Path) -> BenchmarkResult {
    let (report, records) = (Report::of_run(run), Vec::from_iter(run.records()));
    let raycaster = |record: &&Record| RaycasterResult {
        millis: record.median_ms,
        time: format!(
            "{} {} ms",
            record.path.to_uppercase(),
            words::with_interval(record.estimate())
        ),
        device: match record.threads {
            0 => record.device.clone(),
            1 => format!("1 thread of {}", record.device),
            count => format!("{count} threads of {}", record.device),
        },
    };
    let ratio = records.iter().find_map(|record| record.ratio_to("cpu"));
    let mut notes = Vec::new();
    if let Some(record) = records.first() {
        let Record {
            width,
            height,
            samples,
            ..
        } = record;
        notes.push(format!(
            "Medians of {samples} frames at {width}x{height}, with 95% intervals."
        ));
        notes.extend(
            record
                .software
                .then(|| "This GPU is software on the CPU, not a real one.".into()),
        );
    }
    notes.extend(report.conclusions.iter().cloned());
    notes.push(match write(&report, &records, folder) {
        Ok(file) => format!("Saved {}", printable_path(&file)),
        Err(cause) => format!(
            "Cannot save the report in {}: {cause}.",
            printable_path(folder)
        ),
    });
    BenchmarkResult {
        raycasters: records.iter().map(raycaster).collect(),
        verdict: ratio.map_or(String::new(), |ratio| {
            format!("GPU: {}", words::difference_from(ratio, "the CPU"))
        }),
        notes,
    }
}

/// Writes the page under a name that is free, and the records for `raycade bench compare` beside it.
/// Returns the page's path.
fn write(report: &Report, records: &[&Record], folder: &Path) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let html = report.to_html().map_err(io::Error::other)?;
    let page = atomic::create_new(&folder.join("benchmark.html"), html.as_bytes())?;
    let lines = records
        .iter()
        .map(|record| Ok(serde_json::to_string(record)? + "\n"));
    let lines = lines.collect::<io::Result<String>>()?;
    atomic::create_new(&page.with_extension("jsonl"), lines.as_bytes())?;
    Ok(page)
}
