//! Times a small maze against a huge one: loading it, and a walk of 2,400 ticks.

use std::cell::RefCell;

use divan::Bencher;
use raycade::Expedition;

const SIDES: [u16; 2] = [32, 2048];

/// Adds the most memory that was held to each figure.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

#[divan::bench(args = SIDES, sample_size = 1, sample_count = 20)]
fn load(bencher: Bencher, side: u16) {
    let mut expedition = Expedition::new(side).expect("a maze");
    let items = expedition.load().expect("a level");
    assert!(side < 2048 || items == 50_000);
    bencher.bench_local(|| expedition.load().expect("a level"));
}

#[divan::bench(args = SIDES, sample_size = 1, sample_count = 40)]
fn walk(bencher: Bencher, side: u16) {
    let expedition = RefCell::new(Expedition::new(side).expect("a maze"));
    bencher
        .with_inputs(|| expedition.borrow_mut().load().expect("a level"))
        .bench_local_values(|_| assert_eq!(expedition.borrow_mut().walk(), 2400));
}
