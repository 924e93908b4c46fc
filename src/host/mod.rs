//! The host layer: everything that touches the platform. That is the window, the terminal, threads,
//! the clock, devices and files.

mod benchmark_result;
pub mod clip;
pub mod console;
#[cfg(windows)]
mod console_close;
pub mod frame_loop;
#[cfg(feature = "gamepad")]
mod gamepads;
pub mod headless;
mod level_cache;
mod level_reloader;
pub mod level_search;
pub mod loader;
pub mod mod_compiler;
pub mod mod_costs;
pub mod mod_levels;
pub mod output;
mod pacer;
pub mod picture_file;
pub mod race_loader;
mod recorder;
pub mod router;
pub mod saver;
pub mod session;
mod simulation;
pub mod terminal;
mod watcher;
pub mod window;
