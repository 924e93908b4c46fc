//! One measurement of `raycade bench`, as `--json` prints it and `bench compare` reads it.
//! `docs/command-line.md` describes the fields.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::statistics::{Estimate, MIN_MILLIS};
use crate::files::{printable, text};

/// The version of the JSON. Fields may be added without raising it.
pub const FORMAT: u32 = 1;
/// The most records in a file.
const MAX_RECORDS: usize = 10_000;
/// The times that a file may hold, in milliseconds. The ends of a wide interval may be far out.
const MILLIS: RangeInclusive<f64> = MIN_MILLIS..=1e9;

/// The times of one path on one scene at one size. Release 0.1.0 wrote only the fields that have no
/// default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub scene: String,
    pub width: u32,
    pub height: u32,
    pub path: String,
    #[serde(default)]
    pub variant: Option<String>,
    pub threads: usize,
    #[serde(default = "standard")]
    pub quality: String,
    #[serde(default, rename = "mod")]
    pub mod_name: Option<String>,
    #[serde(default)]
    pub fov: Option<f64>,
    #[serde(default)]
    pub sweep: Option<SweepPoint>,
    pub poses: usize,
    pub samples: usize,
    pub median_ms: f64,
    #[serde(default)]
    pub low_ms: Option<f64>,
    #[serde(default)]
    pub high_ms: Option<f64>,
    pub p25_ms: f64,
    pub p75_ms: f64,
    pub p99_ms: f64,
    #[serde(default)]
    pub throughput_ms: Option<f64>,
    #[serde(default)]
    pub throughput_low_ms: Option<f64>,
    #[serde(default)]
    pub throughput_high_ms: Option<f64>,
    pub pass_ms: Option<BTreeMap<String, f64>>,
    #[serde(default)]
    pub pass_low_ms: Option<BTreeMap<String, f64>>,
    #[serde(default)]
    pub pass_high_ms: Option<BTreeMap<String, f64>>,
    #[serde(default)]
    pub ratios: Vec<Ratio>,
    #[serde(default)]
    pub noise: Option<f64>,
    #[serde(default)]
    pub noisy: bool,
    pub agreement: Option<f64>,
    pub device: String,
    pub backend: String,
    pub driver: String,
    pub software: bool,
    #[serde(default)]
    pub system: Option<String>,
    #[serde(default)]
    pub started: Option<String>,
    pub version: String,
}

fn standard() -> String {
    "standard".into()
}

/// A record's time divided by another of the same run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ratio {
    /// What sets the other apart, such as `textbook`, `1 thread` or `rooms`.
    pub to: String,
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// Where a case of `--sweep` lies along what is varied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SweepPoint {
    /// What is varied, such as `sprites`.
    pub axis: String,
    pub value: f64,
    /// The value in words, such as `1000 sprites`.
    pub label: String,
}

impl Ratio {
    pub fn estimate(&self) -> Estimate {
        let Self {
            value, low, high, ..
        } = *self;
        Estimate { value, low, high }
    }
}

impl Record {
    /// Returns the median and its interval. For a record that has no interval, the middle half of its
    /// frames stands in.
    pub fn estimate(&self) -> Estimate {
        Estimate {
            value: self.median_ms,
            low: self.low_ms.unwrap_or(self.p25_ms).min(self.median_ms),
            high: self.high_ms.unwrap_or(self.p75_ms).max(self.median_ms),
        }
    }

    pub fn throughput(&self) -> Option<Estimate> {
        Some(Estimate {
            value: self.throughput_ms?,
            low: self.throughput_low_ms?,
            high: self.throughput_high_ms?,
        })
    }

    /// Returns each pass that has an interval, with its time.
    pub fn passes(&self) -> impl Iterator<Item = (&str, Estimate)> {
        self.pass_ms.iter().flatten().filter_map(|(pass, &value)| {
            let low = *self.pass_low_ms.as_ref()?.get(pass)?;
            let high = *self.pass_high_ms.as_ref()?.get(pass)?;
            Some((pass.as_str(), Estimate { value, low, high }))
        })
    }

    pub fn ratio_to(&self, name: &str) -> Option<Estimate> {
        self.ratios
            .iter()
            .find(|ratio| ratio.to == name)
            .map(Ratio::estimate)
    }

