//! The GPU raycaster's copy of a map. The grid and pictures are uploaded once, and after that only
//! what areas, doors, animations and lights change.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::atlas::Atlas;
use super::grates::GrateCells;
use super::groups;
use super::materials::Materials;
use super::nearby::Nearby;
use super::pipelines::Features;
use super::uniforms::Frame;
use super::uploaded_light::UploadedLight;
use crate::level::Map;
use crate::render::Quality;
use crate::render::device::{Gpu, GpuError, bindings, keep_or_make};
use crate::render::raycast::cells;
use crate::render::raycast::cells::DoorTracker;
use crate::render::raycast::light::LightMap;
use crate::scene::InterpolatedView;

/// The grid is packed and uploaded this many rows at a time, to avoid a second copy of a huge map.
const PIECE_ROWS: i32 = 256;

/// A map's textures and buffers, with bind group 0, which holds them.
pub struct UploadedMap {
    pub map: Arc<Map>,
    pub features: Features,
    pub atlas: Atlas,
    pub grates: GrateCells,
    materials: Materials,
    cells: wgpu::TextureView,
    doors: DoorTracker,
    frame: wgpu::Buffer,
    nearby: wgpu::Buffer,
    /// The light and the bind group of each [`Quality`] that has been drawn with.
    by_quality: [Option<(UploadedLight, wgpu::BindGroup)>; 2],
}

impl UploadedMap {
    pub fn upload(gpu: &Gpu, map: Arc<Map>) -> Result<Self, GpuError> {
        let size = cells::size(&map);
        let usage = TextureUsages::STORAGE_BINDING | TextureUsages::COPY_DST;
        let format = wgpu::TextureFormat::R32Uint;
        let cells = gpu.texture(
            "the map with its border",
            size.as_uvec2(),
            None,
            format,
            usage,
        )?;
        for top in (0..size.y).step_by(PIECE_ROWS as usize) {
            let packed_rows = cells::pack_rows(&map, top..size.y.min(top + PIECE_ROWS));
            let (origin, bytes) = (
                [0, top as u32, 0],
                bytemuck::cast_slice(packed_rows.cells()),
            );
            gpu.write_texels(&cells, origin, packed_rows.size().as_uvec2(), bytes);
        }

        let atlas = Atlas::upload(gpu, &map)?;
        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        Ok(Self {
            features: Features::of(&map),
            grates: GrateCells::of(&map),
            materials: Materials::upload(gpu, &map, &atlas),
            map,
            atlas,
            cells,
            doors: DoorTracker::default(),
            frame: gpu.buffer("frame", size_of::<Frame>(), usage),
            nearby: gpu.buffer("nearby", size_of::<Nearby>(), usage),
            by_quality: [None, None],
        })
    }

    /// Uploads the areas, doors, animations and light that have changed since the last frame.
    pub fn update(
        &mut self,
        gpu: &Gpu,
        view: &InterpolatedView,
        quality: Quality,
    ) -> Result<(), GpuError> {
        if !Arc::ptr_eq(&self.map, &view.scene.map) {
            self.map = view.scene.map.clone();
            self.features = Features::of(&self.map);
            self.materials.set_areas(gpu, &self.map);
        }
        (self.doors).update(&self.map, view.doors(), |at, packed| {
            let origin = [at.x as u32, at.y as u32, 0];
            gpu.write_texels(&self.cells, origin, UVec2::ONE, &packed.to_le_bytes());
        });
        (self.materials).animate(gpu, &self.map, &self.atlas, view.seconds());
        let bind = || {
            let light = UploadedLight::new(gpu, &self.map, quality)?;
            let bilinear = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
            let resources = [
                self.frame.as_entire_binding(),
                BindingResource::TextureView(&self.cells),
                self.materials.buffer.as_entire_binding(),
                BindingResource::TextureView(&self.atlas.texture),
                BindingResource::Sampler(&bilinear),
                self.nearby.as_entire_binding(),
                BindingResource::TextureView(&light.texels),
                BindingResource::TextureView(&light.faces),
                light.moving.as_entire_binding(),
            ];
            let group = bindings::bind(gpu, &groups::world(gpu, quality), resources);
            Ok((light, group))
        };
        let (light, _) = keep_or_make(&mut self.by_quality[quality as usize], |_| true, bind)?;
        light.update(gpu, view);
        Ok(())
    }

    pub fn set_frame(&self, gpu: &Gpu, frame: &Frame) {
        (gpu.queue).write_buffer(&self.frame, 0, bytemuck::bytes_of(frame));
    }

    pub fn set_nearby(&self, gpu: &Gpu, nearby: &Nearby) {
        (gpu.queue).write_buffer(&self.nearby, 0, bytemuck::bytes_of(nearby));
    }

    /// Returns bind group 0 and the light map. [`Self::update`] must have been called for `quality`.
    pub fn at_quality(&self, quality: Quality) -> (&wgpu::BindGroup, Option<&LightMap>) {
        let (light, group) = self.by_quality[quality as usize]
            .as_ref()
            .expect("an updated map");
        (group, light.light_map.as_ref())
    }
}
