//! Puts a scene's paint into the light map of a grey map.
//!
//! A splat's pigment tints the light of the samples that it covers. Whether a surface shows its
//! colours goes into their alpha, which falls from 128 to 1 across the paint's edge as a distance
//! field does, so that the raycasters can draw that edge far more sharply than the samples lie. A
//! patch is the grid of samples on one surface of one cell.

use std::array::from_fn;

use glam::{IVec2, Vec2, Vec3};

use super::layout::{MAX_LIGHT, SAMPLES};
use super::samples::{Scalars, Vectors, byte};
use crate::level::{Cell, Map};
use crate::render::unit_colour;
use crate::scene::{LUMA, PIGMENTS, Paint, Splat};

/// The alpha changes within this many cells of the paint's edge.
const EDGE_REACH: f32 = 0.25;
/// How far the edge of a splat strays from a circle, as a fraction of its radius.
const SPLAT_RAGGEDNESS: f32 = 0.2;
/// How far the edge of a wash strays, in cells.
const WASH_RAGGEDNESS: f32 = 0.14;
/// The length of the longest drip, as a multiple of its splat's radius.
const DRIP_LENGTH: f32 = 1.7;
/// How strongly dry pigment tints the light at a splat's edge and at its centre, where the surface's
/// own colours show best. Wet pigment tints it fully.
const TINT_AT_EDGE: f32 = 0.85;
const TINT_AT_CENTRE: f32 = 0.5;
/// The light that dry and wet pigment gives, so that it shows in the dark.
const GLOW: [f32; 2] = [0.22, 0.9];

/// How much of a patch shows its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Coverage {
    #[default]
    None,
    Part,
    All,
}

/// A splat as it looks in this frame. Lengths are in cells from the corner of the cell being painted.
#[derive(Clone, Copy)]
struct Stain {
    centre: Vec3,
    radius: f32,
    drip_length: f32,
    /// From 1 when it lands to 0 when it is dry.
    wetness: f32,
    pigment: Vec3,
    /// When it landed. Newer paint lies on top.
    tick: u64,
}

/// The paint that reaches the surfaces which face one cell.
#[derive(Default)]
pub struct CellPaint {
    cell: IVec2,
    /// The wash at the cell's corners, the middles of its sides and its centre, from 0 to 1.
    washes: [[f32; 3]; 3],
    stains: Vec<Stain>,
    /// Those of `stains` that touch the patch being painted.
    touching: Vec<Stain>,
}

impl CellPaint {
    /// Collects the paint of `cell` and of the eight around it. None comes through a wall.
    pub fn gather(&mut self, paint: &Paint, map: &Map, cell: IVec2) {
        let is_wall = |at| map.grid.get(at).is_none_or(Cell::is_wall);
        let is_joined = |offset: IVec2| {
            let is_open = |offset| !is_wall(cell + offset);
            is_wall(cell)
                || (is_open(offset) && (is_open(offset.with_x(0)) || is_open(offset.with_y(0))))
        };
        self.cell = cell;
        self.stains.clear();
        let washes: [[_; 3]; 3] = from_fn(|y| {
            from_fn(|x| {
                let offset = IVec2::new(x as i32, y as i32) - 1;
                is_joined(offset).then(|| {
                    let splats = paint.splats(cell + offset);
                    self.stains
                        .extend(splats.map(|splat| Stain::of(splat, paint.tick, cell)));
                    f32::from(paint.wash(cell + offset)) / 255.0
                })
            })
        });
        self.stains
            .sort_unstable_by_key(|stain| (stain.tick, stain.pigment.y.to_bits()));
        self.washes = from_fn(|y| {
            from_fn(|x| {
                let touching = [washes[1][1], washes[1][x], washes[y][1], washes[y][x]]
                    .into_iter()
                    .flatten();
                touching.clone().sum::<f32>() / touching.count() as f32
            })
        });
    }

