//! Creates the textures of a mod, which may be cubes or volumes and have mip levels, and draws those
//! levels.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureView, TextureViewDimension};

use crate::art::stand_ins::Shape;
use crate::render::device::raster::{self, Program};
use crate::render::device::{Gpu, GpuError, LruCache, extent};
use crate::render::shader::ShaderSources;

/// All that a texture is allocated by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureShape {
    pub shape: Shape,
    /// The width and height. A volume is as deep as it is wide.
    pub size: UVec2,
    pub format: TextureFormat,
    pub has_levels: bool,
}

impl TextureShape {
    pub fn layers(&self) -> u32 {
        match self.shape {
            Shape::Flat => 1,
            Shape::Cube => 6,
            Shape::Volume => self.size.x,
        }
    }

    /// Returns the memory that it takes, counting a third more for mip levels.
    pub fn bytes(&self) -> u64 {
        let texel = self.format.block_copy_size(None).unwrap_or_default();
        let top_level: u64 = [self.size.x, self.size.y, self.layers(), texel]
            .map(u64::from)
            .iter()
            .product();
        top_level + if self.has_levels { top_level / 3 } else { 0 }
    }

    /// Creates the texture, full of zeros, and returns a view of all of it.
    pub fn create(&self, gpu: &Gpu) -> Result<TextureView, GpuError> {
        let (what, size, limit) = ("a mod's texture", self.size, gpu.max_texture_side());
        if size.max_element() > limit {
            return Err(GpuError::TooLarge { what, size, limit });
        }
        let usage =
            TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST | TextureUsages::COPY_SRC;
        let (dimension, usage) = match self.shape {
            Shape::Volume => (wgpu::TextureDimension::D3, usage),
            _ => (
                wgpu::TextureDimension::D2,
                usage | TextureUsages::RENDER_ATTACHMENT,
            ),
        };
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(what),
            size: extent(size, self.layers()),
            mip_level_count: if self.has_levels {
                size.max_element().ilog2() + 1
            } else {
                1
            },
            sample_count: 1,
            dimension,
            format: self.format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: Some(view_dimension(self.shape)),
        });
        gpu.check()?;
        Ok(texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(view_dimension(self.shape)),
            ..Default::default()
        }))
    }
}

pub fn view_dimension(shape: Shape) -> TextureViewDimension {
    match shape {
        Shape::Flat => TextureViewDimension::D2,
        Shape::Cube => TextureViewDimension::Cube,
        Shape::Volume => TextureViewDimension::D3,
    }
}

/// Draws the mip levels of flat textures and cubes.
#[derive(Default)]
pub struct Mipmapper {
    /// By the format, and by whether it is for a cube.
    pipelines: LruCache<(TextureFormat, bool), (wgpu::RenderPipeline, wgpu::Sampler), 6>,
}

impl Mipmapper {
    pub fn sources() -> ShaderSources {
        ShaderSources::of(&["effect/mipmap.wgsl", "effect/cube.wgsl"])
    }

    /// Draws each level of `texture` but the first from the one above it.
    pub fn draw_levels(&mut self, gpu: &Gpu, texture: &wgpu::Texture) {
        if texture.mip_level_count() == 1 {
            return;
        }
        let (format, faces) = (texture.format(), texture.depth_or_array_layers());
        let is_filtered = format != TextureFormat::Rgba32Float || gpu.filters_floats();
        let (shape, binding, entry_point) = match faces {
            1 if !is_filtered => (Shape::Flat, 0, "halve_unfiltered"),
            1 => (Shape::Flat, 0, "halve_flat"),
            _ => (Shape::Cube, 1, "halve_cube"),
        };
        let (pipeline, bilinear) = self.pipelines.get((format, faces > 1), || {
            let module = gpu.stock_module("mipmap", &Self::sources());
            let program = Program {
                modules: [&module; 2],
                format,
                blend: None,
                layout: None,
                instances: None,
            };
            (
                program.pipeline(gpu, ["cover", entry_point], None),
                gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge),
            )
        });
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        for level in 1..texture.mip_level_count() {
            let above = texture.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(view_dimension(shape)),
                base_mip_level: level - 1,
                mip_level_count: Some(1),
                ..Default::default()
            });
            let entries = [
                (binding, wgpu::BindingResource::TextureView(&above)),
                (2, wgpu::BindingResource::Sampler(bilinear)),
            ]
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
            let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries: &entries[..1 + usize::from(is_filtered)],
            });
            for face in 0..faces {
                let onto = raster::level_view(texture, level, face);
                let mut pass = raster::begin(&mut encoder, &onto, Some(wgpu::Color::BLACK), None);
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, &group, &[]);
                pass.draw(3 * face..3 * face + 3, 0..1);
            }
        }
        gpu.queue.submit([encoder.finish()]);
    }
}
