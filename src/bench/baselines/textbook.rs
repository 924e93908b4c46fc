//! The classic raycaster, as a baseline for `raycade bench`: one thread and no vector instructions;
//! floor and ceiling by row, then walls by column, then sorted sprites by column; no light, fog or
//! mip levels. It draws any level as one flat storey.
//!
//! It has the usual optimisations: fixed-point steps, and wall and sprite textures stored column by
//! column. It shares its packed cells and sprite sorting with the real CPU raycaster.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::dda::first_wall;
use crate::art::Picture;
use crate::level::{Ceiling, FloorMaterial};
use crate::render::raycast::billboards;
use crate::render::raycast::billboards::Projected;
use crate::render::raycast::cpu::{Frame, FrameView, PreparedMap};
use crate::render::{Options, Quality, SKY_SLOPE, sky_repeats};
use crate::scene::InterpolatedView;

/// A picture's packed texels, in both row-major and column-major order.
struct Texture {
    size: UVec2,
    by_row: Vec<u32>,
    by_column: Vec<u32>,
}

impl Texture {
    fn new(picture: &Picture) -> Self {
        let size = picture.size();
        let packed = |x, y| u32::from_le_bytes(picture.texels[(x, y)].0);
        Self {
            size,
            by_row: (0..size.y)
                .flat_map(|y| (0..size.x).map(move |x| packed(x, y)))
                .collect(),
            by_column: (0..size.x)
                .flat_map(|x| (0..size.y).map(move |y| packed(x, y)))
                .collect(),
        }
    }

    /// Returns the column of texels at `u`, from 0 to 1.
    fn column(&self, u: f32) -> &[u32] {
        let x = ((u * self.size.x as f32) as u32).min(self.size.x - 1);
        &self.by_column[(x * self.size.y) as usize..][..self.size.y as usize]
    }
}

/// The baseline raycaster, with the buffers that it keeps between frames.
#[derive(Default)]
pub struct Textbook {
    /// The map that was last drawn, and its textures.
    level: Option<(PreparedMap, Vec<Texture>)>,
    /// For each column, the wall's depth and its first row.
    walls: Vec<(f32, u32)>,
    sprites: Vec<Projected>,
}

impl Textbook {
    /// Draws a frame. The textures are converted again only when the map changes.
    pub fn draw(&mut self, interpolated: &InterpolatedView, options: &Options, frame: &mut Frame) {
        let map = &interpolated.scene.map;
        self.level
            .take_if(|(world, _)| !Arc::ptr_eq(&world.map, map));
        let (world, textures) = self.level.get_or_insert_with(|| {
            let textures = map.pictures.iter().map(Texture::new);
            (PreparedMap::unlit(map.clone()), textures.collect())
        });
        let view = &world.view(interpolated, options);
        frame.resize(options.size, false);
        draw_planes(view, textures, frame);
        self.walls.clear();
        (self.walls).extend((0..options.size.x).map(|x| draw_wall(view, textures, x, frame)));
        billboards::project(
            interpolated,
            &view.camera,
            Quality::Standard,
            None,
            &mut self.sprites,
        );
        for one in self.sprites.iter().rev() {
            draw_sprite(one, textures, &self.walls, frame);
        }
    }
}

/// Draws the floor and the ceiling over the whole frame. A sky is left to [`draw_wall`].
fn draw_planes(view: &FrameView, textures: &[Texture], frame: &mut Frame) {
    let (camera, stride) = (&view.camera, frame.stride());
    let gaps = [
        view.map.picture_height - view.map.eye_height,
        view.map.eye_height,
    ];
    for (row, y) in frame.raw_pixels_mut().chunks_mut(stride).zip(0..) {
        let row = &mut row[..camera.size.x as usize];
        let below_horizon = view.below_horizon(y);
        let texture = match (
            below_horizon >= 0.0,
            view.map.areas[0].floor,
            view.map.areas[0].ceiling,
        ) {
            (false, _, Ceiling::Sky(_)) => continue,
            (true, material, _) | (false, _, Ceiling::Roof(material)) => match material {
                FloorMaterial::Texture(picture) => &textures[picture as usize],
                FloorMaterial::Gradient {
                    near: [r, g, b], ..
                } => {
                    row.fill(u32::from_le_bytes([r, g, b, u8::MAX]));
                    continue;
                }
            },
        };
        // In units of 2^-32 cell, so that stepping into the next cell wraps the texture by
        // overflow.
        let fixed = |cells: Vec2| {
            cells
                .to_array()
                .map(|part| (f64::from(part) * 4_294_967_296.0) as i64 as u32)
        };
        let depth = view.plane_depth(gaps[usize::from(below_horizon >= 0.0)], below_horizon);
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

/// Draws one column's wall and sky. Returns the wall's depth and first row.
fn draw_wall(view: &FrameView, textures: &[Texture], x: u32, frame: &mut Frame) -> (f32, u32) {
    let (map, focal) = (view.map, view.camera.focal);
    let ray = view.camera.ray(x as f32 + 0.5);
    let mut drawn = (f32::INFINITY, view.row_at(0.0));
    if let Some(hit) = first_wall(view, ray) {
        let scale = focal / hit.depth;
        let top = (map.eye_height - map.picture_height) * scale;
        let rows = view.row_at(top)..view.row_at(map.eye_height * scale);
        drawn = (hit.depth, rows.start);
        let step = (map.picture_height * scale).recip();
        let v = (view.below_horizon(rows.start) - top) * step;
        draw_column::<false>(
            textures[hit.picture as usize].column(hit.u),
            [v, step],
            x,
            rows,
            frame,
        );
    }
    if let Ceiling::Sky(picture) = map.areas[0].ceiling {
        let texture = &textures[picture as usize];
        let u = (ray.x.atan2(-ray.y) / TAU * sky_repeats(texture.size)).rem_euclid(1.0);
        let step = (focal * SKY_SLOPE * ray.length()).recip();
        draw_column::<false>(
            texture.column(u),
            [1.0 + view.below_horizon(0) * step, step],
            x,
            0..drawn.1,
            frame,
        );
    }
    drawn
}

/// Draws a sprite column by column, clipped by each column's wall depth and first row.
fn draw_sprite(sprite: &Projected, textures: &[Texture], walls: &[(f32, u32)], frame: &mut Frame) {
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
        draw_column::<true>(texels, [uv.y, sprite.step.y], x, first.y..end_row, frame);
    }
}

/// Stretches a column of texels over `rows`. `v` is the first row's texture coordinate, and `step`
/// is added for each row. `CUTOUT` skips transparent texels.
fn draw_column<const CUTOUT: bool>(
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
    let pixels = &mut frame.raw_pixels_mut()[rows.start as usize * stride + x as usize..];
    for pixel in pixels.iter_mut().step_by(stride).take(rows.len()) {
        let texel = texels[((v.max(0) >> 16) as usize).min(last)];
        if !CUTOUT || texel >> 31 == 1 {
            *pixel = texel;
        }
        v += step;
    }
}
