//! Medians and ratios of frame times, with 95% confidence intervals.
//!
//! Frames that follow one another are not independent, since a machine's speed drifts. So the unit
//! here is the block: the frames that one path draws of one pose before the next path takes its turn.
//! A lap is one block of each pose. Intervals come from a bootstrap over the blocks. Paths that took
//! turns are resampled alike, so a drift that they shared cancels in their ratio.

use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The number of bootstrap resamples.
const RESAMPLES: usize = 400;
/// Whole laps are resampled if that gives this many degrees of freedom. With fewer laps, each is cut
/// into parts that are resampled separately.
const MIN_DEGREES: usize = 5;
/// A shorter time counts as this long, in milliseconds, so that every time has a logarithm.
pub const MIN_MILLIS: f64 = 1e-6;

/// A figure and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// The frame times of one path in milliseconds, block by block in the order in which they were drawn.
#[derive(Clone, Debug, Default)]
pub struct Blocks(Vec<Vec<f64>>);

impl Blocks {
    /// Adds a block, which must not be empty.
    pub fn push(&mut self, times: impl IntoIterator<Item = Duration>) {
        self.0.push(times.into_iter().map(millis).collect());
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns the times of all the frames, sorted.
    pub fn sorted_frames(&self) -> Vec<f64> {
        sorted(self.0.concat())
    }

    /// Returns the median of the blocks' medians, or `None` unless there are two or more whole laps
    /// of `poses`. Figures with the same `turn_order` must have taken turns.
    pub fn figure(&self, poses: usize, turn_order: u64) -> Option<Figure> {
        let laps = self.0.len() / poses;
        if laps < 2 || !self.0.len().is_multiple_of(poses) {
            return None;
        }
        let medians: Vec<_> = self.0.iter().cloned().map(median).collect();
        let parts = (1..poses)
            .find(|&parts| poses.is_multiple_of(parts) && parts * (laps - 1) >= MIN_DEGREES)
            .unwrap_or(poses);
        let (mut random, length) = (Pcg32::seed_from_u64(turn_order), poses / parts);
        let resample = |_| {
            // One lap fewer than there are, or the variance would be too small (Rao and Wu, 1988).
            let draws = (0..parts).flat_map(|part| std::iter::repeat_n(part, laps - 1));
            let starts =
                draws.map(|part| random.next_u32() as usize % laps * poses + part * length);
            median(
                starts
                    .flat_map(|start| &medians[start..][..length])
                    .copied()
                    .collect(),
            )
            .ln()
        };
        let of_pose = |pose| variance(medians[pose..].iter().step_by(poses).map(|time| time.ln()));
        Some(Figure {
            resampled_logs: (0..RESAMPLES).map(resample).collect(),
            degrees: parts * (laps - 1),
            noise: ((0..poses).map(of_pose).sum::<f64>() / poses as f64)
                .sqrt()
                .exp_m1(),
            median: median(medians),
        })
    }
}

/// A path's median time, and what is known of its error.
#[derive(Clone, Debug)]
pub struct Figure {
    /// In milliseconds.
    pub median: f64,
    /// The standard deviation of blocks of the same pose, as a fraction of their time.
    pub noise: f64,
    /// The logarithm of the median of each resample.
    resampled_logs: Vec<f64>,
    degrees: usize,
}

impl Figure {
    pub fn estimate(&self) -> Estimate {
        around(
            self.median,
            self.resampled_logs.iter().copied(),
            self.degrees,
        )
    }

    /// Returns this time divided by the `other`.
    pub fn over(&self, other: &Self) -> Estimate {
        let pairs = self.resampled_logs.iter().zip(&other.resampled_logs);
        let logs = pairs.map(|(own, other)| own - other);
        around(
            self.median / other.median,
            logs,
            self.degrees.min(other.degrees),
        )
    }
}

/// Returns the noise of two or more `times` whose true values change only slowly, from the steps
/// between neighbours. It is a standard deviation, as a fraction of the time.
pub fn noise_between_neighbours(times: &[Duration]) -> f64 {
    let steps = times
        .windows(2)
        .map(|pair| (millis(pair[1]).ln() - millis(pair[0]).ln()).abs());
    // The median size of the difference of two normal variables is 0.954 of their deviation.
    (median(steps.collect()) / 0.954).exp_m1()
}

/// Returns `time` in milliseconds, and at least [`MIN_MILLIS`].
fn millis(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e3).max(MIN_MILLIS)
}

/// Returns Student's interval round `value`, with the spread of its resampled logarithms.
fn around(
    value: f64,
    resampled_logs: impl Iterator<Item = f64> + Clone,
    degrees: usize,
) -> Estimate {
    let factor = (students_t(degrees) * variance(resampled_logs).sqrt()).exp();
    Estimate {
        value,
        low: value / factor,
        high: value * factor,
    }
}

/// Returns the 97.5th percentile of Student's t distribution.
fn students_t(degrees: usize) -> f64 {
    let inverse = (degrees as f64).recip();
    // The Cornish-Fisher series, which is good to 0.1% from five degrees on.
    let series = 1.96 + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
    *[12.706, 4.303, 3.182, 2.776]
        .get(degrees - 1)
        .unwrap_or(&series)
}

/// Returns the sample variance of two or more values.
fn variance(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0)
}

fn sorted(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_by(f64::total_cmp);
    values
}

/// Returns the median of `values`, which must not be empty.
pub fn median(values: Vec<f64>) -> f64 {
    quantile(&sorted(values), 0.5)
}

/// Returns the value that `fraction` of the `sorted` ones are under. It interpolates between the two
/// nearest.
pub fn quantile(sorted: &[f64], fraction: f64) -> f64 {
    let index = fraction * (sorted.len() - 1) as f64;
    let [below, above] = [index.floor(), index.ceil()].map(|at| sorted[at as usize]);
    below + (above - below) * index.fract()
}
