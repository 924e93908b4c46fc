//! The rules. A game is a function of its level, a seed and one [`Input`] a tick, and knows nothing
//! of devices, clocks or files.

mod collision;
mod input;
mod maze;

pub use input::Input;
pub use maze::Maze;

/// How long one tick is.
const TICK_SECONDS: f64 = 1.0 / crate::scene::TICKS_PER_SECOND as f64;
