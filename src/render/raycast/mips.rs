//! Generates mipmaps for the raycasters' textures, so that distant surfaces do not shimmer.

use glam::{UVec2, Vec4};
use image::RgbaImage;

use crate::art::{Picture, Role};

/// Returns the index of the 1 x 1 mip level of a texture of `size`.
pub fn last_level(size: UVec2) -> u32 {
    size.max_element().ilog2()
}

/// Returns the size in texels of mip `level` of a texture of `size`.
pub fn level_size(size: UVec2, level: u32) -> UVec2 {
    (size >> level).max(UVec2::ONE)
}

/// Returns every mip level, from full size down to 1 x 1. A cutout's have premultiplied alpha.
pub fn levels(picture: &Picture) -> impl Iterator<Item = RgbaImage> {
    let first = match picture.role {
        Role::Cutout => premultiplied(&picture.texels),
        Role::Tile => picture.texels.clone(),
    };
    std::iter::successors(Some(first), |level| {
        (level.dimensions() != (1, 1)).then(|| halve(level))
    })
}

/// Converts an image from straight to premultiplied alpha.
pub fn premultiplied(straight: &RgbaImage) -> RgbaImage {
    let mut texels = straight.clone();
    for texel in texels.pixels_mut().filter(|texel| texel[3] < u8::MAX) {
        let alpha = u32::from(texel[3]);
        for channel in &mut texel.0[..3] {
            *channel = ((u32::from(*channel) * alpha + 127) / 255) as u8;
        }
    }
    texels
}

/// Returns the next mip level. Each texel is the mean of the area that it covers (a box filter), so
/// an odd size loses no row or column.
fn halve(source: &RgbaImage) -> RgbaImage {
    let from = UVec2::from(source.dimensions());
    let to = level_size(from, 1);
    let (columns, rows) = (box_weights(from.x, to.x), box_weights(from.y, to.y));
    RgbaImage::from_fn(to.x, to.y, |x, y| {
        let mut sum = Vec4::splat(0.5);
        for &(y, row_weight) in &rows[y as usize] {
            for &(x, column_weight) in &columns[x as usize] {
                sum += Vec4::from(source[(x, y)].0.map(f32::from)) * (row_weight * column_weight);
            }
        }
        sum.to_array().map(|channel| channel as u8).into()
    })
}

/// Returns the box filter that shrinks a line of `from` texels to `to`: for each new texel, the
/// index and weight of each source texel that it covers.
fn box_weights(from: u32, to: u32) -> Vec<Vec<(u32, f32)>> {
    // In units of 1 / `to` of a source texel, every border is a whole number.
    let covered = |n: u32| {
        let (start, end) = (n * from, (n + 1) * from);
        let weight = |at: u32| (end.min((at + 1) * to) - start.max(at * to)) as f32 / from as f32;
        (start / to..end.div_ceil(to))
            .map(|at| (at, weight(at)))
            .collect()
    };
    (0..to).map(covered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_size_keeps_its_last_column() {
        let texels = RgbaImage::from_fn(5, 1, |x, _| [if x == 4 { 250 } else { 0 }; 4].into());
        let levels: Vec<_> = levels(&Picture::new(texels, Role::Tile)).collect();
        let reds = |level: usize| levels[level].pixels().map(|t| t[0]).collect::<Vec<_>>();
        assert_eq!((reds(1), reds(2)), (vec![0, 100], vec![50]));
        assert_eq!(levels.len() as u32, last_level(UVec2::new(5, 1)) + 1);
    }

    #[test]
    fn the_colour_of_a_clear_texel_does_not_bleed() {
        let texels = RgbaImage::from_raw(2, 1, vec![200, 0, 0, 255, 0, 255, 0, 0]).unwrap();
        let smallest = levels(&Picture::new(texels, Role::Cutout)).last().unwrap();
        assert_eq!(smallest[(0, 0)].0, [100, 0, 0, 128]);
    }
}
