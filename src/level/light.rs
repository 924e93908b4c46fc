//! [`Lighting`]: the ambient light, the sun and the lamps of a first-person level.

use std::sync::Arc;

use glam::{DVec2, Vec2};

use crate::art::Rgb;

/// How fast an orbiting sprite goes round, in cells per second.
const ORBIT_SPEED: f64 = 0.9;

/// The lights of a lit level. A colour of 255 shows a texel as it is in its picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    /// The light where no lamp reaches, in the areas that have no ambient light of their own.
    pub ambient: Rgb,
    pub sun: Option<Sun>,
    /// Shared, since a map is copied whenever one of its floors moves.
    pub lamps: Arc<Vec<Lamp>>,
}

/// A directional light, which shines wherever the sky is open towards it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sun {
    pub colour: Rgb,
    /// Where it stands, in degrees clockwise from north.
    pub heading: f32,
    /// Degrees above the horizon, from 5 to 85.
    pub elevation: f32,
}

/// A point light that belongs to a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// The index of its sprite among the level's props. The lamp goes out when that is picked up.
    pub prop: u32,
    /// In cells. For a lamp that moves, the centre of its orbit.
    pub position: DVec2,
    /// In cells above the default floor.
    pub height: f32,
    pub colour: Rgb,
    /// The distance, in cells, at which its light has faded to nothing.
    pub radius: f32,
    /// From 0 for a steady light to 1 for a flame in a draught.
    pub flicker: f32,
    /// The radius, in cells, of the circle that it moves on. 0 if it stands still.
    pub orbit: f32,
}

/// Returns the offset from `centre`, at `seconds` of game time, of a sprite or lamp that orbits it
/// at `radius` cells. The centre also sets the phase, so that neighbours are out of step.
#[inline]
pub fn orbit_offset(centre: DVec2, radius: f32, seconds: f64) -> Vec2 {
    if radius == 0.0 {
        return Vec2::ZERO;
    }
    let angle = centre.dot(DVec2::new(2.4, 1.7)) + seconds * ORBIT_SPEED / f64::from(radius);
    DVec2::from(libm::sincos(angle)).as_vec2() * radius
}
