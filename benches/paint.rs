//! Times six frames of a painted Maze level at 1920x1080, with its paint (`true`) and without.

use std::cell::RefCell;

use divan::Bencher;
use raycade::workloads::PaintBench;

fn main() {
    divan::main();
}

#[divan::bench(args = [false, true], sample_size = 1, sample_count = 40)]
fn cpu(bencher: Bencher, has_paint: bool) {
    clips(bencher, "cpu", has_paint);
}

#[divan::bench(args = [false, true], sample_size = 1, sample_count = 16)]
fn gpu(bencher: Bencher, has_paint: bool) {
    clips(bencher, "gpu", has_paint);
}

fn clips(bencher: Bencher, path: &str, has_paint: bool) {
    let bench = RefCell::new(
        PaintBench::new(1, path, [1920, 1080], has_paint).expect("a level and a path"),
    );
    bencher
        .with_inputs(|| bench.borrow_mut().start_clip().expect("a frame"))
        .bench_local_values(|()| bench.borrow_mut().play_clip().expect("a frame"));
}
