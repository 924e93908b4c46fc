//! Everything that touches the platform: the window, threads, the clock and the files we write.

pub mod console;
mod controls;
pub mod headless;
pub mod output;
pub mod picture_file;
mod simulation;
pub mod window;
