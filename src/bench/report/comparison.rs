//! Makes the report of `raycade bench compare`, which sets saved runs side by side.

use std::collections::HashMap;

use super::conclusions::{self, METHOD, METHOD_OF_PATHS};
use super::words::{self, with_interval};
use super::{Bar, Report, Section};
use crate::bench::record::Record;
use crate::bench::statistics::Estimate;
use crate::files::printable;

/// The most runs in a comparison. Each is known by a letter.
pub const MAX_RUNS: usize = 26;
/// The fewest frames whose middle half says anything.
const MIN_SAMPLES: usize = 4;
const METHOD_OF_COMPARISON: &str = "Each time is compared with that of the first run that has one. The \
    two differ only if their intervals do not overlap. The interval of a noisy run is first widened to \
    its noise, since such a machine's speed also drifts from one run to the next.";

/// The records of one run, and the name of its file.
pub struct SavedRun {
    pub name: String,
    pub records: Vec<Record>,
}

/// One row of a table: its label, and each run's record there.
type Row<'a> = (String, Vec<Option<&'a Record>>);

impl Report {
    /// Compares up to [`MAX_RUNS`] runs.
    pub fn of_comparison(runs: &[SavedRun]) -> Self {
        let mut report = Self {
            title: "Raycade benchmark comparison",
            method: vec![METHOD_OF_COMPARISON, METHOD, METHOD_OF_PATHS],
            ..Self::default()
        };
        for (run, letter) in runs.iter().zip('A'..) {
            let records: Vec<_> = run.records.iter().collect();
            report
                .machine
                .push(format!("{letter}: {}", printable(&run.name)));
            report
                .machine
                .extend(describe(&records).map(|line| format!("   {line}")));
            report
                .conclusions
                .extend(conclusions::noise(&records).map(|line| format!("{letter}: {line}")));
            if records.iter().any(|record| record.low_ms.is_none()) {
                let note = "This run has no intervals, so the middle half of its frames stands in for them.";
                report.conclusions.push(format!("{letter}: {note}"));
            }
        }
        let cases = rows_by_case(runs);
        let rows = || {
            cases
                .iter()
                .flat_map(|(_, rows)| rows)
                .map(|(_, row)| row.iter().flatten())
        };
        if rows().all(|row| row.count() < 2) {
            report
                .conclusions
                .push("The runs have no scene, size and path in common.".into());
        }
        if rows().any(|row| {
            row.clone()
                .any(|one| row.clone().any(|other| has_other_views(one, other)))
        }) {
            report.conclusions.push(
                "Times marked * are of other poses or another field of view than the first in \
                their row, so they compare only roughly."
                    .into(),
            );
        }
        report.sections = cases
            .into_iter()
            .map(|(heading, rows)| section(heading, &rows, runs.len()))
            .collect();
        report
    }
}

/// Returns lines on the machine and the settings of a run.
fn describe(records: &[&Record]) -> impl Iterator<Item = String> {
    let device = |kind, is_adapter: bool| {
        let found = records
            .iter()
            .find(|record| (record.threads == 0) == is_adapter)?;
        let software = if found.software {
            "software, not a real GPU"
        } else {
            ""
        };
        let parts = [&found.device, &found.backend, &found.driver, software];
        let parts: Vec<_> = parts
            .into_iter()
            .filter(|part: &&str| !part.is_empty())
            .collect();
        Some(format!("{kind}: {}", parts.join(", ")))
    };
    let system = records.iter().find_map(|record| record.system.clone());
    let lines = [
        device("CPU", false),
        device("GPU", true),
        system,
        Some(conclusions::settings(records)),
    ];
    lines.into_iter().flatten().map(|line| printable(&line))
}

