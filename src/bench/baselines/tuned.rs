//! The classic unlit raycaster as a good programmer would tune it without intrinsics: a baseline for
//! `raycade bench`. It draws the picture of `textbook`.
//!
//! It steps in fixed point, fetches one texel a pixel from full-size textures, and writes the frame
//! row by row, each pixel once before the sprites. Its loops work on fixed-size chunks of a row, so
//! that the compiler vectorises them for the instruction set at hand. Rays and rows are shared among
//! threads.

use std::f32::consts::TAU;
use std::hint::select_unpredictable;
use std::sync::Arc;

use bytemuck::Zeroable;
use glam::{UVec2, Vec2};

use super::dda::first_wall;
use crate::level::{Ceiling, FloorMaterial, Map};
use crate::render::raycast::billboards::{self, Projected};
use crate::render::raycast::cpu::simd::{InstructionSet, Kernel, Lanes};
use crate::render::raycast::cpu::{Frame, FrameView, PreparedMap, Threads};
use crate::render::{Options, Quality, SKY_SLOPE, sky_repeats};
use crate::scene::InterpolatedView;

/// Pixels in a chunk of a row.
const CHUNK: usize = 128;
/// Rows that a thread draws in one job.
const ROWS_PER_JOB: usize = 16;
/// A texture of at most this many texels can be indexed by `u16`.
const SMALL_TEXTURE: usize = 1 << 16;

/// One value for each pixel of a chunk.
type Chunk = [u32; CHUNK];

/// Where a row-major texture is in [`Textures::texels`].
#[derive(Clone, Copy)]
struct Texture {
    start: u32,
    size: UVec2,
}

/// All of a map's textures in one array, so that any pixel is one index and one fetch.
struct Textures {
    /// Its length is a power of two, so a mask does for a bounds check. At least
    /// [`SMALL_TEXTURE`] texels follow the start of each texture.
    texels: Vec<u32>,
    pictures: Vec<Texture>,
    /// `None` stands for the sky. A plain colour is a texture of one texel.
    floor: Texture,
    ceiling: Option<Texture>,
}

