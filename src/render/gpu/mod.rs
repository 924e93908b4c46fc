//! The compute-shader raycaster, the sprite batch, and the device that they run on.

mod adapters;
mod atlas;
mod batch;
mod bindings;
mod device;
mod pipelines;
mod presenter;
mod raster;
mod raycaster;
mod sprites;
mod stopwatch;
mod target;
mod tiles;
mod uniforms;
mod uploader;
mod world;

pub use adapters::{AdapterChoice, Adapters, describe};
pub use batch::Batch;
pub(super) use device::keep_or_make;
pub use device::{Gpu, GpuError};
pub use pipelines::{Method, Shape};
pub use presenter::Presenter;
pub use raster::Viewport;
pub(super) use raster::clear_colour;
pub use raycaster::Raycaster;
pub use stopwatch::Stopwatch;
pub(super) use target::fetch;
pub use uploader::Uploader;
