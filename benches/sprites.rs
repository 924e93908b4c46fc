//! Times the CPU's part of the 2D sprite batch: building, culling and uploading the quads.

use std::cell::RefCell;

use divan::Bencher;
use raycade::workloads::SpriteBench;

fn main() {
    divan::main();
}

#[divan::bench(args = [1_000, 10_000, 100_000], sample_size = 1, sample_count = 300)]
fn build_and_upload(bencher: Bencher, count: u32) {
    let bench = RefCell::new(SpriteBench::new(count).expect("an adapter"));
    bencher
        .with_inputs(|| bench.borrow().wait().expect("a device"))
        .bench_local_values(|()| assert_eq!(bench.borrow_mut().frame().expect("a frame"), count));
}
