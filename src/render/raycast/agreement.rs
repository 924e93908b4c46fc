//! How alike two pictures of one size are, by the measure that the CPU and the GPU are held to.

use image::RgbaImage;

/// Two pixels match if no channel differs by more than this.
const LEVELS: u8 = 4;
const TILE_SIDE: u32 = 32;
const LEAST_OVERALL: f64 = 0.99;
const LEAST_IN_A_TILE: f64 = 0.85;

/// Shares of matching pixels, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agreement {
    pub overall: f64,
    pub worst_tile: f64,
}

impl Agreement {
    pub fn between(one: &RgbaImage, other: &RgbaImage) -> Self {
        let across = one.width().div_ceil(TILE_SIDE);
        let mut tiles = vec![[0u32; 2]; (across * one.height().div_ceil(TILE_SIDE)) as usize];
        for ((x, y, a), b) in one.enumerate_pixels().zip(other.pixels()) {
            let [matching, all] = &mut tiles[(y / TILE_SIDE * across + x / TILE_SIDE) as usize];
            *matching += u32::from((0..4).all(|channel| a[channel].abs_diff(b[channel]) <= LEVELS));
            *all += 1;
        }
        let share = |[matching, all]: [u32; 2]| f64::from(matching) / f64::from(all);
        Self {
            overall: share([0, 1].map(|count| tiles.iter().map(|tile| tile[count]).sum())),
            worst_tile: tiles.into_iter().map(share).fold(1.0, f64::min),
        }
    }

    pub fn holds(&self) -> bool {
        self.overall >= LEAST_OVERALL && self.worst_tile >= LEAST_IN_A_TILE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_blot_or_a_thin_scatter_of_five_levels_breaks_it() {
        let grey = RgbaImage::from_pixel(320, 320, [100; 4].into());
        let holds = |change: fn(u32, u32) -> u8| {
            let changed =
                RgbaImage::from_fn(320, 320, |x, y| [100, 100 + change(x, y), 100, 100].into());
            Agreement::between(&grey, &changed).holds()
        };
        assert!(holds(|_, _| 4));
        assert!(holds(|x, y| if x.max(y) < 12 { 5 } else { 0 }));
        assert!(!holds(|x, y| if x.max(y) < 13 { 5 } else { 0 }));
        assert!(!holds(|x, _| if x % 64 == 0 { 5 } else { 0 }));
    }
}
