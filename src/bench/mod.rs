//! Benchmarking. This holds the scenes, render paths, timing and reports of `raycade bench`, and
//! the `...Bench` workloads that the crate exports for `benches/`.

pub mod chart;
pub mod gpu_baselines;
mod machine;
mod measurement;
mod paths;
mod scenes;
pub mod table;
mod textbook;
mod textbook_dda;
mod timing;
pub mod workloads;

pub use machine::Machine;
pub use measurement::SceneResults;
pub use scenes::BenchScene;
pub use timing::Benchmark;

#[cfg(test)]
mod tests;
