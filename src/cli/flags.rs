//! The flags that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use glam::UVec2;
use wgpu::Backend;

use crate::host::console;
use crate::level::MAX_FRAME_SIDE;
use crate::render::gpu::AdapterChoice;
use crate::render::{DEFAULT_FOV, FOV_RANGE, Options, Quality, Renderer};

/// The size of a picture that is drawn with no window.
const HEADLESS_SIZE: UVec2 = UVec2::new(1920, 1080);

#[derive(Args)]
#[command(next_help_heading = "Graphics adapter")]
pub struct AdapterFlags {
    /// Use the adapter whose name contains this; `raycade adapters` lists them
    #[arg(long, value_name = "NAME")]
    adapter: Option<String>,
    /// Use only this graphics back end
    #[arg(long, value_name = "NAME", ignore_case = true)]
    backend: Option<BackendName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum BackendName {
    Vulkan,
    Metal,
    Dx12,
    #[value(aliases = ["gles", "opengl"])]
    Gl,
}

impl AdapterFlags {
    pub fn choice(&self) -> AdapterChoice {
        AdapterChoice {
            name: self.adapter.clone(),
            backend: self.backend.map(|name| match name {
                BackendName::Vulkan => Backend::Vulkan,
                BackendName::Metal => Backend::Metal,
                BackendName::Dx12 => Backend::Dx12,
                BackendName::Gl => Backend::Gl,
            }),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct ViewFlags {
    /// Horizontal field of view of a 16:9 picture; a wider picture sees more
    #[arg(long, value_name = "DEGREES", default_value_t = DEFAULT_FOV, value_parser = fov)]
    fov: f64,
    /// Show NO when looking north, rather than on the faces that point north
    #[arg(long)]
    swap_faces: bool,
}

impl ViewFlags {
    pub fn options(&self, size: UVec2) -> Options {
        Options {
            fov: self.fov,
            swap_faces: self.swap_faces,
            ..Options::standard(size)
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Width and height in pixels, such as 3840x2160
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<UVec2>,
    /// Which raycaster draws [default: gpu, but cpu in a window on a software adapter]
    #[arg(long, value_parser = either([("gpu", Renderer::Gpu), ("cpu", Renderer::Cpu)]))]
    pub renderer: Option<Renderer>,
    /// `high` smooths edges and filters textures [default: high in a window on a hardware GPU]
    #[arg(long, value_parser = either([("standard", Quality::Standard), ("high", Quality::High)]))]
    pub quality: Option<Quality>,
    #[command(flatten)]
    view: ViewFlags,
    /// Plain texels and colours: no fog, shading or gradient
    #[arg(long)]
    flat: bool,
    /// Seed of the game's random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl PictureFlags {
    /// `fallback_size` counts when there is no `--size`.
    pub fn options(&self, fallback_size: Option<UVec2>) -> Options {
        if (self.renderer, self.quality) == (Some(Renderer::Cpu), Some(Quality::High)) {
            console::message("The CPU raycaster draws at standard quality only.");
        }
        Options {
            quality: self.quality.unwrap_or(Quality::Standard),
            flat: self.flat,
            ..self
                .view
                .options(self.size.or(fallback_size).unwrap_or(HEADLESS_SIZE))
        }
    }

    pub fn headless_renderer(&self) -> Renderer {
        self.renderer.unwrap_or(Renderer::Gpu)
    }
}

pub fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| {
        text.parse()
            .ok()
            .filter(|side| (1..=MAX_FRAME_SIDE).contains(side))
    };
    let sides = text.split_once(['x', 'X']);
    let size = sides.and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or(format!(
        "write WIDTHxHEIGHT, each from 1 to {MAX_FRAME_SIDE}"
    ))
}

fn fov(text: &str) -> Result<f64, String> {
    let fov = text.parse().ok().filter(|fov| FOV_RANGE.contains(fov));
    let (least, most) = FOV_RANGE.into_inner();
    fov.ok_or(format!("give an angle from {least} to {most}"))
}

/// One of two values, by name.
fn either<T: Copy + Send + Sync + 'static>(
    values: [(&'static str, T); 2],
) -> impl TypedValueParser<Value = T> {
    let [(first_name, first), (second_name, second)] = values;
    PossibleValuesParser::new([first_name, second_name])
        .map(move |name| if name == first_name { first } else { second })
}
