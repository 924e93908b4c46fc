//! Runs `shaders/mood.wgsl` over a frame that the raycaster has drawn.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, StorageTextureAccess, TextureFormat};

use super::target::Target;
use super::{Gpu, GpuError, bindings};
use crate::level::Scenery;
use crate::render::camera::Camera;
use crate::render::shader::Recipe;
use crate::render::sway;
use crate::scene::Mood;

/// The pixels of one workgroup.
const GROUP: UVec2 = UVec2::new(64, 8);

/// The shader's `Mood`, up to its shifts.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Numbers {
    tones: [[[f32; 4]; 2]; 8],
    colour_reach: f32,
    party: f32,
    party_phase: f32,
    focal: f32,
    gaps: [f32; 2],
    has_sky: u32,
}

pub struct Toner {
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::ComputePipeline,
}

/// What a target needs for a mood.
pub struct Toned {
    pub image: wgpu::TextureView,
    numbers: wgpu::Buffer,
    group: wgpu::BindGroup,
}

impl Toner {
    pub fn new(gpu: &Gpu) -> Self {
        let kinds = [
            bindings::storage(true),
            bindings::storage(true),
            bindings::image(StorageTextureAccess::ReadOnly, TextureFormat::R32Uint),
            bindings::image(StorageTextureAccess::ReadOnly, TextureFormat::R32Float),
            bindings::image(StorageTextureAccess::WriteOnly, TextureFormat::R32Uint),
        ];
        let layout = bindings::layout_for(wgpu::ShaderStages::COMPUTE, gpu, "mood", &kinds);
        let pipeline = (gpu.device).create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("mood"),
            layout: Some(&bindings::pipeline_layout(gpu, &[Some(&layout)])),
            module: &gpu.stock_module("mood", &Recipe::of(&["mood.wgsl"])),
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        Self { layout, pipeline }
    }

    /// `target` keeps its depths.
    pub fn prepare(&self, gpu: &Gpu, target: &Target) -> Result<Toned, GpuError> {
        let (format, usage) = (TextureFormat::R32Uint, target.image.texture().usage());
        let image = gpu.texture("the frame", target.size, None, format, usage)?;
        let bytes = size_of::<Numbers>() + 4 * target.size.y as usize;
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        let numbers = gpu.buffer("mood", bytes.next_multiple_of(16), usage);
        let resources = [
            numbers.as_entire_binding(),
            target.columns.as_entire_binding(),
            BindingResource::TextureView(&target.image),
            BindingResource::TextureView(&target.depth),
            BindingResource::TextureView(&image),
        ];
        Ok(Toned {
            group: bindings::bind(gpu, &self.layout, resources),
            image,
            numbers,
        })
    }

    pub fn draw(&self, mut pass: wgpu::ComputePass, toned: &Toned, size: UVec2) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &toned.group, &[]);
        pass.dispatch_workgroups(size.x.div_ceil(GROUP.x), size.y.div_ceil(GROUP.y), 1);
    }
}

impl Toned {
    pub fn set(&self, gpu: &Gpu, mood: &Mood, scenery: &Scenery, camera: &Camera) {
        let numbers = Numbers {
            tones: mood.tones.map(|tone| {
                [tone.gain.extend(tone.saturation), tone.lift.extend(0.0)].map(Into::into)
            }),
            colour_reach: mood.colour_reach,
            party: mood.party,
            party_phase: mood.party_phase,
            focal: camera.focal,
            gaps: [scenery.eye_height, scenery.wall_height - scenery.eye_height],
            has_sky: scenery.has_sky().into(),
        };
        let mut bytes = bytemuck::bytes_of(&numbers).to_vec();
        let height = camera.size.y;
        bytes.extend((0..height).flat_map(|y| sway::shift(mood, y, height).to_ne_bytes()));
        gpu.queue.write_buffer(&self.numbers, 0, &bytes);
    }
}
