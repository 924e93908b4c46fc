//! Times frames of a painted Maze level at 1920x1080, with its paint and without. The two take turns
//! clip by clip, since they differ by less than a machine's speed drifts.

use std::error::Error;
use std::time::{Duration, Instant};

use raycade::workloads::PaintBench;

fn main() -> Result<(), Box<dyn Error>> {
    for (path, laps) in [("cpu", 41), ("gpu", 7)] {
        let bench = |has_paint| PaintBench::new(1, path, [1920, 1080], has_paint);
        let mut benches = [bench(false)?, bench(true)?];
        // For each of the two, and each clip, its time in every lap.
        let mut times = [(); 2].map(|()| vec![Vec::new(); PaintBench::CLIPS]);
        for clip in (0..PaintBench::CLIPS)
            .cycle()
            .take(laps * PaintBench::CLIPS)
        {
            for (bench, times) in benches.iter_mut().zip(&mut times) {
                bench.start_clip()?;
                let start = Instant::now();
                bench.play_clip()?;
                times[clip].push(start.elapsed());
            }
        }
        let frames = (PaintBench::CLIPS * PaintBench::CLIP_FRAMES) as u32;
        let [plain, painted] =
            times.map(|clips| clips.into_iter().map(median).sum::<Duration>() / frames);
        let ratio = painted.div_duration_f64(plain);
        println!("{path}: {plain:.2?} a frame without paint, {painted:.2?} with it: {ratio:.3}x");
    }
    Ok(())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
