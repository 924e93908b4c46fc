//! The tuned baseline's rays, and the texel indices of the walls and the sky that they meet.

use std::f32::consts::TAU;

use bytemuck::Zeroable;
use glam::UVec2;

use super::textures::{SMALL_TEXTURE, Texture, Textures};
use super::{CHUNK, Chunk};
use crate::bench::baselines::dda::first_wall;
use crate::level::Ceiling;
use crate::render::raycast::cpu::FrameView;
use crate::render::{SKY_SLOPE, sky_repeats};

/// The columns of texture that a chunk of screen columns shows of a wall or of the sky.
#[derive(Clone, Copy, Zeroable)]
pub struct TextureColumns {
    /// The index of the top texel, and the step to the one below.
    tops: Chunk,
    pitches: Chunk,
    /// In 16.16 fixed point: the texel row in the frame's first row, and its change per row.
    rows: Chunk,
    steps: Chunk,
    last_rows: Chunk,
    /// The least of `tops`, and whether `small` holds the columns.
    pub start: u32,
    pub is_small: bool,
    small: SmallColumns,
}

/// The same in 16-bit numbers, of which a vector holds twice as many. That serves textures of up to
/// 256 rows, which are all among the [`SMALL_TEXTURE`] texels from one start.
#[derive(Clone, Copy, Zeroable)]
struct SmallColumns {
    tops: [u16; CHUNK],
    pitches: [u16; CHUNK],
    /// In 8.8 fixed point. A step has 16 more fractional bits in `fine_steps`.
    rows: [u16; CHUNK],
    steps: [u16; CHUNK],
    fine_steps: [u16; CHUNK],
    last_rows: [u16; CHUNK],
}

impl TextureColumns {
    /// Sets column `x`. `v` is the texture coordinate in the frame's first row and its step.
    fn set(&mut self, x: usize, texture: Texture, u: f32, v: [f32; 2]) {
        let UVec2 {
            x: width,
            y: height,
        } = texture.size;
        self.tops[x] = texture.start + ((u * width as f32) as u32).min(width - 1);
        [self.rows[x], self.steps[x]] =
            v.map(|part| (part * (height << 16) as f32).round() as i64 as u32);
        (self.pitches[x], self.last_rows[x]) = (width, height - 1);
    }

    /// Returns the index of the texel that column `x` shows in row `y`.
    #[inline(always)]
    pub fn index(&self, x: usize, y: u32) -> u32 {
        let row = self.rows[x]
            .wrapping_add(self.steps[x].wrapping_mul(y))
            .cast_signed()
            >> 16;
        let row = row
            .max(0)
            .min(self.last_rows[x].cast_signed())
            .cast_unsigned();
        self.tops[x].wrapping_add(row.wrapping_mul(self.pitches[x]))
    }

    /// Sets `start`, `is_small` and `small`, once all columns are set.
    fn finish(&mut self) {
        self.start = self.tops.into_iter().fold(u32::MAX, u32::min);
        let last =
            |x: usize| (self.tops[x] + self.last_rows[x] * self.pitches[x] - self.start) as usize;
        self.is_small = (0..CHUNK).all(|x| last(x) < SMALL_TEXTURE && self.last_rows[x] < 256);
        self.small = SmallColumns {
            tops: self.tops.map(|top| (top - self.start) as u16),
            pitches: self.pitches.map(|pitch| pitch as u16),
            rows: self.rows.map(|row| ((row >> 8) + 1) as u16),
            steps: self.steps.map(|step| (step >> 8) as u16),
            fine_steps: self.steps.map(|step| (step << 8) as u16),
            last_rows: self.last_rows.map(|row| row as u16),
        };
    }

    /// Like [`Self::indices`] if it `is_small`, counted from `start`.
    #[inline(always)]
    pub fn small_indices(&self, y: u32, indices: &mut [u16; CHUNK]) {
        let (small, y) = (&self.small, y as u16);
        for (x, index) in indices.iter_mut().enumerate() {
            let fine = ((u32::from(small.fine_steps[x]) * u32::from(y)) >> 16) as u16;
            let row = small.rows[x]
                .wrapping_add(small.steps[x].wrapping_mul(y))
                .wrapping_add(fine)
                >> 8;
            *index = small.tops[x]
                .wrapping_add(row.min(small.last_rows[x]).wrapping_mul(small.pitches[x]));
        }
    }

    /// Fills `indices` with that of each column.
    #[inline(always)]
    pub fn indices(&self, y: u32, indices: &mut Chunk) {
        for (x, index) in indices.iter_mut().enumerate() {
            *index = self.index(x, y);
        }
    }
}

/// What the rays of a chunk of screen columns have hit.
#[derive(Clone, Copy, Zeroable)]
pub struct Hits {
    /// The first and the end row that the wall covers in any column, and in all of them.
    pub touched: [u32; 2],
    pub filled: [u32; 2],
    pub first_rows: Chunk,
    pub end_rows: Chunk,
    pub depths: [f32; CHUNK],
    pub walls: TextureColumns,
    pub sky: TextureColumns,
}

impl Hits {
    /// Casts the rays of the columns from `left` on.
    pub fn cast(&mut self, view: &FrameView, textures: &Textures, left: usize) {
        let (map, focal) = (view.map, view.camera.focal);
        for x in 0..CHUNK {
            let ray = view.camera.ray((left + x) as f32 + 0.5);
            let (mut depth, mut rows) = (f32::INFINITY, [view.row_at(0.0); 2]);
            if let Some(hit) = first_wall(view, ray) {
                let scale = focal / hit.depth;
                let top = (map.eye_height - map.picture_height) * scale;
                (depth, rows) = (
                    hit.depth,
                    [top, map.eye_height * scale].map(|at| view.row_at(at)),
                );
                let step = (map.picture_height * scale).recip();
                let v = (view.below_horizon(0) - top) * step;
                (self.walls).set(x, textures.pictures[hit.picture as usize], hit.u, [v, step]);
            }
            (self.depths[x], self.first_rows[x], self.end_rows[x]) = (depth, rows[0], rows[1]);
            if let Ceiling::Sky(picture) = map.areas[0].ceiling {
                let texture = textures.pictures[picture as usize];
                let u = (ray.x.atan2(-ray.y) / TAU * sky_repeats(texture.size)).rem_euclid(1.0);
                let step = (focal * SKY_SLOPE * ray.length()).recip();
                (self.sky).set(x, texture, u, [1.0 + view.below_horizon(0) * step, step]);
            }
        }
        self.walls.finish();
        let least = |rows: Chunk| rows.into_iter().fold(u32::MAX, u32::min);
        let most = |rows: Chunk| rows.into_iter().fold(0, u32::max);
        self.touched = [least(self.first_rows), most(self.end_rows)];
        self.filled = [most(self.first_rows), least(self.end_rows)];
    }
}
