//! Bins the GPU raycaster's billboards into screen tiles, with a counting sort.

use glam::UVec2;

use super::grates::PixelRect;
use crate::render::raycast::billboards::Projected;

/// A tile's header holds its position, and the start and end of its list.
const HEADER_LENGTH: usize = 3;

/// For each screen tile that has any, the list of the sprites that touch it.
#[derive(Default)]
pub struct TileLists {
    /// The tiles' headers and then their lists, as `tiles` in `sprites.wgsl` describes.
    pub data: Vec<u32>,
    /// The number of tiles that have a list.
    pub tile_count: u32,
    /// The length of the longest list.
    pub longest: u32,
    /// For every tile, first its number of sprites and then where its next one goes.
    cursors: Vec<u32>,
    /// For every tile, whether it gets a list.
    is_listed: Vec<bool>,
}

impl TileLists {
    /// Bins `sprites`, keeping their order in each list. `frame` and `tile` are sizes in pixels.
    /// A tile with no sprites gets an empty list if it touches one of `grates`.
    pub fn rebuild(
        &mut self,
        sprites: &[Projected],
        frame: UVec2,
        tile: UVec2,
        grates: &[PixelRect],
    ) {
        self.data.clear();
        (self.tile_count, self.longest) = (0, 0);
        if sprites.is_empty() && grates.is_empty() {
            return;
        }
        let across = frame.x.div_ceil(tile.x) as usize;
        self.cursors.clear();
        (self.cursors).resize(across * frame.y.div_ceil(tile.y) as usize, 0);
        let rows_of = |[first, end]: PixelRect| {
            let (first, last) = (first / tile, (end - 1) / tile);
            let (left, right) = (first.x as usize, last.x as usize);
            (first.y as usize..=last.y as usize)
                .map(move |y| y * across + left..=y * across + right)
        };
        let touched =
            |sprite: &Projected| rows_of([sprite.first.as_uvec2(), sprite.end.as_uvec2()]);
        for row in sprites.iter().flat_map(touched) {
            for count in &mut self.cursors[row] {
                *count += 1;
            }
        }

        self.is_listed.clear();
        self.is_listed
            .extend(self.cursors.iter().map(|&count| count > 0));
        for row in grates.iter().copied().flat_map(rows_of) {
            self.is_listed[row].fill(true);
        }
        self.tile_count = self
            .is_listed
            .iter()
            .filter(|&&is_listed| is_listed)
            .count() as u32;
        self.longest = self.cursors.iter().copied().max().unwrap_or(0);
        let mut end = HEADER_LENGTH as u32 * self.tile_count;
        // Column after column: a software adapter gives each thread a run of workgroups, and the
        // rows at the horizon have far more sprites than the others.
        for x in 0..across {
            for (y, cursor) in self.cursors[x..].iter_mut().step_by(across).enumerate() {
                if self.is_listed[y * across + x] {
                    let start = end;
                    end += std::mem::replace(cursor, start);
                    self.data.extend([(x | y << 16) as u32, start, end]);
                }
            }
        }
        self.data.resize(end as usize, 0);
        for (sprite, index) in sprites.iter().zip(0..) {
            for row in touched(sprite) {
                for cursor in &mut self.cursors[row] {
                    self.data[*cursor as usize] = index;
                    *cursor += 1;
                }
            }
        }
    }
}