    /// Paints one patch. Its first sample is at `corner`, in cells from the cell's own corner, and
    /// `across` and `up` lead to the next in a row and to the next row. `rows` pairs each row of
    /// unpainted texels with the row to fill.
    pub fn apply<'a>(
        &mut self,
        [corner, across, up]: [Vec3; 3],
        rows: impl ExactSizeIterator<Item = (&'a [u32; SAMPLES], &'a mut [u32; SAMPLES])>,
    ) -> Coverage {
        let far = corner + across * (SAMPLES - 1) as f32 + up * (rows.len() - 1) as f32;
        let (bounds, is_upright) = ([corner.min(far), corner.max(far)], up.z != 0.0);
        self.touching.clear();
        self.touching.extend(
            self.stains
                .iter()
                .filter(|stain| stain.touches(bounds, is_upright)),
        );
        let washes = self.washes.as_flattened();
        let is_even = washes == [0.0; 9] || washes == [1.0; 9];
        if self.touching.is_empty() && is_even {
            let is_washed = washes[0] == 1.0;
            for (unpainted, texels) in rows {
                let alpha = |texel: u32| {
                    if is_washed {
                        128 + (texel >> 24).abs_diff(128)
                    } else {
                        1
                    }
                };
                *texels = unpainted.map(|texel| texel & 0xff_ffff | alpha(texel) << 24);
            }
            return if is_washed {
                Coverage::All
            } else {
                Coverage::None
            };
        }

        let (mut least, mut most) = (f32::MAX, f32::MIN);
        let mut washed = [0.0; SAMPLES];
        let mut drips = [0.0; SAMPLES];
        for (row, (unpainted, texels)) in rows.enumerate() {
            let first = corner + up * row as f32;
            let points: Vectors =
                from_fn(|axis| from_fn(|n| first[axis] + across[axis] * n as f32));
            if row == 0 || !is_upright {
                // A face has the wash of the cell's middle line that runs beside it. On the border with a
                // grey cell the wash is a half, which would speckle the whole face.
                let on_face = |axis: usize, n: usize| match is_upright && across[axis] == 0.0 {
                    true => 0.5,
                    false => points[axis][n],
                };
                washed = from_fn(|n| self.wash_at(Vec2::new(on_face(0, n), on_face(1, n))));
            }
            if row == 0 && is_upright {
                drips = self
                    .noise(&[points[0], points[1], [0.0; SAMPLES]])
                    .map(|noise| noise.max(0.0).powi(2));
            }
            let noise = self.noise(&points);
            let mut depths: Scalars =
                from_fn(|n| 1.4 * (washed[n] - 0.5) + WASH_RAGGEDNESS * noise[n]);
            let plain: Vectors =
                from_fn(|channel| unpainted.map(|texel| f32::from((texel >> (8 * channel)) as u8)));
            let mut light = plain;
            for stain in &self.touching {
                let inside = stain.depths(&points, &noise, &drips);
                stain.tint(&inside, &plain, &mut light);
                depths = from_fn(|n| depths[n].max(inside[n]));
            }
            *texels = from_fn(|n| {
                // Only light on paint flickers, and all of it with the first flame.
                let flicker = (unpainted[n] >> 24).abs_diff(128) as f32;
                let flicker = flicker * (depths[n] / EDGE_REACH - 1.0).clamp(0.0, 1.0);
                let alpha = 64.5 + 63.5 * (depths[n] / EDGE_REACH).clamp(-1.0, 1.0) + flicker;
                byte(light[0][n])
                    | byte(light[1][n]) << 8
                    | byte(light[2][n]) << 16
                    | byte(alpha) << 24
            });
            (least, most) = depths
                .into_iter()
                .fold((least, most), |(least, most), depth| {
                    (least.min(depth), most.max(depth))
                });
        }
        match (least > EDGE_REACH / 2.0, most < -EDGE_REACH / 2.0) {
            (true, _) => Coverage::All,
            (_, true) => Coverage::None,
            _ => Coverage::Part,
        }
    }

    /// Returns the wash at a point of the cell, from 0 to 1.
    fn wash_at(&self, point: Vec2) -> f32 {
        let [x, y] = point
            .to_array()
            .map(|along| if along < 0.5 { 0 } else { 2 });
        let outwards = (2.0 * point - 1.0).abs();
        let along_row = |row: [f32; 3]| row[1] + (row[x] - row[1]) * outwards.x;
        let (middle, outer) = (along_row(self.washes[1]), along_row(self.washes[y]));
        middle + (outer - middle) * outwards.y
    }

    /// Returns white noise from -1 to 1. A sample on a cell's border gets the same in both cells.
    #[inline(always)]
    fn noise(&self, points: &Vectors) -> Scalars {
        // Samples lie at multiples of a seventh or a quarter of a cell.
        const STEPS: i32 = 28;
        from_fn(|n| {
            let step = |axis: usize| (points[axis][n] * STEPS as f32 + 1024.5) as i32;
            let [x, y, z] = [
                step(0) + self.cell.x * STEPS,
                step(1) + self.cell.y * STEPS,
                step(2),
            ]
            .map(i32::cast_unsigned);
            let hash = x.wrapping_mul(0x9e37_79b1)
                ^ y.wrapping_mul(0x85eb_ca77)
                ^ z.wrapping_mul(0xc2b2_ae3d);
            (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d).cast_signed() as f32 / i32::MAX as f32
        })
    }
}

