//! Benchmarking: `raycade bench`, the results of the title screen's flight, and the `...Bench`
//! workloads that the crate exports for `benches/`.
//!
//! A run takes `scenes` at some sizes, which are its cases, and draws each by some `paths`. `timing`
//! lets them take turns, as `plan` has budgeted. `results` turns the times into one `record` for each
//! path of each case, and all that `report` shows is made from records.

pub mod baselines;
mod flight;
mod machine;
mod paths;
mod plan;
mod record;
pub mod report;
mod results;
mod rig;
mod scenes;
mod statistics;
pub mod sweep;
mod timing;
mod workgroups;
pub mod workloads;

pub use flight::FlightTimes;
pub use machine::Machine;
pub use paths::PathSet;
pub use record::{Record, read_runs};
pub use results::Run;
pub use scenes::{BenchScene, Case, SceneSource};
pub use timing::Benchmark;

#[cfg(test)]
mod tests;
