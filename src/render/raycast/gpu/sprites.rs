//! The GPU raycaster's buffers of visible billboards, which are uploaded only when they change.

use wgpu::BufferUsages;

use super::groups;
use super::pipelines::Constants;
use super::tiles::TileLists;
use super::uniforms::Sprite;
use super::uploaded_map::UploadedMap;
use super::workgroup_sizes::WorkgroupSizes;
use crate::files::MAX_SPRITES;
use crate::render::device::{Gpu, bindings};
use crate::render::raycast::billboards;
use crate::render::raycast::billboards::Projected;
use crate::render::raycast::camera::Camera;
use crate::render::raycast::light::LightMap;
use crate::scene::InterpolatedView;

/// In bytes.
const INITIAL_CAPACITY: usize = 4096;

/// The projected billboards and their lists by tile, with bind group 2, which holds them.
pub struct Sprites {
    projected: Vec<Projected>,
    records: Vec<Sprite>,
    lists: TileLists,
    /// The GPU's copies of `records` and `lists`.
    buffers: [CachedBuffer; 2],
    /// The numbers 0, 1, 2 and so on, one per dispatch, for the shader's `layer` uniform.
    layers: wgpu::Buffer,
    pub group: wgpu::BindGroup,
}

impl Sprites {
    pub fn new(gpu: &Gpu, sizes: WorkgroupSizes) -> Self {
        // Each sprite may have a contact shadow.
        let numbers = 0..(2 * MAX_SPRITES as u32).div_ceil(sizes.layer_sprites);
        let numbers: Vec<_> = numbers
            .map(|number| [number; bindings::UNIFORMS_STRIDE / 4])
            .collect();
        let layers = gpu.buffer_of("layers", numbers.as_flattened(), BufferUsages::UNIFORM);
        let buffers = [(); 2].map(|()| CachedBuffer::new(gpu, INITIAL_CAPACITY));
        Self {
            projected: Vec::new(),
            records: Vec::new(),
            lists: TileLists::default(),
            group: bind(gpu, &buffers, &layers),
            layers,
            buffers,
        }
    }

    /// Returns the dynamic offset for `group` of each dispatch that the sprites need, farthest
    /// first.
    pub fn layer_offsets(&self, sizes: WorkgroupSizes) -> Vec<u32> {
        let layers = 0..self.lists.longest.div_ceil(sizes.layer_sprites).max(1);
        layers
            .rev()
            .map(|layer| layer * bindings::UNIFORMS_STRIDE as u32)
            .collect()
    }

    /// Projects, bins and uploads the billboards. Returns the number of tiles to draw.
    pub fn update(
        &mut self,
        gpu: &Gpu,
        view: &InterpolatedView,
        camera: &Camera,
        constants: &Constants,
        world: &UploadedMap,
        light: Option<&LightMap>,
    ) -> u32 {
        billboards::project(view, camera, constants.quality, light, &mut self.projected);
        (self.lists).rebuild(
            &self.projected,
            camera.size,
            constants.sizes.tile,
            &world
                .grates
                .on_screen(&view.scene.map, camera, constants.is_modded),
        );
        self.records.clear();
        let records = self
            .projected
            .iter()
            .map(|one| Sprite::new(one, &world.atlas));
        self.records.extend(records);

        let [records, lists] = &mut self.buffers;
        let records_grew = records.write(gpu, bytemuck::cast_slice(&self.records));
        let lists_grew = lists.write(gpu, bytemuck::cast_slice(&self.lists.data));
        if records_grew || lists_grew {
            self.group = bind(gpu, &self.buffers, &self.layers);
        }
        self.lists.tile_count
    }
}

fn bind(gpu: &Gpu, [records, lists]: &[CachedBuffer; 2], layers: &wgpu::Buffer) -> wgpu::BindGroup {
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

/// A buffer that grows as needed, with a CPU copy that lets it skip unchanged uploads.
struct CachedBuffer {
    buffer: wgpu::Buffer,
    contents: Vec<u8>,
}

impl CachedBuffer {
    fn new(gpu: &Gpu, capacity: usize) -> Self {
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        Self {
            buffer: gpu.buffer("sprites", capacity, usage),
            contents: Vec::new(),
        }
    }

    /// Returns whether the buffer had to be replaced.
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
