//! The sizes of the GPU raycaster's workgroups, strips and tiles, for each kind of adapter.

use glam::UVec2;

use crate::render::Quality;
use crate::render::device::Gpu;

/// How pixels are divided among shader invocations. It affects the speed, but not the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkgroupSizes {
    /// Columns in a workgroup of the column and surface passes.
    pub group_width: u32,
    /// Rows that one invocation of the surface pass draws.
    pub strip_height: u32,
    /// The pixels of one workgroup of the sprite pass.
    pub tile: UVec2,
    /// Rows of a tile that one invocation draws, 64 at most.
    pub tile_strip_height: u32,
    /// The most sprites of a tile that one dispatch draws.
    pub layer_sprites: u32,
}

impl WorkgroupSizes {
    /// Many short invocations, in rows as wide as a cache line or two.
    pub const HARDWARE: Self = Self {
        group_width: 64,
        strip_height: 8,
        tile: UVec2::new(32, 32),
        tile_strip_height: 4,
        layer_sprites: 1 << 17,
    };
    /// Few long invocations, since starting one costs as much as a dozen pixels.
    pub const SOFTWARE: Self = Self {
        group_width: 32,
        strip_height: 1080,
        tile: UVec2::new(8, 64),
        tile_strip_height: 64,
        // Lavapipe ends an invocation's loops after 65,535 iterations, and a sprite takes up to 3
        // per row.
        layer_sprites: 256,
    };
    /// Short invocations on any adapter, since each has one budget for the loops of all its hooks.
    pub const MODDED: Self = Self {
        layer_sprites: 16,
        ..Self::HARDWARE
    };
    /// At high quality a strip is kept in registers, and a pixel takes many loop iterations.
    /// The last pass needs exactly this many, since it keeps a `vec4f` of how hidden they are.
    const HIGH_STRIP_HEIGHT: u32 = 4;

    pub fn for_quality(mut self, quality: Quality) -> Self {
        if quality == Quality::High {
            self.strip_height = Self::HIGH_STRIP_HEIGHT;
            self.tile_strip_height = Self::HIGH_STRIP_HEIGHT;
        }
        self
    }

    pub fn best_for(gpu: &Gpu) -> Self {
        if gpu.is_software() {
            Self::SOFTWARE
        } else {
            Self::HARDWARE
        }
    }
}
