//! The two raycasters, `gpu` and `cpu`, which draw the same picture, and the parts that they share.

pub mod cpu;
pub mod gpu;

pub(super) mod agreement;
pub mod billboards;
pub(super) mod camera;
pub mod cells;
pub mod light;
pub(super) mod mips;
pub(super) mod nearest;
pub(super) mod options;
mod pictures;
mod solid;
mod surface_class;
mod sway;
