//! Where each surface's light lies in the light map. `shaders/raycast/light_map.wgsl` reads the
//! same layout.
//!
//! The light map is a stack of layers of one size. A chunk of 8 x 8 cells owns a square tile at the
//! same place in each. In the layer of a plane (floor, ceiling or roof) the tile has 8 x 8 samples
//! for each cell, the outer ones on the cell's border, so that bilinear filtering never reads
//! another cell. In the face layers it has eight strips, each eight texels wide, which hold a
//! [`FacePatch`] for each face: a visible upright side of one of the chunk's cells.
//!
//! A texel's red, green and blue are its light, up to [`MAX_LIGHT`]. Its alpha, less 128, is the
//! share of that which flickers, in 127ths. The sign chooses one of the two flames of
//! [`super::Flicker`]. On a map that needs paint, an alpha below 128 is instead the lack of paint.

use glam::{IVec2, Vec3};

/// Samples along each side of a cell.
pub const SAMPLES: usize = 8;
/// Cells along each side of a chunk.
pub const CHUNK: usize = 8;
/// Texels along each side of a chunk's tile.
pub const TILE: usize = CHUNK * SAMPLES;

/// The layer of floors and of the tops of walls.
pub const FLOOR_LAYER: usize = 0;
pub const CEILING_LAYER: usize = 1;
/// The layer of the upper sides of roofs.
pub const ROOF_LAYER: usize = 2;
/// The first of the layers that hold the faces.
pub const FACE_LAYER: usize = 3;
/// How many layers hold the faces. With normal maps, as many more follow, which hold the direction
/// that each sample's light comes from.
pub const FACE_LAYERS: usize = 2;

/// The light that a channel of 255 stands for. 1 shows a texel as it is in its picture.
pub const MAX_LIGHT: f32 = 2.0;

/// The outward normals of the faces that point north, south, west and east.
pub const FACE_NORMALS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X, IVec2::X];

/// The share of the ambient light on each of those faces, from warm in the west to cool in the
/// east, so that corners are visible. `shaders/hooks/wall.wgsl` has the same.
pub const FACE_LIGHT: [Vec3; 4] = [
    Vec3::new(0.86, 0.84, 0.88),
    Vec3::new(0.93, 0.90, 0.90),
    Vec3::new(1.00, 0.98, 0.94),
    Vec3::new(0.68, 0.69, 0.78),
];

/// The samples of one side of a cell: [`SAMPLES`] across from left to right, in rows from the
/// bottom up at whole multiples of their spacing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FacePatch {
    /// Which of the chunk's strips holds it, counting through all face layers.
    pub strip: u32,
    /// Its first row in that strip.
    pub first_row: u32,
    /// From 2 to [`TILE`].
    pub rows: u32,
    /// From 0 to [`Self::MAX_COARSENESS`]. Each step doubles the spacing of the rows.
    pub coarseness: u32,
    /// The height of its first row, in units of the spacing.
    pub bottom: i32,
}

impl FacePatch {
    /// The coarseness at which the rows are two cells apart.
    pub const MAX_COARSENESS: u32 = 3;
    /// Added to `bottom` to store it without a sign.
    const BOTTOM_BIAS: i32 = 128;

    /// Returns the distance from one row to the next at `coarseness`, in cells.
    #[inline(always)]
    pub fn spacing(coarseness: u32) -> f32 {
        0.25 * (1 << coarseness) as f32
    }

    /// Packs the patch into a number that is never 0.
    pub fn pack(self) -> u32 {
        let bottom = (self.bottom + Self::BOTTOM_BIAS) as u32;
        self.strip | self.first_row << 4 | self.rows << 10 | self.coarseness << 17 | bottom << 19
    }

    /// The inverse of [`Self::pack`]. 0 is a face that has no patch.
    #[inline(always)]
    pub fn unpack(packed: u32) -> Option<Self> {
        (packed != 0).then_some(Self {
            strip: packed & 15,
            first_row: packed >> 4 & 63,
            rows: packed >> 10 & 127,
            coarseness: packed >> 17 & 3,
            bottom: (packed >> 19) as i32 - Self::BOTTOM_BIAS,
        })
    }

    /// Returns the layer of its first sample, and that sample's column and row within the tile.
    #[inline(always)]
    pub fn origin(self) -> (usize, [usize; 2]) {
        let strip = self.strip as usize;
        (
            FACE_LAYER + strip / CHUNK,
            [strip % CHUNK * SAMPLES, self.first_row as usize],
        )
    }
}
