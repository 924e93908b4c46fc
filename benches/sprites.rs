//! Times the CPU's share of the sprite batch: building the quads, culling and uploading them.

use std::cell::RefCell;

use divan::Bencher;
use raycade::Swarm;

fn main() {
    divan::main();
}

#[divan::bench(args = [1_000, 10_000, 100_000], sample_size = 1, sample_count = 300)]
fn build_and_upload(bencher: Bencher, count: u32) {
    let swarm = RefCell::new(Swarm::new(count).expect("an adapter"));
    bencher
        .with_inputs(|| swarm.borrow().wait().expect("a device"))
        .bench_local_values(|()| assert_eq!(swarm.borrow_mut().frame().expect("a frame"), count));
}
