//! Raycade is a program rather than a library. This crate exports only what its binary and its
//! benchmarks need; `docs/architecture.md` describes what is inside.

mod bench;
mod cli;
mod game;
mod host;
mod level;
mod render;
mod scene;
#[cfg(test)]
mod testing;

pub use bench::Kernel;
pub use cli::run;
