//! The visible sprites on the device, sent again only when they have changed.

use wgpu::BufferUsages;

use super::atlas::Atlas;
use super::pipelines::Constants;
use super::tiles::TileLists;
use super::uniforms::Sprite;
use super::{Gpu, bindings};
use crate::render::billboards::{self, Projected};
use crate::render::camera::Camera;
use crate::scene::Moment;

const FIRST_CAPACITY: usize = 4096;

pub struct Sprites {
    projected: Vec<Projected>,
    records: Vec<Sprite>,
    lists: TileLists,
    buffers: [Mirrored; 2],
    pub group: wgpu::BindGroup,
}

impl Sprites {
    pub fn new(gpu: &Gpu) -> Self {
        let buffers = [(); 2].map(|()| Mirrored::new(gpu, FIRST_CAPACITY));
        Self {
            projected: Vec::new(),
            records: Vec::new(),
            lists: TileLists::default(),
            group: bind(gpu, &buffers),
            buffers,
        }
    }

    /// Gives the number of tiles that have sprites in them.
    pub fn update(
        &mut self,
        gpu: &Gpu,
        moment: &Moment,
        camera: &Camera,
        constants: &Constants,
        atlas: &Atlas,
    ) -> u32 {
        billboards::project(moment, camera, constants.quality, &mut self.projected);
        (self.lists).rebuild(&self.projected, camera.size, constants.shape.tile);
        self.records.clear();
        let records = self.projected.iter().map(|one| Sprite::new(one, atlas));
        self.records.extend(records);

        let [records, lists] = &mut self.buffers;
        let grown = records.write(gpu, bytemuck::cast_slice(&self.records))
            | lists.write(gpu, bytemuck::cast_slice(&self.lists.words));
        if grown {
            self.group = bind(gpu, &self.buffers);
        }
        self.lists.tile_count
    }
}

fn bind(gpu: &Gpu, buffers: &[Mirrored; 2]) -> wgpu::BindGroup {
    let resources = buffers.each_ref().map(|one| one.buffer.as_entire_binding());
    bindings::bind(gpu, &bindings::sprites(gpu), resources)
}

/// A buffer that grows as needed, with a copy of what it holds.
struct Mirrored {
    buffer: wgpu::Buffer,
    contents: Vec<u8>,
}

impl Mirrored {
    fn new(gpu: &Gpu, capacity: usize) -> Self {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        Self {
            buffer: gpu.buffer("sprites", capacity, usage),
            contents: Vec::new(),
        }
    }

    /// Gives whether the buffer had to be replaced.
    fn write(&mut self, gpu: &Gpu, bytes: &[u8]) -> bool {
        let grows = bytes.len() as u64 > self.buffer.size();
        if grows {
            *self = Self::new(gpu, bytes.len().next_power_of_two());
        }
        if !self.contents.starts_with(bytes) {
            gpu.queue.write_buffer(&self.buffer, 0, bytes);
            bytes.clone_into(&mut self.contents);
        }
        grows
    }
}
