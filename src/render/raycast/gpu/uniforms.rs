//! The GPU raycaster's shader structs, with WGSL's memory layout. Their fields are documented in
//! `shaders/raycast/`.

use bytemuck::{Pod, Zeroable};
use glam::IVec2;

use super::atlas::{Atlas, AtlasRegion};
use crate::render::raycast::billboards::Projected;
use crate::render::raycast::camera::{Camera, sky_repeats};
use crate::render::raycast::light::LightMap;
use crate::render::raycast::light::layout::SAMPLES;
use crate::render::raycast::solid;
use crate::render::{Options, unit_colour};
use crate::scene::InterpolatedView;

/// The camera and the map's settings for one frame: `Frame` in `scene.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Frame {
    eye_cell: [i32; 2],
    eye_in_cell: [f32; 2],
    forward: [f32; 2],
    right: [f32; 2],
    size: [u32; 2],
    grid_size: [i32; 2],
    focal: f32,
    time: f32,
    wall_height: f32,
    eye_height: f32,
    fog_colour: [f32; 3],
    fog_density: f32,
    sky: AtlasRegion,
    lit_cells: [[i32; 2]; 2],
    light_cells: [i32; 2],
    light_texel: [f32; 2],
    flicker: [f32; 2],
    horizon: f32,
    highest: f32,
    swap_faces: u32,
    sky_repeats: f32,
    tile_count: u32,
    sky_saturation: f32,
}

impl Frame {
    pub fn new(
        view: &InterpolatedView,
        camera: &Camera,
        options: &Options,
        atlas: &Atlas,
        light: Option<&LightMap>,
        tile_count: u32,
    ) -> Self {
        let (map, fog) = (&view.scene.map, view.scene.fog());
        let sky = map.sky().unwrap_or(0);
        let light_cells = light.map_or(IVec2::ONE, LightMap::window_size);
        Self {
            eye_cell: camera.cell.into(),
            eye_in_cell: camera.in_cell.into(),
            forward: camera.forward.into(),
            right: camera.right.into(),
            size: camera.size.into(),
            grid_size: map.grid.size().into(),
            focal: camera.focal,
            time: view.seconds() as f32,
            wall_height: map.picture_height,
            eye_height: camera.height,
            fog_colour: unit_colour(fog.colour).into(),
            fog_density: fog.distance.recip(),
            sky: atlas.picture(sky),
            lit_cells: light
                .map_or([IVec2::ZERO; 2], LightMap::valid_cells)
                .map(Into::into),
            light_cells: light_cells.into(),
            light_texel: (light_cells * SAMPLES as i32).as_vec2().recip().into(),
            flicker: light.map_or([0.0; 2], |light| light.flicker().0),
            horizon: camera.horizon,
            highest: solid::highest(map),
            swap_faces: options.swap_faces.into(),
            sky_repeats: sky_repeats(map.picture(sky).size()),
            tile_count,
            sky_saturation: f32::from(view.scene.paint.sky) / 255.0,
        }
    }
}

/// A projected billboard: `Sprite` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Sprite {
    picture: AtlasRegion,
    pixels: [[i32; 2]; 2],
    corner: [f32; 2],
    step: [f32; 2],
    light: [f32; 3],
    area: u32,
    heights: [f32; 2],
    depth: f32,
    glow: f32,
}

impl Sprite {
    pub fn new(sprite: &Projected, atlas: &Atlas) -> Self {
        Self {
            picture: atlas.picture(sprite.picture),
            pixels: [sprite.first.into(), sprite.end.into()],
            corner: sprite.corner.into(),
            step: sprite.step.into(),
            depth: sprite.depth,
            light: sprite.light.into(),
            area: sprite.area.into(),
            heights: sprite.heights.into(),
            glow: sprite.glows.into(),
        }
    }
}
