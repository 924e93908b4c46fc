//! The dual grid: each tile is centred on a corner of the map and knows the four cells round it.

use super::picture::Picture;
use crate::chance::Dice;
use crate::shape::{Shape, rect};
use image::{Rgba, RgbaImage};

/// The side of a cell and of a tile, in texels.
pub const CELL: i32 = 24;
/// How far a tile reaches from its corner. Nothing may depend on a cell that is further away.
pub const REACH: i32 = CELL / 2;
/// The number of cells after which the tiles repeat.
const VARIANTS: i32 = 4;
/// The side of the material that the tiles are cut from.
pub const PERIOD: i32 = CELL * VARIANTS;
const MASKS: i32 = 16;

/// A corner's place in the material, and which cells round it are wall.
#[derive(Clone, Copy)]
pub struct Corner {
    pub x: i32,
    pub y: i32,
    mask: i32,
}

impl Corner {
    pub fn is_wall(self, x: i32, y: i32) -> bool {
        let bit = i32::from(x >= self.x) + 2 * i32::from(y >= self.y);
        self.mask >> bit & 1 == 1
    }

    pub fn is_buried(self) -> bool {
        self.mask == MASKS - 1
    }

    /// Whether just one of the cells is air.
    pub fn is_nook(self) -> bool {
        self.mask.count_ones() == 3
    }

    /// All that is wall in the four cells.
    pub fn wall(self) -> Shape {
        rect(self.x - CELL, self.y - CELL, 2 * CELL, 2 * CELL).keep(|x, y| self.is_wall(x, y))
    }

    /// How far a pixel of wall lies from the nearest air, up to [`REACH`].
    pub fn depth(self, x: i32, y: i32) -> f32 {
        let across = [(x - self.x + 1).max(0), (self.x - x).max(0)];
        let down = [(y - self.y + 1).max(0), (self.y - y).max(0)];
        let air = (0..4).filter(|bit| self.mask >> bit & 1 == 0);
        let squares = air.map(|bit| across[bit % 2].pow(2) + down[bit / 2].pow(2));
        (squares.fold(REACH * REACH, i32::min) as f32).sqrt()
    }
}

/// Dice that fall alike for every tile that shows this place in the material.
pub fn dice_at(x: i32, y: i32) -> Dice {
    Dice((x.rem_euclid(PERIOD) * PERIOD + y.rem_euclid(PERIOD)) as u32)
}

/// A column for each mask and a row for each variant. `draw` paints in the material's coordinates.
pub fn tiles(draw: impl Fn(&mut Picture, Corner)) -> RgbaImage {
    let rows = VARIANTS * VARIANTS;
    let mut sheet = RgbaImage::new((MASKS * CELL) as u32, (rows * CELL) as u32);
    for (mask, variant) in rect(1, 0, MASKS - 1, rows).points() {
        let (x, y) = (variant % VARIANTS * CELL, variant / VARIANTS * CELL);
        let mut picture = Picture::clear(PERIOD, PERIOD);
        draw(&mut picture, Corner { x, y, mask });
        for (across, down) in rect(0, 0, CELL, CELL).points() {
            let place = (
                (mask * CELL + across) as u32,
                (variant * CELL + down) as u32,
            );
            sheet[place] = Rgba(picture.get(x - REACH + across, y - REACH + down));
        }
    }
    sheet
}
