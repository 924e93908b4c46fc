//! The GPU raycaster's tables of a map's materials, areas and pictures: `Materials` in
//! `shaders/raycast/scene.wgsl`, where the fields are documented.
//!
//! A material is the pictures of one kind of wall, door or grate. An area is a set of cells that
//! share their heights, floor, ceiling and fog. The atlas is the texture that holds all pictures.

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, AtlasRegion, NO_PICTURE};
use crate::files::limits::MAX_AREAS;
use crate::level::{Area, Ceiling, FloorMaterial, Map};
use crate::render::device::Gpu;
use crate::render::raycast::camera::FAR;
use crate::render::raycast::{light, pictures};
use crate::render::unit_colour;

/// How many materials a packed cell can name.
const MATERIALS: usize = 256;

/// The look of a floor, ceiling, roof or wall top: `FloorMaterial` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PlaneRecord {
    near: [f32; 3],
    picture: u32,
    far: [f32; 4],
}

impl From<FloorMaterial> for PlaneRecord {
    fn from(material: FloorMaterial) -> Self {
        match material {
            FloorMaterial::Gradient { near, far } => Self {
                near: unit_colour(near).into(),
                picture: NO_PICTURE,
                far: unit_colour(far).extend(0.0).into(),
            },
            FloorMaterial::Texture(picture) => Self {
                picture,
                ..Self::zeroed()
            },
        }
    }
}

/// `Area` in the shader.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct AreaRecord {
    heights: [f32; 4],
    planes: [PlaneRecord; 4],
    fog_colour: [f32; 3],
    fog_density: f32,
    ambient: [f32; 3],
    wall: u32,
    floor_light: [f32; 4],
}

impl AreaRecord {
    /// Returns the whole table of areas.
    fn all(map: &Map) -> [Self; MAX_AREAS + 1] {
        std::array::from_fn(|index| {
            Self::new(map, (index < map.areas.len()).then_some(index as u8))
        })
    }

    /// Describes the area at `index`, or with `None` the air above the roofs.
    fn new(map: &Map, index: Option<u8>) -> Self {
        let area = match index {
            Some(index) => map.areas[usize::from(index)],
            None => Area {
                fog: None,
                ..map.areas[0]
            },
        };
        let ceiling = match area.ceiling {
            Ceiling::Roof(material) => material,
            Ceiling::Sky(_) => area.floor,
        };
        Self {
            heights: [
                area.floor_height,
                area.ceiling_height.min(FAR),
                area.top_height,
                area.leaf_top(),
            ],
            planes: [area.floor, ceiling, area.top, area.top].map(PlaneRecord::from),
            fog_colour: unit_colour(area.fog.unwrap_or(map.fog).colour).into(),
            fog_density: area.fog.map_or(-1.0, |fog| fog.distance.recip()),
            ambient: light::ambient(map, index).into(),
            wall: area.wall.into(),
            floor_light: light::on_unmapped_floor(map, index).extend(0.0).into(),
        }
    }
}

/// The buffer of a map's tables.
pub struct Materials {
    pub buffer: wgpu::Buffer,
    /// Where the table of pictures starts, in bytes.
    pictures_offset: usize,
    /// The frame that the buffer has for each of the map's animations.
    frames: Vec<u32>,
}

impl Materials {
    /// Builds the tables of `map` in a storage buffer, with each animation at its first frame.
    pub fn upload(gpu: &Gpu, map: &Map, atlas: &Atlas) -> Self {
        let walls = (0..MATERIALS).flat_map(|kind| *map.walls.get(kind).unwrap_or(&map.walls[0]));
        let doors = (0..MATERIALS).flat_map(|kind| match map.doors.get(kind) {
            Some(door) => [door.leaf, door.jamb.unwrap_or(NO_PICTURE)],
            None => [0, NO_PICTURE],
        });
        let grates = (0..MATERIALS).map(|kind| map.grates.get(kind).copied().unwrap_or(0));
        let mut words: Vec<u32> = walls.chain(doors).chain(grates).collect();
        words.extend(bytemuck::cast_slice::<_, u32>(&AreaRecord::all(map)));
        let pictures_offset = size_of_val(&words[..]);
        words.extend(bytemuck::cast_slice::<_, u32>(atlas.regions()));
        Self {
            buffer: gpu.buffer_of("materials", &words, wgpu::BufferUsages::STORAGE),
            pictures_offset,
            frames: map
                .animations
                .iter()
                .map(|animation| animation.picture)
                .collect(),
        }
    }

    /// Replaces the table of areas, which lies just before that of the pictures.
    pub fn set_areas(&self, gpu: &Gpu, map: &Map) {
        let areas = AreaRecord::all(map);
        let offset = self.pictures_offset - size_of_val(&areas);
        (gpu.queue).write_buffer(&self.buffer, offset as u64, bytemuck::cast_slice(&areas));
    }

    /// Points each animated picture's entry at its frame for `seconds` of game time.
    pub fn animate(&mut self, gpu: &Gpu, map: &Map, atlas: &Atlas, seconds: f64) {
        for (animation, shown) in map.animations.iter().zip(&mut self.frames) {
            let frame = pictures::frame_at(animation, seconds);
            if std::mem::replace(shown, frame) != frame {
                let region = AtlasRegion {
                    normal_map: atlas.picture(animation.picture).normal_map,
                    ..atlas.picture(frame)
                };
                let offset =
                    self.pictures_offset + animation.picture as usize * size_of::<AtlasRegion>();
                (gpu.queue).write_buffer(&self.buffer, offset as u64, bytemuck::bytes_of(&region));
            }
        }
    }
}
