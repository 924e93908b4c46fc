//! Dual-grid autotiling for the Platformer's walls. Each tile is centred on a corner of the map
//! grid, and is chosen by which of the four cells around that corner are wall.

use super::texture::Texture;
use crate::draw::random::Rng;
use crate::draw::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// The side of a cell and of a tile, in texels.
pub const CELL: i32 = 24;
/// How many texels a tile extends from its corner. A tile must not depend on cells further away.
pub const HALF_CELL: i32 = CELL / 2;
/// The number of cells after which the tiles repeat.
const VARIANTS: i32 = 4;
/// The side, in texels, of the seamless material that the tiles are cut from.
pub const PERIOD: i32 = CELL * VARIANTS;
const MASKS: i32 = 16;

/// The grid corner that a tile is centred on: its position in the material, in texels, and a bit
/// for each adjacent cell that is wall.
#[derive(Clone, Copy)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
    mask: i32,
}

impl Corner {
    /// Returns whether the texel at `x`, `y` in the material lies in a wall cell.
    pub fn is_wall(self, x: i32, y: i32) -> bool {
        let bit = i32::from(x >= self.x) + 2 * i32::from(y >= self.y);
        self.mask >> bit & 1 == 1
    }

    /// Returns whether all four cells are wall.
    pub fn is_all_wall(self) -> bool {
        self.mask == MASKS - 1
    }

    /// Returns whether exactly three of the four cells are wall.
    pub fn is_inner_corner(self) -> bool {
        self.mask.count_ones() == 3
    }

    /// Returns the texels of those of the four cells that are wall.
    pub fn wall(self) -> Shape {
        rect(self.x - CELL, self.y - CELL, 2 * CELL, 2 * CELL).filter(|x, y| self.is_wall(x, y))
    }

    /// Returns the distance from a wall texel to the nearest empty cell, up to [`HALF_CELL`].
    pub fn depth(self, x: i32, y: i32) -> f32 {
        let across = [(x - self.x + 1).max(0), (self.x - x).max(0)];
        let down = [(y - self.y + 1).max(0), (self.y - y).max(0)];
        let air = (0..4).filter(|bit| self.mask >> bit & 1 == 0);
        let squares = air.map(|bit| across[bit % 2].pow(2) + down[bit / 2].pow(2));
        (squares.fold(HALF_CELL * HALF_CELL, i32::min) as f32).sqrt()
    }
}

/// Returns a generator seeded by a position in the material, so that neighbouring tiles make the
/// same random choices there.
pub fn rng_at(x: i32, y: i32) -> Rng {
    Rng((x.rem_euclid(PERIOD) * PERIOD + y.rem_euclid(PERIOD)) as u32)
}

/// Builds a tile sheet with a column for each wall mask and a row for each variant. `draw` paints
/// one tile, in the material's coordinates.
pub fn tiles(draw: impl Fn(&mut Texture, Corner)) -> RgbaImage {
    let rows = VARIANTS * VARIANTS;
    let mut sheet = RgbaImage::new((MASKS * CELL) as u32, (rows * CELL) as u32);
    for (mask, variant) in rect(1, 0, MASKS - 1, rows).points() {
        let (x, y) = (variant % VARIANTS * CELL, variant / VARIANTS * CELL);
        let mut picture = Texture::clear(PERIOD, PERIOD);
        draw(&mut picture, Corner { x, y, mask });
        for (across, down) in rect(0, 0, CELL, CELL).points() {
            let place = (
                (mask * CELL + across) as u32,
                (variant * CELL + down) as u32,
            );
            sheet[place] = Rgba(picture.get(x - HALF_CELL + across, y - HALF_CELL + down));
        }
    }
    sheet
}
