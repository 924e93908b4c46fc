//! One row of a patch of the light map, as a structure of arrays, so that the compiler can work on
//! several samples at once.
//!
//! A patch is the grid of light samples on one surface of one cell. A flame is one of the two
//! brightness curves that flickering lamps follow, and the sign of a share says which.

use std::array::from_fn;

use glam::Vec3;

use super::layout::{MAX_LIGHT, SAMPLES};

/// A number for each sample of a row.
pub type Scalars = [f32; SAMPLES];
/// A vector or a colour for each sample of a row: the first components, the second and the third.
pub type Vectors = [Scalars; 3];

/// Returns `vector` for every sample.
#[inline(always)]
pub fn repeated(vector: Vec3) -> Vectors {
    [
        [vector.x; SAMPLES],
        [vector.y; SAMPLES],
        [vector.z; SAMPLES],
    ]
}

/// Returns the dot product of each of `vectors` with `other`.
#[inline(always)]
pub fn dot([x, y, z]: &Vectors, other: Vec3) -> Scalars {
    from_fn(|n| x[n] * other.x + y[n] * other.y + z[n] * other.z)
}

/// Converts a vector for each sample to a structure of arrays.
#[inline(always)]
pub fn split(vectors: [Vec3; SAMPLES]) -> Vectors {
    [
        from_fn(|n| vectors[n].x),
        from_fn(|n| vectors[n].y),
        from_fn(|n| vectors[n].z),
    ]
}

/// The light that has been added up at the samples of one row.
#[derive(Clone, Copy, Default)]
pub struct SampleRow {
    light: Vectors,
    /// The brightness that flickers, with the sign of its flame.
    flickering: Scalars,
    /// The sum of the directions towards the sources, each times its brightness.
    direction: Vectors,
}

impl SampleRow {
    /// Returns samples with ambient light only, which comes from above.
    #[inline(always)]
    pub fn ambient(light: Vectors) -> Self {
        let from_above = dot(&light, Vec3::splat(0.5));
        Self {
            light,
            flickering: [0.0; SAMPLES],
            direction: [[0.0; SAMPLES], [0.0; SAMPLES], from_above],
        }
    }

    /// Adds `colours` times `strengths`, which come from `directions`. `flicker` is the share of
    /// that light which flickers, with the sign of its flame.
    #[inline(always)]
    pub fn add(
        &mut self,
        colours: &Vectors,
        strengths: Scalars,
        directions: &Vectors,
        flicker: f32,
    ) {
        let sums = dot(colours, Vec3::ONE);
        for axis in 0..3 {
            self.light[axis] = from_fn(|n| self.light[axis][n] + colours[axis][n] * strengths[n]);
            self.direction[axis] = from_fn(|n| {
                self.direction[axis][n] + directions[axis][n] * (sums[n] * strengths[n])
            });
        }
        self.flickering = from_fn(|n| self.flickering[n] + flicker * (sums[n] * strengths[n]));
    }

    /// Returns the light map's texels, with the light multiplied by `unoccluded`.
    pub fn texels(&self, unoccluded: Scalars) -> [u32; SAMPLES] {
        let ([red, green, blue], brightness) = (&self.light, self.brightness());
        from_fn(|n| {
            let level = |light: f32| byte(light * unoccluded[n] * (255.0 / MAX_LIGHT));
            level(red[n])
                | level(green[n]) << 8
                | level(blue[n]) << 16
                | signed_byte(self.flickering[n] / brightness[n]) << 24
        })
    }

    /// Returns the texels that say where the light comes from, along a face's `right` and upwards.
    pub fn direction_texels(&self, right: Vec3) -> [u32; SAMPLES] {
        let (across, brightness) = (dot(&self.direction, right), self.brightness());
        from_fn(|n| {
            signed_byte(across[n] / brightness[n])
                | signed_byte(self.direction[2][n] / brightness[n]) << 8
        })
    }

    #[inline(always)]
    fn brightness(&self) -> Scalars {
        dot(&self.light, Vec3::ONE).map(|sum| sum + 1e-6)
    }
}

/// Rounds a number that is not negative, and limits it to 255.
#[inline(always)]
pub fn byte(level: f32) -> u32 {
    // Adding 2^23 leaves the rounded value in the lowest bits. Unlike `as`, that is vectorised.
    let limited = if level < 255.0 { level } else { 255.0 };
    (limited + 8_388_608.0).to_bits() & 0xff
}

/// Converts a number from -1 to 1, of which 0 becomes 128.
#[inline(always)]
fn signed_byte(share: f32) -> u32 {
    byte(128.0 + 127.0 * share)
}
