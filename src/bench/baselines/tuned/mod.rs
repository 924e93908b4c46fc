//! The classic unlit raycaster as a good programmer would tune it without intrinsics: a baseline for
//! `raycade bench`. It draws the picture of `textbook`.
//!
//! It steps in fixed point, fetches one texel a pixel from full-size textures, and writes the frame
//! row by row, each pixel once before the sprites. Its loops work on fixed-size chunks of a row, so
//! that the compiler vectorises them for the instruction set at hand. Rays and rows are shared among
//! threads.

mod columns;
mod planes;
mod textures;

use std::hint::select_unpredictable;
use std::sync::Arc;

use bytemuck::Zeroable;

use crate::render::raycast::billboards::{self, Projected};
use crate::render::raycast::cpu::simd::{InstructionSet, Kernel, Lanes};
use crate::render::raycast::cpu::{Frame, FrameView, PreparedMap, Threads};
use crate::render::{Options, Quality};
use crate::scene::InterpolatedView;
use columns::Hits;
use planes::PlaneRow;
use textures::{SMALL_TEXTURE, Texture, Textures};

/// Pixels in a chunk of a row.
const CHUNK: usize = 128;
/// Rows that a thread draws in one job.
const ROWS_PER_JOB: usize = 16;

/// One value for each pixel of a chunk.
type Chunk = [u32; CHUNK];

/// The tuned raycaster, with the buffers that it keeps between frames.
#[derive(Default)]
pub struct Tuned {
    /// The map that was last drawn, and its textures.
    level: Option<(PreparedMap, Textures)>,
    hits: Vec<Hits>,
    sprites: Vec<Projected>,
}

impl Tuned {
    /// Draws a frame with loops that are compiled for `instructions`.
    pub fn draw(
        &mut self,
        interpolated: &InterpolatedView,
        options: &Options,
        (threads, instructions): (&Threads, InstructionSet),
        frame: &mut Frame,
    ) {
        let map = &interpolated.scene.map;
        self.level
            .take_if(|(world, _)| !Arc::ptr_eq(&world.map, map));
        let (world, textures) = (self.level)
            .get_or_insert_with(|| (PreparedMap::unlit(map.clone()), Textures::new(map)));
        let (view, textures) = (&world.view(interpolated, options), &*textures);
        frame.resize(options.size, false);
        let stride = frame.stride();
        (self.hits).resize((options.size.x as usize).div_ceil(CHUNK), Hits::zeroed());
        billboards::project(
            interpolated,
            &view.camera,
            Quality::Standard,
            None,
            &mut self.sprites,
        );
        threads.enter(|| {
            let chunks = self.hits.iter_mut().zip((0..).step_by(CHUNK));
            threads.for_each(chunks, |(hits, left)| hits.cast(view, textures, left));
            let jobs = frame.raw_pixels_mut().chunks_mut(ROWS_PER_JOB * stride);
            threads.for_each(jobs.zip((0..).step_by(ROWS_PER_JOB)), |(pixels, top)| {
                let (hits, sprites) = (&self.hits[..], &self.sprites[..]);
                instructions.run(DrawRows {
                    view,
                    textures,
                    hits,
                    sprites,
                    top,
                    stride,
                    pixels,
                });
            });
        });
    }
}

/// Draws some rows of the frame, from `top` down. It uses none of the kernels' vector types.
struct DrawRows<'a> {
    view: &'a FrameView<'a>,
    textures: &'a Textures,
    hits: &'a [Hits],
    /// Nearest first.
    sprites: &'a [Projected],
    top: u32,
    stride: usize,
    pixels: &'a mut [u32],
}

impl Kernel for DrawRows<'_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        self.draw_surfaces();
        for sprite in self.sprites.iter().rev() {
            self.draw_sprite(sprite);
        }
    }
}

