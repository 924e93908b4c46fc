//! Casts a ray for each column, and works out all that stays the same down that column.

use std::f32::consts::TAU;

use glam::Vec2;

use super::colour::Wide;
use super::lanes::{Kernel, LANES, Lanes};
use super::look::{SHELTER_REACH, SKY_HAZE_HEIGHT};
use super::texels::Lens;
use super::trace::Hit;
use super::uprights::{Column, Uprights};
use super::view::View;
use crate::level::{Ceiling, PictureId};
use crate::render::camera::sky_repeats;
use crate::render::camera::{FAR, SKY_SLOPE};

/// Eight neighbouring columns.
#[derive(Clone, Default)]
pub struct Block {
    pub depths: [f32; LANES],
    /// What a mood takes each for.
    pub parts: [u8; LANES],
    pub walls: Uprights,
    /// Only under a sky.
    pub sky: Uprights,
}

/// Fills blocks, of which the first starts at column `left`.
pub struct Cast<'a> {
    pub view: &'a View<'a>,
    pub left: usize,
    pub blocks: &'a mut [Block],
}

impl Kernel for Cast<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let (view, tracer) = (self.view, self.view.tracer());
        for (block, left) in self.blocks.iter_mut().zip((self.left..).step_by(LANES)) {
            let rays = std::array::from_fn(|lane| view.camera.ray((left + lane) as f32 + 0.5));
            let head_starts = tracer.cross_empty_cells::<V>(&rays);
            for (lane, ray) in rays.into_iter().enumerate() {
                let hit = tracer.trace_from(head_starts[lane], ray);
                block.depths[lane] = hit.map_or(FAR, |hit| hit.depth);
                block.parts[lane] = hit.map_or(0, |hit| hit.part);
                let wall = match hit {
                    Some(hit) => wall_column(view, &hit, ray),
                    None => Column::empty(view.row_at(0.0)),
                };
                block.walls.set(lane, &wall);
                if let Ceiling::Sky(picture) = view.scenery.ceiling {
                    block
                        .sky
                        .set(lane, &sky_column(view, picture, ray, wall.rows[0]));
                }
            }
            block.walls.summarise();
            block.sky.summarise();
        }
    }
}

#[inline(always)]
fn wall_column(view: &View, hit: &Hit, ray: Vec2) -> Column {
    let (wall_height, eye_height) = (view.scenery.wall_height, view.scenery.eye_height);
    let pixel = hit.depth / view.camera.focal;
    let step = pixel / Vec2::new(ray[hit.axis()].abs().max(1e-6), wall_height);
    let lens = view.by_column.lens(hit.picture, step);
    let shade = view.look.shade(hit.depth, false);
    // The corner's shade goes into the light, and the foot's is a share of what that leaves.
    let open = 1.0 - view.look.contact_shade() * hit.corner;
    let foot = (view.look.contact_shade() / open).sqrt();
    let light = view.look.face_light(hit.face) * (shade.light * open);
    let pixels_a_cell = view.camera.focal / hit.depth;
    Column {
        rows: [eye_height - wall_height, eye_height].map(|z| view.row_at(pixels_a_cell * z)),
        light: Wide::factor(light.extend(0.0)),
        fog: Wide::finish(shade.fog),
        veil: [1.0 - eye_height / SHELTER_REACH, pixel / SHELTER_REACH].map(|term| term * foot),
        ..textured(lens, hit.u, [1.0 - eye_height / wall_height, step.y])
    }
}

#[inline(always)]
fn sky_column(view: &View, picture: PictureId, ray: Vec2, end_row: u32) -> Column {
    let turns = sky_repeats(view.scenery.picture(picture).size()) / TAU;
    let focal = view.camera.focal;
    let v_step = 1.0 / (focal * SKY_SLOPE * ray.length());
    let step = Vec2::new(turns / (focal * ray.length_squared()), v_step);
    let u = (libm::atan2f(ray.x, -ray.y) * turns).rem_euclid(1.0);
    let haze = f32::from(view.look.has_fog());
    Column {
        rows: [0, end_row],
        picture_from: view.row_at(-v_step.recip()),
        fog: Wide::colour(view.look.fog_colour.extend(0.0)),
        veil: [haze, haze * v_step / SKY_HAZE_HEIGHT],
        ..textured(view.by_column.lens(picture, step), u, [1.0, v_step])
    }
}

/// `v` is its value at the horizon and its change from row to row.
#[inline(always)]
fn textured(lens: Lens, u: f32, v: [f32; 2]) -> Column {
    let size = lens.size.as_vec2();
    Column {
        top_texel: lens.column_start(((u * size.x) as u32).min(lens.size.x - 1)),
        last_texel_row: lens.size.y - 1,
        // Only a level of one texel is stepped through faster, and there any step will do.
        texel_row: [v[0] * size.y, (v[1] * size.y).min(2.0)],
        ..Column::empty(0)
    }
}
