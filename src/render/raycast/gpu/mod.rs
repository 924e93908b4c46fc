//! The GPU raycaster: uploads a map once, and draws each frame with the compute passes of
//! `shaders/raycast/`.

mod atlas;
pub(in crate::render) mod grade;
mod grates;
mod groups;
mod materials;
mod modded;
mod nearby;
mod passes;
pub(in crate::render) mod pipelines;
mod raycaster;
mod sprites;
mod target;
mod tiles;
mod uniforms;
mod uploaded_light;
mod uploaded_map;
mod workgroup_sizes;

pub(in crate::render) use modded::ModdedRaycaster;
pub use passes::{CustomPasses, Dispatch, Pass};
pub use raycaster::Raycaster;
pub use workgroup_sizes::WorkgroupSizes;
