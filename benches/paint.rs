//! Times frames of a painted Maze level at 1920x1080, with its paint and without.

mod common;

use std::error::Error;
use std::time::Instant;

use raycade::workloads::PaintBench;

fn main() -> Result<(), Box<dyn Error>> {
    for (path, laps) in [("cpu", 41), ("gpu", 7)] {
        let bench = |has_paint| PaintBench::new(1, path, [1920, 1080], has_paint);
        let mut benches = [bench(false)?, bench(true)?];
        let times = common::time_in_turns(&mut benches, [PaintBench::CLIPS, laps], |bench| {
            bench.start_clip()?;
            let start = Instant::now();
            bench.play_clip()?;
            Ok(start.elapsed() / PaintBench::CLIP_FRAMES as u32)
        })?;
        let (plain, painted) = (times[0], times[1]);
        let ratio = painted.div_duration_f64(plain);
        println!("{path}: {plain:.2?} a frame without paint, {painted:.2?} with it: {ratio:.3}x");
    }
    Ok(())
}
