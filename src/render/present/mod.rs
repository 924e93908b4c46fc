//! Gets a finished picture onto a texture: uploads the CPU's frames, and scales any frame to the window.

mod presenter;
mod uploader;

pub use presenter::Presenter;
pub use uploader::Uploader;
