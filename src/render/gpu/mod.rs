//! The compute-shader raycaster, and the device that it runs on.

mod adapters;
mod atlas;
mod bindings;
mod device;
mod pipelines;
mod presenter;
mod raycaster;
mod sprites;
mod stopwatch;
mod target;
mod tiles;
mod uniforms;
mod uploader;
mod world;

pub use adapters::{AdapterChoice, Adapters, describe};
pub use device::{Gpu, GpuError};
pub use pipelines::{Method, Shape};
pub use presenter::Presenter;
pub use raycaster::Raycaster;
pub use stopwatch::Stopwatch;
pub use uploader::Uploader;
