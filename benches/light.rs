//! Times the light map of a level with 200 lamps: all of it, and a frame in which a door moves.

use divan::Bencher;
use raycade::workloads::LightBench;

/// The sides of the maps, in cells.
const SIDES: [usize; 2] = [128, 4096];

fn main() {
    divan::main();
}

#[divan::bench(args = SIDES, sample_count = 15)]
fn first_frame(bencher: Bencher, side: usize) {
    let bench = LightBench::new(side);
    bencher.bench_local(|| bench.first_frame());
}

#[divan::bench(args = SIDES, sample_count = 120, sample_size = 1)]
fn door_frame(bencher: Bencher, side: usize) {
    let mut bench = LightBench::new(side);
    bencher.bench_local(|| bench.door_frame());
}
