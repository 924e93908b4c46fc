//! Measures how closely two images match. The CPU and GPU raycasters must agree by this measure.

use image::RgbaImage;

/// Two pixels match if no channel differs by more than this, out of 255.
const TOLERANCE: u8 = 4;
/// In pixels. Each tile is also judged alone, so that a small area of errors is not averaged away.
const TILE_SIDE: u32 = 32;
/// The fraction of the whole image's pixels that must match.
const MIN_OVERALL: f64 = 0.99;
/// The fraction of every tile's pixels that must match.
const MIN_PER_TILE: f64 = 0.85;

/// The fractions of matching pixels, from 0 to 1, in the whole image and in its worst tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agreement {
    pub overall: f64,
    pub worst_tile: f64,
}

impl Agreement {
    /// Compares two images, which must have the same size.
    pub fn between(one: &RgbaImage, other: &RgbaImage) -> Self {
        let across = one.width().div_ceil(TILE_SIDE);
        // For each tile, the number of matching pixels and the number of all pixels.
        let mut tiles = vec![[0u32; 2]; (across * one.height().div_ceil(TILE_SIDE)) as usize];
        for ((x, y, a), b) in one.enumerate_pixels().zip(other.pixels()) {
            let [matching, all] = &mut tiles[(y / TILE_SIDE * across + x / TILE_SIDE) as usize];
            if (0..4).all(|channel| a[channel].abs_diff(b[channel]) <= TOLERANCE) {
                *matching += 1;
            }
            *all += 1;
        }
        let fraction = |[matching, all]: [u32; 2]| f64::from(matching) / f64::from(all);
        let matching = tiles.iter().map(|tile| tile[0]).sum();
        let all = tiles.iter().map(|tile| tile[1]).sum();
        Self {
            overall: fraction([matching, all]),
            worst_tile: tiles.into_iter().map(fraction).fold(1.0, f64::min),
        }
    }

    /// Returns whether the images are close enough to count as the same.
    pub fn passes(&self) -> bool {
        self.overall >= MIN_OVERALL && self.worst_tile >= MIN_PER_TILE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_of_five_levels_fails_in_a_small_patch_or_in_sparse_columns() {
        let grey = RgbaImage::from_pixel(320, 320, [100; 4].into());
        let passes = |change: fn(u32, u32) -> u8| {
            let changed =
                RgbaImage::from_fn(320, 320, |x, y| [100, 100 + change(x, y), 100, 100].into());
            Agreement::between(&grey, &changed).passes()
        };
        assert!(passes(|_, _| 4));
        assert!(passes(|x, y| if x.max(y) < 12 { 5 } else { 0 }));
        assert!(!passes(|x, y| if x.max(y) < 13 { 5 } else { 0 }));
        assert!(!passes(|x, _| if x % 64 == 0 { 5 } else { 0 }));
    }
}
