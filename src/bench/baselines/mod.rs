//! What the two raycasters are measured against: classic raycasters, and plain fills of the frame.

pub(super) mod dda;
pub(super) mod fill;
pub mod gpu;
pub(super) mod textbook;
pub(super) mod tuned;
