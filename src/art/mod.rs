//! Art: decodes pictures, and holds the 2D sprites, animations and fonts.

pub mod picture;
mod sprites;
pub mod stand_ins;

pub use picture::{Picture, Rgb, Role, decode_picture, has_picture_extension};
pub use sprites::{AnimationEnd, AnimationId, Font, FrameId, SpriteLibrary};
