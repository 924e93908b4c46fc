//! Works out the light of one chunk of the light map: lays out its faces, and lights every patch
//! with the ambient light, the sun and the lamps.
//!
//! A chunk is 8 x 8 cells, and its tile is the square of texels that it owns in each layer of the
//! light map (`layout`). A face is an upright side of a cell, and a plane is its floor, ceiling or
//! roof. A patch is the grid of light samples on one of those.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::faces::{exposed_heights, place_faces};
use super::layout::*;
use super::patch::{INSET, Patch, Shape, Source, add_light};
use super::samples::{SampleRow, dot, repeated, split};
use super::shadows::Shadows;
use super::sources::{Sources, source_of};
use crate::level::Lighting;
use crate::render::raycast::cells::{SHELTER_REACH, blur_weight};
use crate::render::unit_colour;
use crate::scene::Billboards;

/// The most lamps that light one cell. Those that are nearest, relative to their radius, are kept.
const MAX_LAMPS_PER_CELL: usize = 16;
/// The fraction of the light that is lost right beside a step, or where a ceiling meets a wall.
const OCCLUSION: f32 = 0.4;
/// A step of this height in cells, or higher, occludes fully.
const FULL_OCCLUSION_HEIGHT: f32 = 0.35;
/// The distance between two samples of a row, in cells.
const SPACING: f32 = 1.0 / (SAMPLES - 1) as f32;

/// One layer of a chunk's tile.
pub type Tile = [[u32; TILE]; TILE];

/// The light of one chunk. Its buffers are reused for the next.
pub struct ChunkLight {
    /// One for each layer of the light map. Texels that no surface shows are left as they were.
    pub tiles: Vec<Tile>,
    /// For each row of cells, the packed [`FacePatch`] of each cell's four faces.
    pub faces: [[u32; 4 * CHUNK]; CHUNK],
    /// The lamps that reach the chunk.
    lamps: Vec<Source>,
    /// The sources of the cell that is being lit.
    nearest: Vec<Source>,
    samples: Vec<SampleRow>,
}

/// Everything that a chunk's light depends on. The origin of `shadows` is the chunk's first cell.
pub struct Surroundings<'a> {
    pub shadows: Shadows<'a>,
    pub lighting: &'a Lighting,
    pub sources: &'a Sources,
    /// The lamps of the billboards that have been removed are out.
    pub billboards: &'a Billboards,
}

impl ChunkLight {
    /// Allocates the buffers for a light map that has this many `layers`.
    pub fn new(layers: usize) -> Self {
        Self {
            tiles: vec![[[0; TILE]; TILE]; layers],
            faces: [[0; 4 * CHUNK]; CHUNK],
            lamps: Vec::with_capacity(4 * MAX_LAMPS_PER_CELL),
            nearest: Vec::with_capacity(4 * MAX_LAMPS_PER_CELL),
            samples: vec![Default::default(); TILE],
        }
    }

    /// Fills `tiles` and `faces` with the light of the chunk that `around` describes.
    pub fn bake(&mut self, around: &Surroundings) {
        let Surroundings {
            shadows, sources, ..
        } = around;
        let near = sources.lamps_near([shadows.origin, shadows.origin + (CHUNK as i32 - 1)]);
        let burning = near.filter(|lamp| !around.billboards.is_removed(lamp.prop as usize));
        self.lamps.clear();
        self.lamps
            .extend(burning.map(|lamp| source_of(lamp, shadows.origin)));
        self.faces = place_faces(shadows);

        let on_map = (shadows.map.grid.size() - shadows.origin).min(IVec2::splat(CHUNK as i32));
        for cell in (0..on_map.y).flat_map(|y| (0..on_map.x).map(move |x| IVec2::new(x, y))) {
            self.choose_sources(cell, sources.sun);
            let solid = shadows.solid(cell);
            let has_sky = shadows.map.has_sky();
            // The top of an indoor wall is seen only from outside.
            if has_sky || !shadows.is_wall(cell) {
                self.bake_plane(around, cell, FLOOR_LAYER, solid.top);
            }
            if solid.has_roof() {
                self.bake_plane(around, cell, CEILING_LAYER, solid.ceiling);
            }
            if solid.has_roof() && has_sky {
                self.bake_plane(around, cell, ROOF_LAYER, solid.roof);
            }
            for face in 0..4 {
                if let Some(place) =
                    FacePatch::unpack(self.faces[cell.y as usize][4 * cell.x as usize + face])
                {
                    self.bake_face(around, cell, face, place);
                }
            }
        }
    }

