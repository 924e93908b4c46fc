//! Paints the faces of a cube map from a function of direction, so that they meet without seams.

use glam::{Vec2, Vec3, Vec4, vec3};
use image::RgbaImage;
use rayon::prelude::*;

use super::paint::{antialiased, centre, opaque, texels};

const FACES: usize = 6;
/// The side of a face in the coarse copy that is blurred, in texels.
const COARSE_SIZE: u32 = 16;
/// Samples along each side of a coarse texel.
const COARSE_SAMPLES: u32 = 6;
/// The cosine of the blur's radius, which is 23 degrees.
const BLUR_COSINE: f32 = 0.92;

/// The six faces of a view.
pub fn faces(size: u32, view: fn(Vec3) -> Vec3) -> Vec<RgbaImage> {
    (0..FACES)
        .map(|face| antialiased(size, |uv| view(direction(face, uv))))
        .collect()
}

/// The six faces of a view that is blurred over the sphere, across the faces' edges too.
pub fn blurred_faces(size: u32, view: fn(Vec3) -> Vec3) -> Vec<RgbaImage> {
    let coarse: Vec<_> = (0..FACES)
        .into_par_iter()
        .flat_map_iter(|face| grid(COARSE_SIZE).map(move |uv| coarse_texel(face, uv, view)))
        .collect();
    let blur = |towards: Vec3| {
        let mut sum = Vec4::ZERO;
        for &(direction, light) in &coarse {
            let nearness = direction.dot(towards) - BLUR_COSINE;
            if nearness > 0.0 {
                sum += light * nearness * nearness;
            }
        }
        opaque((sum.truncate() / sum.w).map(f32::sqrt))
    };
    (0..FACES)
        .map(|face| texels(size, |x, y| blur(direction(face, centre(x, y, size)))))
        .collect()
}

/// A coarse texel's direction, and its roughly linear colour and a 1, weighted by its solid angle.
fn coarse_texel(face: usize, uv: Vec2, view: fn(Vec3) -> Vec3) -> (Vec3, Vec4) {
    let sample = |within: Vec2| {
        let colour = view(direction(face, uv + (within - 0.5) / COARSE_SIZE as f32)).min(Vec3::ONE);
        (colour * colour).extend(1.0)
    };
    let direction = direction(face, uv);
    let solid_angle = direction.abs().max_element().powi(3);
    (
        direction,
        grid(COARSE_SAMPLES).map(sample).sum::<Vec4>() * solid_angle,
    )
}

/// The centres of all texels of a square.
fn grid(size: u32) -> impl Iterator<Item = Vec2> {
    (0..size * size).map(move |index| centre(index % size, index / size, size))
}

/// The unit vector through a point of a face, by OpenGL's convention.
fn direction(face: usize, uv: Vec2) -> Vec3 {
    let Vec2 { x: s, y: t } = uv * 2.0 - 1.0;
    let on_cube = match face {
        0 => vec3(1.0, -t, -s),
        1 => vec3(-1.0, -t, s),
        2 => vec3(s, 1.0, t),
        3 => vec3(s, -1.0, -t),
        4 => vec3(s, -t, 1.0),
        _ => vec3(-s, -t, -1.0),
    };
    on_cube.normalize()
}
