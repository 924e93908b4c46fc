//! The classic raycaster, as a baseline: one thread and no vector instructions; floor and ceiling
//! by row, then walls by column, then sorted sprites by column; no light, fog or mip levels.
//!
//! It has the usual optimisations: fixed-point steps, and walls and sprites stored column by
//! column. Its rays and its sorting are the fast path's own.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::level::{Ceiling, Covering, Picture};
use crate::render::billboards::{self, Projected};
use crate::render::cpu::{Frame, View, World};
use crate::render::{Options, Quality, SKY_SLOPE, sky_repeats};
use crate::scene::Moment;

struct Texture {
    size: UVec2,
    by_row: Vec<u32>,
    by_column: Vec<u32>,
}

impl Texture {
    fn new(picture: &Picture) -> Self {
        let size = picture.size();
        let word = |x, y| u32::from_le_bytes(picture.texels[(x, y)].0);
        Self {
            size,
            by_row: (0..size.y)
                .flat_map(|y| (0..size.x).map(move |x| word(x, y)))
                .collect(),
            by_column: (0..size.x)
                .flat_map(|x| (0..size.y).map(move |y| word(x, y)))
                .collect(),
        }
    }

    fn column(&self, u: f32) -> &[u32] {
        let x = ((u * self.size.x as f32) as u32).min(self.size.x - 1);
        &self.by_column[(x * self.size.y) as usize..][..self.size.y as usize]
    }
}

#[derive(Default)]
pub struct Textbook {
    level: Option<(World, Vec<Texture>)>,
    /// For each column, the wall's depth and its first row.
    walls: Vec<(f32, u32)>,
    sprites: Vec<Projected>,
    frame: Frame,
}

impl Textbook {
    pub fn draw(&mut self, moment: &Moment, options: &Options) -> &Frame {
        let scenery = &moment.vista.scenery;
        self.level
            .take_if(|(world, _)| !Arc::ptr_eq(&world.scenery, scenery));
        let (world, textures) = self.level.get_or_insert_with(|| {
            let textures = scenery.pictures.iter().map(Texture::new);
            (World::new(scenery.clone()), textures.collect())
        });
        let view = &world.view(moment, options);
        self.frame.resize(options.size, false);
        planes(view, textures, &mut self.frame);
        self.walls.clear();
        (self.walls).extend((0..options.size.x).map(|x| wall(view, textures, x, &mut self.frame)));
        billboards::project(moment, &view.camera, Quality::Standard, &mut self.sprites);
        for one in self.sprites.iter().rev() {
            sprite(one, textures, &self.walls, &mut self.frame);
        }
        &self.frame
    }
}

fn planes(view: &View, textures: &[Texture], frame: &mut Frame) {
    let (camera, stride) = (&view.camera, frame.stride());
    for (row, y) in frame.words_mut().chunks_mut(stride).zip(0..) {
        let row = &mut row[..camera.size.x as usize];
        let drop = view.drop_of(y);
        let texture = match (drop >= 0.0, view.scenery.floor, view.scenery.ceiling) {
            (false, _, Ceiling::Sky(_)) => continue,
            (true, covering, _) | (false, _, Ceiling::Roof(covering)) => match covering {
                Covering::Tiles(picture) => &textures[picture as usize],
                Covering::Paint {
                    near: [r, g, b], ..
                } => {
                    row.fill(u32::from_le_bytes([r, g, b, u8::MAX]));
                    continue;
                }
            },
        };
        // In 2^-32 of a cell, so that stepping into the next cell wraps round by itself.
        let fixed = |cells: Vec2| {
            cells
                .to_array()
                .map(|part| (f64::from(part) * 4_294_967_296.0) as i64 as u32)
        };
        let depth = view.plane_depth(drop);
        let [mut u, mut v] = fixed(camera.in_cell + camera.ray(0.5) * depth);
        let [u_step, v_step] = fixed(camera.right * (depth / camera.focal));
        let UVec2 {
            x: width,
            y: height,
        } = texture.size;
        // Sides that are powers of two, as they classically are, need only shifts.
        if width.is_power_of_two() && height.is_power_of_two() && width.min(height) > 1 {
            let (u_bits, v_bits) = (width.ilog2(), height.ilog2());
            for pixel in row {
                *pixel =
                    texture.by_row[(v >> (32 - v_bits) << u_bits | u >> (32 - u_bits)) as usize];
                (u, v) = (u.wrapping_add(u_step), v.wrapping_add(v_step));
            }
        } else {
            for pixel in row {
                let (x, y) = (((u >> 16) * width) >> 16, ((v >> 16) * height) >> 16);
                *pixel = texture.by_row[(y * width + x) as usize];
                (u, v) = (u.wrapping_add(u_step), v.wrapping_add(v_step));
            }
        }
    }
}

