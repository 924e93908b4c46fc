//! Rendering: turns a scene into pixels, or into text for a terminal. It depends on no game.
//!
//! [`Compositor`] draws a whole frame: the world by a raycaster or the sprite batch, then the effects,
//! then the HUD.

pub mod batch;
mod compositor;
pub mod device;
pub mod effects;
mod mod_program;
pub mod present;
pub mod raycast;
mod raycasters;
mod settings;
mod shader;
mod shader_set;
#[cfg(test)]
mod tests;
pub mod textual;
mod unwind;

pub use compositor::Compositor;
pub use raycast::agreement::Agreement;
pub use raycast::camera::{SKY_SLOPE, sky_repeats};
pub use raycast::options::Options;
pub use raycasters::RaycastTimes;
pub use settings::{RenderSettings, Timing};
pub use shader_set::ShaderSet;

pub use crate::scene::{Pixels, Quality, Renderer};

/// Converts a level's 8-bit colour to channels from 0 to 1.
fn unit_colour(rgb: crate::art::Rgb) -> glam::Vec3 {
    glam::Vec3::from(rgb.map(f32::from)) / 255.0
}
