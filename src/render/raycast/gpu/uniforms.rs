//! The structs of `shaders/raycast/`, laid out as WGSL lays them out.

use bytemuck::{Pod, Zeroable};

use super::atlas::Atlas;
use crate::level::{self, Ceiling};
use crate::render::billboards::Projected;
use crate::render::camera::{Camera, sky_repeats};
use crate::render::{Options, unit_colour};
use crate::scene::Moment;

/// The size of a `Hit`, which only shaders read and write.
pub const HIT_BYTES: usize = 36;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Picture {
    pub area: [u32; 4],
    pub page: u32,
    pub last_level: u32,
    pub padding: [u32; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
struct Covering {
    picture: Picture,
    near: [f32; 4],
    far: [f32; 4],
}

impl Covering {
    fn new(covering: level::Covering, atlas: &Atlas) -> Self {
        let padded = |rgb| unit_colour(rgb).extend(0.0).into();
        match covering {
            level::Covering::Paint { near, far } => Self {
                near: padded(near),
                far: padded(far),
                ..Self::default()
            },
            level::Covering::Tiles(picture) => Self {
                picture: atlas.picture(picture),
                ..Self::default()
            },
        }
    }
}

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
    floor: Covering,
    ceiling: Covering,
    swap_faces: u32,
    sky_repeats: f32,
    tile_count: u32,
    padding: u32,
}

impl Frame {
    pub fn new(
        moment: &Moment,
        camera: &Camera,
        options: &Options,
        atlas: &Atlas,
        tile_count: u32,
    ) -> Self {
        let (scenery, fog) = (&moment.vista.scenery, moment.vista.fog());
        let (ceiling, sky_repeats) = match scenery.ceiling {
            Ceiling::Roof(covering) => (covering, 0.0),
            Ceiling::Sky(picture) => (
                level::Covering::Tiles(picture),
                sky_repeats(scenery.picture(picture).size()),
            ),
        };
        Self {
            eye_cell: camera.cell.into(),
            eye_in_cell: camera.in_cell.into(),
            forward: camera.forward.into(),
            right: camera.right.into(),
            size: camera.size.into(),
            grid_size: scenery.grid.size().into(),
            focal: camera.focal,
            time: moment.seconds() as f32,
            wall_height: scenery.wall_height,
            eye_height: scenery.eye_height,
            fog_colour: unit_colour(fog.colour).into(),
            fog_density: fog.distance.recip(),
            floor: Covering::new(scenery.floor, atlas),
            ceiling: Covering::new(ceiling, atlas),
            swap_faces: options.swap_faces.into(),
            sky_repeats,
            tile_count,
            padding: 0,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Sprite {
    picture: Picture,
    pixels: [[i32; 2]; 2],
    corner: [f32; 2],
    step: [f32; 2],
    depth: f32,
    height: f32,
    glow: f32,
    padding: u32,
}

impl Sprite {
    pub fn new(sprite: &Projected, atlas: &Atlas) -> Self {
        Self {
            picture: atlas.picture(sprite.picture),
            pixels: [sprite.first.into(), sprite.end.into()],
            corner: sprite.corner.into(),
            step: sprite.step.into(),
            depth: sprite.depth,
            height: sprite.height,
            glow: sprite.glows.into(),
            padding: 0,
        }
    }
}