/// Returns the heading and the rows of each scene and size, in the order in which they first come.
fn rows_by_case(runs: &[SavedRun]) -> Vec<(String, Vec<Row<'_>>)> {
    let most_threads = |run: &SavedRun| run.records.iter().map(|record| record.threads).max();
    let maxima_differ = runs
        .iter()
        .any(|run| most_threads(run) != most_threads(&runs[0]));
    let runs_with = |threads| {
        runs.iter()
            .filter(move |run| run.records.iter().any(|one| one.threads == threads))
    };
    let mut cases: Vec<(String, Vec<Row>)> = Vec::new();
    let (mut case_indices, mut row_indices) = (HashMap::new(), HashMap::new());
    for (index, run) in runs.iter().enumerate() {
        // Machines with different numbers of cores are compared on all of them.
        let most = most_threads(run).filter(|_| maxima_differ);
        let is_shared = most.is_some_and(|most| most == 1 || runs_with(most).count() > 1);
        let labelled = run.records.iter().flat_map(|record| {
            let is_most = record.is_threaded() && Some(record.threads) == most;
            let own = (!is_most || is_shared).then(|| record.label());
            let on_most = is_most.then(|| format!("{}, most threads", printable(&record.path)));
            own.into_iter()
                .chain(on_most)
                .map(move |label| (record, label))
        });
        for (record, label) in labelled {
            let case = *case_indices.entry(record.heading()).or_insert_with(|| {
                cases.push((record.heading(), Vec::new()));
                cases.len() - 1
            });
            let rows = &mut cases[case].1;
            let row = *row_indices.entry((case, label.clone())).or_insert_with(|| {
                rows.push((label, vec![None; runs.len()]));
                rows.len() - 1
            });
            rows[row].1[index] = Some(record);
        }
    }
    cases
}

fn section(heading: String, rows: &[Row], runs: usize) -> Section {
    let mut columns = vec!["path".to_owned(), "A, ms".into()];
    for letter in ('A'..).take(runs).skip(1) {
        columns.extend([format!("{letter}, ms"), format!("{letter} is")]);
    }
    let mut section = Section {
        heading,
        table: vec![columns],
        ..Section::default()
    };
    for (label, records) in rows {
        let (mut cells, mut first) = (vec![label.clone()], None::<(&Record, char)>);
        for (&record, letter) in records.iter().zip('A'..) {
            let (mut time, mut verdict) = ("-".to_owned(), String::new());
            if let Some(record) = record {
                time = with_interval(record.estimate());
                if record.label() != *label {
                    time += &format!(" on {}", record.threads);
                }
                if let Some((base, base_letter)) = first {
                    let (own, other) = (across_runs(record), across_runs(base));
                    let ratio = Estimate {
                        value: own.value / other.value,
                        low: own.low / other.high,
                        high: own.high / other.low,
                    };
                    verdict = match base_letter {
                        _ if lacks_samples(record) || lacks_samples(base) => {
                            "too few samples".into()
                        }
                        'A' => words::difference(ratio),
                        _ => words::difference_from(ratio, &base_letter.to_string()),
                    };
                    verdict.extend(has_other_views(record, base).then_some('*'));
                }
                first.get_or_insert((record, letter));
                section
                    .bars
                    .push(Bar::of(record, format!("{}: {letter}", record.label())));
            }
            cells.push(time);
            cells.extend((letter != 'A').then_some(verdict));
        }
        section.table.push(cells);
    }
    section
}

fn has_other_views(one: &Record, other: &Record) -> bool {
    (one.poses, one.fov) != (other.poses, other.fov)
}

/// Whether a record has no interval, and too few frames for their middle half to stand in.
fn lacks_samples(record: &Record) -> bool {
    record.low_ms.is_none() && record.samples < MIN_SAMPLES
}

/// Returns a record's time, with the interval that holds for comparing it with another run.
fn across_runs(record: &Record) -> Estimate {
    let Estimate { value, low, high } = record.estimate();
    let drift = 1.0
        + record
            .noise
            .filter(|_| record.noisy)
            .unwrap_or(0.0)
            .max(0.0);
    Estimate {
        value,
        low: low.min(value / drift),
        high: high.max(value * drift),
    }
}
