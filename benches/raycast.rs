//! Times the render paths of `raycade bench`. A sample is one frame from each of a scene's eight
//! poses.

use std::fmt;

use divan::Bencher;
use raycade::workloads::RaycastBench;

const FULL_HD: [u32; 2] = [1920, 1080];
const UHD: [u32; 2] = [3840, 2160];

/// A render path's name, and whether it gets a thread for each core rather than one.
#[derive(Clone, Copy)]
struct Path(&'static str, bool);

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}{}",
            self.0,
            if self.1 { ", all threads" } else { "" }
        )
    }
}

const EVERY_PATH: [Path; 12] = [
    Path("gpu", false),
    Path("cpu", false),
    Path("cpu", true),
    Path("gpu-per-pixel", false),
    Path("gpu-fill", false),
    Path("gpu-fill-pixels", false),
    Path("cpu-upload", false),
    Path("cpu-tuned", false),
    Path("cpu-tuned", true),
    Path("cpu-textbook", false),
    Path("cpu-fill", false),
    Path("cpu-fill", true),
];
const RAYCASTERS: [Path; 3] = [EVERY_PATH[0], EVERY_PATH[1], EVERY_PATH[2]];

fn main() {
    divan::Divan::default()
        .sample_size(8)
        .sample_count(15)
        .config_with_args()
        .main();
}

fn time(bencher: Bencher, scene: &str, Path(path, all): Path, size: [u32; 2]) {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get());
    let mut bench =
        RaycastBench::new(scene, path, size, if all { cores } else { 1 }).expect("a kernel");
    bencher.bench_local(|| bench.frame().expect("a frame"));
}

#[divan::bench(args = EVERY_PATH)]
fn rooms_1080p(bencher: Bencher, path: Path) {
    time(bencher, "rooms", path, FULL_HD);
}

#[divan::bench(args = EVERY_PATH, max_time = 5)]
fn rooms_4k(bencher: Bencher, path: Path) {
    time(bencher, "rooms", path, UHD);
}

#[divan::bench(args = RAYCASTERS)]
fn open_1080p(bencher: Bencher, path: Path) {
    time(bencher, "open", path, FULL_HD);
}

#[divan::bench(args = RAYCASTERS)]
fn crowd_1080p(bencher: Bencher, path: Path) {
    time(bencher, "crowd", path, FULL_HD);
}

#[divan::bench(args = RAYCASTERS, max_time = 5)]
fn castle_4k(bencher: Bencher, path: Path) {
    time(bencher, "castle", path, UHD);
}
