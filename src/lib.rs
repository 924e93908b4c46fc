//! Raycade is a program rather than a library. This crate exports only what its binary and its
//! benchmarks need; `docs/architecture.md` describes what is inside.

mod audio;
mod bench;
mod cli;
#[cfg(test)]
mod fuzz;
mod game;
mod host;
mod level;
mod mods;
mod render;
mod scene;
mod shell;
mod store;
#[cfg(test)]
mod testing;

pub use bench::{Caving, Expedition, Kernel, Rally, Swarm};
pub use cli::run;
