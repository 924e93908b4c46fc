//! Times the raycaster beside its baselines. A sample is one frame from each of eight poses.

use divan::Bencher;
use raycade::Kernel;

fn main() {
    divan::main();
}

#[divan::bench(
    args = ["gpu", "gpu-fill", "gpu-fill-pixels", "gpu-per-pixel"],
    sample_size = 8,
    sample_count = 15,
)]
fn rooms_1080p(bencher: Bencher, path: &str) {
    let mut kernel = Kernel::new("rooms", path, 1920, 1080).expect("a kernel");
    bencher.bench_local(|| kernel.frame().expect("a frame"));
}