impl Textures {
    fn new(map: &Map) -> Self {
        let mut texels = Vec::new();
        let mut add = |size, bytes: &[u8]| {
            let start = texels.len() as u32;
            texels.extend(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
            Texture { start, size }
        };
        let pictures = map.pictures.iter();
        let pictures: Vec<_> = pictures.map(|one| add(one.size(), &one.texels)).collect();
        let mut of_plane = |material| match material {
            FloorMaterial::Texture(picture) => pictures[picture as usize],
            FloorMaterial::Gradient {
                near: [r, g, b], ..
            } => add(UVec2::ONE, &[r, g, b, u8::MAX]),
        };
        let floor = of_plane(map.areas[0].floor);
        let ceiling = match map.areas[0].ceiling {
            Ceiling::Roof(material) => Some(of_plane(material)),
            Ceiling::Sky(_) => None,
        };
        texels.resize((texels.len() + SMALL_TEXTURE).next_power_of_two(), 0);
        Self {
            texels,
            pictures,
            floor,
            ceiling,
        }
    }
}

/// The columns of texture that a chunk of screen columns shows of a wall or of the sky.
#[derive(Clone, Copy, Zeroable)]
struct TextureColumns {
    /// The index of the top texel, and the step to the one below.
    tops: Chunk,
    pitches: Chunk,
    /// In 16.16 fixed point: the texel row in the frame's first row, and its change per row.
    rows: Chunk,
    steps: Chunk,
    last_rows: Chunk,
    /// The least of `tops`, and whether `small` holds the columns.
    start: u32,
    is_small: bool,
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
    fn index(&self, x: usize, y: u32) -> u32 {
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
    fn small_indices(&self, y: u32, indices: &mut [u16; CHUNK]) {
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
    fn indices(&self, y: u32, indices: &mut Chunk) {
        for (x, index) in indices.iter_mut().enumerate() {
            *index = self.index(x, y);
        }
    }
}

/// What the rays of a chunk of screen columns have hit.
#[derive(Clone, Copy, Zeroable)]
struct Hits {
    /// The first and the end row that the wall covers in any column, and in all of them.
    touched: [u32; 2],
    filled: [u32; 2],
    first_rows: Chunk,
    end_rows: Chunk,
    depths: [f32; CHUNK],
    walls: TextureColumns,
    sky: TextureColumns,
}

impl Hits {
    /// Casts the rays of the columns from `left` on.
    fn cast(&mut self, view: &FrameView, textures: &Textures, left: usize) {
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

/// Sets each of `pixels`, which are whole sixteens, to the texel of its index. Making that opaque also has the compiler collect
/// the texels in a vector, whose store costs less than eight.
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

/// One screen row of the floor or the ceiling.
struct PlaneRow {
    texture: Texture,
    /// Whether it is a [`SMALL_TEXTURE`] whose sides are powers of two, as they classically are.
    is_small: bool,
    /// The first pixel's u and v, and their steps per pixel. They are in units of 2^-32 cell, so
    /// that stepping into the next cell wraps the texture by overflow.
    start: [u32; 2],
    step: [u32; 2],
    /// The upper 16 bits of each multiple of those steps.
    offsets: [[u16; CHUNK]; 2],
}

impl PlaneRow {
    /// Returns `None` if row `y` shows the sky.
    #[inline(always)]
    fn new(view: &FrameView, textures: &Textures, y: u32) -> Option<Self> {
        let (camera, map, below_horizon) = (&view.camera, view.map, view.below_horizon(y));
        let (texture, gap) = match below_horizon >= 0.0 {
            true => (textures.floor, map.eye_height),
            false => (textures.ceiling?, map.picture_height - map.eye_height),
        };
        let fixed = |cells: Vec2| {
            cells
                .to_array()
                .map(|part| (f64::from(part) * 4_294_967_296.0) as i64 as u32)
        };
        let depth = view.plane_depth(gap, below_horizon);
        let step = fixed(camera.right * (depth / camera.focal));
        let mut offsets = [[0; CHUNK]; 2];
        for (offsets, step) in offsets.iter_mut().zip(step) {
            for (offset, x) in offsets.iter_mut().zip(0..) {
                *offset = (step.wrapping_mul(x).wrapping_add(1 << 15) >> 16) as u16;
            }
        }
        Some(Self {
            texture,
            is_small: texture.size.element_product() as usize <= SMALL_TEXTURE
                && texture.size.element_product().is_power_of_two()
                && texture.size.min_element() > 1,
            start: fixed(camera.in_cell + camera.ray(0.5) * depth),
            step,
            offsets,
        })
    }

    /// Fills `indices` with those of the texels of the chunk that starts at column `left`.
    #[inline(always)]
    fn indices(&self, left: u32, indices: &mut Chunk) {
        let (Texture { start, size }, [mut u, mut v]) = (self.texture, self.at(left));
        for index in indices {
            *index = start + (((v >> 16) * size.y) >> 16) * size.x + (((u >> 16) * size.x) >> 16);
            (u, v) = (u.wrapping_add(self.step[0]), v.wrapping_add(self.step[1]));
        }
    }

    /// The same for a texture that `is_small`, counted from its start. It needs only shifts of
    /// 16-bit numbers.
    #[inline(always)]
    fn small_indices(&self, left: u32, indices: &mut [u16; CHUNK]) {
        let [u_bits, v_bits] = self.texture.size.to_array().map(u32::ilog2);
        let [u, v] = self.at(left).map(|part| (part >> 16) as u16);
        let row_bits = ((1 << v_bits) - 1) << u_bits;
        for (x, index) in indices.iter_mut().enumerate() {
            let (u, v) = (
                u.wrapping_add(self.offsets[0][x]),
                v.wrapping_add(self.offsets[1][x]),
            );
            *index = (v >> (16 - v_bits - u_bits) & row_bits) | u >> (16 - u_bits);
        }
    }

    /// Returns the u and the v of column `x`.
    #[inline(always)]
    fn at(&self, x: u32) -> [u32; 2] {
        [0, 1].map(|axis| self.start[axis].wrapping_add(self.step[axis].wrapping_mul(x)))
    }
}