    /// Returns the scene and the size, such as `rooms, 1920x1080`.
    pub fn heading(&self) -> String {
        format!("{}, {}x{}", printable(&self.scene), self.width, self.height)
    }

    /// Whether its path is timed with several numbers of threads.
    pub fn is_threaded(&self) -> bool {
        self.threads > 0 && self.path != "cpu-textbook"
    }

    /// Returns its variant, unless that is only the faster way of doing a baseline.
    pub fn extra_variant(&self) -> Option<&str> {
        self.variant.as_deref().filter(|_| self.path != "cpu-fill")
    }

    /// Returns the path's name, with what tells it from the others of that name in a run.
    pub fn label(&self) -> String {
        let path = printable(&self.path);
        match (self.extra_variant(), self.threads) {
            (Some(variant), _) => format!("{path}, {}", printable(variant)),
            (_, 1) if self.is_threaded() => format!("{path}, 1 thread"),
            (_, count) if self.is_threaded() => format!("{path}, {count} threads"),
            _ => path,
        }
    }

    fn from_json(value: Value) -> Result<Self, String> {
        if !value.is_object() {
            return Err("it is not a JSON object".into());
        }
        if let Some(format) = value["format"]
            .as_u64()
            .filter(|&format| format != u64::from(FORMAT))
        {
            return Err(format!(
                "it is of format {format}, and this Raycade reads format {FORMAT}"
            ));
        }
        let record: Self = serde_json::from_value(value).map_err(|cause| cause.to_string())?;
        let (least, most) = (MILLIS.start(), MILLIS.end());
        if !MILLIS.contains(&record.median_ms) {
            return Err(format!("`median_ms` must be from {least} to {most}"));
        }
        let Estimate { low, high, .. } = record.estimate();
        if low <= 0.0
            || record
                .low_ms
                .is_some_and(|low| low > high.min(record.median_ms))
            || record.high_ms.is_some_and(|high| high < record.median_ms)
        {
            return Err("its interval must be above 0, and hold `median_ms`".into());
        }
        Ok(record)
    }
}

/// Reads the output of `raycade bench --json`, of one run or of several in a row. The records may also
/// be in JSON arrays. The error names the cause and its line.
pub fn read_runs(bytes: &[u8]) -> Result<Vec<Vec<Record>>, String> {
    let text = text::normalised(bytes);
    let mut values = serde_json::Deserializer::from_str(text.trim_end()).into_iter();
    let mut records = Vec::new();
    while let Some(value) = values.next() {
        let items = match value {
            Ok(Value::Array(items)) => items,
            Ok(one) => vec![one],
            Err(cause) => {
                return Err(format!(
                    "it is not the output of `raycade bench --json`: {cause}"
                ));
            }
        };
        for item in items {
            records.push(Record::from_json(item).map_err(|cause| {
                let line = text::line_at(&text, values.byte_offset());
                format!("line {line} is not a measurement: {}", printable(&cause))
            })?);
        }
        if records.len() > MAX_RECORDS {
            return Err(format!(
                "it has more than the limit of {MAX_RECORDS} measurements"
            ));
        }
    }
    if records.is_empty() {
        return Err("it has no measurements; `raycade bench --json` prints them".into());
    }
    Ok(split_into_runs(records))
}

/// Starts a new run wherever the time of starting changes. Release 0.1.0 did not record that, so one
/// also starts where a measurement comes again, or where the GPU's follow the CPU's of one scene.
fn split_into_runs(records: Vec<Record>) -> Vec<Vec<Record>> {
    let (mut runs, mut seen) = (Vec::<Vec<Record>>::new(), HashSet::new());
    for record in records {
        let key = (record.heading(), record.label());
        let last = runs.last().and_then(|run| run.last());
        let goes_on = last.is_some_and(|last| {
            let starts_again = record.started.is_none()
                && record.path == "gpu"
                && seen.contains(&(record.heading(), "cpu, 1 thread".into()));
            last.started == record.started && !starts_again && !seen.contains(&key)
        });
        if !goes_on {
            seen.clear();
            runs.push(Vec::new());
        }
        seen.insert(key);
        runs.last_mut().expect("a run").push(record);
    }
    runs
}
