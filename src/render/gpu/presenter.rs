//! Brings a raycaster's finished frame to a window's surface, stretched if it is of another size.

use wgpu::TextureFormat;

use super::raster::{Program, module};
use super::{Gpu, Viewport, bindings};

/// The line between two frames is a pixel wide for each so many rows of the window.
const ROWS_A_LINE_PIXEL: u32 = 360;

pub struct Presenter {
    copy: wgpu::RenderPipeline,
    stretch: wgpu::RenderPipeline,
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
        let program = Program {
            module: module(
                gpu,
                "present",
                include_str!("../../../shaders/present.wgsl"),
            ),
            format,
            blend: None,
            layout: None,
            instances: None,
        };
        Self {
            copy: program.pipeline(gpu, ["cover", "copy"], None),
            stretch: program.pipeline(gpu, ["cover", "stretch"], None),
        }
    }

    /// Gives each frame an equal share of the width, with a line between them.
    pub fn copy(&self, gpu: &Gpu, frames: &[&wgpu::TextureView], onto: Viewport) {
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let clear = onto.is_whole().then_some(wgpu::Color::BLACK);
        let mut pass = onto.begin(&mut encoder, clear, None);
        let border = |number: u32| onto.corner.x + onto.size.x * number / frames.len() as u32;
        for (frame, number) in frames.iter().zip(0..) {
            let line = if number == 0 {
                0
            } else {
                onto.size.y.div_ceil(ROWS_A_LINE_PIXEL)
            };
            let right = border(number + 1);
            let left = right.min(border(number) + line);
            let fits = Viewport::whole(frame.texture()).size == onto.size;
            let pipeline = if fits { &self.copy } else { &self.stretch };
            let layout = pipeline.get_bind_group_layout(0);
            let group = bindings::bind(gpu, &layout, [wgpu::BindingResource::TextureView(frame)]);
            pass.set_pipeline(pipeline);
            pass.set_scissor_rect(left, onto.corner.y, right - left, onto.size.y);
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
            Presenter::new(&gpu, format).copy(&gpu, &[&frame], Viewport::whole(surface.texture()));
            let expected = colours.iter().flat_map(|colour| order.map(|at| colour[at]));
            let shown = read_back(&gpu, surface.texture()).unwrap();
            assert_eq!(shown, expected.collect::<Vec<_>>(), "{format:?}");
        }
    }
}
