//! The stock look of `shaders/hooks/`, in the form `texel * light + fog`. The tests that hold the
//! CPU's picture against the GPU's keep the two alike.

use glam::Vec3;

use crate::level::{Ceiling, Rgb};
use crate::render::unit_colour;
use crate::scene::Vista;

const FAR_LIGHT: f32 = 0.5;
const HALF_LIGHT_DEPTH_INDOORS: f32 = 7.0;
const HALF_LIGHT_DEPTH_OUTDOORS: f32 = 16.0;
const CONTACT_SHADE: f32 = 0.42;
/// By face: north, south, west, east.
const FACE_LIGHT: [Vec3; 4] = [
    Vec3::new(0.86, 0.84, 0.88),
    Vec3::new(0.93, 0.90, 0.90),
    Vec3::new(1.00, 0.98, 0.94),
    Vec3::new(0.68, 0.69, 0.78),
];
const GRADIENT_SLOPE: f32 = 0.45;
pub const SHELTER_REACH: f32 = 0.4;
pub const SKY_HAZE_HEIGHT: f32 = 0.12;

/// What light and air do to a texel at one depth.
#[derive(Clone, Copy)]
pub struct Shade {
    pub light: f32,
    pub fog: Vec3,
}

#[derive(Clone, Copy)]
pub struct Look {
    flat: bool,
    half_light_depth: f32,
    fog_density: f32,
    pub fog_colour: Vec3,
}

impl Look {
    pub fn new(vista: &Vista, flat: bool) -> Self {
        let (scenery, fog) = (&vista.scenery, vista.fog());
        Self {
            flat,
            half_light_depth: match scenery.ceiling {
                Ceiling::Roof(_) => HALF_LIGHT_DEPTH_INDOORS,
                Ceiling::Sky(_) => HALF_LIGHT_DEPTH_OUTDOORS,
            },
            fog_density: if flat { 0.0 } else { fog.distance.recip() },
            fog_colour: unit_colour(fog.colour),
        }
    }

    pub fn shade(&self, depth: f32, glows: bool) -> Shade {
        let reach = depth / self.half_light_depth;
        let brightness = match self.flat || glows {
            true => 1.0,
            false => FAR_LIGHT + (1.0 - FAR_LIGHT) / (1.0 + reach * reach),
        };
        let fogged = (depth * self.fog_density).min(1.0);
        let clear = match glows {
            true => 1.0 - fogged.powi(4),
            false => (1.0 - fogged).powi(2),
        };
        Shade {
            light: brightness * clear,
            fog: self.fog_colour * (1.0 - clear),
        }
    }

    pub fn face_light(&self, face: usize) -> Vec3 {
        if self.flat {
            Vec3::ONE
        } else {
            FACE_LIGHT[face]
        }
    }

    /// How much darker it is where a wall meets the floor.
    pub fn contact_shade(&self) -> f32 {
        if self.flat { 0.0 } else { CONTACT_SHADE }
    }

    pub fn has_fog(&self) -> bool {
        self.fog_density > 0.0
    }

    /// A gradient's colour at `slope` from the horizon.
    pub fn paint(&self, near: Rgb, far: Rgb, slope: f32) -> Vec3 {
        let nearer = if self.flat {
            1.0
        } else {
            (slope / GRADIENT_SLOPE).min(1.0)
        };
        unit_colour(far).lerp(unit_colour(near), nearer)
    }
}
