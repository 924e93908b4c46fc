//! Copies a finished frame to a window's surface or an offscreen texture, scaling it if needed.

use glam::UVec2;
use wgpu::{BindGroupEntry, BindingResource, TextureFormat, TextureView};

use crate::render::device::raster::Program;
use crate::render::device::{FLOAT_FORMAT, Gpu, LruCache, Viewport};
use crate::render::shader::ShaderSources;

/// The divider between two frames is one pixel wide per this many rows of the window.
const ROWS_PER_DIVIDER_PIXEL: u32 = 360;

/// Draws frames with the shaders of `shaders/present.wgsl`.
pub struct Presenter {
    gpu: Gpu,
    bilinear: wgpu::Sampler,
    /// By the target's format, the fragment shader's name, and whether the frame is in floats.
    pipelines: LruCache<(TextureFormat, &'static str, bool), wgpu::RenderPipeline, 8>,
}

impl Presenter {
    /// Returns the best of a surface's formats: preferably one that stores the frame's bytes
    /// unchanged. A surface in floats takes linear light, which the shaders tell only by an sRGB
    /// format, so it is never chosen.
    pub fn choose_format(offered: &[TextureFormat]) -> Option<TextureFormat> {
        let rank = |format: &TextureFormat| match format {
            TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm => 0,
            TextureFormat::Bgra8UnormSrgb | TextureFormat::Rgba8UnormSrgb => 1,
            _ => 2,
        };
        let usable = offered.iter().filter(|&&format| format != FLOAT_FORMAT);
        usable.copied().min_by_key(rank)
    }

    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            bilinear: gpu.bilinear_sampler(wgpu::AddressMode::ClampToEdge),
            pipelines: LruCache::default(),
        }
    }

    /// Draws `frames` into `onto`. With several, each is shown in its own vertical slice, for a
    /// split-screen comparison with a divider.
    pub fn copy(&mut self, frames: &[TextureView], onto: Viewport) {
        self.draw(frames, None, false, onto);
    }

    /// Draws a frame that the GPU raycaster has drawn with HDR: see `shaders/hdr_pixel.wgsl`.
    pub fn copy_hdr(&mut self, frames: &[TextureView], onto: Viewport) {
        self.draw(frames, None, true, onto);
    }

    pub(in crate::render) fn sources(is_hdr: bool) -> ShaderSources {
        ShaderSources::of(&["present.wgsl", "srgb.wgsl", "hdr_pixel.wgsl"]).with_hdr(is_hdr)
    }

    /// Enlarges pixel art, with scanlines or else smoothed. `canvas` has one pixel per texel of the
    /// art.
    pub fn enlarge(&mut self, canvas: TextureView, has_scanlines: bool, onto: Viewport) {
        self.draw(
            &[canvas],
            Some(if has_scanlines {
                "scanlines"
            } else {
                "smoothed"
            }),
            false,
            onto,
        );
    }

    /// `filter` names a fragment shader that has the same bindings as `stretch_colours`.
    fn draw(
        &mut self,
        frames: &[TextureView],
        filter: Option<&'static str>,
        is_hdr: bool,
        onto: Viewport,
    ) {
        let gpu = &self.gpu;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let clear = onto.is_whole().then_some(wgpu::Color::BLACK);
        let mut pass = onto.begin(&mut encoder, clear, None);
        let border = |number: u32| onto.corner.x + onto.size.x * number / frames.len() as u32;
        for (frame, number) in frames.iter().zip(0..) {
            let line = if number == 0 {
                0
            } else {
                onto.size.y.div_ceil(ROWS_PER_DIVIDER_PIXEL)
            };
            let right = border(number + 1);
            let left = right.min(border(number) + line);
            let fits = Viewport::whole(frame.texture()).size
                == onto.size * UVec2::new(1, 1 + u32::from(is_hdr));
            let (shader, entries) =
                shader_and_bindings(frame, fits && filter.is_none(), &self.bilinear);
            let shader = filter.unwrap_or(shader);
            let format = onto.texture.format();
            let pipeline = (self.pipelines).get((format, shader, is_hdr), || {
                pipeline(gpu, format, shader, is_hdr)
            });
            let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries: &entries,
            });
            pass.set_pipeline(pipeline);
            pass.set_scissor_rect(left, onto.corner.y, right - left, onto.size.y);
            pass.set_bind_group(0, &group, &[]);
            pass.draw(0..3, 0..1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

/// Returns the name of the fragment shader for a frame, and its bindings. `fits` means that the
/// frame needs no scaling.
fn shader_and_bindings<'a>(
    frame: &'a TextureView,
    fits: bool,
    bilinear: &'a wgpu::Sampler,
) -> (&'static str, Vec<BindGroupEntry<'a>>) {
    let entry = |binding, resource| BindGroupEntry { binding, resource };
    let texture = |binding| entry(binding, BindingResource::TextureView(frame));
    let sampler = entry(2, BindingResource::Sampler(bilinear));
    match (frame.texture().format(), fits) {
        (TextureFormat::R32Uint, true) => ("copy", vec![texture(0)]),
        (TextureFormat::R32Uint, false) => ("stretch", vec![texture(0)]),
        (_, true) => ("copy_colours", vec![texture(1)]),
        (_, false) => ("stretch_colours", vec![texture(1), sampler]),
    }
}

fn pipeline(gpu: &Gpu, format: TextureFormat, shader: &str, is_hdr: bool) -> wgpu::RenderPipeline {
    let module = gpu.stock_module("present", &Presenter::sources(is_hdr));
    let program = Program {
        modules: [&module; 2],
        format,
        blend: None,
        layout: None,
        instances: None,
    };
    program.pipeline(gpu, ["full_screen_triangle", shader], None)
}

#[cfg(test)]
mod tests {
    use wgpu::TextureUsages;

    use super::*;
    use crate::render::device::read_back::read_back;

    #[test]
    fn every_channel_value_reaches_every_surface_format_unchanged() {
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
            Presenter::new(&gpu).copy(
                std::slice::from_ref(&frame),
                Viewport::whole(surface.texture()),
            );
            let expected = colours.iter().flat_map(|colour| order.map(|at| colour[at]));
            let shown = read_back(&gpu, surface.texture()).unwrap();
            assert_eq!(shown, expected.collect::<Vec<_>>(), "{format:?}");
        }
    }
}
