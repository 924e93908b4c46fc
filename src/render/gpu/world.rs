//! A level on the device. Its grid and pictures go up once; after that only doors that move do.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, TextureUsages};

use super::atlas::Atlas;
use super::nearby::Nearby;
use super::uniforms::Frame;
use super::{Gpu, GpuError, bindings, groups};
use crate::level::Scenery;
use crate::render::Quality;
use crate::render::cells::{self, DoorWords};
use crate::scene::Moment;

/// The grid goes up in pieces, so that a huge one is not held once more on the way.
const PIECE_ROWS: i32 = 256;

pub struct World {
    pub scenery: Arc<Scenery>,
    pub atlas: Atlas,
    cells: wgpu::TextureView,
    doors: DoorWords,
    frame: wgpu::Buffer,
    nearby: wgpu::Buffer,
    /// For each quality.
    groups: [wgpu::BindGroup; 2],
}

impl World {
    pub fn upload(gpu: &Gpu, scenery: Arc<Scenery>) -> Result<Self, GpuError> {
        let size = cells::size(&scenery);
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
            let words = cells::pack_rows(&scenery, top..size.y.min(top + PIECE_ROWS));
            let (origin, bytes) = ([0, top as u32, 0], bytemuck::cast_slice(words.cells()));
            gpu.write_texels(&cells, origin, words.size().as_uvec2(), bytes);
        }

        let atlas = Atlas::upload(gpu, &scenery.pictures)?;
        // The kinds that the level lacks, of which a secret door's is the last, are its first wall.
        let plain = scenery.walls[0];
        let faces = (0..=cells::SECRET).flat_map(|kind| *scenery.walls.get(kind).unwrap_or(&plain));
        let doors = (0..=cells::SECRET).flat_map(|kind| match scenery.doors.get(kind) {
            Some(door) => [door.leaf, door.jamb.unwrap_or(door.leaf)],
            None => [plain[0]; 2],
        });
        let pictures: Vec<_> = faces.chain(doors).map(|id| atlas.picture(id)).collect();
        let looks = gpu.buffer_of("looks", &pictures, BufferUsages::STORAGE);

        let usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
        let frame = gpu.buffer("frame", size_of::<Frame>(), usage);
        let nearby = gpu.buffer("nearby", size_of::<Nearby>(), usage);
        let bilinear = gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge);
        let groups = [Quality::Standard, Quality::High].map(|quality| {
            let resources = [
                frame.as_entire_binding(),
                BindingResource::TextureView(&cells),
                looks.as_entire_binding(),
                BindingResource::TextureView(&atlas.texture),
                BindingResource::Sampler(&bilinear),
                nearby.as_entire_binding(),
            ];
            bindings::bind(gpu, &groups::world(gpu, quality), resources)
        });
        Ok(Self {
            scenery,
            atlas,
            cells,
            doors: DoorWords::default(),
            frame,
            nearby,
            groups,
        })
    }

    pub fn update(&mut self, gpu: &Gpu, moment: &Moment, frame: &Frame) {
        (gpu.queue).write_buffer(&self.frame, 0, bytemuck::bytes_of(frame));
        (self.doors).update(&self.scenery, moment.doors(), |at, word| {
            let origin = [at.x as u32, at.y as u32, 0];
            gpu.write_texels(&self.cells, origin, UVec2::ONE, &word.to_le_bytes());
        });
    }

    pub fn set_nearby(&self, gpu: &Gpu, nearby: &Nearby) {
        (gpu.queue).write_buffer(&self.nearby, 0, bytemuck::bytes_of(nearby));
    }

    pub fn group(&self, quality: Quality) -> &wgpu::BindGroup {
        &self.groups[quality as usize]
    }
}
