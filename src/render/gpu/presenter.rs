//! Copies a finished frame to a window's surface without changing a colour.

use wgpu::TextureFormat;

use super::{Gpu, bindings};

/// The line between two frames is a pixel wide for each so many rows of the window.
const ROWS_A_LINE_PIXEL: u32 = 360;

pub struct Presenter {
    pipeline: wgpu::RenderPipeline,
}

impl Presenter {
    /// The best of the formats that a surface offers: one that takes the frame's bytes as they are.
    pub fn choose_format(offered: &[TextureFormat]) -> Option<TextureFormat> {
        let rank = |format: &TextureFormat| match format {
            TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm => 0,
            TextureFormat::Bgra8UnormSrgb | TextureFormat::Rgba8UnormSrgb => 1,
            _ => 2,
        };
        offered.iter().copied().min_by_key(rank)
    }

    pub fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let source = wgpu::include_wgsl!("../../../shaders/present.wgsl");
        let module = gpu.device.create_shader_module(source);
        let takes_linear = format.has_srgb_suffix() || format == TextureFormat::Rgba16Float;
        let compilation_options = wgpu::PipelineCompilationOptions {
            constants: &[("TARGET_TAKES_LINEAR", f64::from(takes_linear))],
            ..Default::default()
        };
        let pipeline = (gpu.device).create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("present"),
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: compilation_options.clone(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options,
                targets: &[Some(format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Self { pipeline }
    }

    /// Gives each frame an equal share of the width, with a black line between them. All are of the
    /// size of `onto`.
    pub fn copy(&self, gpu: &Gpu, frames: &[&wgpu::TextureView], onto: &wgpu::Texture) {
        let layout = self.pipeline.get_bind_group_layout(0);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &onto.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        let border = |number: u32| onto.width() * number / frames.len() as u32;
        for (frame, number) in frames.iter().zip(0..) {
            let line = if number == 0 {
                0
            } else {
                onto.height().div_ceil(ROWS_A_LINE_PIXEL)
            };
            let right = border(number + 1);
            let left = right.min(border(number) + line);
            let group = bindings::bind(gpu, &layout, [wgpu::BindingResource::TextureView(frame)]);
            pass.set_scissor_rect(left, 0, right - left, onto.height());
            pass.set_bind_group(0, &group, &[]);
            pass.draw(0..3, 0..1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;
    use wgpu::TextureUsages;

    use super::*;
    use crate::render::gpu::target::read_back;

    #[test]
    fn every_level_reaches_every_surface_format_unchanged() {
        let gpu = crate::testing::gpu();
        let size = UVec2::new(256, 1);
        let colours: Vec<_> = (0..=255)
            .map(|n: u8| [n, !n, n.wrapping_mul(7), 255])
            .collect();
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let frame = gpu.texture("frame", size, None, TextureFormat::R32Uint, usage);
        let frame = frame.unwrap();
        gpu.write_texels(&frame, [0; 3], size, colours.as_flattened());
        for (format, order) in [
            (TextureFormat::Rgba8Unorm, [0, 1, 2, 3]),
            (TextureFormat::Rgba8UnormSrgb, [0, 1, 2, 3]),
            (TextureFormat::Bgra8Unorm, [2, 1, 0, 3]),
            (TextureFormat::Bgra8UnormSrgb, [2, 1, 0, 3]),
        ] {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            let surface = gpu.texture("surface", size, None, format, usage).unwrap();
            Presenter::new(&gpu, format).copy(&gpu, &[&frame], surface.texture());
            let expected = colours.iter().flat_map(|colour| order.map(|at| colour[at]));
            let shown = read_back(&gpu, surface.texture()).unwrap();
            assert_eq!(shown, expected.collect::<Vec<_>>(), "{format:?}");
        }
    }
}