    /// Fills `nearest` with the sun and the lamps that reach `cell`, up to the limit.
    fn choose_sources(&mut self, cell: IVec2, sun: Option<Source>) {
        let corner = cell.as_vec2();
        // From 0 at the lamp to 1 at the end of its reach.
        let remoteness = |source: &Source| match source.shape {
            Shape::Lamp { position, radius } => {
                position
                    .xy()
                    .distance(position.xy().clamp(corner, corner + 1.0))
                    / radius
            }
            Shape::Sun { .. } => 0.0,
        };
        self.nearest.clear();
        self.nearest
            .extend(self.lamps.iter().filter(|lamp| remoteness(lamp) < 1.0));
        if self.nearest.len() > MAX_LAMPS_PER_CELL {
            (self.nearest).select_nth_unstable_by(MAX_LAMPS_PER_CELL, |a, b| {
                remoteness(a).total_cmp(&remoteness(b))
            });
            self.nearest.truncate(MAX_LAMPS_PER_CELL);
        }
        self.nearest.extend(sun);
    }

    /// Lights the floor, ceiling or roof of `cell`, which is at `height`.
    fn bake_plane(&mut self, around: &Surroundings, cell: IVec2, layer: usize, height: f32) {
        let normal = if layer == CEILING_LAYER {
            Vec3::NEG_Z
        } else {
            Vec3::Z
        };
        let corner = cell.as_vec2().extend(height + normal.z * INSET);
        let inset = Vec3::new(INSET, INSET, 0.0);
        let patch = Patch {
            corner,
            across: Vec3::X * SPACING,
            up: Vec3::Y * SPACING,
            rows: SAMPLES,
            normal,
            bounds: [corner + inset, corner + Vec3::new(1.0, 1.0, 0.0) - inset],
        };
        self.light(
            around,
            &patch,
            around.ambient_corners(cell, corner.z),
            cell,
            Vec3::ONE,
        );

        let occluders = around.occluders(cell, layer, height);
        let weights: [Vec3; SAMPLES] =
            std::array::from_fn(|n| neighbour_weights(n as f32 * SPACING));
        let column_weights = split(weights);
        let [left, top] = (cell * SAMPLES as i32).to_array().map(|part| part as usize);
        for (row, samples) in self.samples[..SAMPLES].iter().enumerate() {
            let unoccluded = dot(&column_weights, occluders * weights[row])
                .map(|share| 1.0 - 2.0 * OCCLUSION * share);
            self.tiles[layer][top + row][left..][..SAMPLES]
                .copy_from_slice(&samples.texels(unoccluded));
        }
    }

    /// Lights one side of `cell`, whose samples lie at `place`.
    fn bake_face(&mut self, around: &Surroundings, cell: IVec2, face: usize, place: FacePatch) {
        let (outward, shadows) = (FACE_NORMALS[face], &around.shadows);
        let (normal, right) = (outward.as_vec2(), (-outward).perp().as_vec2());
        let middle = cell.as_vec2() + 0.5 + normal * (0.5 + INSET);
        let ends = [-1.0, 1.0].map(|side| middle + right * side * (0.5 - INSET));
        let spacing = FacePatch::spacing(place.coarseness);
        let front = shadows.solid(cell + outward);
        let [low, high] =
            exposed_heights(shadows.solid(cell), front, shadows.map.has_sky()).unwrap_or_default();
        // A face that rises past the roof in front of it is lit in two parts. The row just above
        // the ceiling counts as indoors, since filtering blends it into the room's wall.
        let rows_indoors = match front.has_roof() && low < front.ceiling {
            true => ((front.ceiling / spacing).ceil() as i32 - place.bottom + 1)
                .min(place.rows as i32) as usize,
            false => 0,
        };
        let outdoors_from = if front.has_roof() {
            front.roof.max(low)
        } else {
            low
        };
        let parts = [
            (0..rows_indoors, low, high.min(front.ceiling)),
            (
                rows_indoors..place.rows as usize,
                outdoors_from.min(high),
                high,
            ),
        ];
        let (layer, [left, top]) = place.origin();
        for (rows, low, high) in parts.into_iter().filter(|(rows, ..)| !rows.is_empty()) {
            let bottom = (place.bottom + rows.start as i32) as f32 * spacing;
            let patch = Patch {
                corner: (middle - right * 0.5).extend(bottom),
                across: right.extend(0.0) * SPACING,
                up: Vec3::Z * spacing,
                rows: rows.len(),
                normal: normal.extend(0.0),
                bounds: [
                    ends[0].min(ends[1]).extend(low + INSET),
                    ends[0].max(ends[1]).extend((high - INSET).max(low + INSET)),
                ],
            };
            let ambient = around.ambient_corners(cell + outward, low + INSET);
            self.light(around, &patch, ambient, cell + outward, FACE_LIGHT[face]);
            for (row, samples) in rows.zip(&self.samples) {
                let texels = samples.texels([1.0; SAMPLES]);
                self.tiles[layer][top + row][left..][..SAMPLES].copy_from_slice(&texels);
                if let Some(directions) = self.tiles.get_mut(layer + FACE_LAYERS) {
                    let texels = samples.direction_texels(right.extend(0.0));
                    directions[top + row][left..][..SAMPLES].copy_from_slice(&texels);
                }
            }
        }
    }

