//! Adds up the light on one patch of the light map: a grid of samples on one side of one cell.
//!
//! A source is a lamp or the sun. Most patches are wholly lit or wholly shadowed by each, which a
//! few probe rays show. Only the others get a ray for each sample, and several for a sample on the
//! edge of a shadow.

use std::array::from_fn;

use glam::{Vec2, Vec3};

use super::layout::SAMPLES;
use super::samples::{SampleRow, Scalars, Vectors, dot, repeated, split};
use super::shadows::Shadows;

/// The share of a lamp's light, and of the sun's, that a surface takes even at a grazing angle. A
/// lamp stands only half a cell above the floor, so Lambert's law alone would leave that dark.
const LAMP_WRAP: f32 = 0.55;
const SUN_WRAP: f32 = 0.4;
/// The extra light right beside a lamp, as a multiple of its colour.
const HOT_SPOT: f32 = 0.8;
/// How far the outer samples stay inside their cell, in cells.
pub const INSET: f32 = 0.004;
/// The greatest distance between two probe rays, in cells.
const PROBE_SPACING: f32 = 0.6;
/// Where a sample on a shadow's edge gets more rays, in units of the samples' spacing.
const EDGE_RAYS: [[f32; 2]; 4] = [[-0.12, -0.37], [0.37, -0.12], [0.12, 0.37], [-0.37, 0.12]];

/// A light, placed relative to the origin of the [`Shadows`].
#[derive(Clone, Copy)]
pub struct Source {
    pub shape: Shape,
    pub colour: Vec3,
    /// The share of it that flickers, with the sign of its flame.
    pub flicker: f32,
}

/// Where a [`Source`] shines from. Lengths are in cells.
#[derive(Clone, Copy)]
pub enum Shape {
    Lamp {
        position: Vec3,
        radius: f32,
    },
    /// `direction` is a unit vector towards the sun. Nothing casts a shadow from above the height
    /// `ceiling`, or from farther away than `reach`.
    Sun {
        direction: Vec3,
        ceiling: f32,
        reach: f32,
    },
}

impl Shape {
    /// Returns the factors for the source's colour at `points`, on a surface that faces it, and the
    /// unit vectors towards it. `shaders/raycast/light_map.wgsl` does the same for moving lamps.
    #[inline(always)]
    fn light_at(self, points: &Vectors, normal: Vec3) -> (Scalars, Vectors) {
        match self {
            Self::Lamp { position, radius } => {
                let offsets: Vectors =
                    from_fn(|axis| points[axis].map(|place| position[axis] - place));
                let [x, y, z] = &offsets;
                let squared: Scalars = from_fn(|n| x[n] * x[n] + y[n] * y[n] + z[n] * z[n] + 1e-6);
                let inverse = squared.map(|squared| squared.sqrt().recip());
                let towards: Vectors = from_fn(|axis| from_fn(|n| offsets[axis][n] * inverse[n]));
                let (cosines, per_squared) = (dot(&towards, normal), (radius * radius).recip());
                let strength = |n: usize| {
                    let fade = (1.0 - squared[n] * per_squared).max(0.0);
                    fade * fade
                        * (LAMP_WRAP + (1.0 - LAMP_WRAP) * cosines[n])
                        * (1.0 + HOT_SPOT / (1.0 + squared[n]))
                };
                (from_fn(strength), towards)
            }
            Self::Sun { direction, .. } => (
                [sun_strength(direction.dot(normal)); SAMPLES],
                repeated(direction),
            ),
        }
    }

    /// Returns the shadow ray from `point`.
    #[inline(always)]
    fn ray_from(self, point: Vec3) -> Vec3 {
        match self {
            Self::Lamp { position, .. } => position - point,
            Self::Sun {
                direction,
                ceiling,
                reach,
            } => direction * ((ceiling - point.z) / direction.z).clamp(1e-3, reach),
        }
    }
}

/// Returns the factor for the sun's colour on a surface, from the cosine of its angle of incidence.
#[inline(always)]
pub fn sun_strength(cosine: f32) -> f32 {
    SUN_WRAP + (1.0 - SUN_WRAP) * cosine
}

