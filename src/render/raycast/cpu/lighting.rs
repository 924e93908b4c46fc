//! The CPU raycaster's lighting and fog, in the form `texel * light + fog`.
//!
//! It repeats the stock shader hooks of `shaders/hooks/`. Change both together, or the tests that
//! compare the CPU's image with the GPU's fail.

use glam::Vec3;

use super::colour::scaled;
use super::simd::Floats;
use crate::art::Rgb;
use crate::level::Fog;
use crate::render::raycast::light::layout::FACE_LIGHT;
use crate::render::unit_colour;
use crate::scene::FirstPersonScene;

/// The brightness at an infinite depth, from 0 to 1.
const FAR_LIGHT: f32 = 0.5;
/// The depth in cells at which the brightness is halfway from 1 to [`FAR_LIGHT`].
const HALF_LIGHT_DEPTH_INDOORS: f32 = 7.0;
const HALF_LIGHT_DEPTH_OUTDOORS: f32 = 16.0;
/// The fraction of the light that ambient occlusion removes where a wall meets the floor.
const CONTACT_SHADE: f32 = 0.42;
/// The slope from the horizon at which a floor or ceiling gradient reaches its near colour.
const GRADIENT_SLOPE: f32 = 0.45;
/// How far the haze reaches up from the horizon, as a fraction of the sky texture's height.
pub const SKY_HAZE_HEIGHT: f32 = 0.12;

/// The terms of `texel * light + fog` at one depth, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Shade {
    pub light: f32,
    pub fog: Vec3,
}

/// The lighting and fog parameters of one frame.
#[derive(Clone, Copy)]
pub struct Lighting {
    flat: bool,
    /// Whether a light map gives the light, so that depth and direction do not.
    is_mapped: bool,
    half_light_depth: f32,
    /// The fog of the areas that have none of their own.
    pub haze: Haze,
}

/// Fog, in the form that shading needs.
#[derive(Clone, Copy)]
pub struct Haze {
    pub colour: Vec3,
    /// 1 / the depth in cells at which it hides everything, or 0 for clear air.
    pub density: f32,
}

impl From<Fog> for Haze {
    #[inline(always)]
    fn from(fog: Fog) -> Self {
        Self {
            colour: unit_colour(fog.colour),
            density: fog.distance.recip(),
        }
    }
}

impl Lighting {
    /// With `flat`, all shading, fog and gradients are off.
    pub fn new(scene: &FirstPersonScene, flat: bool) -> Self {
        Self {
            flat,
            is_mapped: scene.map.lighting.is_some(),
            half_light_depth: match scene.map.has_sky() {
                true => HALF_LIGHT_DEPTH_OUTDOORS,
                false => HALF_LIGHT_DEPTH_INDOORS,
            },
            haze: scene.fog().into(),
        }
    }

    /// Returns the light and fog at `depth` cells, in an area that may have its own `haze`. A
    /// sprite that `glows` is not darkened by distance, and shows farther through fog.
    #[inline(always)]
    pub fn shade(&self, depth: f32, haze: Option<Haze>, glows: bool) -> Shade {
        let relative_depth = depth / self.half_light_depth;
        let brightness = match self.flat || self.is_mapped || glows {
            true => 1.0,
            false => FAR_LIGHT + (1.0 - FAR_LIGHT) / (1.0 + relative_depth * relative_depth),
        };
        let haze = haze.unwrap_or(self.haze);
        let fogged = if self.flat {
            0.0
        } else {
            (depth * haze.density).min(1.0)
        };
        let clear = match glows {
            true => 1.0 - fogged.powi(4),
            false => (1.0 - fogged).powi(2),
        };
        Shade {
            light: brightness * clear,
            fog: haze.colour * (1.0 - clear),
        }
    }

    /// Like [`Self::shade`] for eight points of a wall. Returns their light and their fog's
    /// channels.
    #[inline(always)]
    pub fn shades<F: Floats>(&self, depths: F, haze: Option<Haze>) -> (F, [F; 3]) {
        let (haze, one) = (haze.unwrap_or(self.haze), F::splat(1.0));
        let reach = one - (depths * F::splat(if self.flat { 0.0 } else { haze.density })).min(one);
        let mut light = reach * reach;
        let fogged = one - light;
        if !self.flat && !self.is_mapped {
            let relative = depths * F::splat(self.half_light_depth.recip());
            light = light
                * (F::splat(FAR_LIGHT) + F::splat(1.0 - FAR_LIGHT) / (one + relative * relative));
        }
        (light, scaled(haze.colour, fogged))
    }

    /// Returns the even or ambient light on a wall face: 0 is north, 1 south, 2 west and 3 east.
    pub fn face_light(&self, face: usize) -> Vec3 {
        if self.flat {
            Vec3::ONE
        } else {
            FACE_LIGHT[face]
        }
    }

    /// Returns the fraction of the light that is lost where a wall meets the floor.
    pub fn contact_shade(&self) -> f32 {
        if self.flat { 0.0 } else { CONTACT_SHADE }
    }

    pub fn has_fog(&self) -> bool {
        self.haze.density > 0.0 && !self.flat
    }

    /// Returns the colour of a floor or ceiling gradient at `slope` from the horizon, with channels
    /// from 0 to 1.
    pub fn gradient_colour(&self, near: Rgb, far: Rgb, slope: f32) -> Vec3 {
        let nearer = if self.flat {
            1.0
        } else {
            (slope / GRADIENT_SLOPE).min(1.0)
        };
        unit_colour(far).lerp(unit_colour(near), nearer)
    }
}
