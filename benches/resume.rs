//! Prints the processor time that resuming a saved round takes. Unlike the time on the clock, it
//! does not grow when other programs are busy.

use raycade::workloads::ResumeBench;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// The system counts processor time in steps of up to 16 ms, so each round is resumed for this long.
const MIN_TOTAL_MS: u64 = 2000;
/// Resumes between two readings of the time.
const BATCH: u32 = 5;

fn main() {
    for bench in ResumeBench::all() {
        let (start, mut count) = (cpu_ms(), 0);
        while cpu_ms() - start < MIN_TOTAL_MS {
            for _ in 0..BATCH {
                bench.resume();
            }
            count += BATCH;
        }
        let mean = (cpu_ms() - start) as f64 / f64::from(count);
        println!("{}: {mean:.1} ms", bench.name);
    }
}

/// The processor time that this process has used so far.
fn cpu_ms() -> u64 {
    let own = sysinfo::get_current_pid().unwrap();
    let mut system = System::new().unwrap();
    let kind = ProcessRefreshKind::nothing().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, kind);
    system.process(own).unwrap().accumulated_cpu_time()
}