impl DrawRows<'_> {
    /// Works out the texel indices of a chunk, and then fetches them. Each is a loop of its own, so
    /// that the first is vectorised.
    #[inline(always)]
    fn draw_surfaces(&mut self) {
        let mask = self.textures.texels.len().checked_sub(1).expect("a texel");
        let texels = &self.textures.texels[..=mask];
        let (mut indices, mut small_indices) = ([0; CHUNK], [0; CHUNK]);
        for (row, y) in self.pixels.chunks_mut(self.stride).zip(self.top..) {
            let plane = PlaneRow::new(self.view, self.textures, y);
            let chunks = row.chunks_mut(CHUNK).zip((0..).step_by(CHUNK));
            for ((pixels, left), hits) in chunks.zip(self.hits) {
                let [is_touched, is_filled] =
                    [hits.touched, hits.filled].map(|[first, end]| (first..end).contains(&y));
                match &plane {
                    _ if is_filled && hits.walls.is_small => {
                        hits.walls.small_indices(y, &mut small_indices);
                        fetch_small(pixels, &small_indices, &texels[hits.walls.start as usize..]);
                        continue;
                    }
                    _ if is_filled => hits.walls.indices(y, &mut indices),
                    Some(plane) if plane.is_small && !is_touched => {
                        plane.small_indices(left, &mut small_indices);
                        fetch_small(
                            pixels,
                            &small_indices,
                            &texels[plane.texture.start as usize..],
                        );
                        continue;
                    }
                    Some(plane) => plane.indices(left, &mut indices),
                    None => hits.sky.indices(y, &mut indices),
                }
                if is_touched && !is_filled {
                    for (x, index) in indices.iter_mut().enumerate() {
                        let is_wall = (hits.first_rows[x] <= y) & (y < hits.end_rows[x]);
                        *index = select_unpredictable(is_wall, hits.walls.index(x, y), *index);
                    }
                }
                fetch(pixels, &indices, |index| texels[index as usize & mask]);
            }
        }
    }

    /// Draws the texels of a sprite that are at least half opaque.
    #[inline(always)]
    fn draw_sprite(&mut self, sprite: &Projected) {
        let (first, end) = (sprite.first.as_uvec2(), sprite.end.as_uvec2());
        let bottom = self.top + (self.pixels.len() / self.stride) as u32;
        let rows = first.y.max(self.top)..end.y.min(bottom);
        if rows.is_empty() {
            return;
        }
        let Texture { start, size } = self.textures.pictures[sprite.picture as usize];
        let scale = sprite.step * size.as_vec2();
        let (mut left, end) = (first.x as usize, end.x as usize);
        let (mut columns, mut texels) = ([0; CHUNK], [0; CHUNK]);
        while left < end {
            let (hits, within) = (&self.hits[left / CHUNK], left % CHUNK);
            let count = (CHUNK - within).min(end - left);
            let (depths, wall_tops) = (
                &hits.depths[within..][..count],
                &hits.first_rows[within..][..count],
            );
            let [u, step] = [(left as f32 + 0.5 - sprite.corner.x) * scale.x, scale.x]
                .map(|part| (part * 65536.0) as u32);
            for (column, x) in columns[..count].iter_mut().zip(0..) {
                *column = (u.wrapping_add(step.wrapping_mul(x)) >> 16).min(size.x - 1) as u16;
            }
            let mut fetched_row = u32::MAX;
            for y in rows.clone() {
                let row = (((y as f32 + 0.5 - sprite.corner.y) * scale.y) as u32).min(size.y - 1);
                if std::mem::replace(&mut fetched_row, row) != row {
                    let source =
                        &self.textures.texels[(start + row * size.x) as usize..][..size.x as usize];
                    for (texel, &column) in texels.iter_mut().zip(&columns[..count]) {
                        *texel = source[usize::from(column)];
                    }
                }
                let pixels =
                    &mut self.pixels[(y - self.top) as usize * self.stride + left..][..count];
                for x in 0..count {
                    let is_in_front = (sprite.depth < depths[x]) | (y < wall_tops[x]);
                    pixels[x] = select_unpredictable(
                        is_in_front & (texels[x] >> 31 == 1),
                        texels[x],
                        pixels[x],
                    );
                }
            }
            left += count;
        }
    }
}

/// Sets each of `pixels`, whose number is a multiple of 16, to the texel of its index. Setting the
/// alpha leads the compiler to collect the texels in a vector, which is stored faster than single ones.
#[inline(always)]
fn fetch<I: Copy>(pixels: &mut [u32], indices: &[I; CHUNK], texel: impl Fn(I) -> u32) {
    let sixteens = pixels.as_chunks_mut().0.iter_mut();
    for (pixels, indices) in sixteens.zip(indices.as_chunks::<16>().0) {
        let mut fetched = [0; 16];
        for (fetched, &index) in fetched.iter_mut().zip(indices) {
            *fetched = texel(index) | 0xff00_0000;
        }
        *pixels = fetched;
    }
}

/// Does [`fetch`] for indices that count from the start of `texels`.
#[inline(always)]
fn fetch_small(pixels: &mut [u32], indices: &[u16; CHUNK], texels: &[u32]) {
    let texels = &texels[..SMALL_TEXTURE];
    fetch(pixels, indices, |index| texels[usize::from(index)]);
}
