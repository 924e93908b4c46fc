//! Raycade is a program rather than a library. This crate exports only what its binary and its
//! benchmarks need; `docs/architecture.md` describes what is inside.

mod art;
mod audio;
mod bench;
mod cli;
mod files;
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

#[doc(hidden)]
pub use bench::workloads;
pub use cli::run;
