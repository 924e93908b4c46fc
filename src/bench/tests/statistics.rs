//! Tests of the intervals, on simulated machines whose true times are known.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::millis;
use crate::bench::statistics::{Blocks, Estimate, noise_between_neighbours, quantile};

/// The true times of eight poses, whose median is 10.
const POSES: [f64; 8] = [9.6, 12.0, 8.0, 10.4, 9.9, 11.0, 10.1, 9.0];

/// Returns a factor near 1, whose logarithm is about normal with this standard deviation.
fn noise(random: &mut Pcg32, deviation: f64) -> f64 {
    let sum: f64 = (0..12)
        .map(|_| f64::from(random.next_u32()) / f64::from(u32::MAX))
        .sum();
    ((sum - 6.0) * deviation).exp()
}

/// Returns the blocks of two paths, the second twice as slow. The machine's speed changes by `drift`
/// from lap to lap, and by `jitter` from block to block.
fn simulate(seed: u64, laps: usize, [drift, jitter]: [f64; 2]) -> [Blocks; 2] {
    let (mut random, mut both) = (Pcg32::seed_from_u64(seed), <[Blocks; 2]>::default());
    for _ in 0..laps {
        let speed = noise(&mut random, drift);
        for time in POSES {
            for (blocks, factor) in both.iter_mut().zip([1.0, 2.0]) {
                blocks.push([millis(time * factor * speed * noise(&mut random, jitter))]);
            }
        }
    }
    both
}

fn holds(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

#[test]
fn intervals_hold_the_true_time_and_ratio_about_95_times_in_100() {
    for (laps, noise) in [
        (2, [0.0, 0.1]),
        (4, [0.0, 0.1]),
        (12, [0.0, 0.1]),
        (12, [0.2, 0.05]),
    ] {
        let mut hits = [0, 0];
        for seed in 0..200 {
            let [one, other] =
                simulate(seed, laps, noise).map(|blocks| blocks.figure(8, 0).unwrap());
            hits[0] += u32::from(holds(one.estimate(), 10.0));
            hits[1] += u32::from(holds(other.over(&one), 2.0));
        }
        assert!(
            hits.iter().all(|&hits| hits >= 182),
            "{laps} laps, {noise:?}: {hits:?}"
        );
    }
}

#[test]
fn more_laps_narrow_an_interval_and_a_shared_drift_cancels_in_a_ratio() {
    let width = |estimate: Estimate| (estimate.high / estimate.low).ln();
    let figures = |laps, noise| simulate(1, laps, noise).map(|blocks| blocks.figure(8, 0).unwrap());
    let [few, many] = [3, 40].map(|laps| width(figures(laps, [0.0, 0.1])[0].estimate()));
    assert!(many < few / 2.0 && many < 0.1, "{few} {many}");
    let [one, other] = figures(12, [0.3, 0.01]);
    assert!(width(other.over(&one)) < width(one.estimate()) / 5.0);
}

#[test]
fn noise_is_the_spread_between_laps_and_not_between_poses() {
    let noise = |jitter| {
        simulate(2, 20, [0.0, jitter])[0]
            .figure(8, 0)
            .unwrap()
            .noise
    };
    assert!(
        noise(0.0) < 1e-6 && (0.085..0.125).contains(&noise(0.1)),
        "{}",
        noise(0.1)
    );
}

#[test]
fn one_lap_gives_no_figure() {
    assert!(simulate(0, 1, [0.0, 0.1])[0].figure(8, 0).is_none());
}

#[test]
fn quantiles_lie_between_the_nearest_samples() {
    let found = [0.0, 0.25, 0.5, 1.0].map(|fraction| quantile(&[10.0, 20.0, 30.0, 40.0], fraction));
    assert_eq!(found, [10.0, 17.5, 25.0, 40.0]);
    assert_eq!(quantile(&[7.0], 0.99), 7.0);
}

#[test]
fn noise_between_neighbours_ignores_a_slow_change() {
    let mut random = Pcg32::seed_from_u64(3);
    let [quiet, noisy] = [0.0, 0.1].map(|jitter| {
        let times = (1000..3000).map(|time| millis(f64::from(time) * noise(&mut random, jitter)));
        noise_between_neighbours(&times.collect::<Vec<_>>())
    });
    assert!(
        quiet < 0.001 && (0.09..0.12).contains(&noisy),
        "{quiet} {noisy}"
    );
}
