//! Times the Breaker's ticks: with twelve balls on a full field, and with 100 in a chain of explosions.

use std::time::{Duration, Instant};

use raycade::workloads::BreakerBench;

const RUNS: usize = 200;

fn main() {
    println!("{:<36}{:>12}{:>16}", "", "mean tick", "slowest tick");
    for makes_scene in [false, true] {
        let suffix = if makes_scene { ", with its scene" } else { "" };
        report(
            &format!("12 balls{suffix}"),
            BreakerBench::on_a_full_field,
            makes_scene,
            |[balls, _]| balls == 12,
        );
        let is_chain = |[balls, fuses]: [usize; 2]| balls == 100 && fuses > 0;
        report(
            &format!("100 balls in a chain{suffix}"),
            BreakerBench::in_a_chain,
            makes_scene,
            is_chain,
        );
    }
}

/// Plays the same run many times, and takes the median time of each of its ticks. Prints their mean and
/// the slowest. `is_loaded` checks in each tick that the workload is what `name` says.
fn report(
    name: &str,
    start: fn() -> BreakerBench,
    makes_scene: bool,
    is_loaded: fn([usize; 2]) -> bool,
) {
    let mut times = vec![Vec::with_capacity(RUNS); start().ticks()];
    for _ in 0..RUNS {
        let mut bench = start();
        for samples in &mut times {
            let began = Instant::now();
            let load = bench.tick(makes_scene);
            samples.push(began.elapsed());
            assert!(is_loaded(load), "{name}: {load:?}");
        }
    }
    let medians = Vec::from_iter(
        times
            .iter_mut()
            .map(|samples| *samples.select_nth_unstable(RUNS / 2).1),
    );
    let mean = medians.iter().sum::<Duration>() / medians.len() as u32;
    let slowest = medians.iter().max().expect("a run has ticks");
    println!("{name:<36}{mean:>12.1?}{slowest:>16.1?}");
}
