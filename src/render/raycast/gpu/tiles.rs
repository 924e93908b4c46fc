//! Lists, for each tile of the picture that has any, the sprites that touch it.

use glam::UVec2;

use crate::render::billboards::Projected;

const WORDS_A_TILE: usize = 3;

#[derive(Default)]
pub struct TileLists {
    /// As `tiles` in `sprites.wgsl` describes.
    pub words: Vec<u32>,
    pub tile_count: u32,
    /// The length of the longest list.
    pub longest: u32,
    /// For every tile, first its number of sprites and then where its next one goes.
    cursors: Vec<u32>,
}

impl TileLists {
    /// Each list keeps the order of `sprites`, and is as long as it needs to be.
    pub fn rebuild(&mut self, sprites: &[Projected], frame: UVec2, tile: UVec2) {
        self.words.clear();
        (self.tile_count, self.longest) = (0, 0);
        if sprites.is_empty() {
            return;
        }
        let across = frame.x.div_ceil(tile.x) as usize;
        self.cursors.clear();
        (self.cursors).resize(across * frame.y.div_ceil(tile.y) as usize, 0);
        let touched = |sprite: &Projected| {
            let first = sprite.first.as_uvec2() / tile;
            let last = (sprite.end.as_uvec2() - 1) / tile;
            let (left, right) = (first.x as usize, last.x as usize);
            (first.y as usize..=last.y as usize)
                .map(move |y| y * across + left..=y * across + right)
        };
        for row in sprites.iter().flat_map(touched) {
            self.cursors[row].iter_mut().for_each(|count| *count += 1);
        }

        self.tile_count = self.cursors.iter().filter(|&&count| count > 0).count() as u32;
        self.longest = self.cursors.iter().copied().max().unwrap_or(0);
        let mut end = WORDS_A_TILE as u32 * self.tile_count;
        // Column after column: a software adapter gives each thread a run of workgroups, and the
        // rows at the horizon have far more sprites than the others.
        for x in 0..across {
            for (y, cursor) in self.cursors[x..].iter_mut().step_by(across).enumerate() {
                if *cursor > 0 {
                    let start = end;
                    end += std::mem::replace(cursor, start);
                    self.words.extend([(x | y << 16) as u32, start, end]);
                }
            }
        }
        self.words.resize(end as usize, 0);
        for (sprite, index) in sprites.iter().zip(0..) {
            for row in touched(sprite) {
                for cursor in &mut self.cursors[row] {
                    self.words[*cursor as usize] = index;
                    *cursor += 1;
                }
            }
        }
    }
}
