//! Everything that touches the platform: the window, the terminal, threads, the clock, devices and files.

pub mod console;
#[cfg(feature = "gamepad")]
mod gamepads;
pub mod headless;
pub mod loader;
mod lookout;
mod pacer;
pub mod picture_file;
pub mod saver;
pub mod session;
mod simulation;
pub mod terminal;
mod watcher;
pub mod window;
pub mod workshop;
