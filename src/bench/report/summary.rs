//! Makes the report of one run.

use std::collections::HashSet;

use super::conclusions::{self, METHOD, METHOD_OF_FLIGHT, METHOD_OF_PATHS};
use super::words::{self, number, with_interval};
use super::{Bar, Report, Section};
use crate::bench::flight;
use crate::bench::record::Record;
use crate::bench::results::{CaseResults, Run};

impl Report {
    pub fn of_run(run: &Run) -> Self {
        let records: Vec<_> = run.records().collect();
        let mut pictured = HashSet::new();
        let sections = run.cases.iter().map(|case| Section {
            picture: case
                .picture
                .clone()
                .filter(|_| pictured.insert(&case.scene)),
            ..section(case)
        });
        let mut machine = run.machine.describe();
        machine.push(conclusions::settings(&records));
        let is_flight = records.iter().any(|record| record.scene == flight::SCENE);
        Self {
            title: "Raycade benchmark",
            machine,
            sections: sections.collect(),
            sweeps: conclusions::sweeps(&records),
            conclusions: conclusions::of_run(&records),
            method: match is_flight {
                true => vec![METHOD_OF_FLIGHT],
                false => vec![METHOD, METHOD_OF_PATHS],
            },
        }
    }
}

impl CaseResults {
    /// Returns a line for each path that there was no time for.
    pub fn omissions(&self) -> impl Iterator<Item = String> {
        let line = |path| {
            format!(
                "{path} is left out of {}: it needs more --seconds",
                self.heading
            )
        };
        self.left_out.iter().map(line)
    }
}

fn section(case: &CaseResults) -> Section {
    let columns = [
        "path",
        "median ms",
        "95% interval",
        "middle half",
        "samples",
        "fps",
    ];
    let mut table = vec![columns.map(String::from).to_vec()];
    table.extend(case.records.iter().map(|record| {
        let time = record.estimate();
        vec![
            record.label(),
            number(time.value),
            words::range(time.low, time.high),
            words::range(record.p25_ms, record.p75_ms),
            record.samples.to_string(),
            number(1e3 / time.value),
        ]
    }));
    let mut notes: Vec<_> = case.records.iter().flat_map(notes_on).collect();
    notes.extend(case.omissions());
    if let Some(agreement) = case.agreement {
        let verdict = if agreement.passes() {
            "agree"
        } else {
            "DO NOT AGREE"
        };
        let (overall, worst) = (100.0 * agreement.overall, 100.0 * agreement.worst_tile);
        notes.push(format!(
            "GPU and CPU pictures {verdict}: {overall:.2}% of pixels, {worst:.0}% in the worst tile"
        ));
    }
    Section {
        heading: case.heading.clone(),
        table,
        notes,
        bars: case
            .records
            .iter()
            .map(|record| Bar::of(record, record.label()))
            .collect(),
        picture: None,
    }
}

/// Returns the lines under a table that are about one record: its ratios, and the GPU's other times.
fn notes_on(record: &Record) -> Vec<String> {
    let (label, mut notes) = (record.label(), Vec::new());
    if let Some(throughput) = record.throughput() {
        notes.push(format!(
            "{label}: latency {} ms; throughput {} ms a frame with frames in flight",
            with_interval(record.estimate()),
            with_interval(throughput)
        ));
    }
    let passes: Vec<_> = record
        .passes()
        .map(|(pass, time)| format!("{pass} {}", with_interval(time)))
        .collect();
    if !passes.is_empty() {
        notes.push(format!(
            "{label} by its own clock, ms: {}",
            passes.join(", ")
        ));
    }
    for pair in record.ratios.chunks(2) {
        let ratios: Vec<_> = pair
            .iter()
            .map(|one| words::difference_from(one.estimate(), &one.to))
            .collect();
        notes.push(format!("{label}: {}", ratios.join("; ")));
    }
    notes
}

impl Bar {
    pub(super) fn of(record: &Record, label: String) -> Self {
        Self {
            label,
            path: record.path.clone(),
            time: record.estimate(),
        }
    }
}
