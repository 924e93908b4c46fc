//! The GPU raycaster's copy of the light map, and its list of moving lamps. The shaders read them
//! in `shaders/raycast/light_map.wgsl`.
//!
//! The light map holds the precomputed light near the player, and is updated in chunks of 8 x 8
//! cells. At high quality it leaves out the lamps that move, which the shaders trace per pixel.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2};
use wgpu::{BufferUsages, TextureFormat, TextureUsages};

use crate::files::limits::MAX_MOVING_LAMPS;
use crate::level::{Lamp, Map, orbit_offset};
use crate::render::device::{Gpu, GpuError};
use crate::render::raycast::light::layout::{CHUNK, SAMPLES, TILE};
use crate::render::raycast::light::{LightMap, flicker_share};
use crate::render::{Quality, unit_colour};
use crate::scene::InterpolatedView;

/// If more chunks than this have changed, whole layers are uploaded, which takes fewer calls.
const MAX_CHUNK_UPLOADS: usize = 32;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct MovingLamp {
    position: [f32; 3],
    radius: f32,
    colour: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct MovingLamps {
    lamps: [MovingLamp; MAX_MOVING_LAMPS],
    count: [u32; 4],
}

/// A map's light at one quality. If the map is lit evenly, the textures have one texel each.
pub struct UploadedLight {
    /// The CPU's original, or `None` if the map is lit evenly.
    pub light_map: Option<LightMap>,
    /// The light map's layers, as an array texture.
    pub texels: wgpu::TextureView,
    /// For each side of each cell, where its light samples lie in `texels`.
    pub faces: wgpu::TextureView,
    /// The uniform buffer that holds `MovingLamps`.
    pub moving: wgpu::Buffer,
    /// The lamps that the shaders trace, which are none at standard quality.
    moving_lamps: Vec<Lamp>,
}

impl UploadedLight {
    /// Creates the textures and the buffer, which stay empty until [`Self::update`].
    pub fn new(gpu: &Gpu, map: &Arc<Map>, quality: Quality) -> Result<Self, GpuError> {
        let light_map = LightMap::new(map, quality == Quality::High);
        let (size, layers, faces) = match &light_map {
            Some(light) => (
                light.window_size() * SAMPLES as i32,
                light.layers(),
                light.faces().size(),
            ),
            None => (IVec2::ONE, 1, IVec2::ONE),
        };
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let what = "the light map";
        Ok(Self {
            light_map,
            texels: gpu.texture(
                what,
                size.as_uvec2(),
                Some(layers as u32),
                TextureFormat::Rgba8Unorm,
                usage,
            )?,
            faces: gpu.texture(what, faces.as_uvec2(), None, TextureFormat::R32Uint, usage)?,
            moving: gpu.buffer(
                "moving lamps",
                size_of::<MovingLamps>(),
                BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            ),
            moving_lamps: moving_lamps(map)
                .filter(|_| quality == Quality::High)
                .copied()
                .collect(),
        })
    }

    /// Brings the light up to date for `view`, and uploads what has changed.
    pub fn update(&mut self, gpu: &Gpu, view: &InterpolatedView) {
        let Some(light) = &mut self.light_map else {
            return;
        };
        light.update(view);
        let light = &*light;
        let upload = |first_chunk: UVec2, chunks: UVec2| {
            let (at, size) = (first_chunk * TILE as u32, chunks * TILE as u32);
            for layer in 0..light.layers() {
                let first =
                    layer * light.layer_length() + at.y as usize * light.pitch() + at.x as usize;
                let rows = &light.texels()[first..][..size.y as usize * light.pitch()];
                gpu.write_texels(
                    &self.texels,
                    [at.x, at.y, layer as u32],
                    size,
                    bytemuck::cast_slice(rows),
                );
            }
            let (top, height) = (first_chunk.y * CHUNK as u32, chunks.y * CHUNK as u32);
            let width = light.faces().size().x as u32;
            let rows =
                &light.faces().cells()[(top * width) as usize..][..(height * width) as usize];
            gpu.write_texels(
                &self.faces,
                [0, top, 0],
                UVec2::new(width, height),
                bytemuck::cast_slice(rows),
            );
        };
        if light.changed_slots().len() > MAX_CHUNK_UPLOADS {
            upload(UVec2::ZERO, light.window_size().as_uvec2() / CHUNK as u32);
        } else {
            light
                .changed_slots()
                .for_each(|slot| upload(slot.as_uvec2(), UVec2::ONE));
        }

        if !self.moving_lamps.is_empty() {
            let mut list = MovingLamps::zeroed();
            let burning = (self.moving_lamps.iter())
                .filter(|lamp| !view.scene.billboards.is_removed(lamp.prop as usize));
            for (entry, lamp) in list.lamps.iter_mut().zip(burning) {
                let position = lamp.position.as_vec2()
                    + orbit_offset(lamp.position, lamp.orbit, view.seconds());
                *entry = MovingLamp {
                    position: position.extend(lamp.height).into(),
                    radius: lamp.radius,
                    colour: (unit_colour(lamp.colour) * light.flicker().gain(flicker_share(lamp)))
                        .extend(0.0)
                        .into(),
                };
                list.count[0] += 1;
            }
            (gpu.queue).write_buffer(&self.moving, 0, bytemuck::bytes_of(&list));
        }
    }
}

/// Returns the lamps of `map` that move.
pub fn moving_lamps(map: &Map) -> impl Iterator<Item = &Lamp> {
    let lamps = map
        .lighting
        .iter()
        .flat_map(|lighting| lighting.lamps.iter());
    lamps.filter(|lamp| lamp.orbit > 0.0)
}
