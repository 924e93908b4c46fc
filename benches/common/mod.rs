//! Times workloads that differ by less than a machine's speed drifts, by letting them take turns.

use std::error::Error;
use std::time::Duration;

/// Has each of `workloads` do each of `steps` steps in turn, `laps` times over. `time_step` does a
/// workload's next step, and returns the time that counts. The result is each workload's mean time for a
/// step, where a step's time is its median over the laps.
pub fn time_in_turns<W>(
    workloads: &mut [W],
    [steps, laps]: [usize; 2],
    time_step: impl Fn(&mut W) -> Result<Duration, Box<dyn Error>>,
) -> Result<Vec<Duration>, Box<dyn Error>> {
    let mut times = vec![vec![Vec::new(); steps]; workloads.len()];
    for step in (0..steps).cycle().take(laps * steps) {
        for (workload, times) in workloads.iter_mut().zip(&mut times) {
            times[step].push(time_step(workload)?);
        }
    }
    let mean = |by_step: Vec<_>| by_step.into_iter().map(median).sum::<Duration>() / steps as u32;
    Ok(times.into_iter().map(mean).collect())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
