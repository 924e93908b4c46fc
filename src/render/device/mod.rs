//! The graphics device: choosing an adapter, opening it, and the helpers that every GPU pass uses.

mod adapters;
pub(super) mod bindings;
mod cache;
mod error;
mod gpu;
pub(super) mod raster;
pub(super) mod read_back;
mod timer;
pub(super) mod watchdog;

pub use adapters::{AdapterChoice, Adapters, describe};
pub(super) use cache::LruCache;
pub use cache::keep_or_make;
pub use error::GpuError;
pub use gpu::Gpu;
pub(super) use gpu::{FLOAT_FORMAT, PICTURE_FORMAT, extent};
pub use raster::Viewport;
pub(super) use raster::clear_colour;
pub(super) use read_back::fetch;
pub use timer::GpuTimer;
pub use watchdog::BudgetCheck;
pub(super) use watchdog::LoopWatchdog;
