//! Compares the built-in scenes with `rooms`, on all of their poses and on one thread.

mod common;

use std::error::Error;
use std::time::Instant;

use raycade::workloads::RaycastBench;

const SCENES: [&str; 4] = ["rooms", "open", "crowd", "castle"];
const POSES: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    for (path, laps) in [("cpu", 21), ("gpu", 5)] {
        for size @ [width, height] in [[1920, 1080], [3840, 2160]] {
            let benches = SCENES.map(|scene| RaycastBench::new(scene, path, size, 1));
            let mut benches = Result::<Vec<_>, _>::from_iter(benches)?;
            let times = common::time_in_turns(&mut benches, [POSES, laps], |bench| {
                let start = Instant::now();
                bench.frame()?;
                Ok(start.elapsed())
            })?;
            for (scene, time) in SCENES.iter().zip(&times) {
                let ratio = time.div_duration_f64(times[0]);
                println!("{path}, {width}x{height}, {scene}: {time:.2?}, {ratio:.2}x rooms");
            }
        }
    }
    Ok(())
}