impl Stain {
    fn of(splat: &Splat, tick: u64, cell: IVec2) -> Self {
        let wetness =
            1.0 - (tick.saturating_sub(splat.tick) as f32 / Splat::WET_TICKS as f32).min(1.0);
        Self {
            centre: splat.position - cell.as_vec2().extend(0.0),
            radius: splat.radius * (1.0 - 0.45 * wetness.powi(12) - 0.15 * wetness),
            drip_length: DRIP_LENGTH * splat.radius * (1.0 - wetness * wetness),
            wetness,
            pigment: unit_colour(PIGMENTS[usize::from(splat.pigment) % PIGMENTS.len()]),
            tick: splat.tick,
        }
    }

    /// Whether it changes any sample in the box between two corners.
    fn touches(&self, [low, mut high]: [Vec3; 2], is_upright: bool) -> bool {
        high.z += if is_upright { self.drip_length } else { 0.0 };
        self.centre.distance(self.centre.clamp(low, high))
            < self.radius * (1.0 + SPLAT_RAGGEDNESS) + EDGE_REACH
    }

    /// Returns how far inside its edge `points` are, in cells. `drips` has the share of the longest
    /// drip that runs down each column.
    #[inline(always)]
    fn depths(&self, points: &Vectors, noise: &Scalars, drips: &Scalars) -> Scalars {
        from_fn(|n| {
            let [x, y, z] = from_fn(|axis| points[axis][n] - self.centre[axis]);
            let z = z - z.max(-drips[n] * self.drip_length).min(0.0);
            self.radius * (1.0 + SPLAT_RAGGEDNESS * noise[n]) - (x * x + y * y + z * z).sqrt()
        })
    }

    /// Lays its pigment over `light`, where `depths` are inside it. `plain` is the light with no
    /// paint. Both are in the levels of a texel.
    #[inline(always)]
    fn tint(&self, depths: &Scalars, plain: &Vectors, light: &mut Vectors) {
        let filter = self.pigment / self.pigment.dot(LUMA).max(0.6);
        let glow = self.pigment
            * (255.0 / MAX_LIGHT)
            * (GLOW[0] + (GLOW[1] - GLOW[0]) * self.wetness * self.wetness);
        let covered = depths.map(|depth| (1.0 + depth / (0.5 * EDGE_REACH)).clamp(0.0, 1.0));
        let strengths = depths.map(|depth| {
            let dry =
                TINT_AT_EDGE + (TINT_AT_CENTRE - TINT_AT_EDGE) * (depth / 0.4).clamp(0.0, 1.0);
            dry + (1.0 - dry) * self.wetness
        });
        for channel in 0..3 {
            light[channel] = from_fn(|n| {
                let own = plain[channel][n] * (1.0 + (filter[channel] - 1.0) * strengths[n])
                    + glow[channel];
                light[channel][n] + (own - light[channel][n]) * covered[n]
            });
        }
    }
}
