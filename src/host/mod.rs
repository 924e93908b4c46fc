//! Everything that touches the platform: the window, threads, the clock, devices and files.

pub mod console;
#[cfg(feature = "gamepad")]
mod gamepads;
pub mod headless;
pub mod loader;
mod pacer;
pub mod picture_file;
pub mod saver;
mod simulation;
pub mod window;
pub mod workshop;
