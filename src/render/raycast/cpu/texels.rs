//! The CPU raycaster's texture storage: every mip level of a map's textures, in one flat array.

use glam::{UVec2, Vec2};
use image::RgbaImage;

use super::simd::{Floats, LANES, Lanes};
use crate::art::Picture;
use crate::level::PictureId;
use crate::render::raycast::mips;

/// The largest u or v that is still inside a texture.
pub const MAX_UV: f32 = 0.99999;

/// The texels round each column of column-major storage: one before it, and the rest after it.
const COLUMN_PADDING: u32 = 2 + LANES as u32;

/// The location of one mip level in [`Texels::data`].
#[derive(Clone, Copy)]
pub struct MipView {
    /// The index at which the level begins.
    pub start: u32,
    /// In texels.
    pub size: UVec2,
}

impl MipView {
    /// One white texel, which is the texture of a plain colour.
    pub const WHITE: Self = Self {
        start: 0,
        size: UVec2::ONE,
    };

    /// Returns the distance in texels from one row to the next. For row-major storage only.
    #[inline(always)]
    pub fn pitch(&self) -> u32 {
        row_pitch(self.size.x)
    }
}

/// The texture columns that eight screen columns show, in column-major storage.
pub struct TexelColumns<V> {
    /// The index of each one's top texel.
    pub tops: V,
    /// In texels.
    pub heights: V,
}

/// Pads a row that would be an even number of cache lines to an odd number. Rows that are a power
/// of two apart share a few cache sets, so walking across them would keep evicting itself.
#[inline(always)]
fn row_pitch(width: u32) -> u32 {
    if width.is_multiple_of(32) {
        width + 16
    } else {
        width
    }
}

/// Some of a map's textures with their mipmaps, all row-major or all column-major.
pub struct Texels {
    /// Packed RGBA, as [`mips::levels`] gives it. White texels pad each end, so that a load of
    /// eight or 16 always fits.
    pub data: Vec<u32>,
    /// Indexed by texture, then by mip level. Empty for a texture that is not stored here.
    mip_views: Vec<Vec<MipView>>,
}

impl Texels {
    /// Stores `pictures` row-major, for floors, ceilings and sprites.
    pub fn by_row(all: &[&Picture], pictures: impl Iterator<Item = PictureId>) -> Self {
        Self::new(all, pictures, |level, data| {
            for row in level.rows() {
                let end = data.len() + row_pitch(level.width()) as usize;
                data.extend(row.map(|texel| u32::from_le_bytes(texel.0)));
                data.resize(end, 0);
            }
        })
    }

    /// Stores `pictures` column-major, for walls and skies. Each column goes on past both its ends,
    /// so that a tile of rows needs no check: from its other end if it `repeats`, and else with
    /// copies of its last texel.
    pub fn by_column(
        all: &[&Picture],
        pictures: impl Iterator<Item = PictureId>,
        repeats: bool,
    ) -> Self {
        Self::new(all, pictures, |level, data| {
            let (width, height) = level.dimensions();
            for x in 0..width {
                let rows = (0..height + COLUMN_PADDING).map(|y| match repeats {
                    true => (y + height - 1) % height,
                    false => y.clamp(1, height) - 1,
                });
                data.extend(rows.map(|y| u32::from_le_bytes(level[(x, y)].0)));
            }
        })
    }

    /// `append` lays out one mip level at the end of the array.
    fn new(
        all: &[&Picture],
        pictures: impl Iterator<Item = PictureId>,
        append: impl Fn(&RgbaImage, &mut Vec<u32>),
    ) -> Self {
        let mut data = vec![u32::MAX; LANES];
        let mut mip_views = vec![Vec::new(); all.len()];
        for picture in pictures {
            let levels = &mut mip_views[picture as usize];
            if !levels.is_empty() {
                continue;
            }
            for level in mips::levels(all[picture as usize]) {
                let (start, size) = (data.len() as u32, level.dimensions().into());
                levels.push(MipView { start, size });
                append(&level, &mut data);
            }
        }
        data.extend([u32::MAX; 2 * LANES]);
        Self { data, mip_views }
    }

    /// Returns the mip level whose texels are closest to one pixel in size, as `standard.wgsl`
    /// chooses it. `footprint` is the size of a pixel in uv. Panics if `picture` is not stored
    /// here.
    #[inline]
    pub fn mip_view(&self, picture: PictureId, footprint: Vec2) -> MipView {
        let levels = &self.mip_views[picture as usize];
        let texels = (footprint * levels[0].size.as_vec2()).max_element();
        // The float's exponent is floor(log2), and the factor of √2 makes it round to nearest.
        let level = ((texels * std::f32::consts::SQRT_2).to_bits() >> 23).saturating_sub(127);
        levels[(level as usize).min(levels.len() - 1)]
    }

    /// Returns the columns of `picture` at `u`, for the lanes in `mask`. Each is in the mip level
    /// that [`Self::mip_view`] chooses for its `footprint`. For column-major storage only.
    #[inline(always)]
    pub fn columns<V: Lanes>(
        &self,
        picture: PictureId,
        mut mask: V,
        u: V::Floats,
        footprint: [V::Floats; 2],
    ) -> TexelColumns<V> {
        let (levels, splat) = (&self.mip_views[picture as usize], V::Floats::splat);
        let size = levels[0].size.as_vec2();
        let texels = (footprint[0] * splat(size.x)).max(footprint[1] * splat(size.y));
        let exponents = (texels * splat(std::f32::consts::SQRT_2))
            .bits()
            .shift_right(23)
            - V::splat(127);
        let numbers = exponents
            .max(V::splat(0))
            .min(V::splat(levels.len() as u32 - 1));
        let mut columns = TexelColumns {
            tops: V::splat(0),
            heights: V::splat(1),
        };
        while let Some((_, number, lanes)) = mask.take_equal(numbers) {
            let MipView { start, size } = levels[number as usize];
            let x = (u * splat(size.x as f32))
                .truncate()
                .min(V::splat(size.x - 1));
            columns.tops = lanes.select(
                V::splat(start + 1) + x * V::splat(size.y + COLUMN_PADDING),
                columns.tops,
            );
            columns.heights = lanes.select(V::splat(size.y), columns.heights);
        }
        columns
    }
}
