//! The drawing library that every picture is made with.
//!
//! A [`shape::Shape`] is a set of pixels. A [`canvas::Canvas`] fills and shades shapes in colours
//! from the [`palette`]. Characters are written as ASCII art, which [`sprite`] parses.

pub mod canvas;
pub mod curves;
pub mod flame;
pub mod palette;
pub mod random;
pub mod shading;
pub mod shape;
pub mod sprite;
