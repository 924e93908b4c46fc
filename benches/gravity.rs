//! Times reading a Platformer `.ber` map and choosing its gravity. It does so for each playable map
//! in the folder that the variable `BER_MAPS` names, or else for the built-in ones.

use std::path::Path;
use std::time::{Duration, Instant};

use raycade::workloads::PlatformerBench;
use walkdir::WalkDir;

const RUNS: usize = 5;

/// Returns the median time and whether the map has gravity, or `None` if it is not a playable map.
fn measure(path: &Path) -> Option<(Duration, bool)> {
    let run = |_| {
        let start = Instant::now();
        let cave = PlatformerBench::open(path).ok()?;
        Some((start.elapsed(), cave.has_gravity()))
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect::<Option<_>>()?;
    runs.sort();
    Some(runs[RUNS / 2])
}

fn main() {
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/platformer");
    let folder = std::env::var_os("BER_MAPS").unwrap_or(built_in.into());
    let files = WalkDir::new(folder).into_iter().flatten();
    let mut maps: Vec<_> = files
        .filter_map(|file| Some((measure(file.path())?, file.into_path())))
        .collect();
    maps.sort();
    assert!(!maps.is_empty(), "the folder holds no map that plays");
    for ((time, has_gravity), path) in &maps {
        let mode = if *has_gravity { "gravity " } else { "top-down" };
        println!("{time:>9.2?}  {mode}  {path:?}");
    }
    let [half, most, all] =
        [50, 90, 100].map(|share| maps[(maps.len() * share).div_ceil(100) - 1].0.0);
    println!(
        "{} maps: half within {half:.2?}, 90% within {most:.2?}, all within {all:.2?}",
        maps.len()
    );
}