/// Draws one column's wall and sky, and gives the wall's depth and first row.
fn wall(view: &View, textures: &[Texture], x: u32, frame: &mut Frame) -> (f32, u32) {
    let (scenery, focal) = (view.scenery, view.camera.focal);
    let ray = view.camera.ray(x as f32 + 0.5);
    let mut drawn = (f32::INFINITY, view.row_at(0.0));
    if let Some(hit) = view.tracer().trace(ray) {
        let scale = focal / hit.depth;
        let top = (scenery.eye_height - scenery.wall_height) * scale;
        let rows = view.row_at(top)..view.row_at(scenery.eye_height * scale);
        drawn = (hit.depth, rows.start);
        let step = (scenery.wall_height * scale).recip();
        let v = (view.drop_of(rows.start) - top) * step;
        stripe::<false>(
            textures[hit.picture as usize].column(hit.u),
            [v, step],
            x,
            rows,
            frame,
        );
    }
    if let Ceiling::Sky(picture) = scenery.ceiling {
        let texture = &textures[picture as usize];
        let u = (ray.x.atan2(-ray.y) / TAU * sky_repeats(texture.size)).rem_euclid(1.0);
        let step = (focal * SKY_SLOPE * ray.length()).recip();
        stripe::<false>(
            texture.column(u),
            [1.0 + view.drop_of(0) * step, step],
            x,
            0..drawn.1,
            frame,
        );
    }
    drawn
}

fn sprite(sprite: &Projected, textures: &[Texture], walls: &[(f32, u32)], frame: &mut Frame) {
    let (first, end) = (sprite.first.as_uvec2(), sprite.end.as_uvec2());
    for x in first.x..end.x {
        let (wall_depth, wall_top) = walls[x as usize];
        let end_row = if sprite.depth < wall_depth {
            end.y
        } else {
            end.y.min(wall_top)
        };
        let uv = (UVec2::new(x, first.y).as_vec2() + 0.5 - sprite.corner) * sprite.step;
        let texels = textures[sprite.picture as usize].column(uv.x);
        stripe::<true>(texels, [uv.y, sprite.step.y], x, first.y..end_row, frame);
    }
}

/// Stretches a column of texels over `rows`, from `v` on by `step` a row.
fn stripe<const CUTOUT: bool>(
    texels: &[u32],
    [v, step]: [f32; 2],
    x: u32,
    rows: Range<u32>,
    frame: &mut Frame,
) {
    if rows.is_empty() {
        return;
    }
    let (stride, last) = (frame.stride(), texels.len() - 1);
    let [mut v, step] = [v, step].map(|part| (part * texels.len() as f32 * 65536.0) as i64);
    let pixels = &mut frame.words_mut()[rows.start as usize * stride + x as usize..];
    for pixel in pixels.iter_mut().step_by(stride).take(rows.len()) {
        let texel = texels[((v.max(0) >> 16) as usize).min(last)];
        if !CUTOUT || texel >> 31 == 1 {
            *pixel = texel;
        }
        v += step;
    }
}
