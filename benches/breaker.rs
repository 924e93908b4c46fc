//! Times 240 ticks of the Breaker with twelve balls on a full field.

use divan::Bencher;
use raycade::workloads::BreakerBench;

fn main() {
    divan::main();
}

#[divan::bench(args = [false, true], sample_size = 1, sample_count = 200)]
fn ticks_with_scenes(bencher: Bencher, makes_scenes: bool) {
    bencher
        .with_inputs(BreakerBench::on_a_full_field)
        .bench_local_refs(|bench| assert_eq!(bench.play(makes_scenes), 240));
}
