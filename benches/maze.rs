//! Times a small maze against a huge one: loading it, a walk of 2,400 ticks, and 600 ticks among 200
//! creatures.

use std::cell::RefCell;

use divan::Bencher;
use raycade::workloads::{CreatureBench, MazeBench};

const SIDES: [u16; 2] = [32, 2048];

/// Makes divan report peak memory beside each time.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

#[divan::bench(args = SIDES, sample_size = 1, sample_count = 20)]
fn load(bencher: Bencher, side: u16) {
    let mut bench = MazeBench::new(side).expect("a maze");
    let items = bench.load().expect("a level");
    assert!(side < 2048 || items > 49_000);
    bencher.bench_local(|| bench.load().expect("a level"));
}

#[divan::bench(args = SIDES, sample_size = 1, sample_count = 40)]
fn walk(bencher: Bencher, side: u16) {
    let bench = RefCell::new(MazeBench::new(side).expect("a maze"));
    bencher
        .with_inputs(|| bench.borrow_mut().load().expect("a level"))
        .bench_local_values(|_| assert_eq!(bench.borrow_mut().walk(), 2400));
}

#[divan::bench(args = SIDES, sample_size = 1, sample_count = 15)]
fn creatures(bencher: Bencher, side: u16) {
    let bench = CreatureBench::new(side.into());
    bencher
        .with_inputs(|| bench.start())
        .bench_local_refs(|fight| fight());
}
