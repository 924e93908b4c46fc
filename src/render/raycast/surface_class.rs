//! How a pixel's depth also says what the pixel shows, for the colour grade. The lowest three bits
//! of the `f32` hold its class, and the next three tell a mod's effects about doors and grates, as
//! `put_depth` in `shaders/raycast/scene.wgsl` writes them.
//!
//! The colour grade is a post-process that recolours each class of surface with a tone of its own.

use crate::scene::{ColourGrade, SurfaceClass, Tones};

/// The bits of a depth that hold the class.
pub const BITS: u32 = 7;
/// Those, and the bits for a door, a grate, and one of them that points west or east.
pub const TAG_BITS: u32 = 63;
pub const DOOR: u32 = 8;
pub const GRATE: u32 = 16;
pub const POINTS_ALONG_X: u32 = 32;

/// Returns the class of the surfaces that have the tone at `index` in a [`ColourGrade`]. It is 0
/// for the sky, whose depth then stays exact.
#[inline(always)]
pub const fn of_tone(index: u32) -> u32 {
    (index + 1) & BITS
}

/// The class of ceilings and the sky.
pub const OVERHEAD: u32 = of_tone(SurfaceClass::Overhead as u32);
pub const FLOOR: u32 = of_tone(SurfaceClass::Floor as u32);
pub const DOOR_OR_SPRITE: u32 = of_tone(SurfaceClass::DoorOrSprite as u32);
pub const SECRET_DOOR: u32 = of_tone(SurfaceClass::SecretDoor as u32);

/// Returns the bits of `depth` with `class` in them.
#[inline(always)]
pub fn tagged(depth: f32, class: u32) -> u32 {
    depth.to_bits() & !TAG_BITS | class
}

/// Returns the tones of `grade` in the order of their classes.
pub fn tones(grade: &ColourGrade) -> Tones {
    let mut tones = grade.tones;
    tones.rotate_right(1);
    tones
}
