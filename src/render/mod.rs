//! Turns a scene into pixels. Knows no game.

mod agreement;
pub mod billboards;
mod camera;
mod cells;
mod compositor;
pub mod cpu;
pub mod gpu;
mod look;
mod manner;
mod mips;
mod options;
mod raycasters;
mod shader;
mod sway;
#[cfg(test)]
mod tests;
pub mod textual;
mod unwind;

pub use agreement::Agreement;
pub use camera::{SKY_SLOPE, sky_repeats};
pub use compositor::Compositor;
pub use look::Look;
pub use manner::{Manner, Pixels, Timing};
pub use options::{Options, Quality, Renderer};

/// A level's colour with each channel from 0 to 1.
fn unit_colour(rgb: crate::level::Rgb) -> glam::Vec3 {
    glam::Vec3::from(rgb.map(f32::from)) / 255.0
}
