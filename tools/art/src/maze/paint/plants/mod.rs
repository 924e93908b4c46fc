//! Plants that paint brings into bloom. Each is drawn from its growth: 0 is withered, 1 full bloom.

mod cherry;
mod fungus;
mod parts;
mod roses;
mod stemmed;

pub use cherry::blossom;
pub use fungus::fungus;
pub use roses::roses;
pub use stemmed::{flowers, reeds, sunflowers};

use crate::draw::canvas::Canvas;

/// Returns the five frames of a plant, from withered to full bloom.
pub fn stages(draw: fn(f32) -> Canvas) -> Canvas {
    Canvas::side_by_side(&[0.0, 0.25, 0.5, 0.75, 1.0].map(draw))
}
