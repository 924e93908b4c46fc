//! The benchmark: its scenes, the paths that draw them, the timing and the reports; and what
//! `benches/` may use.

mod caving;
pub mod chart;
mod expedition;
mod kernel;
mod machine;
mod measurement;
mod paths;
mod rally;
mod scenes;
mod swarm;
pub mod table;
mod textbook;
mod timing;

pub use caving::Caving;
pub use expedition::Expedition;
pub use kernel::Kernel;
pub use machine::Machine;
pub use measurement::Round;
pub use rally::Rally;
pub use scenes::Tour;
pub use swarm::Swarm;
pub use timing::Benchmark;

#[cfg(test)]
mod tests;
