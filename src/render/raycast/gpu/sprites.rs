//! The visible sprites on the device, sent again only when they have changed.

use wgpu::BufferUsages;

use super::atlas::Atlas;
use super::pipelines::Constants;
use super::shape::Shape;
use super::tiles::TileLists;
use super::uniforms::Sprite;
use super::{Gpu, bindings, groups};
use crate::level::MAX_SPRITES;
use crate::render::billboards::{self, Projected};
use crate::render::camera::Camera;
use crate::scene::Moment;

const FIRST_CAPACITY: usize = 4096;

pub struct Sprites {
    projected: Vec<Projected>,
    records: Vec<Sprite>,
    lists: TileLists,
    buffers: [Mirrored; 2],
    /// The numbers from 0 up, one for each layer that there can be.
    layers: wgpu::Buffer,
    pub group: wgpu::BindGroup,
}

impl Sprites {
    pub fn new(gpu: &Gpu, shape: Shape) -> Self {
        let numbers = 0..(MAX_SPRITES as u32).div_ceil(shape.layer_sprites);
        let numbers: Vec<_> = numbers
            .map(|number| [number; bindings::UNIFORMS_STRIDE / 4])
            .collect();
        let layers = gpu.buffer_of("layers", numbers.as_flattened(), BufferUsages::UNIFORM);
        let buffers = [(); 2].map(|()| Mirrored::new(gpu, FIRST_CAPACITY));
        Self {
            projected: Vec::new(),
            records: Vec::new(),
            lists: TileLists::default(),
            group: bind(gpu, &buffers, &layers),
            layers,
            buffers,
        }
    }

    /// The offset to bind `group` with for each dispatch that the sprites need, in their order.
    pub fn layer_offsets(&self, shape: Shape) -> Vec<u32> {
        let layers = 0..self.lists.longest.div_ceil(shape.layer_sprites);
        layers
            .rev()
            .map(|layer| layer * bindings::UNIFORMS_STRIDE as u32)
            .collect()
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
            self.group = bind(gpu, &self.buffers, &self.layers);
        }
        self.lists.tile_count
    }
}

fn bind(gpu: &Gpu, [records, lists]: &[Mirrored; 2], layers: &wgpu::Buffer) -> wgpu::BindGroup {
    let layer = wgpu::BindingResource::Buffer(wgpu::BufferBinding {
        buffer: layers,
        offset: 0,
        size: wgpu::BufferSize::new(16),
    });
    let resources = [
        records.buffer.as_entire_binding(),
        lists.buffer.as_entire_binding(),
        layer,
    ];
    bindings::bind(gpu, &groups::sprites(gpu), resources)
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
