//! Every mip level of some pictures, one after the other in one array.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::lanes::LANES;
use crate::level::{PictureId, Scenery};
use crate::render::mips;

/// The largest u or v that is still inside a picture.
pub const LAST: f32 = 0.99999;

/// One mip level: where it starts, and its size.
#[derive(Clone, Copy)]
pub struct Lens {
    pub start: u32,
    pub size: UVec2,
}

impl Lens {
    /// Stands in for the picture of a plain colour.
    pub const WHITE: Self = Self {
        start: 0,
        size: UVec2::ONE,
    };

    /// From one row to the next, in texels that are stored by row.
    #[inline(always)]
    pub fn pitch(&self) -> u32 {
        row_pitch(self.size.x)
    }

    /// Where column `x` starts, in texels that are stored by column.
    pub fn column_start(&self, x: u32) -> u32 {
        self.start + x * (self.size.y + 2) + 1
    }
}

/// An odd number of cache lines where it could be an even one: rows a power of two apart would
/// share a few sets of the cache, and a walk across them would keep evicting itself.
#[inline(always)]
fn row_pitch(width: u32) -> u32 {
    if width.is_multiple_of(32) {
        width + 16
    } else {
        width
    }
}

pub struct Texels {
    /// Premultiplied, with eight white ones at each end so that a window of eight always fits.
    pub words: Vec<u32>,
    /// By picture, then by level. Empty for a picture that is not stored here.
    lenses: Vec<Vec<Lens>>,
}

impl Texels {
    /// For floors, ceilings and sprites.
    pub fn by_row(scenery: &Scenery, pictures: impl Iterator<Item = PictureId>) -> Self {
        Self::new(scenery, pictures, |level, words| {
            for row in level.rows() {
                let end = words.len() + row_pitch(level.width()) as usize;
                words.extend(row.map(|texel| u32::from_le_bytes(texel.0)));
                words.resize(end, 0);
            }
        })
    }

    /// For walls and skies. A column's first and last texels stand twice, which saves checking
    /// for a row that rounding has put just outside.
    pub fn by_column(scenery: &Scenery, pictures: impl Iterator<Item = PictureId>) -> Self {
        Self::new(scenery, pictures, |level, words| {
            let (width, height) = level.dimensions();
            for x in 0..width {
                let rows = [0].into_iter().chain(0..height).chain([height - 1]);
                words.extend(rows.map(|y| u32::from_le_bytes(level[(x, y)].0)));
            }
        })
    }

    fn new(
        scenery: &Scenery,
        pictures: impl Iterator<Item = PictureId>,
        append: fn(&RgbaImage, &mut Vec<u32>),
    ) -> Self {
        let mut words = vec![u32::MAX; LANES];
        let mut lenses = vec![Vec::new(); scenery.pictures.len()];
        for picture in pictures {
            let levels = &mut lenses[picture as usize];
            if !levels.is_empty() {
                continue;
            }
            for level in mips::levels(scenery.picture(picture)) {
                let (start, size) = (words.len() as u32, level.dimensions().into());
                levels.push(Lens { start, size });
                append(&level, &mut words);
            }
        }
        words.extend([u32::MAX; LANES]);
        Self { words, lenses }
    }

    /// As `lens_for` in `standard.wgsl`: the level whose texels are nearest to one pixel in size,
    /// where a pixel covers `footprint` of the picture.
    #[inline]
    pub fn lens(&self, picture: PictureId, footprint: Vec2) -> Lens {
        let levels = &self.lenses[picture as usize];
        let texels = (footprint * levels[0].size.as_vec2()).max_element();
        let level = ((texels * std::f32::consts::SQRT_2).to_bits() >> 23).saturating_sub(127);
        levels[(level as usize).min(levels.len() - 1)]
    }
}