/// The places of a patch's samples, in cells from the origin of the [`Shadows`].
#[derive(Clone, Copy)]
pub struct Patch {
    /// The first sample.
    pub corner: Vec3,
    /// From one sample to the next in a row, and from one row to the next.
    pub across: Vec3,
    pub up: Vec3,
    /// The number of rows, each of [`SAMPLES`] samples.
    pub rows: usize,
    pub normal: Vec3,
    /// The corners of the box that the samples are moved into, which lies just off the surface.
    pub bounds: [Vec3; 2],
}

impl Patch {
    /// Returns the point at `place`, which counts samples across and up, wherever that is.
    #[inline(always)]
    fn unbounded(&self, place: Vec2) -> Vec3 {
        self.corner + self.across * place.x + self.up * place.y
    }

    /// Returns the positions of the samples of one row.
    #[inline(always)]
    pub fn points(&self, row: usize) -> Vectors {
        let (first, [low, high]) = (self.corner + self.up * row as f32, self.bounds);
        from_fn(|axis| {
            from_fn(|n| {
                (first[axis] + self.across[axis] * n as f32)
                    .max(low[axis])
                    .min(high[axis])
            })
        })
    }

    /// Returns where the shadow ray for `place` starts. That may be past the patch's border, so
    /// that a shadow's edge is filtered alike on both sides of it, but not inside anything solid.
    #[inline(always)]
    fn ray_start(&self, place: Vec2, shadows: &Shadows) -> Vec3 {
        let point = self.unbounded(place);
        let inside = point.max(self.bounds[0]).min(self.bounds[1]);
        // A face keeps to its heights, since the ceiling above it may have no thickness.
        let point = point.with_z(inside.z);
        match point == inside || shadows.is_inside_solid(point) {
            true => inside,
            false => point,
        }
    }

    /// Whether any of the patch can be lit by `shape`, shadows aside.
    fn faces(&self, shape: Shape) -> bool {
        match shape {
            Shape::Lamp { position, radius } => {
                let nearest = position.max(self.bounds[0]).min(self.bounds[1]);
                (position - nearest).dot(self.normal) > 0.0
                    && position.distance_squared(nearest) < radius * radius
            }
            Shape::Sun { direction, .. } => direction.dot(self.normal) > 0.02,
        }
    }
}

/// Adds the light of `source` to `samples`, which are the patch's row by row.
pub fn add_light(patch: &Patch, source: &Source, shadows: &Shadows, samples: &mut [SampleRow]) {
    if !patch.faces(source.shape) {
        return;
    }
    let trace = |place: Vec2| {
        let start = patch.ray_start(place, shadows);
        shadows.trace(start, source.shape.ray_from(start))
    };
    let mut add = |row: usize, colours: &Vectors| {
        let (strengths, directions) = source.shape.light_at(&patch.points(row), patch.normal);
        samples[row].add(colours, strengths, &directions, source.flicker);
    };

    let extent = Vec2::new(SAMPLES as f32, patch.rows as f32);
    let gaps = ((patch.up.length() * extent.y / PROBE_SPACING) as usize + 1).min(patch.rows);
    let probe =
        |n: usize| Vec2::new((n % 3) as f32 / 2.0, (n / 3) as f32 / gaps as f32) * extent - 0.5;
    let first = trace(probe(0));
    if !first.meets_door && (1..3 * (gaps + 1)).all(|n| trace(probe(n)) == first) {
        if first.colour != Vec3::ZERO {
            let colours = repeated(source.colour * first.colour);
            (0..patch.rows).for_each(|row| add(row, &colours));
        }
        return;
    }

    // Each sample stands for the square between four of these rays.
    let corners_below = |row: usize| -> [Vec3; SAMPLES + 1] {
        from_fn(|column| trace(Vec2::new(column as f32, row as f32) - 0.5).colour)
    };
    let mut below = corners_below(0);
    for row in 0..patch.rows {
        let above = corners_below(row + 1);
        let passed = |column: usize| {
            let corners = [
                below[column],
                below[column + 1],
                above[column],
                above[column + 1],
            ];
            if corners.iter().all(|&corner| corner == corners[0]) {
                return corners[0];
            }
            let centre = Vec2::new(column as f32, row as f32);
            let inner = EDGE_RAYS.map(|offset| trace(centre + Vec2::from(offset)).colour);
            0.15 * inner.iter().sum::<Vec3>() + 0.1 * corners.iter().sum::<Vec3>()
        };
        add(
            row,
            &split(from_fn(|column| source.colour * passed(column))),
        );
        below = above;
    }
}
