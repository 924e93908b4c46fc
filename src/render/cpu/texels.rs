//! Every mip level of every picture, one after the other in one array.

use glam::{UVec2, Vec2};

use crate::level::{Picture, PictureId};
use crate::render::mips;

/// One mip level: where its rows start, and its size.
#[derive(Clone, Copy)]
pub struct Lens {
    pub start: u32,
    pub size: UVec2,
}

pub struct Texels {
    /// Premultiplied. The first is white, to stand in for the picture of a plain colour.
    pub words: Vec<u32>,
    /// By picture, then by level.
    lenses: Vec<Vec<Lens>>,
}

impl Texels {
    pub const WHITE: Lens = Lens {
        start: 0,
        size: UVec2::ONE,
    };

    pub fn new(pictures: &[Picture]) -> Self {
        let mut words = vec![u32::MAX];
        let mut append = |level: image::RgbaImage| {
            let start = words.len() as u32;
            words.extend(level.pixels().map(|texel| u32::from_le_bytes(texel.0)));
            let size = level.dimensions().into();
            Lens { start, size }
        };
        let levels = |picture| mips::levels(picture).map(&mut append).collect();
        let lenses = pictures.iter().map(levels).collect();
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
