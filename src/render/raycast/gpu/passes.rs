//! The GPU raycaster's compute passes: their entry points, their order, and how each is dispatched.

use glam::{UVec2, UVec3};

use super::WorkgroupSizes;
use crate::render::Quality;

/// About half of the workgroups that every adapter takes along one axis of a dispatch.
const TILES_PER_ROW: u32 = 1 << 15;
/// How many upright slices the strips are dispatched in: see `strip_column` in `scene.wgsl`.
const SLICES: u32 = 4;

/// One compute pass over the raycaster's bind groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub entry_point: &'static str,
    pub dispatch: Dispatch,
}

/// What one invocation of a pass covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// A column of the frame.
    Columns,
    /// A strip of a column, of `STRIP_HEIGHT` rows.
    Strips,
    /// One pixel.
    Pixels,
    /// A part of a tile that may show sprites or grates.
    SpriteTiles,
}

/// Passes that draw a frame in place of the usual ones, at standard quality.
#[derive(Debug, PartialEq)]
pub struct CustomPasses {
    /// The file of `shaders/` that holds their entry points. It is joined to the stock shaders.
    pub file: &'static str,
    pub passes: &'static [Pass],
}

impl Pass {
    pub const CAST_COLUMNS: Self = Self::new("cast_columns", Dispatch::Columns);
    const FIND_EDGES: Self = Self::new("find_edges", Dispatch::Columns);
    const DRAW_SURFACES: Self = Self::new("draw_surfaces", Dispatch::Strips);
    pub const DRAW_SPRITES: Self = Self::new("draw_sprites", Dispatch::SpriteTiles);

    pub const fn new(entry_point: &'static str, dispatch: Dispatch) -> Self {
        Self {
            entry_point,
            dispatch,
        }
    }

    /// Returns the passes that draw a frame, in order.
    pub fn of_a_frame(quality: Quality) -> &'static [Self] {
        match quality {
            Quality::Standard => &[Self::CAST_COLUMNS, Self::DRAW_SURFACES, Self::DRAW_SPRITES],
            Quality::High => &[
                Self::CAST_COLUMNS,
                Self::FIND_EDGES,
                Self::DRAW_SURFACES,
                Self::DRAW_SPRITES,
            ],
        }
    }
}

impl Dispatch {
    /// Returns the number of workgroups in x, y and z, for a frame of `size` pixels with `tile_count`
    /// tiles of sprites.
    pub fn workgroups(self, sizes: WorkgroupSizes, size: UVec2, tile_count: u32) -> UVec3 {
        let across = size.x.div_ceil(sizes.group_width);
        match self {
            Self::Columns => UVec3::new(across, 1, 1),
            Self::Strips => UVec3::new(
                across.div_ceil(SLICES),
                size.y.div_ceil(sizes.strip_height),
                SLICES,
            ),
            Self::Pixels => UVec3::new(across, size.y, 1),
            Self::SpriteTiles => {
                let rows = tile_count.div_ceil(TILES_PER_ROW);
                UVec3::new(tile_count.div_ceil(rows.max(1)), rows, 1)
            }
        }
    }
}
