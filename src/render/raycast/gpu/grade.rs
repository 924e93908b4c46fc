//! The GPU raycaster's colour-grading pass: runs `shaders/colour_grade.wgsl` over a finished frame.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use wgpu::{BindingResource, BufferUsages, StorageTextureAccess, TextureFormat};

use super::target::Target;
use crate::render::device::{Gpu, GpuError, Viewport, bindings};
use crate::render::raycast::camera::Camera;
use crate::render::raycast::{surface_class, sway};
use crate::render::shader::ShaderSources;
use crate::scene::ColourGrade;

/// The pixels of one workgroup.
const GROUP: UVec2 = UVec2::new(64, 8);

/// `ColourGrade` in the shader, without the array of row shifts that follows it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct GradeUniforms {
    tones: [[[f32; 4]; 2]; 8],
    colour_radius: f32,
    rainbow: f32,
    rainbow_phase: f32,
    focal: f32,
    horizon: f32,
}

/// The colour-grading pipeline.
pub struct GradePass {
    layout: wgpu::BindGroupLayout,
    pipeline: wgpu::ComputePipeline,
}

/// The output texture and the bindings for grading one [`Target`].
pub struct GradeTarget {
    pub image: wgpu::TextureView,
    uniforms: wgpu::Buffer,
    group: wgpu::BindGroup,
}

impl GradePass {
    pub fn sources(is_hdr: bool) -> ShaderSources {
        ShaderSources::of(&["colour_grade.wgsl", "hdr_pixel.wgsl"]).with_hdr(is_hdr)
    }

    pub fn new(gpu: &Gpu, is_hdr: bool) -> Self {
        let kinds = [
            bindings::storage(true),
            bindings::image(StorageTextureAccess::ReadOnly, TextureFormat::R32Uint),
            bindings::image(StorageTextureAccess::ReadOnly, TextureFormat::R32Float),
            bindings::image(StorageTextureAccess::WriteOnly, TextureFormat::R32Uint),
        ];
        let layout = bindings::layout_for(wgpu::ShaderStages::COMPUTE, gpu, "colour grade", &kinds);
        let pipeline = (gpu.device).create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some("colour grade"),
            layout: Some(&bindings::pipeline_layout(gpu, &[Some(&layout)])),
            module: &gpu.stock_module("colour grade", &Self::sources(is_hdr)),
            entry_point: None,
            compilation_options: Default::default(),
            cache: None,
        });
        Self { layout, pipeline }
    }

    /// Creates the resources for grading `target`, which must have been made with depths.
    pub fn prepare(&self, gpu: &Gpu, target: &Target) -> Result<GradeTarget, GpuError> {
        let (format, usage) = (TextureFormat::R32Uint, target.image.texture().usage());
        let texels = Viewport::whole(target.image.texture()).size;
        let image = gpu.texture("the frame", texels, None, format, usage)?;
        let bytes = size_of::<GradeUniforms>() + 4 * target.shape.size.y as usize;
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_DST;
        let uniforms = gpu.buffer("colour grade", bytes.next_multiple_of(16), usage);
        let resources = [
            uniforms.as_entire_binding(),
            BindingResource::TextureView(&target.image),
            BindingResource::TextureView(&target.depth),
            BindingResource::TextureView(&image),
        ];
        Ok(GradeTarget {
            group: bindings::bind(gpu, &self.layout, resources),
            image,
            uniforms,
        })
    }

    pub fn draw(&self, mut pass: wgpu::ComputePass, graded: &GradeTarget, size: UVec2) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &graded.group, &[]);
        pass.dispatch_workgroups(size.x.div_ceil(GROUP.x), size.y.div_ceil(GROUP.y), 1);
    }
}

impl GradeTarget {
    /// Uploads `grade` for the next draw.
    pub fn set(&self, gpu: &Gpu, grade: &ColourGrade, camera: &Camera) {
        let uniforms = GradeUniforms {
            tones: surface_class::tones(grade).map(|tone| {
                [tone.gain.extend(tone.saturation), tone.lift.extend(0.0)].map(Into::into)
            }),
            colour_radius: grade.colour_radius,
            rainbow: grade.rainbow,
            rainbow_phase: grade.rainbow_phase,
            focal: camera.focal,
            horizon: camera.horizon,
        };
        let mut bytes = bytemuck::bytes_of(&uniforms).to_vec();
        let height = camera.size.y;
        bytes.extend((0..height).flat_map(|y| sway::shift(grade, y, height).to_ne_bytes()));
        gpu.queue.write_buffer(&self.uniforms, 0, &bytes);
    }
}
