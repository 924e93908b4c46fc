//! Times 600 ticks of the Platformer on a small map against a huge one of the same pattern.

use std::cell::RefCell;

use divan::Bencher;
use raycade::workloads::PlatformerBench;
use tempfile::NamedTempFile;

const SIZES: [[usize; 2]; 2] = [[40, 20], [2000, 500]];

fn main() {
    divan::main();
}

/// Generates a map of floors four rows apart with gaps in them, with one coin per 36 cells and one
/// crab per 80.
fn cave([width, height]: [usize; 2]) -> PlatformerBench {
    let cell = |x, y| match (x, y) {
        _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => '1',
        (1, 3) => 'P',
        (1, 1) => 'E',
        _ if y % 4 == 0 && x % 20 < 18 => '1',
        _ if y % 4 == 3 && x % 20 == 12 => 'W',
        _ if y % 4 == 2 && x % 9 == 4 => 'C',
        _ => '0',
    };
    let row = |y| (0..width).map(move |x| cell(x, y)).chain(['\n']);
    let file = NamedTempFile::with_suffix(".ber").expect("a temporary file");
    std::fs::write(&file, String::from_iter((0..height).flat_map(row))).expect("a written map");
    PlatformerBench::open(file.path()).expect("a map")
}

fn time(bencher: Bencher, size: [usize; 2], has_gravity: bool, makes_scenes: bool) {
    let cave = RefCell::new(cave(size));
    bencher
        .with_inputs(|| cave.borrow_mut().start(has_gravity))
        .bench_local_values(|()| assert_eq!(cave.borrow_mut().run(makes_scenes), 600));
}

#[divan::bench(args = SIZES, sample_size = 1, sample_count = 200)]
fn ticks(bencher: Bencher, size: [usize; 2]) {
    time(bencher, size, true, false);
}

#[divan::bench(args = SIZES, sample_size = 1, sample_count = 200)]
fn ticks_top_down(bencher: Bencher, size: [usize; 2]) {
    time(bencher, size, false, false);
}

#[divan::bench(args = SIZES, sample_size = 1, sample_count = 100)]
fn ticks_and_scenes(bencher: Bencher, size: [usize; 2]) {
    time(bencher, size, true, true);
}