    /// Fills `samples` with the light on `patch`, which lies in `cell`. `ambient` is the ambient
    /// light at that cell's corners in reading order, of which the patch takes the share `tint`.
    fn light(
        &mut self,
        around: &Surroundings,
        patch: &Patch,
        ambient: [Vec3; 4],
        cell: IVec2,
        tint: Vec3,
    ) {
        let samples = &mut self.samples[..patch.rows];
        if ambient.iter().all(|&corner| corner == ambient[0]) {
            samples.fill(SampleRow::ambient(repeated(ambient[0] * tint)));
        } else {
            for (row, samples) in samples.iter_mut().enumerate() {
                let [xs, ys, _] = patch.points(row);
                *samples = SampleRow::ambient(split(std::array::from_fn(|column| {
                    let Vec2 { x, y } = Vec2::new(xs[column], ys[column]) - cell.as_vec2();
                    let [north, south] =
                        [0, 2].map(|first| ambient[first].lerp(ambient[first + 1], x));
                    north.lerp(south, y) * tint
                })));
            }
        }
        for source in &self.nearest {
            add_light(patch, source, &around.shadows, samples);
        }
    }
}

impl Surroundings<'_> {
    /// Returns the ambient light in the air of `cell` at `height`. Above a roof it is the map's.
    fn ambient(&self, cell: IVec2, height: f32) -> Vec3 {
        let area = self.shadows.map.area_at(self.shadows.origin + cell);
        let own = area.ambient.filter(|_| height < area.ceiling_height);
        unit_colour(own.unwrap_or(self.lighting.ambient))
    }

    /// Returns the ambient light at the corners of `cell`, in reading order. Each is the mean of
    /// the cells there whose air joins that of `cell`, so that areas blend at a doorway.
    fn ambient_corners(&self, cell: IVec2, height: f32) -> [Vec3; 4] {
        let (own, solid) = (self.ambient(cell, height), self.shadows.solid(cell));
        if self.shadows.map.area_grid.is_none() || height > solid.ceiling {
            return [own; 4];
        }
        let joined = |offset: IVec2| {
            let other = self.shadows.solid(cell + offset);
            let opening_from = other.top.max(solid.top);
            let is_open = opening_from < other.ceiling.min(solid.ceiling)
                && !self.shadows.is_wall(cell + offset);
            is_open.then(|| self.ambient(cell + offset, opening_from))
        };
        [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(|[x, y]| {
            let sides = [joined(IVec2::X * x), joined(IVec2::Y * y)];
            let diagonal = joined(IVec2::new(x, y)).filter(|_| sides != [None; 2]);
            let others = sides.into_iter().chain([diagonal]).flatten();
            let (sum, count) = others.fold((Vec3::ZERO, 1.0), |(sum, count), light| {
                (sum + (light - own), count + 1.0)
            });
            own + sum / count
        })
    }

    /// Returns how much each of the nine cells around `cell` occludes its plane at `height`, from 0
    /// to 1. A column of the matrix is a row of cells. Walls are left out for a floor, which has
    /// their occlusion from the packed cells.
    fn occluders(&self, cell: IVec2, layer: usize, height: f32) -> glam::Mat3 {
        let is_floor = layer == FLOOR_LAYER && !self.shadows.is_wall(cell);
        let occlusion = |offset: IVec2| {
            let other = self.shadows.solid(cell + offset);
            let rise = match layer {
                _ if is_floor && self.shadows.is_wall(cell + offset) => 0.0,
                CEILING_LAYER if other.top >= height => FULL_OCCLUSION_HEIGHT,
                CEILING_LAYER if other.roof >= height => height - other.ceiling,
                CEILING_LAYER => 0.0,
                _ if other.ceiling <= height => other.roof - height,
                _ => other.top - height,
            };
            (rise / FULL_OCCLUSION_HEIGHT).clamp(0.0, 1.0)
        };
        glam::Mat3::from_cols_array_2d(
            &[-1, 0, 1].map(|y| [-1, 0, 1].map(|x| occlusion(IVec2::new(x, y)))),
        )
    }
}

/// Returns the weights of the cell before, its own cell and the cell after, in the ambient
/// occlusion of a point that is `along` cells into its cell.
fn neighbour_weights(along: f32) -> Vec3 {
    let [before, after] = [-along, along - 1.0].map(|offset| blur_weight(offset / SHELTER_REACH));
    Vec3::new(before, 1.0 - before - after, after)
}
